"""`--why`: each core is held to an oracle, and each argument to its audit, which can fail."""

from functools import cache
from itertools import combinations, permutations
from pathlib import Path
from random import Random

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from damero import Board, knight, magic, queens
from damero.model.argument import Branching
from damero.model.steps import replay
from damero.solving import arguing, explaining
from tests.magic import linear
from tests.queens.test_textbook import positions
from tests.support import (
    all_of_order_four,
    all_placements,
    all_tours,
    are_moves,
    cells,
    knight_boards,
    knight_graph,
    peaceful,
    scaled_examples,
)


def assert_least(core, is_possible):
    assert not is_possible(list(core))
    assert all(
        is_possible(list(fewer)) for fewer in combinations(core, max(0, len(core) - 1)) if core
    )


@cache
def dead_positions(count):
    every = [
        set(enumerate(cols)) for cols in permutations(range(8)) if peaceful(list(enumerate(cols)))
    ]
    alive = {frozenset(some) for one in every for some in combinations(one, count)}
    chosen = combinations(np.ndindex(8, 8), count)
    return [pins for pins in chosen if frozenset(pins) not in alive and peaceful(pins)]


def tried_queens(answer):
    return sum(step.action == "place" for step in answer.steps)


@pytest.mark.slow
def test_two_queens_fall_in_thirteen():
    answers = {pins: queens.place(pins=pins, why=True) for pins in dead_positions(2)}
    assert (len(answers), max(map(tried_queens, answers.values()))) == (236, 13)
    for pins, answer in answers.items():
        assert answer.core == pins
        assert set(replay(answer.steps[:1], {})) == set(replay(answer.steps, {})) == set(pins)


def test_three_queens_fall_in_eight():
    for pins in Random(1).sample(dead_positions(3), 100):
        answer = queens.place(pins=pins, why=True)
        assert tried_queens(answer) <= 8
        assert answer.core in (pins, *dead_positions(2))


@scaled_examples(300)
@given(positions())
def test_any_small_board_of_queens(position):
    board, wanted = position
    answer = queens.place(board, queens=wanted, why=True)
    assert bool(answer) == bool(all_placements(board, wanted))
    if not answer:

        def is_possible(pins):
            return all_placements(
                Board(board.rows, board.cols, blocked=board.blocked, pins=pins), wanted
            )

        assert_least(answer.core, is_possible)
        assert len(answer.steps) >= 2


def test_a_searched_no_points_to_why(run):
    line = "queens place --pin a8 --pin c7"
    assert "--why" in run(line).out
    told = run(f"{line} --why").out
    assert "--why" not in told
    assert told.endswith(
        "To blame: a8 and c7. It is impossible with just these, and none of them can be left out.\n"
    )
    assert "column d" in told
    answer = run(f"{line} --why --json").json
    assert (answer["core"], answer["reason"]["code"]) == ([[1, 1], [2, 3]], "no-placement")
    assert "core" not in run("queens place --why --json").json


def test_a_long_argument_gives_its_size_and_still_its_pins():
    long = magic.complete(4, pins={(0, 2): 11, (3, 2): 12}, why=True)
    assert (long.core, long.steps) == (((0, 2), (3, 2)), ())
    assert "too long to read: it goes through 1" in repr(long)


def test_out_of_time_it_stays_impossible(monkeypatch):
    def slow(explainer, problem, budget):
        budget.cancel()
        budget.check()

    monkeypatch.setattr(explaining.Explainer, "is_impossible", slow)
    answer = queens.place(pins=[(0, 0), (1, 2), (7, 3)], why=True)
    assert (answer.status, len(answer.core), len(answer.steps) > 1) == ("impossible", 3, True)
    assert "no time to tell" in repr(answer)


def without_its_last_case(tree):
    if len(tree.branches) > 1 or not tree.branches[0].branches:
        return Branching.of(tree.split._replace(cases=tree.split.cases[:-1]), tree.branches[:-1])
    return Branching.of(tree.split, [without_its_last_case(tree.branches[0])])


@pytest.mark.parametrize(
    "line",
    [
        "queens place --pin 1,1 --pin 2,3",
        "queens place 3x4 --queens 3 --block 1,1 --block 1,4 --block 3,1 --block 3,4",
        "knight tour 3x6 --closed",
        "knight tour 3x5",
        "magic complete 4 --pin 1,1=16 --pin 2,1=3 --pin 3,1=1 --pin 3,3=4",
    ],
)
def test_an_audit_stops_an_argument_with_a_case_left_out(run, monkeypatch, line):
    assert len(run(f"{line} --why --json").json["steps"]) > 2
    whole = arguing.argued

    def spoilt(*given):
        found = whole(*given)
        return found._replace(tree=without_its_last_case(found.tree))

    monkeypatch.setattr(arguing, "argued", spoilt)
    assert run(f"{line} --why").code == 4


