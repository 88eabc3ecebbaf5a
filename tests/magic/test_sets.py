"""Completing, counting and listing with chosen numbers and properties."""

from fractions import Fraction
from functools import cache
from itertools import compress, islice, permutations, product
from pathlib import Path
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from damero import InputError, Unknown, magic
from damero.magic.counting import count
from damero.magic.number_set import Conditions, NumberSet
from damero.magic.solvers import cpsat_model
from damero.model.budget import Budget
from tests.magic import linear
from tests.support import (
    all_of_order_four,
    data,
    is_magic,
    is_normal_magic,
    needs_solver,
    scaled_examples,
)

SAGRADA_FAMILIA = [1, 14, 14, 4, 11, 7, 6, 9, 8, 10, 10, 5, 13, 2, 3, 15]
PRIMES = [3, 61, 19, 37, 43, 31, 5, 41, 7, 11, 73, 29, 67, 17, 23, 13]
PROPERTIES = [{}, {"pandiagonal": True}, {"associative": True}]


@cache
def every_arrangement():
    return np.array(list(permutations(range(9))), np.int8)


def all_of_order_three(numbers):
    """By trying every arrangement."""
    grids = np.array(numbers, np.int8)[every_arrangement()].reshape(-1, 3, 3)
    for line in linear.groups_of(3):
        grids = grids[3 * grids[:, *np.transpose(line)].sum(axis=1) == sum(numbers)]
    return np.unique(grids, axis=0)


def images(square):
    return [np.rot90(side, turns) for side in (square, square.T) for turns in range(4)]


def listed(*arguments, **options):
    return [found.square.tolist() for found in magic.solutions(*arguments, **options)]


@st.composite
def sets_of_nine(draw):
    """Mostly those of a square, since few others have any."""
    c, a, b = (draw(st.integers(-4, 4)) for _ in range(3))
    numbers = [c + a, c - a - b, c + b, c - a + b, c, c + a - b, c - b, c + a + b, c - a]
    numbers[draw(st.integers(0, 8))] += draw(st.sampled_from([0, 0, 0, 1, 3]))
    return numbers


@scaled_examples(25)
@given(sets_of_nine(), st.data())
def test_order_three_against_every_arrangement(numbers, data):
    cell = st.tuples(*[st.integers(0, 2)] * 2)
    pins = data.draw(st.dictionaries(cell, st.sampled_from(numbers), max_size=2))
    squares = [s for s in all_of_order_three(numbers) if all(s[c] == n for c, n in pins.items())]
    asked = {"pins": pins, "numbers": numbers}
    assert listed(3, **asked) == [square.tolist() for square in squares]
    assert (magic.count(3, **asked), bool(magic.complete(3, **asked))) == (
        len(squares),
        bool(squares),
    )

    pinned = np.full((3, 3), 99)
    for place, number in pins.items():
        pinned[place] = number
    keeps = [np.array_equal(image, pinned) for image in images(pinned)]
    kinds = {str(min(image.tolist() for image in compress(images(s), keeps))) for s in squares}
    assert len(listed(3, up_to_symmetry=True, **asked)) == len(kinds)
    assert magic.count(3, up_to_symmetry=True, **asked) == len(kinds)


@scaled_examples(40)
@given(
    st.dictionaries(st.tuples(*[st.integers(0, 3)] * 2), st.integers(1, 16), max_size=2),
    st.sampled_from(PROPERTIES[1:]),
)
def test_properties_at_order_four_against_the_list_of_all(pins, properties):
    squares = all_of_order_four()
    for group in linear.groups_of(4, **properties):
        squares = squares[4 * squares[:, *np.transpose(group)].sum(axis=1) == 34 * len(group)]
    for (row, col), number in pins.items():
        squares = squares[squares[:, row, col] == number]
    assert listed(4, pins=pins, **properties) == sorted(squares.tolist())
    assert bool(magic.complete(4, pins=pins, **properties)) == (len(squares) > 0)


@pytest.mark.parametrize(
    ("name", "order"), [*product(["pandiagonal", "associative"], [3, 4]), ("pandiagonal", 5)]
)
def test_published_counts(name, order):
    different = data("magic/counts.json")["essentially_different"][name][str(order)]
    assert magic.count(order, up_to_symmetry=True, **{name: True}) == different


