"""The knight on the page. One tab plays a tour, and the other asks about any two cells."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile
from typing import Self

import numpy as np

from damero.draw.scene import Contents
from damero.files.report import CellList, Grid
from damero.files.write.to_text import how_read
from damero.inputs import arguments
from damero.knight import files, results, rules, scenes
from damero.knight.definition import PUZZLE, ROUTES
from damero.knight.problem import Problem
from damero.knight.solvers.graph import reach
from damero.knight.solvers.portfolio import as_grid, as_path
from damero.knight.teaching import explain
from damero.model import limits
from damero.model.board import CHESS_SIDE, Board, free_cells
from damero.model.budget import Budget
from damero.model.cell import FILES, NUMBERS, Array, Cell, Notation, as_cells, as_pairs
from damero.model.notes import Faults, InputError, Note
from damero.model.steps import KNIGHT, Content
from damero.results import Found, Result, Verdict
from damero.solving.solve import solve
from damero.web import fields, layout, search
from damero.web.fields import Body, Fields
from damero.web.layout import BLOCKING, COLS, ROWS, Control, ControlKind, Lighting, Section
from damero.web.position import Move, PiecePosition
from damero.web.tab import Hint, Message, NewPosition, Tab, View, titled

_LONGEST_NAME = 9  # as in (30, 30)
_NUMBERED = Control(ControlKind.TICK, "numbered", "numbered", field="numbered")
_CLOSED = Control(ControlKind.TICK, "closed", "closed", field="closed")
_ENDS = [Control(ControlKind.TEXT, name, name, most=_LONGEST_NAME) for name in ("from", "to")]


@dataclass(frozen=True, eq=False)
class _KnightPosition(PiecePosition):
    """A position of either tab, whose cells have chess names unless they are `numbered`."""

    numbered: bool = False

    @classmethod
    def parse(cls, body: Body) -> Self:
        return replace(super().parse(body), numbered=body.get("numbered") is True)

    @property
    def notation(self) -> Notation:
        has_names = not self.numbered and self.board.cols <= len(FILES)
        return Notation(self.board.rows) if has_names else NUMBERS

    def moves(self) -> Mapping[str, Move]:
        return {**super().moves(), _NUMBERED.name: self._number}

    def _number(self, body: Body) -> Self:
        return replace(self, numbered=body.get("value") is True)


def _legal_moves(board: Board, cell: Cell) -> list[Cell]:
    return [to for to in reach(cell) if not rules.move_faults(board, cell, to).total]


# The tour


@dataclass(frozen=True, eq=False)
class TourPosition(_KnightPosition):
    """The cells that the knight has visited. A click moves it on, or takes its tour back."""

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
        is_legal = cell in _legal_moves(self.board, path[-1])
        if cell == path[0]:
            can_close = is_legal and len(path) == free_cells(self.board)
            return replace(self, closed=True) if can_close else Note("cannot-close", [cell])
        if cell in path:
            return self.with_pieces(path[: path.index(cell) + 1])
        longer = self.with_pieces([*path, cell])
        return longer if is_legal else rules.walk_faults(self.board, longer.pieces).first[-1]

    def resized(self, rows: int, cols: int) -> Self:
        resized = super().resized(rows, cols)
        return resized.with_pieces(takewhile(lambda cell: cell in resized.board, self.cells))

    def removable(self, cells: Sequence[Cell]) -> Sequence[Cell]:
        """The latest of these cells alone, since the moves before it may be sound."""
        return super().removable(cells)[-1:]

    def without(self, cell: Cell) -> Self:
        return self.with_pieces(takewhile(lambda visited: visited != cell, self.cells))

    def solved_by(self, solution: Array) -> Self:
        return super().solved_by(as_path(solution))

    def after_step(self, board: Board, contents: Contents, is_lesson: bool) -> Self:
        path = as_cells(scenes.trail(contents))
        return replace(self, board=board, cells=path, closed=self.closed and not is_lesson)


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
        onward = [cell for cell in _legal_moves(board, path[-1]) if cell not in contents]
    is_stuck = 0 < len(path) < free_cells(board) and not onward
    grid = as_grid(board, position.pieces)
    return View(
        scenes.of_walk(board, contents, faults),
        Grid(grid, 0, board),
        picture=scenes.with_tour(scenes.empty(board, position.notation), grid),
        lit=as_pairs(onward),
        dead_end=Note("no-move-left", path[-1:]) if is_stuck else None,
    )


def _watch_tour(position: TourPosition, show: str, budget: Budget) -> Result:
    """Run a method from the player's first cell."""
    return search.run_method(PUZZLE, replace(position.problem(), played=()), show, budget)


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


# The move and the route between two cells