def tours_of(board, closed, played=(), start=None, end=None):
    return [
        tour
        for tour in all_tours(board)
        if tour[: len(played)] == list(played)
        and start in (None, tour[0])
        and end in (None, tour[-1])
        if not closed or (len(tour) > 2 and are_moves([tour[-1], tour[0]]))
    ]


WITH_TOURS = [Board(3, 4), Board(3, blocked=[(1, 1)]), Board(4, blocked=[(0, 0)]), Board(4, 5)]


@scaled_examples(150)
@given(knight_boards(4, 3, least=2) | st.sampled_from(WITH_TOURS), st.booleans(), st.data())
def test_any_small_tour(board, closed, data):
    every = list(np.ndindex(board.rows, board.cols))
    ends = {name: data.draw(st.none() | st.sampled_from(every)) for name in ("start", "end")}
    answer = knight.tour(board, closed=closed, why=True, **ends)
    assert bool(answer) == bool(tours_of(board, closed, **ends))
    if not answer and ends["start"] != ends["end"]:

        def is_possible(kept):
            return tours_of(board, closed, **{name: c for name, c in ends.items() if c in kept})

        assert_least(answer.core, is_possible)


@scaled_examples(200)
@given(
    st.sampled_from(WITH_TOURS),
    st.booleans(),
    st.integers(2, 20),
    st.randoms(use_true_random=False),
)
def test_a_half_played_tour(board, closed, length, rng):
    graph = knight_graph(board)
    played = [rng.choice(list(graph))]
    while len(played) < length and (onward := sorted(set(graph[played[-1]]) - set(played))):
        played.append(rng.choice(onward))
    answer = knight.tour(board, closed=closed, played=played, why=True)
    if tours_of(board, closed, played):
        assert cells(answer.path) in tours_of(board, closed, played)
        return
    alive = [count for count in range(len(played)) if tours_of(board, closed, played[:count])]
    assert list(answer.core) == (played[: max(1, *alive)][-1:] if alive else [])
    assert set(replay(answer.steps[:1], {})) == set(played) or not answer.steps


def test_a_corner_of_the_wrong_colour_for_an_end():
    answer = knight.tour(8, played="d4 b3 c5", why=True)
    assert (answer.reason.cells, len(answer.steps)) == (((7, 0),), 2)
    assert "differ in colour" in answer.reason.message


def test_a_stranded_cell_is_named_on_a_large_board():
    played = [(1, 2), (3, 3), (2, 1), (4, 2)]
    answer = knight.tour(100, closed=True, played=played)
    assert answer.reason.cells == ((0, 0),)
    assert len(set(knight_graph(answer.board)[0, 0]) - set(played[1:-1])) < 2


def test_an_end_that_no_tour_has_is_to_blame():
    assert knight.tour(5, played="a1 b3", end="a2", why=True).core == ((3, 0),)


def test_reasons_speak_of_the_board_that_is_seen():
    cornered = knight.tour(8, played=[(1, 2), (3, 3), (2, 1), (0, 0)])
    assert (cornered.reason.code, cornered.reason.message) == (
        "dead-end",
        "The knight at (1,1) has no move left.",
    )
    odd = knight.tour(5, closed=True, played=[(0, 0), (1, 2), (2, 4)])
    assert (odd.reason.code, "13 and 12" in odd.reason.message) == ("colours", True)
    early = knight.tour(5, played=[(0, 0), (1, 2), (2, 4)], end=(1, 2), why=True)
    assert (early.reason.code, early.status) == ("end-too-soon", "impossible")
    shut = queens.place(4, pins=["a4"], blocks=["c3", "d3"])
    assert ("in row 3," in repr(shut), shut.reason.cells) == (
        True,
        tuple((1, c) for c in range(4)),
    )


@scaled_examples(40)
@given(
    st.dictionaries(
        st.tuples(st.integers(0, 3), st.integers(0, 3)), st.integers(1, 17), min_size=4, max_size=8
    )
)
def test_any_square_of_order_four(pins):
    def is_possible(kept):
        squares = all_of_order_four()
        for cell in kept:
            squares = squares[squares[:, *cell] == pins[cell]]
        return len(squares)

    answer = magic.complete(4, pins=pins, why=True)
    assert bool(answer) == bool(is_possible(pins))
    if not answer:
        assert_least(answer.core, is_possible)


