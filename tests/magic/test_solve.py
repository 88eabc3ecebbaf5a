"""Exercises with any numbers."""

import re
import shlex
import shutil
from decimal import Decimal
from fractions import Fraction
from functools import cache
from itertools import product
from pathlib import Path

import numpy as np
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

import damero
from damero import InputError, magic
from damero.locale import speaking
from damero.model.steps import replay
from tests.magic import linear
from tests.support import DATA, data, is_magic, is_normal_magic, needs_solver, scaled_examples

EXERCISES = DATA / "magic" / "exercises"
SCHOOL = {(0, 0): 7, (1, 1): 6, (2, 1): 10}


def grid_of(order, pins):
    return [[pins.get((row, col)) for col in range(order)] for row in range(order)]


def is_different_and_positive(square):
    numbers = np.asarray(square).ravel().tolist()
    return min(numbers) > 0 and len(set(numbers)) == len(numbers)


@st.composite
def exercises(draw):
    order = draw(st.integers(1, 5))
    number = st.integers(-9, 30) | st.fractions(-3, 3, max_denominator=4)
    cell = st.tuples(*[st.integers(0, order - 1)] * 2)
    pins = draw(st.dictionaries(cell, number, max_size=order * order // 2 + 2))
    properties = {name: draw(st.integers(0, 3)) == 0 for name in ("pandiagonal", "associative")}
    return order, pins, draw(st.none() | number), properties


@pytest.mark.parametrize("case", data("magic/exercises/cases.json"), ids=lambda case: case["file"])
def test_recorded_exercises(run, case):
    words = [str(EXERCISES / case["file"]) if word == "{}" else word for word in case["args"]]
    answer = run("", *words, "--json").json
    assert {name: answer.get(name) for name in case["expect"]} == case["expect"]


@scaled_examples(150)
@given(exercises())
def test_against_gauss(exercise):
    order, pins, total, properties = exercise
    groups = linear.groups_of(order, **properties)
    freedom = linear.freedom(grid_of(order, pins), total, groups)
    answer = magic.solve(order, pins=pins, sum=total, steps=True, **properties)
    assert bool(answer) == (freedom is not None)
    if answer:
        square = answer.square.tolist()
        assert linear.holds(square, groups)
        assert all(square[row][col] == number for (row, col), number in pins.items())
        assert total in (None, answer.constant)
        assert answer.unique == (freedom == 0)
        written = {cell: Fraction(text) for cell, text in replay(answer.steps, {}).items()}
        assert grid_of(order, written) == square
    for language in ("en", "es"):
        with speaking(language):
            assert all(step.note.message.endswith(".") for step in answer.steps)


@scaled_examples(80)
@given(exercises())
def test_each_sum_in_the_working_is_true(exercise):
    order, pins, total, properties = exercise
    answer = magic.solve(order, pins=pins, sum=total, steps=True, **properties)
    linear.assert_shows_its_arithmetic(answer.steps)


@pytest.mark.parametrize(
    ("given", "shown", "foreign"),
    [
        ("--pin 1,1=4/12 --pin 1,2=11/12 --sum 21/12", "= 6/12", r"/(?!12)"),
        ("--pin 1,1=4/12 --pin 1,2=11/12 --sum 7/4", "21/12 − 4/12", r"/(?!12)"),
        ("--pin 1,1=6/12 --pin 2,2=12/12 --pin 3,2=9/12", "3 × 12/12 = 36/12", r"/(?!12)"),
        (
            "--pin 1,1=1/3 --pin 1,2=11/12 --sum 7/4",
            "= 21/12 − 4/12 − 11/12 = 6/12 = 1/2",
            r"\d \d",
        ),
        ("--pin '1,1=1 1/2' --pin 2,2=2¼ --pin 3,2=2", "3 × 2 1/4 = 6 3/4", r"\b[4-9]/4|\d\d/"),
        ("--pin 1,1=0,7 --pin 2,2=1 --pin 3,2=1,2", "3,0 − 1,0 − 1,2 = 0,8", r"\d\.\d|/"),
    ],
)
def test_the_working_keeps_the_exercises_own_notation(run, given, shown, foreign):
    answer = run(f"magic solve 3 {given} --steps --json").json
    working = " ".join(step["message"] for step in answer["steps"])
    assert (shown in working, re.findall(foreign, working)) == (True, [])
    # Programs get one notation.
    assert all(
        re.fullmatch(r"-?\d+([./]\d+)?", str(one)) for row in answer["square"] for one in row
    )


@cache
def positive_squares_of_order_three():
    """Each follows from its centre and two steps (Lucas)."""
    every = (
        [[c + a, c - a - b, c + b], [c - a + b, c, c + a - b], [c - b, c + a + b, c - a]]
        for c in range(1, 30)
        for a, b in product(range(1 - c, c), repeat=2)
    )
    return np.array(list(filter(is_different_and_positive, every)))


@scaled_examples(60)
@given(st.dictionaries(st.tuples(*[st.integers(0, 2)] * 2), st.integers(1, 12), max_size=2))
def test_order_three_has_the_least_positive_numbers_there_are(pins):
    every = positive_squares_of_order_three()
    for (row, col), number in pins.items():
        every = every[every[:, row, col] == number]
    largest = every.max(axis=(1, 2)).tolist()
    square = magic.solve(3, pins=pins).square
    assert (square.dtype != object and is_different_and_positive(square)) == bool(largest)
    assert not largest or square.max() == min(largest)


@pytest.mark.compile
@pytest.mark.parametrize(
    ("order", "share"), [(4, 0.3), (5, 0.3), (7, 0.5), (12, 0.1), (20, 0.7), (30, 0.3), (100, 0.5)]
)
@pytest.mark.parametrize("has_sum", [False, True])
def test_clues_from_a_roomy_square_give_different_positive_numbers(order, share, has_sum):
    source = magic.make(order, first=3, increment=3, random=True, seed=order)
    is_clue = np.random.default_rng(order).random((order, order)) < share
    answer = magic.solve(source.square * is_clue, sum=source.constant if has_sum else None)
    assert is_magic(answer)
    assert (answer.square[is_clue] == source.square[is_clue]).all()
    assert is_different_and_positive(answer)
    assert answer.square.max() < 10 * source.square.max()


@pytest.mark.parametrize("order", [1, 3, 4, 5, 6, 30])
def test_with_no_clues_it_is_a_normal_square(order):
    answer = magic.solve(order)
    assert (is_normal_magic(answer), answer.unique) == (True, False)


@pytest.mark.parametrize("order", [3, 4, 5, 9])
@pytest.mark.parametrize("total", [0, -36, 36 * 10**40])
def test_whole_and_different_where_not_positive_or_not_small(order, total):
    answer = magic.solve(order, pins={(0, 1): -5}, sum=total)
    numbers = answer.square.ravel().tolist()
    assert {type(number) for number in numbers} == {int}
    assert (len(set(numbers)), answer.constant) == (order**2, total)


def test_fractions_only_where_no_whole_solution_exists(run):
    assert magic.solve(3, sum=10).square[1, 1] == Fraction(10, 3)
    assert run("magic solve 3 --pin 1,1=0.5 --pin 3,3=1 --json").json["square"][1][1] == "0.75"
    assert run("magic solve 3 --sum 0,5 --json").json["square"][1][1] == "1/6"
    with pytest.raises(InputError):
        np.asarray(magic.solve(3, sum=10), int)


def test_a_smaller_unit_where_it_makes_the_numbers_positive():
    assert sorted((10 * magic.solve(3, sum="1.5").square).flat) == list(range(1, 10))
    assert is_different_and_positive(magic.solve(3, sum=1))


@pytest.mark.compile
@pytest.mark.parametrize(
    ("grid", "total"),
    [
        ("2 . . ./. . . ./. . . ./. . . 3", 37),
        pytest.param(
            ". . 4 . ./24 . . . 25/. . . . 13/27 . . . ./8 . . . .", 73, marks=needs_solver
        ),
        ("16 8 9 . 5/. 17 . . 4/. . 18 . ./. 24 . 10 ./. . . . .", None),
    ],
)
def test_positive_numbers_where_there_is_little_room(grid, total):
    rows = [row.split() for row in grid.split("/")]
    assert is_different_and_positive(magic.solve(rows, sum=total))


@pytest.mark.parametrize(("order", "properties"), [(7, {}), (8, {}), (6, {"pandiagonal": True})])
def test_only_free_cells_are_chosen(order, properties):
    groups, position = linear.groups_of(order, **properties), {}
    for step in magic.solve(order, steps=True, **properties).steps:
        before = linear.freedom(grid_of(order, position), None, groups)
        after = linear.freedom(grid_of(order, replay([step], position)), None, groups)
        assert before - after == (len(step.changes) if "choose" in step.note.message else 0)


def test_a_programs_numbers_are_exact():
    answer = magic.solve([[0.1, None, None], [None, Decimal("0.2"), None], [None, "1/4", None]])
    assert (answer.constant, answer.square[0, 1]) == (Fraction(3, 5), Fraction(3, 20))
    assert magic.check(answer)


@pytest.mark.parametrize(
    ("pins", "total", "rule"),
    [
        ({(0, 0): 11, (0, 1): 17, (0, 2): 8, (1, 1): 12}, None, "Row 1 is full: 11 + 17 + 8 = 36"),
        ({(0, 0): 9, (0, 1): 18}, 39, "(1,3) is 39 − 9 − 18 = 12"),
        (SCHOOL, None, "the sum is 3 × 6 = 18"),
        ({(0, 1): 13, (1, 2): 19, (2, 2): 18}, None, "(1,1) is 19 + 18 − 13 = 24"),
    ],
)
def test_the_first_step_is_the_simplest(pins, total, rule):
    assert rule in magic.solve(3, pins=pins, sum=total, steps=True).steps[1].note.message


def test_elimination_only_where_no_three_lines_help():
    square, used = magic.make(4).square, 0
    for seed in range(150):
        kept = np.random.default_rng(seed).permutation(16)[:8].tolist()
        pins = {divmod(cell, 4): int(square.flat[cell]) for cell in kept}
        answer = magic.solve(4, pins=pins, steps=True)
        if answer.unique:
            eliminates = any("elimination" in step.note._key for step in answer.steps)
            assert eliminates != linear.yields_to_comparing(grid_of(4, pins), None)
            used += eliminates
    assert used > 5


def test_the_working_of_a_contradiction_ends_at_a_wrong_line():
    steps = magic.solve(EXERCISES / "contradiction.txt", steps=True).steps
    assert re.search(r"adds up to [\d +]+ = \d+, not 39", steps[-1].note.message)


def test_zeros(run):
    for name, text in {"many": "8 0 6\n0 5 0\n0 0 0", "one": "8 . 6\n. 5 .\n. 0 ."}.items():
        Path(name).write_text(text)
    refused = run("magic solve many")
    assert (refused.code, "6 zeros" in refused.err) == (2, True)
    assert run("magic solve one").code == 1
    assert run("magic complete one").code == 0
    with pytest.raises(InputError):
        magic.solve([[8, 0, 6], [0, 5, 0], [0, 0, 0]])


def test_where_a_release_wrote_zero_for_empty_it_stays_empty(tmp_path):
    puzzle = magic.puzzle(4, seed=1)
    damero.write(puzzle, tmp_path / "sheet.npy")
    damero.write(puzzle, tmp_path / "sheet.json")
    for grid in (puzzle, puzzle.grid, *tmp_path.iterdir()):
        assert np.array_equal(magic.solve(grid), puzzle.square)
    saved = DATA / "released" / "1.0" / "saved"
    assert {magic.solve(file).constant for file in saved.glob("sheet.*")} == {34}


@pytest.mark.parametrize(
    "text",
    [
        "7 0 0\n0 6 0\n0 10 0",
        "7 . .\n. 6 .\n. 10 .",
        "7 . .\n. -6 .\n. 10 .",
        "1.1250 . .\n. 6 .\n. 1 .",
    ],
)
@pytest.mark.parametrize("name", ["grid.txt", "my $grid.txt"])
def test_complete_shows_a_command_that_works(run, text, name):
    Path(name).write_text(text)
    hint = run("magic complete --json", name).json["hint"]["message"]
    command = shlex.split(hint.partition("damero ")[2])
    square = run("", *command, "--json").json["square"]
    clues = [Fraction(word) for word in text.split() if word not in ".0"]
    assert [Fraction(square[row][col]) for row, col in SCHOOL] == clues


def test_the_command_keeps_a_zero_that_is_a_clue(run):
    shutil.copy(EXERCISES / "zero-clue.txt", "zero.txt")
    assert run("magic complete zero.txt --json").json["hint"]["message"].endswith("solve zero.txt")


@pytest.mark.parametrize(
    "text",
    [
        "0,7 . .\n. 0,6 .\n. 1 .",
        "0,7  ?  ?\n?  0,6  ?\n_  1,0  _",
        "0.7 . .\n. . .\n. 1 .\nSum: 1.8",
        "Suma mágica = 1,8\n0,7;;\n;;\n;1;",
        "Each line adds up to 9/5.\n\n0.7,,\n,,\n,1,",
        "0.7 . . 1.8\n. . . 1.8\n. 1 . 1.8",
        "0.7,,,1.8\n,,,1.8\n,1,,1.8\n1.8,1.8,1.8,",
    ],
)
def test_an_exercise_as_it_is_typed(run, text):
    Path("exercise").write_text(text, "utf-8")
    answer = magic.solve("exercise")
    assert (answer.unique, (10 * answer.square[0]).tolist()) == (True, [7, 2, 9])


@pytest.mark.parametrize(
    "text",
    [
        "7\n. 6\n. 10",
        "7.000,,\n,6.000,\n,10.000,",
        ",1,2\n1,,\n2,,",
        ",,,\n,80,,60\n,,50,\n,40,,20",
        "Sum: 9\n1 . .\n. . .\n. . .\nSum: 12",
    ],
)
def test_an_exercise_that_is_not_clear(run, text):
    Path("exercise").write_text(text)
    assert run("magic solve exercise").code == 2


@pytest.mark.parametrize(
    ("top", "left", "is_ruled", "is_clear"),
    [(1, 1, False, True), (2, 2, True, True), (4, 3, True, True), (2, 2, False, False)],
)
def test_an_exercise_anywhere_in_a_spreadsheet(run, top, left, is_ruled, is_clear):
    book = openpyxl.Workbook()
    for row, col in np.ndindex(3, 3):
        cell = book.active.cell(top + row, left + col, SCHOOL.get((row, col)))
        if is_ruled:
            cell.border = openpyxl.styles.Border(left=openpyxl.styles.Side("thin"))
    book.save("exercise.xlsx")
    answer = run("magic solve exercise.xlsx --json").json
    assert answer.get("constant") == (18 if is_clear else None)


def test_no_command_is_shown_where_none_would_work(run):
    assert "hint" not in run("magic complete --json", EXERCISES / "contradiction.txt").json
    assert "hint" not in run("magic complete 2 --json").json


@pytest.mark.parametrize(
    ("line", "stated"),
    [
        ("magic complete 3 --pin 1,1=10", "with the numbers 1 to 9"),
        ("magic make 3 --sum 10", "with the sum 10"),
        ("magic make 6 --associative --first 0", "associative, with the numbers 0 to 35"),
        ("magic solve 3 --pin 2,2=1 --sum 4", "with the sum 4, with any numbers"),
        ("magic list 3 --pandiagonal", "pandiagonal, with the numbers 1 to 9"),
        ("magic puzzle 4 --clues 1", "with 1 clue"),
    ],
)
def test_an_impossible_states_its_conditions(run, line, stated):
    done = run(line)
    assert (done.code, stated in done.out.splitlines()[0]) == (1, True)


@pytest.mark.parametrize("kind", ["txt", "csv", "json", "xlsx"])
@pytest.mark.parametrize("number", ["-1/3", "0,5", "1.1250", "-2"])
def test_what_is_saved_is_read_back(run, kind, number):
    answer = run(f"magic solve 3 --pin 1,1={number} --pin 2,2=6 --pin 3,2=9 --json").json
    run(f"magic solve 3 --pin 1,1={number} --pin 2,2=6 --pin 3,2=9 --out square.{kind}")
    assert damero.read(f"square.{kind}").tolist() == [
        list(map(Fraction, r)) for r in answer["square"]
    ]


@pytest.mark.parametrize(
    "options",
    [
        "3 --pin 1,1=x",
        "3 --pin 1,1=1/0",
        "3 --pin 1,1=1,000",
        "3 --sum 1e400",
        "201",
        "21 --pandiagonal",
        "3 --sum 10 --out x.npy",
    ],
)
def test_refusals(run, options):
    done = run(f"magic solve {options}")
    assert (done.code, done.err.count("\n")) == (2, 1)


def test_a_zero_clue_is_held_to_by_the_check():
    worksheet = [[None, None, None], [None, None, None], [-9, 0, None]]
    changed = [[-2, -12, -7], [-12, -7, -2], [-9, -2, -12]]
    assert "changed-clue" in [fault.code for fault in magic.check(changed, given=worksheet).faults]
