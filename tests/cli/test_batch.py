import csv
from pathlib import Path

import openpyxl
import pytest

from tests.support import DATA


@pytest.fixture
def folder(run):
    Path("class").mkdir()
    texts = {"p10.csv": "8,1,6\n3,5,7\n4,9,2", "p2.csv": "1,2\n3,4", "p3.csv": "?", ".hidden": ""}
    for name, text in texts.items():
        Path("class", name).write_text(text)


@pytest.mark.parametrize("names", ["class", "class/*.csv"])
def test_a_row_for_each_file_and_the_highest_code(run, folder, names):
    done = run(f"magic check {names} --json")
    rows = [(Path(row["file"]).name, row["status"]) for row in done.json["results"]]
    assert rows == [("p2.csv", "invalid"), ("p3.csv", "error"), ("p10.csv", "valid")]
    assert done.code == 2
    assert run("magic check class/p2.csv class/p10.csv").code == 1


def test_the_saved_table_is_not_marked_next_time(run, folder):
    for _ in range(2):
        assert len(run("magic check class --out class/marks.csv --json").json["results"]) == 3


def test_file_names_stay_text(run, folder):
    Path("=1+1.csv").write_text("1")
    for extension in ("csv", "xlsx", "tex", "svg", "txt"):
        assert run(f"magic check =1+1.csv class/p10.csv --out marks.{extension}").code == 0
    assert list(csv.reader(Path("marks.csv").read_text().splitlines()))[1][0] == "'=1+1.csv"
    cell = openpyxl.load_workbook("marks.xlsx").active["A2"]
    assert (cell.value, cell.data_type) == ("=1+1.csv", "s")


def test_searches_report_their_method(run):
    results = run("knight tour --closed --json", DATA / "knight" / "boards" / "*ring.txt").json[
        "results"
    ]
    assert [row["status"] for row in results] == ["found", "impossible"]
    assert results[0]["method"] == "merge"


def test_two_sizes_are_not_a_batch(run):
    assert run("queens place 5 8").code == run("queens check nothing/*.txt").code == 2


@pytest.mark.parametrize(
    "line",
    [
        "magic check class --given absent.csv",
        "magic check class --require pandiag",
        "magic complete 4 1,1=5",
        "magic check class/p10.csv --out class/p10.csv",
        "magic puzzle 4 --out same.csv --key same.csv",
    ],
)
def test_the_callers_slip_gets_one_sentence(run, folder, line):
    done = run(line)
    assert (done.code, done.out, done.err.count("\n")) == (2, "", 1)
