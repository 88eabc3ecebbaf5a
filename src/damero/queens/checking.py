"""The verdict on queens that were handed in."""

from collections.abc import Container, Hashable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from damero.files.read.placements import Told
from damero.files.read.source import load
from damero.inputs import arguments, given_cells
from damero.inputs.arguments import PathLike
from damero.inputs.handed_in import GivenCells, recorded_question
from damero.model.board import Board
from damero.model.budget import Budget
from damero.model.cell import NUMBERS, Array, distinct
from damero.model.notes import Faults, Note
from damero.queens import files, inputs, results, rules, scenes
from damero.queens.counting import listing
from damero.results import Question, Verdict
from damero.solving.checking import Completeness, Judged, missing_cells, verdict


class Demands(NamedTuple):
    """What the options ask of a placement."""

    told: Told
    is_partial: bool = False
    pins: Any = ()
    pin_file: PathLike | None = None
    blocks: Any = ()
    budget_for_all: Budget | None = None  # with one, the answers must be every solution


class _Wanted(NamedTuple):
    """How many queens a placement must have."""

    asked: int | None
    is_partial: bool

    def on(self, board: Board, placed: int) -> int:
        if self.is_partial:
            return max(placed, 1)
        return self.asked or min(board.rows, board.cols)


def checked(value: Any, demands: Demands, of_board: Sequence[Note]) -> Verdict:
    """The verdict on a file or on a program's values. `of_board` has the notes on its board."""
    told = demands.told
    handed_in = given_cells.opened(value, told.by_columns)
    found, read_as, _ = given_cells.placed_from(handed_in, told)
    read_as += tuple(of_board)

    recorded = recorded_question(handed_in)
    wanted = _Wanted(told.queens, demands.is_partial)
    if wanted == (None, False) and (count := _recorded_count(recorded, handed_in[0], found[0])):
        wanted = _Wanted(count, is_partial=False)
        read_as += (Note("read-question"),)
    if demands.budget_for_all and not recorded and told.board is None:
        # A drawing may cross out what its queens attack, and so rule out every other solution.
        found = [one._replace(board=Board(one.board.rows, one.board.cols)) for one in found]
    found, of_pins = _with_marks(found, demands)

    completeness = None
    if demands.budget_for_all:
        every_board = dict.fromkeys(one.board for one in found)
        completeness = Completeness(
            lambda seen, budget: _missing(list(every_board), wanted, seen, budget),
            demands.budget_for_all,
        )
    return verdict(_each_judged(found, wanted), len(found), read_as + of_pins, completeness)


def _recorded_count(recorded: Any, answer: Any, given: GivenCells) -> int | None:
    """The number of queens that a result of ours was asked for, unless its board is overridden."""
    count, own = recorded.get("queen_count"), given_cells.own_board(answer)
    if type(count) is not int or count < 1 or own is None:
        return None
    is_its_own_size = (own.rows, own.cols) == (given.board.rows, given.board.cols)
    return count if is_its_own_size and count != min(own.rows, own.cols) else None


def _with_marks(
    found: list[GivenCells], demands: Demands
) -> tuple[list[GivenCells], tuple[Note, ...]]:
    """The answers on boards with the options' pins and blocks, and notes on the file of pins."""
    pins, blocks = arguments.listed(demands.pins), arguments.listed(demands.blocks)
    has_pins = len(pins) > 0 or demands.pin_file is not None
    if not has_pins and not len(blocks):
        return found, ()

    pin_file, base, least = None, None, Board(1)
    if demands.pin_file is not None:
        pin_file, base = load(arguments.path(demands.pin_file)), demands.told.base
        least = files.board_of_pins(pin_file, base) or least

    @cache
    def marked(board: Board) -> inputs.MarkedBoard:
        if has_pins and demands.told.board is None:  # they override those that a file records
            rows, cols = max(board.rows, least.rows), max(board.cols, least.cols)
            board = Board(rows, cols, blocked=board.blocked)
        return inputs.with_marks(board, pins, pin_file, base, blocks, None)

    answers = []
    for queens, own, notation in found:
        board, of_marks, _ = marked(own)
        answers.append(GivenCells(queens, board, of_marks if notation == NUMBERS else notation))
    return answers, marked(found[0].board).read_as


def _each_judged(answers: list[GivenCells], wanted: _Wanted) -> Iterator[Judged]:
    are_all_right = _pass_together(answers, wanted)
    for given in answers:
        yield _judged(given, Faults() if are_all_right else _faults(given, wanted), wanted)


def _pass_together(answers: list[GivenCells], wanted: _Wanted) -> bool:
    """Whether the rule passes a long list at one go, which is many times faster."""
    board, count = answers[0].board, len(answers[0].cells)
    if len(answers) == 1 or count == 0 or len(board.pins):
        return False
    if any(len(one.cells) != count or one.board is not board for one in answers):
        return False
    batch = np.stack([one.cells for one in answers])
    return rules.batch_faults(board, batch, wanted.on(board, count)).total == 0


def _faults(given: GivenCells, wanted: _Wanted) -> Faults:
    queens, board, _ = given
    placed, count = len(queens), wanted.on(board, len(queens))
    faults = rules.faults(board, queens, count)
    if wanted.is_partial and placed == 0:
        return Faults.of([Note("wrong-number.none")])
    if wanted.asked is None and 0 < placed < count and faults.total == 1:
        return Faults.of([Note("wrong-number.few", placed=placed, wanted=count)])
    return faults


def _judged(given: GivenCells, faults: Faults, wanted: _Wanted) -> Judged:
    queens, board, notation = given
    placed, full = len(queens), min(board.rows, board.cols)
    is_short = wanted.is_partial and 0 < placed < full
    remarks = [Note("not-full", placed=placed, full=full)] if is_short else []

    def question() -> Question:
        count = None if wanted.is_partial else wanted.on(board, placed)
        asked = results.of_check(board, count, notation)
        scene = scenes.of_check(board, queens, faults, notation)
        return asked._replace(scene=scene).recording(queen_count=placed, wanted=count)

    return Judged(question, faults, lambda: _identity(board, distinct(queens)), remarks)


def _identity(board: Board, queens: Array) -> tuple[int, int, bytes]:
    """What equal placements share, given their queens in reading order."""
    return board.rows, board.cols, queens.astype(np.int64, copy=False).tobytes()


def _missing(
    every_board: list[Board], wanted: _Wanted, seen: Container[Hashable], budget: Budget
) -> Note | None:
    for board in every_board:
        for batch in listing.batches(board, wanted.on(board, 0), False, budget):
            for queens in batch:
                if _identity(board, queens) not in seen:
                    return missing_cells(queens)
    return None
