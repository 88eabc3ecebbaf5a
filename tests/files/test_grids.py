"""The same grid, however it was saved; and a clear refusal where a file is unclear."""

import re
import zipfile
from pathlib import Path

import numpy as np
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

import damero
from damero import InputError, magic
from damero.files.read.origin import ContentError
from damero.inputs import handed_in
from damero.magic.inputs import clues
from damero.model.notes import FileError
from tests.support import scaled_examples

LO_SHU = [[8, 1, 6], [3, 5, 7], [4, 9, 2]]
SAVED = [
    "8,1,6\n3,5,7\n4,9,2",
    "8;1;6;\r\n3;5;7;\r\n4;9;2;\r\n",
    "sep=;\nMi cuadrado mágico;;\n;;\n8;1;6\n3;5;7\n4;9;2\n;;\n",
    "Magic square of order 3\n\n8\t1\t6\n3\t5\t7\n4\t9\t2\n\nMade on 2026-01-02",
    "8|1|6\n3|5|7\n4|9|2",
    "|a|b|c|\n|-|-|-|\n|8|1|6|\n|3|5|7|\n|4|9|2|",
    "Fila 1: 8 1 6 = 15\nFila 2: 3 5 7 = 15\nFila 3: 4 9 2 = 15",
    "```csv\n8,1,6\n3,5,7\n4,9,2\n```",
    "  8  1  6\n  3\u00a0 5  7\n  4  9  2\nSUMA: 15\n",
    "ORDEN?\n3\n8 1 6\n3 5 7\n4 9 2\nSUMA: 15\n",
    '"8","1","6"\n"3", "5", "7"\n"4","9","2"',
    ",,,\n,8,1,6\n,3,5,7\n,4,9,2\n",
    ",0,1,2\n0,8,1,6\n1,3,5,7\n2,4,9,2\n",
    "   0  1  2\n0  8  1  6\n1  3  5  7\n2  4  9  2",
    "0,1,2\n8,1,6\n3,5,7\n4,9,2",
    ",A,B,C\n1,8,1,6\n2,3,5,7\n3,4,9,2",
    "8,1,6,15\n3,5,7,15\n4,9,2,15\n15,15,15,\n",
    "8 1 6 15\n3 5 7 15\n4 9 2 15",
    ",A,B,C,Sum\n1,8,1,6,15\n2,3,5,7,15\n3,4,9,2,15\nSum,15,15,15,45",
    "Fila 1;8;1;6\nFila 2;3;5;7\nFila 3;4;9;2",
    "08 1.0 6e+00\n03 5.0 7.000000000000000000e+00\n04 9.0 +2",
    "8,0;1,0;6,0\n3,0;5,0;7,0\n4,0;9,0;2,0",
    "| a | b | c |\n|---|---|--:|\n| 8 | 1 | 6 |\n| 3 | **5** | 7 |\n| 4 | 9 | 2 |",
    "| 8 | 1 | 6 |\n|---|---|---|\n| 3 | 5 | 7 |\n| 4 | 9 | 2 |",
    "+---+---+---+\n| 8 | 1 | 6 |\n+---+---+---+\n| 3 | 5 | 7 |\n| 4 | 9 | 2 |\n+---+---+---+",
    "square = [[8, 1, 6],\n [3, 5, 7],\n [4, 9, 2],\n]",
    "[8, 1, 6]\n[3, 5, 7]\n[4, 9, 2]",
    "array([[8., 1., 6.],\n       [3., 5., 7.],\n       [4., 9., 2.]], dtype=float32)",
    "[[8 1 6]\n [3 5 7]\n [4 9 2]]",
    "A = [8 1 6; 3 5 7; 4 9 2];",
    "ans =\n\n     8     1     6\n     3     5     7\n     4     9     2\n",
    "     [,1] [,2] [,3]\n[1,]    8    1    6\n[2,]    3    5    7\n[3,]    4    9    2",
    '{"square": [[8, 1, 6], [3, 5.0, 7], [4, 9, 2]]}',
]


def square_in(path):
    (square,) = clues.squares([handed_in.opened(path)], None).value
    return square.numbers.grid


@pytest.fixture
def file(tmp_path):
    def file(content, encoding="utf-8"):
        (tmp_path / "grid").write_bytes(content.encode(encoding, "replace"))
        return tmp_path / "grid"

    return file


@pytest.mark.parametrize("text", SAVED)
def test_every_layout_in_every_encoding(file, text):
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252"):
        assert square_in(file(text, encoding)).tolist() == LO_SHU
    assert magic.complete(file(text)).square.tolist() == LO_SHU


