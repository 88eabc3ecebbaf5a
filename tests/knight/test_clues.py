"""Tours through numbered cells: solving, counting, explaining, making and reading them."""

from itertools import pairwise
from pathlib import Path
from random import Random

import networkx as nx
import numpy as np
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

import damero
from damero import Board, InputError, knight
from damero.locale import speaking
from damero.model.steps import replay
from damero.results import question_of
from tests.files import dress
from tests.support import all_tours, are_moves, cells, drawn, key_of, knight_graph, scaled_examples

LEVELS = ("easy", "medium", "hard")
BOARDS = [Board(3, 4), Board(3, 7), Board(4, 5), drawn(".../.#./..."), drawn("#..#/..../..../#..#")]


def clues_of(grid):
    return {cell: int(step) for cell, step in np.ndenumerate(grid) if step}


def tours_through(board, clues):
    """As an exact cover of the empty cells, by one route for each gap between the clues."""
    near, at = nx.to_dict_of_lists(knight_graph(board)), {k: cell for cell, k in clues.items()}
    empty = frozenset(near) - set(clues)

    def routes(start, stop, way):
        found = [(at[start],)]
        for _ in range(start + way, stop, way):
            found = [
                (*one, to) for one in found for to in near[one[-1]] if to in empty and to not in one
            ]
        ending = (one for one in found if stop not in at or at[stop] in near[one[-1]])
        return [
            (frozenset(one[1:]), dict(zip(range(start, stop, way), one, strict=True)))
            for one in ending
        ]

    def covers(gaps, left):
        if not gaps:
            yield at
        elif frozenset().union(*(used for gap in gaps for used, _ in gap)) == left:
            first, *others = sorted(gaps, key=len)
            for used, steps in first:
                fewer = [[one for one in gap if used.isdisjoint(one[0])] for gap in others]
                yield from ({**steps, **rest} for rest in covers(fewer, left - used))

    numbers = sorted(at)
    gaps = [routes(*pair, 1) for pair in pairwise([*numbers, len(near) + 1])]
    found = covers([*gaps, routes(numbers[0], 0, -1)], empty)
    return [[steps[k] for k in sorted(steps)] for steps in found]


def fills(board, clues, level):
    """Whether a level's rules, as the manual states them, fill the grid."""
    graph, at = knight_graph(board), {step: cell for cell, step in clues.items()}
    last = len(graph)

    def waves(step, to):
        reached = {at[step]}
        for _ in range(abs(to - step)):
            reached = {cell for one in reached for cell in graph[one]} - set(at.values())
        return reached

    def deductions():
        missing = [step for step in range(1, last + 1) if step not in at]
        sides = {k: (max(j for j in at if j < k), min(j for j in at if j > k)) for k in missing}
        fit = {k: waves(a, k) & waves(b, k) for k, (a, b) in sides.items()}
        unfinished = {at[j] for j in at if {j - 1, j + 1} & set(missing)}
        for step, (before, after) in sides.items():
            beside = [j for j in (before, after) if abs(j - step) == 1]
            is_plain = after - before <= 3 or any(len(waves(j, step)) == 1 for j in beside)
            for cell in fit[step]:
                ways = [one for one in graph[cell] if one in unfinished or one not in at.values()]
                is_linked = len(ways) == 2 and any(2 * j - step not in missing for j in beside)
                is_alone = sum(cell in others for others in fit.values()) == 1
                rules = [
                    len(fit[step]) == 1 and is_plain,
                    len(fit[step]) == 1 or is_linked,
                    is_alone,
                ]
                if any(rules[: LEVELS.index(level) + 1]):
                    yield step, cell

    while found := dict(deductions()):
        at |= found
    return len(at) == last


@scaled_examples(300)
@given(st.sampled_from(BOARDS), st.booleans(), st.randoms(use_true_random=False))
def test_against_brute_force(board, closed, rng):
    every = all_tours(board)
    source = rng.choice(every)
    pins = {source[at]: at + 1 for at in rng.sample(range(len(source)), rng.randint(1, 4))}
    if rng.random() < 0.4:
        pins[rng.choice(source)] = rng.randint(1, len(source))
    kept = [one for one in every if all(one[step - 1] == cell for cell, step in pins.items())]
    kept = [one for one in kept if not closed or are_moves([one[0], one[-1]])]
    asked = {"pins": pins, "closed": closed}
    assert knight.count(board, **asked) == len(kept)
    assert sorted(cells(one.path) for one in knight.solutions(board, **asked)) == sorted(kept)
    found = knight.tour(board, steps=True, why=True, **asked)
    assert bool(found) == bool(kept)
    if found:
        assert (cells(found.path) in kept, found.unique) == (True, len(kept) == 1)
        assert found.unique or (found.other != found.grid).any()
        assert replay(found.steps, {}) == clues_of(found.grid)
    elif found.core:
        assert not knight.tour(board, pins={cell: pins[cell] for cell in found.core}, closed=closed)
    for language in ("en", "es"):
        with speaking(language):
            assert all(step.note.message.endswith(".") for step in found.steps)


