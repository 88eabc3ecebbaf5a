"""The recipes that build and run a student's program.

| Module | Job |
|---|---|
| `c`, `java`, `python` | One language each; `c` has C++ too |
| `prebuilt` | An executable, or the command of `--run` |
| `toolchain` | What they share: finding a compiler, and reading and rewriting a source |
"""

import stat
from collections.abc import Callable
from pathlib import Path, PurePath, PurePosixPath
from typing import NamedTuple

from damero.backends.atomic import cause
from damero.judge.languages import c, java, prebuilt, python
from damero.judge.languages.toolchain import WORK, Outline, Recipe, Sources, Toolchain, source_of
from damero.model import limits
from damero.model.notes import FileError, printable

DATA_EXTENSIONS = (".txt", ".csv", ".json", ".dat", ".ini", ".toml", ".properties")
_EXECUTABLE_STARTS = (
    b"\x7fELF",  # Linux
    b"MZ",  # Windows
    b"\xcf\xfa\xed\xfe",  # macOS
    b"#!",  # a script
)


class Language(NamedTuple):
    """What the judge needs of a language: to tell which sources go together, and to build them."""

    outline: Callable[[PurePosixPath, bytes], Outline]
    recipe: Callable[[Sources, Path, Toolchain], Recipe]


_BY_EXTENSION = {
    ".py": Language(python.outline, python.recipe),
    ".c": Language(c.outline, c.C.recipe),
    **dict.fromkeys((".cpp", ".cc", ".cxx"), Language(c.outline, c.CPP.recipe)),
    ".java": Language(java.outline, java.recipe),
}


def language_of(file: PurePath) -> Language | None:
    """The language that a file's extension names, if damero builds it."""
    return _BY_EXTENSION.get(file.suffix.lower())


def is_python(file: PurePath) -> bool:
    return file.suffix.lower() == ".py"


def has_headers(file: PurePath) -> bool:
    language = language_of(file)
    return language is not None and language.outline is c.outline


def is_header(file: PurePath) -> bool:
    return file.suffix.lower() in c.HEADER_EXTENSIONS


def is_program(file: Path) -> bool:
    """Whether a file of a folder is a source or an executable."""
    if language_of(file):
        return True
    try:
        if not file.is_file():
            return False
        with file.open("rb") as opened:
            return opened.read(4).startswith(_EXECUTABLE_STARTS)
    except OSError:
        return False


def recipe_for(sources: Sources, folder: Path, toolchain: Toolchain) -> Recipe:
    """Copy the program into an empty folder, and say how to build it there and how to run it."""
    file, language = sources.entry_file, language_of(sources.entry)
    name = printable(str(file))
    limits.SOURCES.enforce(len(sources.files))
    try:
        if not stat.S_ISREG(file.stat().st_mode) or not is_program(file):
            raise FileError("not-a-program", file=name, extensions=list(_BY_EXTENSION))
        recipe = (language.recipe if language else prebuilt.executable_recipe)(
            sources, folder, toolchain
        )
        # A program looks for its data in the current folder, or beside itself.
        beside = next((copy.parent for copy in recipe.copies), PurePosixPath(WORK))
        data = {
            place / path: source_of(found)
            for path, found in sources.data.items()
            for place in (PurePosixPath(WORK), beside)
        }
        return recipe._replace(copies={**data, **recipe.copies})
    except OSError as error:
        raise FileError("cannot-read", file=name, cause=cause(error)) from None
