"""The verdict on tours that were handed in."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from damero.backends import memory
from damero.draw.scene import cells_at_fault
from damero.inputs import arguments, handed_in
from damero.knight import files, inputs, rules, scenes
from damero.knight.definition import PUZZLE
from damero.knight.files import GivenPath, GivenSteps, GivenTour
from damero.knight.problem import Problem
from damero.knight.solvers.portfolio import as_grid
from damero.model import limits
from damero.model.board import Board, free_cells
from damero.model.budget import Budget
from damero.model.cell import NUMBERS, Array
from damero.model.notes import Faults, Note
from damero.results import Question, Verdict
from damero.solving.checking import Completeness, Judged, judge_all, verdict

_BYTES_A_CELL = 16  # for the grid of a list of cells, and the rule's work on it


class Options(NamedTuple):
    """What `check` was told of a tour. Each answer's own board makes a `Problem` of it."""

    closed: bool = False
    start: Any = None
    end: Any = None
    pins: Any = ()

    def or_else(self, recorded: Mapping[str, Any]) -> "Options":
        """The options, with those that were not given taken from the JSON fields of a result."""

        def cell(name: str) -> str | None:
            written = recorded.get(name)
            return ",".join(map(str, written)) if isinstance(written, list) else None

        return Options(
            self.closed or recorded.get("closed") is True,
            cell("start") if self.start is None else self.start,
            cell("end") if self.end is None else self.end,
            self.pins or _recorded_pins(recorded.get("clues")),
        )


def _recorded_pins(clues: object) -> list[str]:
    """The clues in a result's JSON, as `--pin` takes them."""
    if not isinstance(clues, list) or not all(isinstance(one, dict) for one in clues):
        return []
    cells = (arguments.one_or_several(one.get("cell")) for one in clues)
    return [
        f"{','.join(map(str, cell))}={one.get('step')}"
        for cell, one in zip(cells, clues, strict=True)
    ]


def checked(
    value: Any, board: Any, blocks: Any, base: object, told: Options, budget_for_all: Budget | None
) -> Verdict:
    """The verdict on a file or on a program's values.

    With `budget_for_all`, the tours must be all that `knight list` gives.
    """
    on, clues, of_board = (None, [], ()) if board is None else inputs.board_with_clues(board)
    told = told._replace(pins=[*clues, *arguments.pins(told.pins, "bad-pin.step")])
    answers = handed_in.each_answer(handed_in.opened(value, files.as_stack), depth=2)
    tours, read_as, _ = files.tours(answers, on, arguments.base(base), blocks)
    options = told.or_else(handed_in.recorded_question(answers))
    if options != told:
        read_as += (Note("read-question"),)
    return _verdict_on(tours, options, read_as + of_board, budget_for_all)


def _verdict_on(
    tours: Sequence[GivenTour],
    options: Options,
    read_as: Sequence[Note] = (),
    budget_for_all: Budget | None = None,
) -> Verdict:
    """The verdict on tours that have been read."""
    if budget_for_all and all(isinstance(one, GivenPath) and one.returns for one in tours):
        options = options._replace(closed=True)

    @cache
    def problem_on(board: Board) -> Problem:
        closed, start, end, pins = options
        return inputs.problem(
            Board(board.rows, board.cols), board.blocked, closed, start, end, pins=pins
        )

    every = None
    if budget_for_all:
        problems = map(problem_on, dict.fromkeys(one.board for one in tours))
        every = Completeness(PUZZLE, list(problems), budget_for_all)
    judged = judge_all(
        tours,
        lambda one: _judged(problem_on(one.board), one, by_cycle=bool(every)),
        lambda batch, model, held: _alike(problem_on(model.board), batch, held, bool(every)),
    )
    return verdict(judged, len(tours), read_as, every)