@pytest.mark.parametrize("seed", range(12))
def test_a_deduction_holds_in_every_tour(seed):
    """So no step is a guess unless it says so, on grids that may have many tours, or be closed."""
    rng, closed = Random(seed), seed % 3 == 0
    tour = knight.tour((5, 6), closed=True) if closed else knight.puzzle((5, 6), seed=seed).key
    source = clues_of(tour.grid)
    pins = dict(rng.sample(sorted(source.items()), rng.randint(6, 8)))
    left = [one for one in tours_through(Board(5, 6), pins) if not closed or are_moves(one[::29])]
    assert knight.count((5, 6), pins=pins, closed=closed) == len(left)
    for step in knight.tour((5, 6), pins=pins, closed=closed, steps=True).steps[1:]:
        ((cell, number),) = step.changes
        keeping = [one for one in left if one[number - 1] == cell]
        assert keeping == left or key_of(step.note) == "clue-step.chosen"
        left = keeping
    assert len(left) == 1


REASONS = {
    "on-blocked-cell": (drawn(".../.#./..."), {(1, 1): 2}),
    "cell-twice": (Board(3, 4), [((0, 0), 1), ((0, 0), 3)]),
    "repeated-number": (Board(3, 4), {(0, 0): 3, (2, 2): 3}),
    "illegal-step": (Board(3, 4), {(0, 0): 3, (0, 1): 4}),
    "clue-colours.odd": (Board(3, 4), {(0, 0): 1, (0, 2): 4}),
    "clue-colours.even": (Board(3, 4), {(0, 0): 1, (0, 1): 5}),
    "clue-colours.all": (Board(3, 7), {(0, 0): 2}),
    "no-tour": (Board(3, 4), {(0, 1): 1}),
}


@pytest.mark.parametrize("key", REASONS)
def test_each_reason_for_no_tour(key):
    board, pins = REASONS[key]
    assert key_of(knight.tour(board, pins=pins).reason) == key
    pairs = pins.items() if isinstance(pins, dict) else pins
    assert not [one for one in all_tours(board) if all(one[k - 1] == cell for cell, k in pairs)]


def test_the_ends_alone_are_counted_by_the_sweep(run):
    assert knight.count(5, pins=["a1=1"]) == knight.count(5, pins={(0, 0): 25}) == 304
    assert knight.count((3, 50), pins=["1,1=1"]) == knight.count((3, 50), start=(0, 0))
    assert knight.count((5, 6), closed=True, pins=["a1=7"]) == 2 * 8  # each cycle, either way
    assert "--pin" in run("knight count 5 --pin a1=1 --estimate").err


@pytest.mark.parametrize("side", [8, 11])
def test_a_few_clues_on_a_large_board(side):
    source = clues_of(knight.tour(side, random=True, seed=1).grid)
    pins = dict(Random(side).sample(sorted(source.items()), 4))
    found = knight.tour(side, pins=pins)
    assert (found.unique, pins.items() <= clues_of(found.grid).items()) == (False, True)
    assert are_moves(cells(found.path))


HOLED = drawn("#..#./...../...../...../...../.....")


@pytest.mark.parametrize(
    "board",
    [
        Board(3, 8),
        Board(4, 5),
        Board(5),
        HOLED,
        Board(6),
        pytest.param(Board(8), marks=pytest.mark.slow),
    ],
    ids=str,
)
def test_each_exercise_has_one_tour_and_its_level(board):
    exercises = knight.sheet(board, steps=True, seed=1).exercises
    assert list(dict.fromkeys(one.level for one in exercises)) == list(LEVELS)
    for one in exercises:
        clues = clues_of(one.grid)
        assert tours_through(board, clues) == [cells(one.path)]
        assert next(level for level in LEVELS if fills(board, clues, level)) == one.level
        solved = knight.tour(one, steps=True)
        assert (solved.unique, solved.level) == (True, one.level)
        told = {key_of(step.note).partition(".")[2] for step in solved.steps}
        assert told <= {"start", "only-move", "gap", "two-ways", "only-step"}


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
def test_the_largest_board(level):
    made = knight.puzzle(10, blocks=[(4, 4), (5, 4)], level=level, seed=1)
    assert fills(made.board, clues_of(made.grid), level)
    assert tours_through(made.board, clues_of(made.grid)) == [cells(made.path)]


def test_what_a_board_cannot_give():
    ring = drawn(".../.#./...")
    assert key_of(knight.puzzle(4).reason) == key_of(knight.sheet("4-5").reason) == "no-tour.sheet"
    assert all_tours(Board(4)) == []
    assert {one.level for one in knight.sheet(ring, seed=1).exercises} == {"easy"}
    with pytest.raises(InputError, match="at the level hard; ask for another level"):
        knight.puzzle(ring, level="hard")


