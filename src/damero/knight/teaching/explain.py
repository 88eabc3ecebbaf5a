"""The knight's answers, step by step."""

from collections.abc import Iterator, Sequence

import numpy as np

from damero.knight.rules import move
from damero.knight.solvers.graph import reach
from damero.model.board import Board, free_grid
from damero.model.cell import Array, Cell, as_cells
from damero.model.notes import Faults, Note, by_notation
from damero.model.steps import KNIGHT, Content, Step, overlaid


def of_move(board: Board, source: Cell, destination: Cell, faults: Faults) -> Iterator[Step]:
    """The value of each part of the rule for this move, and then the verdict.

    The destination stays marked, and the cells that would make a part true are shaded.
    """
    ends = source, destination
    down, right = destination.row - source.row, destination.col - source.col
    offset = by_notation(
        Note("knight-step.offset", ends, down=down, right=right),
        Note("knight-step.ranks", ends, up=-down, right=right),
    )
    marks = (destination,) if destination in board else ()
    yield Step("place", offset, ((source, KNIGHT),), marks)
    near = sorted(cell for cell in reach(source) if cell in board)
    for part, holds in move(source, destination, board)._asdict().items():
        note = Note(f"knight-step.{part}", ends, value=Note("true" if holds else "false"))
        if part == "on_the_board":
            yield Step("mark", note, marks=(source, *marks))
            continue
        cells = tuple(cell for cell in near if getattr(move(source, cell, board), part))
        fact = Note("leads-to", cells) if cells else Note("leads-to.nowhere")
        yield overlaid(Step("mark", note, marks=marks, facts=(fact,)), shaded=cells)
    if faults.total:
        verdict = Note("knight-step.refused", ends, why=faults.first[0])
        yield overlaid(Step("mark", verdict, marks=marks), faults=marks)
    else:
        yield overlaid(Step("mark", Note("knight-step.allowed", ends), marks=marks), line=ends)


def of_route(distances: Array, path: Array | None) -> Iterator[Step]:
    """A breadth-first search as steps: the cells at each distance, and then the route if any."""
    if path is None:
        yield from _waves(distances, farthest=int(distances.max()))
        return
    route = as_cells(path)
    for wave in _waves(distances, farthest=len(route) - 1):
        yield overlaid(wave._replace(facts=(Note("goal", route[-1:]),)), shaded=route[-1:])
    yield from _way_back(distances, route)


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
        yield overlaid(Step("mark", note, marks=route[wave:]), line=route[wave:])
    numbered = as_cells(np.argwhere((distances >= 0) & (distances <= moves)))
    cleared = tuple((cell, None) for cell in sorted(set(numbered) - set(route)))
    note = Note("knight-step.route", moves=moves)
    yield overlaid(Step("remove", note, cleared, route), line=route)


def of_tour(board: Board, path: Array, method: str) -> Iterator[Step]:
    """The steps in which the knight walks a tour, leaving its numbers behind."""
    cells = as_cells(path)
    unvisited = set(as_cells(np.argwhere(free_grid(board))))
    yield Step("note", Note(f"knight-step.by-{method}"))
    for number, cell in enumerate(cells, 1):
        unvisited.remove(cell)
        onward = tuple(other for other in reach(cell) if other in unvisited)
        content: Content = KNIGHT if unvisited else number
        changes = [(cell, content)]
        if number > 1:
            changes.append((cells[number - 2], number - 1))
        if unvisited:
            key = "knight-step.first" if number == 1 else "knight-step.move"
            note = Note(key, [cell], number=number, onward=len(onward))
            yield Step("place", note, tuple(changes), onward)
        else:
            yield last_of_tour(cells, tuple(changes))


def last_of_tour(path: Sequence[Cell], changes: tuple[tuple[Cell, Content], ...]) -> Step:
    """The step that completes a tour, and says if it is closed."""
    first, last = path[0], path[-1]
    if len(path) > 2 and first in reach(last):
        note = Note("knight-step.last.closed", [last, first], number=len(path))
    else:
        note = Note("knight-step.last", [last], number=len(path))
    return Step("place", note, changes, note.cells)
