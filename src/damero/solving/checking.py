"""One verdict on all that was handed in, be it one answer or several."""

from collections import Counter
from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import islice
from typing import Any, NamedTuple, TypeVar

import numpy as np

from damero.backends.workers import within
from damero.inputs.handed_in import GivenCells
from damero.model.budget import Budget, OutOfTime
from damero.model.notes import LISTED_FAULTS, Faults, Note, in_answer
from damero.model.outcome import Refutation, Solution
from damero.results import Question, Unknown, Verdict
from damero.solving.puzzle import P, Puzzle

A = TypeVar("A")
_NAMED_REPEATS = 10
_BATCH = 256  # answers; few enough that a wrong one slows only its neighbours


class Judged(NamedTuple):
    """What a puzzle's rule says of one answer."""

    question: Callable[[], Question]  # with the answer in its scene; only one of several is shown
    faults: Faults
    identity: Callable[[], Hashable]  # what it has in common with a repeat of it
    remarks: Sequence[Note] = ()
    properties: tuple[str, ...] | None = None  # None if its puzzle has none
    constant: int | Fraction | None = None


class Completeness(NamedTuple):
    """The demand of `--all`: the answers must be every solution of some problems, once each."""

    puzzle: Puzzle[Any, Any]
    problems: Iterable[Any]
    budget: Budget
    is_wanted: Callable[[Solution], bool] = lambda _: True  # by a condition that no search takes

    def missing(self, handed_in: Container[Hashable]) -> Note | None:
        """The fault of the first solution whose identity is not among those handed in."""
        puzzle, problems, budget, is_wanted = self
        for problem in problems:
            for batch in puzzle.checked_solutions(problem, budget):
                for item in () if isinstance(batch, Refutation) else batch:
                    solution = puzzle.listed(problem, item)
                    is_handed_in = puzzle.identity(problem, solution.value) in handed_in
                    if not is_handed_in and is_wanted(solution):
                        return puzzle.in_words(problem, item)
                budget.check()
        return None


def judge_all(
    answers: Sequence[A],
    judge: Callable[[A], Judged],
    identities: Callable[[Sequence[A], A, tuple[str, ...]], Iterable[Hashable] | None],
) -> Iterator[Judged]:
    """Judge each answer; or many at once, where they are plainly as right as an earlier one.

    `identities` gets a batch, that earlier answer, and the properties that all so far have had. It
    gives their identities only if each has those, no fault, and nothing else to remark on.
    """
    last_right: tuple[A, Judged] | None = None  # with the properties that all so far have had
    for start in range(0, len(answers), _BATCH):
        batch = answers[start : start + _BATCH]
        if last_right is not None:
            model, (question, faults, _, remarks, properties, constant) = last_right
            alike = identities(batch, model, properties or ())
            if alike is not None:
                for one in alike:
                    identity = partial(_itself, one)
                    yield Judged(question, faults, identity, remarks, properties, constant)
                continue
        for answer in batch:
            judged = judge(answer)
            yield judged
            if not judged.faults.total:
                _, earlier = last_right or (answer, judged)
                before = earlier.properties or ()
                shared = tuple(name for name in judged.properties or () if name in before)
                last_right = answer, judged._replace(properties=shared)


def alike_placements(
    puzzle: Puzzle[P, Any], problem: P, batch: Sequence[GivenCells], model: GivenCells
) -> Iterator[Hashable] | None:
    """The `identities` of answers that are sets of cells, if all solve the model's problem."""
    if any(one.board != model.board or len(one.cells) != len(model.cells) for one in batch):
        return None
    stack = np.stack([one.cells for one in batch])
    if puzzle.batch_faults(problem, stack).total:
        return None
    return (puzzle.identity(problem, cells) for cells in stack)


def _itself(identity: Hashable) -> Hashable:
    return identity


