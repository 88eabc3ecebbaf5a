"""PDF, and pages of several boards: sheets, keys, galleries and slides."""

import subprocess
from fractions import Fraction
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import openpyxl
import pytest
from pypdf import PdfReader

import damero
from damero import Board, InputError, magic
from damero.draw.pages import pages as laid_out
from damero.draw.shapes import Label
from damero.results import report_of

TITLE = r"=1+1 <b>&\input{x} 50% Año"
SEED = "987654"


def pages(name):
    return [page.extract_text() for page in PdfReader(name).pages]


def text_of(name):
    kind = Path(name).suffix
    if kind == ".pdf":
        return " ".join(pages(name))
    if kind == ".svg":
        return " ".join(ElementTree.parse(name).getroot().itertext())
    if kind == ".xlsx":
        cells = [cell for sheet in openpyxl.load_workbook(name) for row in sheet for cell in row]
        assert not [cell for cell in cells if cell.data_type == "f"]
        return " ".join(str(cell.value) for cell in cells if cell.value is not None)
    return Path(name).read_text("utf-8")


@pytest.mark.parametrize("kind", ["pdf", "svg", "xlsx", "txt"])
def test_only_the_key_has_the_seed_and_the_working(run, kind):
    line = f"magic sheet --seed {SEED} --steps --out sheet.{kind} --key key.{kind} --title"
    assert run(line, TITLE).code == 0
    sheet, key = text_of(f"sheet.{kind}"), text_of(f"key.{kind}")
    for both in (TITLE, "Exercise 6", "Fill in the empty cells"):
        assert both in sheet
        assert both in key
    assert "Name:" in sheet
    for only_key in (SEED, "has one gap", "hard"):
        assert (only_key in sheet, only_key in key) == (False, True)


def test_a_sheet_is_one_page_of_a4_with_its_clues(run):
    run("magic sheet --seed 1 --out sheet.pdf --key key.pdf --lang es")
    exercises = magic.sheet(seed=1).exercises
    for name, grids in (("sheet.pdf", "grid"), ("key.pdf", "square")):
        (page,) = PdfReader(name).pages
        assert list(page.mediabox) == [0, 0, 595, 842]
        parts = page.extract_text().split("Ejercicio")[1:]
        for part, exercise in zip(parts, exercises, strict=True):
            written = part.partition("\n")[2].partition("Suma")[0].split()
            assert written == [str(n) for n in np.ravel(getattr(exercise, grids)) if n is not None]


def test_fractions_are_stacked():
    (page,) = laid_out(report_of(magic.sheet(kind="fraction", seed=1).key).paper())
    assert not [shape for shape in page.shapes if isinstance(shape, Label) and "/" in shape.text]


def test_a_title_in_another_alphabet_is_warned_of(run):
    assert "你好" in run("magic sheet --title 你好 --out sheet.pdf").err
    assert run("magic sheet --title 你好 --out sheet.svg").err == ""
    assert "你好" in text_of("sheet.svg")


@pytest.mark.toolchain("pdflatex")
def test_a_sheet_in_tex(run):
    run("magic sheet --count 8 --kind fraction --lang es --out sheet.tex --title", TITLE)
    subprocess.run(["pdflatex", "-halt-on-error", "sheet.tex"], check=True, capture_output=True)
    first, second = pages("sheet.pdf")
    assert ("input" in first, "Ejercicio 8" in second) == (True, True)


@pytest.mark.parametrize(
    "line",
    [
        "queens place --pin e4",
        "queens place 3",
        "knight tour 60",
        "magic make 60",
        "magic methods",
        "lesson magic-two-diagonals",
    ],
)
def test_every_picture_is_a_pdf(run, line):
    assert run(f"{line} --out picture.pdf").code in (0, 1)
    run(f"{line} --out picture.svg")
    (page,) = pages("picture.pdf")
    texts = ElementTree.parse("picture.svg").findall("{*}text")
    assert "".join(page.split()) == "".join("".join(one.text or "" for one in texts).split())


@pytest.mark.parametrize("line", ["magic make 3", "queens place 4", "magic solve 3 --pin 1,1=1/2"])
def test_slides(run, line):
    steps = run(f"{line} --steps --json").json["steps"]
    run(f"{line} --steps --out slides.pdf")
    assert len({tuple(page.mediabox) for page in PdfReader("slides.pdf").pages}) == 1
    for number, (page, step) in enumerate(zip(pages("slides.pdf"), steps, strict=True), 1):
        assert f"{number}. {step['message']}" in " ".join(page.split())


def test_galleries(run):
    assert run("magic list 4 --pandiagonal --up-to-symmetry --out all.pdf").code == 0
    first, second = pages("all.pdf")
    assert ("48 squares in all" in first, "\n48\n" in second) == (True, True)
    run("queens list 6 --out all.svg")
    assert len(ElementTree.parse("all.svg").findall("{*}circle")) == 4 * 6 * 5  # five on a crown
    assert run("magic list 3 --limit 2 --out two.png").code == 0
    assert run("magic list 3 --pin 2,2=1 --out none.png").code == 1
    refused = run("queens list 11 --out many.pdf")
    assert (refused.code, "--limit 826" in refused.err, Path("many.pdf").exists()) == (
        2,
        True,
        False,
    )


@pytest.mark.parametrize("kind", ["txt", "csv", "xlsx", "json"])
def test_a_plain_array_or_a_board_is_written_and_read_back(tmp_path, kind):
    file = tmp_path / f"plain.{kind}"
    for rows in (np.arange(12).reshape(3, 4), [[Fraction(1, 3), 0, 2], [5, -1, 7], [9, 8, 4]]):
        damero.write(rows, file)
        assert damero.read(file).tolist() == np.asarray(rows).tolist()
    damero.write([[None, 0, None], [None, 7, None], [9, None, None]], file)
    assert magic.solve(file).square[0].tolist() == [16, 0, 5]
    board = Board(4, 5, blocked=[(0, 1)], pins=[(3, 4)])
    damero.write(board, file)
    assert damero.read(file) == board


@pytest.mark.parametrize("kind", ["svg", "png", "pdf", "tex"])
def test_a_plain_array_or_a_board_is_drawn(tmp_path, kind):
    for number, plain in enumerate([[[1, None], [0.5, 77]], Board(3, pins=[(0, 0)])]):
        damero.write(plain, tmp_path / f"{number}.{kind}")
    assert [file.stat().st_size > 300 for file in tmp_path.iterdir()] == [True, True]
    assert kind == "png" or "77" in text_of(tmp_path / f"0.{kind}")


@pytest.mark.parametrize("plain", [[1, 2], [[1], [1, 2]], [["=x"]], [[0, None]], Board(3)])
def test_what_npy_cannot_hold_is_refused(tmp_path, plain):
    with pytest.raises(InputError):
        damero.write(plain, tmp_path / "plain.npy")
