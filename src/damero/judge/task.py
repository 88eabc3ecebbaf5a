"""A task, as a row of a puzzle's table, and the cases, outputs and failures that it deals in."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

from damero.draw.scene import Scene
from damero.judge.template import Given, Template
from damero.model.notes import Note

_NUMBER = re.compile(r"\d+")
_NUMBERS_IN_A_SENTENCE = 8  # with more, an output holds an answer, if one that cannot be read
# The groups of a task that names none. Its boards with a solution are halved by their size.
BY_SIZE = {"no-solution": 2, "small-boards": 3, "large-boards": 5, "solutions": 8}


class Setup(NamedTuple):
    """What a teacher has chosen of a task's cases."""

    template: Template
    sizes: tuple[int, ...]
    function: str | None = None
    all: bool = False
    off_board: bool = False
    require: str | None = None


@dataclass(frozen=True, eq=False)
class Case:
    """A test case: one run of a program, on one of its puzzle's problems."""

    given: Given
    problem: Any
    group: str = ""  # it is worded by `group.NAME`; by default, it is one of `BY_SIZE`
    may_refuse: bool = False  # the input is so odd that to give no answer is as good as a no
    # The checker fills these in.
    is_possible: bool = True  # the right answer is a yes, or there is a solution
    right: Any = None  # the right answer, or one of them
    solutions: int = 1  # how many a right program may print
    # The assignment fills these in.
    typed: str = ""
    call: tuple[str, list[object]] | None = None  # a function's name and its arguments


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

    @property
    def answer(self) -> Any:
        """The wrong answer that was read, if there was one."""
        return self.failure.answer if self.failure else None


class Mistake(NamedTuple):
    """A likely cause, and the failures that it explains. It is ignored if there are none.

    If the program turns out to do another task, it is withdrawn, as it blames the wrong thing.
    """

    name: str  # the mistake is worded by `mistake.NAME`
    results: Sequence[CaseResult]
    lesson: str | None = None  # the arguments of a command that shows the right way
    is_no_attempt: bool = False  # the program scores 0, since its cases pass only by luck
    is_certain: bool = False  # it shows that the program tries this task, so no other is sought
    is_another_task: bool = False  # it says how the program's task differs, and so is not withdrawn


class Checker(ABC):
    """One kind of answer: how it is read from what a program printed, and held to the rule."""

    yes_words = ""  # a pattern of further words that say yes, and after a "not" say no
    has_telling_answers = True  # a wrong one of a known kind shows that the input was understood
    asks_for_all = False  # a program that lists every solution also gives one, and their number

    @abstractmethod
    def solved(self, case: Case) -> Case:
        """The case with its right answer."""

    @abstractmethod
    def failures(self, outputs: Sequence[Output], template: Template) -> Iterable[Failure | None]:
        """What is wrong with each of one program's outputs."""

    @abstractmethod
    def mistakes(self, results: Sequence[CaseResult]) -> Iterator[Mistake]:
        """The mistakes that any task with this kind of answer can have."""


class Task(NamedTuple):
    """One homework of a puzzle. Its question is worded by `task.PUZZLE.NAME`."""

    name: str
    template: str  # the default input
    sizes: str  # the default sizes
    bounds: range  # the sizes that it can be set for
    problems: Callable[[Setup, int], Iterable[Case]]  # those of one size, the plainest first
    checker: Checker
    # The most telling first. The checker's own follow them.
    mistakes: Callable[[Sequence[CaseResult]], Iterable[Mistake]] = lambda _: ()
    weights: Mapping[str, float] = BY_SIZE  # each group's share of the points
    optional: tuple[str, ...] = ()  # what else a template may show, each a further condition
    options: tuple[str, ...] = ()  # those fields of `Setup` that are its own, such as `off_board`
    fixed_sizes: tuple[int, ...] = ()  # those that programs with no `{n}` are usually written for
    harder: Mapping[str, str] = {}  # options with which memorised answers fail, if not its defaults
    validator: str = ""  # the file in `examples` that judges it for Kattis, if answers can differ
    is_memorable: bool = False  # with only `{n}`, one short table has all its answers


def of_kind(results: Sequence[CaseResult], *kinds: FailureKind) -> list[CaseResult]:
    """The results that fail in one of these ways."""
    return [result for result in results if result.kind in kinds]


def with_fault(results: Sequence[CaseResult], *codes: str) -> list[CaseResult]:
    """The wrong answers whose first fault has one of these codes of the puzzle's rule."""
    return [result for result in of_kind(results, FailureKind.WRONG_ANSWER) if result.code in codes]


def in_groups(results: Sequence[CaseResult], *groups: str) -> list[CaseResult]:
    return [result for result in results if result.case.group in groups]


def failed(results: Sequence[CaseResult]) -> list[CaseResult]:
    """The results that fail, of the cases that were run."""
    return [result for result in results if result.kind not in (None, FailureKind.NOT_RUN)]


def possible(results: Sequence[CaseResult]) -> list[CaseResult]:
    return [result for result in results if result.case.is_possible]


def unreadable(output: Output, expected: Note) -> Failure:
    """The failure of an output that holds nothing like the `expected` answer."""
    if not output.whole.strip():
        return Failure(FailureKind.UNREADABLE, [Note("unreadable.nothing")])
    return Failure(FailureKind.UNREADABLE, [Note("unreadable", expected=expected)])
