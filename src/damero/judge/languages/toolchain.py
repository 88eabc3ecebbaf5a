"""What the languages share: finding a compiler that works, and reading and rewriting a source."""

import os
import re
import shutil
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from damero.files.read import encoding
from damero.files.read.origin import ContentError, Origin
from damero.judge.processes import Execution
from damero.model import limits
from damero.model.notes import InputError, Note, printable, quoted

_SUPPORT = Path(__file__).parents[1] / "support"
_PLAIN_NAME = re.compile(r"\w[\w.-]{0,60}", re.ASCII)  # no compiler takes it for an option
# A comment, a string or a character, in C, C++ or Java
_NON_CODE = rb"""//[^\n]*+|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*+"|'(?:\\.|[^'\\\n])*+'"""
WORK = "work"  # the current folder of a case, inside the one that it may write in


class Sources(NamedTuple):
    """The files of one program."""

    entry: PurePosixPath  # the one that starts it
    files: Mapping[PurePosixPath, Path]  # where each is, by the name that the others know it by
    folder: str = ""  # the name of the folder that they were handed in as, if any
    data: Mapping[PurePosixPath, Path] = {}  # the other files that they name, such as a text

    @classmethod
    def alone(cls, file: Path, name: str = "") -> "Sources":
        entry = PurePosixPath(name or file.name)
        return cls(entry, {entry: file})

    @property
    def entry_file(self) -> Path:
        return self.files[self.entry]


class Outline(NamedTuple):
    """What a source offers and needs. One uses another if it mentions a name that that defines."""

    defines: set[bytes]
    mentions: set[bytes]
    is_entry: bool  # it can start a program


class Recipe(NamedTuple):
    """How to build one program in its folder, and how to run it."""

    builds: Sequence[list[str]]  # tried in turn; if all fail, the errors are those of the first
    run: Callable[[Path], list[str]]  # the command, given a folder that is one case's alone
    tools: Sequence[Path] = ()  # the compilers and interpreters that it needs
    named: Sequence[Path] = ()  # its own files that lie outside its folder
    links: Sequence[Path] = ()  # the named files that it finds by a relative path
    is_opaque: bool = False  # damero has not built it, so it cannot know how it reads its input
    as_written: Mapping[str, str] = {}  # for each text that was adapted, the student's own
    copies: Mapping[PurePosixPath, bytes] = {}  # the files that each case's folder starts with
    serving: Sequence[str] = ()  # the further arguments that make the command a fork server
    functions: Mapping[str, range] = {}  # those that could be called, and their arguments' numbers
    reads_past_the_end: bool = False  # of its input, with no error
    reads_enter: bool = False  # it has a `scanf("%c")`, which takes the Enter of the line before


class Toolchain:
    """A folder with a copy of `support`, which every program may read."""

    def __init__(
        self, folder: Path, build: Callable[[list[str], Path], Execution], is_short_of_memory: bool
    ) -> None:
        self.folder = folder
        self.is_short_of_memory = is_short_of_memory
        self._build = build
        self._tried: dict[tuple[str, ...], Execution | None] = {}
        # Only the contents are copied, since an installed package may be read-only.
        for source in _SUPPORT.rglob("*.*"):
            copy = folder / source.relative_to(_SUPPORT)
            copy.parent.mkdir(exist_ok=True)
            copy.write_bytes(source.read_bytes())

    def succeeds(self, command: list[str]) -> bool:
        """Whether a command works in this folder. It is run only the first time."""
        tried = self._test_build(command)
        return tried is not None and tried.has_succeeded

    def _test_build(self, command: list[str]) -> Execution | None:
        if tuple(command) not in self._tried:
            try:
                self._tried[tuple(command)] = self._build(command, self.folder)
            except OSError:
                self._tried[tuple(command)] = None
        return self._tried[tuple(command)]

    def compiler(self, kit: str, names: Sequence[str], test_builds: Sequence[list[str]]) -> str:
        """The first compiler that passes the test builds. With none, `get.KIT.SYSTEM` advises.

        To be on the path is not enough: macOS has a `gcc` and a `javac` that only offer to install.
        """
        system = {"win32": "windows", "darwin": "mac"}.get(sys.platform, "linux")
        how = Note(f"get.{kit}.{system}")
        found = [os.path.abspath(path) for name in names if (path := shutil.which(name))]
        if not found:
            raise InputError("no-compiler", name=names[0], how=how)
        for path in found:
            if all(self.succeeds([path, *arguments]) for arguments in test_builds):
                return path
        failed = next(
            arguments for arguments in test_builds if not self.succeeds([found[0], *arguments])
        )
        tried = self._test_build([found[0], *failed])
        said = (tried.errors + tried.output).strip().partition("\n")[0] if tried else ""
        raise InputError("no-compiler.broken", name=Path(found[0]).name, said=quoted(said), how=how)


def source_of(file: Path) -> bytes:
    """A source's bytes, if it is within the limit on its size."""
    with Origin(printable(str(file))).naming_errors():
        limits.SOURCE_BYTES.enforce(file.stat().st_size)
    with file.open("rb") as opened:
        return opened.read(limits.SOURCE_BYTES.most)


def as_utf8(source: bytes) -> bytes:
    try:
        return encoding.decoded(source).encode()
    except ContentError:  # it is no text, as its compiler will say
        return source


def put(files: Mapping[PurePosixPath, bytes], folder: Path) -> None:
    """Write some files into a folder, with the folders that they lie in."""
    for name, content in files.items():
        if len(name.parts) > 1 or not folder.exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def words_of(code: bytes) -> set[bytes]:
    return set(re.findall(rb"[\w$\x80-\xff]+", code))


def plain_stem(file: PurePosixPath) -> str:
    """A file's name without its extension, or "program" if a compiler could misread it."""
    return file.stem if _PLAIN_NAME.fullmatch(file.stem) else "program"


def code_of(source: bytes) -> bytes:
    """A source without its comments and its strings."""
    return re.sub(_NON_CODE, b" ", source)


def replaced(source: bytes, pattern: bytes, replacement: bytes) -> bytes:
    """`re.sub`, except that a match that starts in a comment or a string is left alone."""

    def one(match: re.Match[bytes]) -> bytes:
        return match[0] if match["non_code"] else match.expand(replacement)

    return re.sub(rb"(?P<non_code>%b)|%b" % (_NON_CODE, pattern), one, source)


def changed_lines(source: bytes, adapted: bytes) -> dict[str, str]:
    """Each line that was adapted, with the form in which a compiler's errors should quote it."""
    before, after = (text.decode(errors="replace").splitlines() for text in (source, adapted))
    return {new.strip(): old.strip() for old, new in zip(before, after, strict=True) if new != old}
