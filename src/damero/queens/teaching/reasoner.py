"""Argue by rows and columns: a line needs a queen, and each of its safe cells leads to a dead end.

The open cells are numbered in reading order, and a set of them is the bits of an integer.
"""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from damero.model.argument import Split
from damero.model.board import Board
from damero.model.cell import Array, Cell, LineName, as_cells
from damero.model.notes import Note, named_lines, with_and
from damero.model.steps import QUEEN, Content
from damero.queens.solvers.families import COLUMNS, ROWS, lines_of

_LINES_A_SECOND = 600_000


class State(NamedTuple):
    """A position within the argument."""

    queens: frozenset[Cell]  # without the pins
    left_empty: frozenset[LineName]
    safe: int


class LineTopic(NamedTuple):
    """A split's topic: one line, whose cases are its safe cells and None for staying empty.

    A split with no cases has several lines instead: more than can be spared, none with a safe cell.
    """

    family: int
    lines: tuple[int, ...]
    has_spare_lines: bool  # whether the family has more free lines than there are queens to place


class QueensReasoner:
    """The `Reasoner` for queens, which splits on a row or a column."""

    def __init__(self, board: Board, wanted: int, open_cells: Array) -> None:
        self._board = board
        self._pins = as_cells(board.pins)
        self._missing = wanted - len(self._pins)
        self._cells = as_cells(open_cells)
        self._on_line: defaultdict[tuple[int, int], int] = defaultdict(int)
        self._lines_of = dict(zip(self._cells, lines_of(open_cells).tolist(), strict=True))
        for number, lines in enumerate(self._lines_of.values()):
            for family, line in enumerate(lines):
                self._on_line[family, line] |= 1 << number
        self._free_lines = {
            family: sorted(set(range(count)) - {pin[family] for pin in self._pins})
            for family, count in ((ROWS, board.rows), (COLUMNS, board.cols))
        }
        self.start = State(frozenset(), frozenset(), (1 << len(self._cells)) - 1)
        self.nodes_a_second = _LINES_A_SECOND // (
            sum(map(len, self._free_lines.values())) + len(self._cells) // 4 + 1
        )

    def splits(self, position: State) -> list[Split]:
        found = []
        for family, every in self._free_lines.items():
            done = {queen[family] for queen in position.queens}
            done |= {line.number for line in position.left_empty if line.axis == family}
            safe = {
                line: position.safe & self._on_line[family, line]
                for line in every
                if line not in done
            }
            spare = len(safe) - (self._missing - len(position.queens))
            dead = [line for line, cells in safe.items() if not cells]
            has_spare_lines = len(every) > self._missing
            if len(dead) > spare:
                return [Split(LineTopic(family, tuple(dead[: spare + 1]), has_spare_lines), ())]
            or_empty = (None,) if len(dead) < spare else ()
            for line, cells in safe.items():
                if cells:
                    topic = LineTopic(family, (line,), has_spare_lines)
                    found.append(Split(topic, (*self._listed(cells), *or_empty)))
        return sorted(found, key=lambda split: len(split.cases))

    def _listed(self, cells: int) -> list[Cell]:
        listed = []
        while cells:
            lowest = cells & -cells
            listed.append(self._cells[lowest.bit_length() - 1])
            cells ^= lowest
        return listed

    def after(self, position: State, split: Split, case: Cell | None) -> State:
        queens, left_empty, safe = position
        if case is None:
            line = LineName(split.topic.family, split.topic.lines[0])
            return State(queens, left_empty | {line}, safe & ~self._on_line[line])
        for family_and_line in enumerate(self._lines_of[case]):
            safe &= ~self._on_line[family_and_line]
        return State(queens | {case}, left_empty, safe)

    def contents(self, position: State) -> Mapping[Cell, Content]:
        return dict.fromkeys([*self._pins, *sorted(position.queens)], QUEEN)

    def finding(self, position: State, split: Split) -> Note:
        family, lines, has_spare_lines = split.topic
        named = named_lines(family, lines)
        if not split.cases:
            length = self._board.cols if family == ROWS else self._board.rows
            along = [(line, other) for line in lines for other in range(length)]
            cells = [Cell(*pair) if family == ROWS else Cell(*pair[::-1]) for pair in along]
            return Note(
                "why-queens.shut.spare" if has_spare_lines else "why-queens.shut",
                cells,
                lines=named,
            )
        safe = [case for case in split.cases if case is not None]
        key = "why-queens.safe"
        if has_spare_lines:
            key = "why-queens.safe.or-empty" if None in split.cases else "why-queens.safe.needed"
        return Note(key, safe, lines=named, count=len(safe), names=with_and(safe))

    def premise(self, split: Split, case: Cell | None) -> Note:
        line = named_lines(split.topic.family, split.topic.lines)
        if case is None:
            return Note("why-queens.empty", line=line)
        return Note(
            "why-queens.forced" if len(split.cases) == 1 else "why-queens.tried", [case], line=line
        )
