"""A position on the page, for each puzzle: what it shows, its check, and how it can be finished."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

import numpy as np

from damero import knight, magic, queens
from damero.api.answers import Found, Result
from damero.core.board import Board, free_cells, free_grid
from damero.core.cell import Array, among, as_cells
from damero.core.notes import Faults, InputError, Note
from damero.draw.scene import Scene
from damero.formats.report import CellList, Grid, Report
from damero.puzzles.knight import rules as knight_rules
from damero.puzzles.knight.graph import reach
from damero.puzzles.knight.tour import as_grid
from damero.puzzles.magic import lines
from damero.puzzles.magic import rules as magic_rules
from damero.puzzles.queens import rules as queens_rules
from damero.web import fields

Changes = dict[str, object]  # fields of the position that an answer replaces


class Position(ABC):
    board: Board

    @abstractmethod
    def faults(self) -> Faults:
        """What is wrong so far. Being unfinished is no fault."""

    @abstractmethod
    def progress(self) -> tuple[int, int]:
        """How many cells are filled, of how many."""

    @abstractmethod
    def shown(self) -> dict[str, object]:
        """What the page lights up."""

    @abstractmethod
    def finish(self, seconds: int) -> Result: ...

    @abstractmethod
    def towards(self, answer: Found) -> tuple[Changes, Changes, Note]:
        """The whole of a solution; then just one step of it, and that step in words."""

    @abstractmethod
    def report(self) -> Report: ...

    def view(self) -> dict[str, object]:
        faults, (done, total) = self.faults(), self.progress()
        status = "invalid" if faults.total else "solved" if done == total else "unfinished"
        return {
            "status": status,
            "faults": faults.first,
            "done": done,
            "total": total,
        } | self.shown()


class Queens(Position):
    def __init__(self, body: dict[str, Any]) -> None:
        self.board = fields.board(body)
        self.queens = fields.cells(body, "queens", self.board)
        self.wanted = fields.number(body, "wanted", min(self.board.rows, self.board.cols))

    def faults(self) -> Faults:
        return queens_rules.faults(self.board, self.queens, min(self.wanted, len(self.queens)))

    def progress(self) -> tuple[int, int]:
        return len(self.queens), self.wanted

    def shown(self) -> dict[str, object]:
        cells = np.argwhere(free_grid(self.board))
        return {"lit": CellList(cells[queens_rules.attacked(cells, self.queens)])}

    def finish(self, seconds: int) -> Result:
        return queens.place(self.board, queens=self.wanted, pins=self.queens, timeout=seconds)

    def towards(self, answer: Found) -> tuple[Changes, Changes, Note]:
        every = np.asarray(answer)
        next_ = every[~among(every, self.queens)][:1]
        step = {"queens": CellList(np.concatenate([self.queens, next_]))}
        return {"queens": CellList(every)}, dict(step), Note("hint.queens", as_cells(next_))

    def report(self) -> Report:
        faulty = tuple(cell for fault in self.faults().first for cell in fault.cells)
        scene = Scene(self.board, queens=self.queens, faults=faulty)
        return Report("shown", [], scene, [], {}, data=CellList(self.queens))


class Knight(Position):
    def __init__(self, body: dict[str, Any]) -> None:
        self.board = fields.board(body)
        self.path = fields.cells(body, "path", self.board)
        self.closed = body.get("closed") is True

    def faults(self) -> Faults:
        found, (done, total) = knight_rules.walk_faults(self.board, self.path), self.progress()
        if self.closed and done == total > 0 and not found.total:
            return Faults.of(knight.check(self.path, board=self.board, closed=True).faults)
        return found

    def progress(self) -> tuple[int, int]:
        return len(self.path), free_cells(self.board)

    def shown(self) -> dict[str, object]:
        visited = as_cells(self.path)
        near = reach(visited[-1]) if visited else []
        legal = (c for c in near if not knight_rules.move_faults(self.board, visited[-1], c).total)
        return {"lit": [cell for cell in legal if cell not in visited]}

    def finish(self, seconds: int) -> Result:
        """The cells behind the knight become holes, but for the start if it must come back."""
        visited, (rows, cols) = as_cells(self.path), (self.board.rows, self.board.cols)
        returns = self.closed and len(visited) > 1
        rest = Board(
            rows, cols, blocked=np.concatenate([self.board.blocked, self.path[returns:-1]])
        )
        start, end = visited[-1] if visited else None, visited[0] if returns else None
        closed = self.closed and not returns
        return knight.tour(rest, closed=closed, start=start, end=end, timeout=seconds)

    def towards(self, answer: Found) -> tuple[Changes, Changes, Note]:
        assert isinstance(answer, knight.Tour)
        done, total = self.progress()
        path = np.concatenate([self.path[:-1], answer.path])[:total]
        note = Note("hint.knight", as_cells(path[done:][:1]))
        return {"path": CellList(path)}, {"path": CellList(path[: done + 1])}, note

    def report(self) -> Report:
        numbers = as_grid(self.board, self.path)
        scene = Scene(self.board, numbers=numbers, blank=0, toured=True)
        return Report("shown", [], scene, [], {}, data=Grid(numbers, 0, self.board))


class Magic(Position):
    def __init__(self, body: dict[str, Any]) -> None:
        self.board = fields.board({"rows": body.get("rows")})
        order = self.board.rows
        self.grid: Array = np.array(fields.rows(body, "grid", order) or [[0] * order] * order)
        if len(self.grid) != order:
            raise InputError("bad-request.field", name="grid")
        self.given = fields.cells(body, "given", self.board)

    def faults(self) -> Faults:
        return magic_rules.unfinished_faults(self.grid)

    def progress(self) -> tuple[int, int]:
        return int(np.count_nonzero(self.grid)), self.grid.size

    def shown(self) -> dict[str, object]:
        states = magic_rules.line_states(self.grid)
        sums = [{"sum": total, "state": state} for total, state in states]
        return {"sums": sums, "constant": magic_rules.normal_constant(len(self.grid))}

    def finish(self, seconds: int) -> Result:
        return magic.complete(self.grid, timeout=seconds)

    def towards(self, answer: Found) -> tuple[Changes, Changes, Note]:
        square, grid, order = np.asarray(answer), self.grid.copy(), len(self.grid)
        gaps = lines.gaps(grid)
        cell = min(
            as_cells(np.argwhere(grid == 0)), key=lambda c: min(gaps[c.row], gaps[order + c.col])
        )
        grid[cell] = square[cell]
        note = Note("hint.magic", [cell], number=int(square[cell]))
        return {"grid": Grid(square)}, {"grid": Grid(grid)}, note

    def report(self) -> Report:
        constant = magic_rules.normal_constant(len(self.grid)) if self.grid.all() else None
        scene = Scene(self.board, chequered=False, numbers=self.grid, blank=0, given=self.given)
        return Report(
            "shown", [], scene._replace(constant=constant), [], {}, data=Grid(self.grid, 0)
        )


PUZZLES: dict[str, Callable[[dict[str, Any]], Position]] = {
    "queens": Queens,
    "knight": Knight,
    "magic": Magic,
}
