"""The recipes that build and run a student's file.

| Module | Job |
|---|---|
| `c`, `java`, `python` | One language each; `c` has C++ too |
| `prebuilt` | An executable, or the command of `--run` |
| `toolchain` | What they share: finding a compiler, and reading and rewriting a source |
"""

import stat
from collections.abc import Callable
from pathlib import Path

from damero.backends.atomic import cause
from damero.judge.languages import c, java, prebuilt, python
from damero.judge.languages.toolchain import Recipe, Toolchain
from damero.model.notes import FileError, printable

_EXECUTABLE_STARTS = (
    b"\x7fELF",  # Linux
    b"MZ",  # Windows
    b"\xcf\xfa\xed\xfe",  # macOS
    b"#!",  # a script
)
_BY_EXTENSION: dict[str, Callable[[Path, Path, Toolchain], Recipe]] = {
    ".py": python.recipe,
    ".c": c.C.recipe,
    ".cpp": c.CPP.recipe,
    ".cc": c.CPP.recipe,
    ".cxx": c.CPP.recipe,
    ".java": java.recipe,
}


def is_source(file: Path) -> bool:
    """Whether a file's extension is that of a language that damero builds."""
    return file.suffix.lower() in _BY_EXTENSION


def is_program(file: Path) -> bool:
    """Whether a file of a folder is a source or an executable."""
    if is_source(file):
        return True
    try:
        if not file.is_file():
            return False
        with file.open("rb") as opened:
            return opened.read(4).startswith(_EXECUTABLE_STARTS)
    except OSError:
        return False


def recipe_for(file: Path, folder: Path, toolchain: Toolchain) -> Recipe:
    """Copy the program into an empty folder, and say how to build it there and how to run it."""
    name = printable(str(file))
    try:
        if not stat.S_ISREG(file.stat().st_mode) or not is_program(file):
            raise FileError("not-a-program", file=name, extensions=list(_BY_EXTENSION))
        return _BY_EXTENSION.get(file.suffix.lower(), prebuilt.executable_recipe)(
            file, folder, toolchain
        )
    except OSError as error:
        raise FileError("cannot-read", file=name, cause=cause(error)) from None
