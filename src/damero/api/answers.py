"""What the public functions return: found, impossible, unknown, or a check's verdict."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, NoReturn, TypeVar

import numpy as np

from damero.core import limits
from damero.core.board import Board
from damero.core.budget import Budget, OutOfTime
from damero.core.cell import Array
from damero.core.notes import Faults, InputError, Note
from damero.core.outcome import Outcome, Refutation, Solution
from damero.core.steps import Step
from damero.draw.scene import Scene
from damero.draw.text import Style
from damero.engines.workers import within
from damero.formats import write, write_text
from damero.formats.report import CellList, Grid, Report, Table


class Question(NamedTuple):
    """What was asked. Every answer repeats it, so that none is read as answering another."""

    subject: Note
    scene: Scene
    fields: Mapping[str, object] = {}
    seed: int | None = None  # of a random answer
    hint: Note | None = None  # what to try, should it be impossible
    story: tuple[Note, ...] = ()  # what to tell, should it be found

    def up_to_symmetry(self, chosen: bool) -> "Question":
        subject = Note("subject.up-to-symmetry", subject=self.subject) if chosen else self.subject
        return self._replace(
            subject=subject, fields={**self.fields, "up_to_symmetry": bool(chosen)}
        )


class Reported:
    """Anything that a command can show, and `damero.write` can save."""

    def _report(self) -> Report:
        raise NotImplementedError

    def _save(self, path: Path) -> bool:
        return write.write(self._report(), path)


class Result(Reported):
    status: str
    steps: tuple[Step, ...] = ()

    def __init__(self, question: Question) -> None:
        self._question = question

    @property
    def board(self) -> Board:
        return self._question.scene.board

    def _report(self) -> Report:
        question = self._question
        headline = Note(f"headline.{self.status}", subject=question.subject)
        return Report(
            self.status, [headline], question.scene, [], question.fields, steps=self.steps
        )

    def __repr__(self) -> str:
        return "\n".join(write_text.lines(self._report(), Style(width=200, cells=2500)))

    def _repr_svg_(self) -> str:
        from damero.formats.write_picture import as_svg

        return as_svg(self._report())


def report_of(result: Reported) -> Report:
    return result._report()


def save(result: Reported, path: Path) -> bool:
    """False if the format holds only solutions, and there is none."""
    return result._save(path)


class Found(Result):
    """A solution that has passed its puzzle's checker. It is true, and converts to an array."""

    status = "found"
    _bulk_name: ClassVar[str]

    def __init__(self, question: Question, solution: Solution) -> None:
        super().__init__(question)
        self._numbers = solution.value
        self._numbers.flags.writeable = False  # what was checked stays as it was
        self.method = solution.method
        self.seed = question.seed

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        # Narrower integers would wrap in users' arithmetic.
        wide = object if self._numbers.dtype == object else np.int64
        if dtype is not None and np.dtype(dtype).kind in "iu":
            room = np.iinfo(dtype)
            if int(self._numbers.min()) < room.min or int(self._numbers.max()) > room.max:
                raise InputError("too-wide", kind=np.dtype(dtype).name)
        return np.array(self._numbers, dtype or wide, copy=copy is not False)

    def _holding(self, data: CellList | Grid, scene: Scene, **fields: object) -> Report:
        report, below = super()._report(), list(self._question.story)
        fields = {**report.fields, **fields, "method": self.method}
        if below:
            fields["notes"] = self._question.story
        if self.seed is not None:
            fields["seed"] = self.seed
            below.append(Note("seed", seed=self.seed))
        bulk = {self._bulk_name: data}
        report = report._replace(title=self._question.subject)
        return report._replace(scene=scene, below=below, fields=fields, bulk=bulk.copy, data=data)


class _NotFound(Result):
    def __init__(self, question: Question, reason: Note) -> None:
        super().__init__(question)
        self.reason = reason

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NoReturn:
        raise ValueError(self.reason.message)

    def _report(self) -> Report:
        report = super()._report()
        return report._replace(
            above=[*report.above, self.reason],
            scene=self._question.scene._replace(faults=self.reason.cells),
            fields={**report.fields, "reason": self.reason},
        )


