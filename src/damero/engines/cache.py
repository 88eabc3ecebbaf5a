"""Where compiled kernels are kept between runs."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

_SEAL = "seal"


class Shelf:
    """One folder for one compiled kernel, sealed with a checksum.

    Numba trusts its cache, and would crash on damaged machine code. It also misses changes to
    functions in other files, so the folder's name covers the kernel's package and the engines.
    """

    def __init__(self, source: Path, name: str, *circumstances: object) -> None:
        files = sorted({*source.parent.glob("*.py"), *Path(__file__).parent.glob("*.py")})
        stamps = [(str(file), file.stat().st_mtime_ns, file.stat().st_size) for file in files]
        key = hashlib.sha256(repr((str(source), stamps, circumstances)).encode()).hexdigest()
        self._name = f"{name}-{key[:16]}"

    @contextmanager
    def opened(self) -> Iterator[tuple[Path, bool]]:
        """A folder for Numba to use, and whether it holds the kernel already."""
        home = Path(os.environ.get("DAMERO_CACHE") or platformdirs.user_cache_dir("damero", False))
        folder = home / self._name
        if _is_whole(folder):
            yield folder, True
            return
        home.mkdir(parents=True, exist_ok=True)
        draft = Path(tempfile.mkdtemp(dir=home))
        try:
            yield draft, False
            with suppress(OSError):  # another process may have been quicker
                (draft / _SEAL).write_bytes(_checksum(draft))
                if not _is_whole(folder):
                    shutil.rmtree(folder, ignore_errors=True)
                    draft.rename(folder)
        finally:
            shutil.rmtree(draft, ignore_errors=True)


def _is_whole(folder: Path) -> bool:
    try:
        return (folder / _SEAL).read_bytes() == _checksum(folder)
    except OSError:
        return False


def _checksum(folder: Path) -> bytes:
    digest = hashlib.sha256()
    for file in sorted(folder.glob("*/*")):
        digest.update(file.read_bytes())
    return digest.digest()