def test_the_880_in_frenicles_order(run):
    answer = run("magic list 4 --up-to-symmetry --json").json
    firsts = sorted(min(image.tolist() for image in images(s)) for s in all_of_order_four())
    assert (answer["solutions"], answer["count"], answer["complete"]) == (firsts[::8], 880, True)


@pytest.mark.compile
@needs_solver
@pytest.mark.parametrize("numbers", [SAGRADA_FAMILIA, PRIMES])
def test_famous_sets_against_the_solver(numbers, monkeypatch):
    pins = {(0, 0): numbers[0]}
    squares = listed(4, numbers=numbers, pins=pins)
    assert all(is_magic(s) and sorted(np.ravel(s)) == sorted(numbers) for s in squares)
    assert np.reshape(numbers, (4, 4)).tolist() in squares
    held, grid = NumberSet.of(numbers), np.zeros((4, 4), np.int32)
    grid[0, 0] = 1
    assert cpsat_model.model(grid, Conditions(held))[0].count(Budget()) == len(squares)
    monkeypatch.setattr(count.breadth, "completions", lambda *_: None)
    monkeypatch.setattr(count, "_QUICK_NODES", 1)  # so that it is counted in pieces
    assert magic.count(4, numbers=numbers, pins=pins) == len(squares)


@pytest.mark.compile
def test_a_list_goes_on_from_batch_to_batch():
    case = data("magic/counts.json")["completions"][6]
    grid = np.array(case["grid"])
    grid[1, 1] = grid[4, 4] = 0
    squares = listed(grid)
    assert len({str(square) for square in squares}) == len(squares) == magic.count(grid)
    assert len(squares) > case["count"]


@pytest.mark.parametrize(("order", "properties"), [(6, {}), (12, {}), (7, {"pandiagonal": True})])
def test_a_list_that_could_never_end_still_starts(order, properties):
    squares = [found.square for found in islice(magic.solutions(order, **properties), 5)]
    assert len({square.tobytes() for square in squares}) == 5
    assert all(map(is_normal_magic, squares))


@pytest.mark.parametrize("order", [5, 6, 8, 15])
@pytest.mark.sample
@pytest.mark.compile
def test_the_numbers_of_a_real_square(order):
    """The sum of two squares is one, and it has repeats."""
    numbers = sum(magic.make(order, random=True, seed=seed).square for seed in (1, 2))
    answer = magic.complete(order, numbers=numbers, pins={(0, 1): numbers[0, 1]})
    assert (is_magic(answer), answer.square[0, 1]) == (True, numbers[0, 1])
    assert sorted(answer.square.ravel()) == sorted(numbers.ravel())


@pytest.mark.parametrize("spread", [10**4, 2**31, 10**11])
@pytest.mark.parametrize("properties", PROPERTIES)
def test_widely_spread_numbers(spread, properties):
    """Four high digits and four low ones, far apart, make as many squares as any others do."""
    numbers = [10**30 + 7 * (high * spread + low) for high in range(4) for low in range(4)]
    assert magic.count(4, numbers=numbers, **properties) == magic.count(
        4, numbers=[100 * high + low for high in range(4) for low in range(4)], **properties
    )
    assert sorted(magic.make(4, numbers=numbers, **properties).square.ravel()) == numbers


@pytest.mark.parametrize(
    ("order", "properties"),
    [
        *((order, {"pandiagonal": True}) for order in (5, 7, 8, 9, 11, 12, 15, 40)),
        *((order, {"pandiagonal": True, "associative": True}) for order in (5, 7, 8, 9, 12)),
    ],
)
@pytest.mark.sample
@pytest.mark.compile
def test_three_pins_from_a_real_pandiagonal_square(order, properties):
    source = magic.make(order, random=True, seed=order, **properties).square
    cells = [divmod(cell, order) for cell in Random(order).sample(range(order**2), 3)]
    answer = magic.complete(order, pins={cell: source[cell] for cell in cells}, **properties)
    assert is_normal_magic(answer)
    assert linear.holds(answer.square.tolist(), linear.groups_of(order, **properties))
    assert all(answer.square[cell] == source[cell] for cell in cells)


