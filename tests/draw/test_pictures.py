import subprocess
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

import damero
from damero.draw import layout, raster, svg, tex, text
from damero.draw.scene import Scene
from damero.model.cell import Cell
from damero.results import report_of
from tests.support import ROOT, cells

DARK, FRAME_PIXELS = 128, 90
RESULTS = [
    "queens place --pin e4 --block a1",
    "queens place 3",
    "queens place 5000",
    "queens place 1000000000000 --queens 5",
    "queens count 6",
    "queens check a1 c3",
    "knight move h1 i3",
    "knight path a1 h8",
    "knight path 1,1 --board 300",
    "knight tour 5x6 --lang es",
    "knight tour 60",
    "knight tour 3x2000",
    "magic make 60 --first 100000000000000000000000",
    "magic make 4 --sum -7",
    "magic baizi --lang es",
    "magic puzzle 4 --seed 1",
    "magic methods",
    "lesson magic-two-diagonals",
]


# Each takes TeX seconds, and draws the same kinds of shape as another result.
SLOW_IN_TEX = ("queens place 5000", "knight path 1,1 --board 300")


def grey(path="picture.png"):
    with Image.open(path) as image:
        return np.asarray(image.convert("L"))


def inside_the_frame(picture):
    """The board, found by its frame: no letter makes a dark line that long."""
    dark = picture < DARK
    long = sliding_window_view(dark, FRAME_PIXELS, axis=1).all(axis=2)
    rows = np.flatnonzero(long.any(axis=1))
    assert len(rows), "there is no board"
    cols = np.flatnonzero(dark[rows[0]])
    return picture[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1]


def inked_cells(board, rows, cols):
    """The cells that have something dark near their middle."""
    height, width = board.shape[0] / rows, board.shape[1] / cols
    return {
        (row, col)
        for row, col in np.ndindex(rows, cols)
        if board[
            int((row + 0.3) * height) : int((row + 0.7) * height),
            int((col + 0.3) * width) : int((col + 0.7) * width),
        ].min()
        < DARK
    }


@pytest.mark.sample
@pytest.mark.compile
@pytest.mark.parametrize("line", RESULTS)
def test_every_result_has_a_picture_with_its_board_and_its_words(run, line):
    for extension in ("svg", "png"):
        assert run(f"{line} --out picture.{extension}").code in (0, 1)
    root, picture = ElementTree.parse("picture.svg").getroot(), grey()
    assert root.tag == "{http://www.w3.org/2000/svg}svg"
    scale = picture.shape[1] / float(root.get("width"))
    labels = [node for node in root if node.tag.endswith("text") and node.text]
    assert labels
    for label in labels:
        x, y, size = (scale * float(label.get(name)) for name in ("x", "y", "font-size"))
        around = picture[int(y - 0.7 * size) : int(y) + 1, int(x - size) : int(x + size)]
        assert np.ptp(around) > 60, label.text
    if "methods" not in line:
        assert min(inside_the_frame(picture).shape) >= 40


def test_queens_and_clues_are_drawn_in_their_cells(run):
    queens = run("queens place 5x8 --pin 2,7 --json").json["queens"]
    run("queens place 5x8 --pin 2,7 --out picture.png")
    assert inked_cells(inside_the_frame(grey()), 5, 8) == {(r - 1, c - 1) for r, c in queens}
    grid = run("magic puzzle 4 --seed 1 --json").json["grid"]
    run("magic puzzle 4 --seed 1 --out picture.png")
    assert inked_cells(inside_the_frame(grey()), 4, 4) == set(cells(np.argwhere(grid)))


@pytest.mark.compile
def test_a_heat_map_darkens_with_the_distance(run):
    run("knight path 1,1 --board 300 --out picture.png")
    shades = inside_the_frame(grey()).diagonal()[50:-50:100].tolist()
    assert shades == sorted(set(shades), reverse=True)


@pytest.mark.toolchain("pdflatex")
def test_tex_compiles_alone_and_in_a_document(run):
    for number, line in enumerate(RESULTS):
        if line not in SLOW_IN_TEX:
            run(f"{line} --out p{number}.tex")
    Path("odd.tex").write_text(tex.table("\\input{x} %_^~$#&", [[tex.escaped("[a]*")]] * 2, []))
    inputs = "".join(f"\\input{{{file.stem}}}\n" for file in Path().glob("*.tex"))
    document = "\\documentclass{article}\\usepackage{tikz}\\begin{document}\n%s\\end{document}"
    Path("all.tex").write_text(document % inputs)
    for name in ("p0", "p15", "all"):
        done = subprocess.run(["pdflatex", "-halt-on-error", name], capture_output=True, input=b"")
        assert done.returncode == 0, done.stdout[-800:]


def test_text_stays_text_in_svg():
    root = ElementTree.fromstring(svg.paint(layout.compose([], "<script>&", ["</text>\x00"])))
    assert [node.text.strip() for node in root if node.text] == ["<script>&"] * 2 + ["</text>"]


def test_an_animation_has_a_frame_for_each_step(run):
    run("magic make 3 --steps --out steps.gif")
    with Image.open("steps.gif") as image:
        assert image.n_frames == 10  # nine numbers, and the sums


def test_terminal_styles():
    scene = report_of(damero.queens.place(4)).scene
    assert "\x1b[" in "".join(text.paint(scene, text.Style(colour=True)))
    assert text.paint(scene, text.Style(ascii=True))[1] == "1 . Q . ."
    assert text.paint(scene, text.Style(width=5)) is None


def test_fills_and_borders(run):
    fills, borders = {Cell(0, 1): "#40c080"}, [(Cell(0, 1), Cell(0, 0)), (Cell(0, 1), Cell(1, 1))]
    scene = Scene(2, 2, fills=fills, borders=borders)
    with open("picture.png", "wb") as file:
        raster.png(layout.compose([scene], "", []), file)
    board = inside_the_frame(grey())
    near, middle, far = (len(board) * quarters // 4 for quarters in (1, 2, 3))
    assert board[near, near] == board[far, near] == board[far, far] == 255 > board[near, far]
    assert board[near, middle + 1] < DARK < board[far, middle + 3]
    assert board[middle + 1, far] < DARK < board[middle + 3, near]
    assert "48;2;64;192;128" in text.paint(scene, text.Style(colour=True))[0]


@pytest.mark.process
def test_the_example_notebook_draws_its_results():
    nbclient, nbformat = pytest.importorskip("nbclient"), pytest.importorskip("nbformat")
    notebook = nbclient.execute(nbformat.read(ROOT / "examples" / "notebook.ipynb", 4))
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert sum("image/svg+xml" in output.get("data", {}) for output in outputs) == 4
