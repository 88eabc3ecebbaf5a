"""What the four puzzles' sheets share: paper, versions, books, and work on several cores."""

import math
import os
import pickle
import re
import signal
import subprocess
import sys
import time
from itertools import combinations
from pathlib import Path

import numpy as np
import openpyxl
import pytest
from PIL import ImageFont
from pypdf import PdfReader

import damero
from damero import InputError, knight, magic, queens, regions
from damero.backends import processes
from damero.draw import typeface
from damero.draw.pages import pages
from damero.draw.shapes import Disc, Label, Outline
from damero.locale import speaking
from damero.model.budget import Budget, Watcher, watched_by
from damero.results import report_of
from tests.support import DAMERO, linux_only

SIZES = {"queens": "6", "knight": "5", "magic": "3", "regions": "5"}
SEVERAL = {"queens": "7-8", "knight": "5,5x6", "magic": "3-4", "regions": "5,7"}
LEVELS = ("easy", "medium", "hard")
SEED = "987654"
FONT = ImageFont.truetype(typeface.FILE, 100)
for_each_puzzle = pytest.mark.parametrize("puzzle", SIZES)


def texts(name):
    return [page.extract_text() for page in PdfReader(name).pages]


def size_of(name):
    (size,) = {tuple(page.mediabox[2:]) for page in PdfReader(name).pages}
    return size


def laid_out(result):
    return pages(report_of(result).paper())


def bounds(shape):
    if isinstance(shape, Outline):
        return *np.min(shape.points, axis=0), *np.max(shape.points, axis=0)
    if isinstance(shape, Disc):
        return *np.subtract(shape.centre, shape.radius), *np.add(shape.centre, shape.radius)
    width = FONT.getlength(shape.text) * shape.size / 100
    left = shape.at[0] - (0 if shape.is_flush_left else width / 2)
    return left, shape.at[1] - 0.4 * shape.size, left + width, shape.at[1] + 0.4 * shape.size


def extent(page):
    every = np.array([bounds(shape) for shape in page.shapes])
    return *every[:, :2].min(axis=0), *every[:, 2:].max(axis=0)


def frames(page):
    """The rectangles round the boards."""
    lines = (shape for shape in page.shapes if isinstance(shape, Outline) and shape.closed)
    return [bounds(one) for one in lines if not one.fill and bounds(one)[2] - bounds(one)[0] > 61]


def overlap(one, other):
    return all(one[axis] < other[axis + 2] and other[axis] < one[axis + 2] for axis in (0, 1))


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(
    ("make", "options"),
    [
        (magic.sheet, {"kind": "fraction", "steps": True}),
        (magic.sheet, {"order": 5, "kind": "negative", "paper": "a5", "count": 2, "steps": True}),
        (magic.sheet, {"order": 8, "kind": "normal", "paper": "letter", "count": 1, "steps": True}),
        (magic.sheet, {"kind": "spot", "paper": "297x210mm", "per_page": 3, "steps": True}),
        (magic.sheet, {"kind": "multiplication", "count": 20, "per_page": 20, "show_levels": True}),
        (queens.sheet, {"paper": "105x148mm", "count": 3, "versions": 2, "steps": True}),
        (knight.sheet, {"board": "5,3x10", "book": True, "paper": "6x9in", "steps": True}),
        (regions.sheet, {"side": 5, "paper": "600x900mm", "count": 2, "letters": True}),
    ],
)
def test_everything_is_on_the_page_in_the_font_and_clear_of_the_rest(language, make, options):
    with speaking(language):
        sheet = make(title="Una prueba " * 10, seed=1, **options)
        drawn = [*laid_out(sheet), *laid_out(sheet.key)]
    for page in drawn:
        left, top, right, bottom = extent(page)
        assert min(left, top, page.width - right, page.height - bottom) > 11
        labels = [shape for shape in page.shapes if isinstance(shape, Label) and shape.text]
        assert all(typeface.drawn(label.text) == label.text for label in labels)
        words = [bounds(label) for label in labels if len(label.text) > 5]
        assert not [pair for pair in combinations([*words, *frames(page)], 2) if overlap(*pair)]


@for_each_puzzle
def test_boards_grow_to_fill_the_page(puzzle):
    for count, share in ((1, 0.45), (2, 0.3), (6, 0.3), (12, 0.25)):
        sheet = getattr(damero, puzzle).sheet(SIZES[puzzle], count=count, per_page=count, seed=1)
        (page,) = laid_out(sheet)
        areas = [(right - left) * (bottom - top) for left, top, right, bottom in frames(page)]
        assert (len(areas), sum(areas) > share * page.width * page.height) == (count, True)


