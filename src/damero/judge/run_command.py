"""The command of `--run`, which runs in an empty folder and must still find what it names."""

import os
import re
import shlex
import shutil
import sys
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from damero.model.notes import FileError, Note, OptionError, printable, quoted

_PLACEHOLDER = "{}"  # for the file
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


class Located(NamedTuple):
    """A command that can run in another folder, once that has the links."""

    words: list[str]
    named: list[Path]  # the files and folders in it, by their whole paths
    links: list[Path]  # those that it names by a relative path
    tools: list[Path]  # the programs that it starts


def is_document(file: Path) -> bool:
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


def located(words: list[str], file: Path | None) -> Located:
    """The command with the file in place of `{}`, or else after its last word."""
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
    return Located(words, named, links, tools)


def _parts_of(word: str) -> set[str]:
    """Whatever in a word may be a path. The word may itself be a line for a shell, or some code."""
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
