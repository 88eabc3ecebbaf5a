"""What a puzzle gives the judge: its test cases, a checker of outputs, and the usual mistakes."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from damero.draw.scene import Scene
from damero.model.cell import NUMBERS, Notation
from damero.model.notes import Note

_NUMBER = re.compile(r"\d+")
_NUMBERS_IN_A_SENTENCE = 8  # with more, an output holds an answer, if one that cannot be read


class Case(NamedTuple):
    """A test case: one run of a program, with one input."""

    inputs: tuple[str, ...]  # one line for each of the dialogue's questions
    group: str  # the group is worded by `group.NAME`
    is_possible: bool  # the right answer is a yes
    may_refuse: bool = False  # the input is so odd that to give no answer is as good as a no

    @property
    def input_text(self) -> str:
        return "\n".join(self.inputs)


class YesNo(NamedTuple):
    """A yes or a no that was found in a program's output."""

    is_yes: bool
    is_clear: bool = True  # False if the output only hints at it
    denials: tuple[str, ...] = ()  # the lines with a phrase that says no, less their numbers


class Output(NamedTuple):
    """What a program printed for one case, with its prompts told from its answer."""

    case: Case
    whole: str
    opening: str  # the prompts, or whatever else the program prints first for every input
    rest: str  # what follows that, without an echo of the input
    said: YesNo | None
    has_refusal: bool  # it has the very line with which the program says no in impossible cases

    @property
    def says_no(self) -> bool:
        return self.said is not None and not self.said.is_yes

    def refuses(self, has_answer: bool) -> bool:
        """Whether the program says no. Beside an answer, "no queen attacks" is no refusal."""
        has_data = has_answer or len(_NUMBER.findall(self.rest)) > _NUMBERS_IN_A_SENTENCE
        return self.says_no and (self.has_refusal or not has_data)


class FailureKind(Enum):
    """The ways in which a case can fail."""

    WRONG_ANSWER = auto()  # the answer breaks the puzzle's rule
    WRONG_YES = auto()
    WRONG_NO = auto()
    UNREADABLE = auto()
    ASKS_MORE = auto()  # the program ran out of input before it answered
    CRASHED = auto()
    LIMIT_EXCEEDED = auto()
    NOT_RUN = auto()  # an earlier case exceeded a limit
    COMPILE_ERROR = auto()
    BAD_SUBMISSION = auto()  # what was handed in cannot be judged at all


UNANSWERED = (FailureKind.UNREADABLE, FailureKind.ASKS_MORE, FailureKind.CRASHED)


class Failure(NamedTuple):
    """What went wrong in one case."""

    kind: FailureKind
    notes: Sequence[Note]  # the first is the reason, whose code users see
    scene: Scene | None = None
    answer: Any = None  # what was read, from which the puzzle tells the mistake
    hint: Note | None = None  # a remark on how the output was read, or how the program was run


class CaseResult(NamedTuple):
    """How a program did in one case. It passed if there is no failure."""

    case: Case
    failure: Failure | None = None
    output: str = ""
    errors: str = ""

    @property
    def kind(self) -> FailureKind | None:
        return self.failure.kind if self.failure else None

    @property
    def code(self) -> str | None:
        """The public code of the failure's reason, such as `"same-row"`."""
        return self.failure.notes[0].code if self.failure else None


class Mistake(NamedTuple):
    """A likely cause, and the failures that it explains. It is ignored if there are none."""

    name: str  # the mistake is worded by `mistake.NAME`
    results: Sequence[CaseResult]
    lesson: str | None = None  # the arguments of a command that shows the right way
    is_no_attempt: bool = False  # the program scores 0, since its cases pass only by luck


class Assignment(NamedTuple):
    """One puzzle's homework."""

    puzzle: str
    weights: Mapping[str, int]  # each group's share of the points
    cases: Callable[[bool], list[Case]]  # the smallest first; the argument is `--all`
    failures: Callable[[Sequence[Output]], Iterator[Failure | None]]  # the checker
    mistakes: Callable[[Sequence[CaseResult]], Iterator[Mistake]]  # the most telling first
    notation: Notation = NUMBERS


def of_kind(results: Sequence[CaseResult], *kinds: FailureKind) -> list[CaseResult]:
    """The results that fail in one of these ways."""
    return [result for result in results if result.kind in kinds]


def with_fault(results: Sequence[CaseResult], *codes: str) -> list[CaseResult]:
    """The wrong answers whose first fault has one of these codes of the puzzle's rule."""
    return [result for result in of_kind(results, FailureKind.WRONG_ANSWER) if result.code in codes]


def unreadable(output: Output, expected: Note) -> Failure:
    """The failure of an output that holds nothing like the `expected` answer."""
    if not output.whole.strip():
        return Failure(FailureKind.UNREADABLE, [Note("unreadable.nothing")])
    return Failure(FailureKind.UNREADABLE, [Note("unreadable", expected=expected)])
