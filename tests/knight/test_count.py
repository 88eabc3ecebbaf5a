"""Counting and listing tours, against published counts, brute force, and each other."""

import re
import tracemalloc
from itertools import combinations, permutations
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from damero import Board, InputError, knight
from damero.backends import memory
from damero.knight import rules
from damero.knight.counting.sweep import layout, pairings, patterns, survey, tables
from damero.knight.problem import Problem
from damero.model.budget import Watcher, watched_by
from tests.support import (
    DATA,
    all_tours,
    are_moves,
    cells,
    data,
    knight_boards,
    knight_graph,
    scaled_examples,
)

LARGE = {("7x8", True), ("6x7", False), ("6x8", False), ("7x7", False), ("8x8", True)}
CASES = [
    pytest.param(*asked, case["count"], marks=[pytest.mark.slow] * (asked in LARGE))
    for kind, cases in data("knight/counts.json").items()
    for case in cases
    # All the tours of the chess board are left to the benchmark, which checks their number.
    if (asked := (case["board"], kind == "closed")) != ("8x8", False)
]


@pytest.mark.compile
@pytest.mark.parametrize(("board", "closed", "count"), CASES)
def test_published_counts(board, closed, count):
    assert knight.count(board, closed=closed) == count


# From release 1.0, whose counter hashed whole states and shares no code with this one.
LONG = [
    ((4, 60), False, 36765789706271459785186300654219457995800),
    ((20, 6), True, 276453522147273309254029785276),
    (
        (3, 200),
        True,
        124501910168810666645641047757345373225069779843587796786673739715880583934519924058706919030784,
    ),
]


@pytest.mark.compile
@pytest.mark.parametrize(("board", "closed", "count"), LONG, ids=["4x60", "20x6", "3x200"])
def test_counts_beyond_64_bits(board, closed, count):
    assert knight.count(board, closed=closed) == count


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("plain_work", [pytest.param(0, marks=pytest.mark.compile), 10**12])
def test_small_blocks_tasks_and_limbs_change_nothing(monkeypatch, plain_work, threads):
    monkeypatch.setattr(layout.Width, "block_entries", 500)
    monkeypatch.setattr(layout, "_SHORT_BITS", 4)
    monkeypatch.setattr(layout, "LIMB_BITS", 8)
    monkeypatch.setattr(tables, "LIMB_BITS", 8)
    monkeypatch.setattr(tables, "_CARRIED_WORDS", 77)
    monkeypatch.setattr(tables, "_BREAK_EVEN_WORK", plain_work)
    monkeypatch.setattr(patterns, "_TASK_PATTERNS", 2000)
    monkeypatch.setattr(survey, "_TASK_PATTERNS", 300)
    assert knight.count((5, 10), closed=True, threads=threads) == 13311268


def all_pairings(ends):
    """In the order of their ranks."""
    if not ends:
        return [frozenset()]
    return [
        rest | {frozenset({ends[0], mate})}
        for mate in ends[1:]
        for rest in all_pairings([end for end in ends[1:] if end != mate])
    ]


@pytest.mark.parametrize("size", [2, 4, 6, 8])
def test_the_maps_of_pairings(size):
    maker, ends = pairings.MapMaker(), list(range(size))
    before = all_pairings(ends)
    for old, new in permutations(ends, 2):
        moved = [end for end in ends if end != old]
        moved.insert(new, old)
        after = all_pairings(moved)
        assert [after[rank] for rank in maker.moved(size, old, new)] == before
    for pair in map(frozenset, combinations(ends, 2)):
        fewer = all_pairings([end for end in ends if end not in pair])
        inserted = [before[rank] for rank in maker.inserted(size, *sorted(pair))]
        assert inserted == [pairing | {pair} for pairing in fewer]
        for pairing, rank in zip(before, maker.joined(size, *sorted(pair)), strict=True):
            touched = {path for path in pairing if path & pair}
            joined = (pairing - touched) | {frozenset().union(*touched) - pair}
            assert rank < 0 if pair in pairing else fewer[rank] == joined


def as_cycle(tour):
    return frozenset(map(frozenset, zip(tour, [*tour[1:], tour[0]], strict=True)))


