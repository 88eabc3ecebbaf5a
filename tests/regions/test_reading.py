import json
import re
import zipfile
from pathlib import Path
from random import Random

import numpy as np
import openpyxl
import pytest
from openpyxl.styles import Border, Color, PatternFill, Side

from damero import InputError, regions
from damero.regions import inputs
from damero.regions.files import fills
from damero.results import report_of
from tests.regions import oracles

EMOJI = dict(zip("ABCDEF", ["🟥", "🟧", "🟨", "⬜\ufe0f", "🟦", "⬛"], strict=True))
WORDS = dict(zip("ABCDEF", ["red", "Verde", "light blue", "pink", "marrón", "sky"], strict=True))
CODES = dict(
    zip("ABCDEF", ["ff0000", "00b050", "92d050", "0070c0", "ffff00", "7030a0"], strict=True)
)
NUMBERS = {letter: 7 + 2 * place for place, letter in enumerate("ABCDEF")}


def lines(grid, between="", signs=None, before="", after=""):
    rows = [[str(signs[sign]) if signs else sign for sign in row] for row in grid]
    return "\n".join(before + between.join(row) + after for row in rows)


def labelled(grid, corner):
    header = [corner, *(str(col + 1) for col in range(len(grid)))]
    return lines([header, *([str(row + 1), *signs] for row, signs in enumerate(grid))], ",")


FORMS = {
    "letters": lines,
    "spaced": lambda grid: lines(grid, " ").lower(),
    "double-spaced": lambda grid: lines(grid, "  ", after="\r\n"),
    "numbers": lambda grid: lines(grid, "\t", NUMBERS),
    "semicolons": lambda grid: lines(grid, ";", NUMBERS, after=";"),
    "emoji": lambda grid: lines(grid, "", EMOJI),
    "shared": lambda grid: f"Queens #12 | 0:45\n{lines(grid, ' ', EMOJI)}\nexample.org/queens",
    "words": lambda grid: lines(grid, ", ", WORDS),
    "codes": lambda grid: lines(grid, " ", {k: f"#{code}" for k, code in CODES.items()}),
    "titled": lambda grid: f"{'puzzle'[: len(grid)]}\n{lines(grid)}\n\nGood luck",
    "sized": lambda grid: f"{len(grid)}\n{lines(grid)}",
    "markdown": lambda grid: f"+---+\n{lines(grid, ' | ', before='| ', after=' |')}\n+---+",
    "labelled": lambda grid: labelled(grid, ""),
    "cornered": lambda grid: labelled(grid, "#"),
    "slashes": "/".join,
    "one line": " ".join,
    "python": lambda grid: repr(list(map(list, grid))),
    "source": lambda grid: "size: 6,\ncolorRegions: [\n" + lines(grid, '", "', None, '["', '"],'),
    "assigned": lambda grid: f"grid = {list(map(list, grid))}",
    "numpy": lambda grid: "array([" + lines(grid, ", ", NUMBERS, "[", "],") + "])",
    "commented": lambda grid: lines(grid, " ", before="Row 1: ", after="  # some row"),
    "yaml": lambda grid: "rows:\n" + lines(grid, before="- "),
    "keycaps": lambda grid: lines(
        grid, "", {k: f"{n}\ufe0f\u20e3" for n, k in enumerate("ABCDEF")}
    ),
    "json text": lambda grid: json.dumps({"puzzle": {"grid": "/".join(grid)}}),
    "json rows": json.dumps,
    "json lists": lambda grid: json.dumps([[NUMBERS[sign] for sign in row] for row in grid]),
    "json object": lambda grid: json.dumps({"number": 1, "tags": ["new"], "grid": grid}),
    "json flat": lambda grid: json.dumps([NUMBERS[sign] for sign in "".join(grid)]),
    "printed": lambda grid: repr(regions.place(grid, pins=[(0, 0)])).replace("!", " "),
}


def numbered(grid):
    signs = list(dict.fromkeys("".join(grid)))
    return [[signs.index(sign) for sign in row] for row in grid]


