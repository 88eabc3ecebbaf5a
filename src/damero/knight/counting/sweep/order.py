"""The order in which the cells retire, and a rough idea of what a sweep in that order costs."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain
from math import comb
from typing import NamedTuple, TypeAlias

from damero.knight.counting.sweep import pairings
from damero.model.board import Board
from damero.model.budget import Budget

Neighbours: TypeAlias = dict[int, list[int]]  # for each cell's place, those of its neighbours

HUB = -1  # one more cell, next to those where a path may end, which makes a cycle of the path
MOST_FRONTIER = 30  # at two bits a cell, these and the one that retires fit an int64

# Of the patterns with an even number of ends, about one in so many leads to a tour. Most of the
# others have too many links on one colour.
_PATTERNS_PER_LIVE_ONE = 4


class Order(NamedTuple):
    """The cells as they retire. The sizes are guesses, from each cell's neighbours alone."""

    cells: list[int]
    most_entries: int  # in one table
    all_entries: int


class _Freedom(NamedTuple):
    """The digits that a cell of the frontier can have in a pattern."""

    as_end: int  # 1 if it can have one link, and else 0
    otherwise: int  # how many of the digits 0 and 2 it can have


def best(near: Neighbours, board: Board, budget: Budget) -> Order | None:
    """The cheapest of a few orders, or None if the frontier grows too wide in all of them."""

    def by_rows(cell: int) -> tuple[int, ...]:
        row, col = divmod(cell, board.cols)
        return row, *_out_and_back(col)

    def by_columns(cell: int) -> tuple[int, ...]:
        row, col = divmod(cell, board.cols)
        return col, *_out_and_back(row)

    cells = [cell for cell in near if cell != HUB]
    candidates: list[Iterable[int]] = [sorted(cells, key=by_rows), sorted(cells, key=by_columns)]
    if len(board.blocked):
        along = by_rows if board.rows >= board.cols else by_columns
        candidates.append(_narrowest_first(near, sorted(cells, key=along)))
    hub = [HUB] if HUB in near else []
    orders = [_costed(near, chain(candidate, hub), budget) for candidate in candidates]
    fitting = [order for order in orders if order is not None]
    return min(fitting, key=lambda order: order.all_entries, default=None)


def _narrowest_first(near: Neighbours, cells: list[int]) -> Iterator[int]:
    """Always retire the cell that widens the frontier least. The board must be in one piece."""
    unentered = {cell: len(near[cell]) for cell in near}  # its neighbours that have not entered
    entered: set[int] = set()
    frontier: list[int] = []  # oldest first, which settles ties

    def enter(cell: int) -> None:
        entered.add(cell)
        if cell != HUB:
            frontier.append(cell)
        for other in near[cell]:
            unentered[other] -= 1

    enter(cells[0])
    while frontier:
        cell = min(frontier, key=unentered.__getitem__)
        frontier.remove(cell)
        for other in near[cell]:
            if other not in entered:
                enter(other)
        yield cell


def _out_and_back(place: int) -> tuple[int, int]:
    """Sorts a line as 0, 2, 4, 6, 7, 5, 3, 1, which takes a third of the plain order's memory."""
    if place % 2 == 0:
        return 0, place
    return 1, -place


def _costed(near: Neighbours, cells: Iterable[int], budget: Budget) -> Order | None:
    retired_neighbours: dict[int, int] = {}  # of each cell in the frontier
    retired: dict[int, None] = {}  # a set that keeps its order
    frontier: Counter[_Freedom] = Counter()
    most_entries = all_entries = 0
    for cell in cells:
        budget.check()
        retired[cell] = None
        if cell in retired_neighbours:
            frontier[_freedom(retired_neighbours.pop(cell), len(near[cell]))] -= 1
        for other in near[cell]:
            if other in retired:
                continue
            before = retired_neighbours.get(other, 0)
            if before:
                frontier[_freedom(before, len(near[other]))] -= 1
            frontier[_freedom(before + 1, len(near[other]))] += 1
            retired_neighbours[other] = before + 1
        if len(retired_neighbours) > MOST_FRONTIER:
            return None
        entries = _rough_entries(tuple(frontier.items()))
        most_entries = max(most_entries, entries)
        all_entries += entries
    return Order(list(retired), most_entries, all_entries)


@cache
def _freedom(retired_neighbours: int, neighbours: int) -> _Freedom:
    """A cell has at most one link to each neighbour, whether that has retired or not."""
    fewest = max(0, 2 - (neighbours - retired_neighbours))
    links = range(fewest, min(2, retired_neighbours) + 1)
    as_end = links.count(1)
    return _Freedom(as_end, len(links) - as_end)


@cache
def _rough_entries(frontier: tuple[tuple[_Freedom, int], ...]) -> int:
    """The entries of a table, from how many cells have each kind of freedom."""
    with_ends = Counter({0: 1})  # how many patterns have each number of ends
    for freedom, cells in frontier:
        so_far, with_ends = with_ends, Counter()
        for ends in range(cells + 1):
            ways = comb(cells, ends) * freedom.as_end**ends * freedom.otherwise ** (cells - ends)
            for earlier_ends, patterns in so_far.items():
                with_ends[earlier_ends + ends] += patterns * ways
    even = {ends: patterns for ends, patterns in with_ends.items() if ends % 2 == 0}
    entries = sum(patterns * pairings.how_many(ends) for ends, patterns in even.items())
    return entries // _PATTERNS_PER_LIVE_ONE