@st.composite
def toured_boards(draw):
    """The cells of a random walk, so that the board has a tour."""
    near, rng = (
        knight_graph(Board(draw(st.integers(3, 6)), 6)),
        Random(draw(st.integers(0, 999))),
    )
    path = [rng.choice(list(near))]
    while len(path) < 18 and (onward := sorted(set(near[path[-1]]) - set(path))):
        path.append(rng.choice(onward))
    return Board(max(near)[0] + 1, 6, blocked=sorted(set(near) - set(path)))


@scaled_examples(200)
@given(knight_boards(5, 8, least=3) | toured_boards(), st.booleans(), st.data())
def test_against_brute_force(board, closed, draw):
    tours = [t for t in all_tours(board) if not closed or (t[2:] and are_moves([t[-1], t[0]]))]
    likely = [t[k] for t in tours[:2] for k in (0, -1)] or list(knight_graph(board))
    start, end = (draw.draw(st.none() | st.sampled_from(likely)) for _ in range(2))
    fitting = [t for t in tours if start in (None, t[0]) and end in (None, t[-1])]
    identity = as_cycle if closed else tuple
    asked = {"closed": closed, "start": start, "end": end, "blocks": board.blocked}
    listed = [cells(tour.path) for tour in knight.solutions((board.rows, board.cols), **asked)]
    assert all(tour in fitting for tour in listed)
    assert set(map(identity, listed)) == set(map(identity, fitting))
    count = knight.count((board.rows, board.cols), **asked)
    assert count == len(listed) == len(set(map(identity, fitting)))


@pytest.mark.parametrize(
    "asked",
    [
        {"closed": True},
        {"closed": True, "end": (2, 2)},
        {"closed": True, "start": (0, 1), "end": (2, 2)},
        {"start": (2, 2)},
        {"start": (0, 0), "end": (4, 5)},
        {"blocks": [(0, 0), (2, 3), (4, 4)]},
    ],
    ids=str,
)
def test_the_sweep_and_the_walk_agree(asked):
    listed = [
        path.tobytes() for batch in knight.solutions("5x6", **asked).batches for path in batch
    ]
    assert knight.count("5x6", **asked) == len(listed) == len(set(listed)) > 0


def test_the_counts_from_each_start_add_up():
    assert sum(knight.count((5, 7), start=cell) for cell in np.ndindex(5, 7)) == 1245736


def test_a_wide_board_with_few_cells():
    assert knight.count(DATA / "knight" / "boards" / "thin-ring.txt", closed=True) == 0


@pytest.mark.compile
@pytest.mark.parametrize("board", [8, (3, 200), (4, 50), 30])
@pytest.mark.parametrize("asked", [{}, {"end": (0, 0)}, {"start": (0, 2), "end": (0, 3)}], ids=str)
def test_a_large_board_lists_its_first_tours_at_once(board, asked):
    found = list(knight.solutions(board, limit=30, timeout=30, **asked))
    assert len({tour.grid.tobytes() for tour in found}) == 30
    assert knight.check(found[-1])


def test_the_rule_finds_a_wrong_tour_in_a_list():
    board = Board(5, 6)
    closed = Problem(board, closed=True)
    paths = np.array([tour.path for tour in knight.solutions(board, closed=True)])
    assert not rules.batch_faults(closed, paths).total
    swapped, repeated, unclosed = paths.copy(), paths.copy(), paths.copy()
    swapped[3, [4, 5]] = swapped[3, [5, 4]]
    repeated[7, -1] = repeated[7, -3]
    unclosed[0] = knight.tour(board, start=(0, 0), end=(0, 1)).path
    assert rules.batch_faults(Problem(board), swapped).total
    assert rules.batch_faults(Problem(board), repeated).total
    assert rules.batch_faults(Problem(board), paths[:, :-1]).total
    assert rules.batch_faults(closed, unclosed).total
    assert rules.batch_faults(Problem(board, start=(4, 4)), paths).total
    assert rules.batch_faults(Problem(board, end=(4, 4)), paths).total


@pytest.mark.parametrize("kind", ["txt", "csv", "json", "npy"])
def test_a_saved_list_can_be_checked(run, kind):
    assert "16 tours in all" in run(f"knight list 3x10 --closed --out all.{kind}").out
    assert "Each of the 16 answers" in run(f"knight check all.{kind} --closed").out


