"""A free tour on the page. A click moves the knight on, or takes its tour back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Self

import numpy as np

from damero.draw.scene import Contents
from damero.files.report import Grid
from damero.files.write.to_text import how_read
from damero.knight import files, rules, scenes
from damero.knight.definition import PUZZLE
from damero.knight.page import clued
from damero.knight.page.common import NUMBERED, KnightPosition, knight_layout, legal_moves
from damero.knight.problem import Problem
from damero.knight.solvers.portfolio import as_grid, as_path
from damero.model.board import Board, free_cells
from damero.model.cell import Array, Cell, as_cells, as_pairs
from damero.model.notes import Faults, InputError, Note
from damero.model.steps import KNIGHT, Content
from damero.results import Found
from damero.web import fields, layout, search, sheets
from damero.web.fields import Body, Fields
from damero.web.layout import BLOCKING, COLS, ROWS, Control, ControlKind
from damero.web.position import Move
from damero.web.tab import Hint, NewPosition, Tab, View, titled

_CLOSED = Control(ControlKind.TICK, "closed", "closed", field="closed")


@dataclass(frozen=True, eq=False)
class TourPosition(KnightPosition):
    """The cells that the knight has visited."""

    piece_field = "path"
    closed: bool = False

    @classmethod
    def parse(cls, body: Body) -> Self:
        return replace(super().parse(body), closed=body.get("closed") is True)

    def options(self) -> Fields:
        return {"closed": self.closed, "numbered": self.numbered}

    def problem(self) -> Problem:
        start = self.cells[0] if self.cells else None
        return Problem(self.board, self.closed, start, played=self.cells)

    def progress(self) -> tuple[int, int]:
        return len(self.cells), free_cells(self.board)

    def moves(self) -> Mapping[str, Move]:
        return {**super().moves(), _CLOSED.name: self._close}

    def _close(self, body: Body) -> Self:
        return replace(self, closed=body.get("value") is True)

    def choose(self, cell: Cell) -> Self | Note:
        path = self.cells
        if not path or cell == path[-1]:
            return super().choose(cell)
        is_legal = cell in legal_moves(self.board, path[-1])
        if cell == path[0]:
            can_close = is_legal and len(path) == free_cells(self.board)
            return replace(self, closed=True) if can_close else Note("cannot-close", [cell])
        if cell in path:
            return self.with_pieces(path[: path.index(cell) + 1])
        longer = self.with_pieces([*path, cell])
        return longer if is_legal else rules.walk_faults(self.board, longer.pieces).first[-1]

    def removable(self, cells: Sequence[Cell]) -> Sequence[Cell]:
        """The latest of these cells alone, since the moves before it may be sound."""
        return super().removable(cells)[-1:]

    def without(self, cell: Cell) -> Self:
        return self.with_pieces(takewhile(lambda visited: visited != cell, self.cells))

    def solved_by(self, solution: Array) -> Self:
        return super().solved_by(as_path(solution))

    def after_step(self, board: Board, contents: Contents, is_lesson: bool) -> Self:
        in_order = {cell: contents[cell] for cell in as_cells(scenes.trail(contents))}
        after = super().after_step(board, in_order, is_lesson)
        return replace(after, closed=self.closed and not is_lesson)


def _tour_faults(position: TourPosition) -> Faults:
    board, path = position.board, position.pieces
    found = rules.walk_faults(board, path)
    if not found.total and 0 < len(path) == free_cells(board):
        return rules.faults(position.problem(), as_grid(board, path))
    return found


def _tour_view(position: TourPosition, faults: Faults) -> View:
    board, path = position.board, position.cells
    contents: dict[Cell, Content] = {cell: step for step, cell in enumerate(path, 1)}
    onward = []
    if path:
        contents[path[-1]] = KNIGHT
        onward = [cell for cell in legal_moves(board, path[-1]) if cell not in contents]
    is_stuck = 0 < len(path) < free_cells(board) and not onward
    grid = as_grid(board, position.pieces)
    return View(
        scenes.of_walk(board, contents, faults),
        Grid(grid, 0, board),
        picture=scenes.with_tour(scenes.empty(board, position.notation), grid),
        lit=as_pairs(onward),
        dead_end=Note("no-move-left", path[-1:]) if is_stuck else None,
    )


def _hint(position: TourPosition, solution: Found) -> Hint:
    """The solution's next move, and the rule of thumb that would choose it too, if one does."""
    hint = search.next_piece("knight", position, solution)
    if not position.cells:
        return hint
    (cell,), visited = hint.note.cells, set(position.cells)
    onward = {
        choice: len(set(legal_moves(position.board, choice)) - visited)
        for choice in legal_moves(position.board, position.cells[-1])
        if choice not in visited
    }
    if len(onward) == 1:
        return hint._replace(reasons=[Note("page.only-move")])
    if onward[cell] == min(onward.values()):
        return hint._replace(reasons=[Note("page.fewest-onward", count=onward[cell])])
    return hint


def _paste(position: TourPosition, body: Body) -> NewPosition:
    source, board = fields.pasted(body), position.board
    tours, notes, _ = files.of_source(source, None, None)
    tour = source.only(tours)
    fits = tour.board.rows <= board.rows and tour.board.cols <= board.cols
    if isinstance(tour, files.GivenPath) and fits:
        # A list of cells does not show its board, so it is on this one.
        (tour,), notes, _ = files.of_source(source, board, None)
    if isinstance(tour, files.GivenPath):
        path, closed = tour.cells, position.closed or tour.returns
    else:
        path, closed = _path_of(tour.numbers, tour.board), position.closed
    pasted = replace(position.with_answer(tour.board, path), closed=closed)
    done, total = pasted.progress()
    faults = [Note("unfinished-tour", done=done, total=total)] if done < total else []
    return NewPosition(pasted, how_read(notes), is_answer=True, faults=faults)


def _path_of(numbers: Array, board: Board) -> Array:
    """The cells of a grid of steps. One that is misnumbered has no path to show, so is refused."""
    steps = np.sort(numbers[numbers != 0]).tolist()
    if steps != list(range(1, len(steps) + 1)):
        raise InputError("misnumbered", why=rules.tour_faults(board, numbers).first[0])
    return np.argwhere(numbers != 0)[np.argsort(numbers[numbers != 0])]


TAB = Tab(
    PUZZLE,
    TourPosition,
    _tour_faults,
    _tour_view,
    knight_layout(
        [[ROWS, COLS], [BLOCKING, _CLOSED], [NUMBERED]], sections=[layout.PASTING, clued.SHEETS]
    )._replace(mode_word="tour-mode"),
    buttons={layout.PASTE.name: _paste, sheets.SHEET.name: clued.sheet},
    shows=titled("tour", *(algorithm.name for algorithm in PUZZLE.algorithms)),
    hint=_hint,
)
