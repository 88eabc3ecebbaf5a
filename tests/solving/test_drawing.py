"""`--random` is even where the manual says so, and elsewhere leaves nothing fixed."""

import math
from collections import Counter

import numpy as np
import pytest

from damero import Board, knight, magic, queens
from damero.backends import policy


def is_even(drawn, expected):
    """Pearson's test, at four deviations. `expected` gives each outcome's share, in any unit."""
    seen, each = Counter(drawn), len(drawn) / sum(expected.values())
    assert seen.keys() <= expected.keys()
    squares = sum((seen[key] - each * n) ** 2 / (each * n) for key, n in expected.items())
    return squares < len(expected) - 1 + 4 * math.sqrt(2 * len(expected))


def draws(function, times, *args, **options):
    return [function(*args, random=True, seed=seed, **options) for seed in range(times)]


def whole(answer):
    return np.asarray(answer).tobytes()


def start(tour):
    return tuple(tour.path[0].tolist())


def test_the_test_can_fail():
    assert not is_even([0] * 70 + [1] * 30, {0: 1, 1: 1})


def test_eight_queens():
    every = dict.fromkeys(map(whole, queens.solutions(8)), 1)
    assert is_even(list(map(whole, draws(queens.place, 700, 8))), every)


@pytest.mark.parametrize(
    ("board", "options", "ways"),
    [
        ((3, 4), {}, 16),
        (5, {"start": "c3"}, 64),
        (3, {"closed": True, "blocks": ["b2"]}, 16),
        ((3, 10), {"closed": True, "end": "a1"}, 32),
    ],
)
@pytest.mark.compile
def test_small_tours(board, options, ways):
    drawn = list(map(whole, draws(knight.tour, 12 * ways, board, **options)))
    assert len(set(drawn)) == ways
    assert is_even(drawn, dict.fromkeys(drawn, 1))


def test_small_squares():
    assert is_even(
        list(map(whole, draws(magic.make, 200, 3))),
        dict.fromkeys(map(whole, magic.solutions(3)), 1),
    )


@pytest.mark.slow
@pytest.mark.compile
@pytest.mark.parametrize("options", [{}, {"pandiagonal": True}])
def test_the_first_two_numbers_of_squares_of_order_four(options):
    def feature(square):
        return tuple(np.asarray(square)[0, :2].tolist())

    expected = Counter(map(feature, magic.solutions(4, **options)))
    assert is_even(list(map(feature, draws(magic.make, 2000, 4, **options))), expected)


@pytest.mark.slow
@pytest.mark.compile
def test_populations_by_exact_counts():
    with policy.always_compiling():
        placed, tours = draws(queens.place, 1500, 14), draws(knight.tour, 1500, 6)
    assert {one.method for one in (*placed, *tours)} == {"population"}
    first_rows = {col: queens.count(14, pins=[(0, col)]) for col in range(14)}
    assert is_even([int(one.queens[0, 1]) for one in placed], first_rows)
    quarter = {(row, col): knight.count(6, start=(row, col)) for row, col in np.ndindex(3, 3)}
    assert is_even([tuple(min(at, 5 - at) for at in start(one)) for one in tours], quarter)


@pytest.mark.slow
@pytest.mark.compile
def test_the_centres_of_squares_of_order_five():
    """Schroeppel's counts, by the number in the centre or its complement."""
    counts = [1091448, 1366179, 1914984, 1958837, 2431806, 2600879, 3016881, 3112161, 3472540]
    counts += [3344034, 3933818, 3784618, 4769936 / 2]
    drawn = [12 - abs(int(np.asarray(one)[2, 2]) - 13) for one in draws(magic.make, 600, 5)]
    assert is_even(drawn, dict(enumerate(counts)))


@pytest.mark.parametrize(
    ("board", "options"),
    [
        (11, {}),
        (12, {"closed": True}),
        ((3, 41), {}),
        ((4, 40), {}),
        (Board(11, blocked=[(5, 5)]), {}),
        (12, {"end": "a1"}),
    ],
    ids=str,
)
def test_a_large_tour_has_no_fixed_start(board, options):
    assert max(Counter(map(start, draws(knight.tour, 30, board, **options))).values()) < 10


def test_a_few_queens_are_not_kept_to_a_corner():
    assert (
        len({int(one.queens[0, 0]) // 100 for one in draws(queens.place, 30, 1000, queens=3)}) > 5
    )


@pytest.mark.slow
def test_pandiagonal_squares_of_order_five():
    """The 28,800 have two patterns, in which either digit's five values can be in any order."""
    drawn = np.array(draws(magic.make, 1000, 5, pandiagonal=True)) - 1
    features = [(one[0, 0], one[0, 0] // 5 == one[1, 2] // 5) for one in drawn]
    assert is_even(features, dict.fromkeys(np.ndindex(25, 2), 1))


def test_a_built_square_has_no_fixed_cell():
    stack = np.array(draws(magic.make, 20, 7, pandiagonal=True))
    assert (stack != stack[0]).any(axis=0).all()


def test_what_is_impossible_is_said_as_without_it():
    assert queens.place(6, pins=[(0, 0)], random=True).reason.code == "no-placement"
    assert knight.tour(4, random=True).status == magic.make(2, random=True).status == "impossible"