class Impossible(_NotFound):
    """There is no solution, by a theorem or a complete search. It is false."""

    status = "impossible"

    def __init__(self, question: Question, refutation: Refutation) -> None:
        super().__init__(question, refutation.reason)
        self.method = refutation.method

    def __bool__(self) -> bool:
        return False

    def _report(self) -> Report:
        report, hint = super()._report(), self._question.hint
        fields = {**report.fields, "method": self.method, **({"hint": hint} if hint else {})}
        return report._replace(below=[hint] if hint else [], fields=fields)


class Unknown(_NotFound):
    """Time ran out. That is neither yes nor no, so asking for its truth raises `TimeoutError`."""

    status = "unknown"

    def __bool__(self) -> NoReturn:
        raise OutOfTime(self.reason)


class Verdict(Result):
    """What a check found. It is true only when valid.

    `faults` lists the first hundred of `fault_count`. `constant` is for magic squares alone.
    """

    def __init__(
        self,
        question: Question,
        faults: Faults,
        properties: tuple[str, ...] | None = None,
        remarks: tuple[Note, ...] = (),
    ) -> None:
        super().__init__(question)
        self.status = "invalid" if faults.total else "valid"
        self.faults, self.fault_count = faults
        self.properties = properties or ()
        self.constant = question.scene.constant
        self._has_properties = properties is not None
        self.remarks = remarks

    def __bool__(self) -> bool:
        return not self.fault_count

    def _report(self) -> Report:
        report, scene = super()._report(), self._question.scene
        fields = {**report.fields, "faults": self.faults, "fault_count": self.fault_count}
        below = [*self.faults, *self.remarks]
        if self.fault_count > len(self.faults):
            below.append(Note("more-faults", shown=len(self.faults), total=self.fault_count))
        if self._has_properties:
            fields["properties"] = self.properties
        if self.remarks:
            fields["remarks"] = self.remarks
        if self.properties:
            below.append(Note("properties", names=[Note(f"property.{p}") for p in self.properties]))
        # A wrong sum is flagged in the margin: flagging its whole line would hide the rest.
        faulty = [cell for f in self.faults if not f.code.endswith("-sum") for cell in f.cells]
        return report._replace(
            scene=scene._replace(faults=tuple(faulty)),
            below=below,
            fields=fields,
            data=Table.of_faults(self.faults),
        )


F = TypeVar("F", bound=Found)


def answer(
    question: Question,
    found: Callable[[Question, Solution], F],
    budget: Budget,
    decide: Callable[[], Outcome],
    explain: Callable[[Solution], Iterable[Step]] | None = None,
) -> F | Impossible | Unknown:
    """With `explain`, the answer has steps: those of the solution, or else the reason."""
    if explain:
        limits.STEPS_SIDE.enforce(max(question.scene.board.rows, question.scene.board.cols))

    def with_steps() -> tuple[Outcome, tuple[Step, ...]]:
        outcome = decide()
        if explain is None:
            return outcome, ()
        if isinstance(outcome, Solution):
            return outcome, tuple(explain(outcome))
        return outcome, (Step("mark", outcome.reason, marks=outcome.reason.cells),)

    return explained(question, found, budget, with_steps)


def explained(
    question: Question,
    found: Callable[[Question, Solution], F],
    budget: Budget,
    decide: Callable[[], tuple[Outcome, tuple[Step, ...]]],
) -> F | Impossible | Unknown:
    """The answer of a method that gives its own steps, if it comes in time."""
    try:
        outcome, steps = within(budget, decide)
    except OutOfTime as error:
        return Unknown(question, error.reason)
    return settled(question, found, outcome, steps)


def settled(
    question: Question,
    found: Callable[[Question, Solution], F],
    outcome: Outcome,
    steps: tuple[Step, ...] = (),
) -> F | Impossible:
    result: F | Impossible
    if isinstance(outcome, Refutation):
        result = Impossible(question, outcome)
    else:
        result = found(question, outcome)
    result.steps = steps
    return result


class Count(int, Reported):
    """A plain number that also remembers what was counted."""

    question: Question

    def __reduce__(self) -> tuple[type[int], tuple[int]]:
        return int, (int(self),)

    def _report(self) -> Report:
        question = self.question
        line = Note("headline.counted", subject=question.subject, count=int(self))
        fields = {**question.fields, "count": int(self)}
        data = Grid(np.array([[int(self)]], object))
        return Report("counted", [line], question.scene, [], fields, data=data)


def counted(question: Question, count: Callable[[], int]) -> int:
    try:
        total = Count(count())
    except OutOfTime as error:
        error.answer = Unknown(question, error.reason)
        raise
    total.question = question
    return total