@pytest.mark.compile
@pytest.mark.parametrize(
    ("order", "name"),
    [
        *((order, "associative") for order in (7, 8, 9, 12, 25, 100)),
        *((order, "pandiagonal") for order in (7, 8, 12, 40)),
    ],
)
def test_pins_that_no_construction_has(order, name):
    pins = {(0, 0): 21, (0, 1): 22, (0, 2): 23}
    answer = magic.complete(order, pins=pins, **{name: True})
    assert (is_normal_magic(answer), answer.square[0, :3].tolist()) == (True, [21, 22, 23])
    assert linear.holds(answer.square.tolist(), linear.groups_of(order, **{name: True}))


def test_a_square_that_no_search_takes_is_unknown():
    assert isinstance(magic.complete(25, numbers=[*range(624), 649], pandiagonal=True), Unknown)


def test_a_progression_is_a_normal_square_in_other_numbers(run):
    answer = magic.complete(3, first="0.9", increment=-0.1, pins={(0, 0): 0.2, (0, 1): 0.9})
    assert answer.square[2].tolist() == [Fraction(3, 5), Fraction(1, 10), Fraction(4, 5)]
    assert run("magic make 3 --first 1/2 --steps --json").json["constant"] == "27/2"
    assert magic.count(4, first=-3, increment=5, up_to_symmetry=True) == 880
    by_method = magic.make(3, numbers=range(18, 0, -2), method="lozenge")
    assert np.array_equal(by_method, 2 * magic.make(3, method="lozenge").square)


def test_zero_is_a_number_only_where_the_set_holds_it(run):
    Path("one.txt").write_text(". 0 .\n. . .\n. . .")
    Path("many.txt").write_text("7 0 0\n0 0 0\n0 0 0")
    assert run("magic count one.txt --first 0 --json").json["count"] == 2
    assert run("magic count one.txt --first 2 --json").json["count"] == 8
    assert run("magic count many.txt --first 0").code == 2
    assert run("magic count many.txt --first 4 --json").json["count"] == 2


@pytest.mark.parametrize(
    "text",
    [
        "{}\n".format("\n".join(map(str, PRIMES))),
        "Primes\n" + ", ".join(map(str, PRIMES)),
        "3;61;19;37;43\n31;5;41;7;11\n\n73;29;67;17;23\n13\n",
        str(PRIMES),
        str(np.reshape(PRIMES, (4, 4))),
    ],
)
def test_numbers_in_a_file(run, text):
    Path("numbers.txt").write_text(text)
    square = run("magic make 4 --numbers numbers.txt --json").json["square"]
    assert sorted(np.ravel(square)) == sorted(PRIMES)


@pytest.mark.parametrize(
    "typed",
    [
        "-0.5,0,.5,1,1.5,2,2.5,3,3.5",
        "-0,5; 0; 0,5; 1; 1,5; 2; 2,5; 3; 3,5",
        "-0,5 0 0,5 1 1,5 2 2,5 3 3,5",
        "-1/2 0 ½ 1 3/2 2 5/2 3 7/2",
    ],
)
def test_typed_numbers(typed):
    assert magic.make(3, numbers=typed).constant == Fraction(9, 2)


@pytest.mark.parametrize(
    "options",
    [
        {"numbers": "1,2,3"},
        {"numbers": "1,000 2,000 3,000 4,000 5"},
        {"numbers": "1,000, 2,000, 3,000, 4,000, 5"},
        {"numbers": "1,2,3,4,5,6,7,8,x"},
        {"numbers": "1,2,3,4,5,6,7,8,9/"},
        {"numbers": [*range(8), 10**13]},
        {"numbers": range(9), "first": 2},
        {"increment": 0},
    ],
)
def test_refusals(options):
    with pytest.raises(InputError):
        magic.complete(3, **options)


@pytest.mark.parametrize("kind", ["txt", "csv", "json", "npy"])
def test_a_saved_list_is_checked(run, kind):
    first = "-4" if kind == "npy" else "-1/2"
    assert run(f"magic list 3 --first {first} --out all.{kind}").code == 0
    verdict = run(f"magic check all.{kind} --json").json
    assert (verdict["status"], verdict["answers"]) == ("valid", 8)
