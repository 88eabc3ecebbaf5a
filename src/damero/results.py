"""What the public functions return: found, impossible, unknown, a check's verdict, or a count."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, NoReturn

import numpy as np

from damero import locale
from damero.draw.scene import Scene, Tracer, contents
from damero.draw.text import SCREEN_CELLS, Style
from damero.files import write
from damero.files.report import BLANK_LINE, CellList, Grid, Passage, Report, Status, Table
from damero.files.write import to_text
from damero.model import limits
from damero.model.argument import Explanation
from damero.model.board import Board
from damero.model.budget import OutOfTime
from damero.model.cell import NUMBERS, Array, Notation, as_pairs
from damero.model.immutable import Immutable
from damero.model.notes import Faults, InputError, Note
from damero.model.outcome import Refutation, Solution, Uniqueness
from damero.model.steps import Step, overlaid

if TYPE_CHECKING:
    from fractions import Fraction

    from damero.draw.paper import Paper

_REPR_STYLE = Style(width=200, cells=SCREEN_CELLS)


class Printed(NamedTuple):
    """How a new puzzle or its key goes on paper."""

    paper: "Callable[[], Paper]"
    formats: Sequence[str]  # in which it is saved as that page
    title: Note  # of its other pictures, since its headline may tell a pupil its level


class Question(NamedTuple):
    """A problem as every answer repeats it, so that none is read as answering another."""

    subject: Note  # in words
    board: Board
    scene: Scene  # as a picture
    notation: Notation = NUMBERS  # how the answer is to name cells
    fields: Mapping[str, object] = {}  # for JSON
    seed: int | None = None  # of a random answer
    story: tuple[Note, ...] = ()  # what to tell, should it be found
    trace: Tracer | None = None  # adds to the board of each of the answer's steps
    read_as: tuple[Note, ...] = ()  # what was assumed of the files that it was read from
    shows_board: bool = False  # even with no solution on it, since the words need it
    printed: Printed | None = None

    def saying(self, *conditions: Note) -> "Question":
        """The same question, with these conditions stated."""
        if not conditions:
            return self
        subject = Note("subject.with", subject=self.subject, conditions=conditions)
        return self._replace(subject=subject)

    def recording(self, **fields: object) -> "Question":
        """The same question, with these further fields in its JSON."""
        return self._replace(fields={**self.fields, **fields})

    def up_to_symmetry(self, chosen: bool) -> "Question":
        """The same question, saying whether turns and reflections count as one answer."""
        subject = Note("subject.up-to-symmetry", subject=self.subject) if chosen else self.subject
        return self._replace(subject=subject).recording(up_to_symmetry=bool(chosen))

    def report(self, status: Status, headline: Note) -> Report:
        """The report that every answer to this question starts from."""
        return Report(
            status,
            self.notation,
            self.read_as,
            above=[headline],
            scene=self.scene,
            board=self.board,
            fields=self.fields,
            trace=self.trace,
            shows_board=self.shows_board,
        )


class Reported:
    """Anything that a command can show, and `damero.write` can save."""

    def _language(self) -> str | None:
        """The language that it is worded in, unless the caller asks for another."""
        return None

    def _report(self) -> Report:
        raise NotImplementedError

    def _require_replaceable(self, path: Path) -> None:
        """Raise an `InputError` if the file is someone's work, which this result would replace."""

    def _save(self, path: Path) -> bool:
        return write.write(self._report(), path)

    def _text(self) -> str:
        with in_its_language(self):
            return "\n".join(to_text.lines(self._report(), _REPR_STYLE))


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, in a job whose finished part is worth keeping. That part is its `answer`."""

    def __init__(self, answer: Reported) -> None:
        super().__init__()
        self.answer = answer


class Totals(NamedTuple):
    """How much work a textbook method did."""

    method: str
    stats: Mapping[str, int]
    sentence: Note
    evaluations: int

    @property
    def with_method(self) -> Note:
        return Note("by-method", method=self.method, totals=self.sentence, count=self.evaluations)


class Working(NamedTuple):
    """How an answer was reached, as far as that was asked for."""

    steps: tuple[Step, ...] = ()
    totals: Totals | None = None


NO_WORKING = Working()


class Summary(NamedTuple):
    """What a batch's row tells of a result, beside its status."""

    method: str | None = None
    reason: Note | None = None
    fields: Mapping[str, object] = {}  # in JSON
    notes: Sequence[Note] = ()  # to say after the reason
    columns: Mapping[str, object] = {}  # in a saved table, each headed by `column.NAME`
    remarks: Sequence[Note] = ()


