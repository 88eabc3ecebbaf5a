"""A puzzle needs only its own files and a line in the registry, and a language only its folder."""

import json
import os
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from tests.locale.editing import copy_of_damero, run_sync, translate
from tests.support import python, spawn


@pytest.fixture
def damero(with_rooks, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda line: spawn(*line.split(), **with_rooks)


def test_it_has_commands_and_help_in_each_language(damero):
    placed = damero("rooks place 2 --steps").stdout
    assert "2. A rook goes on (2,2)." in placed
    # A pipe on Windows gets ASCII.
    board = "1 R .\n2 . R" if os.name == "nt" else "1 ♜ ·\n2 · ♜"
    assert placed.endswith(f"2 board.\n\n  1 2\n{board}\n\n(1,1) (2,2)\n")
    checked = damero("torres check 2 --rook 1,1 --rook 1,2 --lang es")
    assert (checked.returncode, checked.stdout.splitlines()[-1]) == (1, "(1,1) ataca a (1,2).")
    assert "Rooks that do not attack one another." in damero("--help").stdout
    assert "--rook CASILLA" in damero("rooks check --help --lang es").stdout


@pytest.mark.sample
def test_it_is_counted_and_listed(damero):
    assert damero("rooks count 4").stdout.startswith("24 ways")
    assert damero("rooks list 2").stdout == "(1,1) (2,2)\n(1,2) (2,1)\n"
    assert damero("rooks list 3x2").returncode == 1


def test_it_has_batches(damero):
    Path("boards").mkdir()
    for name, text in {"a.txt": "#.\n..", "b.txt": "#.\n#.", "c.txt": "?"}.items():
        Path("boards", name).write_text(text)
    results = json.loads(damero("rooks place boards --json").stdout)["results"]
    assert [row["status"] for row in results] == ["found", "impossible", "error"]


def test_it_has_files_pictures_and_lessons(damero, with_rooks):
    code = """
import damero
placed = damero.rooks.place(3, steps=True)
for extension in ("txt", "json", "svg", "gif"):
    damero.write(placed, f"rooks.{extension}")
cells = damero.read("rooks.json").tolist()
for name in ("rooks.json", "rooks.txt"):
    assert damero.read(name, kind="cells").tolist() == cells
print(cells, damero.lesson("one-column").faults[0].code)
"""
    assert python(code, **with_rooks) == "[[0, 0], [1, 1], [2, 2]] rooks-attack"
    fills = [shape.get("fill") for shape in ElementTree.parse("rooks.svg").getroot()]
    assert fills.count("#1d2430") == 3 + 1  # the rooks and the title
    with Image.open("rooks.gif") as animation:
        assert animation.n_frames == 3


@pytest.mark.process
def test_a_language_is_a_folder(tmp_path):
    folder = copy_of_damero(tmp_path) / "locale"
    settings = {"PYTHONPATH": str(tmp_path), "DAMERO_LANG": "français"}
    (folder / "fr").mkdir()
    assert "fr/magic.po: name.magic is not translated" in run_sync(folder).replace("\\", "/")
    translate(folder / "fr" / "damero.po", "language", "Français")
    translate(folder / "fr" / "damero.po", "headline.found", "Trouvé : {subject}.")
    translate(folder / "fr" / "magic.po", "name.magic", "magique")
    assert "name.magic" not in run_sync(folder)
    assert spawn("magique", "make", 3, **settings).stdout.startswith("Trouvé : a magic square")
    assert "--lang en|es|fr" in spawn("--help", **settings).stdout
