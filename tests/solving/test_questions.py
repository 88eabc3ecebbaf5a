"""A check judges an answer against the question, and never takes the question from the answer."""

from pathlib import Path
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from damero import Board, InputError, knight, magic, queens, regions
from tests.support import all_of_order_four, all_placements, all_tours, peaceful

LO_SHU = np.array([[8, 1, 6], [3, 5, 7], [4, 9, 2]])
EIGHT_SQUARES = [np.rot90(square, turns) for square in (LO_SHU, LO_SHU.T) for turns in range(4)]
STRIPES = ["AAAA", "BBBB", "CCCC", "DDDD"]


def codes(notes):
    return [note.code for note in notes]


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)), unique=True, max_size=5))
def test_queens_must_fill_their_board_unless_told_otherwise(cells):
    assert bool(queens.check(cells, board=4)) == (peaceful(cells) and len(cells) == 4)
    assert bool(queens.check(cells, board=4, queens=2)) == (peaceful(cells) and len(cells) == 2)
    assert bool(queens.check(cells, board=4, partial=True)) == (peaceful(cells) and len(cells) > 0)


def test_a_short_list_does_not_pass_on_a_smaller_board_than_its_neighbours(run):
    answer = run("queens check - --columns --json", stdin="0 4 7 5 2 6 1 3\n0 2 4 1 3").json
    assert [(fault["code"], fault["answer"]) for fault in answer["faults"]] == [("wrong-number", 2)]


def test_pins_and_blocks(run):
    Path("pins.txt").write_text("..Q.\n....\n....\n....")
    for option, code in [
        ("--pin 1,2", 0),
        ("--pin 1,3", 1),
        ("--pin-file pins.txt", 1),
        ("--block 1,1", 0),
        ("--block 1,2", 1),
    ]:
        assert run(f"queens check 2 4 1 3 --columns {option}").code == code, option


def test_a_file_of_pins_has_its_base_and_its_board(run):
    Path("pins.txt").write_text("(1,3)")
    assert run("queens check 1 3 0 2 --columns --pin-file pins.txt --base 0").code == 0
    Path("pins.txt").write_text("Q.......\n" + "........\n" * 7)
    assert "5 queens, not 8" in run("queens check 0 2 4 1 3 --columns --pin-file pins.txt").out


def test_a_file_of_pins_may_come_through_a_pipe(run):
    assert run("queens check 2 4 1 3 --columns --pin-file -", stdin="(1,2)").code == 0


def test_the_json_of_a_sheet_reads_back(run):
    run("magic sheet --count 4 --out sheet.svg --key key.json")
    answer = run("magic check key.json --json").json
    assert (answer["status"], answer["answers"]) == ("valid", 4)


def test_the_ends_of_a_tour():
    tour = [[1, 4, 7, 10], [12, 9, 2, 5], [3, 6, 11, 8]]
    assert knight.check(tour, start=(0, 0), end=(1, 0))
    assert codes(knight.check(tour, start=(1, 0), end=(0, 0)).faults) == ["wrong-end"] * 2


def shuffled(solutions):
    solutions = list(solutions)
    Random(1).shuffle(solutions)
    return solutions


def placements(board, wanted):
    return sorted(map(sorted, all_placements(board, wanted)))


def cycles(board):
    closed = [tour for tour in all_tours(board) if abs(np.subtract(tour[0], tour[-1]).prod()) == 2]
    edges = {frozenset(map(frozenset, zip(t, t[1:] + t[:1], strict=True))): t for t in closed}
    return list(edges.values())


RING = Board(3, 4, blocked=[(1, 1), (0, 3), (1, 3), (2, 3)])
EVERY = {
    "queens": (queens.check, lambda: placements(Board(6), 6), {}),
    "few queens": (queens.check, lambda: placements(Board(4), 3), {"board": 4, "queens": 3}),
    "pinned": (queens.check, lambda: placements(Board(5, pins=[(0, 0)]), 5), {"pins": [(0, 0)]}),
    "tours": (knight.check, lambda: all_tours(Board(3, 4)), {}),
    "tours from a cell": (
        knight.check,
        lambda: [tour for tour in all_tours(Board(3, 4)) if tour[0] == (1, 0)],
        {"start": (1, 0)},
    ),
    "squares": (magic.check, lambda: EIGHT_SQUARES, {}),
    "squares of other numbers": (magic.check, lambda: [3 * s - 20 for s in EIGHT_SQUARES], {}),
    "associative squares": (
        magic.check,
        lambda: [s for s in all_of_order_four() if (s + s[::-1, ::-1] == 17).all()],
        {"require": "associative"},
    ),
    "regions": (
        lambda cells, **more: regions.check(STRIPES, cells, **more),
        lambda: placements(Board(4), 4),
        {},
    ),
}


