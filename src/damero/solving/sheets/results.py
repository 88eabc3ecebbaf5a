"""Make a sheet or a single puzzle in the time allowed, and save its key."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

import numpy as np

from damero.draw.scene import Scene
from damero.files.report import Report
from damero.model import limits
from damero.model.board import Board, free_cells
from damero.model.budget import Budget, watcher
from damero.model.cell import Array, Cell
from damero.model.notes import InputError, Note
from damero.model.outcome import Refutation, Solution
from damero.model.steps import Step
from damero.results import Found, Impossible, Question, Showing, Unknown, Working, save
from damero.solving.sheets.copies import Copies, Entry, codes
from damero.solving.sheets.options import SheetOptions
from damero.solving.sheets.setter import E, Setter
from damero.solving.solve import answer

_LEAST_CELL = 7  # points, in which a number can just be read


class _Pages(Found):
    """The pages of a sheet or of its key."""

    def __init__(self, question: Question, copies: Copies, method: str, with_steps: bool) -> None:
        solutions = _stacked([entry.solution for entry in copies.entries])
        working = Working(_in_one_run(copies) if with_steps else ())
        super().__init__(question, Solution(solutions, method), working)
        self._copies = copies

    def _showing(self) -> Showing:
        exercises = [
            {**entry.fields, "version": code} if code else entry.fields
            for code, entries in self._copies.versions()
            for entry in entries
            if not self._copies.options.is_blank
        ]
        return Showing(self._question.scene, None, lambda: {"exercises": exercises})

    def _report(self) -> Report:
        copies = self._copies
        report = super()._report()
        if not _share_a_board(copies.entries):
            report = report._replace(scene=None)
        return report._replace(paper=copies.for_pupils if self._is_for_pupils else copies.key)


class BaseSheet(_Pages):
    """Exercises to print. Each puzzle has a public kind of it."""

    _is_for_pupils = True

    def __init__(
        self, question: Question, copies: Copies, method: str, exercises: Sequence[Any]
    ) -> None:
        # Steps that are saved on the key would give the sheet away.
        super().__init__(question, copies, method, with_steps=copies.options.key_file is None)
        self.exercises: tuple[Any, ...] = tuple(exercises)
        self.key: Found = _Pages(question, copies, method, with_steps=True)
        count = copies.options.length
        self.versions: Mapping[str, tuple[Any, ...]] = {
            code: self.exercises[at * count : (at + 1) * count]
            for at, code in enumerate(copies.codes)
        }


S = TypeVar("S", bound=BaseSheet)


def sheet(
    kind: type[S],
    setter: Setter[E],
    boards: Sequence[Board],
    options: SheetOptions,
    budget: Budget,
    fields: Mapping[str, object] = {},
    read_as: tuple[Note, ...] = (),
) -> S | Impossible | Unknown:
    """Make a sheet of exercises on these boards. Its JSON has the further `fields`."""
    require_room(setter, boards, options)
    question = _question(setter, boards, options)._replace(fields=fields, read_as=read_as)
    if options.is_blank:
        return kind(question, _blank_copies(setter, boards, options), setter.method, ())

    def made() -> S | Refutation:
        from damero.solving.sheets import making  # it is slow to import

        exercises = making.exercises(setter, boards, options, budget)
        if isinstance(exercises, Refutation):
            return exercises
        entries = [setter.entry(one, options.with_steps, _renewed(budget)) for one in exercises]
        copies = copies_of(setter, entries, options, budget.seed)
        alone = options._replace(
            length=1, versions=None, style=options.style._replace(is_book=False)
        )
        each = (copies_of(setter, [entry], alone, budget.seed) for entry in entries)
        results = list(map(setter.result, exercises, each))
        return kind(question._replace(seed=budget.seed), copies, setter.method, results)

    result: S | Impossible | Unknown = with_key_saved(answer(question, budget, made), options)
    return result


def puzzle(setter: Setter[E], question: Question, options: SheetOptions, budget: Budget) -> Any:
    """Make one exercise on the question's board: the setter's `result`, or the reason for none."""
    require_room(setter, [question.board], options)

    def made() -> Any:
        from damero.solving.sheets import making  # it is slow to import

        exercises = making.exercises(setter, [question.board], options, budget)
        if isinstance(exercises, Refutation):
            return exercises
        entry = setter.entry(exercises[0], options.with_steps, _renewed(budget))
        return setter.result(exercises[0], copies_of(setter, [entry], options, budget.seed))

    return with_key_saved(answer(question, budget, made), options)


def copies_of(
    setter: Setter[E], entries: Sequence[Entry], options: SheetOptions, seed: int
) -> Copies:
    named = codes(options.versions, seed) if options.versions else []
    told = () if options.is_blank else setter.instructions(entries)
    return Copies(entries, setter.title, told, options, seed, named)


def with_key_saved(result: Any, options: SheetOptions) -> Any:
    """Save the key of a result that has one, if the options name a file, and return the result."""
    if options.key_file is not None and not isinstance(result, Impossible | Unknown):
        save(result.key, options.key_file)
        watcher().notice(Note("saved-key", file=options.key_file))
    return result


def _renewed(budget: Budget) -> Budget:
    """The budget for one more exercise. A limit that nobody chose starts again."""
    return budget if budget.strict else Budget(budget.seconds, budget.threads, budget.seed)


def require_room(setter: Setter[E], boards: Sequence[Board], options: SheetOptions) -> None:
    """Refuse boards that the options leave no room for, before any work."""
    limits.BLANK_SIDE.enforce(max(max(board.rows, board.cols) for board in boards))
    if len(set(boards)) > options.length:
        raise InputError("too-many-sizes", sizes=len(set(boards)), count=options.length)
    if options.asks_for_paper or options.style.per_page:
        from damero.draw import pages

        parts = _blank_copies(setter, boards, options).for_pupils().parts
        if pages.least_cell(next(one for one in parts if one.panels), options.style) < _LEAST_CELL:
            raise InputError("no-room" if (options.style.per_page or 1) > 1 else "no-room.paper")


def _blank_copies(setter: Setter[E], boards: Sequence[Board], options: SheetOptions) -> Copies:
    blanks = [setter.blank(board) for board in sorted(set(boards), key=free_cells)]
    entries = [blanks[at * len(blanks) // options.length] for at in range(options.length)]
    return copies_of(setter, entries, options._replace(versions=None), seed=0)


def _question(setter: Setter[E], boards: Sequence[Board], options: SheetOptions) -> Question:
    """The sheet in words, on its largest board."""
    sizes = sorted(set(boards), key=free_cells)
    if options.is_blank:
        subject = Note("subject.blanks", count=options.length, boards=sizes)
    else:
        key = "subject.book" if options.style.is_book else "subject.sheet"
        subject = Note(key, count=options.length, name=setter.name, boards=sizes)
    if options.versions:
        subject = Note("subject.versions", subject=subject, count=options.versions)
    return Question(subject, sizes[-1], setter.blank(sizes[-1]).scene)


def _stacked(solutions: Sequence[Array]) -> Array:
    """The solutions as one array; or if their sizes differ, as an array of arrays."""
    if len({one.shape for one in solutions}) == 1:
        return np.stack(solutions)
    return np.fromiter(solutions, object)


def _share_a_board(entries: Sequence[Entry]) -> bool:
    """Whether one background will do for the steps of them all."""

    def background(scene: Scene) -> object:
        return scene.rows, scene.cols, scene.blocked.tobytes(), tuple(scene.borders)

    return len({background(entry.scene) for entry in entries}) == 1


def _in_one_run(copies: Copies) -> tuple[Step, ...]:
    """The steps of one exercise after another. The first of each clears the board."""
    steps: list[Step] = []
    for _, entries in copies.versions():
        for number, entry in enumerate(entries, 1):
            if entry.working:
                opening, *later = entry.working
                cells = np.ndindex(entry.scene.rows, entry.scene.cols)
                changes = dict.fromkeys(Cell(*cell) for cell in cells) | dict(opening.changes)
                heading = copies.heading(number, entry, with_level=True)
                steps += [opening._replace(note=heading, changes=tuple(changes.items())), *later]
    return tuple(steps)
