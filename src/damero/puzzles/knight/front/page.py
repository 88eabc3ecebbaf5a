"""The knight on the page: a click moves it on, or takes its tour back."""

from collections.abc import Mapping

from damero import knight
from damero.api import fields
from damero.api.answers import Found, Impossible, Result, Unknown
from damero.api.fields import Body, Fields
from damero.api.position import BLOCKING, COLS, ROWS, PiecePosition, Play, Way, piece_tab, plus
from damero.api.tab import Control, ControlKind, Lighting
from damero.core.board import CHESS_SIDE, free_cells
from damero.core.cell import Array, Cell, as_cells, as_pairs
from damero.core.notes import Faults, Note
from damero.core.steps import KNIGHT, Content
from damero.draw.scene import NO_CELLS, Scene
from damero.formats.report import Grid
from damero.puzzles.knight import rules
from damero.puzzles.knight.front import scenes
from damero.puzzles.knight.graph import reach
from damero.puzzles.knight.tour import as_grid

_CLOSED = Control(ControlKind.TICK, "closed", "closed", field="closed")
_CORNER, _ONE_MOVE_ON = Cell(0, 0), Cell(1, 2)


class KnightPosition(PiecePosition):
    tab = piece_tab(
        CHESS_SIDE,
        controls=[[ROWS, COLS], [BLOCKING, _CLOSED]],
        lighting=Lighting("rings", "lit-knight"),
        piece_word="a-knight",
    )

    def __init__(self, body: Body) -> None:
        self.board = fields.board(body)
        self.path = fields.cells(body, "path", self.board)
        self.visited = as_cells(self.path)
        self.closed = body.get("closed") is True

    def as_fields(self) -> Fields:
        return {
            "rows": self.board.rows,
            "cols": self.board.cols,
            "closed": self.closed,
            "blocked": fields.of_cells(self.board.blocked),
            "path": fields.of_cells(self.path),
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
        return scenes.of_walk(self.board, contents, self.faults())._replace(line=self.path)

    def picture(self) -> Scene:
        """Every step has its number, as in a saved tour."""
        return scenes.with_tour(scenes.empty(self.board), as_grid(self.board, self.path))

    def data(self) -> Grid:
        return Grid(as_grid(self.board, self.path), 0, self.board)

    def lit(self) -> Array:
        """The cells that the knight can go to next."""
        if not self.visited:
            return NO_CELLS
        here = self.visited[-1]
        legal = [c for c in reach(here) if rules.move_faults(self.board, here, c).total == 0]
        return as_pairs([cell for cell in legal if cell not in self.visited])

    def emptied(self, rows: int, cols: int) -> Fields:
        return {**super().emptied(rows, cols), "closed": self.closed}

    def moves(self) -> Mapping[str, Play]:
        return {**super().moves(), _CLOSED.name: self._close}

    def _close(self, body: Body) -> Fields:
        return self.changed(closed=body.get("value") is True)

    def choose(self, cell: Cell) -> Fields | Note:
        if self.visited and cell == self.visited[-1]:
            return self.without(cell)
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
        return {name: Note(f"page.show-{name}") for name in _SHOWS}

    def watch(self, show: str, seconds: int) -> Result:
        # Release 1.0 showed a route for any other name, so programs may rely on that.
        return _SHOWS.get(show, _a_route)(self, seconds)


def _a_tour(position: KnightPosition, seconds: int) -> Result:
    start = position.visited[0] if position.visited else None
    return knight.tour(
        position.board, closed=position.closed, start=start, steps=True, timeout=seconds
    )


def _a_route(position: KnightPosition, seconds: int) -> Result:
    """From the knight's first cell to its last, with a corner for each that it lacks."""
    board, visited = position.board, position.visited
    start = visited[0] if visited else _CORNER
    goal = visited[-1] if len(visited) > 1 else Cell(board.rows - 1, board.cols - 1)
    return knight.path(start, goal, board=board, steps=True, timeout=seconds)


def _the_last_move(position: KnightPosition, seconds: int) -> Result:
    has_moved = len(position.visited) > 1
    source, destination = position.visited[-2:] if has_moved else (_CORNER, _ONE_MOVE_ON)
    return knight.move(source, destination, board=position.board, steps=True)


_SHOWS = {"tour": _a_tour, "path": _a_route, "move": _the_last_move}
