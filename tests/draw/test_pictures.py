import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

import damero
from damero.api.answers import report_of
from damero.draw import page, svg, tex, text
from tests.support import ROOT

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


@pytest.mark.parametrize("line", RESULTS)
def test_every_result_has_a_picture(run, line):
    for extension in ("svg", "png"):
        assert run(f"{line} --out picture.{extension}").code in (0, 1)
    assert ElementTree.parse("picture.svg").getroot().tag.endswith("svg")
    with Image.open("picture.png") as image:
        assert image.convert("L").getextrema()[0] < 100


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs LaTeX")
def test_tex_compiles_alone_and_in_a_document(run):
    for number, line in enumerate(RESULTS):
        run(f"{line} --out p{number}.tex")
    Path("odd.tex").write_text(tex.table("\\input{x} %_^~$#&", [[tex.escaped("[a]*")]] * 2, []))
    inputs = "".join(f"\\input{{{file.stem}}}\n" for file in Path().glob("*.tex"))
    document = "\\documentclass{article}\\usepackage{tikz}\\begin{document}\n%s\\end{document}"
    Path("all.tex").write_text(document % inputs)
    for name in ("p0", "p15", "all"):
        done = subprocess.run(["pdflatex", "-halt-on-error", name], capture_output=True, input=b"")
        assert done.returncode == 0, done.stdout[-800:]


def test_text_stays_text_in_svg():
    root = ElementTree.fromstring(svg.paint(page.compose([], "<script>&", ["</text>\x00"])))
    assert [node.text.strip() for node in root if node.text] == ["<script>&"] * 2 + ["</text>"]


def test_an_animation_has_a_frame_for_each_step(run):
    run("magic make 3 --steps --out steps.gif")
    with Image.open("steps.gif") as image:
        assert image.n_frames == 9


def test_terminal_styles():
    scene = report_of(damero.queens.place(4)).scene
    assert "\x1b[" in "".join(text.paint(scene, text.Style(colour=True)))
    assert text.paint(scene, text.Style(ascii=True))[1] == "1 . Q . ."
    assert text.paint(scene, text.Style(width=5)) is None


def test_the_example_notebook_draws_its_results():
    nbclient, nbformat = pytest.importorskip("nbclient"), pytest.importorskip("nbformat")
    notebook = nbclient.execute(nbformat.read(ROOT / "examples" / "notebook.ipynb", 4))
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert sum("image/svg+xml" in output.get("data", {}) for output in outputs) == 4
