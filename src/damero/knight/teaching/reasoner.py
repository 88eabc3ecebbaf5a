"""Argue by forced moves: a tour has two *links* at each cell, one in and one out, or one at an end.

The links that are settled form *segments* of the tour, which may lie anywhere on the board.
"""

from collections.abc import Iterator, Mapping
from itertools import cycle, pairwise
from string import ascii_uppercase
from typing import NamedTuple

import numpy as np

from damero.knight.problem import Problem
from damero.knight.solvers.graph import reach
from damero.knight.solvers.reasons import colour_counts, is_light
from damero.model.argument import Split
from damero.model.board import free_grid
from damero.model.cell import Cell, as_cells
from damero.model.notes import Note, with_and
from damero.model.steps import KNIGHT, Content

AS_AN_END: tuple[Cell, ...] = ()  # the case in which a cell is an end; any other has its new links
_CELLS_A_SECOND = 250_000
_INSIDE = "×"
_NAMED_CELLS = 8


class State(NamedTuple):
    """A position within the argument."""

    links: frozenset[tuple[Cell, Cell]]  # each link has its cells in reading order
    ends: frozenset[Cell]


class _Degrees(NamedTuple):
    linked: dict[Cell, list[Cell]]
    lacking: dict[Cell, int]  # how many more links each cell needs
    options: dict[Cell, list[Cell]]  # the cells that could give each of those a link


