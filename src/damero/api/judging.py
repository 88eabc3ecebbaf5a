"""One verdict on all that was handed in, be it one answer or several."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from damero.api.answers import Question, Verdict
from damero.core.notes import LISTED_FAULTS, Faults, Note, in_answer

_NAMED_REPEATS = 10


class Judged(NamedTuple):
    """What a puzzle's rule says of one answer."""

    question: Callable[[], Question]  # with the answer in its scene; only one of several is shown
    faults: Faults
    identity: Callable[[], Hashable]  # what it has in common with a repeat of it
    remarks: Sequence[Note] = ()
    properties: tuple[str, ...] | None = None  # None if its puzzle has none
    constant: int | Fraction | None = None


def verdict(answers: Iterable[Judged], count: int, read_as: Sequence[Note] = ()) -> Verdict:
    """The verdict on so many answers, which is valid if each of them is."""
    each = iter(answers)
    first = next(each)
    if count == 1:
        question = first.question()._replace(read_as=tuple(read_as))
        remarks = tuple(first.remarks)
        return Verdict(question, first.faults, first.properties, remarks, first.constant, count)
    tally = _Tally(first)
    for number, judged in enumerate(each, 2):
        tally.add(number, judged)
    how_many = Note("read-answers", count=count)
    question = tally.shown.question()._replace(read_as=(how_many, *read_as))
    remarks = tally.remarks(count)
    return Verdict(question, tally.faults, tally.properties, remarks, tally.shown.constant, count)


class _Tally:
    """Several answers' verdicts as they come, of which there may be too many to keep."""

    def __init__(self, first: Judged) -> None:
        self.shown = first  # the first wrong answer, or else the first with the fewest remarks
        self.faults = Faults()
        self.properties = first.properties
        self._wrong: list[int] = []
        self._first_remarks: dict[str, Note] = {}  # of each code
        self._remarked: Counter[str] = Counter()
        self._first_of: dict[Hashable, int] = {}
        self._repeats: list[tuple[int, int]] = []
        self.add(1, first)

    def add(self, number: int, judged: Judged) -> None:
        if not self._wrong and len(judged.remarks) < len(self.shown.remarks):
            self.shown = judged
        if self.properties:
            held = judged.properties or ()
            self.properties = tuple(name for name in self.properties if name in held)
        if judged.faults.total:
            self._add_faults(number, judged)
        for remark in judged.remarks:
            self._first_remarks.setdefault(remark.code, in_answer(remark, number))
        self._remarked.update({remark.code for remark in judged.remarks})
        first = self._first_of.setdefault(judged.identity(), number)
        if first != number:
            self._repeats.append((number, first))

    def _add_faults(self, number: int, judged: Judged) -> None:
        if not self._wrong:
            self.shown = judged
        self._wrong.append(number)
        room = LISTED_FAULTS - len(self.faults.first)
        named = [in_answer(fault, number) for fault in judged.faults.first[:room]]
        self.faults = Faults((*self.faults.first, *named), self.faults.total + judged.faults.total)

    def remarks(self, count: int) -> tuple[Note, ...]:
        """Each kind of remark once, then the repeats, and last how the answers came out."""
        notes = []
        for code, remark in self._first_remarks.items():
            notes.append(remark)
            if self._remarked[code] > 1:
                notes.append(Note("likewise", count=self._remarked[code] - 1))
        for number, first in self._repeats[:_NAMED_REPEATS]:
            notes.append(Note("repeated-answer", number=number, first=first))
        if len(self._repeats) > _NAMED_REPEATS:
            notes.append(Note("repeated-answer.all", count=len(self._repeats)))
        if self._wrong:
            wrong = len(self._wrong)
            notes.append(Note("checked-list.wrong", wrong=wrong, count=count, shown=self._wrong[0]))
        else:
            notes.append(Note("checked-list", count=count))
        return tuple(notes)
