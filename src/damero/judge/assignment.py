"""What a puzzle tells the judge: its cases, how to fault an answer, and the usual mistakes."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from damero.draw.scene import Scene
from damero.judge.yes_or_no import Said
from damero.model.cell import NUMBERS, Notation
from damero.model.notes import Note

_LABEL = re.compile(r"^[^:]{0,60}:")
_FIGURE = re.compile(  # such as `Sum: 1`
    r"[^:]{0,60}(?:sum|total|consta|tim|tiempo|\bn\b|(?:orde[rn]|size|tamaño)(?= *:))[^:]{0,60}:"
    r"\s*\S+(?: [a-z]+)?\s*",
    re.IGNORECASE,
)
_WORD = re.compile(r"[^\W\d_]{3}")
_BETWEEN_ANSWERS = re.compile(r"\n *\n|\n[^\n]{0,80}?[^\W\d]{4}")
_NUMBER = re.compile(r"\d+")
_NUMBERS_IN_A_SENTENCE = 8  # with more, an output holds an answer, if one that cannot be read
UNREADABLE = "unreadable"
WRONG_YES, WRONG_NO = "wrong-yes", "wrong-no"


class Case(NamedTuple):
    answers: tuple[str, ...]  # to the dialogue's questions
    group: str  # its name is `group.NAME`
    is_possible: bool  # its right answer is a yes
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
    has_refusal: bool  # it has the very line with which the program says no where that is right

    @property
    def says_no(self) -> bool:
        return self.said is not None and not self.said.is_yes

    def refuses(self, has_answer: bool) -> bool:
        """Beside an answer, "no queen attacks" or a trace's "no safe cell" is no refusal."""
        has_data = has_answer or len(_NUMBER.findall(self.rest)) > _NUMBERS_IN_A_SENTENCE
        return self.says_no and (self.has_refusal or not has_data)


class Flaw(NamedTuple):
    """What is wrong with one case. The code of its first note is its kind."""

    notes: Sequence[Note]
    scene: Scene | None = None
    answer: Any = None  # what was read, from which the puzzle tells the mistake
    aside: Note | None = None  # on how it was read, or run
    is_before_any_case: bool = False  # it is a flaw of the file, and no input has to do with it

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


def end_of(text: str, letters: int) -> str:
    """At most so much of an output, from a line that is no row. What comes before is a trace."""
    if len(text) <= letters:
        return text
    end = text[-letters:]
    start = _BETWEEN_ANSWERS.search(end, 0, letters // 2)
    return end[start.start() :] if start else end.partition("\n")[2]


def bare_lines(text: str) -> list[str]:
    """The lines that have no words but for a label, as in `Row 1: [1]`, and without that.

    The common reader takes such short lines for remarks, but here they can be a small answer.
    """
    lines = [_LABEL.sub("", line) for line in text.splitlines() if not _FIGURE.fullmatch(line)]
    return [line for line in lines if line.strip() and not _WORD.search(line)]


def unreadable(printed: Printed, expected: Note) -> Flaw:
    if not printed.whole.strip():
        return Flaw.of(Note("unreadable.nothing"))
    return Flaw.of(Note("unreadable", expected=expected))
