"""Tasks as data: their options, their files, and their cases against independent oracles."""

import tomllib
from contextlib import suppress
from itertools import pairwise, permutations
from pathlib import Path

import chess
import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from damero import InputError, queens
from damero.judge import template
from damero.judge.assignment import Assignment, chosen, most_output, tasks_of, written_sizes
from damero.judge.checkers import Count
from damero.judge.task import Case, Setup, Task
from damero.judge.template import Given, Template
from damero.knight.definition import PUZZLE as KNIGHT
from damero.knight.problem import Problem
from damero.model.board import Board
from damero.model.cell import Cell
from tests.judge.homework import assert_right, marks, mistakes, written
from tests.support import ROOT, peaceful

PUZZLES = ("queens", "knight", "magic")
TASKS = [(puzzle, name) for puzzle in PUZZLES for name in tasks_of(puzzle)]


def cases(puzzle, **options):
    return chosen(puzzle, options).cases


@pytest.mark.parametrize(("puzzle", "name"), TASKS)
def test_the_manual_has_each_tasks_row(puzzle, name):
    task, page = tasks_of(puzzle)[name], (ROOT / "docs" / "tasks.md").read_text(encoding="utf-8")
    typed, bounds = Template(task.template).written, written_sizes(task.bounds)
    row = next(
        line
        for line in page.splitlines()
        if line.endswith(f"| {task.sizes} | {bounds} |") and f"| `{name}` |" in line
    )
    assert f"`{typed}`" in row


@pytest.mark.parametrize(
    ("puzzle", "groups"),
    [
        ("queens", {"few-queens": 12, "more-queens": 20, "eight-queens": 64, "too-many-queens": 4}),
        ("magic", {"order-1": 1, "order-2": 1, "odd": 9, "doubly-even": 5, "singly-even": 4}),
    ],
)
def test_a_default_tasks_groups(puzzle, groups):
    names = [case.group for case in cases(puzzle)]
    assert {name: names.count(name) for name in names} == groups


@pytest.mark.parametrize(
    ("text", "base", "typed", "values"),
    [
        ("{from} {to}", 1, "b1 c3", ["b1", "c3"]),
        (r"{n}\n{from.row},{from.col}", 1, "8\n8,2", [8, 8, 2]),
        ("1\n({to.col} {to.row})\n", 0, "1\n(2 5)", [2, 5]),
        ("{from.file}{from.rank} {n} {n}", 0, "b1 8 8", ["b", 1, 8, 8]),
        ("{grid}", 1, "1 2\n3 4", [[[1, 2], [3, 4]]]),
        ("", 1, "", []),
    ],
)
def test_what_a_template_types(text, base, typed, values):
    parsed, case = template.parsed(text, base), Given(8, Cell(7, 1), Cell(5, 2), [(1, 2), (3, 4)])
    assert (parsed.typed(case), parsed.values(case)) == (typed, values)


@given(
    st.lists(
        st.sampled_from([*(f"{{{one}}}" for one in template.FIELDS), *"{}\\n 1\n"]), max_size=5
    ).map("".join)
)
def test_any_template_is_refused_or_gives_cases(text):
    with suppress(InputError):
        (case, *_) = chosen("queens", {"task": "one", "sizes": "4", "input": text}).cases
        assert not set("{}\\") & set(case.typed)