def read(text, encoding="utf-8"):
    Path("puzzle.txt").write_bytes(text.encode(encoding))
    return inputs.regions("puzzle.txt").value.numbers.tolist()


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("form", FORMS)
def test_each_form_is_read(form):
    for seed in range(12):
        grid = oracles.scattered(seed)
        if form != "printed" or getattr(regions.place(grid, pins=[(0, 0)]), "unique", False):
            assert read(FORMS[form](grid), ("utf-8", "utf-16")[seed % 2]) == numbered(grid)


@pytest.mark.parametrize("form", sorted(set(FORMS) - {"printed", "one line", "json flat"}))
def test_a_slip_is_never_read_as_another_puzzle(form):
    for seed in range(12):
        rng, grid = Random(seed), oracles.scattered(seed, sides=(5,))
        place = rng.randrange(len(grid))
        row = grid[place]
        slips = [[], [row, row], [row[1:]], [row + row[-1]], ["F" + row[1:]]]
        for slip in slips[: 5 if "".join(grid).count(row[0]) > 1 else 4]:
            with pytest.raises(InputError):
                read(FORMS[form]([*grid[:place], *slip, *grid[place + 1 :]]))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("AAB\nABB\nBBB", "needs as many regions, but this has 2: A B"),
        ("AABB\nABB\nCCDD\nCCDD", "line 2: 3 cells, but the other rows have 4"),
        ("AABB\nABBB\nCCDD", "3 rows and 4 columns"),
        ("AABB\nABBB\nCCDD\nCCDD\n\nAABB\nABBB\nCCDD\nCCDD", "holds 2 boards"),
        ('[{"grid": ["AB", "AB"]}, {"grid": ["AA", "BB"]}]', "holds 2 boards"),
        ("A,A,B\nA,,B\nC,C,C", "cell (2,2) does not show its region"),
        ("🟥👑🟥\n🟥🟥🟥\n👑🟦🟦", "cell (1,2) does not show its region"),
        ("Dear diary,\nnothing today.", "holds no regions"),
        ('{"a": 1}', "holds no regions"),
        ("01234\n11234\n22234\n33334\n44444", "could be labels or regions"),
        ("AAABBB\nAAABBB\nCCCDDD\nCCCDDD\nEEEFFF\nEEEFFF\nGGHHII", "7 rows and 6 columns"),
        ("\n".join([" ".join([str(row)] * 51) for row in range(51)]), "over the limit of 50"),
        ("AAAABB\nAAAAC\nADDDD\nADEED\nFDEEE\nFFEEE", "line 1: 6 cells, but the other rows have 5"),
    ],
    ids=range(13),
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(InputError, match=r"^puzzle\.txt") as caught:
        read(text)
    assert cause in str(caught.value)


PUZZLE = ["AAAABB", "AAAACC", "ADDDDC", "ADEEDD", "FDEEEE", "FFEEEE"]
DIGITS = dict(zip("ABCDEF", "123456", strict=True))
BESIDE = [label + row for label, row in zip("ABCDEF", PUZZLE, strict=True)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (lines(["ABCDEF", *PUZZLE]), "line 1: this line could be labels or one row too many"),
        (lines(["ABCDEF", *PUZZLE], ","), "line 1: this line could be labels"),
        (lines(["ABCDEF", *PUZZLE], "", DIGITS), "line 1: this line could be labels"),
        (lines([*PUZZLE, "FEDCBA"], " "), "line 7: this line could be labels"),
        (lines(["ABCDEF", *PUZZLE]).replace("F", "G").replace("G", "F", 1), "could be labels"),
        (lines(BESIDE), "first column could be labels"),
        (lines(BESIDE, ";"), "first column could be labels"),
        (lines(BESIDE, "", DIGITS), "first column could be labels"),
    ],
    ids=range(8),
)
def test_labels_that_could_be_regions_are_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        "A B C D E F\n" + lines(PUZZLE),
        "A B C D E F\n-----------\n" + lines(PUZZLE, " "),
        "A B C D E F\n" + lines(PUZZLE, " ", DIGITS),
        "  A B C D E F\n" + lines(BESIDE, " "),
        "1 2 3 4 5 6\n" + lines(PUZZLE, " "),
        "1,2,3,4,5,6\n" + lines(PUZZLE, ",", DIGITS),
        lines([*PUZZLE, "abcdef"]),
        lines(BESIDE, ",", DIGITS),
    ],
    ids=range(8),
)
def test_labels_that_cannot_be_regions_are_passed_over_with_a_note(text):
    assert read(text) == numbered(PUZZLE)
    assert "labels" in inputs.regions("puzzle.txt").notes[0].message


