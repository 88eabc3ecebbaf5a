"""Every way of saying "impossible" fires here, and an independent oracle agrees with it."""

import ast
import re
from itertools import combinations

import networkx as nx
import numpy as np
import pytest

from damero import Board, knight, magic, queens
from damero.locale import speaking
from damero.registry import PUZZLES
from tests.knight.test_clues import REASONS
from tests.locale.calls import keys_in
from tests.magic import linear
from tests.support import (
    ROOT,
    all_of_order_four,
    all_placements,
    drawn,
    knight_graph,
    needs_solver,
)
from tests.verdicts import oracles


def assert_refuted(answer, key, method):
    assert (answer.status, answer.reason._key, answer.method) == ("impossible", key, method)
    for language in ("en", "es"):
        with speaking(language):
            assert answer.reason.message.endswith(".")


QUEENS = [
    ("same-row", "theorem", "Q..Q/..../..../....", {}),
    ("same-column", "theorem", "Q.../..../..../Q...", {}),
    ("same-diagonal", "theorem", "Q.../..../..Q./....", {}),
    ("on-blocked-cell", "theorem", Board(4, blocked=[(0, 1)], pins=[(0, 1)]), {}),
    ("too-many-pins", "theorem", ".Q../...Q/..../....", {"queens": 1}),
    ("too-many-queens.rows", "theorem", "..../....", {"queens": 3}),
    ("too-many-queens.columns", "theorem", "../../../..", {"queens": 3}),
    ("too-few-lines.rows", "theorem", "..../####/..../....", {}),
    ("too-few-lines.columns", "theorem", ".#../.#../.#../.#..", {}),
    ("too-few-lines.rows", "theorem", ".Q../...#/..../....", {}),
    ("too-few-lines.columns", "theorem", "..../Q.../..../.#..", {}),
    ("too-few-lines.diagonals", "theorem", ".#/#.", {}),
    ("too-few-lines.diagonals", "theorem", "#./.#", {}),
    ("no-placement.confined", "theorem", "#.##/..../#.##/....", {}),
    ("no-placement.confined.spare", "theorem", "#.###/#.###/#.###/...../.....", {"queens": 4}),
    ("no-placement", "search", "Q...../....../....../....../....../......", {}),
    ("no-placement", "backtracking", ".../.../...", {"steps": True}),
]


@pytest.mark.parametrize(("key", "method", "board", "options"), QUEENS)
def test_queens(key, method, board, options):
    board = drawn(board) if isinstance(board, str) else board
    wanted = options.get("queens", min(board.rows, board.cols))
    assert_refuted(queens.place(board, **options), key, method)
    assert not all_placements(board, wanted)
    assert queens.count(board, queens=wanted) == 0
    assert list(queens.solutions(board, queens=wanted)) == []


@pytest.mark.parametrize("name", ["rows", "columns"])
def test_queens_on_a_board_too_large_to_look_at_whole(name):
    way = slice(None, None, 1 if name == "rows" else -1)
    blocked = [(7, col)[way] for col in range(2, 400)]
    board = Board(400, blocked=blocked, pins=[(0, 0), (2, 1)[way]])
    assert_refuted(queens.place(board), f"too-few-lines.{name}", "theorem")
    assert oracles.rows_that_can_have_a_queen(board) < 400


@pytest.mark.compile
@needs_solver
def test_queens_by_the_solver(monkeypatch):
    monkeypatch.setattr("damero.queens.solvers.portfolio.confinement", lambda *_: None)
    board = Board(50, blocked=[(row, col) for row in range(21) for col in range(20, 50)])
    assert_refuted(queens.place(board), "no-placement", "cp-sat")
    assert oracles.rows_that_can_have_a_queen(board) == 49


