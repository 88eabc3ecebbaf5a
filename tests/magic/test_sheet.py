"""Exercises at a level: on a sheet, and as a worksheet."""

import math
from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

import numpy as np
import pytest

from damero import InputError, Unknown, magic
from damero.model.steps import replay
from damero.results import report_of
from tests.magic import linear
from tests.support import is_magic, is_normal_magic
from tests.verdicts.oracles import lines_of

KINDS = ["whole", "negative", "decimal", "fraction", "normal"]


def assert_is_of_level(grid, total, level, is_normal):
    finished, _ = linear.after_single_gaps(grid, total)
    assert linear.is_full(finished) == (level != "hard")
    if level != "hard":
        assert (total is not None) == (level == "easy")
    if is_normal:
        assert magic.count(grid) == 1
    else:
        assert linear.freedom(grid, total) == 0
        assert linear.yields_to_comparing(grid, total)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("order", [3, 4, 5])
def test_each_exercise_has_one_solution_and_its_level(order, kind):
    exercises = magic.sheet(order, kind=kind, seed=order).exercises
    assert [one.level for one in exercises] == ["easy", "easy", "medium", "medium", "hard", "hard"]
    for grid, square, constant, sum_given, level in exercises:
        assert (is_magic(square), sum(square[0])) == (True, constant)
        assert all(
            clue in (None, number) for clue, number in zip(np.ravel(grid), square.flat, strict=True)
        )
        assert_is_of_level(grid, constant if sum_given else None, level, kind == "normal")


@pytest.mark.parametrize("kind", KINDS)
def test_numbers_suit_a_pupil(kind):
    exercises = magic.sheet(count=20, kind=kind, level="medium", seed=1).exercises
    sets = [frozenset(one.square.flat) for one in exercises]
    assert len({str(one.grid) for one in exercises}) == 20
    assert len(set(sets)) == (1 if kind == "normal" else 20)
    denominators = {"decimal": [2, 5, 10], "fraction": range(2, 13)}.get(kind, [1])
    for numbers in sets:
        assert len(numbers) == 9
        assert math.lcm(*(Fraction(number).denominator for number in numbers)) in denominators
        assert (min(numbers) <= 0) == (kind == "negative")
        assert max(map(abs, numbers)) <= 30


def sets_of_order_three(most):
    """By brute force over a square's first two cells and its centre."""
    found = set()
    for a, b, centre in product(range(1, most), repeat=3):
        total = 3 * centre
        c, g, h, i = total - a - b, a + b - centre, 2 * centre - b, 2 * centre - a
        square = [[a, b, c], [total - a - g, centre, total - c - i], [g, h, i]]
        numbers = frozenset(np.ravel(square))
        if total <= most and min(numbers) > 0 and len(numbers) == 9 and is_magic(square):
            found.add(numbers)
    return found


@pytest.mark.parametrize("most", [15, 20, 27])
def test_a_set_comes_again_only_when_the_limit_forces_it(most):
    every = sets_of_order_three(most)
    assert len(every) == {15: 1, 20: 4}.get(most, len(every))
    for count in (len(every), 50):
        exercises = magic.sheet(max_sum=most, count=count, level="easy", seed=most).exercises
        times = Counter(frozenset(one.square.flat) for one in exercises)
        assert set(times) == every
        assert len({str(one.grid) for one in exercises}) == count
    assert max(times.values()) - min(times.values()) <= 2


@pytest.mark.parametrize(
    ("order", "kind", "most"),
    [
        (3, "whole", 1000),
        (4, "whole", 34),
        (4, "whole", 45),
        (5, "whole", 70),
        (3, "negative", 5),
        (3, "decimal", 2),
        (3, "fraction", 2),
        (4, "fraction", 4),
        (4, "normal", 40),
    ],
)
def test_the_largest_sum(order, kind, most):
    exercises = magic.sheet(order, kind=kind, max_sum=most, seed=most).exercises
    assert most / 3 < max(abs(one.constant) for one in exercises) <= most or kind == "negative"
    for grid, square, constant, sum_given, level in exercises:
        assert (is_magic(square), sum(square[0]), abs(constant) <= most) == (True, constant, True)
        assert len(set(square.flat)) == order * order
        assert_is_of_level(grid, constant if sum_given else None, level, kind == "normal")


