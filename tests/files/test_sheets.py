"""Workbooks: hidden sheets are not read, and a board's blank cells are its own."""

import io
import re
import tempfile
import zipfile
from pathlib import Path

import numpy as np
import openpyxl
import pytest
from openpyxl.styles import Border, Side

import damero
from damero import Board, InputError, magic, queens
from damero.files.write import to_xlsx

LO_SHU = [[8, 1, 6], [3, 5, 7], [4, 9, 2]]


@pytest.fixture
def sheet(run):
    return openpyxl.Workbook().active


def saved(sheet, **cells):
    for name, value in cells.items():
        sheet[name] = value
    sheet.parent.save("book.xlsx")
    return "book.xlsx"


def fill(sheet, rows, top=1, left=1):
    for (row, col), value in np.ndenumerate(np.array(rows, object)):
        sheet.cell(top + row, left + col, value)


def test_marks_in_the_corners_of_a_board_away_from_a1(sheet):
    board = damero.read(saved(sheet, C3="#", H3="#", C7="#", H7="#"), kind="board")
    assert board == Board(5, 6, blocked=[(0, 0), (0, 5), (4, 0), (4, 5)])


def test_a_cross_is_one_board_and_not_its_four_corners(sheet):
    corners = [f"{col}{row}" for col in "ABCJKL" for row in (1, 2, 3, 10, 11, 12)]
    board = damero.read(saved(sheet, **dict.fromkeys(corners, "#")), kind="board")
    assert (board.rows, board.cols, len(board.blocked)) == (12, 12, 36)


def test_a_board_whose_edges_only_its_borders_show(sheet):
    with pytest.raises(InputError, match="where the board ends"):
        queens.count(saved(sheet, B2="#", E3="#"))
    for row in sheet["A1:F6"]:
        for cell in row:
            cell.border = Border(top=Side("thin"))
    assert damero.read(saved(sheet), kind="board") == Board(6, blocked=[(1, 1), (2, 4)])


def test_a_wrong_answer_that_leaves_a_column_empty(sheet):
    verdict = queens.check(saved(sheet, B1="Q", C2="Q", A3="Q", C4="Q"))
    assert (verdict.status, verdict.board) == ("invalid", Board(4))


@pytest.mark.parametrize(("top", "left"), [(6, 1), (1, 6)])
def test_two_squares_on_a_sheet(sheet, top, left):
    fill(sheet, LO_SHU)
    fill(sheet, np.arange(1, 10).reshape(3, 3).tolist(), top, left)
    assert {fault.answer for fault in magic.check(saved(sheet)).faults} == {2}


@pytest.mark.parametrize("second", ["C6 A7 D8 B9", "H1 F2 I3 G4"])
@pytest.mark.parametrize("sign", ["Q", "Reina"])
def test_two_boards_of_blank_cells(sheet, second, sign):
    verdict = queens.check(saved(sheet, **dict.fromkeys(f"B1 D2 A3 C4 {second}".split(), sign)))
    assert (verdict.status, verdict.board, verdict.answers) == ("valid", Board(4), 2)


@pytest.mark.parametrize("state", ["hidden", "veryHidden"])
def test_a_hidden_sheet_is_never_read(sheet, state):
    key = sheet.parent.create_sheet("key")
    key.sheet_state = state
    fill(key, LO_SHU)
    with pytest.raises(InputError, match='hidden sheet "key"'):
        magic.check(saved(sheet))


def test_sums_in_the_margin_need_not_be_calculated(sheet):
    fill(sheet, LO_SHU)
    verdict = magic.check(saved(sheet, D1="=SUM(A1:C1)", A4="=A1+A2+A3"))
    assert (verdict.status, [note.code for note in verdict.read_as]) == ("valid", ["read-formulas"])


@pytest.mark.parametrize("name", ["B2", "D4"])
@pytest.mark.parametrize("stored", ["<v></v>", "<v>0</v>"])
def test_a_clue_that_was_never_calculated(sheet, name, stored):
    saved(sheet, A1=1, C3=7, **{name: "=2+3"})
    with zipfile.ZipFile("book.xlsx") as book, zipfile.ZipFile("other.xlsx", "w") as other:
        for member in book.namelist():
            text = book.read(member).decode()
            other.writestr(member, re.sub(r"(?<=</f>)<v ?(/>|></v>)", stored, text))
    with pytest.raises(InputError, match=f"formula in {name} was never calculated"):
        magic.complete(Path("other.xlsx"))


def test_an_interrupted_write_leaves_no_draft(tmp_path, monkeypatch):
    def rows():
        yield [1, 2]
        raise KeyboardInterrupt

    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with pytest.raises(KeyboardInterrupt):
        to_xlsx.of_rows(rows(), io.BytesIO())
    assert not list(tmp_path.iterdir())


def test_numbers_are_what_the_sheet_shows(sheet):
    fill(sheet, (np.array(LO_SHU) * 0.1).tolist())  # 0.1 * 3 is 0.30000000000000004
    assert magic.check(saved(sheet))
    fill(sheet, (np.array(LO_SHU) / 3).tolist())
    assert magic.check(saved(sheet)).constant == 5
