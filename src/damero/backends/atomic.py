"""Write a file whole or not at all.

The bytes go to a *draft* in the same folder, which takes the file's name only once it is complete.
"""

import errno
import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TypeVar

from damero.model.notes import InputError, Note

T = TypeVar("T")
_RETRY_SECONDS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)  # the waits between tries: under a second in all
_WORTH_RESERVING_BYTES = 2**24  # less is written in a moment anyway
_DISK_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_CAUSES = {
    errno.ENOENT: "missing",
    errno.ENOTDIR: "missing",
    errno.EISDIR: "folder",
    errno.EACCES: "denied",
    errno.EPERM: "denied",
    errno.EROFS: "denied",
    **dict.fromkeys(_DISK_FULL, "full"),
    errno.ENAMETOOLONG: "name",
    errno.EINVAL: "name",
}


def cause(error: OSError) -> Note:
    """The cause of a system error, as a note for the user."""
    number = error.errno or 0
    return Note(f"cause.{_CAUSES.get(number, 'other')}", name=errno.errorcode.get(number, "?"))


def with_retries(action: Callable[[], T]) -> T:
    """Do something to a file, and try again a few times if it is denied.

    On Windows, a virus scanner or any reader that has a file open denies it for a moment.
    """
    for seconds in _RETRY_SECONDS:
        with suppress(PermissionError):
            return action()
        time.sleep(seconds)
    return action()


def _draft_beside(path: Path) -> Path:
    """A new name for a draft of this file. Only an ordinary, writable file may be replaced."""
    if path.is_dir():
        raise IsADirectoryError(errno.EISDIR, "")
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        raise PermissionError(errno.EACCES, "")
    return path.with_name(f".damero-{os.urandom(6).hex()}.tmp")


def _cannot_write(path: Path, error: OSError) -> InputError:
    return InputError("cannot-write", file=path, cause=cause(error))


def require_writable(path: Path) -> None:
    """Find out now, before the long work, that the file could not be written."""
    try:
        draft = _draft_beside(Path(os.path.realpath(path)))
        draft.touch(exist_ok=False)
        with_retries(draft.unlink)
    except OSError as error:
        raise _cannot_write(path, error) from None


def make_folder(path: Path) -> None:
    """Make a folder and those above it, unless they exist."""
    try:
        path.mkdir(parents=True, exist_ok=True)
    except FileExistsError:
        raise InputError("not-a-folder", folder=path) from None
    except OSError as error:
        raise _cannot_write(path, error) from None


@contextmanager
def replacing(path: Path, durable: bool = False) -> Iterator[BinaryIO]:
    """A draft that becomes the file once it is whole. A `durable` one outlasts a power cut."""
    try:
        target = Path(os.path.realpath(path))
        draft = _draft_beside(target)
        try:
            with draft.open("xb") as file:
                yield file
                if durable:
                    file.flush()
                    os.fsync(file.fileno())
            with suppress(OSError):  # there may be no old file to take the permissions from
                shutil.copymode(target, draft)
            with_retries(lambda: draft.replace(target))
        finally:
            with suppress(OSError):
                with_retries(draft.unlink)
    except OSError as error:
        if error.errno in (None, errno.ENOMEM):  # these come from the work, not from the disk
            raise
        raise _cannot_write(path, error) from None


def reserve(file: BinaryIO, size: int) -> None:
    """Claim the room for so many more bytes at once: it is faster, and finds a full disk early."""
    if size > _WORTH_RESERVING_BYTES and hasattr(os, "posix_fallocate"):
        try:
            os.posix_fallocate(file.fileno(), file.tell(), size)
        except OSError as error:
            if error.errno in _DISK_FULL:  # any other error means only that this disk cannot do it
                raise