def verdict(
    answers: Iterable[Judged],
    count: int,
    read_as: Sequence[Note] = (),
    completeness: Completeness | None = None,
) -> Verdict:
    """The verdict on so many answers, which is valid if each of them is."""
    each = iter(answers)
    shown = next(each)
    faults, properties, remarks = shown.faults, shown.properties, tuple(shown.remarks)
    if count == 1 and completeness is None:  # a large answer is spared the making of its identity
        question = shown.question()._replace(read_as=tuple(read_as))
        return Verdict(question, faults, properties, remarks, shown.constant, count)

    tally = _Tally(shown)
    for number, judged in enumerate(each, 2):
        tally.add(number, judged)
    shown = tally.shown
    if count > 1:
        faults, properties = tally.faults, tally.properties
        remarks = tally.remarks(count, with_repeats=completeness is None)
        read_as = (Note("read-answers", count=count), *read_as)
    question = shown.question()._replace(read_as=tuple(read_as))
    if completeness is not None:
        question = question.saying(Note("condition.all")).recording(all=True)
        faults = faults.plus(Faults.of(tally.repeats()))
        faults = _missing(completeness, tally.first_of, question, faults).plus(faults)
    return Verdict(question, faults, properties, remarks, shown.constant, count)


def _missing(
    completeness: Completeness, handed_in: Container[Hashable], question: Question, others: Faults
) -> Faults:
    """The fault of a missing solution. Out of time it raises, unless there are other faults."""
    try:
        fault = within(completeness.budget, lambda: completeness.missing(handed_in))
    except OutOfTime as error:
        if others.total:
            return Faults()
        error.answer = Unknown(question, error.reason)
        raise
    return Faults.of([fault] if fault else [])


class _Tally:
    """Several answers' verdicts as they come, of which there may be too many to keep."""

    def __init__(self, first: Judged) -> None:
        self.shown = first  # the first wrong answer, or else the first with the fewest remarks
        self.faults = Faults()
        self.properties = first.properties
        self._wrong: list[int] = []
        self._first_remarks: dict[str, Note] = {}  # of each code
        self._remarked: Counter[str] = Counter()
        self.first_of: dict[Hashable, int] = {}  # the number of the first answer of each identity
        self._repeats: list[tuple[int, int]] = []
        self.add(1, first)

    def add(self, number: int, judged: Judged) -> None:
        if not self._wrong and len(judged.remarks) < len(self.shown.remarks):
            self.shown = judged
        if self.properties and self.properties != judged.properties:
            held = judged.properties or ()
            self.properties = tuple(name for name in self.properties if name in held)
        if judged.faults.total:
            self._add_faults(number, judged)
        for remark in judged.remarks:
            self._first_remarks.setdefault(remark.code, in_answer(remark, number))
        if judged.remarks:
            self._remarked.update({remark.code for remark in judged.remarks})
        first = self.first_of.setdefault(judged.identity(), number)
        if first != number:
            self._repeats.append((number, first))

    def _add_faults(self, number: int, judged: Judged) -> None:
        if not self._wrong:
            self.shown = judged
        self._wrong.append(number)
        room = LISTED_FAULTS - len(self.faults.first)
        named = [in_answer(fault, number) for fault in judged.faults.first[:room]]
        self.faults = Faults((*self.faults.first, *named), self.faults.total + judged.faults.total)

    def repeats(self) -> Iterator[Note]:
        for number, first in self._repeats:
            yield Note("repeated-answer", number=number, first=first)

    def remarks(self, count: int, with_repeats: bool) -> tuple[Note, ...]:
        """Each kind of remark once, then the repeats, and last how the answers came out."""
        notes = []
        for code, remark in self._first_remarks.items():
            notes.append(remark)
            if self._remarked[code] > 1:
                notes.append(Note("likewise", count=self._remarked[code] - 1))
        if with_repeats:
            notes += islice(self.repeats(), _NAMED_REPEATS)
        if with_repeats and len(self._repeats) > _NAMED_REPEATS:
            notes.append(Note("repeated-answer.all", count=len(self._repeats)))
        if self._wrong:
            wrong = len(self._wrong)
            notes.append(Note("checked-list.wrong", wrong=wrong, count=count, shown=self._wrong[0]))
        else:
            notes.append(Note("checked-list", count=count))
        return tuple(notes)