@pytest.mark.parametrize("mark", "#*Qx@")
def test_an_answer_is_not_taken_for_a_puzzle(mark):
    """In the first, the queens hide a whole region, so the number of signs is right."""
    for grid in (["ABDB", "AACB", "CCCC", "CCCC"], PUZZLE):
        queens = [(0, 2), (1, 0), (2, 3), (3, 1)]
        answer = [
            [mark if (row, col) in queens else sign for col, sign in enumerate(signs)]
            for row, signs in enumerate(grid)
        ]
        with pytest.raises(InputError, match="looks like an answer"):
            read(lines(answer))
    assert read(lines(PUZZLE).replace("D", mark)) == numbered(PUZZLE)


def test_names_of_colours_ignore_their_case_and_letters_do_not():
    rng = Random(3)
    names = WORDS | {"F": "#ffaa00"}
    cased = [
        [rng.choice([str.upper, str.lower, str.title])(names[sign]) for sign in row]
        for row in PUZZLE
    ]
    assert read(lines(cased, ",")) == numbered(PUZZLE)
    assert inputs.regions(cased).value.numbers.tolist() == numbered(PUZZLE)
    for between in ("\n", " ", "/"):
        assert read(between.join(PUZZLE).replace("B", "a")) == numbered(PUZZLE)


@pytest.mark.parametrize("length", [1, 2, 4, 5, 7])
@pytest.mark.parametrize("place", range(6))
def test_the_odd_row_is_the_one_that_is_named(place, length):
    grid = [(2 * row)[:length] if at == place else row for at, row in enumerate(PUZZLE)]
    said = rf"{length} cells?, but the other rows have 6"
    for title, between in [("", ""), ("", ","), ("Today\n", " "), ("Level 1\n", "")]:
        with pytest.raises(InputError, match=f"line {place + 1 + bool(title)}: {said}"):
            read(title + lines(grid, between))
    for value in ("/".join(grid), grid, list(map(list, grid))):
        with pytest.raises(InputError, match=f"row {place + 1} has {said}"):
            inputs.regions(value)


def test_a_programs_values():
    grid = oracles.scattered(1)
    numbers = np.array(numbered(grid))
    for value in (grid, "\n".join(grid), numbers, list(numbers), tuple(map(tuple, grid))):
        assert inputs.regions(value).value.numbers.tolist() == numbered(grid)


def test_the_communitys_puzzles_are_read_as_they_are_written():
    for puzzle in oracles.community():
        found = inputs.regions(lines(puzzle["grid"])).value
        assert found.numbers.tolist() == numbered(puzzle["grid"])


def test_numbers_as_numpy_saves_them():
    np.savetxt("saved.txt", 3 * np.array(numbered(PUZZLE)))
    text = Path("saved.txt").read_text(encoding="utf-8")
    assert read(text.replace("1.200000000000000000e+01", "12", 1)) == numbered(PUZZLE)


def test_a_users_own_letters_and_colours_are_kept():
    assert "(z)" in regions.check(["zzy", "zyy", "xxx"], []).faults[6].message
    scene = report_of(regions.place(["#ff0000 #ff0000", "#003300 #003300"])).scene
    assert scene.fills[0, 0] != scene.fills[1, 0] != "#003300"  # a black queen must show on it
    assert "red (R)" in regions.check(["RRG", "RGG", "BBB"], []).faults[6].message
    greens = [[code] * 3 for code in ("#b3dfa0", "#226622", "#ff7b60")]
    said = " ".join(fault.message for fault in regions.check(greens, []).faults)
    assert all(name in said for name in ("light green (A)", "dark green (B)", "the red (C)"))