def summary_of_uniqueness(method: str, findings: Uniqueness) -> Summary:
    """The row of a solution that says whether it is the only one, and its level."""
    is_unique, _, level = findings
    columns: dict[str, Note | str] = {
        "unique": "",
        "level": Note(f"level.{level}") if level else "",
    }
    if is_unique is not None:
        columns["unique"] = Note("is-unique" if is_unique else "is-not-unique")
    fields = {"unique": is_unique, "level": level}
    return Summary(method, None, fields, [findings.in_words()], columns)


class Result(Reported, Immutable):
    """An answer about a board. It prints as that board, and draws itself in a notebook."""

    status: str

    def __init__(self, question: Question, working: Working = NO_WORKING) -> None:
        self._question = question
        self.steps, self._totals = working

    @property
    def board(self) -> Board:
        """The board that was asked about, with its blocked cells and its pins."""
        return self._question.board

    @property
    def read_as(self) -> tuple[Note, ...]:
        """Notes on whatever was assumed or set aside in reading the question's files."""
        return self._question.read_as

    @property
    def stats(self) -> dict[str, int] | None:
        """A textbook method's `nodes` and `backtracks`, or its `iterations`; otherwise None."""
        return None if self._totals is None else dict(self._totals.stats)

    @property
    def evaluations(self) -> int | None:
        """The cells that a textbook method tested and the boards that it scored; otherwise None."""
        return None if self._totals is None else self._totals.evaluations

    def _summary(self) -> Summary:
        return Summary()

    def _report(self) -> Report:
        headline = Note(f"headline.{self.status}", subject=self._question.subject)
        report = self._question.report(Status(self.status), headline)._replace(steps=self.steps)
        if self._totals is None:
            return report
        method, stats, _, evaluations = self._totals
        report = report.with_fields(method=method, stats=stats, evaluations=evaluations)
        return report._replace(below=[self._totals.with_method])

    def __repr__(self) -> str:
        return self._text()

    def _repr_svg_(self) -> str:
        from damero.files.write.to_picture import as_svg

        return as_svg(self._report())


class Showing(NamedTuple):
    """How one kind of solution is shown and saved."""

    scene: Scene
    data: CellList | Grid | Board | None  # for txt, csv, xlsx and npy
    bulk: Callable[[], Mapping[str, object]]  # the solution itself in JSON, made only if wanted
    fields: Mapping[str, object] = {}  # its other fields there
    below: Sequence[Note | CellList] = ()  # the lines under the board


class Found(Result):
    """A solution that has passed its puzzle's checker. It is true, and converts to an array.

    Attributes:
        status: `"found"`.
        method: The name of the construction or the search that gave it.
        seed: The seed that gives it again, if it was drawn at random; otherwise None.
        steps: The work step by step, if that was asked for.
    """

    _is_for_pupils = False  # it is an exercise, whose seed would give its answers away

    status = Status.FOUND.value

    def __init__(
        self, question: Question, solution: Solution, working: Working = NO_WORKING
    ) -> None:
        super().__init__(question, working)
        self._solution = solution
        self._numbers = solution.scale.values(solution.value)
        self._numbers.flags.writeable = False  # what was checked stays as it was
        self.method = solution.method
        self.seed = question.seed

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._numbers.flags.writeable = False  # a copy of an array is writable

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        if dtype is None:  # narrower integers would wrap in users' arithmetic
            dtype = object if self._numbers.dtype == object else np.int64
        elif np.dtype(dtype).kind in "iu":
            room = np.iinfo(dtype)
            is_whole = self._numbers.dtype != object or not (self._numbers % 1).any()
            least, most = int(self._numbers.min()), int(self._numbers.max())
            if not is_whole or least < room.min or most > room.max:
                raise InputError("too-wide", kind=np.dtype(dtype).name)
        return np.array(self._numbers, dtype, copy=copy is not False)

    def _showing(self) -> Showing:
        raise NotImplementedError

    def _summary(self) -> Summary:
        return Summary(self.method)

    def _save(self, path: Path) -> bool:
        report, printed = self._report(), self._question.printed
        if printed and write.extension_of(path) in printed.formats:
            report = report._replace(paper=printed.paper)
        elif printed and self._is_for_pupils:
            report = report._replace(title=printed.title)
        return write.write(report, path)

    def _report(self) -> Report:
        question, showing = self._question, self._showing()
        report = super()._report()
        fields = {**report.fields, **showing.fields, "method": self.method}
        below = [*showing.below, *question.story, *report.below]
        if question.story:
            fields["notes"] = question.story
        if self._is_for_pupils:
            report = report._replace(above=[Note("headline.made", subject=question.subject)])
        return report._replace(
            scene=showing.scene,
            below=below,
            title=question.subject,
            is_for_pupils=self._is_for_pupils,
            fields=fields,
            bulk=showing.bulk,
            data=showing.data,
        ).with_seed(self.seed)