@given(st.sets(st.integers(1, 100), min_size=1, max_size=12))
def test_sizes_are_written_as_they_are_read(sizes):
    again = chosen("queens", {"task": "one", "sizes": written_sizes(sorted(sizes))})
    assert again.setup.sizes == tuple(sorted(sizes))


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("queens judge a.py --task tuor", "bad-choice"),
        ("queens judge a.py --task one --sizes 4-x", "bad-sizes"),
        ("queens judge a.py --task one --sizes 4-9:0", "bad-sizes"),
        ("queens judge a.py --task all --sizes 13", "bad-sizes"),
        ("queens judge a.py --task one --sizes 1-101", "limit"),
        ("magic judge a.py --task odd --sizes 4,6", "bad-sizes"),
        ("queens judge a.py --task one --input ''", "one-size"),
        ("queens judge a.py --task one --input '{size}'", "bad-template"),
        ("queens judge a.py --task one --input '{n} {from.row}'", "bad-template"),
        ("queens judge a.py --task one --input '{n} {from.row}{from.col}'", "bad-template"),
        ("queens judge a.py --task one --input '{n} {grid}'", "bad-template"),
        ("queens judge a.py --task one --input '{n} {to}'", "bad-template"),
        ("queens judge a.py --task one --sizes 30 --input '{from}'", "no-chess-names"),
        (f"queens judge a.py --task one --input {'x' * 201}", "limit"),
        ("knight judge a.py --task distance --input '{from}'", "bad-template"),
        ("knight judge a.py --task tour --off-board", "not-for-task"),
        ("knight judge a.py --sizes 12 --all", "limit"),
        ("magic judge a.py --task check --require prime", "bad-choice"),
        ("queens judge a.py --function 'f(n)'", "bad-function"),
        ("queens judge a.c --function f", "function-needs-python"),
        ("queens judge a.py --task absent.toml", "cannot-read"),
        ("queens example c --task all", "only-python"),
        ("queens homework --for moodle", "bad-choice"),
        ("queens homework --function f --for kattis", "conflict"),
    ],
)
@pytest.mark.process
def test_bad_options(run, line, code):
    written("a.py", "")
    written("a.c", "")
    done = run(f"{line} --json")
    assert (done.code, done.json["code"]) == (2, code)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('task = "one"\nsizes = 4-10', "line 2"),
        ('size = "4"', "mean sizes"),
        ("trust = true", '"trust"'),
        ('all = "yes"', "true or false"),
        ("input = 8", "no template"),
        ("sizes = [[4]]", "no sizes"),
        ("points = true", "must be a number"),
        ('lang = "xx"', "no language"),
        ("points = " + "9" * 5000, "too long"),
        ("#" * 70_000, "over the limit"),
        ("", "sets no task"),
        ("# task = 'one'", "sets no task"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_task_files(run, text, cause):
    done = run(f"queens example --task {written('task.toml', text)}")
    assert (done.code, cause in done.err) == (2, True), done.err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_task_file_and_the_options_that_override_it(run, encoding):
    text = "# ¿Año?\ntask = 'move'\nsizes = [5, '7-8']\ninput = '{n}\\n{from} {to}'\n"
    written("task.toml", text + "off-board = true\npoints = 20\nlang = 'es'", encoding)
    assignment = chosen("knight", {"task": Path("task.toml"), "points": 10})
    assert (assignment.setup.sizes, assignment.points, assignment.language) == ((5, 7, 8), 10, "es")
    written("again.toml", assignment.as_toml())
    assert tomllib.loads(assignment.as_toml())["input"] == "{n}\n{from} {to}"
    assert chosen("knight", {"task": "again.toml"}).setup == assignment.setup
    assert "caballo" in run("knight example --task task.toml").out
    assert "caballo" not in run("knight example --task task.toml --lang en").out


@pytest.mark.parametrize("text", ["{n}", "{n} {from.row} {from.col}", r"{n}\n{from}\n{grid}"])
def test_the_queens_counts_by_brute_force(text):
    for case in cases("queens", task="count", sizes="1-6", input=text):
        n, pin, _, grid = case.given
        boards = [list(enumerate(columns)) for columns in permutations(range(n))]
        kept = [one for one in boards if peaceful(one) and (pin is None or pin in one)]
        assert case.right == sum(not grid or all(grid[r][c] == "." for r, c in one) for one in kept)


def test_the_knights_moves_and_distances_by_python_chess():
    def reached(name):
        return set(
            map(
                chess.square_name,
                chess.SquareSet(chess.BB_KNIGHT_ATTACKS[chess.parse_square(name)]),
            )
        )

    graph = nx.Graph({name: reached(name) for name in chess.SQUARE_NAMES})
    for case in cases("knight", task="moves", all=True):
        assert set(map(case.problem.notation.cell, case.right)) == reached(case.typed)
    journeys = cases("knight", task="distance")
    assert {case.right for case in journeys} == set(range(7))
    for case in journeys:
        assert case.right == nx.shortest_path_length(graph, *case.typed.split())


@pytest.mark.parametrize("options", [{}, {"base": 0, "sizes": "9,12"}, {"all": True}])
def test_only_the_grids_called_tours_are_tours(options):
    for case in cases("knight", task="check", **options):
        n, *numbers = map(int, case.typed.split())
        path = [divmod(place, n) for place in np.argsort(numbers, kind="stable")]
        first = options.get("base", 1)
        is_tour = sorted(numbers) == list(range(first, n * n + first)) and all(
            abs((a - c) * (b - d)) == 2 for (a, b), (c, d) in pairwise(path)
        )
        assert case.is_possible == is_tour == (case.group == "tours")


@pytest.mark.parametrize("require", [None, "normal"])
def test_each_near_magic_square_is_wrong_just_where_its_group_says(require):
    found = cases("magic", task="check", sizes="3-12", require=require)
    for case in found:
        square = np.array(case.given.grid)
        sums = {"rows": square.sum(1), "columns": square.sum(0)}
        sums |= {"descending-diagonal": np.trace(square), "rising-diagonal": np.trace(square[::-1])}
        wrong = {name for name, one in sums.items() if np.any(one * len(square) != square.sum())}
        is_normal = sorted(square.ravel()) == list(range(1, square.size + 1))
        expected = {"both-diagonals": {"descending-diagonal", "rising-diagonal"}}
        assert wrong == expected.get(case.group, {case.group} & sums.keys())
        assert (is_normal, case.is_possible) == (
            case.group != "not-normal",
            is_normal and not wrong,
        )
    assert len({case.group for case in found}) == (7 if require else 6)


def test_a_start_of_the_wrong_colour_is_only_for_all():
    usual, every = (cases("knight", task="tour", sizes=5, input="{from}", all=it) for it in (0, 1))
    assert [sum(case.is_possible for case in usual), len(usual), len(every)] == [13, 13, 25]


def test_the_limit_on_output_follows_a_long_list(run):
    def drawn(_):
        rows = (
            "+---" * 10 + "+\n" + "".join("| Q " if c == q else "|   " for c in range(10)) + "|\n"
            for one in queens.solutions(10)
            for q in one.queens[:, 1]
        )
        return "".join(rows)

    assignment = chosen("queens", {"task": "all", "sizes": 10})
    assert 2**18 < len(drawn(10)) < most_output(assignment.cases[0])
    assert_right(marks(assignment, drawn))


def test_a_further_task_is_a_few_lines():
    def boards(setup, side):
        return [Case(Given(side), Problem(Board(3, side)))]

    task = Task("oblongs", "{n}", "4-8", range(4, 9), boards, Count(KNIGHT))
    assignment = Assignment("knight", task, Setup(Template("{n}"), (4, 5, 7, 8)))
    published = {"4": 16, "5": 0, "7": 104, "8": 792}  # OEIS A118067
    assert_right(marks(assignment, lambda n: f"{published[n]} tours\n"))
    assert mistakes(marks(assignment, lambda n: f"{2 * published[n]} tours\n")) == ["counts-twice"]