class TourReasoner:
    """The `Reasoner` for tours. A split's topic is a cell, or a set of cells that are cut off."""

    def __init__(self, problem: Problem) -> None:
        board, played = problem.board, problem.played
        cells = as_cells(np.argwhere(free_grid(board)))
        free = set(cells)
        self._near = {cell: sorted(free.intersection(reach(cell))) for cell in cells}
        self._played = played
        self._most_ends = 0 if problem.is_cycle else 2
        light, dark = colour_counts(board)
        self._surplus = light - dark
        links = frozenset(_link(one, other) for one, other in pairwise(played))
        self.start = State(links, frozenset(problem.ends))
        self.nodes_a_second = _CELLS_A_SECOND // max(1, len(cells))

    def _degrees(self, position: State) -> _Degrees:
        linked: dict[Cell, list[Cell]] = {cell: [] for cell in self._near}
        for one, other in position.links:
            linked[one].append(other)
            linked[other].append(one)
        lacking = {cell: (1 if cell in position.ends else 2) - len(linked[cell]) for cell in linked}
        far_tip = {segment[0]: segment[-1] for segment in _segments(linked)}
        # A link between the two tips of one segment would close a loop too soon.
        options = {
            cell: [other for other in near if lacking[other] > 0 and other != far_tip.get(cell)]
            for cell, near in self._near.items()
            if lacking[cell] > 0
        }
        return _Degrees(linked, lacking, options)

    def splits(self, position: State) -> list[Split]:
        linked, lacking, options = degrees = self._degrees(position)
        found = []
        for cell, others in options.items():
            spare = len(others) - lacking[cell]
            cases: list[tuple[Cell, ...]] = (
                [tuple(others)] if spare == 0 else [(one,) for one in others[: max(0, spare + 1)]]
            )
            if self._may_end_on(position, cell) and (others or linked[cell]):
                cases.append(AS_AN_END)
            found.append(Split(cell, tuple(cases)))
        found.sort(key=lambda split: (len(split.cases), not linked[split.topic]))
        if (not found or found[0].cases) and (apart := _cut_off(degrees)):
            return [Split(apart, ())]
        return found

    def _may_end_on(self, position: State, cell: Cell) -> bool:
        return self._lacks_an_end(position, cell) and self._has_an_ends_colour(position, cell)

    def _lacks_an_end(self, position: State, besides: Cell) -> bool:
        return len(position.ends) < self._most_ends and besides not in position.ends

    def _has_an_ends_colour(self, position: State, cell: Cell) -> bool:
        """Whether a cell's colour suits an end: one of each if they are even, else the commoner."""
        if self._surplus == 0:
            return all(is_light(end) != is_light(cell) for end in position.ends)
        is_mostly_light = self._surplus > 0
        return is_light(cell) == is_mostly_light

    def after(self, position: State, split: Split, case: tuple[Cell, ...]) -> State:
        if case == AS_AN_END:
            return position._replace(ends=position.ends | {split.topic})
        return position._replace(links=position.links | {_link(split.topic, one) for one in case})

    def contents(self, position: State) -> Mapping[Cell, Content]:
        """The board to show: played cells keep their numbers, and other tips get letters."""
        linked = self._degrees(position).linked
        shown: dict[Cell, Content] = {cell: _INSIDE for cell in linked if len(linked[cell]) == 2}
        played = set(self._played)
        once = [s for s in _segments(linked) if s[0] < s[-1] and not played.issuperset(s)]
        for segment, letter in zip(once, cycle(ascii_uppercase)):
            shown[segment[0]] = shown[segment[-1]] = letter
        shown.update({cell: number for number, cell in enumerate(self._played, 1)})
        if self._played:
            shown[self._played[-1]] = KNIGHT
        return shown

    def finding(self, position: State, split: Split) -> Note:
        _, lacking, options = self._degrees(position)
        is_stuck = bool(self._played) and options.get(self._played[-1]) == []
        if is_stuck and not split.cases and position == self.start:
            return Note("why-knight.stuck", self._played[-1:])
        if not isinstance(split.topic, Cell):
            cells = sorted(split.topic)
            more = len(cells) - _NAMED_CELLS
            names: list[Cell | Note] = [*cells[:_NAMED_CELLS]]
            if more > 0:
                names.append(Note("and.more", count=more))
            return Note("why-knight.cut-off", cells, names=with_and(names))
        cell = split.topic
        others = options[cell]
        if not split.cases:
            key = "why-knight.stranded.one-way" if others else "why-knight.stranded"
            finding = Note(key, [cell], names=others)
        else:
            key = "why-knight.needs.or-end" if AS_AN_END in split.cases else "why-knight.needs"
            has = Note("why-knight.options", count=len(others), names=with_and(others))
            none = Note("why-knight.no-options")
            finding = Note(key, [cell, *others], needs=lacking[cell], has=has if others else none)
        is_unreached = not others and lacking[cell] == 2
        is_barred_by_colour = self._lacks_an_end(position, cell) and AS_AN_END not in split.cases
        if is_unreached or not is_barred_by_colour:
            return finding
        why = Note("why-knight.no-end.commoner" if self._surplus else "why-knight.no-end.same")
        return Note("two-sentences", finding.cells, first=finding, second=why)

    def premise(self, split: Split, case: tuple[Cell, ...]) -> Note:
        way = "forced" if len(split.cases) == 1 else "tried"
        if case == AS_AN_END:
            return Note(f"why-knight.{way}.end", [split.topic])
        return Note(f"why-knight.{way}.link", [split.topic], names=with_and(case))


def _link(one: Cell, other: Cell) -> tuple[Cell, Cell]:
    return min(one, other), max(one, other)


def _segments(linked: Mapping[Cell, list[Cell]]) -> Iterator[list[Cell]]:
    """Each segment twice, once from each tip."""
    for tip, others in linked.items():
        if len(others) == 1:
            segment = [tip, others[0]]
            while len(linked[segment[-1]]) == 2:
                one, other = linked[segment[-1]]
                segment.append(other if one == segment[-2] else one)
            yield segment


def _cut_off(degrees: _Degrees) -> frozenset[Cell]:
    """Cells that no link joins to the rest, or can; the smaller part, if the board has two."""
    linked, _, options = degrees
    queue = [next(iter(linked))]
    reached = set(queue)
    for cell in queue:
        for other in (*linked[cell], *options.get(cell, ())):
            if other not in reached:
                reached.add(other)
                queue.append(other)
    rest = linked.keys() - reached
    return frozenset(rest if len(rest) <= len(reached) else reached)