@pytest.mark.parametrize(
    "text",
    [
        "8,,6\n,,\n,,",
        "8 . 6\n_ ? 0\n. . .",
        "Title\n8;;6;\n;;;\n;;;\n",
        "8\t\t6\n\t\t\n\t\t\n",
        ",,\n8,.,6\n.,.,.\n.,.,.\n,,",
        "| 8 |   | 6 |\n|   |   |   |\n|   |   |   |",
        "[[8, None, 6], [0, 0, 0], [0, 0, 0]]",
        ",0,1,2\n0,8.0,,6.0\n1,,,\n2,,,",
        "8,,6,15\n,,,15\n,,,15\n15,15,15,",
        "3 2\n1 1 8\n1 3 6",
    ],
)
def test_empty_cells(file, text):
    order, cells, numbers, _ = clues.unfinished(file(text)).value.clues
    assert (order, cells.tolist(), numbers.tolist()) == (3, [[0, 0], [0, 2]], [8, 6])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("8,1,6\n3,5\n4,9,2", "line 2: row 2 has 2 numbers"),
        ("8,1,6\n3,5,7\n4,nine,2", r"line 3: cell \(3,2\)"),
        ("8 1 6\n3 5/0 7\n4 9 2", "5/0"),
        ("8;1.000;6\n3;5;7\n4;9;2", "thousands"),
        ("8 1 6\n3 1.23457E+11 7\n4 9 2", "exact"),
        ("8 1 6\nand then\n3 5 7\n4 9 2", "line 2"),
        ("[[8, 1, 6], [3, 5, 7], [4, 9", "never closed"),
        ("[[1, 2], ..., [3, 4]]", "does not belong"),
        ("[" * 100_000, "limit"),
        ("9" * 5000, "limit of 1020 digits"),
        (" \n", "empty"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals_name_the_cause(file, text, cause):
    with pytest.raises(InputError, match=f"grid.*{cause}"):
        magic.check(file(text))


@pytest.mark.parametrize(
    "text",
    [",A,B,C\n1,,,\n2,3,5,\n3,,,", "0,,,\n1,3.0,5.0,\n2,,,", "0,1,2\n,,\n3,5,\n,,", ",,\n3,5,\n,,"],
)
def test_labels_round_a_grid_with_empty_edges(file, text):
    order, cells, numbers, _ = clues.unfinished(file(text)).value.clues
    assert (order, cells.tolist(), numbers.tolist()) == (3, [[1, 0], [1, 1]], [3, 5])


def test_a_sheet_that_may_start_anywhere_is_refused(tmp_path):
    book = openpyxl.Workbook()
    book.active["C5"], book.active["E6"], book.active["F6"] = 5, 7, 12
    book.save(tmp_path / "grid.xlsx")
    with pytest.raises(InputError, match="not clear"):
        magic.complete(tmp_path / "grid.xlsx")


def test_an_unclear_extent_is_refused(file):
    with pytest.raises(InputError, match="not clear"):
        magic.complete(file(",,,\n,8,,6\n,,5,\n,4,,2"))


@pytest.mark.parametrize(
    "line", ["magic baizi", "magic make 4 --first -9", "magic check wrong.txt"]
)
@pytest.mark.parametrize("language", ["en", "es"])
def test_what_was_printed_reads_back(run, line, language):
    Path("wrong.txt").write_text("1 2 3\n4 5 6\n7 8 9")
    Path("printed.txt").write_text(run(f"{line} --lang {language}").out, encoding="utf-8")
    expected = run(f"{line} --json").json.get("square", [[1, 2, 3], [4, 5, 6], [7, 8, 9]])
    assert square_in("printed.txt").tolist() == expected


def test_a_sheet_with_a_title_away_from_a1(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"] = "Notes about this homework"
    sheet = book.create_sheet()
    sheet["B2"] = "My square"
    for (row, col), number in np.ndenumerate(LO_SHU):
        sheet.cell(row + 4, col + 3, int(number))
    book.save(tmp_path / "square.xlsx")
    assert square_in(tmp_path / "square.xlsx").tolist() == LO_SHU
    sheet["D5"] = None
    book.save(tmp_path / "square.xlsx")
    assert magic.complete(tmp_path / "square.xlsx").square.tolist() == LO_SHU


def test_a_sheet_that_unpacks_beyond_the_limit(tmp_path):
    with (
        zipfile.ZipFile(tmp_path / "vast.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book,
        book.open("xl/sharedStrings.xml", "w") as member,
    ):
        member.writelines(b" " * 2**20 for _ in range(257))
    with pytest.raises(InputError, match="limit"):
        magic.check(tmp_path / "vast.xlsx")


@pytest.mark.parametrize("extension", ["txt", "csv", "json", "npy", "xlsx"])
@pytest.mark.parametrize("first", [-5, 10**17, 10**25])
def test_large_numbers_survive_saving(tmp_path, extension, first):
    square, path = magic.make(4, first=first), tmp_path / f"square.{extension}"
    if extension == "npy" and first > 2**63:
        with pytest.raises(InputError):
            damero.write(square, path)
    else:
        damero.write(square, path)
        assert damero.read(path).tolist() == square.square.tolist()


@pytest.mark.compile
@pytest.mark.parametrize("extension", ["txt", "csv", "json"])
@pytest.mark.parametrize(
    "line",
    [
        "magic make 900",
        "magic make 300 --first 100000000000000000000",
        "queens place 400000 --pin 1,1 --block 2,3",
        "knight tour 700",
    ],
)
def test_large_files_read_back(run, line, extension):
    assert run(f"{line} --out large.{extension}").code == 0
    assert run(f"{line.split()[0]} check large.{extension} --json").json["status"] == "valid"


PIECES = [
    *"0123456789" * 2,
    *' \n\n,,;\t|[](){}".#Qx-e:=',
    "\r\n",
    "sep=;",
    "n = ",
    "row",
    "Sum",
    "--",
]
JSON = ['{"board":{"rows":3,"blocked":[[1,2]]},"queens":[[1,1]],"path":[[1,1]],"square":[[1]]}']
TEXTS = [*SAVED, *JSON, "letting n = 4\nletting init = [[0,1]]", "Q..\n.#.\n...", "(1,2) e4"]


def outcome_of(reader, path):
    try:
        return reader(path)
    except InputError as error:
        return error


def assert_is_clear(error, path):
    """A refusal is one printable line, which names the file if the fault is the file's alone."""
    assert str(error).isprintable()
    if isinstance(error, FileError | ContentError):
        assert path.name in str(error)


def with_windows_line_ends(path):
    copy = path.with_name("windows")
    copy.write_bytes(re.sub(rb"\r?\n", b"\r\n", path.read_bytes()))
    return copy


@scaled_examples(400)
@given(
    st.sampled_from(["", *TEXTS]),
    st.lists(
        st.tuples(st.integers(0, 90), st.integers(0, 9), st.sampled_from(["", *PIECES])), max_size=9
    ),
)
def test_any_damage_gives_a_result_or_a_clear_error(tmp_path_factory, text, edits):
    for at, length, piece in edits:
        text = text[:at] + piece + text[at + length // 4 :]
    path = tmp_path_factory.getbasetemp() / "fuzzed"
    path.write_text(text, encoding="utf-8")
    readers = (
        damero.read,
        magic.check,
        lambda path: clues.unfinished(path).value.clues,
        damero.queens.check,
        lambda path: damero.queens.check(path, columns=True),
        lambda path: damero.knight.check(path, board=3),
        lambda path: damero.read(path, kind="board"),
    )
    for reader in readers:
        outcome = outcome_of(reader, path)
        if isinstance(outcome, InputError):
            assert_is_clear(outcome, path)
        else:
            assert repr(outcome) == repr(reader(with_windows_line_ends(path)))


@given(st.integers(0, 200), st.binary(max_size=4), st.sampled_from(["npy", "xlsx"]))
def test_damaged_binary_files(tmp_path_factory, at, junk, extension):
    path = tmp_path_factory.getbasetemp() / f"damaged.{extension}"
    damero.write(magic.make(3), path)
    whole = path.read_bytes()
    path.write_bytes(whole[:at] + junk + whole[at + 3 :])
    outcome = outcome_of(magic.check, path)
    if isinstance(outcome, InputError):
        assert_is_clear(outcome, path)
    elif extension == "xlsx":  # which has checksums, so no other square can come out of it
        assert (outcome.status, outcome.constant) == ("valid", 15)
    else:
        assert outcome.board == damero.Board(3)


@pytest.mark.parametrize("order", [3, 400])
@pytest.mark.parametrize("first", [-(2**31), -(2**31) + 1])
def test_a_square_may_hold_the_numbers_that_stand_in_for_marks(tmp_path, order, first):
    square = damero.magic.make(order, first=first)
    damero.write(square, tmp_path / "square.csv")
    assert damero.magic.check(tmp_path / "square.csv")
    assert np.array_equal(damero.read(tmp_path / "square.csv"), square)


@pytest.mark.compile
@pytest.mark.parametrize(("side", "name"), [(6, "t.txt"), (6, "t.npy"), (450, "t.txt")])
def test_the_least_int32_in_a_tour_is_not_a_hole(run, side, name):
    grid = damero.knight.tour(side).grid
    grid[grid == grid.size] = -(2**31)
    np.save("t.npy", grid)
    np.savetxt("t.txt", grid, "%d")
    done = run(f"knight check {name}")
    assert (done.code, "is not a step" in done.err) == (2, True)


def test_a_large_file_that_is_not_laid_out_as_ours(run):
    np.savetxt("square.csv", magic.make(420).square, "%d", ";", header="My square", comments="")
    assert Path("square.csv").stat().st_size > 2**20
    assert run("magic check square.csv").code == 0
