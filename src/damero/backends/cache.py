"""The folder in which compiled kernels are kept between runs, and the keys that they go by."""

import dis
import hashlib
import os
import re
import shutil
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from enum import EnumType
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

import numpy as np

_KEY_DIGITS = 24
_MOST_BUILDS = 200  # for one user: every kernel, for some eight releases or kinds of processor
_CHECKSUM = "checksum"  # a file in each build's folder
_DRAFT = ".damero-draft-"  # how a folder's name begins while it is being written
_ABANDONED_SECONDS = 600  # no draft takes this long to write
_ROOT = 0  # the administrator's user id
_FOLDER_MODE, _FILE_MODE = 0o755, 0o644  # everyone may read, and only the owner write


def home() -> Path:
    """The folder that holds the compiled kernels, and whatever else damero keeps between runs."""
    chosen = os.environ.get("DAMERO_CACHE")
    if chosen:
        return Path(chosen)
    try:
        import platformdirs
    except ImportError:
        raise FileNotFoundError from None
    return Path(platformdirs.user_cache_dir("damero", appauthor=False))


class KernelCache:
    """The compiled kernels on disk. Each *build* is a folder, named `kernel-key-user`.

    A build has a checksum, because Numba would crash on damaged machine code. Loading a build runs
    its code, so in a shared cache a user reads only their own builds, the owner's and root's.
    """

    def __init__(self) -> None:
        self._home = home()
        # Windows has no user ids, and gives 0 as every file's owner.
        self._user = os.geteuid() if hasattr(os, "geteuid") else _ROOT

    def find(self, name: str) -> Path | None:
        """The folder of an undamaged build by a trusted user, if there is one."""
        with suppress(OSError):
            for user in self._trusted_users():
                folder = self._home / f"{name}-{user}"
                if _is_intact(folder) and self._is_trusted(folder):
                    with suppress(OSError):
                        os.utime(folder)  # which puts off its eviction
                    return folder
        return None

    @contextmanager
    def adding(self, name: str) -> Iterator[Path]:
        """The path of a folder to compile into, which becomes a build if the block ends well.

        The folder is not made until there is something to save, so a killed compile leaves nothing.
        Raises `OSError` at once if the cache cannot be written.
        """
        probe, draft = (self._home / f"{_DRAFT}{os.urandom(6).hex()}" for _ in range(2))
        probe.mkdir(parents=True)
        probe.rmdir()
        try:
            yield draft
            with suppress(OSError):  # another process may have been quicker
                self._publish(draft, self._home / f"{name}-{self._user}")
                self._evict()
        finally:
            shutil.rmtree(draft, ignore_errors=True)

    def _trusted_users(self) -> tuple[int, ...]:
        return self._user, self._home.stat().st_uid, _ROOT

    def _is_trusted(self, folder: Path) -> bool:
        return folder.lstat().st_uid in self._trusted_users()

    def _publish(self, draft: Path, folder: Path) -> None:
        if not self._is_trusted(draft) or _is_intact(folder):
            return
        (draft / _CHECKSUM).write_bytes(_checksum(draft))
        with suppress(OSError):  # some disks have no permissions to set
            draft.chmod(_FOLDER_MODE)
            for file in draft.iterdir():
                file.chmod(_FILE_MODE)
        shutil.rmtree(folder, ignore_errors=True)
        draft.rename(folder)

    def _evict(self) -> None:
        """Remove this user's least recently used builds, and the drafts of killed processes."""
        own_build = re.compile(rf"\w+-[0-9a-f]{{{_KEY_DIGITS}}}-{self._user}")
        builds = [folder for folder in self._home.iterdir() if own_build.fullmatch(folder.name)]
        drafts = self._home.glob(f"{_DRAFT}*")
        abandoned = [draft for draft in drafts if _age(draft) > _ABANDONED_SECONDS]
        for folder in sorted(builds, key=_age)[_MOST_BUILDS:] + abandoned:
            shutil.rmtree(folder, ignore_errors=True)


def _age(folder: Path) -> float:
    return time.time() - folder.lstat().st_mtime