CLOSED = {"closed": True}
TOURS = [
    ("on-blocked-cell", "theorem", "#.../..../....", {"start": (0, 0)}),
    ("too-few-cells", "theorem", "##/##", {}),
    ("too-few-cells", "theorem", ".##/##.", CLOSED),
    ("same-ends", "theorem", Board(5), {"start": (0, 0), "end": (0, 0)}),
    ("not-closed", "theorem", Board(6), {"start": (0, 0), "end": (0, 1), **CLOSED}),
    ("too-narrow", "theorem", Board(2, 6), {}),
    ("schwenk", "theorem", Board(3, 4), CLOSED),
    ("schwenk", "theorem", Board(6, 3), CLOSED),
    ("schwenk", "theorem", Board(3, 8), CLOSED),
    ("four-wide.closed", "theorem", Board(4, 5), CLOSED),
    ("four-wide.end", "theorem", Board(4, 3), {"start": (1, 0)}),
    ("colours", "theorem", "#.#./..../....", {}),
    ("colours.closed", "theorem", Board(3, 7), CLOSED),
    ("colours.end", "theorem", Board(3, 5), {"start": (0, 1)}),
    ("colours.same", "theorem", Board(3, 6), {"start": (0, 0), "end": (0, 2)}),
    ("dead-end.alone", "theorem", Board(3), {}),
    ("dead-end.closed", "theorem", ".#./.##/#.#", CLOSED),
    ("dead-end", "theorem", ".#.#/##.#/###.", {}),
    ("in-pieces", "theorem", ".####.###/##.####.#/#.####.##/###.####.", {}),
    ("cut-cell", "theorem", "..###/##..#/#..##/###..", CLOSED),
    ("forced-moves", "theorem", "#..../....#/#....", CLOSED),
    ("forced-moves.crowded", "theorem", ".#../#..#/..../##.#/#..#", CLOSED),
    ("no-cover", "cover", "#.../..../...#/..../..../....", CLOSED),
    ("no-cover.open", "cover", "#.#/###/.#./.#./...", {}),
    ("no-tour.confined", "theorem", ".#..../....../#...../......", CLOSED),
    ("no-tour.confined.open", "theorem", "##.#.#/..##.#/##..##", {}),
    ("no-tour", "search", "#.../..../.#../....", {}),
]


@pytest.mark.parametrize(("key", "method", "board", "options"), TOURS)
def test_tours(key, method, board, options):
    board = drawn(board) if isinstance(board, str) else board
    assert_refuted(knight.tour(board, **options), key, method)
    assert board.rows * board.cols == len(board.blocked) or not oracles.has_tour(board, **options)
    if set(options) <= {"closed"}:
        assert knight.count(board, **options) == 0


@pytest.mark.compile
@needs_solver
def test_a_tour_by_the_solver(monkeypatch):
    """Each left corner is a trap of four cells that must hold an end, and one end is elsewhere."""
    monkeypatch.setattr("damero.knight.solvers.confined.against", lambda *_: None)
    half = ["..........", "....#.....", ".....#....", "..........", ".##.##...."]
    board = drawn("/".join(half + half[::-1]))
    assert_refuted(knight.tour(board, start=(0, 9)), "no-tour", "cp-sat")
    assert not oracles.has_tour(board, start=(0, 9))


def test_routes():
    board = drawn(".../.../..#")
    assert_refuted(knight.path((0, 0), (1, 1), board=3), "unreachable", "breadth-first")
    assert not nx.has_path(knight_graph(Board(3)), (0, 0), (1, 1))
    walled = drawn("...../..#../.#.../.....")
    assert_refuted(knight.path((0, 0), (3, 3), board=walled), "unreachable", "breadth-first")
    assert not nx.has_path(knight_graph(walled), (0, 0), (3, 3))
    assert_refuted(knight.path((0, 0), (2, 2), board=board), "on-blocked-cell", "theorem")
    assert_refuted(knight.path((2, 2), board=board), "on-blocked-cell", "theorem")
    assert (2, 2) not in knight_graph(board)


COMPLETIONS = [
    ("order-two", "theorem", 2, []),
    ("out-of-range", "theorem", 4, [((0, 0), 17)]),
    ("cell-twice", "theorem", 4, [((0, 0), 3), ((0, 0), 4)]),
    ("number-twice", "theorem", 4, [((0, 0), 3), ((1, 1), 3)]),
    ("line-sum.full", "theorem", 4, [((3, 0), 5), ((3, 1), 10), ((3, 2), 16), ((3, 3), 9)]),
    ("line-sum.used", "theorem", 4, [((2, 0), 1), ((2, 2), 15), ((2, 3), 9)]),
    ("line-sum.high", "theorem", 4, [((3, 1), 8), ((3, 2), 16), ((3, 3), 14)]),
    ("line-sum.low", "theorem", 4, [((0, 0), 5), ((0, 1), 6), ((0, 3), 4)]),
    ("line-sum.forced", "theorem", 4, [((0, 0), 16), ((1, 0), 3), ((2, 0), 1), ((2, 2), 4)]),
    ("no-completion.high", "theorem", 4, [((0, 1), 3), ((3, 2), 1), ((2, 1), 15), ((1, 3), 5)]),
    ("no-completion.low", "theorem", 4, [((1, 1), 1), ((1, 3), 11), ((2, 2), 3)]),
    (
        "no-completion.forced",
        "theorem",
        4,
        [((3, 3), 13), ((3, 1), 10), ((1, 0), 11), ((2, 1), 4), ((0, 2), 5), ((0, 1), 6)],
    ),
    ("no-completion", "search", 4, [((0, 2), 11), ((3, 2), 12)]),
]