class _NotFound(Result):
    def __init__(self, question: Question, reason: Note, working: Working = NO_WORKING) -> None:
        super().__init__(question, working._replace(steps=_on_its_board(question, working.steps)))
        self.reason = reason

    def _summary(self) -> Summary:
        return Summary(reason=self.reason)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NoReturn:
        raise InputError.of(self.reason)

    def _report(self) -> Report:
        report = super()._report().with_fields(reason=self.reason)
        scene = self._question.scene._replace(faults=self.reason.cells)
        return report._replace(above=[*report.above, self.reason], scene=scene)


class Impossible(_NotFound):
    """There is no solution, by a theorem or a complete search. It is false.

    Attributes:
        status: `"impossible"`.
        reason: A `Note` that says why.
        method: `"theorem"`, or the name of the search that tried everything.
        core: With `why`, the cells of the pins that are to blame; otherwise None.
        steps: With `why`, the argument, unless it is too long to read.
    """

    status = Status.IMPOSSIBLE.value

    def __init__(
        self,
        question: Question,
        refutation: Refutation,
        working: Working = NO_WORKING,
        explanation: Explanation | None = None,
        remarks: Mapping[str, Note] = {},
    ) -> None:
        """Each of the `remarks` is one more sentence, under the name of its field in JSON."""
        if explanation:
            working = working._replace(steps=explanation.steps)
        super().__init__(question, refutation.reason, working)
        self.method = refutation.method
        self.core = explanation.core if explanation else None
        self._why = explanation.notes if explanation else ()
        self._remarks = dict(remarks)

    def __bool__(self) -> bool:
        return False

    def _summary(self) -> Summary:
        fields = {} if self.core is None else {"core": self.core, "why": self._why}
        return Summary(self.method, self.reason, fields, self._why)

    def _report(self) -> Report:
        report = super()._report().with_fields(method=self.method, **self._remarks)
        below: list[Passage] = [*report.below, *self._why, *self._remarks.values()]
        if self.core is None:
            return report._replace(below=below)
        scene = self._question.scene._replace(faults=self.core or self.reason.cells)
        is_worth_showing = scene.faults and scene.longest_side <= limits.STEPS_SIDE.most
        if is_worth_showing and not report.shows_board:
            below = [BLANK_LINE, scene, BLANK_LINE, *below]
        report = report.with_fields(core=self.core, why=self._why, steps=self.steps)
        # An argument's board is no tour and no search, so nothing is traced on it.
        return report._replace(scene=scene, below=below, trace=None)


class Unknown(_NotFound):
    """Time ran out. That is neither yes nor no, so asking for its truth raises `TimeoutError`.

    Attributes:
        status: `"unknown"`.
        reason: A `Note` that says which limit was reached.
    """

    status = Status.UNKNOWN.value

    def __bool__(self) -> NoReturn:
        raise OutOfTime(self.reason)

    def _report(self) -> Report:
        report = super()._report()
        return report.with_seed(self._question.seed) if self._totals else report


