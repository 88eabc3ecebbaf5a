"""A program's failures as a student needs them: each mistake once, with its smallest input."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from damero import locale
from damero.files.report import BLANK_LINE, Passage, Verbatim
from damero.judge.assignment import CaseResult, Failure, FailureKind, Mistake
from damero.model.notes import Note, printable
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
        typed = fault.input.split()
        has_output = bool(fault.output.strip())
        yield Note("with-input" if has_output else "with-input.silent", input=typed)
        if has_output:
            yield _quotation(fault.output)
        if fault.errors.strip():
            last_lines = fault.errors.strip("\n").split("\n")[-_SHOWN_LINES:]
            yield from (Note("with-errors"), _quotation("\n".join(last_lines)))
        if failure.scene:
            yield from (BLANK_LINE, failure.scene, BLANK_LINE)
        yield from failure.notes[:_SHOWN_NOTES]
        if failure.hint:
            yield failure.hint
        if fault.cases > 1:
            yield Note("fails-alike", count=fault.cases)
        if fault.mistake:
            yield Note("likely-mistake", mistake=fault.mistake)
        if fault.lesson:
            yield Note("see-lesson", command=fault.lesson)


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
        case.input_text,
        _sanitised(output[:_KEPT_LETTERS]),
        _sanitised(errors[-_KEPT_LETTERS:]),
        len(alike),
        Note(f"mistake.{mistake.name}") if mistake else None,
        _command(mistake.lesson) if mistake and mistake.lesson else None,
    )
    return Finding(fault, failure)


def _command(line: str) -> str:
    """A command as it is typed in the user's language."""
    spoken = locale.current()
    words = line.split()
    if words[0] in PUZZLES:
        words[1] = locale.verbs_in(spoken, words[1])[0]
        words[0] = locale.names_in(spoken, f"name.{words[0]}")[0]
    else:
        words[0] = locale.verbs_in(spoken, words[0])[0]
    return " ".join(["damero", *words])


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
