"""The knight's answers, step by step."""

from collections.abc import Iterator

import numpy as np

from damero.core.board import Board, free_grid
from damero.core.cell import Array, Cell, Notation, as_cells
from damero.core.notes import Note
from damero.core.steps import KNIGHT, Content, Step
from damero.puzzles.knight.graph import reach
from damero.puzzles.knight.move import move


def of_move(board: Board, source: Cell, destination: Cell, notation: Notation) -> Iterator[Step]:
    """The value of each part of the rule, beside the cells that would make that part true."""
    down, right = destination.row - source.row, destination.col - source.col
    if notation.ranks:
        offset = Note("knight-step.ranks", [source, destination], up=-down, right=right)
    else:
        offset = Note("knight-step.offset", [source, destination], down=down, right=right)
    marks = (destination,) if destination in board else ()
    yield Step("place", offset, ((source, KNIGHT),), marks)
    near = [cell for cell in reach(source) if cell in board]
    for part, holds in move(source, destination, board)._asdict().items():
        cells = tuple(cell for cell in near if getattr(move(source, cell, board), part))
        note = Note(f"knight-step.{part}", value=Note("true" if holds else "false"))
        yield Step("mark", note, marks=cells)


def of_route(distances: Array, path: Array | None) -> Iterator[Step]:
    """The cells at each distance from the start in turn, and then the route if there is one."""
    if path is None:
        yield from _waves(distances, farthest=int(distances.max()))
    else:
        yield from _waves(distances, farthest=len(path) - 1)
        yield from _way_back(distances, as_cells(path))


def _waves(distances: Array, farthest: int) -> Iterator[Step]:
    for wave in range(farthest + 1):
        cells = as_cells(np.argwhere(distances == wave))
        key = "knight-step.source" if wave == 0 else "knight-step.wave"
        note = Note(key, cells, wave=wave, n=wave - 1)
        yield Step("place", note, tuple((cell, wave) for cell in cells), cells)


def _way_back(distances: Array, route: tuple[Cell, ...]) -> Iterator[Step]:
    """Trace the route from the goal to the start, and then clear the cells that are not on it."""
    moves = len(route) - 1
    for wave in reversed(range(moves)):
        note = Note("knight-step.back", route[wave : wave + 2], n=wave)
        yield Step("mark", note, marks=route[wave:])
    numbered = as_cells(np.argwhere((distances >= 0) & (distances <= moves)))
    cleared = tuple((cell, None) for cell in sorted(set(numbered) - set(route)))
    yield Step("remove", Note("knight-step.route", moves=moves), cleared, route)


def of_tour(board: Board, path: Array, method: str, key: str = "move") -> Iterator[Step]:
    """The knight walks the path that a method found, leaving its numbers behind.

    `key` names the sentence for the steps between the first and the last.
    """
    cells = as_cells(path)
    unvisited = set(as_cells(np.argwhere(free_grid(board))))
    yield Step("note", Note(f"knight-step.by-{method}"))
    for number, cell in enumerate(cells, 1):
        unvisited.remove(cell)
        onward = tuple(other for other in reach(cell) if other in unvisited)
        content: Content = KNIGHT if number < len(cells) else number
        changes = [(cell, content)]
        if number == 1:
            sentence = "first"
        else:
            sentence = key if unvisited else "last"
            previous = cells[number - 2]
            changes.append((previous, number - 1))
        note = Note(f"knight-step.{sentence}", [cell], number=number, onward=len(onward))
        yield Step("place", note, tuple(changes), onward)
