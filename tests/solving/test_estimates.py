import math
from pathlib import Path

import numpy as np
import pytest

import damero
from damero import InputError, knight, magic, queens
from damero.solving import estimating
from damero.solving.estimating import Figure, pooled
from tests.support import data

KNOWN = data("estimates.json")
SMALL = [
    (queens, 10, {}),
    (queens, 8, {"up_to_symmetry": True}),
    (queens, 6, {"up_to_symmetry": True}),
    (queens, 11, {"pins": [(3, 3)], "blocks": [(0, 1), (5, 6)]}),
    (queens, (7, 10), {}),
    (queens, (10, 7), {}),
    (queens, 9, {"queens": 6, "pins": [(4, 4)], "up_to_symmetry": True}),
    (queens, (5, 40), {"queens": 3}),
    (knight, 5, {}),
    (knight, (3, 10), {}),
    (knight, (4, 7), {}),
    (knight, 6, {"closed": True}),
    (knight, 6, {"closed": True, "start": "c3"}),
    (knight, 6, {"closed": True, "start": "a1", "end": "b3"}),
    (knight, 6, {"start": "c3"}),
    (knight, 5, {"end": "c3"}),
    (knight, 6, {"start": "a1", "end": "d5"}),
    (knight, 6, {"blocks": ["a1"]}),
    (knight, 5, {"closed": True, "blocks": ["a1"]}),
    (magic, 3, {}),
    (magic, 4, {"up_to_symmetry": True}),
    (magic, 4, {"pins": {(0, 0): 1}}),
    (magic, 4, {"associative": True}),
    (magic, 5, {"associative": True, "pins": {(0, 0): 1, (0, 1): 20}}),
    (magic, 4, {"pandiagonal": True}),
    (magic, 3, {"first": "0.5", "increment": 3}),
    (magic, 4, {"numbers": [1, 2, 3, 4] * 4, "up_to_symmetry": True}),
    (magic, 4, {"numbers": [1, 2, 2, 3] * 4, "associative": True}),
]


def errors_off(estimate, count):
    """How many of its own standard errors an estimate is from the truth."""
    return (1 - 10 ** (math.log10(count) - estimate.log10)) / max(estimate.relative_error, 1e-9)


@pytest.mark.compile
@pytest.mark.parametrize(("puzzle", "board", "options"), SMALL, ids=str)
def test_it_estimates_what_count_counts(puzzle, board, options, monkeypatch):
    monkeypatch.setattr(estimating, "_FIRST_SIZE", 16)
    estimate = puzzle.estimate(board, precision=0.04, seed=1, timeout=120, **options)
    assert estimate.relative_error <= 0.04
    assert abs(errors_off(estimate, puzzle.count(board, **options))) < 4


@pytest.mark.compile
@pytest.mark.slow
@pytest.mark.parametrize(
    ("puzzle", "board", "options", "count"),
    [
        (queens, 27, {}, KNOWN["queens"]["27"]),
        (knight, 8, {}, KNOWN["tours"]["8"]),
        (knight, (8, 10), {"closed": True}, KNOWN["closed_tours"]["8x10"]),
        (magic, 6, {}, KNOWN["magic"]["6"]),
    ],
)
def test_published_counts(puzzle, board, options, count):
    estimate = puzzle.estimate(board, precision=0.06, seed=2, timeout=120, **options)
    assert abs(errors_off(estimate, count)) < 4


@pytest.mark.compile
@pytest.mark.slow
@pytest.mark.parametrize(
    ("puzzle", "board", "count"), [(queens, 12, 14200), (knight, 6, 6637920), (magic, 3, 8)]
)
def test_the_error_covers_the_truth_as_often_as_it_says(puzzle, board, count, monkeypatch):
    """The bounds are three deviations of a share of 80, from 68% and from 95%."""
    monkeypatch.setattr(estimating, "_FIRST_SIZE", 16)  # which is quicker, and harder
    runs = (
        puzzle.estimate(board, precision=0.2, seed=s, timeout=None, threads=1) for s in range(80)
    )
    off = np.abs([errors_off(estimate, count) for estimate in runs])
    assert 0.53 < (off < 1).mean() < 0.84
    assert (off < 2).mean() > 0.88