GRID = ["ABBBC", "AABCC", "DAECC", "DDEEC", "DEEEE"]
FILLS = {
    "rgb": lambda sign: Color(CODES[sign]),
    "theme": lambda sign: Color(theme=4 + "ABCDE".index(sign)),
    "tints": lambda sign: Color(theme=4, tint=0.8 - 0.3 * "ABCDE".index(sign)),
    "indexed": lambda sign: Color(indexed=10 + "ABCDE".index(sign)),
    "one unfilled": lambda sign: None if sign == "C" else Color(CODES[sign]),
}


def painted(colour_of, grid=GRID, written=None):
    book = openpyxl.Workbook()
    sheet = book.active
    sheet["A1"] = "Puzzle of the day"
    sheet["A1"].fill = PatternFill("solid", "cccccc")
    for (row, col), sign in np.ndenumerate(list(map(list, grid))):
        cell = sheet.cell(row + 3, col + 2, written[row][col].strip() or None if written else None)
        cell.border = Border(top=Side("thin"))
        if colour := colour_of(sign):
            cell.fill = PatternFill("solid", colour)
    book.save("puzzle.xlsx")
    return inputs.regions("puzzle.xlsx").value.numbers.tolist()


@pytest.mark.parametrize("kind", FILLS)
def test_a_sheets_fills(kind):
    assert painted(FILLS[kind]) == numbered(GRID)


@pytest.mark.parametrize(
    ("palette", "first"),
    [
        ('<mruColors><color rgb="FF123456"/></mruColors>', "#ff0000"),
        ("<indexedColors>{}</indexedColors>", "#5aa5c0"),
    ],
)
def test_indexed_fills_are_in_the_workbooks_palette_or_else_in_excels(palette, first):
    painted(FILLS["indexed"])
    own = "".join(f'<rgbColor rgb="00{9 * n:02x}{255 - 9 * n:02x}c0"/>' for n in range(16))
    with zipfile.ZipFile("puzzle.xlsx") as book, zipfile.ZipFile("other.xlsx", "w") as other:
        for member in book.namelist():
            text = book.read(member).decode()
            other.writestr(
                member, re.sub("(?<=<colors>).*(?=</colors>)", palette.format(own), text)
            )
    colours, _ = fills.painted_board(Path("other.xlsx").read_bytes())
    assert colours.value[0][0] == first


@pytest.mark.parametrize("heading", [Color("dddddd"), None])
def test_a_sheets_labels_are_no_region(heading):
    grid = ["H" * 6, *("H" + row for row in GRID)]
    labels = [" 12345", *(f"{row}     " for row in range(1, 6))]
    colour_of = lambda sign: heading if sign == "H" else Color(CODES[sign])  # noqa: E731
    assert painted(colour_of, grid, labels) == numbered(GRID)


@pytest.mark.parametrize("typed", ["0,1,1/0,2,1/2,2,2", "A B B/A C B/C C C/"])
def test_typed_rows_and_a_missing_file(typed):
    assert inputs.regions(typed).value.numbers.tolist() == [[0, 1, 1], [0, 2, 1], [2, 2, 2]]
    with pytest.raises(InputError, match="no such file"):
        inputs.regions("my/old/dir")


def test_a_sheet_with_writing_in_its_cells():
    marks = ["x Q x", "xxxxx", "     ", "    Q", "x    "]
    assert painted(FILLS["rgb"], written=marks) == numbered(GRID)
    assert painted(FILLS["rgb"], written=GRID) == numbered(GRID)
    assert painted(lambda _: None, written=GRID) == numbered(GRID)
    with pytest.raises(InputError, match="another; keep the one"):
        painted(FILLS["rgb"], written=GRID[::-1])
    with pytest.raises(InputError, match="needs as many colours, but this has 6"):
        painted(FILLS["rgb"], ["FBBBC", *GRID[1:]])
