"""Where compiled kernels are kept between runs."""

import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from damero.model import widths

_SEAL = "seal"  # the file that holds a folder's checksum
_DRAFT = ".damero-draft-"  # how a folder's name begins while it is being written
_KEY_DIGITS = 12
_ABANDONED_SECONDS = 600  # no draft takes this long to write
_ADMINISTRATOR = 0  # the user's number
_FOLDER_MODE, _FILE_MODE = 0o755, 0o644  # everyone may read, and only the owner write


class Shelf:
    """One folder for one compiled kernel, sealed with a checksum.

    Numba trusts its cache, and would crash on damaged machine code. It also misses changes to
    functions in other files, so the folder's name covers the kernel's package and the engines.

    Several users may share the cache. Loading a kernel runs its code, so each user has folders of
    their own, and reads only those and the ones of the cache's owner and the administrator.
    """

    def __init__(self, source: Path, name: str, *circumstances: object) -> None:
        """The kernel's file and name, and whatever else its machine code depends on."""
        engines = Path(__file__).parent
        files = sorted({*source.parent.glob("*.py"), *engines.glob("*.py"), Path(widths.__file__)})
        stamps = [(str(file), file.stat().st_mtime_ns, file.stat().st_size) for file in files]
        self._stem = f"{name}-{_key(str(source), stamps)}"
        self._name = self._stem + _key(*circumstances)
        self._home = home()

    def has_neighbours(self) -> bool:
        """Whether these sources were compiled in any circumstances, which takes no Numba to say."""
        return any(self._home.glob(f"{self._stem}*"))

    @contextmanager
    def opened(self) -> Iterator[tuple[Path, bool]]:
        """A folder for Numba to use, and whether it holds the kernel already."""
        stocked = self._stocked()
        if stocked is None:
            with self._draft() as draft:
                yield draft, False
        elif os.access(stocked, os.W_OK):
            yield stocked, True
        else:  # Numba reads only from a folder in which it can write
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as copy:
                for file in _kernel_files(stocked):
                    Path(copy, file.parent.name).mkdir(exist_ok=True)
                    shutil.copyfile(file, Path(copy, file.parent.name, file.name))
                yield Path(copy), True

    def _folder(self, user: int) -> Path:
        return self._home / f"{self._name}-{user}"

    def _trusted_users(self) -> tuple[int, ...]:
        return _this_user(), self._home.stat().st_uid, _ADMINISTRATOR

    def _is_trusted(self, folder: Path) -> bool:
        return folder.lstat().st_uid in self._trusted_users()

    def _stocked(self) -> Path | None:
        """A trusted user's folder that holds the kernel undamaged, if there is one."""
        with suppress(OSError):
            for folder in map(self._folder, self._trusted_users()):
                if _is_whole(folder) and self._is_trusted(folder):
                    return folder
        return None

    @contextmanager
    def _draft(self) -> Iterator[Path]:
        """An empty folder to compile into, which is published if the block ends well."""
        self._home.mkdir(parents=True, exist_ok=True)
        self._sweep()
        draft = self._home / f"{_DRAFT}{os.urandom(6).hex()}"
        draft.mkdir()  # so that a cache that cannot be written is found before the compile
        try:
            yield draft
            with suppress(OSError):  # another process may have been quicker
                if self._is_trusted(draft):
                    self._publish(draft)
        finally:
            shutil.rmtree(draft, ignore_errors=True)

    def _publish(self, draft: Path) -> None:
        """Seal the draft, and make it this user's folder unless that is whole already."""
        (draft / _SEAL).write_bytes(_checksum(draft))
        with suppress(OSError):  # some disks have no permissions to set
            for path in (draft, *draft.rglob("*")):
                path.chmod(_FOLDER_MODE if path.is_dir() else _FILE_MODE)
        folder = self._folder(_this_user())
        if not _is_whole(folder):
            shutil.rmtree(folder, ignore_errors=True)
            draft.rename(folder)

    def _sweep(self) -> None:
        """Remove the drafts of processes that were killed while they wrote them."""
        for draft in self._home.glob(f"{_DRAFT}*"):
            with suppress(OSError):
                if time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
                    shutil.rmtree(draft)


def home() -> Path:
    """The folder that holds every shelf, and whatever else damero keeps between runs."""
    chosen = os.environ.get("DAMERO_CACHE")
    if chosen:
        return Path(chosen)
    try:
        import platformdirs
    except ImportError:
        raise FileNotFoundError from None
    return Path(platformdirs.user_cache_dir("damero", appauthor=False))


def _key(*facts: object) -> str:
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:_KEY_DIGITS]


def _this_user() -> int:
    if hasattr(os, "geteuid"):
        return int(os.geteuid())
    return _ADMINISTRATOR  # Windows has no such numbers, and gives 0 as every file's owner


def _is_whole(folder: Path) -> bool:
    try:
        return (folder / _SEAL).read_bytes() == _checksum(folder)
    except OSError:
        return False


def _kernel_files(folder: Path) -> list[Path]:
    """Numba's index and code files, which it keeps one folder down."""
    return sorted(folder.glob("*/*.nb[ic]"))


def _checksum(folder: Path) -> bytes:
    digest = hashlib.sha256()
    for file in _kernel_files(folder):
        digest.update(file.read_bytes())
    return digest.digest()