@for_each_puzzle
@pytest.mark.parametrize("command", ["sheet", "puzzle"])
def test_only_the_key_has_the_levels_and_the_seed(run, puzzle, command):
    line = f"{puzzle} {command} {SIZES[puzzle]} --level easy --seed {SEED}"
    assert run(f"{line} --paper a5 --out sheet.pdf --key key.pdf").code == 0
    assert size_of("sheet.pdf") == size_of("key.pdf") == (420, 595)
    sheet, key = " ".join(texts("sheet.pdf")), " ".join(texts("key.pdf"))
    assert [word in sheet for word in ("Name:", "easy", SEED)] == [True, False, False]
    assert [word in key for word in ("Name:", "easy", SEED)] == [False, True, True]
    run(f"{line} --out sheet.svg")
    run(f"{line} --show-levels --out shown.svg")
    assert ["easy" in Path(f"{name}.svg").read_text("utf-8") for name in ("sheet", "shown")] == [
        False,
        True,
    ]


@pytest.mark.parametrize(
    ("settings", "paper", "size"),
    [
        ({"LANG": "en_US.UTF-8"}, "", (612, 792)),
        ({"LANG": "es_MX"}, "", (612, 792)),
        ({"LANG": "es_ES.UTF-8@euro"}, "", (595, 842)),
        ({"LANG": "en_US.UTF-8", "LC_PAPER": "en_GB.UTF-8"}, "", (595, 842)),
        ({"LC_PAPER": "en_GB.UTF-8", "LC_ALL": "fr_CA.UTF-8"}, "", (612, 792)),
        ({"LANG": "en_US.UTF-8"}, "--paper A4", (595, 842)),
        ({}, "--paper carta", (612, 792)),
        ({}, "--paper 8,5x11in", (612, 792)),
        ({}, "--paper 6inx254mm", (432, 720)),
    ],
)
def test_the_size_of_the_paper(run, monkeypatch, settings, paper, size):
    monkeypatch.delenv("LC_PAPER")
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    run(f"magic sheet --count 1 {paper} --out sheet.pdf --key key.xlsx")
    setup = openpyxl.load_workbook("key.xlsx").active.page_setup
    assert size_of("sheet.pdf") == size
    assert (setup.paperSize, setup.paperWidth) == {
        595: (9, None),
        612: (1, None),
        432: (None, "152mm"),
    }[size[0]]


@for_each_puzzle
def test_versions_differ_and_each_code_finds_its_key(run, puzzle):
    line = f"{puzzle} sheet {SIZES[puzzle]} --versions 4 --count 3 --seed {SEED}"
    exercises = run(f"{line} --json").json["exercises"]
    codes = [one.pop("version") for one in exercises]
    assert (len(set(codes)), len(set(map(str, exercises)))) == (4, 12)
    assert [one["level"] for one in exercises] == 4 * list(LEVELS)
    run(f"{line} --out sheet.pdf --key key.pdf")
    for name in ("sheet.pdf", "key.pdf"):
        assert [re.findall(r"Version (\w{4})", page) for page in texts(name)] == [
            [one] for one in codes[::3]
        ]
    assert all("Exercise 1" in page and "Name:" in page for page in texts("sheet.pdf"))
    sheet = getattr(damero, puzzle).sheet(SIZES[puzzle], versions=4, count=3, seed=int(SEED))
    assert [code for code, own in sheet.versions.items() for _ in own] == codes
    for kind in ("txt", "xlsx"):
        assert run(f"{line} --out sheet.{kind} --key key.{kind} --steps").code == 0
    assert all(code in Path("key.txt").read_text("utf-8") for code in codes)


@for_each_puzzle
def test_a_book(puzzle):
    book = getattr(damero, puzzle).sheet(
        SEVERAL[puzzle], book=True, count=14, per_page=2, seed=int(SEED)
    )
    levels = [one.level for one in book.exercises]
    assert (levels, set(levels)) == (sorted(levels, key=LEVELS.index), set(LEVELS))
    assert len({one.shape for one in np.asarray(book)}) == 2
    drawn = laid_out(book)
    _, *inner = [
        [shape.text for shape in page.shapes if isinstance(shape, Label)] for page in drawn
    ]
    assert [page[-1] for page in inner] == [str(number) for number in range(2, len(drawn) + 1)]
    headings = [text for page in inner for text in page if text.startswith("No. ")]
    numbers = [f"No. {number}" for number in range(1, 15)]
    assert headings == numbers + [
        f"{one} · {level}" for one, level in zip(numbers, levels, strict=True)
    ]
    assert not [text for page in inner for text in page if "Name" in text or SEED in text]
    assert (inner[7][0], len(inner) <= 9) == ("Solutions", True)
    # A page on the left keeps away from its right edge, and one on the right from its left.
    middles = [(frames(page)[0][0] + frames(page)[0][2]) / 2 for page in drawn[1:3]]
    assert middles[0] + 20 < middles[1]


@for_each_puzzle
def test_an_outline_has_no_tint(run, puzzle):
    for line in (f"sheet {SEVERAL[puzzle]} --book", f"puzzle {SIZES[puzzle]}"):
        assert run(f"{puzzle} {line} --outline --seed 1 --out sheet.svg --key key.svg").code == 0
        for name in ("sheet.svg", "key.svg"):
            assert set(re.findall(r'"(#\w{6})"', Path(name).read_text("utf-8"))) == {
                "#000000",
                "#ffffff",
            }


