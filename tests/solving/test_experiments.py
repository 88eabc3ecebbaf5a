"""Trials, evaluations, settings and plots of convergence."""

import csv
from itertools import combinations, pairwise
from pathlib import Path
from xml.etree import ElementTree

import pytest

from damero import queens
from damero.model.steps import replay

LOCAL = ("hill-climbing", "min-conflicts", "annealing", "genetic")


def attacking_pairs(cells):
    pairs = combinations(cells, 2)
    return sum(b == d or abs(a - c) == abs(b - d) for (a, b), (c, d) in pairs)


def boards_of(answer):
    """Each new board of a local search."""
    position = {}
    return [sorted(replay([step], position)) for step in answer.steps if step.changes]


def cells_tested_by_the_textbook(side):
    tested = 0

    def fill(cols):
        nonlocal tested
        if len(cols) == side:
            return True
        for col in range(side):
            tested += 1
            if not attacking_pairs(list(enumerate([*cols, col]))) and fill([*cols, col]):
                return True
        return False

    fill([])
    return tested


@pytest.mark.parametrize("side", [3, 4, 6, 8, 9])
def test_backtracking_counts_each_cell_that_it_tests(side):
    answer = queens.place(side, method="backtracking")
    assert answer.evaluations == cells_tested_by_the_textbook(side)


@pytest.mark.parametrize(
    ("method", "at_first", "an_iteration"),
    [
        ("hill-climbing", 1, 56),
        ("min-conflicts", 64, 16),
        ("annealing", 1, 1),
        ("genetic", 100, 99),
    ],
)
def test_the_evaluations_of_an_attempt(method, at_first, an_iteration):
    for seed in range(3):
        answer = queens.place(8, method=method, seed=seed, settings={"restarts": 0})
        assert answer.evaluations == at_first + an_iteration * answer.stats["iterations"]


@pytest.mark.parametrize("seed", range(5))
def test_hill_climbing_makes_a_best_move_until_none_gains(seed):
    def best_after_a_move(board):
        moved = (
            [*board[:row], (row, col), *board[row + 1 :]]
            for row in range(8)
            for col in range(8)
            if col != board[row][1]
        )
        return min(map(attacking_pairs, moved))

    answer = queens.place(8, method="hill-climbing", seed=seed, settings="restarts=0", steps=True)
    boards = boards_of(answer)
    for before, after in pairwise(boards):
        assert attacking_pairs(after) == best_after_a_move(before) < attacking_pairs(before)
    assert best_after_a_move(boards[-1]) >= attacking_pairs(boards[-1])
    assert answer.status == ("unknown" if attacking_pairs(boards[-1]) else "found")


@pytest.mark.parametrize(("sideways", "rate"), [(0, 0.14), (100, 0.95)])
def test_the_known_success_of_hill_climbing(sideways, rate):
    settings = {"restarts": 0, "sideways": sideways}
    (one,) = queens.compare(
        8, methods=["hill-climbing"], trials=600, seed=1, settings=settings, timeout=100
    ).results
    assert one.trials == 600
    assert one.successes / one.trials == pytest.approx(rate, abs=0.04)


def test_a_second_comparison_is_a_second_experiment_unless_it_has_the_seed(run):
    def trials(more=""):
        answer = run(f"queens compare 8 --method min-conflicts --timeout 60 --json {more}").json
        (one,) = answer["results"]
        low, high = one["evaluations_quartiles"]
        assert one["trials"] == one["successes"] == 20
        assert low <= one["evaluations"] <= high
        return answer["seed"], low, one["evaluations"], high

    first = trials()
    assert trials(f"--seed {first[0]}") == first
    assert trials()[0] != first[0]
    assert trials("--seed 1")[1:] != trials("--seed 2")[1:]


def test_a_method_without_luck_runs_once_and_has_no_seed(run):
    answer = run("queens compare 8 --method backtracking --trials 50 --json").json
    assert (answer["seed"], answer["results"][0]["trials"]) == (None, 1)


def test_the_time_covers_all_the_trials_and_a_cut_is_shown(run):
    line = "queens compare 30 --method genetic --trials 1000 --timeout 0.05"
    (one,) = run(f"{line} --json").json["results"]
    assert one["is_cut_short"]
    assert one["successes"] < one["trials"] < 1000
    assert "*" in run(line).out.splitlines()[2]


@pytest.mark.parametrize(
    ("method", "setting"),
    [
        ("annealing", "temperature=20"),
        ("annealing", "cooling=0.5"),
        ("genetic", "population=7"),
        ("genetic", "mutation=0"),
        ("hill-climbing", "sideways=50"),
    ],
)
def test_each_setting_steers_its_method(run, method, setting):
    line = f"queens compare 8 --method {method} --set restarts=0 --trials 3 --seed 1 --json"
    usual, changed = (run(f"{line} {more}").json for more in ("", f"--set {setting}"))
    assert setting.split("=")[0] in changed["settings"]
    assert usual["results"][0]["evaluations"] != changed["results"][0]["evaluations"]


@pytest.mark.parametrize("method", LOCAL)
def test_convergence_follows_the_boards_of_the_search(run, method):
    line = f"queens place 6 --method {method} --seed 2"
    answer = run(f"{line} --convergence points.csv --json").json
    _, *rows = csv.reader(Path("points.csv").read_text("utf-8-sig").splitlines())
    evaluations, pairs = zip(*(map(int, row) for row in rows), strict=True)
    assert sorted(evaluations) == list(evaluations)
    assert (evaluations[-1], pairs[-1]) == (answer["evaluations"], 0)
    first_board = boards_of(queens.place(6, method=method, seed=2, steps=True))[0]
    assert pairs[0] == attacking_pairs(first_board)


def test_a_plot_of_convergence_says_how_to_get_it_again(run):
    run("queens place 8 --method annealing --seed 7 --convergence plot.svg")
    texts = " ".join(ElementTree.parse("plot.svg").getroot().itertext())
    assert "Method: annealing" in texts
    assert "Seed: 7" in texts


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("place --method annealing --set sideways=1", "bad-choice"),
        ("place --method annealing --set cooling=1", "bad-setting"),
        ("place --method annealing --set cooling=nan", "bad-setting"),
        ("place --method genetic --set population=2.5", "bad-setting"),
        ("place --method genetic --set population", "bad-setting"),
        ("place --method backtracking --set restarts=1", "no-settings"),
        ("place --method backtracking --convergence c.png", "no-convergence"),
        ("compare 8 --trials 100001", "limit"),
    ],
)
def test_bad_input(run, line, code):
    done = run(f"queens {line} --json")
    assert (done.code, done.json["code"]) == (2, code)