def test_a_list_is_a_tour_to_a_line_or_else_the_reason(run):
    listed = run("knight list 3x4 --start a1")
    assert [line.split()[0] for line in listed.out.splitlines()] == ["a1", "a1"]
    assert listed.err == "2 tours in all: numbered tours of the 3×4 board, from a1.\n"
    none = run("knight list 5 --closed")
    assert (none.code, "changes colour" in none.out) == (1, True)


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("move a1 b3 --block b3", 1),
        ("path a1 h8 --block b3 --block c2", 1),
        ("tour 7 --closed --block d4", 0),
        ("list 3 --block b2", 0),
        ("compare 3 --block 2,2", 0),
        ("count 3 --block d4", 2),
    ],
)
def test_every_command_with_a_board_takes_holes(run, line, code):
    assert run(f"knight {line}").code == code


def test_a_hole_that_is_given_is_not_read_as_step_0(run, tmp_path):
    (tmp_path / "ring.txt").write_text("1 4 7\n6 0 2\n3 8 5\n")
    assert run("knight check ring.txt --block b2 --closed").code == 0
    assert run("knight check ring.txt").code == 1


def test_holes_on_a_guessed_board_say_so(run):
    run("knight list 5 --block a1 --limit 2 --out two.txt")
    checked = run("knight check two.txt --block a1")
    assert (checked.code, "board of 5×5, which --board" in checked.out) == (0, True)


def test_a_saved_count_keeps_its_ends(run):
    answer = run("knight count 5 --start a1 --end c3 --json").json
    assert (answer["start"], answer["end"], answer["count"]) == ([5, 1], [3, 3], 16)


@pytest.mark.compile
def test_a_list_that_runs_out_of_time_says_how_far_it_got(run):
    done = run("knight list --timeout 0.3")
    assert (done.code, f"after {len(done.out.splitlines())} solution" in done.err) == (3, True)


class Listener(Watcher):
    def __init__(self):
        self.notices, self.shares = [], []

    def notice(self, note):
        self.notices.append(note.message)

    def progress(self, done, total):
        self.shares.append((done, total))


def test_the_progress_has_one_total_from_the_start():
    with watched_by(listener := Listener()):
        knight.count((5, 8), closed=True)
    done, totals = zip(*listener.shares, strict=True)
    assert (len(set(totals)), done[0], listener.notices) == (1, 0, [])
    assert list(done) == sorted(done)
    assert 0.99 < done[-1] / totals[0] <= 1


def test_a_count_of_minutes_says_so_first(monkeypatch):
    monkeypatch.setattr(memory, "available", lambda: 2**35)
    with watched_by(listener := Listener()), pytest.raises(TimeoutError):
        knight.count(timeout=0.5)
    assert re.search("minutes.*--closed", listener.notices[0])


@pytest.mark.compile
@pytest.mark.parametrize(
    ("board", "closed", "free", "words"),
    [
        ((7, 8), True, 2**27, r"about \d+ MB.* only 128 MB"),
        (8, False, 12 * 2**30, r"roughly \d+ MB.*--closed"),
        (
            9,
            False,
            2**35,
            r"roughly \d+ GB.* only 32 GB is free; add --estimate for a rough count\.",
        ),
        (40, True, 2**35, "too wide"),
    ],
)
def test_a_count_that_will_not_fit_is_refused(monkeypatch, board, closed, free, words):
    monkeypatch.setattr(memory, "available", lambda: free)
    with pytest.raises(InputError, match=words):
        knight.count(board, closed=closed)


@pytest.mark.compile
@pytest.mark.slow
def test_the_memory_that_is_asked_for_is_enough_and_not_twice_too_much(monkeypatch):
    knight.count((6, 14), closed=True)  # so that the kernel is loaded
    asked = []
    monkeypatch.setattr(memory, "has_room", lambda size: asked.append(size) or True)
    tracemalloc.start()
    try:
        knight.count((8, 8), closed=True, blocks=[(0, 0), (0, 7)], threads=2)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < asked[-1] < 2 * peak
