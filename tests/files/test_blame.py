"""An error's type tells whose fault it is: a file's, the caller's, or neither's."""

import pickle
from pathlib import Path

import pytest

from damero import InputError, knight, magic, queens
from damero.model.notes import FileError, OptionError

FILES = {
    "ragged.csv": "8,1,6\n3,5\n4,9,2",
    "square.csv": "8,1,6\n3,5,7\n4,9,2",
    "no-side.json": '{"board": {"rows": 0}}',
    "far.csv": "row,col\n9,9",
    "diagonals.param": "n = 4\ndiags = [[0, 1]]",
}


@pytest.fixture(autouse=True)
def _files(run):
    for name, text in FILES.items():
        Path(name).write_text(text, encoding="utf-8")


def raised(call):
    with pytest.raises(InputError) as caught:
        call()
    return caught.value


@pytest.mark.parametrize(
    ("call", "code", "file"),
    [
        (lambda: magic.check("ragged.csv"), "bad-file", "ragged.csv"),
        (lambda: magic.check("square.csv", given="ragged.csv"), "bad-file", "ragged.csv"),
        (lambda: magic.check("absent\t.csv"), "cannot-read", "absent .csv"),
        (lambda: knight.tour("no-side.json"), "bad-file", "no-side.json"),
        (lambda: queens.place(4, pin_file="far.csv"), "bad-file", "far.csv"),
        (
            lambda: queens.place("diagonals.param", diagonals=2),
            "too-many-diagonals",
            "diagonals.param",
        ),
        (lambda: queens.place("eight"), "bad-board", "eight"),
        (lambda: magic.complete("three"), "bad-order", "three"),
        (lambda: queens.check("corner"), "bad-cell", "corner"),
    ],
)
def test_a_files_fault_names_the_file_in_any_process(call, code, file):
    error = raised(call)
    for copy in (error, pickle.loads(pickle.dumps(error))):
        assert (type(copy), copy.reason.code, copy.file) == (FileError, code, file)
        assert str(copy) == str(error)


@pytest.mark.parametrize(
    ("call", "start"),
    [
        (lambda: queens.place(0), "A board's side"),
        (lambda: queens.place(4, pins=["corner"]), '"corner" is not a cell'),
        (lambda: queens.place(4, timeout=0), "The time limit"),
        (lambda: magic.make(3, sum=15, first=1), "--sum and --first"),
        (lambda: magic.complete("square.csv", pins=["1,1"]), '"1,1"'),
        (lambda: magic.check([[1, 2], [3]]), "The grid: row 2"),
        (lambda: queens.check([0, 9], columns=True, board=4), "The grid: (2,10) is not on"),
        (lambda: queens.check("2 4 1 3"), "2 4 1 3: these are not pairs"),
        (lambda: queens.check("0 1 2", columns=True, base=1), "0 1 2: 0 is not a row"),
    ],
)
def test_the_callers_slip_blames_no_file(call, start):
    error = raised(call)
    assert isinstance(error, OptionError)
    assert str(error).startswith(start)
    assert str(pickle.loads(pickle.dumps(error))) == str(error)


def test_a_pin_that_only_this_files_board_lacks_is_neither():
    assert type(raised(lambda: magic.complete("square.csv", pins=["4,4=1"]))) is InputError