@scaled_examples(60)
@given(
    st.dictionaries(
        st.tuples(st.integers(0, 2), st.integers(0, 2)), st.integers(-5, 9), min_size=3
    ),
    st.none() | st.just(6),
    st.booleans(),
)
def test_any_exercise(pins, total, associative):
    def is_possible(kept):
        grid = [[pins[r, c] if (r, c) in kept else None for c in range(3)] for r in range(3)]
        return linear.freedom(grid, total, linear.groups_of(3, associative=associative)) is not None

    answer = magic.solve(3, pins=pins, sum=total, associative=associative, why=True)
    if not answer:
        assert_least(answer.core, is_possible)
        assert answer.steps


@pytest.mark.parametrize("way", [1, -1], ids=["rows", "columns"])
@pytest.mark.parametrize("side", [12, 300, 50_000])
def test_two_lines_with_one_free_cell_each(side, way):
    blocked = [(line, other)[::way] for line in (2, 6) for other in range(side) if other != 4]
    answer = queens.place(Board(side, blocked=blocked))
    assert (answer.method, answer.reason.code) == ("theorem", "no-placement")
    assert set(answer.reason.cells) == {(2, 4)[::way], (6, 4)[::way]}


def test_a_short_reason_does_not_point_to_a_longer_one(run):
    Path("corner.txt").write_text("\n".join(["#" * 21 + "." * 19] * 21 + ["." * 40] * 19))
    told = run("queens place corner.txt").out
    assert ("columns 22 to 40" in told, "--why" in told) == (True, False)


def test_a_blocked_line_has_one_reason_at_any_size():
    boards = [Board(side, blocked=[(2, col) for col in range(side)]) for side in (8, 3000)]
    small, large = (queens.place(board).reason.code for board in boards)
    assert small == large != "no-placement"


def test_a_blocked_corner():
    answer = queens.place(Board(40, blocked=list(np.ndindex(21, 21))), why=True)
    assert "rows 1 to 20" in answer.reason.message
    assert "columns 22 to 40" in answer.reason.message


@scaled_examples(100)
@given(st.integers(2, 12), st.integers(2, 12), st.integers(0, 2), st.randoms(use_true_random=False))
def test_a_matching_finds_every_shortage_of_lines(rows, cols, fewer, rng):
    board = Board(rows, cols, blocked=[c for c in np.ndindex(rows, cols) if rng.random() < 0.75])
    wanted = max(1, min(rows, cols) - fewer)
    answer = queens.place(board, queens=wanted)
    free = set(np.ndindex(rows, cols)) - set(cells(board.blocked))
    is_short = len(nx.max_weight_matching(nx.Graph((row, f"{col}") for row, col in free))) < wanted
    is_counted = answer.method == "theorem" and "diagonal" not in answer.reason.message
    assert is_short == is_counted or "diagonal" in answer.reason.message


@pytest.mark.compile
@pytest.mark.parametrize("length", [40, 3000])
@pytest.mark.parametrize("options", [{"closed": True}, {"start": (1, 5)}], ids=["closed", "start"])
def test_four_wide_with_holes(length, options):
    answer = knight.tour(Board(4, length, blocked=[(0, 0), (1, 0)]), **options)
    assert (answer.method, answer.reason.code) == ("theorem", "no-tour")
    if length == 40:
        graph = knight_graph(answer.board)
        reached = {other for cell in answer.reason.cells for other in graph[cell]}
        assert len(reached) == len(answer.reason.cells) < len(graph) / 2


@pytest.mark.parametrize("order", [10, 300])
@pytest.mark.parametrize("is_low", [True, False])
def test_a_block_of_extreme_numbers(order, is_low):
    side = 4 * order // 10
    grid = np.zeros((order, order), int)
    block = np.arange(1, side**2 + 1).reshape(side, side)
    grid[:side, :side] = block if is_low else order**2 + 1 - block
    answer = magic.complete(grid)
    assert (answer.method, answer.reason.code) == ("theorem", "no-completion")


def test_no_bound_rules_out_a_real_square():
    rng = np.random.default_rng(1)
    for square in rng.choice(all_of_order_four(), 300):
        is_kept = (
            square <= rng.integers(1, 9) if rng.random() < 0.5 else square >= rng.integers(9, 17)
        )
        assert magic.complete(np.where(is_kept, square, 0))


def test_two_clues_at_order_four():
    assert magic.puzzle(4, clues=2).reason.code == "too-few-clues"
    assert magic.puzzle(3, clues=2)
    squares = all_of_order_four().reshape(-1, 16)
    for pair in combinations(range(16), 2):
        assert np.unique(squares[:, pair], axis=0, return_counts=True)[1].min() > 1
