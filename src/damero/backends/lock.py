"""Keep a file for one count at a time."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from damero.backends.optional import imported
from damero.model.budget import watcher
from damero.model.notes import InputError, failure


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Refuse a file that another count holds. The system lets go when a process is killed."""
    marker = Path(f"{os.path.realpath(path)}.damero-lock")
    filelock = imported("filelock")
    lock = filelock.FileLock(marker, blocking=False)
    try:
        lock.acquire()
    except filelock.Timeout:
        raise InputError("checkpoint-in-use", file=path) from None
    except (OSError, NotImplementedError) as error:  # some network disks have no locks
        watcher().warn(failure("checkpoint-unlocked", error, file=path))
    try:
        yield
    finally:
        if lock.is_locked:
            # Only its holder may remove the marker, or two counts could lock two markers.
            # Windows refuses to, but there releasing it removes it.
            with suppress(OSError):
                marker.unlink()
            lock.release()