@pytest.mark.parametrize(
    ("order", "clues", "levels"),
    [
        (3, 3, "easy hard"),
        (3, 5, "easy medium hard"),
        (3, 8, "easy medium"),
        (4, 9, "easy medium hard"),
    ],
)
def test_the_number_of_clues_leaves_out_the_levels_that_it_cannot_give(order, clues, levels):
    exercises = magic.sheet(order, clues=clues, seed=clues).exercises
    assert list(dict.fromkeys(one.level for one in exercises)) == levels.split()
    for grid, _, constant, sum_given, level in exercises:
        assert sum(number is not None for number in np.ravel(grid)) == clues
        assert_is_of_level(grid, constant if sum_given else None, level, False)


def test_limits_are_refused_just_when_they_allow_too_few():
    """One set of numbers, in eight turns, with any one of nine cells empty."""
    tight = {"max_sum": 15, "clues": 8, "level": "easy", "seed": 1}
    assert len({str(one.grid) for one in magic.sheet(count=72, **tight).exercises}) == 72
    with pytest.raises(InputError, match=r"Only 72 .* raise --max-sum or change --clues"):
        magic.sheet(count=73, **tight)


def products_of(square):
    return [math.prod(int(square[r][c]) for r, c in line) for line in lines_of(len(square))]


@pytest.mark.parametrize(("order", "most"), [(3, None), (3, 216), (3, 10**6), (4, None), (4, 5040)])
def test_multiplication_squares(order, most):
    sheet = magic.sheet(order, kind="multiplication", max_sum=most, steps=True, seed=order)
    assert [one.level for one in sheet.exercises][::2] == ["easy", "medium", "hard"]
    for grid, square, constant, is_given, level in sheet.exercises:
        assert (set(products_of(square)), len(set(square.flat))) == ({constant}, order * order)
        assert constant <= (most or 11_000)
        assert all(
            clue in (None, one) for clue, one in zip(np.ravel(grid), square.flat, strict=True)
        )
        # Logarithms make it a square of sums, whose level depends only on where its clues are.
        zeros = [[None if clue is None else 0 for clue in row] for row in grid]
        assert_is_of_level(zeros, 0 if is_given else None, level, False)
        assert (
            bool(magic.check(square, multiplication=True, given=grid)),
            bool(magic.check(square)),
        ) == (True, False)
    worked = [step for step in sheet.steps if not step.note.message.startswith("Exercise")]
    linear.assert_shows_its_arithmetic([None, *worked])
    assert replay(sheet.steps, {}) == dict(np.ndenumerate(sheet.exercises[-1].square))


def test_checking_products(run):
    right = "2 9 12\n36 6 1\n3 4 18"
    assert run("magic check - --multiplication --json", stdin=right).json["constant"] == 216
    assert "--multiplication" in run("magic check -", stdin=right).out
    wrong = run("magic check - --multiplication --json", stdin=right.replace("18", "17")).json
    assert [fault["message"][:8] for fault in wrong["faults"]] == [
        "Row 3 ha",
        "Column 3",
        "The diag",
    ]
    halves = [[Fraction(int(one), 2) for one in row.split()] for row in right.split("\n")]
    assert magic.check(halves, multiplication=True).constant == 27
    assert not magic.check([[2] * 3] * 3, multiplication=True)
    assert not magic.check([[8, 1, 6], [3, 5, 7], [4, 9, 2]], multiplication=True)
    assert not magic.check([[2, 9, 12], [36, None, 1], [3, 4, 18]], multiplication=True)
    with pytest.raises(InputError, match="digits in the product"):
        magic.check([[10**400, 1, 1]] * 3, multiplication=True)


def test_a_saved_exercise_of_products_is_never_taken_for_one_of_sums(run):
    run("magic sheet --kind multiplication --count 1 --level easy --out sheet.txt --key key.txt")
    assert (
        run("magic solve sheet.txt").code,
        run("magic check key.txt --given sheet.txt").code,
    ) == (2, 2)
    assert run("magic check key.txt --given sheet.txt --multiplication").code == 0
    Path("other.txt").write_text(
        Path("sheet.txt").read_text("utf-8").replace("Product: ", "Product: 1"), "utf-8"
    )
    assert "asks for 1" in run("magic check key.txt --given other.txt --multiplication").out