class Verdict(Result):
    """What a check found. It is true only when there is no fault.

    Attributes:
        status: `"valid"` or `"invalid"`.
        faults: The first hundred faults, each a `Note`.
        fault_count: How many faults there are in all.
        properties: The names of what else holds, such as `"pandiagonal"` or `"closed"`.
        remarks: Notes on things that are worth knowing, but are no faults.
        constant: The sum that a magic square's lines were held to, as a `Fraction` if it is not
            whole; None for other checks.
        answers: How many answers were judged. Of several, `board` and `constant` are those of the
            one that is shown, and `properties` are those that all have.
    """

    def __init__(
        self,
        question: Question,
        faults: Faults,
        properties: tuple[str, ...] | None = None,
        remarks: tuple[Note, ...] = (),
        constant: "int | Fraction | None" = None,
        answers: int | None = None,
        steps: tuple[Step, ...] = (),
    ) -> None:
        super().__init__(question, Working(steps))
        self.status = Status.INVALID.value if faults.total else Status.VALID.value
        self.faults = faults.first
        self.fault_count = faults.total
        self.properties = properties or ()
        self._looks_for_properties = properties is not None
        self.remarks = remarks
        self.constant = constant
        self.answers = answers or 1
        self._is_of_a_check = answers is not None

    def __bool__(self) -> bool:
        return self.fault_count == 0

    def _summary(self) -> Summary:
        first = next(iter((*self.faults, *self.remarks)), None)
        return Summary("checker", first, {"answers": self.answers}, remarks=self.remarks)

    def _report(self) -> Report:
        report = super()._report().with_fields(faults=self.faults, fault_count=self.fault_count)
        if self._is_of_a_check:
            report = report.with_fields(answers=self.answers, read_as=self.read_as)
        if self._looks_for_properties:
            report = report.with_fields(properties=self.properties)
        if self.remarks:
            report = report.with_fields(remarks=self.remarks)
        below = [*self.faults, *self.remarks]
        if self.fault_count > len(self.faults):
            below.append(Note("more-faults", shown=len(self.faults), total=self.fault_count))
        if self.properties:
            names = [Note(f"property.{name}") for name in self.properties]
            below.append(Note("properties", names=names))
        return report._replace(below=below, data=Table.of_faults(self.faults))


class Hint(Result):
    """The next deduction, from queens and crosses that are all right. It is true.

    Attributes:
        status: `"found"`.
        steps: That one `Step`. Its `changes` are the queen and the crosses that it adds.
    """

    status = Status.FOUND.value

    def __init__(self, question: Question, step: Step) -> None:
        super().__init__(question, Working((step,)))

    def _report(self) -> Report:
        (step,) = self.steps
        scene = self._question.scene
        written = {**scene.written, **{cell: mark for cell, mark in step.changes if mark}}
        cause = as_pairs(step.overlay.shaded)
        report = self._question.report(Status.FOUND, step.note)
        return report._replace(
            above=[step.note, *step.facts],
            scene=scene._replace(written=written, marks=step.marks, shaded=cause),
            data=Table([Note("column.hint")], [[note] for note in (step.note, *step.facts)]),
        ).with_fields(steps=self.steps)


class Count(int, Reported):
    """A plain number that also remembers what was counted."""

    _question: Question

    def __new__(cls, total: int, question: Question) -> "Count":
        count = super().__new__(cls, total)
        count._question = question
        return count

    def __reduce__(self) -> tuple[type[int], tuple[int]]:
        return int, (int(self),)

    def _report(self) -> Report:
        count = int(self)
        headline = Note("headline.counted", subject=self._question.subject, count=count)
        report = self._question.report(Status.COUNTED, headline).with_fields(count=count)
        return report._replace(data=Grid(np.array([[count]], object)))


def _on_its_board(question: Question, steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """Give a lone step that states a reason the question's board to point at."""
    scene = question.scene
    if len(steps) != 1 or steps[0].changes or scene.longest_side > limits.STEPS_SIDE.most:
        return steps
    (step,) = steps
    at_fault = tuple(filter(scene.has, step.note.cells))
    marks = tuple(dict.fromkeys((*at_fault, *scene.marks)))
    step = step._replace(changes=tuple(contents(scene).items()), marks=marks)
    return (overlaid(step, faults=at_fault),)


# A result's public names are a promise, so damero itself reads one through these.


def report_of(result: Reported) -> Report:
    return result._report()


def question_of(result: Result) -> Question:
    return result._question


def summary_of(result: Result) -> Summary:
    """What a batch's row tells of a result, with its question's fields and its method's totals."""
    own, totals = result._summary(), result._totals
    own = own._replace(fields={**result._question.fields, **own.fields})
    if totals is None:
        return own
    fields, notes = {**own.fields, "stats": totals.stats}, [*own.notes, totals.sentence]
    return own._replace(method=totals.method, fields=fields, notes=notes)


def totals_of(result: Result) -> Totals | None:
    return result._totals


def save(result: Reported, path: Path, force: bool = False) -> bool:
    """Write the file and return True, or False if its format needs a solution and there is none."""
    with in_its_language(result):
        if not force:
            result._require_replaceable(path)
        return result._save(path)


def in_its_language(result: Reported) -> AbstractContextManager[None]:
    return locale.by_default(result._language())


def numbers_of(found: Found) -> Array:
    """A solution's own read-only array, which unlike `numpy.asarray` makes no wider copy."""
    return found._numbers
