"""A beam search, for a large square whose lines have too few empty cells for the repair.

The lines are finished one by one, and the best of many partial squares are kept at each cell. The
last lines have no choice left, so they come right only by luck. That luck is made likely by saving
for them some numbers that lie close together: the *cost* of a partial square is low if its spare
numbers vary little, and if each line needs about their mean for each of its empty cells. It is
minus twice the log of the chance that a random deal would finish it, by the normal approximation.

It proves nothing when it fails.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from damero.magic.number_set import Conditions
from damero.magic.solvers import lines
from damero.model.budget import Budget
from damero.model.cell import Array

MOST_EMPTY = 5000  # the time grows as their square

_LAST_CELLS = 12  # the beam has its full width for these, and is narrower before them
_LEAST_WIDTH = 4
_BALANCE = 0.55  # the weight of the lines' needs in the cost, beside the spread of the numbers
_NOISE = 0.35  # in the cost, so that the beam is not all of one family
_HASTE = 0.3  # a strained line is ranked as if it had so many fewer gaps, for each unit of strain
_LEAST_SPREAD = 10  # that of the last cell; each one before it has 1 more


class _Beam(NamedTuple):
    """Partial squares, one to a row, which have the same cells filled."""

    spare: Array  # the numbers that are left, in rising order
    needs: Array  # what each open line still lacks


class _Turn(NamedTuple):
    """The filling of one cell. Its arrays are by line, of those that were open before it."""

    cell: Array
    crosses: Array  # whether the line has the cell
    gaps: Array  # the line's empty cells afterwards
    slack: Array  # the sum of their spreads


def search(
    grid: Array, conditions: Conditions, rng: np.random.Generator, width: int, budget: Budget
) -> Array | None:
    """A completion of the grid, or None if a beam of this width dies out."""
    spare = lines.spare(grid, conditions.numbers).astype(np.int64)
    needs, gaps = lines.needs(grid, conditions), lines.gaps(grid)
    beam = _Beam(spare[np.newaxis], needs[np.newaxis, gaps > 0])
    # A line that needs unusual numbers goes early, while they are still there.
    strain = (needs - gaps * spare.mean()) ** 2 / (gaps * spare.var() + 1)
    haste = _HASTE * strain + rng.random(len(gaps))
    choices = []
    for turn in _turns(grid, haste):
        budget.check()
        parents, places = np.nonzero(_fitting(beam, turn))
        cells_left = max(beam.spare.shape[1], _LAST_CELLS)
        most = max(_LEAST_WIDTH, width * _LAST_CELLS**2 // cells_left**2)
        if len(parents) > most:
            costs = _costs(beam, turn, parents, beam.spare[parents, places])
            costs -= _NOISE * rng.gumbel(size=len(costs))
            is_kept = costs < np.partition(costs, most)[most]
            parents, places = parents[is_kept], places[is_kept]
        if not len(parents):
            return None
        choices.append((turn.cell, parents, beam.spare[parents, places]))
        beam = _children(beam, turn, parents, places)

    square, survivor = grid.copy(), 0
    for cell, parents, numbers in reversed(choices):
        square[*cell], survivor = numbers[survivor], parents[survivor]
    return square


def _turns(grid: Array, haste: Array) -> Iterator[_Turn]:
    """A turn for each empty cell. A line with more `haste` is finished sooner."""
    cells, gaps = np.argwhere(grid == 0), lines.gaps(grid)
    crossing = [ways[ways != lines.NO_LINE] for ways in lines.crossing(len(grid), cells, ())]
    # The later a cell is filled, the less its number can differ from the mean.
    spreads = range(_LEAST_SPREAD + len(cells), _LEAST_SPREAD, -1)
    in_turn = list(zip(_filling_order(crossing, gaps, haste), spreads, strict=True))
    slack = np.zeros(len(gaps), np.int64)
    for cell, spread in in_turn:
        slack[crossing[cell]] += spread
    for cell, spread in in_turn:
        was_open, crosses = gaps > 0, np.zeros(len(gaps), bool)
        crosses[crossing[cell]] = True
        gaps, slack = gaps - crosses, slack - spread * crosses
        yield _Turn(cells[cell], crosses[was_open], gaps[was_open], slack[was_open])


def _filling_order(crossing: list[Array], gaps: Array, haste: Array) -> list[int]:
    """The empty cells in turn. The fullest line is always next, so the last ones cross densely."""
    cells_of: list[set[int]] = [set() for _ in gaps]
    for cell, its_lines in enumerate(crossing):
        for line in its_lines:
            cells_of[line].add(cell)
    left = gaps.copy()
    in_turn: list[int] = []
    for _ in crossing:
        line = np.select([left == 0, left == 1], [np.inf, -np.inf], left - haste).argmin()
        cell = max(sorted(cells_of[line]), key=lambda one: left[crossing[one]].sum())
        in_turn.append(cell)
        left[crossing[cell]] -= 1
        for line in crossing[cell]:
            cells_of[line].remove(cell)
    return in_turn


def _fitting(beam: _Beam, turn: _Turn) -> Array:
    """Whether each spare number may go in the cell: it ends a line, or leaves one that can."""
    spare, needs = beam
    fits = np.ones(spare.shape, bool)
    for line in np.flatnonzero(turn.crosses & (turn.gaps <= 1)):
        rest = needs[:, line, np.newaxis] - spare
        if turn.gaps[line] == 0:
            fits &= rest == 0
        else:
            fits &= _is_spare(rest, spare) & (rest != spare)
    return fits


def _is_spare(numbers: Array, spare: Array) -> Array:
    """Whether each number is in its own row of `spare`."""
    beyond = spare.max() + 1
    starts = (beyond + 1) * np.arange(len(spare), dtype=np.int64)[:, np.newaxis]
    present, sought = (spare + starts).ravel(), numbers.clip(0, beyond) + starts
    return np.asarray(present.take(np.searchsorted(present, sought), mode="clip") == sought)


def _costs(beam: _Beam, turn: _Turn, parents: Array, numbers: Array) -> Array:
    """The cost of each parent once its number is in the cell."""
    spare, needs = (part.astype(np.float64) for part in beam)
    _, crosses, gaps, slack = turn
    left = spare.shape[1] - 1
    mean = (spare.sum(axis=1)[parents] - numbers) / left
    # The 1 keeps the variance above 0 when one number is left.
    variance = (np.einsum("ij,ij->i", spare, spare)[parents] - numbers**2) / left - mean**2 + 1

    # A line's error is need - number * crosses - mean * gaps. Their weighted squares are added up
    # term by term, so that the work for each line is done once for a parent and not for each child.
    is_in_doubt = gaps > 1
    weights = is_in_doubt * (slack.sum() / gaps.sum()) / np.maximum(slack, 1)
    errors = np.einsum("ij,ij,j->i", needs, needs, weights)[parents]
    errors -= 2 * numbers * np.einsum("ij,j->i", needs, weights * crosses)[parents]
    errors -= 2 * mean * np.einsum("ij,j->i", needs, weights * gaps)[parents]
    errors += numbers**2 * weights[crosses].sum() + mean**2 * (weights * gaps**2).sum()
    errors += 2 * numbers * mean * (weights * gaps)[crosses].sum()
    return np.asarray(_BALANCE * errors / variance + is_in_doubt.sum() * np.log(variance))


def _children(beam: _Beam, turn: _Turn, parents: Array, places: Array) -> _Beam:
    """Each parent with the spare number at its place put in the cell."""
    spare, needs = beam.spare[parents], beam.needs[parents]
    is_taken = np.arange(spare.shape[1], dtype=np.int64) == places[:, np.newaxis]
    needs[:, turn.crosses] -= spare[is_taken][:, np.newaxis]
    return _Beam(spare[~is_taken].reshape(len(parents), -1), needs[:, turn.gaps > 0])
