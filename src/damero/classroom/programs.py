"""From a file or a command to something that runs: find the compiler, and build in a folder."""

import codecs
import os
import re
import shlex
import shutil
import stat
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from damero.classroom.process_tree import MARK
from damero.core import limits
from damero.core.atomic import cause
from damero.core.notes import FileError, InputError, Note, OptionError, printable, quoted
from damero.reading import encoding
from damero.reading.origin import ContentError, Origin

_PLACEHOLDER = "{}"  # for the file, in a command
_EXECUTABLE_STARTS = (
    b"\x7fELF",  # Linux
    b"MZ",  # Windows
    b"\xcf\xfa\xed\xfe",  # macOS
    b"#!",  # a script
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
_PLAIN_NAME = re.compile(r"\w[\w.-]{0,60}", re.ASCII)  # which no compiler takes for an option
_PYTHON_CODING = re.compile(rb"(?:.*\n)?[ \t]*#.*coding[:=]")
_JAVA_NON_CODE = re.compile(r'//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"')
_JAVA_PUBLIC_CLASS = re.compile(r"\bpublic\s+(?:(?:final|abstract)\s+)?class\s+(\w{1,200})")
_JAVA_MAIN = (b"\x00\x04main", b"([Ljava/lang/String;)V")  # as a class file lists that method
# A quick start, one heap that fits the bound on memory, and UTF-8 whatever the system speaks.
_JAVA_OPTIONS = (
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Xmx256m",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
)


class Recipe(NamedTuple):
    """Both commands run in the program's folder."""

    build: list[str] | None
    run: Callable[[], list[str]]  # to call once it is built


def environment(folder: Path) -> dict[str, str]:
    """The user's own, with what makes a Python program print at once, and in UTF-8."""
    for_python = {"PYTHONIOENCODING": "utf-8", "PYTHONUNBUFFERED": "1", "PYTHON_COLORS": "0"}
    return {**os.environ, **for_python, MARK: folder.name}


def is_program(file: Path) -> bool:
    """Whether a file of a folder is a source or an executable."""
    if file.suffix.lower() in _LANGUAGES:
        return True
    try:
        return file.is_file() and _start_of(file, 4).startswith(_EXECUTABLE_STARTS)
    except OSError:
        return False


def is_document(file: Path) -> bool:
    """Whether a file of a folder is surely not for `--run`, whatever the command."""
    return file.suffix.lower() in _DOCUMENTS or file.stem.lower() in ("readme", "leeme")


def recipe_for(file: Path, folder: Path) -> Recipe:
    """Copy the program into an empty folder, and say how to build and run it there."""
    name = printable(str(file))
    try:
        if not stat.S_ISREG(file.stat().st_mode) or not is_program(file):
            raise FileError("not-a-program", file=name, extensions=list(_LANGUAGES))
        return _LANGUAGES.get(file.suffix.lower(), _executable)(file, folder)
    except OSError as error:
        raise FileError("cannot-read", file=name, cause=cause(error)) from None


def command_of(text: object) -> list[str]:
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


def with_file(command: list[str], file: Path) -> list[str]:
    """The command with the file in place of `{}`, or else after its last word."""
    if not file.exists():
        raise FileError("cannot-read", file=printable(str(file)), cause=Note("cause.missing"))
    name = str(file.absolute())
    if any(_PLACEHOLDER in word for word in command):
        return [word.replace(_PLACEHOLDER, name) for word in command]
    return [*command, name]


def _python(file: Path, folder: Path) -> Recipe:
    source = _source_of(file)
    if not _PYTHON_CODING.match(source):
        source = _as_utf8(source)
    name = _copied(source, file, ".py", folder)
    return Recipe([sys.executable, "-I", "-m", "py_compile", name], lambda: [sys.executable, name])


def _c(file: Path, folder: Path) -> Recipe:
    return _compiled(file, folder, ".c", _tool("c", "gcc", "clang", "cc"))


def _cpp(file: Path, folder: Path) -> Recipe:
    return _compiled(file, folder, ".cpp", _tool("c", "g++", "clang++", "c++"))


def _compiled(file: Path, folder: Path, extension: str, compiler: str) -> Recipe:
    source = _source_of(file)
    if source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        source = _as_utf8(source)
    name = _copied(source, file, extension, folder)
    built = "program.exe"  # Windows needs the extension, and no other system minds it
    headers = str(file.absolute().parent)
    # Newer compilers refuse old habits that most courses still let pass, unless they are told to.
    options = ["-w", "-fpermissive", "-iquote", headers, "-o", built]
    return Recipe([compiler, *options, name, "-lm"], lambda: [str(folder / built)])


def _java(file: Path, folder: Path) -> Recipe:
    compiler = _tool("java", "javac")
    # The `java` on the path may be older than the compiler.
    java = shutil.which("java", path=Path(compiler).resolve().parent) or _tool("java", "java")
    source = _as_utf8(_source_of(file))
    # A public class must have its file's name, which a download often changes.
    public = _JAVA_PUBLIC_CLASS.search(_JAVA_NON_CODE.sub(" ", source.decode(errors="replace")))
    name = f"{public[1]}.java" if public else _plain_name(file, ".java")
    (folder / name).write_bytes(source)
    quick = [f"-J{option}" for option in _JAVA_OPTIONS]
    build = [compiler, *quick, "-encoding", "UTF-8", "-nowarn", "-cp", ".", "-d", ".", name]
    return Recipe(build, lambda: [java, *_JAVA_OPTIONS, "-cp", ".", _main_class(folder, name)])


def _main_class(folder: Path, source_name: str) -> str:
    """The class that has a `main`; of several, the one that is named like the source."""
    expected = Path(source_name).stem

    def promise(compiled: Path) -> tuple[bool, bool]:
        content = compiled.read_bytes()
        return all(part in content for part in _JAVA_MAIN), compiled.stem == expected

    best = max(sorted(folder.rglob("*.class")), key=promise, default=folder / source_name)
    return ".".join(best.relative_to(folder).with_suffix("").parts)


def _executable(file: Path, folder: Path) -> Recipe:
    runnable = file.absolute()
    if not os.access(runnable, os.X_OK):  # a download or an archive has lost that right
        runnable = Path(shutil.copyfile(file, folder / "program"))
        runnable.chmod(stat.S_IRWXU)
    return Recipe(None, lambda: [str(runnable)])


_LANGUAGES: dict[str, Callable[[Path, Path], Recipe]] = {
    ".py": _python,
    ".c": _c,
    ".cpp": _cpp,
    ".cc": _cpp,
    ".cxx": _cpp,
    ".java": _java,
}


def _tool(kit: str, *names: str) -> str:
    """The first of these that is installed. With none, the sentence `get.KIT.SYSTEM` says how."""
    for name in names:
        if found := shutil.which(name):
            return os.path.abspath(found)
    system = {"win32": "windows", "darwin": "mac"}.get(sys.platform, "linux")
    raise InputError("no-compiler", name=names[0], how=Note(f"get.{kit}.{system}"))


def _start_of(file: Path, length: int) -> bytes:
    with file.open("rb") as opened:
        return opened.read(length)


def _source_of(file: Path) -> bytes:
    with Origin(printable(str(file))).blamed():
        limits.SOURCE_BYTES.enforce(file.stat().st_size)
    return _start_of(file, limits.SOURCE_BYTES.most)


def _as_utf8(source: bytes) -> bytes:
    try:
        return encoding.decoded(source).encode()
    except ContentError:  # it is no text, as its compiler will say
        return source


def _plain_name(file: Path, extension: str) -> str:
    return (file.stem if _PLAIN_NAME.fullmatch(file.stem) else "program") + extension


def _copied(source: bytes, file: Path, extension: str, folder: Path) -> str:
    name = _plain_name(file, extension)
    (folder / name).write_bytes(source)
    return name
