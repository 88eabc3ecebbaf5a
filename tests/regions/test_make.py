from itertools import product
from pathlib import Path

import networkx as nx
import numpy as np
import openpyxl
import pytest
from PIL import Image, ImageCms
from pypdf import PdfReader

from damero import regions
from damero.results import report_of
from tests.regions import oracles
from tests.support import cells

LEVELS = ("easy", "medium", "hard")
# What eyes without red or without green cones see of linear RGB (Viénot, Brettel and Mollon, 1999).
EYES = [
    np.eye(3),
    [[0.11238, 0.88762, 0], [0.11238, 0.88762, 0], [0.00401, -0.00401, 1]],
    [[0.29275, 0.70725, 0], [0.29275, 0.70725, 0], [-0.02234, 0.02234, 1]],
]
CASES = [*product((5, 6, 7), LEVELS), (9, "hard"), (11, "medium"), (14, "easy")]


def least_difference(one, other):
    """In CIELAB, to any of the eyes."""
    linear = (np.array([list(bytes.fromhex(code[1:])) for code in (one, other)]) / 255) ** 2.2
    seen = np.array([(linear @ np.transpose(eye)).clip(0, 1) ** (1 / 2.2) for eye in EYES])
    profiles = ImageCms.createProfile("sRGB"), ImageCms.createProfile("LAB")
    picture = Image.fromarray((255 * seen).round().astype(np.uint8))
    lab = np.asarray(ImageCms.profileToProfile(picture, *profiles, outputMode="LAB"))
    lab = np.dstack([lab[..., 0] / 2.55, lab[..., 1:].view(np.int8)])
    return np.linalg.norm(lab[:, 0] - lab[:, 1], axis=1).min()


@pytest.mark.parametrize(("side", "level"), CASES)
def test_a_new_puzzle(side, level):
    made = regions.puzzle(side, level=level, seed=side)
    grid = made.regions.tolist()
    assert (regions.count(grid), bool(regions.check(grid, made.queens))) == (1, True)
    if side <= 7:
        assert oracles.solutions(grid) == [set(cells(made.queens))]
        assert oracles.Rules(grid).level() == level
    sizes = np.bincount(made.regions.ravel())[1:].tolist()
    assert 2 * min(sizes) <= max(sizes) <= side * side / 3
    assert sizes.count(1) <= 1
    assert list(dict.fromkeys(made.regions.ravel())) == list(range(1, side + 1))

    board, scene = nx.grid_2d_graph(side, side), report_of(made).scene
    borders = [(a, b) for a, b in board.edges if made.regions[a] != made.regions[b]]
    assert set(map(frozenset, scene.borders)) == set(map(frozenset, borders))
    assert len(set(scene.fills.values())) == side
    for pair in {(scene.fills[a], scene.fills[b]) for a, b in borders}:
        assert least_difference(*pair) > 14
    board.remove_edges_from(borders)
    assert nx.number_connected_components(board) == side


def test_a_seed_gives_the_same_puzzle_and_another_seed_another():
    one, again, other = (regions.puzzle(6, seed=seed).regions.tolist() for seed in (1, 1, 2))
    assert one == again != other


@pytest.mark.parametrize("kind", ["txt", "csv", "json", "npy", "xlsx", "png"])
def test_a_saved_puzzle_and_its_key_are_read_back(run, kind):
    made = run("regions puzzle 6 --seed 1 --json").json
    assert run(f"regions puzzle 6 --seed 1 --letters --out p.{kind} --key key.txt").code == 0
    solved = run(f"regions place p.{kind} --json").json
    assert (solved["regions"], solved["queens"]) == (made["regions"], made["queens"])
    assert run(f"regions check p.{kind} key.txt").code == 0


def test_a_sheet_is_one_page_and_keeps_its_answers_to_its_key(run):
    line = "regions sheet 6 --seed 1 --title =Year+5"
    exercises = run(f"{line} --json").json["exercises"]
    assert [one["level"] for one in exercises] == [level for level in LEVELS for _ in range(2)]
    assert len({str(one["regions"]) for one in exercises}) == 6
    assert run(f"{line} --letters --out sheet.pdf --key key.txt").code == 0
    (page,) = PdfReader("sheet.pdf").pages
    assert page.extract_text().count("F") >= 6
    assert Path("key.txt").read_text("utf-8").count("♛") == 6 * 6
    assert "♛" not in run(line).out
    assert run(f"{line} --count 1 --out sheet.xlsx").code == 0
    sheet = openpyxl.load_workbook("sheet.xlsx").active
    assert (sheet["A1"].data_type, sheet["A5"].border.top.style) == ("s", "thick")


@pytest.mark.parametrize(
    "line", ["puzzle 4", "puzzle 15", "puzzle --level expert", "sheet --count 0"]
)
def test_what_cannot_be_made_is_refused(run, line):
    assert run(f"regions {line}").code == 2
