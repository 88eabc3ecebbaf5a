"""The model programs. Each is a file in which a comment `@KEY` stands for a sentence."""

import re
import unicodedata
from pathlib import Path
from textwrap import wrap

from damero.files import write
from damero.files.report import Report, Status, Verbatim
from damero.inputs import arguments
from damero.judge import EXAMPLE_LANGUAGES
from damero.model.notes import InputError, Note
from damero.results import Reported

_PUZZLES = Path(__file__).parent.parent
_COMMENT = re.compile(r"^(?P<start> *(?:#|//) )@(?P<key>[\w.-]+)$", re.MULTILINE)
_WIDTH = 88
_JAVA_CLASS = "class Main "
# Java's keywords are in small letters, and the programs use these classes.
_CLASS_NAME = re.compile(r"(?!(?:Scanner|String|System|Random|Boolean)$)[A-Z]\w*", re.ASCII)


class Example(Reported):
    """A model program. It prints as its source, and `damero.write` saves that.

    Attributes:
        status: `"shown"`.
        language: `"python"`, `"c"` or `"java"`.
        source: Its text, with comments in the language that damero speaks.
    """

    status = Status.SHOWN.value

    def __init__(self, puzzle: str, language: object) -> None:
        self._puzzle = puzzle
        self._is_chosen = language is not None
        self.language = "python"
        if self._is_chosen:
            self.language = arguments.choice(language, "language", list(EXAMPLE_LANGUAGES))

    @property
    def source(self) -> str:
        folder = _PUZZLES / self._puzzle / "examples"
        file = folder / f"program.{EXAMPLE_LANGUAGES[self.language]}.in"
        text = _COMMENT.sub(_worded, file.read_text("utf-8"))
        # Before Java 18, an accent is an error wherever the system's encoding is not UTF-8.
        return _without_accents(text) if self.language == "java" else text

    def __repr__(self) -> str:
        return self.source

    def _report(self) -> Report:
        source = self.source
        return Report(
            Status.SHOWN,
            details=[Verbatim(source.splitlines())],
            bulk=lambda: {"language": self.language, "source": source},
        )

    def _require_replaceable(self, path: Path) -> None:
        if write.extension_of(path) in EXAMPLE_LANGUAGES.values() and _is_someones_work(path):
            raise InputError("own-program", file=path)

    def _save(self, path: Path) -> bool:
        """Save the source. The file's extension chooses the language, unless the caller did."""
        by_extension = {extension: name for name, extension in EXAMPLE_LANGUAGES.items()}
        extension = write.format_of(path, [*by_extension, "txt", "json"])
        if extension == "json":
            return super()._save(path)
        meant = by_extension.get(extension, self.language)
        if self._is_chosen and meant != self.language:
            raise InputError(
                "other-language", file=path, extension=EXAMPLE_LANGUAGES[self.language]
            )
        source = Example(self._puzzle, meant).source
        if extension == "java" and _CLASS_NAME.fullmatch(path.stem):
            source = source.replace(_JAVA_CLASS, f"class {path.stem} ")
        write.verbatim(source, path)
        return True


def _is_someones_work(path: Path) -> bool:
    """Whether the file has code that is not a model program's."""
    if not path.is_file():
        return False
    models = _PUZZLES.glob("*/examples/*.in")
    try:
        code = _code_of(path)
    except OSError:
        return True
    return bool(code) and code not in map(_code_of, models)


def _code_of(file: Path) -> list[bytes]:
    """A program's lines, but for its comments and the name of its class."""
    lines = [line.strip() for line in file.read_bytes().splitlines()]
    return [line for line in lines if line and not line.startswith((b"# ", b"// ", b"class "))]


def _worded(comment: re.Match[str]) -> str:
    start = comment["start"]
    sentence = Note(f"example.{comment['key']}").message
    return "\n".join(wrap(sentence, _WIDTH, initial_indent=start, subsequent_indent=start))


def _without_accents(text: str) -> str:
    return unicodedata.normalize("NFD", text).encode("ascii", "ignore").decode()
