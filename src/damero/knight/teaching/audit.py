"""Check an argument against the rule alone, sharing no code with the search that made it."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise, product

from damero.model.argument import Branching
from damero.model.board import Board
from damero.model.cell import Cell, as_cells
from damero.model.notes import Faults, Note

_Links = frozenset[frozenset[Cell]]
_LEAPS = [
    (down, right) for down, right in product(range(-2, 3), repeat=2) if abs(down * right) == 2
]


def faults(
    board: Board, ends: Sequence[Cell] | None, played: Sequence[Cell], tree: Branching
) -> Faults:
    """A fault for each point at which the argument does not hold. A cycle's `ends` are None."""
    audit = _TourAudit(board, is_cycle=ends is None)
    return Faults.of(
        audit.faults(tree, frozenset(map(frozenset, pairwise(played))), {*(ends or ())})
    )


class _TourAudit:
    def __init__(self, board: Board, is_cycle: bool) -> None:
        every = (Cell(row, col) for row in range(board.rows) for col in range(board.cols))
        self._free = set(every) - set(as_cells(board.blocked))
        self._is_cycle = is_cycle

    def faults(self, tree: Branching, links: _Links, ends: set[Cell]) -> Iterator[Note]:
        topic, cases = tree.split
        if not isinstance(topic, Cell):
            around = {other for cell in topic for other in self._may_link(cell, links, ends)}
            around |= {other for cell in topic for other in self._linked(cell, links)}
            if cases or not around <= topic or not set() < topic < self._free:
                yield Note("flawed-argument")
            return
        options = self._may_link(topic, links, ends)
        lacking = self._lacking(topic, links, ends)
        ways = map(set, combinations(options, max(0, lacking)))
        is_covered = all(any(case and way.issuperset(case) for case in cases) for way in ways)
        could_end = not self._is_cycle and topic not in ends and self._can_end(ends | {topic})
        if not is_covered or (could_end and len(options) >= lacking - 1 and () not in cases):
            yield Note("flawed-argument")
        for case, branch in tree.each_case():
            more = {frozenset((topic, other)) for other in case}
            yield from self.faults(branch, links | more, ends if case else ends | {topic})

    def _can_end(self, ends: set[Cell]) -> bool:
        """Whether the colours allow these ends, given that each link joins light to dark."""
        links_by_colour = [0, 0]
        for cell in self._free:
            links_by_colour[sum(cell) % 2] += 1 if cell in ends else 2
        return abs(links_by_colour[0] - links_by_colour[1]) <= 2 - len(ends)

    def _near(self, cell: Cell) -> set[Cell]:
        return self._free & {Cell(cell.row + down, cell.col + right) for down, right in _LEAPS}

    def _linked(self, cell: Cell, links: _Links) -> set[Cell]:
        return {other for other in self._near(cell) if frozenset((cell, other)) in links}

    def _lacking(self, cell: Cell, links: _Links, ends: set[Cell]) -> int:
        return (1 if cell in ends else 2) - len(self._linked(cell, links))

    def _may_link(self, cell: Cell, links: _Links, ends: set[Cell]) -> set[Cell]:
        if self._lacking(cell, links, ends) <= 0:
            return set()
        joined, newest = {cell}, {cell}
        while newest:
            newest = {other for one in newest for other in self._linked(one, links)} - joined
            joined |= newest
        # Only the last link of a cycle may join two cells that are joined already.
        barred = self._linked(cell, links) if self._is_cycle and joined == self._free else joined
        return {
            other for other in self._near(cell) - barred if self._lacking(other, links, ends) > 0
        }
