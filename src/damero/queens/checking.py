"""The verdict on queens that were handed in."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from damero.files.read.placements import ReadOptions
from damero.files.read.source import load
from damero.inputs import arguments, given_cells
from damero.inputs.arguments import PathLike
from damero.inputs.handed_in import GivenCells, recorded_question
from damero.model.board import Board
from damero.model.budget import Budget
from damero.model.cell import NUMBERS
from damero.model.notes import Faults, Note
from damero.queens import files, inputs, rules, scenes
from damero.queens.definition import PUZZLE
from damero.queens.problem import Problem
from damero.results import Question, Verdict
from damero.solving.checking import Completeness, Judged, alike_placements, judge_all, verdict


class Options(NamedTuple):
    """What `check` was told. Each answer's own board makes a `Problem` of it."""

    told: ReadOptions
    is_partial: bool = False
    pins: Any = ()
    pin_file: PathLike | None = None
    blocks: Any = ()


def checked(
    value: Any, options: Options, of_board: Sequence[Note], budget_for_all: Budget | None
) -> Verdict:
    """The verdict on a file or on a program's values. `of_board` has the notes on its board.

    With `budget_for_all`, the answers must be every solution.
    """
    told = options.told
    handed_in = given_cells.opened(value, told.by_columns)
    found, read_as, _ = given_cells.placed_from(handed_in, told)
    read_as += tuple(of_board)
    recorded, wanted = recorded_question(handed_in), told.queens
    if wanted is None and not options.is_partial:
        wanted = _recorded_count(recorded, handed_in[0], found[0])
        read_as += (Note("read-question"),) if wanted else ()
    if budget_for_all and not recorded and told.board is None:
        # A drawing may cross out what its queens attack, and so rule out every other solution.
        empty_board = cache(Board)
        found = [one._replace(board=empty_board(one.board.rows, one.board.cols)) for one in found]
    problem_on = _problems(options, wanted)
    judged = judge_all(
        found,
        lambda one: _judged(problem_on(one.board), one, is_number_told=wanted is not None),
        lambda batch, model, _: alike_placements(PUZZLE, problem_on(model.board), batch, model),
    )
    every = None
    if budget_for_all:
        problems = map(problem_on, dict.fromkeys(one.board for one in found))
        every = Completeness(PUZZLE, list(problems), budget_for_all)
    return verdict(judged, len(found), read_as + problem_on(found[0].board).read_as, every)


def _recorded_count(recorded: Any, answer: Any, given: GivenCells) -> int | None:
    """The number of queens that a result of ours was asked for, unless its board is overridden."""
    count, own = recorded.get("queen_count"), given_cells.own_board(answer)
    if type(count) is not int or count < 1 or own is None:
        return None
    is_its_own_size = (own.rows, own.cols) == (given.board.rows, given.board.cols)
    return count if is_its_own_size and count != min(own.rows, own.cols) else None


def _problems(options: Options, wanted: int | None) -> Callable[[Board], Problem]:
    """What gives the problem on an answer's board, with the options' pins and blocks."""
    pins, blocks = arguments.listed(options.pins), arguments.listed(options.blocks)
    has_pins = len(pins) > 0 or options.pin_file is not None
    pin_file, base, least = None, None, Board(1)
    if options.pin_file is not None:
        pin_file, base = load(arguments.path(options.pin_file)), options.told.base
        least = files.board_of_pins(pin_file, base) or least

    @cache
    def problem_on(board: Board) -> Problem:
        if has_pins and options.told.board is None:  # they override those that a file records
            rows, cols = max(board.rows, least.rows), max(board.cols, least.cols)
            board = Board(rows, cols, blocked=board.blocked)
        problem = inputs.problem(board, wanted, pins, pin_file, base, blocks)
        return replace(problem, is_partial=options.is_partial)

    return problem_on


def _judged(problem: Problem, given: GivenCells, is_number_told: bool) -> Judged:
    queens, placed, wanted = given.cells, len(given.cells), problem.wanted
    faults = rules.faults(problem, queens)
    remarks = []
    if 0 < placed < wanted and problem.is_partial:
        remarks.append(Note("not-full", placed=placed, full=wanted))
    elif 0 < placed < wanted and faults.total == 1 and not is_number_told:
        faults = Faults.of([Note("wrong-number.few", placed=placed, wanted=wanted)])

    def question() -> Question:
        notation = problem.notation if given.notation == NUMBERS else given.notation
        asked = PUZZLE.question(problem)._replace(
            scene=scenes.of_check(problem.board, queens, faults, notation), notation=notation
        )
        return asked.recording(queen_count=placed, wanted=None if problem.is_partial else wanted)

    return Judged(question, faults, lambda: PUZZLE.identity(problem, queens), remarks)
