"""The knight on the page: a click moves it on, or takes its tour back."""

from collections.abc import Mapping, Sequence
from itertools import takewhile

import numpy as np

from damero import knight
from damero.draw.scene import NO_CELLS, Scene
from damero.files.report import Grid
from damero.files.write.to_text import how_read
from damero.knight import rules, scenes
from damero.knight.page.base import NUMBERED, OnAKnightsBoard
from damero.knight.page.move import TwoCells
from damero.knight.solvers.portfolio import as_grid
from damero.knight.teaching import textbook
from damero.model.board import CHESS_SIDE, Board, free_cells
from damero.model.cell import Array, Cell, as_cells, as_pairs
from damero.model.notes import Faults, InputError, Note
from damero.model.steps import KNIGHT, Content
from damero.results import Found, Impossible, Result, Unknown
from damero.web import fields
from damero.web.fields import Body, Fields
from damero.web.position import (
    BLOCKING,
    COLS,
    ROWS,
    Offer,
    Play,
    Press,
    Still,
    Watching,
    Way,
    piece_tab,
    plus,
)
from damero.web.tab import PASTE, PASTING, Control, ControlKind, Lighting

_CLOSED = Control(ControlKind.TICK, "closed", "closed", field="closed")
_CORNER, _ONE_MOVE_ON = Cell(0, 0), Cell(1, 2)


