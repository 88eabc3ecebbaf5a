"""What a puzzle tells the judge: its cases, how to fault an answer, and the usual mistakes."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from damero.classroom.yes_or_no import Said
from damero.core.cell import NUMBERS, Notation
from damero.core.notes import Note
from damero.draw.scene import Scene

_LABEL = re.compile(r"^[^:\n]{0,60}:(?=[-\d \t,|]*$)", re.MULTILINE)
_FIGURE = re.compile(
    r"sum|total|consta|tim|tiempo|\bn\b|(?:orde[rn]|size|tamaño) *:", re.IGNORECASE
)
UNREADABLE = "unreadable"
WRONG_YES, WRONG_NO = "wrong-yes", "wrong-no"


class Case(NamedTuple):
    answers: tuple[str, ...]  # to the dialogue's questions
    group: str  # its name is `group.NAME`
    may_refuse: bool = False  # the input is so odd that to give no answer is as good as a no

    @property
    def typed(self) -> str:
        return "\n".join(self.answers)


class Printed(NamedTuple):
    """The output of one case."""

    case: Case
    whole: str
    opening: str  # the prompts, or whatever else the program prints first for every input
    rest: str  # what follows that, without an echo of the input
    said: Said | None

    @property
    def says_no(self) -> bool:
        return self.said is not None and not self.said.is_yes

    def refuses(self, has_answer: bool) -> bool:
        """Beside an answer, a 0 or "no queen attacks" is no refusal, but "No solution" is."""
        is_outright = self.said is not None and self.said.is_worded
        return self.says_no and (is_outright or not has_answer)


class Flaw(NamedTuple):
    """What is wrong with one case. The code of its first note is its kind."""

    notes: Sequence[Note]
    scene: Scene | None = None
    answer: Any = None  # what was read, from which the puzzle tells the mistake

    @classmethod
    def of(cls, note: Note) -> "Flaw":
        return cls([note])


class Trial(NamedTuple):
    """How a program fared with one case."""

    case: Case
    flaw: Flaw | None = None
    output: str = ""
    errors: str = ""

    @property
    def kind(self) -> str | None:
        return self.flaw.notes[0].code if self.flaw else None


class Mistake(NamedTuple):
    """A likely cause, and the failures that it explains. With none, it is passed over."""

    name: str  # it is worded by `mistake.NAME`
    trials: Sequence[Trial]
    lesson: str | None = None  # the arguments of a command that shows the right way
    is_no_attempt: bool = False  # the cases that it passes earn nothing, as they pass by luck


class Assignment(NamedTuple):
    puzzle: str
    weights: Mapping[str, int]  # of the groups of cases
    cases: Callable[[bool], list[Case]]  # the smallest first; all of them, if it is told so
    flaws: Callable[[Sequence[Printed]], Iterator[Flaw | None]]  # one for each
    mistakes: Callable[[Sequence[Trial]], Iterator[Mistake]]  # the most telling first
    notation: Notation = NUMBERS


def of_kind(trials: Sequence[Trial], *kinds: str) -> list[Trial]:
    return [trial for trial in trials if trial.kind in kinds]


def without_labels(text: str) -> str:
    """In a file, `Row 1: 1` would be a remark. Here it can be all of a small case's answer."""
    return _LABEL.sub(lambda label: label[0] if _FIGURE.search(label[0]) else "", text)


def unreadable(printed: Printed, expected: Note) -> Flaw:
    if not printed.whole.strip():
        return Flaw.of(Note("unreadable.nothing"))
    return Flaw.of(Note("unreadable", expected=expected))
