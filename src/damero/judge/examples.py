"""The model programs, which lie in each puzzle's `examples` folder under their tasks' names."""

import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from damero.files import write
from damero.files.report import Report, Status, Verbatim
from damero.inputs import arguments
from damero.judge import EXAMPLE_LANGUAGES, model_source
from damero.judge.assignment import Assignment, chosen
from damero.model.notes import InputError, OptionError
from damero.results import Reported, in_its_language

_PUZZLES = Path(__file__).parent.parent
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

    def __init__(
        self, assignment: Assignment, language: object = None, is_bare: bool = False
    ) -> None:
        """A bare program prints only its answer, even if its task has a dialogue."""
        self._assignment, self._is_bare = assignment, is_bare
        self._is_chosen = language is not None
        self.language = "python"
        if self._is_chosen:
            self.language = arguments.choice(language, "language", list(EXAMPLE_LANGUAGES))
        name = f"{assignment.task.name}.{EXAMPLE_LANGUAGES[self.language]}.in"
        self._file = folder_of(assignment.puzzle) / name
        if self.language != "python" and not (self._file.exists() and self._has_the_usual_input()):
            raise OptionError("only-python", task=assignment.task.name)

    def _has_the_usual_input(self) -> bool:
        task, (template, sizes, function, *_) = self._assignment.task, self._assignment.setup
        has_its_size = "n" in template.subjects or str(sizes[0]) == task.sizes
        return template.text == task.template and has_its_size and function is None

    @property
    def source(self) -> str:
        is_dialogue = self._has_the_usual_input() and not self._is_bare
        # Before Java 18, an accent is an error wherever the system's encoding is not UTF-8.
        in_ascii = self.language == "java"
        with in_its_language(self):
            text = self._file.read_text("utf-8")
            return model_source.filled(text, self._assignment, is_dialogue, in_ascii)

    def _language(self) -> str | None:
        return self._assignment.language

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
        if write.extension_of(path) in EXAMPLE_LANGUAGES.values() and _is_someones_work(
            path, self.source
        ):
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
        source = Example(self._assignment, meant).source
        if extension == "java" and _CLASS_NAME.fullmatch(path.stem):
            source = source.replace(_JAVA_CLASS, f"class {path.stem} ")
        write.verbatim(source, path)
        return True


def model(puzzle: str, language: object, **options: Any) -> Example:
    """The model program of the assignment that a caller's options set."""
    return Example(chosen(puzzle, options), language)


def folder_of(puzzle: str) -> Path:
    return _PUZZLES / puzzle / "examples"


def _is_someones_work(path: Path, replacement: str) -> bool:
    """Whether the file has code that is neither this model's, nor that of a task as it comes."""
    if not path.is_file():
        return False
    try:
        code = _code_of(path.read_bytes())
    except OSError:
        return True
    models = (source.encode() for source in chain([replacement], _usual_models()))
    return bool(code) and code not in map(_code_of, models)


def _usual_models() -> Iterator[str]:
    languages = {extension: name for name, extension in EXAMPLE_LANGUAGES.items()}
    for file in _PUZZLES.glob("*/examples/*.in"):
        task, extension, *others = file.stem.split(".")
        if not others:
            yield model(file.parts[-3], languages[extension], task=task).source


def _code_of(source: bytes) -> list[bytes]:
    """A program's lines, but for its comments, its texts and the name of its class."""
    lines = [re.sub(rb'"[^"]*"', b"", line).strip() for line in source.splitlines()]
    return [line for line in lines if line and not line.startswith((b"# ", b"// ", b"class "))]
