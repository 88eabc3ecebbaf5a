"""Programs that damero does not build: an executable, or the command of `--run`.

The command runs in an empty folder, and must still find the files that it names.
"""

import os
import re
import shlex
import shutil
import stat
import sys
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path, PurePath

from damero.judge.languages.toolchain import Recipe, Sources, Toolchain
from damero.model.notes import FileError, Note, OptionError, printable, quoted

_PLACEHOLDER = "{}"  # the file's place in a command
_LONGEST_FIRST_LINE = 256
_BETWEEN_PATHS = re.compile(rf"[=,<>|&;()`{os.pathsep}]")  # as in --file=a.txt, or lib:.
# The start of `.` or of `../name`. No link can stand for those, so they are made absolute.
_UNLINKED = re.compile(
    rf"(?<![^={os.pathsep}])(?=\.(?:$|{os.pathsep})|\.\.(?:$|[/\\{os.pathsep}]))"
)
_DOCUMENTS = (
    ".pdf",
    ".doc",
    ".docx",
    ".odt",
    ".md",
    ".csv",
    ".xlsx",
    ".png",
    ".jpg",
    ".zip",
    ".rar",
)


def is_document(file: PurePath) -> bool:
    """Whether a file of a folder is surely not for `--run`, whatever the command."""
    return file.suffix.lower() in _DOCUMENTS or file.stem.lower() in ("readme", "leeme")


def words_of(text: object) -> list[str]:
    """The words of a command as a shell would split them, though no shell runs it."""
    try:
        if sys.platform == "win32":  # where a backslash is part of a path
            words = [word.strip('"') for word in shlex.split(str(text), posix=False)]
        else:
            words = shlex.split(str(text))
    except ValueError:
        words = []
    if not isinstance(text, str) or not words or "\0" in text:
        raise OptionError("bad-command", given=quoted(text))
    if _PLACEHOLDER not in words[0] and shutil.which(words[0]) is None:
        raise OptionError("no-command", given=quoted(words[0]))
    return words


def command_recipe(words: list[str], file: Path | None, toolchain: Toolchain) -> Recipe:
    """The recipe that runs a command, with the file in place of `{}` or after its last word."""
    first, *others = words
    if _PLACEHOLDER not in first:
        first = os.path.abspath(shutil.which(first) or first)
    here = os.getcwd() + os.sep
    others = [_UNLINKED.sub(lambda _: here, word) for word in others]
    parts = [part for word in others for part in _parts_of(word)]
    modules = [f"{name}.py" for option, name in pairwise(others) if option == "-m"]
    paths = sorted({Path(part) for part in (*parts, *modules) if os.path.exists(part)})
    named = [path.absolute() for path in paths]
    links = [path for path in paths if not path.is_absolute() and ".." not in path.parts]
    words = [first, *others]
    if file is not None:
        if not file.exists():
            raise FileError("cannot-read", file=printable(str(file)), cause=Note("cause.missing"))
        named.append(file.absolute())
        if not any(_PLACEHOLDER in word for word in words):
            words.append(_PLACEHOLDER)
        words = [word.replace(_PLACEHOLDER, str(named[-1])) for word in words]
    tools = [Path(found).absolute() for part in (first, *parts) if (found := shutil.which(part))]
    tools += [tool for script in (*tools, *named) for tool in interpreters_of(script)]
    # A command that sets Python's path must still find `sitecustomize`.
    kept = f"PYTHONPATH={toolchain.folder}{os.pathsep}"
    words = [word.replace("PYTHONPATH=", kept) for word in words]
    return Recipe([], lambda _: words, tools, named, links, is_opaque=True)


def executable_recipe(sources: Sources, folder: Path, toolchain: Toolchain) -> Recipe:
    """The recipe that runs an executable, or a script with a `#!` line."""
    file = sources.entry_file
    runnable = file.absolute()
    if not os.access(runnable, os.X_OK):  # a download or an archive has lost that right
        runnable = Path(shutil.copyfile(file, folder / "program"))
        runnable.chmod(stat.S_IRWXU)
    tools = interpreters_of(runnable)
    return Recipe([], lambda _: [str(runnable)], tools, named=[runnable], is_opaque=True)


def _parts_of(word: str) -> set[str]:
    """The parts of a word that may be paths. The word may be a line for a shell, or some code."""
    inner: list[str] = []
    with suppress(ValueError):
        inner = shlex.split(word) if " " in word else []
    parts = {part for one in (word, *inner) for part in (one, *_BETWEEN_PATHS.split(one))}
    folders = {part[:-1] for part in parts if part.endswith(("/*", "\\*"))}  # Java's lib/*
    return {part for part in parts | folders if part.strip("./\\")}  # in code, a / divides


def link(paths: Sequence[Path], folder: Path) -> None:
    """Make these relative paths lead from a folder to where they lead from the current one."""
    for path in paths:
        if os.path.lexists(folder / path):  # it lies in a folder that has been linked
            continue
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        if sys.platform != "win32":
            (folder / path).symlink_to(path.absolute())
        elif path.is_dir():  # there, a link needs special rights
            shutil.copytree(path, folder / path, copy_function=shutil.copyfile)
        else:
            shutil.copyfile(path, folder / path)


def interpreters_of(file: Path) -> list[Path]:
    """The programs that a script's first line names, as in `#!/usr/bin/env ruby`."""
    line = b""
    with suppress(OSError):
        if file.is_file():
            with file.open("rb") as script:
                line = script.readline(_LONGEST_FIRST_LINE)
    words = os.fsdecode(line[2:]).split() if line.startswith(b"#!") and line.isascii() else []
    return [Path(found) for word in words if "\0" not in word and (found := shutil.which(word))]
