"""Bend a constructed pandiagonal square to a few pins, by relabelling its digits.

A number less 1 is two digits in base `order`. The cells that share a digit are a *class*, and the
digit is its *label*. If the classes exchange labels, the square still holds every number once, and
it keeps its properties so long as the classes in each line keep their sum. That is a small problem
of the complete search's own kind, with a class in place of each empty cell. It proves nothing when
it fails.
"""

from random import Random

import numpy as np

from damero.backends.rng import SEED_BITS, seeded
from damero.magic import geometry
from damero.magic.constructions import pandiagonal
from damero.magic.geometry import ASSOCIATIVE
from damero.magic.solvers import lines, search
from damero.model.budget import Budget
from damero.model.cell import Array

LEAST_ORDER = 5
_DRAWN_CLASSES = 12  # that move beside the pins' own; so the search is small at any order
_NODES = 300
_LEAST_WAYS = 4  # that the search takes


def around(grid: Array, required: tuple[str, ...], rng: Random, budget: Budget) -> Array | None:
    """One try for a normal square with these properties that keeps the grid's numbers."""
    order = len(grid)
    is_pinned = grid != 0
    high, low = rng.sample(np.divmod(_constructed(order, required, rng) - 1, order), 2)
    pinned_high, pinned_low = np.divmod(grid[is_pinned] - 1, order)
    fixed_high = _fixed_labels(high[is_pinned], pinned_high)
    fixed_low = _fixed_labels(low[is_pinned], pinned_low)
    if fixed_high is None or fixed_low is None:
        return None
    high_labels = _labels(high, fixed_high, required, rng, budget)
    low_labels = _labels(low, fixed_low, required, rng, budget)
    if high_labels is None or low_labels is None:
        return None
    return np.asarray(order * high_labels[high] + low_labels[low] + 1)


def _constructed(order: int, required: tuple[str, ...], rng: Random) -> Array:
    square = pandiagonal.build(order, ASSOCIATIVE in required, rng)
    return rng.choice([square, square.T])


def _fixed_labels(classes: Array, wanted: Array) -> dict[int, int] | None:
    """The label that the pins give each of their classes, or None if they disagree."""
    asked = set(zip(classes.tolist(), wanted.tolist(), strict=True))
    fixed = dict(asked)
    return fixed if len(set(fixed.values())) == len(asked) else None


def _labels(
    classes: Array, fixed: dict[int, int], required: tuple[str, ...], rng: Random, budget: Budget
) -> Array | None:
    """A label for each class, with the fixed ones among them, if the search finds one."""
    order = len(classes)
    moving = {*fixed, *fixed.values(), *rng.sample(range(order), min(order, _DRAWN_CLASSES))}
    moving |= {order - 1 - label for label in moving}
    unlabelled = sorted(moving - set(fixed))
    if len(unlabelled) > search.MOST_EMPTY:
        return None

    # The search takes no 0, so it gets each label plus 1.
    groups = _groups(classes, sorted(moving), required)
    needs = [
        sum(one + 1 for one in group) - sum(fixed[one] + 1 for one in group if one in fixed)
        for group in groups
    ]
    spare = np.array(sorted(moving - set(fixed.values())), np.int64) + 1
    tables = search.tables_of(_crossing(unlabelled, groups), np.array(needs, np.int64), spare)
    found = search.explore(
        tables, seeded(rng.getrandbits(SEED_BITS)), budget, enough=1, nodes=_NODES
    )
    if not found.found:
        return None
    labels = np.arange(order, dtype=np.int32)
    labels[list(fixed)] = list(fixed.values())
    labels[unlabelled] = found.numbers[0] - 1
    return labels


def _groups(classes: Array, moving: list[int], required: tuple[str, ...]) -> list[tuple[int, ...]]:
    """The sets of classes that must keep their sum: those that some line meets equally often."""
    order = len(classes)
    groups: set[tuple[int, ...]] = set()
    for line in geometry.line_numbers(order, set(required) - {ASSOCIATIVE}).tolist():
        met = np.bincount(classes[geometry.line_cells(order, line)], minlength=order)[
            moving
        ].tolist()
        for times in set(met) - {0}:
            groups.add(tuple(one for one, its in zip(moving, met, strict=True) if its == times))
    if ASSOCIATIVE in required:
        groups |= {tuple(sorted({one, order - 1 - one})) for one in moving}
    return sorted(groups)


def _crossing(unlabelled: list[int], groups: list[tuple[int, ...]]) -> Array:
    """For each class, the groups that it is in."""
    within = [[index for index, its in enumerate(groups) if one in its] for one in unlabelled]
    ways = max([_LEAST_WAYS, *map(len, within)])
    crossing = np.full((len(unlabelled), ways), lines.NO_LINE, np.int64)
    for row, indices in zip(crossing, within, strict=True):
        row[: len(indices)] = indices
    return crossing
