"""Argue by forced numbers: a cell holds only what lets its lines be made up of the spare numbers.

A position is the flat grid of codes, with 0 in its empty cells.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import reduce
from typing import NamedTuple

import numpy as np

from damero.magic import geometry
from damero.magic.number_set import Conditions
from damero.magic.solvers import bounds, lines
from damero.magic.solvers.bounds import LineBound
from damero.model.argument import Split
from damero.model.cell import Array, Cell
from damero.model.notes import Note
from damero.model.steps import Content

Codes = tuple[int, ...]
_CELLS_A_SECOND, _LEAST_LOOKS = 50_000, 300
_FEW_SPARE = 36  # with no more spare numbers, each way to fill three gaps is looked at
_CELLS_LOOKED_AT = 20  # so many cells of the fullest lines are looked at in a position


class CellTopic(NamedTuple):
    """A split's topic: a cell, and the lines that narrow it down. A case is a code for the cell.

    With no cell, the topic is one line that cannot be made up.
    """

    cell: int | None
    lines: tuple[int, ...]


class SquareReasoner:
    """The `Reasoner` for magic squares. With `with_bounds`, a topic may be a `LineBound`."""

    def __init__(self, grid: Array, conditions: Conditions, with_bounds: bool) -> None:
        self._order = order = len(grid)
        self._conditions = conditions
        self._with_bounds = with_bounds
        self._codes = Counter(conditions.numbers.codes().tolist())
        numbered = geometry.line_numbers(order, conditions.required).tolist()
        self._targets = dict(zip(numbered, lines.targets(conditions).tolist(), strict=True))
        self._cells: dict[int, list[int]] = {}
        self._through: list[list[int]] = [[] for _ in range(grid.size)]
        for line in numbered:
            rows, cols = geometry.line_cells(order, line)
            self._cells[line] = (rows * order + cols).tolist()
            for cell in self._cells[line]:
                self._through[cell].append(line)
        self.start: Codes = tuple(grid.ravel().tolist())
        self.nodes_a_second = max(_LEAST_LOOKS, _CELLS_A_SECOND // grid.size)

    def _lack(self, position: Codes, line: int) -> tuple[int, int]:
        """The sum that a line still needs, and the number of its empty cells."""
        held = [position[cell] for cell in self._cells[line]]
        return self._targets[line] - sum(held), held.count(0)

    def splits(self, position: Codes) -> list[Split]:
        spare = sorted((self._codes - Counter(position)).elements())
        fitting, gaps_of = {}, {}
        for line in self._cells:
            need, gaps_of[line] = self._lack(position, line)
            fitting[line] = _fitting(spare, need, gaps_of[line])
            if not fitting[line] and (need, gaps_of[line]) != (0, 0):
                return [Split(CellTopic(None, (line,)), ())]

        empty = [cell for cell, code in enumerate(position) if code == 0]
        empty.sort(key=lambda cell: sorted(gaps_of[line] for line in self._through[cell]))
        found = [self._narrowed(cell, fitting) for cell in empty[:_CELLS_LOOKED_AT]]
        found.sort(key=lambda split: (len(split.cases), len(split.topic.lines)))
        if self._with_bounds and (bound := bounds.broken(self._grid(position), self._conditions)):
            return [Split(bound, ())]
        return found

    def _narrowed(self, cell: int, fitting: Mapping[int, set[int]]) -> Split:
        first, *others = sorted(self._through[cell], key=lambda line: len(fitting[line]))
        codes, used = fitting[first], [first]
        for line in others:
            if not codes <= fitting[line]:
                codes = codes & fitting[line]
                used.append(line)
        return Split(CellTopic(cell, tuple(sorted(used))), tuple(sorted(codes)))

    def after(self, position: Codes, split: Split, case: int) -> Codes:
        cell = split.topic.cell
        return (*position[:cell], case, *position[cell + 1 :])

    def contents(self, position: Codes) -> Mapping[Cell, Content]:
        numbers = self._conditions.numbers
        held = numbers.decoded(self._grid(position)).ravel()
        filled = (cell for cell, code in enumerate(position) if code)
        return {self._cell(cell): numbers.scale.in_cell(held[cell]) for cell in filled}

    def finding(self, position: Codes, split: Split) -> Note:
        if isinstance(split.topic, LineBound):
            return bounds.reason(self._grid(position), self._conditions, split.topic)
        cell, used = split.topic
        marked = [self._cell(one) for line in used for one in self._cells[line]]
        lacks = reduce(_one_after_another, (self._lack_in_words(position, line) for line in used))
        if cell is None:
            is_full = self._lack(position, used[0])[1] == 0
            return Note("why-magic.full" if is_full else "why-magic.stuck", marked, lacks=lacks)
        marked = list(dict.fromkeys([self._cell(cell), *marked]))
        if not split.cases:
            return Note("why-magic.no-number", marked, lacks=lacks)
        names = [self._conditions.numbers.sum_text(code, 1) for code in split.cases]
        key = "why-magic.one-number" if len(names) == 1 else "why-magic.numbers"
        return Note(key, marked, lacks=lacks, names=names)

    def _lack_in_words(self, position: Codes, line: int) -> Note:
        need, gaps = self._lack(position, line)
        text, name = self._conditions.numbers.sum_text, geometry.line_name(self._order, line)
        target, length = self._targets[line], len(self._cells[line])
        if gaps == 0:
            return Note(
                "line-sum.full",
                line=name,
                n=text(target - need, length),
                constant=text(target, length),
            )
        return Note(
            "why-magic.lack", line=name, need=text(need, gaps), gaps=gaps, sum=text(target, length)
        )

    def premise(self, split: Split, case: int) -> Note:
        key = "why-magic.forced" if len(split.cases) == 1 else "why-magic.tried"
        return Note(
            key, [self._cell(split.topic.cell)], n=self._conditions.numbers.sum_text(case, 1)
        )

    def _grid(self, position: Codes) -> Array:
        return np.array(position, np.int64).reshape(self._order, self._order)

    def _cell(self, cell: int) -> Cell:
        return Cell(*divmod(cell, self._order))


def _one_after_another(first: Note, second: Note) -> Note:
    return Note("two-sentences", first=first, second=second)


def _fitting(spare: list[int], need: int, gaps: int) -> set[int]:
    """The codes that may be in a line. With many gaps, only the extremes are ruled out."""
    if gaps == 0 or not sum(spare[:gaps]) <= need <= sum(spare[-gaps:]):
        return set()
    if gaps == 1:
        return {need} & set(spare)
    if gaps == 2:
        times = Counter(spare)
        return {code for code in times if times[need - code] >= (2 if 2 * code == need else 1)}
    if gaps == 3 and len(spare) <= _FEW_SPARE:
        return {code for trio in _trios(spare, need) for code in trio}
    least, most = need - sum(spare[1 - gaps :]), need - sum(spare[: gaps - 1])
    return {code for code in spare if least <= code <= most}


def _trios(rising: list[int], total: int) -> Iterator[tuple[int, int, int]]:
    for place, first in enumerate(rising):
        low, high = place + 1, len(rising) - 1
        while low < high:
            excess = first + rising[low] + rising[high] - total
            if excess == 0:
                yield first, rising[low], rising[high]
            if excess > 0:
                high -= 1
            else:
                low += 1