@pytest.mark.parametrize(("key", "method", "order", "pins"), COMPLETIONS)
def test_completions(key, method, order, pins):
    assert_refuted(magic.complete(order, pins=pins), key, method)
    squares = oracles.all_squares(order)
    assert not [s for s in squares if all(s[cell] == number for cell, number in pins)]
    assert magic.count(order, pins=pins) == 0


@pytest.mark.compile
@needs_solver
def test_a_completion_by_the_solver(monkeypatch):
    """Both rows need the numbers 1 and 2."""
    monkeypatch.setattr("damero.magic.solvers.bounds.broken", lambda *_: None)
    grid = np.zeros((10, 10), int)
    grid[0, :8], grid[1, 2:] = [59, 60, 61, 62, 63, 64, 65, 68], [50, 51, 52, 53, 70, 71, 72, 83]
    assert_refuted(magic.complete(grid), "no-completion", "cp-sat")
    assert oracles.can_fill_rows(grid, [0])
    assert not oracles.can_fill_rows(grid, [0, 1])


def pandiagonal_sums(order):
    return [(line, order * (order * order + 1) // 2) for line in oracles.lines_of(order, True)]


def associative_sums(order):
    pairs = [[(r, c), (order - 1 - r, order - 1 - c)] for r, c in np.ndindex(order // 2, order)]
    lines = [(line, order * (order * order + 1) // 2) for line in oracles.lines_of(order)]
    return lines + [(pair, order * order + 1) for pair in pairs]


def keeping(squares, sums):
    for line, total in sums:
        squares = squares[squares[:, *np.transpose(line)].sum(axis=1) == total]
    return squares


PROPERTIES = {"no-pandiagonal": pandiagonal_sums, "no-associative": associative_sums}


@pytest.mark.parametrize("key", PROPERTIES)
@pytest.mark.parametrize("order", [6, 10])
def test_properties_at_orders_that_have_none(key, order):
    assert_refuted(magic.make(order, **{key.removeprefix("no-"): True}), key, "theorem")
    assert not oracles.has_whole_solution(order, PROPERTIES[key](order))
    assert oracles.has_whole_solution(order - 2, PROPERTIES[key](order - 2))


def test_the_smallest_orders():
    assert_refuted(magic.make(2), "order-two", "theorem")
    assert_refuted(magic.make(3, pandiagonal=True), "no-pandiagonal.three", "theorem")
    assert not len(keeping(oracles.all_squares(3), pandiagonal_sums(3)))
    both = magic.make(4, pandiagonal=True, associative=True)
    assert_refuted(both, "no-pandiagonal.associative", "theorem")
    pandiagonal = keeping(all_of_order_four(), pandiagonal_sums(4))
    assert (len(pandiagonal), len(keeping(pandiagonal, associative_sums(4)))) == (384, 0)
    for total in range(9, 15):
        answer, sums = magic.make(3, sum=total), [(line, total) for line in oracles.lines_of(3)]
        assert bool(answer) == oracles.has_whole_solution(3, sums)
        if not answer:
            assert_refuted(answer, "sum-not-thrice", "theorem")


@pytest.mark.parametrize("order", [3, 4])
def test_one_clue_never_makes_a_worksheet(order):
    assert_refuted(magic.puzzle(order, clues=1), "too-few-clues", "theorem")
    squares = oracles.all_squares(order).reshape(-1, order * order)
    assert not any(1 in np.bincount(cell) for cell in squares.T)


def test_single_gaps_fill_only_so_many_cells():
    assert_refuted(magic.puzzle(4, clues=6, level="easy"), "too-few-clues.level", "theorem")
    lines = list(map(set, oracles.lines_of(4)))
    for kept in combinations(np.ndindex(4, 4), 6):
        filled = set(kept)
        while line := next((line for line in lines if len(line - filled) == 1), None):
            filled |= line
        assert len(filled) < 16


OTHER_NUMBERS = [
    ("uneven-total", [1, 2, 3, 4, 5, 6, 7, 8, 10], {}, {}),
    ("unpaired", [1, 2, 3, 4, 5, 6, 7, 8, 12], {}, {"associative": True}),
    ("out-of-range.set", range(2, 20, 2), {(0, 0): 3}, {}),
    ("number-twice.more", [1, 1, 2, 2, 2, 2, 2, 3, 3], {(0, 0): 1, (1, 1): 1, (2, 1): 1}, {}),
    ("line-sum.absent", [7, 10, 13, 17, 20, 23, 27, 30, 33], {(0, 0): 13, (0, 1): 23}, {}),
]


@pytest.mark.parametrize(("key", "numbers", "pins", "properties"), OTHER_NUMBERS)
def test_other_numbers(key, numbers, pins, properties):
    assert_refuted(magic.complete(3, numbers=numbers, pins=pins, **properties), key, "theorem")
    for rows in oracles.three_rows_alike(numbers):
        keeps_the_pins = all(rows[row][col] == number for (row, col), number in pins.items())
        assert not (keeps_the_pins and linear.holds(rows, linear.groups_of(3, **properties)))


CONTRADICTIONS = [
    ("contradiction", [[14, None, None], [None, None, 11], [None, 3, None]], None, {}),
    ("contradiction.centre", [[14, 9, 16], [None, 11, None], [None] * 3], None, {}),
    ("contradiction.centre.sum", [[None] * 3, [None, 5, None], [None] * 3], 16, {}),
    ("contradiction.full", [[1, 2, 3], [None] * 3, [4, 5, 6]], None, {}),
    ("contradiction.sum", [[1, 2, 3], [None] * 3, [None] * 3], 7, {}),
    ("contradiction.lacking", [[1, 2, None], [None, None, 5], [None, None, 4]], 9, {}),
    (
        "contradiction.pairs",
        [[1, 2, None, None], *[[None] * 4] * 2, [None, None, 3, 5]],
        None,
        {"associative": True},
    ),
]


@pytest.mark.parametrize(("key", "grid", "total", "properties"), CONTRADICTIONS)
def test_lines_that_contradict(key, grid, total, properties):
    answer = magic.solve(grid, sum=total, **properties)
    assert_refuted(answer, key, "algebra")
    assert linear.freedom(grid, total, linear.groups_of(len(grid), **properties)) is None
    if (
        not properties and "centre" not in key
    ):  # the lines that it names are enough, and each is needed
        names = [
            *(f"{way} {n}" for way in ("row", "column") for n in (1, 2, 3)),
            "top left",
            "top right",
        ]
        lines = zip(names, linear.groups_of(3), strict=True)
        named = [line for name, line in lines if name in answer.reason.message.lower()]
        assert linear.freedom(grid, total, named) is None
        for fewer in combinations(named, len(named) - 1):
            assert linear.freedom(grid, total, fewer) is not None


def test_the_oracles_can_say_yes():
    assert oracles.has_tour(Board(3, 4), start=(0, 0))
    assert oracles.has_tour(Board(3, 10), closed=True)
    assert oracles.has_tour(Board(3, 10), closed=True, start=(0, 0), end=(1, 2))
    assert oracles.rows_that_can_have_a_queen(Board(5, pins=[(0, 0)])) == 5
    assert (len(oracles.all_squares(3)), len(oracles.all_squares(4))) == (8, 7040)


def test_no_reason_is_left_out():
    """Every wording of every reason that a solver can give is tested above."""
    sources = [file for puzzle in PUZZLES for file in (ROOT / "src/damero" / puzzle).rglob("*.py")]
    texts = [(file.name, file.read_text("utf-8")) for file in sources if file.name != "textbook.py"]
    keys = set()
    for name, text in texts:
        if name == "reasons.py" or re.search(r"return (Refutation|exhausted)\(", text):
            for call in ast.walk(ast.parse(text)):
                if isinstance(call, ast.Call) and ast.unparse(call.func) in ("Note", "exhausted"):
                    keys |= keys_in(call.args[0])
    # These name a line, a property or a fault inside other sentences.
    others = r"line\..*|property\..*|line-times|missing-property|wrong-end|and.more|way\..*"
    others += r"|level\..*|tours-.*|subject\..*"  # the words of a sheet
    # And these are why an answer is unknown.
    others += "|needs-solver|beyond-the-searches|no-such-worksheet"
    reasons = {key for key in keys if not re.fullmatch(others, key)}
    cases = (*QUEENS, *TOURS, *COMPLETIONS, *OTHER_NUMBERS, *CONTRADICTIONS)
    tested = {case[0] for case in cases} | set(PROPERTIES)
    tested |= {"unreachable", "sum-not-thrice", "too-few-clues", "too-few-clues.level"}
    # These are held to oracles in `test_why.py`.
    tested |= {"too-few-clues.two", "end-too-soon", "colours.played", "dead-end.played"}
    tested |= {"dead-end.seen", "no-tour.played", "no-tour.played.closed"}
    tested |= {"no-pandiagonal.three", "no-pandiagonal.associative"}
    # And these in `tests/knight/test_clues.py`.
    tested |= set(REASONS) | {"no-tour.sheet"}
    assert len(reasons) > 35
    assert reasons - tested == set()
