"""Write a file whole or not at all."""

import errno
import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TypeVar

from damero.core.notes import InputError, Note

T = TypeVar("T")
_RETRY_SECONDS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)
_WORTH_RESERVING = 2**24
_CAUSES = {
    errno.ENOENT: "missing",
    errno.ENOTDIR: "missing",
    errno.EISDIR: "folder",
    errno.EACCES: "denied",
    errno.EPERM: "denied",
    errno.EROFS: "denied",
    errno.ENOSPC: "full",
    errno.EDQUOT: "full",
    errno.EFBIG: "full",
    errno.ENAMETOOLONG: "name",
    errno.EINVAL: "name",
}


def cause(error: OSError) -> Note:
    """The system's complaint in the user's language."""
    number = error.errno or 0
    return Note(f"cause.{_CAUSES.get(number, 'other')}", name=errno.errorcode.get(number, "?"))


def patiently(action: Callable[[], T]) -> T:
    """On Windows, a virus scanner or any reader that has a file open denies it for a moment."""
    for seconds in _RETRY_SECONDS:
        with suppress(PermissionError):
            return action()
        time.sleep(seconds)
    return action()


def _draft_beside(path: Path) -> Path:
    if path.is_dir():
        raise IsADirectoryError(errno.EISDIR, "")
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        raise PermissionError(errno.EACCES, "")
    return path.with_name(f".damero-{os.urandom(6).hex()}.tmp")


def require_writable(path: Path) -> None:
    """Find out now, before the long work, that the file could not be written."""
    try:
        draft = _draft_beside(Path(os.path.realpath(path)))
        draft.touch(exist_ok=False)
        patiently(draft.unlink)
    except OSError as error:
        raise InputError("cannot-write", file=path, cause=cause(error)) from None


@contextmanager
def replacing(path: Path, durable: bool = False) -> Iterator[BinaryIO]:
    """A draft that becomes the file once it is whole. If `durable`, it outlasts a power cut."""
    try:
        target = Path(os.path.realpath(path))
        draft = _draft_beside(target)
        try:
            with draft.open("xb") as file:
                yield file
                if durable:
                    file.flush()
                    os.fsync(file.fileno())
            with suppress(OSError):
                shutil.copymode(target, draft)
            patiently(lambda: draft.replace(target))
        finally:
            with suppress(OSError):
                patiently(draft.unlink)
    except OSError as error:
        if error.errno in (None, errno.ENOMEM):  # these come from the work, not from the disk
            raise
        raise InputError("cannot-write", file=path, cause=cause(error)) from None


def reserve(file: BinaryIO, size: int) -> None:
    """Claim the room for so many more bytes at once: it is faster, and finds a full disk early."""
    if size > _WORTH_RESERVING and (allocate := getattr(os, "posix_fallocate", None)):
        try:
            allocate(file.fileno(), file.tell(), size)
        except OSError as error:
            if _CAUSES.get(error.errno or 0) == "full":
                raise