def _is_intact(folder: Path) -> bool:
    try:
        return (folder / _CHECKSUM).read_bytes() == _checksum(folder)
    except OSError:
        return False


def _checksum(folder: Path) -> bytes:
    """The digest of Numba's index and code files."""
    files = sorted(folder.glob("*.nb[ic]"))
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).digest()


def build_name(kernel: Any, intrinsics: Mapping[Any, object], *context: object) -> str:
    """A name for a kernel's build, which changes whenever its machine code could.

    The key covers the kernel's bytecode, and that of the functions and constants that it reaches,
    but no comment, docstring, line number or path. A function in `intrinsics` stands for its value
    there, which is what writes its machine code. `context` is whatever else the build depends on.
    """
    content = _Content({"damero", _package_of(kernel)}, intrinsics)
    # Numba's index checks the raw bytecode too, in which a first docstring moves the constants.
    described = content.of((kernel, kernel.__code__.co_code, context))
    return f"{kernel.__name__}-{hashlib.sha256(repr(described).encode()).hexdigest()[:_KEY_DIGITS]}"


def _package_of(value: FunctionType | type | ModuleType) -> str:
    module = value.__name__ if isinstance(value, ModuleType) else value.__module__
    return module.partition(".")[0]


class _Content:
    """Describes values as plain data, which is the same in every process.

    Code is followed only inside `packages`. That of any other goes by its name.
    """

    def __init__(self, packages: set[str], intrinsics: Mapping[Any, object]) -> None:
        self._packages = packages
        self._intrinsics = intrinsics
        self._seen: set[object] = set()

    def of(self, value: Any) -> object:
        if value is None or type(value) in (int, str):
            return value
        if isinstance(value, FunctionType | type):
            name = value.__module__, value.__qualname__
            if value in self._seen or not self._is_followed(value):
                return name
            self._seen.add(value)
            return name, self._class(value) if isinstance(value, type) else self._function(value)
        if isinstance(value, ModuleType):
            assert not self._is_followed(value), f"write {value.__name__}.NAME, with no alias"
            return value.__name__
        if isinstance(value, np.ndarray):
            return value.dtype.descr, value.shape, value.tobytes()
        if isinstance(value, dict):
            return self.of(list(value.items()))
        if isinstance(value, tuple | list):
            return self.of(type(value)), [self.of(part) for part in value]
        if isinstance(value, set | frozenset):
            return sorted(map(repr, value))
        return re.sub(r" at 0x\w+", "", repr(value))  # an address differs in each process

    def _is_followed(self, value: object) -> bool:
        if not isinstance(value, FunctionType | type | ModuleType):
            return False
        return _package_of(value) in self._packages

    def _class(self, cls: Any) -> object:
        if isinstance(cls, EnumType):
            return self.of(dict(cls.__members__))
        if issubclass(cls, tuple):  # compiled code reads a named tuple's fields by their places
            return cls._fields, self.of(cls._field_defaults)
        return self.of([member for member in vars(cls).values() if callable(member)])

    def _function(self, function: FunctionType) -> object:
        if function in self._intrinsics:
            return self.of(self._intrinsics[function])
        closure = [cell.cell_contents for cell in function.__closure__ or ()]
        code = self._code(function.__code__, function.__globals__)
        return code, self.of((closure, function.__defaults__, function.__kwdefaults__))

    def _code(self, code: CodeType, names: dict[str, Any]) -> object:
        """The parameters and instructions, with the value of each global or `module.name` read."""
        steps: list[tuple[str, Any]] = []
        for instruction in dis.get_instructions(code):
            operation, operand = instruction.opname, instruction.argval
            if operation == "LOAD_GLOBAL" and operand in names:
                steps.append((operation, names[operand]))
            elif operation in ("LOAD_ATTR", "LOAD_METHOD") and self._is_followed(steps[-1][1]):
                steps[-1] = operation, getattr(steps[-1][1], operand)
            elif isinstance(operand, CodeType):
                steps.append((operation, self._code(operand, names)))
            elif operation != "EXTENDED_ARG":
                steps.append((operation, operand))
        parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
        return parameters, [(operation, self.of(operand)) for operation, operand in steps]