@dataclass(frozen=True, eq=False)
class MovePosition(_KnightPosition):
    """The knight's cell and the one that it would go to, as far as they are chosen."""

    piece_field = "ends"

    @classmethod
    def parse(cls, body: Body) -> Self:
        position = super().parse(body)
        if len(position.cells) > len(_ENDS):
            raise fields.bad_field("ends")
        return position

    def options(self) -> Fields:
        return {"question": True, "numbered": self.numbered}

    def problem(self) -> Problem:
        """The route between the two cells, with a corner for each that is not chosen."""
        corners = Cell(self.board.rows - 1, 0), Cell(0, self.board.cols - 1)
        start, goal = self.cells + corners[len(self.cells) :]
        return Problem(self.board, start=start, end=goal)

    def progress(self) -> tuple[int, int]:
        return len(self.cells), len(_ENDS)

    @property
    def has_both(self) -> bool:
        """Whether both cells are chosen."""
        return len(self.cells) == len(_ENDS)

    def moves(self) -> Mapping[str, Move]:
        typed = {control.name: partial(self._type, place) for place, control in enumerate(_ENDS)}
        return {**super().moves(), **typed}

    def choose(self, cell: Cell) -> Self | Note:
        """The position after a click. A third click starts a new question."""
        return self.with_pieces([cell]) if self.has_both else super().choose(cell)

    def _type(self, place: int, body: Body) -> Self | Note:
        name = fields.text(body, "value").strip()
        if not name:
            return self.with_pieces(self.cells[:place])
        if place > len(self.cells):
            return Note("page.pick-from")
        cell = arguments.cell_on(name, self.board)
        return self.with_pieces([*self.cells[:place], cell, *self.cells[place + 1 :]])

    def removable(self, cells: Sequence[Cell]) -> Sequence[Cell]:
        return ()

    def solved_by(self, solution: Array) -> Self:
        return self.with_pieces(self.problem().chosen)

    def after_step(self, board: Board, contents: Contents, is_lesson: bool) -> Self:
        return self.with_pieces(self.problem().chosen)


def _move_faults(position: MovePosition) -> Faults:
    return rules.move_faults(position.board, *position.cells) if position.has_both else Faults()


def _move_view(position: MovePosition, faults: Faults) -> View:
    board, ends, notation = position.board, position.cells, position.notation
    path: tuple[Cell, ...] = ()
    message = Message("", [Note("page.pick-to" if ends else "page.pick-from")])
    if position.has_both:
        route = solve(ROUTES, position.problem(), Budget(limits.PAGE_SECONDS.most))
        if isinstance(route, results.Route):
            path = as_cells(route.path)
            on_route = [Note("page.route", path, moves=route.moves)] if route.moves else []
        else:
            on_route = [route.reason]
        message = Message("good", [Note("page.legal", ends)])
        if faults.total:
            first, *others = faults.first
            message = Message("bad", [Note("page.illegal", why=first), *others, *on_route])
    written: dict[Cell, Content] = {cell: moves for moves, cell in enumerate(path)}
    written |= dict.fromkeys(ends[:1], KNIGHT)
    scene = scenes.empty(board, notation)._replace(
        written=written, line=as_pairs(path), marks=ends, faults=ends[1:] if faults.total else ()
    )
    names = [*(notation.cell(cell).strip("()") for cell in ends), "", ""]
    return View(
        scene,
        CellList(as_pairs(path)),
        lit=as_pairs(_legal_moves(board, ends[0]) if ends else ()),
        message=message,
        texts={control.name: name for control, name in zip(_ENDS, names, strict=False)},
    )


def _move_hint(position: MovePosition, route: Found) -> Hint:
    """Give a question the cells that it lacks, since it has nothing to play."""
    return Hint(position.solved_by(np.asarray(route)), Note("page.pick-to"))


def _watch_move(position: MovePosition, show: str, budget: Budget) -> Result:
    problem = position.problem()
    if show == "path":
        return search.run_method(ROUTES, problem, show, budget)
    start, goal = problem.chosen
    faults = rules.move_faults(problem.board, start, goal)
    steps = tuple(explain.of_move(problem.board, start, goal, faults))
    return Verdict(results.of_move(replace(problem, end=None), goal, faults), faults, steps=steps)


_layout = partial(
    layout.piece_layout, CHESS_SIDE, piece_word="a-knight", lighting=Lighting("rings", "lit-knight")
)
TABS = (
    Tab(
        PUZZLE,
        TourPosition,
        _tour_faults,
        _tour_view,
        _layout(
            [[ROWS, COLS], [BLOCKING, _CLOSED], [_NUMBERED]], sections=[layout.PASTING]
        )._replace(mode_word="tour-mode"),
        buttons={layout.PASTE.name: _paste},
        shows=titled("tour", *(algorithm.name for algorithm in PUZZLE.algorithms)),
        watch=_watch_tour,
    ),
    Tab(
        ROUTES,
        MovePosition,
        _move_faults,
        _move_view,
        _layout(
            [_ENDS, [_NUMBERED]], sections=[Section("board-title", [[ROWS, COLS], [BLOCKING]])]
        )._replace(mode_word="move-mode", opens_first=True, can_be_finished=False),
        mode="question",
        shows=titled("move", "path"),
        watch=_watch_move,
        hint=_move_hint,
    ),
)
