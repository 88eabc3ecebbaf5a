from itertools import pairwise
from pathlib import Path

import pytest

import damero
from damero import Board, InputError
from damero.files.read.placements import ReadOptions
from damero.inputs.given_cells import opened, placed_from

FOUR = [[0, 1], [1, 3], [2, 0], [3, 2]]


def saved(text):
    Path("saved").write_text(text, encoding="utf-8")
    return Path("saved")


def handed_in(path, told):
    return placed_from(opened(path, told.by_columns), told)


@pytest.fixture(autouse=True)
def _in_an_empty_folder(run):
    pass


@pytest.mark.parametrize(
    "text",
    [
        ".Q..\n...Q\nQ...\n..Q.",
        "My queens\r\n. q . .\r\n. . . ♛\r\nQ . . x\r\n. . Q .\r\n",
        ",Q,,\n,,,Q\nQ,,,\n,,Q,",
        "  a b c d\n4 . Q . .\n3 . . . Q\n2 Q . . .\n1 . . Q .",
        "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0",
        "N?\nSi es posible\n(1,2) (2,4) (3,1) (4,3)\n",
        "N?\n4\nSi es posible\n(1,2) (2,4) (3,1) (4,3)\n",
        "b4, D3, a2, Qc1",
        "[(1, 2), (2, 4), (3, 1), (4, 3)]",
        "fila;columna\n1;2\n2;4\n3;1\n4;3",
        "col,row\n2,1\n4,2\n1,3\n3,4",
        "row,seen,Column\n1,yes,2\n2,yes,4\n3,no,1\n4,no,3",
        ",row,col\n0,1,2\n1,2,4\n2,3,1\n3,4,3",
        "1 2\n2 4\n3 1\n4 3",
    ],
)
def test_queens_as_people_save_them(text):
    ((queens, board, _),) = handed_in(saved(text), ReadOptions()).value
    assert (queens.tolist(), board.rows, board.cols) == (FOUR, 4, 4)


@pytest.mark.parametrize("text", ["2 4 1 3", "[2, 4, 1, 3]", "2\n4\n1\n3", "2,4,1,3"])
def test_columns_are_never_guessed(text):
    assert handed_in(saved(text), ReadOptions(by_columns=True)).value[0].cells.tolist() == FOUR
    with pytest.raises(InputError, match="--columns"):
        damero.queens.check(saved(text))


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("1,2\n2,4\n3,one", 3),
        ("(1,2) (2,4)\n(3,1) (4,?)", 2),
        (".Q..\n...Q\n..Z.", 3),
        ("..ab\n...Q\nQ...", 1),
        (".Q..\n...\nQ...", 2),
    ],
)
def test_a_slip_is_never_passed_over(text, line):
    with pytest.raises(InputError, match=f"line {line}"):
        damero.queens.check(saved(text))


@pytest.mark.parametrize(
    "text", ["#..\n..#", "X . .\n. . x", "# my board\n#;.;.\n.;.;#\n", '["#..", "..#"]']
)
def test_boards(text):
    assert damero.read(saved(text), kind="board") == Board(2, 3, blocked=[(0, 0), (1, 2)])


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(
    "line",
    [
        "queens place 12 --block 1,2",
        "queens place --pin e4",
        "knight tour 3x4",
        "knight tour --start e4",
    ],
)
def test_what_was_printed_reads_back(run, line, language):
    printed = run(f"{line} --lang {language}").out
    answer = run(f"{line.split()[0]} check - --json", stdin=printed).json
    assert answer["status"] == "valid"
    assert answer["board"]["cols"] == run(f"{line} --json").json["board"]["cols"]


@pytest.mark.parametrize("way", ["{}", "N{}-", "{n}. {}\n"])
def test_a_tour_as_chess_moves(way):
    names = [f"{'abcde'[col]}{5 - row}" for row, col in damero.knight.tour(5).path]
    assert damero.knight.check(saved(" ".join(way.format(c, n=n) for n, c in enumerate(names))))


@pytest.mark.parametrize(
    "line",
    [
        "knight move f1e3",
        "knight move f1-e3",
        "knight move Nf1-e3",
        "knight move ' F1 ' '(6, 5)'",
        "knight move '3 5' 1,4 --board 5X8",
        "knight path a1 b3 --board 5×8",
        "queens check 1 5 8 6 3 7 2 4 --columns",
        "queens check '(1,2) (2,4)' --partial",
        "queens check '(1, 2)' '2 4' --partial",
    ],
)
def test_typed_cells(run, line):
    assert run(line).code == 0


def test_bare_numbers_are_not_taken_for_pairs(run):
    assert "--columns" in run("queens check 1 5 8 6 3 7 2 4").err


def test_a_tour_as_moves_from_and_to():
    names = [f"{'abcde'[col]}{5 - row}" for row, col in damero.knight.tour(5).path]
    assert damero.knight.check(saved("\n".join(f"{a}-{b}" for a, b in pairwise(names))))


@pytest.mark.parametrize("sign", "x#*")
def test_the_only_sign_on_an_answer_is_its_queens(sign):
    verdict = damero.queens.check(saved("Q . .\nQ . .\n. . Q".replace("Q", sign)))
    assert [fault.code for fault in verdict.faults] == ["same-column", "same-diagonal"]


@pytest.mark.parametrize("extension", ["txt", "csv", "json", "npy"])
def test_a_saved_list_is_checked_placement_by_placement(run, extension):
    run(f"queens list 5 --out all.{extension}")
    assert run(f"queens check all.{extension} --queens 5").code == 0
    assert run(f"queens check all.{extension} --queens 4 --json").json["fault_count"] == 10
