"""From a file to something that runs, with one module for each language that damero builds."""

import os
import shutil
import stat
from collections.abc import Callable
from pathlib import Path

from damero.backends.atomic import cause
from damero.judge import run_command
from damero.judge.languages import c, java, python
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
        return _BY_EXTENSION.get(file.suffix.lower(), _executable)(file, folder, toolchain)
    except OSError as error:
        raise FileError("cannot-read", file=name, cause=cause(error)) from None


def _executable(file: Path, folder: Path, toolchain: Toolchain) -> Recipe:
    runnable = file.absolute()
    if not os.access(runnable, os.X_OK):  # a download or an archive has lost that right
        runnable = Path(shutil.copyfile(file, folder / "program"))
        runnable.chmod(stat.S_IRWXU)
    tools = run_command.interpreters_of(runnable)
    return Recipe([], lambda _: [str(runnable)], tools, named=[runnable], is_opaque=True)
