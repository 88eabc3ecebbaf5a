"""Several lines that together need more than the spare numbers can give, or less.

The lines that lack most for each empty cell are taken one after another. A cell that is in two of
them counts twice, so the most that they can get has the largest numbers in such cells.
"""

from typing import NamedTuple

import numpy as np

from damero.magic import geometry
from damero.magic.number_set import Conditions
from damero.magic.solvers import lines
from damero.model.cell import Array, as_cells
from damero.model.notes import Note, named_lines, with_and

_MOST_WEIGHT = 4  # a cell is in a row, a column and two diagonals
_MARKED_CELLS = 2000


class LineBound(NamedTuple):
    lines: tuple[int, ...]
    need: int  # in codes, as is `reach`
    reach: int  # the most that their empty cells can add up to, or the least
    gaps: int  # those cells, each counted for each of its lines


def broken(grid: Array, conditions: Conditions) -> LineBound | None:
    """The fewest rows, columns and long diagonals that were found to be out of reach together."""
    order = len(grid)
    plain = Conditions(conditions.numbers)
    needs, gaps = lines.needs(grid, plain), lines.gaps(grid)
    spare = lines.spare(grid, conditions.numbers)
    sums = np.append(0, np.cumsum(spare, dtype=np.int64))
    open_lines = np.flatnonzero(gaps)
    neediest = open_lines[np.argsort(-needs[open_lines] / gaps[open_lines], kind="stable")]
    families = [(0, order), (order, 2 * order), (0, 2 * order), (0, 2 * order + 2)]
    found = []
    for first, end in families:
        ranked = neediest[(neediest >= first) & (neediest < end)]
        # To be over with the least numbers is to be short with all of them negated.
        found.append(_first_short(grid, ranked, needs, gaps, sums[-1] - sums[::-1], 1))
        found.append(_first_short(grid, ranked[::-1], needs, gaps, sums, -1))
    return min(filter(None, found), key=lambda bound: len(bound.lines), default=None)


def _first_short(
    grid: Array, ranked: Array, needs: Array, gaps: Array, best_sums: Array, sign: int
) -> LineBound | None:
    """`best_sums` has the sum of the so many largest numbers; or with a `sign` of -1, the least."""
    need_so_far = np.cumsum(needs[ranked], dtype=np.int64)
    gaps_so_far = np.cumsum(gaps[ranked], dtype=np.int64)
    fits = gaps_so_far < len(best_sums)
    # Shared cells only help, so lines that would manage with the fewest need no closer look.
    shared = _fewest_shared(len(grid), ranked, gaps)[fits]
    sure_reach = best_sums[gaps_so_far[fits] - shared] + best_sums[shared]
    doubtful = np.flatnonzero(sign * need_so_far[fits] > sign * sure_reach)
    if not len(doubtful):
        return None
    weights = np.zeros(grid.shape, np.int8)
    at_least = np.zeros(_MOST_WEIGHT + 1, np.int64)  # how many cells have each weight, or more
    for count, line in enumerate(ranked[: doubtful[-1] + 1].tolist()):
        rows, cols = geometry.line_cells(len(grid), line)
        is_empty = grid[rows, cols] == 0
        cells = rows[is_empty], cols[is_empty]
        weights[cells] += 1
        at_least += np.bincount(weights[cells], minlength=_MOST_WEIGHT + 1)
        need, reach = int(need_so_far[count]), int(best_sums[at_least[1:]].sum())
        if sign * need > sign * reach:
            chosen = tuple(sorted(ranked[: count + 1].tolist()))
            return LineBound(chosen, need, reach, int(gaps_so_far[count]))
    return None


def _fewest_shared(order: int, ranked: Array, gaps: Array) -> Array:
    """The least number of empty cells where the rows and columns cross, after each line."""
    is_row, is_column = ranked // order == 0, ranked // order == 1
    crossings = np.cumsum(is_row, dtype=np.int64) * np.cumsum(is_column, dtype=np.int64)
    filled = order - gaps[ranked]
    filled_in_rows = np.cumsum(filled * is_row, dtype=np.int64)
    filled_in_columns = np.cumsum(filled * is_column, dtype=np.int64)
    return np.asarray(np.maximum(0, crossings - np.minimum(filled_in_rows, filled_in_columns)))


def reason(grid: Array, conditions: Conditions, bound: LineBound) -> Note:
    """A broken bound in words. The note's cells are the filled ones of the bound's lines."""
    order, numbers = len(grid), conditions.numbers
    is_in = np.zeros(grid.shape, bool)
    for line in bound.lines:
        is_in[geometry.line_cells(order, line)] = True
    names: list[Note] = []
    for axis in (0, 1):
        if own := [line % order for line in bound.lines if line // order == axis]:
            names.append(named_lines(axis, own))
    names += [
        geometry.line_name(order, line, "in-line") for line in bound.lines if line >= 2 * order
    ]
    has_shared_cells = np.count_nonzero(is_in & (grid == 0)) < bound.gaps
    return Note(
        "no-completion.low" if bound.need > bound.reach else "no-completion.high",
        as_cells(np.argwhere(is_in & (grid != 0))[:_MARKED_CELLS]),
        lines=with_and(names),
        need=numbers.sum_text(bound.need, bound.gaps),
        reach=numbers.sum_text(bound.reach, bound.gaps),
        shared=Note("shared-cells") if has_shared_cells else "",
    )