def test_a_hole_shows_in_an_outline():
    plain, holed = (
        knight.sheet(3, blocks=blocks, blank=True, count=1, outline=True) for blocks in ([], ["b2"])
    )
    assert len(laid_out(holed)[0].shapes) > len(laid_out(plain)[0].shapes)


@for_each_puzzle
def test_blank_boards(run, puzzle):
    assert run(f"{puzzle} sheet 4 --blank --count 9 --per-page 4 --out blank.pdf").code == 0
    assert [re.sub(r"Name:|Date:|Sum|\s", "", page) for page in texts("blank.pdf")] == [
        "1/3",
        "2/3",
        "3/3",
    ]
    assert run(f"{puzzle} sheet 20 --blank --json").json["exercises"] == []


@pytest.mark.parametrize(
    "options",
    [
        "--paper b5",
        "--paper 200x300",
        "--paper 10x300mm",
        "--paper 100x100in",
        "--per-page 0",
        "--per-page 61",
        "--count 60 --per-page 60 --paper a5",
        "--versions 101",
        "--versions 100 --count 31",
        "--versions 2 --book",
        "--blank --key key.pdf",
        "--blank --level easy",
        "31 --blank",
        "6-9 --count 3",
        "6,x",
        "--count 150 --per-page 1 --blank --out many.png",
    ],
)
def test_refusals(run, options):
    done = run(f"queens sheet {options}")
    assert (done.code, done.err.count("\n"), os.listdir()) == (2, 1, [])


@for_each_puzzle
def test_steps_and_results_of_any_sizes(run, puzzle):
    done = run(f"{puzzle} sheet {SEVERAL[puzzle]} --count 2 --steps --seed 1")
    assert (done.code, "Exercise 2 · hard" in done.out) == (0, True)
    module = getattr(damero, puzzle)
    for result in (module.sheet(SIZES[puzzle], count=2), module.puzzle(SIZES[puzzle])):
        assert repr(pickle.loads(pickle.dumps(result))) == repr(result)


@pytest.fixture
def at_once(monkeypatch):
    """Hand all but the first job to other processes, however few the cores."""
    monkeypatch.setattr(processes, "_SAMPLED_SECONDS", 0)
    monkeypatch.setattr(processes, "_WORTHWHILE_SECONDS", 0)
    monkeypatch.setattr(processes, "usable_cores", lambda: 3)


@pytest.mark.process
@for_each_puzzle
def test_the_seed_fixes_a_book_whatever_the_threads(run, at_once, puzzle):
    line = f"{puzzle} sheet {SEVERAL[puzzle]} --book --count 12 --seed 1 --threads"
    run(f"{line} 1 --out one.pdf")
    run(f"{line} 3 --out three.pdf")
    assert Path("one.pdf").read_bytes() == Path("three.pdf").read_bytes()


@pytest.mark.process
def test_workers_are_other_processes_and_their_errors_arrive(at_once, monkeypatch):
    budget, shares = Budget(threads=2), []
    monkeypatch.setattr(budget.watcher, "progress", lambda done, total: shares.append(done / total))
    assert (
        os.getpid()
        not in list(processes.mapped(eval, ["__import__('os').getpid()"] * 4, budget))[1:]
    )
    assert (shares == sorted(shares), len(shares) > 1) == (True, True)
    with pytest.raises(ValueError, match=r"domain|negative"):
        list(processes.mapped(math.sqrt, [1, 4, -1, 9], budget))
    monkeypatch.setattr(sys, "executable", "no-such-python")
    assert list(processes.mapped(math.sqrt, [1, 4, 9], budget)) == [1, 2, 3]


def test_a_sheet_reports_its_progress_and_keeps_a_chosen_time_limit():
    class Bar(Watcher):
        def progress(self, done, total):
            shares.append((done, total))

    shares = []
    with watched_by(Bar()):
        queens.sheet(count=3, threads=1)
    assert shares == [(0, 3), (1, 3), (2, 3)]
    assert regions.sheet(14, count=500, timeout=0.05, threads=1).status == "unknown"
    with pytest.raises(InputError):
        knight.sheet([])


@linux_only
@pytest.mark.process
@pytest.mark.skipif(os.cpu_count() < 2, reason="needs two cores")
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_no_worker_outlives_the_command(tmp_path, ending):
    line = [*DAMERO, "regions", "sheet", "9", "--count", "500", "--out", tmp_path / "book.pdf"]
    with subprocess.Popen(
        line, stderr=subprocess.PIPE, text=True, start_new_session=True
    ) as command:

        def is_alive(name):
            found = subprocess.run(
                ["pgrep", "-g", str(command.pid), "-r", "R,S", "-f", name], capture_output=True
            )
            return found.returncode == 0

        while command.poll() is None and not is_alive(processes.__name__):
            time.sleep(0.05)
        command.send_signal(ending)
        assert "Traceback" not in command.communicate(timeout=60)[1]
    deadline = time.monotonic() + 60
    while is_alive("damero") and time.monotonic() < deadline:
        time.sleep(0.05)
    assert (command.returncode != 0, is_alive("damero"), os.listdir(tmp_path)) == (True, False, [])