@pytest.mark.parametrize(
    "line",
    [
        "puzzle 11",
        "puzzle 1",
        "tour 12 --pin a1=5",
        "tour 5 --pin a1=26",
        "tour 5 --pin a1=0",
        "tour 5 --pin a1",
        "tour 5 --pin f1=1",
        "tour 5 --pin a1=1 --method warnsdorff",
        "puzzle 3 --block b2 --out p.npy",
    ],
)
def test_refusals(run, line):
    done = run(f"knight {line}")
    assert (done.code, done.err.count("\n")) == (2, 1)


@pytest.mark.parametrize("kind", ["txt", "csv", "xlsx", "json", "npy"])
def test_a_saved_puzzle_is_solved_and_marks_an_answer(run, kind):
    board = "6" if kind == "npy" else "6x5 --block 1,1 --block 1,4"
    made = run(f"knight puzzle {board} --level hard --seed 2 --json").json
    run(f"knight puzzle {board} --level hard --seed 2 --out p.{kind} --key key.{kind}")
    solved = run(f"knight tour p.{kind} --json").json
    assert (solved["path"], solved["unique"], solved["level"]) == (made["path"], True, "hard")
    assert run(f"knight check key.{kind} --board p.{kind}").code == 0
    run(f"knight tour {board} --out other.csv")
    assert "changed-clue" in run(f"knight check other.csv --board p.{kind} --json").out


def test_a_saved_answer_is_checked_against_its_clues(run):
    run("knight tour 5 --pin a1=1 --pin c3=13 --out tour.json")
    assert run("knight check tour.json").code == 0
    Path("moved.json").write_text(Path("tour.json").read_text().replace('"step": 13', '"step": 15'))
    assert run("knight check moved.json").code == 1


@scaled_examples(200)
@given(
    st.integers(3, 6), st.integers(3, 6), st.sampled_from(".0_-"), st.randoms(use_true_random=False)
)
def test_a_grid_in_any_dress_is_read_right_or_refused(tmp_path_factory, rows, cols, blank, rng):
    places = rng.sample(list(np.ndindex(rows, cols)), rng.randint(2, 6))
    holes, numbered = places[: rng.randint(0, 1)], places[1:]
    pins = dict(zip(numbered, rng.sample(range(2, rows * cols - 1), len(numbered)), strict=True))
    signs = {**pins, **dict.fromkeys(holes, "#")}
    file = tmp_path_factory.mktemp("grid") / "grid.txt"
    text = dress.table(rng, [[signs.get((r, c), blank) for c in range(cols)] for r in range(rows)])
    file.write_text(text, "utf-8")
    try:
        answer = knight.tour(file)
    except InputError:
        assert blank != "." or holes, text
        return
    wanted = knight.tour(Board(rows, cols, blocked=holes), pins=pins)
    assert (answer.board, question_of(answer).fields) == (
        wanted.board,
        question_of(wanted).fields,
    ), text


def in_a_sheet(rows, corner, is_ruled):
    book = openpyxl.Workbook()
    side = openpyxl.styles.Side("thin")
    for (row, col), step in np.ndenumerate(np.array(rows, object)):
        cell = book.active.cell(corner + row, corner + col, step)
        if is_ruled:
            cell.border = openpyxl.styles.Border(side, side, side, side)
    book.save("grid.xlsx")
    return "grid.xlsx"


def test_the_empty_edges_of_a_grid_are_kept(run):
    rows = [
        [None] * 5,
        [None, None, None, 9, None],
        [None, None, 25, None, None],
        [None, 3, None, None, None],
        [None] * 5,
    ]
    wanted = knight.count(5, pins=clues_of(rows))
    Path("grid.csv").write_text("\n".join(",".join(str(one or "") for one in row) for row in rows))
    damero.write(rows, "saved.json")
    for grid in (rows, "grid.csv", "saved.json", in_a_sheet(rows, 2, is_ruled=True)):
        assert (knight.tour(grid).board, knight.count(grid)) == (Board(5), wanted)
    assert run("knight tour", in_a_sheet(rows, 2, is_ruled=False)).code == 2


@pytest.mark.parametrize(
    ("text", "clues"),
    [
        ("1 . . .\n. . . .\n. . . .", 1),
        ("1 . . .\n12 . . .\n3 . . .", 3),
        ("1 . . .\n2 . . .\n3 . . .", None),  # which are labels
        ("  a b c d\n3 1 . . .\n2 . . . .\n1 . . 11 .", 2),
        ("Puzzle 7\n\n10 . . .\n. . . .\n. . . 1", 2),
    ],
)
def test_clues_are_told_from_labels(run, text, clues):
    answer = run("knight tour - --json", stdin=text).json
    assert (answer["board"]["cols"], len(answer.get("clues", ())) or None) == (
        4 if clues else 3,
        clues,
    )


def test_a_matrix_of_bits_is_no_grid_of_steps(run):
    for text in (
        "0 0 1\n0 0 0\n0 0 0",
        "0 1 1\n0 0 0\n0 0 0",
        '{"grid": [[1,1,1],[1,0,1],[1,1,1]]}',
    ):
        assert run("knight tour -", stdin=text).code == 2
