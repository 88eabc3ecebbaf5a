"""The question of a move on the page: is it legal, and what is the shortest route?"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

import numpy as np

from damero.draw.scene import Contents
from damero.files.report import CellList
from damero.inputs import arguments
from damero.knight import results, rules, scenes
from damero.knight.definition import ROUTES
from damero.knight.page.common import NUMBERED, KnightPosition, knight_layout, legal_moves
from damero.knight.problem import Problem
from damero.knight.teaching import explain
from damero.model import limits
from damero.model.board import Board
from damero.model.budget import Budget
from damero.model.cell import Array, Cell, as_cells, as_pairs
from damero.model.notes import Faults, Note
from damero.model.steps import KNIGHT, Content
from damero.results import Found, Result, Verdict
from damero.solving.solve import solve
from damero.web import fields, search
from damero.web.fields import Body, Fields
from damero.web.layout import BLOCKING, COLS, ROWS, Control, ControlKind, Section
from damero.web.position import Move
from damero.web.tab import Hint, Message, Tab, View, titled

_LONGEST_NAME = 9  # as in (30, 30)
_ENDS = [Control(ControlKind.TEXT, name, name, most=_LONGEST_NAME) for name in ("from", "to")]


@dataclass(frozen=True, eq=False)
class MovePosition(KnightPosition):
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
        lit=as_pairs(legal_moves(board, ends[0]) if ends else ()),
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


TAB = Tab(
    ROUTES,
    MovePosition,
    _move_faults,
    _move_view,
    knight_layout(
        [_ENDS, [NUMBERED]], sections=[Section("board-title", [[ROWS, COLS], [BLOCKING]])]
    )._replace(mode_word="move-mode", can_be_finished=False),
    mode="question",
    shows=titled("move", "path"),
    watch=_watch_move,
    hint=_move_hint,
)
