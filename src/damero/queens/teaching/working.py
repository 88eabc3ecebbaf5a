"""Queens to finish, as a person deduces them."""

from collections.abc import Iterator, Sequence

from damero.model.board import Board
from damero.model.budget import Budget
from damero.model.cell import Array, Cell, as_cells
from damero.model.notes import Note
from damero.model.steps import Step
from damero.solving.deduction import player
from damero.solving.deduction.player import Position
from damero.solving.deduction.units import Units


def position(board: Board, queens: Sequence[Cell] = (), crosses: Sequence[Cell] = ()) -> Position:
    """A square board with its pins, and after those a player's own queens and crosses."""
    every = list(dict.fromkeys((*as_cells(board.pins), *queens)))
    return Position(Units.of_chess(board.rows), every, crosses, blocked=as_cells(board.blocked))


def steps(board: Board, solution: Array, budget: Budget) -> Iterator[Step]:
    """The steps from a board's pins to its solution."""
    start = position(board)
    yield Step("note", Note("deduction.queens"), tuple(start.contents().items()))
    yield from player.steps(start, start.units.bits(as_cells(solution)), budget)