@pytest.mark.parametrize(("check", "solutions", "options"), EVERY.values(), ids=EVERY)
def test_all_wants_every_solution_once(check, solutions, options):
    every = shuffled(solutions())
    assert check(every, all=True, **options)
    assert check(every[1:], **options)
    assert codes(check(every[1:], all=True, **options).faults) == ["missing-answer"]
    twice = check([*every[1:], every[-1]], all=True, **options)
    assert codes(twice.faults) == ["missing-answer", "repeated-answer"]


def test_the_missing_solution_is_named():
    missing, *others = shuffled(placements(Board(6), 6))
    assert sorted(queens.check(others, all=True).faults[0].cells) == missing


def test_a_cycle_counts_once_however_it_is_written():
    (cycle,) = cycles(RING)
    assert knight.check([cycle], board=RING, closed=True, all=True)
    twice = knight.check([cycle, cycle[::-1]], board=RING, closed=True, all=True)
    assert codes(twice.faults) == ["repeated-answer"]


@pytest.mark.parametrize("extension", ["txt", "csv", "json", "npy"])
@pytest.mark.parametrize("line", ["queens list 6", "knight list 3x4", "magic list 3"])
def test_a_saved_list_is_all_unless_it_was_cut_short(run, line, extension):
    puzzle = line.split()[0]
    run(f"{line} --out every.{extension}")
    run(f"{line} --limit 3 --out some.{extension}")
    assert run(f"{puzzle} check every.{extension} --all").code == 0
    assert run(f"{puzzle} check some.{extension} --all").code == 1


def test_all_is_undecided_when_time_runs_out(run):
    run("queens list 9 --out one.txt")
    run("queens list 9 --out two.txt")
    assert run("queens check one.txt --all --timeout 1e-9 --json").json["status"] == "unknown"
    rows = run("queens check one.txt two.txt --all --timeout 1e-9 --json").json["results"]
    assert [row["status"] for row in rows] == ["unknown", "unknown"]


def test_all_of_any_number_is_no_question():
    with pytest.raises(InputError, match="--all and --partial"):
        queens.check([(0, 0)], all=True, partial=True)


@pytest.mark.parametrize(
    ("line", "option", "asked"),
    [
        ("queens place 8 --queens 5", "--queens 8", "5 queens"),
        ("queens list 4 --queens 3", "--queens 4", "3 queens"),
        ("knight tour 6 --closed --start 1,1", "--start 2,2", "(1,1)"),
        ("magic solve 3 --pin 1,1=5 --pin 1,2=5 --pin 2,2=5", "--require normal", "may repeat"),
        ("magic birthday 11/11/2011", "--require normal", "may repeat"),
        ("magic make 4 --pandiagonal", "--order 5", "pandiagonal"),
    ],
)
def test_a_saved_json_records_its_question(run, line, option, asked):
    puzzle = line.split()[0]
    run(f"{line} --out saved.json")
    done = run(f"{puzzle} check saved.json")
    assert (done.code, asked in done.out.splitlines()[0]) == (0, True), done.out
    assert run(f"{puzzle} check saved.json {option}").code == 1


@pytest.mark.parametrize("extension", ["txt", "csv", "xlsx"])
@pytest.mark.parametrize(
    ("line", "option"),
    [
        ("queens place 8 --queens 7 --pin 8,8", "--partial"),
        ("magic solve 3 --pin 1,1=5 --pin 1,2=5 --pin 2,2=5", "--repeats"),
    ],
)
def test_other_saved_files_name_the_option_to_add(run, line, option, extension):
    run(f"{line} --out saved.{extension}")
    check = f"{line.split()[0]} check saved.{extension}"
    done = run(check)
    assert (done.code, option in done.out) == (1, True)
    assert run(check, option).code == 0
