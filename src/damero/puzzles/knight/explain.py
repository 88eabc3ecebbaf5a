"""The knight's answers, step by step."""

from collections.abc import Iterator

import numpy as np

from damero.core.board import Board, free_grid
from damero.core.cell import Array, Cell, as_cells
from damero.core.notes import Note
from damero.core.steps import KNIGHT, Content, Step
from damero.puzzles.knight.graph import reach
from damero.puzzles.knight.move import move


def of_move(board: Board, source: Cell, destination: Cell) -> Iterator[Step]:
    """The value of each partial expression, beside the cells that would make it true."""
    down, right = destination.row - source.row, destination.col - source.col
    start = Note("knight-step.offset", [source, destination], down=down, right=right)
    yield Step("place", start, ((source, KNIGHT),), (destination,) * (destination in board))
    near = [cell for cell in reach(source) if cell in board]
    for name, value in move(source, destination, board)._asdict().items():
        cells = tuple(cell for cell in near if getattr(move(source, cell, board), name))
        note = Note(f"knight-step.{name}", value=Note("true" if value else "false"))
        yield Step("mark", note, marks=cells)


def of_route(distances: Array, path: Array | None) -> Iterator[Step]:
    """Wave after wave from the start, and then the way to the goal if there is one."""
    for wave in range(int(distances.max()) + 1 if path is None else len(path)):
        cells = as_cells(np.argwhere(distances == wave))
        note = Note(
            "knight-step.wave" if wave else "knight-step.source", cells, wave=wave, n=wave - 1
        )
        yield Step("place", note, tuple((cell, wave) for cell in cells), cells)
    if path is None:
        return
    route = as_cells(path)
    for left in reversed(range(len(route) - 1)):
        yield Step(
            "mark", Note("knight-step.back", route[left : left + 2], n=left), marks=route[left:]
        )
    others = set(as_cells(np.argwhere((distances >= 0) & (distances < len(route))))) - set(route)
    note = Note("knight-step.route", moves=len(route) - 1)
    yield Step("remove", note, tuple((cell, None) for cell in sorted(others)), route)


def of_tour(board: Board, path: Array, method: str, key: str = "move") -> Iterator[Step]:
    """The knight walks the path, leaving its numbers behind."""
    cells, left = as_cells(path), set(as_cells(np.argwhere(free_grid(board))))
    yield Step("note", Note(f"knight-step.by-{method}"))
    for number, cell in enumerate(cells, 1):
        left.remove(cell)
        onward = tuple(other for other in reach(cell) if other in left)
        content: Content = KNIGHT if number < len(cells) else number
        changes = ((cell, content), *[(cells[number - 2], number - 1)] * (number > 1))
        part = "first" if number == 1 else key if left else "last"
        note = Note(f"knight-step.{part}", [cell], number=number, onward=len(onward))
        yield Step("place", note, changes, onward)