@pytest.mark.parametrize("spread", [1, 30, 300])
def test_pooled_runs_cover_the_truth_though_small_ones_are_mostly_low(spread):
    """A run of mean 1 is log-normal, with a variance that falls with its size."""
    rng, sizes = np.random.default_rng(0), 64 * 2 ** (np.arange(50) / 10)
    variances = spread / sizes
    figures = [pooled(rng.normal(-variances / 2, np.sqrt(variances)), sizes) for _ in range(2000)]
    off = np.abs([errors_off(figure, 1) for figure in figures if figure])
    assert 0.64 < (off < 1).mean() < 0.74
    assert (off < 2).mean() > 0.93


def test_runs_that_disagree_give_no_figure():
    rng, sizes = np.random.default_rng(0), np.ones(100)
    assert not any(pooled(rng.normal(0, 4, 100), sizes) for _ in range(200))
    assert pooled(np.full(100, -math.inf), sizes) is None
    assert pooled(np.zeros(5), sizes[:5]) is None


@pytest.mark.parametrize(
    ("count", "error", "words"),
    [
        (142031113581285085056, 0.021, "about 1.42×10²⁰, give or take 2.1%"),
        (234907967154122528, 0.0024, "about 2.349×10¹⁷, give or take 0.24%"),
        (9.997e9, 0.02, "about 1.00×10¹⁰, give or take 2%"),
        (14234, 0.15, "about 14000, give or take 15%"),
        (10**400, 0.05, "about 1.00×10⁴⁰⁰, give or take 5%"),
        (1, 0, "about 1, give or take 0%"),
    ],
)
def test_how_it_reads(count, error, words):
    assert Figure(math.log10(count), error).in_words.message == words


@pytest.mark.sample
@pytest.mark.compile
def test_a_seed_repeats_it_on_any_threads(run):
    one, other = (
        run(f"queens count 14 --estimate --precision 2% --seed 3 --threads {n} --json").json
        for n in (1, 3)
    )
    assert one == other
    assert (one["status"], one["seed"], "count" in one) == ("estimated", 3, False)
    assert isinstance(queens.estimate(14, precision=0.1), damero.Estimate)


@pytest.mark.compile
@pytest.mark.parametrize("puzzle", [queens, knight, magic])
def test_the_board_of_one_cell(puzzle):
    estimate = puzzle.estimate(1)
    assert (estimate.log10, estimate.relative_error) == pytest.approx((0, 0), abs=1e-9)


@pytest.mark.compile
@pytest.mark.parametrize(
    "line", ["queens count 3", "queens count --queens 9", "knight count 4", "magic count 2"]
)
def test_finding_nothing_is_unknown(run, line):
    done = run(f"{line} --estimate --timeout 0.2 --json")
    assert (done.code, done.json["status"]) == (3, "unknown")


@pytest.mark.compile
@pytest.mark.parametrize("line", ["magic count 6", "knight count 9", "knight count 12"])
def test_a_refusal_names_it(run, line):
    done = run(line)
    assert (done.code, "--estimate" in done.err) == (2, True)


@pytest.mark.parametrize("precision", [0, 1, -0.1, "x", "150%", None, math.nan])
def test_a_bad_precision(precision):
    with pytest.raises(InputError, match="precision"):
        queens.estimate(8, precision=precision)


@pytest.mark.parametrize(
    "options",
    [
        "--seed 1",
        "--precision 1%",
        "--estimate --checkpoint a",
        "4-5 --checkpoint a",
        "20-21 --out a.npy",
    ],
)
def test_options_that_do_not_go_together(run, options):
    assert run(f"queens count {options}").code == 2


@pytest.mark.compile
def test_a_picture_keeps_the_power(run):
    assert run("queens count 20 --estimate --precision 10% --out e.svg").code == 0
    assert "×10^10," in Path("e.svg").read_text("utf-8")


def test_a_table_of_sizes(run):
    assert [one["count"] for one in run("queens count 4-8:2 --json").json["results"]] == [2, 4, 92]
    assert run("knight count 3x4,5 --out t.csv").code == 0
    assert Path("t.csv").read_text("utf-8-sig").split() == ["size,count", "3x4,16", "5,1728"]
    mixed = run("magic count 3,6 --json")
    assert (mixed.code, [one["status"] for one in mixed.json["results"]]) == (
        2,
        ["counted", "error"],
    )
