"""A verdict says what was judged."""

import re
from pathlib import Path
from random import Random

import numpy as np
import pytest

from damero import InputError, magic, queens
from damero.results import report_of

LO_SHU = [[8, 1, 6], [3, 5, 7], [4, 9, 2]]
FIVES = [[5] * 3] * 3


def codes(notes):
    return [note.code for note in notes]


def test_each_answer_is_checked_and_repeats_are_named(run):
    answer = run("queens check - --columns --json", stdin="2413\n1234\n3142\n2413").json
    assert (answer["status"], answer["answers"], answer["fault_count"]) == ("invalid", 4, 6)
    assert {fault["answer"] for fault in answer["faults"]} == {2}
    assert answer["faults"][0]["message"].startswith("Answer 2: ")
    assert "Answer 4 repeats answer 1." in [remark["message"] for remark in answer["remarks"]]
    assert answer["read_as"][0]["message"] == "4 answers"


def test_a_long_list_with_one_wrong_placement(run):
    listed = run("queens list 8").out.splitlines()
    listed[70] = listed[70][:-5] + listed[70][:5]
    faults = run("queens check - --json", stdin="\n".join(listed)).json["faults"]
    assert {fault["answer"] for fault in faults} == {71}


def test_the_properties_of_several_are_those_that_all_have(run):
    durer = "16 3 2 13\n5 10 11 8\n9 6 7 12\n4 15 14 1"
    jaina = "7 12 1 14\n2 13 8 11\n16 3 10 5\n9 6 15 4"
    answer = run("magic check - --json", stdin=f"{durer}\n\n{jaina}").json
    assert answer["properties"] == ["magic", "normal", "semi-magic"]


def test_a_board_that_is_not_full(run):
    Path("class").mkdir()
    Path("class", "ana.txt").write_text(".Q..\n...Q\nQ...\n....")
    for name in ("class/ana.txt", "class"):
        done = run(f"queens check {name}")
        assert (done.code, "add --queens 3 or --partial" in done.out) == (1, True)
        done = run(f"queens check {name} --partial")
        assert (done.code, "not full" in done.out) == (0, True)
        done = run(f"queens check {name} --queens 3")
        assert (done.code, "not full" in done.out) == (0, False)


def test_a_batch_shows_each_board_and_keeps_its_accents(run):
    Path("muñoz.txt").write_text("8 1 6 3 5 7 4 9 2")
    Path("lee.txt").write_text("1")
    rows = run("magic check muñoz.txt lee.txt --json").json["results"]
    assert [(row["order"], row["board"]["rows"]) for row in rows] == [(3, 3), (1, 1)]
    assert "3×3" in run("magic check muñoz.txt lee.txt --out marks.csv").out
    marks = Path("marks.csv").read_text(encoding="utf-8")
    assert marks.startswith("\ufefffile,status,reason,seconds,method,board,")
    assert "muñoz.txt" in marks
    run("magic check l*.txt --out marks.csv")
    assert Path("marks.csv").read_bytes().startswith(b"file,")


def test_a_picture_joins_the_queens_that_attack():
    verdict = queens.check([(0, 0), (1, 3), (2, 2), (4, 3)], partial=True)
    assert set(report_of(verdict).scene.links) == {
        ((0, 0), (2, 2)),
        ((1, 3), (4, 3)),
        ((1, 3), (2, 2)),
    }
    for side, is_drawn in ((5, verdict), (80, queens.check([(0, 0), (79, 79)], queens=2))):
        lines = re.findall(r'<polyline[^>]*stroke="#c84e00"', is_drawn._repr_svg_())
        assert len(lines) == is_drawn.fault_count, side


def test_another_order_is_a_fault():
    assert codes(magic.check(LO_SHU, order=4).faults) == ["wrong-order"]
    assert magic.check(LO_SHU, order=3)


def test_repeats_are_faults_unless_they_are_allowed_or_forced():
    assert codes(magic.check(FIVES).faults) == ["repeats"]
    alone = magic.check(FIVES, repeats=True)
    assert (alone.status, codes(alone.remarks)) == ("valid", ["repeats", "not-normal"])
    (fault,) = magic.check(FIVES, given=[[0, 0, 0], [0, 5, 0], [0, 0, 0]]).faults
    assert (fault.code, len(fault.cells)) == ("repeats", 9)
    assert magic.check(FIVES, given=[[5, 5, 0], [0, 5, 0], [0, 0, 0]])


def is_forced(order, clues, one, other):
    """By rank: whether the sums and the clues fix the difference of the two cells."""
    unit = np.eye(order**2 + 1)
    grid = np.arange(order**2).reshape(order, order)
    lines = [*grid, *grid.T, grid.diagonal(), grid[::-1].diagonal()]
    known = [unit[line].sum(axis=0) - unit[-1] for line in lines] + [unit[clue] for clue in clues]
    return np.linalg.matrix_rank(known) == np.linalg.matrix_rank([*known, unit[one] - unit[other]])


@pytest.mark.parametrize("order", [3, 4, 5])
def test_forced_repeats_against_the_rank_of_the_equations(order):
    rng, outcomes = Random(order), set()
    normal = magic.make(order).square
    for _ in range(120):
        square = normal + rng.randint(-2, 2) * np.rot90(normal, rng.randrange(4)) + 100
        clues = rng.sample(range(order**2), rng.randint(1, order**2 - 1))
        given = np.where(np.isin(np.arange(order**2), clues), square.ravel(), 0).reshape(order, -1)
        equal = np.argwhere(np.triu(square.ravel()[:, None] == square.ravel(), 1))
        expected = all(is_forced(order, clues, *pair) for pair in equal)
        assert bool(magic.check(square, given=given)) == expected, (square, given)
        outcomes.add((expected, len(equal) > 0))
    assert outcomes >= {(True, True), (False, True)}


def test_the_limits_of_a_check():
    with pytest.raises(InputError, match="limit of order 100"):
        magic.check(np.ones((101, 101), int), given=np.zeros((101, 101), int))
    with pytest.raises(InputError, match="common denominator"):
        magic.check([[f"1/{10**60 + k}" for k in (1, 2)]] * 2)


def test_a_half_filled_square(run):
    answer = run("magic check - --json", stdin="8 1 7\n3 . ?\n4 9 2").json
    assert (answer["status"], answer["constant"]) == ("invalid", 15)
    assert [(fault["code"], fault["cells"][-1]) for fault in answer["faults"]] == [
        ("empty-cells", [2, 3]),
        ("row-sum", [1, 3]),
    ]
    school = [[7, 2, 9], [None, 6, None], [None, None, None]]
    assert codes(magic.check(school).faults) == ["empty-cells"]
    assert codes(magic.check(school, require="normal").faults) == ["empty-cells", "row-sum"]
    assert codes(magic.check(school, given=LO_SHU).faults).count("changed-clue") == 4


def test_a_worksheet_of_decimals():
    halves = (np.array(LO_SHU) / 2).tolist()
    assert magic.check(halves, given=[[4, None, None], [None, "5/2", None], [None] * 3])
    assert not magic.check(LO_SHU, given=[[None] * 3, [None, 2.5, None], [None] * 3])
