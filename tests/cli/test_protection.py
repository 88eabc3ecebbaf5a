"""`--out` destroys nobody's work, and a pupil's copy does not give away its key."""

import subprocess
from pathlib import Path

import openpyxl
import pytest

SQUARE = "8,1,6\n3,5,7\n4,9,2\n"
FORMATS = ["txt", "csv", "json", "xlsx", "svg", "png", "pdf", "tex", "gif"]


@pytest.fixture(autouse=True)
def _a_class(run):
    Path("class").mkdir()
    for name in ("ana", "ben", "cy"):
        Path("class", f"{name}.csv").write_text(SQUARE)


def everything():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def assert_refused(run, line, named="--force"):
    before = everything()
    done = run(line)
    assert (done.code, named in done.err, everything() == before) == (2, True, True), done


@pytest.mark.parametrize(
    "line",
    [
        "magic check --out class/ana.csv class/ben.csv class/cy.csv",
        "magic check class --out class/ana.csv",
        "magic check class/*.csv --out class/ana.csv",
        "magic complete class --out class/ana.csv",
    ],
)
def test_a_pupils_file_is_not_replaced(run, line):
    assert_refused(run, line)
    assert run(line, "--force").code == 0
    assert Path("class/ana.csv").read_text(encoding="utf-8-sig").startswith("file,status")


def test_a_class_of_two_with_the_name_forgotten(run):
    assert_refused(run, "magic check --out class/ana.csv class/ben.csv")


def test_not_even_force_replaces_the_file_that_is_read(run):
    assert_refused(run, "magic check class/ana.csv --out class/ana.csv --force", "also uses")


@pytest.mark.parametrize("extension", FORMATS)
@pytest.mark.parametrize("checked", ["class", "class/ana.csv", "wrong.csv"])
def test_the_same_command_twice_but_no_other_file(run, checked, extension):
    Path("wrong.csv").write_text(SQUARE.replace("8", "9"))
    line = f"magic check {checked} --out marks.{extension}"
    first = run(line).code
    assert (first < 2, run(line).code, run(line, "--lang", "es").code) == (True, first, first)
    assert run(line).code == first
    run(f"magic make 3 --out square.{extension}")
    assert_refused(run, f"magic check {checked} --out square.{extension}")


def test_marks_in_the_folder_are_not_marked_themselves(run):
    for _ in range(2):
        assert len(run("magic check class --out class/marks.csv --json").json["results"]) == 3


def test_a_table_with_a_teachers_own_column_or_row_is_hers(run):
    run("magic check class --out marks.csv")
    lines = Path("marks.csv").read_text(encoding="utf-8").splitlines()
    for edited in ([f"{line},bonus" for line in lines], [*lines, "Average,7.5"]):
        Path("marks.csv").write_text("\n".join(edited), encoding="utf-8")
        assert_refused(run, "magic check class --out marks.csv")


@pytest.mark.parametrize(
    "line",
    [
        "magic check class --out book.xlsx",
        "magic make 5 --out book.xlsx",
        "queens place 5 --out book.xlsx",
        "magic sheet --out sheet.pdf --key book.xlsx",
    ],
)
def test_a_workbook_replaces_only_one_of_ours(run, line):
    assert [run(line).code for _ in range(2)] == [0, 0]
    book = openpyxl.load_workbook("book.xlsx")
    book.create_sheet("Term 2").append(["Ana", 9])
    book.save("book.xlsx")
    assert_refused(run, line)
    openpyxl.Workbook().save("book.xlsx")
    assert_refused(run, line)
    assert run(line, "--force").code == 0


def test_an_answer_still_replaces_a_plain_file(run):
    assert run("magic make 5 --out class/ana.csv").code == 0


def test_a_model_replaces_a_students_program_only_by_force(run):
    Path("mine.py").write_text("print(8)")
    assert_refused(run, "magic example --out mine.py")
    assert run("magic example --out mine.py --force").code == 0


@pytest.mark.process
def test_a_judges_marks_replace_only_marks(run):
    run("magic example python --out model.py")
    assert_refused(run, "magic judge model.py --out class/ana.csv")
    assert [run("magic judge model.py --out marks.csv").code for _ in range(2)] == [0, 0]


@pytest.mark.parametrize(
    "extension",
    ["txt", "svg", "tex", pytest.param("pdf", marks=pytest.mark.toolchain("pdftotext"))],
)
@pytest.mark.parametrize(
    "line", ["regions puzzle 6", "magic puzzle 4", "regions sheet 6 --count 1", "magic sheet"]
)
def test_a_pupils_copy_has_no_seed(run, line, extension):
    name = f"copy.{extension}"
    assert run(f"{line} --seed 918273645 --out {name}").code == 0
    if extension == "pdf":
        text = subprocess.run(["pdftotext", name, "-"], capture_output=True, check=True).stdout
    else:
        text = Path(name).read_bytes()
    assert (len(text) > 0, b"918273645" in text) == (True, False)


@pytest.mark.parametrize(
    "line", ["regions puzzle 6", "magic puzzle 4", "regions sheet 6 --count 1", "magic sheet"]
)
def test_a_json_with_the_answers_says_so(run, line):
    assert "holds the answers" in run(f"{line} --out copy.json").err
    assert "holds the answers" not in run(f"{line} --out copy.svg").err
