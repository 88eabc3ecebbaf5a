"""The squares' homework, as a table of tasks. `reading` and `mistakes` have the rest."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from random import Random

import numpy as np

from damero.judge.checkers import Dialogue, OneSolution, YesOrNo
from damero.judge.task import Case, Setup, Task
from damero.judge.template import Given
from damero.magic import geometry
from damero.magic.inputs import orders
from damero.magic.problem import Problem
from damero.magic.tasks import mistakes, reading
from damero.magic.tasks.reading import Squares
from damero.model.cell import Array

_IMPOSSIBLE_ORDER = 2
_TIMES_FOR_ALL = 5
_RIGHT_SQUARES = 3  # of each order
_SHUFFLES = 2000  # of a square's rows and columns, among which each wrong diagonal is sought


@cache
def _normal(order: int) -> Problem:
    return orders.problem(order, (), None, None, None, None)


def _to_build(setup: Setup, order: int) -> list[Case]:
    return [Case(Given(order), _normal(order))] * (_TIMES_FOR_ALL if setup.all else 1)


def _by_family(setup: Setup, order: int) -> list[Case]:
    """The same, grouped by the method that each order needs."""
    family = "odd" if order % 2 == 1 else "doubly-even" if order % 4 == 0 else "singly-even"
    cases = _to_build(setup, order)
    group = f"order-{order}" if order <= _IMPOSSIBLE_ORDER else family
    return [replace(cases[0], group=group)] * len(cases)


def _to_check(setup: Setup, order: int) -> Iterator[Case]:
    """Magic squares and near misses, each of 1 to N², so that every usual definition agrees."""
    for seed in range(_TIMES_FOR_ALL if setup.all else 1):
        for group, square in _squares(order, seed):
            if group != "not-normal" or setup.require:
                yield Case(Given(order, grid=square.tolist()), _normal(order), group)


@cache
def _squares(order: int, seed: int) -> list[tuple[str, Array]]:
    rng, made = Random(seed * order + order), np.asarray(Squares().solution(_normal(order)))
    turned = [np.rot90(one, turns) for one in (made, made.T) for turns in range(4)]
    right = rng.sample(turned, _RIGHT_SQUARES)
    found = [("magic-squares", square) for square in right]

    # Shuffled rows and columns keep their sums, and spoil one diagonal or both.
    constant, spoilt = geometry.normal_constant(order), {}
    for _ in range(_SHUFFLES):
        square = right[0][rng.sample(range(order), order)][:, rng.sample(range(order), order)]
        spoilt[np.trace(square) == constant, np.trace(square[::-1]) == constant] = square
        if {(True, False), (False, False)} <= spoilt.keys():
            break
    if (True, False) in spoilt:
        found += [("rising-diagonal", spoilt[True, False])]
        found += [("descending-diagonal", spoilt[True, False][::-1])]
    found.append(("both-diagonals", spoilt[False, False]))

    # Two cells of a column that are on no diagonal change places, which spoils just their rows.
    col = order // 2
    rows = [row for row in range(order) if col not in (row, order - 1 - row)][-2:]
    swapped = right[1].copy()
    swapped[rows, col] = swapped[rows[::-1], col]
    found += [("rows", swapped), ("columns", swapped.T)]
    with_repeats = np.full((order, order), (order * order + 1) // 2, np.int64)
    return [*found, ("not-normal", right[2] + 1), ("not-normal", with_repeats)]


TASKS = (
    Task(
        "make",
        "{n}",
        "1-20",
        range(1, 101),
        _by_family,
        Dialogue(Squares()),
        mistakes.of_any_order,
        {"order-1": 1, "order-2": 1, "odd": 3, "doubly-even": 2, "singly-even": 3},
        fixed_sizes=(4, 6, 8),
        validator="square",
    ),
    Task(
        "odd",
        "{n}",
        "3-15:2",
        range(1, 100, 2),
        _to_build,
        OneSolution(Squares()),
        mistakes.of_odd_orders,
        fixed_sizes=(3, 5, 7, 9),
        validator="square",
    ),
    Task(
        "check",
        "{n}\n{grid}",
        "3-6",
        range(3, 31),
        _to_check,
        YesOrNo(reading.grid_faults, reading.grid_explained, r"magic[oa]?\b(?! (?:sum|cons))"),
        mistakes.of_a_check,
        {
            "magic-squares": 4,
            **dict.fromkeys(("rows", "columns", "descending-diagonal", "rising-diagonal"), 1.25),
            "both-diagonals": 1,
            "not-normal": 2,
        },
        options=("require",),
        fixed_sizes=(3, 4, 5),
    ),
)
