"""Exercises at a level: on a sheet, and as a worksheet."""

import math
from fractions import Fraction

import numpy as np
import pytest

from damero import Unknown, magic
from damero.model.steps import replay
from tests.magic import linear
from tests.support import is_magic, is_normal_magic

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
        "--count 61",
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