def _alike(
    problem: Problem, batch: Sequence[GivenTour], held: tuple[str, ...], by_cycle: bool
) -> Iterator[Hashable] | None:
    """The identities of some answers, if all are tours that have these properties."""
    board = problem.board
    if "semi-magic" in held or any(one.board != board for one in batch):
        return None
    paths = _as_paths(batch, free_cells(board))
    must_close = problem.closed or "closed" in held
    if paths is None or rules.batch_faults(replace(problem, closed=must_close), paths).total:
        return None
    grids = np.zeros((len(paths), board.rows, board.cols), np.int32)
    each, steps = np.indices(paths.shape[:2], np.int32, sparse=True)
    grids[each, paths[..., 0], paths[..., 1]] = steps + 1
    counted = Problem(board, by_cycle and problem.is_cycle)
    return (PUZZLE.identity(counted, grid) for grid in grids)


def _as_paths(batch: Sequence[GivenTour], length: int) -> Array | None:
    """The cells of some answers as an M×K×2 array, if each has all the steps from 1 to `length`."""
    lists = [one.cells for one in batch if isinstance(one, GivenPath) and not one.returns]
    if len(lists) == len(batch) and all(len(cells) == length for cells in lists):
        paths, board = np.stack(lists), batch[0].board
        return paths if paths.min() >= 0 and (paths < (board.rows, board.cols)).all() else None
    grids = [one.numbers for one in batch if isinstance(one, GivenSteps)]
    if len(grids) < len(batch):
        return None
    numbers = np.stack(grids).reshape(len(grids), -1)
    holes = numbers.shape[1] - length
    if (np.sort(numbers) != np.arange(1 - holes, length + 1, dtype=np.int64).clip(0)).any():
        return None
    return np.stack(np.divmod(numbers.argsort()[:, holes:], batch[0].board.cols), axis=2)


def _judged(problem: Problem, given: GivenTour, by_cycle: bool) -> Judged:
    """Judge one tour. With `by_cycle`, a closed one is the same from any start, either way."""
    numbers, faults = numbers_and_faults(given)
    if isinstance(given, GivenPath):
        notation = given.notation if problem.notation == NUMBERS else problem.notation
        problem = replace(problem, closed=problem.closed or given.returns, notation=notation)
    # With steps counted from 0, the first cell looks as if it was never visited.
    lacks_one_cell = faults.total == 1 and rules.missing_faults(given.board, numbers != 0).total
    remarks = [Note("from-one")] if lacks_one_cell and isinstance(given, GivenSteps) else []
    properties = []
    if faults.total == 0:
        faults = rules.condition_faults(problem, numbers)
        if rules.is_closed(numbers, *rules.ends(numbers)):
            properties.append("closed")
        if rules.is_semi_magic(numbers):
            properties.append("semi-magic")

    def question() -> Question:
        asked = PUZZLE.question(problem)
        scene = scenes.with_tour(asked.scene._replace(written={}), numbers)._replace(
            faults=cells_at_fault(faults)
        )
        return asked._replace(scene=scene)

    def identity() -> Hashable:
        is_cycle = by_cycle and problem.is_cycle and "closed" in properties
        return PUZZLE.identity(Problem(problem.board, is_cycle), numbers)

    return Judged(question, faults, identity, remarks, tuple(properties))


def numbers_and_faults(given: GivenTour) -> tuple[Array, Faults]:
    """The answer as a grid of steps, and what keeps it from being any tour of its board."""
    board = given.board
    if isinstance(given, GivenSteps):
        numbers, faults = given.numbers, rules.tour_faults(board, given.numbers)
    else:
        limits.CELLS.enforce(board.rows * board.cols)
        memory.require(_BYTES_A_CELL * board.rows * board.cols)
        faults = rules.walk_faults(board, given.cells)
        numbers = as_grid(board, given.cells)
        faults = faults.plus(rules.missing_faults(board, numbers != 0))
    if faults.total == 0 and not numbers.any():  # every cell is a hole
        faults = Faults.of([Note("too-few-cells", cells=0)])
    return numbers, faults