@pytest.mark.parametrize(("order", "most"), [(3, None), (3, 20), (4, None), (4, 36), (6, None)])
def test_squares_to_spot(order, most):
    sheet = magic.sheet(order, kind="spot", max_sum=most, count=12, seed=order)
    assert sum(one.is_magic for one in sheet.exercises) == 6
    panels = report_of(sheet.key).paper().parts[0].panels
    for one, panel in zip(sheet.exercises, panels, strict=True):
        lines = [list(line) for line in lines_of(order)]
        sums = [sum(one.grid[r][c] for r, c in line) for line in lines]
        wrong = [line for line, total in zip(lines, sums, strict=True) if total != one.constant]
        assert (one.is_magic, panel.box.content) == ((False, "No") if wrong else (True, "Yes"))
        assert (len(set(one.square.flat)), one.square.min() > 0) == (order * order, True)
        assert len(wrong) <= 4
        assert max(sums) <= (most or math.inf)
        assert set(panel.scene.faults) in ([set(line) for line in wrong] or [set()])
        if wrong:
            ways = [
                (len({r for r, _ in line}) > 1)
                + (len(set(line)) == len({c for _, c in line}) == len({r for r, _ in line}))
                for line in wrong
            ]
            assert ["easy", "medium", "hard"][min(ways)] == one.level


@pytest.mark.parametrize("kind", KINDS)
def test_every_step_of_a_key_shows_its_arithmetic(kind):
    for order in (3, 4):
        steps = magic.sheet(order, kind=kind, count=4, steps=True, seed=2).steps
        worked = [step for step in steps if not step.note.message.startswith("Exercise")]
        linear.assert_shows_its_arithmetic([None, *worked])
        assert all("=" in step.note.message for step in worked)


def test_the_json(run):
    answer = run("magic sheet --kind decimal --seed 5 --lang es --json").json
    assert answer == run("magic sheet --kind decimales --seed 5 --lang es --json").json
    for one, same in zip(
        answer["exercises"], magic.sheet(kind="decimal", seed=5).exercises, strict=True
    ):
        assert set(one) == {"grid", "square", "constant", "sum_given", "level"}
        assert [list(map(Fraction, row)) for row in one["square"]] == same.square.tolist()
        total = one["constant"] if one["sum_given"] else None
        assert np.array_equal(magic.solve(one["grid"], sum=total), same.square)


@pytest.mark.parametrize("level", [None, "easy", "medium", "hard"])
@pytest.mark.parametrize("order", range(3, 9))
def test_a_worksheet_needs_no_guess(order, level):
    puzzle = magic.puzzle(order, level=level, seed=order, steps=True)
    grid = [[number or None for number in row] for row in puzzle.grid.tolist()]
    assert (puzzle.level, is_normal_magic(puzzle.square)) == (level or "easy", True)
    assert_is_of_level(grid, None if level == "medium" else puzzle.constant, puzzle.level, True)
    assert replay(puzzle.steps, {}) == dict(np.ndenumerate(puzzle.square))
    assert not any("try" in step.note.message for step in puzzle.steps)


def test_a_worksheet_with_few_clues_says_where_to_guess():
    puzzles = (magic.puzzle(5, clues=8, seed=seed, steps=True) for seed in range(20))
    puzzle = next(puzzle for puzzle in puzzles if puzzle.level is None)
    assert any("try" in step.note.message for step in puzzle.steps)
    assert replay(puzzle.steps, {}) == dict(np.ndenumerate(puzzle.square))


def test_a_level_and_clues_that_do_not_go_together():
    assert isinstance(magic.puzzle(3, clues=8, level="hard"), Unknown)


@pytest.mark.parametrize(
    "options",
    [
        "9",
        "--count 0",
        "--count 501",
        "--max-sum 14",
        "--max-sum 1000001",
        "--kind decimal --max-sum 1",
        "--kind multiplication --max-sum 215",
        "5 --kind multiplication",
        "4 --kind normal --max-sum 33",
        "--clues 2",
        "--clues 9",
        "--clues 7 --level hard",
        "--kind spot --clues 4",
        "--kind odd",
        "--level x",
        "--out a.csv",
        "--key a.gif",
        "--title " + "x" * 121,
        "--out a.pdf --key a.pdf",
    ],
)
def test_refusals(run, options):
    done = run(f"magic sheet {options}")
    assert (done.code, done.err.count("\n")) == (2, 1)
