"""A program's failures as a student needs them: each mistake once, with its smallest input."""

import os
import re
import shlex
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from damero import locale
from damero.files.report import BLANK_LINE, Passage, Verbatim
from damero.judge.assignment import Assignment
from damero.judge.task import Case, CaseResult, Failure, FailureKind, Mistake
from damero.model.cell import Notation
from damero.model.notes import Note, printable, worded
from damero.registry import PUZZLES

_SHOWN_LINES, _SHOWN_WIDTH = 26, 200
_SHOWN_NOTES = 3
_KEPT_LETTERS = 4000  # so much of an output is kept
_TAB = 8


class ProgramFault(NamedTuple):
    """One thing that is wrong with a program, at the smallest input that shows it.

    Attributes:
        reason: What is wrong, as a `Note`.
        input: What the program was given, one answer a line.
        output: The start of what it printed; or if it did not compile, of what its compiler did.
        errors: The end of what it printed as errors.
        cases: How many cases fail in this way.
        mistake: The likely cause as a `Note`, or None.
        lesson: A command that shows the right way, or None.
    """

    reason: Note
    input: str
    output: str
    errors: str
    cases: int
    mistake: Note | None
    lesson: str | None

    @property
    def code(self) -> str:
        """A short name for the kind of fault, such as `"same-diagonal"` or `"crashed"`."""
        return self.reason.code

    @property
    def message(self) -> str:
        """What is wrong, as a sentence."""
        return self.reason.message


class Finding(NamedTuple):
    """A fault, with what else it takes to show it."""

    fault: ProgramFault
    failure: Failure
    case: Case

    @property
    def notation(self) -> Notation:
        notation: Notation = self.case.problem.notation
        return notation

    def passages(self) -> Iterator[Passage]:
        """The feedback on this fault: the input, the output, what is wrong, and why."""
        fault, failure = self.fault, self.failure
        if failure.kind is FailureKind.COMPILE_ERROR:
            yield fault.reason
            if fault.output.strip():
                yield from (Note("first-error"), _quotation(fault.output))
            return
        if failure.kind is FailureKind.BAD_SUBMISSION:
            yield fault.reason
            return
        yield from self._exchange()
        if fault.errors.strip():
            last_lines = fault.errors.strip("\n").split("\n")[-_SHOWN_LINES:]
            yield from (Note("with-errors"), _quotation("\n".join(last_lines)))
        if failure.scene:
            yield from (BLANK_LINE, failure.scene, BLANK_LINE)
        for note in failure.notes[:_SHOWN_NOTES]:  # a chess name depends on the case's own board
            yield Note("in-a-row", sentences=worded(note, self.notation))
        if failure.hint:
            yield failure.hint
        if fault.cases > 1:
            yield Note("fails-alike", count=fault.cases)
        if fault.mistake:
            yield Note("likely-mistake", mistake=fault.mistake)
        if fault.lesson:
            yield Note("see-lesson", command=fault.lesson)

    def _exchange(self) -> Iterator[Passage]:
        """What the program was given, and what it gave back."""
        case, output = self.case, self.fault.output
        if case.call:
            yield Note("with-call" if output.strip() else "with-call.silent", call=call_of(case))
        elif "\n" in case.typed and re.search("[ ,.]", case.typed):
            yield from (Note("with-input.long"), _quotation(case.typed))
            yield from [Note("with-input.long.printed")] if output.strip() else []
        elif case.typed:
            lines = case.typed.split("\n")
            yield Note("with-input" if output.strip() else "with-input.silent", input=lines)
        elif output.strip():
            yield Note("with-input.none")
        if output.strip():
            yield _quotation(output)


def findings(results: Sequence[CaseResult], mistakes: Sequence[Mistake]) -> list[Finding]:
    """Group the failures by the first mistake that explains each, or else by their codes."""
    explained: dict[int, Mistake] = {}
    for mistake in mistakes:
        for result in mistake.results:
            explained.setdefault(id(result), mistake)
    alike: dict[str, list[CaseResult]] = {}
    for result in results:
        if result.kind not in (None, FailureKind.NOT_RUN):
            cause = explained.get(id(result))
            alike.setdefault(cause.name if cause else str(result.code), []).append(result)
    return [_finding(same, explained.get(id(same[0]))) for same in alike.values()]


def _finding(alike: list[CaseResult], mistake: Mistake | None) -> Finding:
    case, failure, output, errors = alike[0]
    assert failure is not None
    fault = ProgramFault(
        failure.notes[0],
        case.typed,
        _sanitised(output[:_KEPT_LETTERS]),
        _sanitised(errors[-_KEPT_LETTERS:]),
        len(alike),
        Note(f"mistake.{mistake.name}") if mistake else None,
        command(mistake.lesson.split()) if mistake and mistake.lesson else None,
    )
    return Finding(fault, failure, case)


def call_of(case: Case) -> str:
    assert case.call is not None
    name, arguments = case.call
    return f"{name}({', '.join(map(repr, arguments))})"


def input_in_words(assignment: Assignment) -> Note:
    """What an assignment gives a program, as one of its cases shows it."""
    cases = [case for case in assignment.cases if case.is_possible] or assignment.cases
    case = cases[len(cases) // 2]
    if case.call:
        parameters = ", ".join(assignment.setup.template.fields)
        return Note("given.call", call=f"{case.call[0]}({parameters})")
    if not case.typed:
        return Note("given.nothing", size=case.given.n)
    if case.given.grid:
        return Note(
            "given.grid" if "n" in assignment.setup.template.subjects else "given.grid.alone"
        )
    template, typed = assignment.setup.template, case.typed.replace("\n", "\\n")
    if template.has_part("row", "col"):
        return Note("given.counted", input=typed, base=template.base)
    return Note("given.lines", input=typed)


def command(words: Sequence[str]) -> str:
    """A command of damero's as it is typed in the user's language, in any shell."""
    spoken, (first, second, *rest) = locale.current(), words
    if first in PUZZLES:
        second = locale.verbs_in(spoken, second)[0]
        first = locale.names_in(spoken, f"name.{first}")[0]
    else:
        first = locale.verbs_in(spoken, first)[0]
    return " ".join(["damero", first, second, *map(_as_one_word, rest)])


def language_options() -> list[str]:
    """What a suggested command needs, to be answered in the language that was asked for."""
    return [] if locale.current() == locale.usual() else ["--lang", locale.current()]


def _as_one_word(word: str) -> str:
    """Double quotes mean the same in every shell, so long as nothing in them is expanded."""
    if re.fullmatch(r"[\w./:,=+-]+" if os.sep == "/" else r"[\w.\\/:=+-]+", word):
        return word
    if re.search(r"""["$`!]|\\(?:\\|$)""", word):
        return shlex.quote(word)
    return f'"{word}"'


def _sanitised(text: str) -> str:
    """The text with its lines and its tabs, and with nothing else that steers a terminal."""
    lines = text.replace("\r", "\n").split("\n")
    return "\n".join("\t".join(map(printable, line.split("\t"))) for line in lines)


def _quotation(text: str) -> Verbatim:
    """A program's lines behind a margin, so that none can pass for one of damero's."""
    lines = text.strip("\n").expandtabs(_TAB).split("\n")
    shown = [line if len(line) <= _SHOWN_WIDTH else f"{line[:_SHOWN_WIDTH]}..." for line in lines]
    if len(shown) > _SHOWN_LINES:
        shown[_SHOWN_LINES:] = ["..."]
    return Verbatim([f"  | {line}".rstrip() for line in shown])