class KnightPosition(OnAKnightsBoard):
    tab = piece_tab(
        CHESS_SIDE,
        controls=[[ROWS, COLS], [BLOCKING, _CLOSED], [NUMBERED]],
        lighting=Lighting("rings", "lit-knight"),
        piece_word="a-knight",
        sections=[PASTING],
    )._replace(mode_word="tour-mode")

    def __init__(self, body: Body) -> None:
        super().__init__(body)
        self.path = fields.cells(body, "path", self.board)
        self.visited = as_cells(self.path)
        self.closed = body.get("closed") is True

    def as_fields(self) -> Fields:
        return self._fields(self.board, self.path, self.closed)

    def _fields(self, board: Board, path: Array, closed: bool) -> Fields:
        return {
            "rows": board.rows,
            "cols": board.cols,
            "closed": closed,
            "numbered": self.is_numbered,
            "blocked": fields.of_cells(board.blocked),
            "path": fields.of_cells(path),
        }

    def faults(self) -> Faults:
        found = rules.walk_faults(self.board, self.path)
        done, total = self.progress()
        if self.closed and found.total == 0 and done == total and total > 0:
            return Faults.of(knight.check(self.path, board=self.board, closed=True).faults)
        return found

    def progress(self) -> tuple[int, int]:
        return len(self.path), free_cells(self.board)

    def scene(self) -> Scene:
        contents: dict[Cell, Content] = {cell: n for n, cell in enumerate(self.visited, 1)}
        if self.visited:
            contents[self.visited[-1]] = KNIGHT
        return scenes.of_walk(self.board, contents, self.faults())

    def _can_close(self) -> bool:
        done, total = self.progress()
        return done == total > 1 and self.visited[0] in self.moves_from(self.visited[-1])

    def picture(self) -> Scene:
        """Every step has its number, as in a saved tour."""
        bare = scenes.empty(self.board, self.notation)
        return scenes.with_tour(bare, as_grid(self.board, self.path))

    def data(self) -> Grid:
        return Grid(as_grid(self.board, self.path), 0, self.board)

    def lit(self) -> Array:
        """The cells that the knight can go to next."""
        if not self.visited:
            return NO_CELLS
        return as_pairs([to for to in self.moves_from(self.visited[-1]) if to not in self.visited])

    def dead_end(self) -> Note | None:
        done, total = self.progress()
        is_stuck = 0 < done < total and not len(self.lit())
        return Note("no-move-left", self.visited[-1:]) if is_stuck else None

    def suspects(self, blamed: Sequence[Cell]) -> Sequence[Cell]:
        """The latest of them, as the moves before it may be sound."""
        return [cell for cell in self.visited if cell in blamed][-1:]

    def cleared(self) -> Fields:
        return self._cut_to(0)

    def resized(self, rows: int, cols: int) -> Fields:
        kept = takewhile(lambda cell: cell.row < rows and cell.col < cols, self.visited)
        return {"path": fields.of_cells(as_pairs(list(kept)))}

    def actions(self) -> Mapping[str, Press]:
        return {PASTE.name: self._pasted}

    def _pasted(self, body: Body) -> Offer:
        from damero.knight import files

        source = fields.pasted(body)
        tours, notes, _ = files.of_source(source, None, None)
        tour = source.only(tours)
        fits = tour.board.rows <= self.board.rows and tour.board.cols <= self.board.cols
        if isinstance(tour, files.GivenPath) and fits:
            # A list of cells does not show its board, so it is on this one.
            (tour,), notes, _ = files.of_source(source, self.board, None)
        if isinstance(tour, files.GivenPath):
            path, closed = tour.cells, self.closed or tour.returns
        else:
            path, closed = _path_of(tour.numbers, tour.board), self.closed
        board = self.with_own_holes(tour.board)
        done, total = len(path), free_cells(board)
        faults = [Note("unfinished-tour", done=done, total=total)] if done < total else []
        return Offer(
            self._fields(board, path, closed), how_read(notes), is_to_check=True, faults=faults
        )

    def moves(self) -> Mapping[str, Play]:
        return {**super().moves(), _CLOSED.name: self._close}

    def _close(self, body: Body) -> Fields:
        return self.changed(closed=body.get("value") is True)

    def choose(self, cell: Cell) -> Fields | Note:
        if self.visited and cell == self.visited[-1]:
            return self.without(cell)
        if self.visited and cell == self.visited[0]:
            return self.changed(closed=True) if self._can_close() else Note("cannot-close", [cell])
        if cell in self.visited:
            return self._cut_to(self.visited.index(cell) + 1)
        longer = plus(self.path, cell)
        if not self.visited or cell in as_cells(self.lit()):
            return self.changed(path=fields.of_cells(longer))
        return rules.walk_faults(self.board, longer).first[-1]

    def without(self, cell: Cell) -> Fields:
        return self._cut_to(self.visited.index(cell)) if cell in self.visited else self.as_fields()

    def _cut_to(self, length: int) -> Fields:
        return self.changed(path=fields.of_cells(self.path[:length]))

    def finish(self, seconds: int) -> Found | Impossible | Unknown:
        return knight.tour(
            self.board, closed=self.closed, played=self.path, why=True, timeout=seconds
        )

    def way_to(self, solution: Found) -> Way:
        assert isinstance(solution, knight.Tour)
        done, whole = len(self.path), solution.path
        return Way(
            solution={"path": fields.of_cells(whole)},
            step={"path": fields.of_cells(whole[: done + 1])},
            hint=Note("hint.knight", as_cells(whole[done : done + 1])),
        )

    @classmethod
    def shows(cls) -> Mapping[str, Note]:
        names = ["tour", *(one.name for one in textbook.TABLE)]
        return {name: Note(f"page.show-{name}") for name in names}

    @classmethod
    def shows_by_route(cls) -> Mapping[str, Note]:
        return {**cls.shows(), **TwoCells.shows()}

    def watch(self, asked: Watching) -> Result:
        if asked.show not in self.shows():
            return self._as_a_question(asked.show).watch(asked)
        return knight.tour(
            self.board,
            closed=self.closed,
            start=self.visited[0] if self.visited else None,
            method=None if asked.show == "tour" else asked.show,
            steps=True,
            timeout=asked.seconds,
        )

    def _as_a_question(self, show: str) -> TwoCells:
        """Release 1.0 showed a tour's last move, and for other names a route between its ends."""
        if show == "move":
            ends = self.visited[-2:] if len(self.visited) > 1 else (_CORNER, _ONE_MOVE_ON)
        else:
            far_corner = Cell(self.board.rows - 1, self.board.cols - 1)
            goal = self.visited[-1] if len(self.visited) > 1 else far_corner
            ends = (*(self.visited[:1] or [_CORNER]), goal)
        return TwoCells(self.changed(ends=fields.of_cells(as_pairs(ends))))

    def showing(self, still: Still) -> Fields:
        closed = self.closed and still.show in self.shows()
        return self._fields(still.board, scenes.trail(still.contents), closed)


def _path_of(numbers: Array, board: Board) -> Array:
    """The cells of a grid of steps. One that is misnumbered has no path to show, so is refused."""
    steps = np.sort(numbers[numbers != 0]).tolist()
    if steps != list(range(1, len(steps) + 1)):
        raise InputError("misnumbered", why=knight.check(numbers, board=board).faults[0])
    return np.argwhere(numbers != 0)[np.argsort(numbers[numbers != 0])]
