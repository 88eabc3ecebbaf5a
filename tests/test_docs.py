"""Every example in the manual and in the docstrings runs, and prints what is shown."""

import doctest
import inspect
import re

import pytest

import damero
from damero import io
from damero.model import board, limits, notes
from damero.solving import lessons
from tests import surface
from tests.support import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


@pytest.mark.sample
@pytest.mark.process
@pytest.mark.compile
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples(run, page):
    text = page.read_text(encoding="utf-8")
    for block in re.findall(r"```console\n(.*?)```", text, re.DOTALL):
        for line, shown in re.findall(r"^\$ damero(.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
            done = run(line.partition(" # ")[0])
            assert done.code in (0, 1), line
            assert not shown or doctest.OutputChecker().check_output(shown, done.out, FLAGS), line
    for command, example in re.findall(r"```text (.*?)\n(.*?)```", text, re.DOTALL):
        assert run(f"{command} -", stdin=example).code == 0, example
    sessions = "\n".join(re.findall(r"```pycon\n(.*?)```", text, re.DOTALL))
    test = doctest.DocTestParser().get_doctest(sessions, {}, page.name, None, 0)
    assert doctest.DocTestRunner(optionflags=FLAGS).run(test) == (0, text.count("\n>>> "))


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for link in re.findall(r"\]\((?!http)([^)]+)\)", page.read_text(encoding="utf-8")):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in anchors_of(target), link


@pytest.mark.sample
@pytest.mark.compile
@pytest.mark.parametrize("module", [*surface.MODULES, board, io, lessons, notes])
def test_docstrings(module):
    written = inspect.getsource(module).count(">>> ")
    assert written > 0
    assert doctest.testmod(module) == (0, written)


def test_the_table_of_methods_is_the_registrys():
    page = (ROOT / "docs" / "methods.md").read_text(encoding="utf-8")
    rows = [
        f"| `{m.name}` | {m.orders} | {m.spanish} | {m.chinese} |" for m in damero.magic.methods()
    ]
    assert "\n".join(rows) in page


LIMIT_ROWS = {
    "side": "A board's side",
    "queens": "Queens to place",
    "cells": "Cells in a square",
    "route": "Moves in a route",
    "blocked": "Marked cells",
    "counting-side": "A side, to count or estimate",
    "listing-side": "A side, to list",
    "counting-cells": "Cells, to count or estimate tours",
    "estimated-order": "An order, to estimate",
    "listing-cells": "Cells, to list tours",
    "steps-side": "A side, with `--steps`",
    "steps": "Steps, with `--steps`",
    "textbook-side": "A side, for a tree search",
    "local-side": "A side, for a local search",
    "sizes": "Sizes in a list",
    "task-cases": "Cases in a task",
    "task-bytes": "Bytes in a task file",
    "template": "Letters in a template",
    "sources": "Files in one program",
    "archive-files": "Files unpacked",
    "archive-bytes": "Bytes unpacked",
    "source-bytes": "Bytes in the source",
    "program-seconds": "Seconds for one case",
    "program-megabytes": "Megabytes for a judged program",
    "program-output": "Bytes that it prints",
    "program-processes": "Processes that it has",
    "compiler-seconds": "Seconds for its compiler",
    "compiler-megabytes": "Megabytes for its compiler",
    "points": "Points",
    "argument": "Cases in an argument",
    "exported-side": "A side, for `export`",
    "clauses": "Clauses in",
    "digits": "Digits in an option",
    "saved-digits": "Digits in a number of a grid",
    "denominator-digits": "Digits in the common",
    "repeats-order": "Order, to tell",
    "listing-empty": "Empty cells, to go through",
    "listed-numbers": "Numbers in `--numbers`",
    "number-spread": "From the least of those",
    "property-order": "Order, to complete",
    "solving-order": "Order, for `solve` and",
    "solving-pandiagonal": "Order, for `solve --pandiagonal`",
    "exercises": "Exercises on a sheet",
    "versions": "Versions of a sheet",
    "all-exercises": "Exercises in all",
    "per-page": "Boards on a page",
    "paper-side": "Millimetres",
    "blank-side": "A side, for `--blank`",
    "largest-sum": "A sum or a product",
    "product-digits": "Digits in the product",
    "numbered-cells": "Free cells, for a tour",
    "hinted-side": "A side, for `queens hint`",
    "title": "Letters in a title",
    "trials": "Trials of a method",
    "gallery": "Boards in a gallery",
    "gallery-cells": "Cells in a gallery",
    "slides": "Steps, as pages",
    "answers": "Answers in a Python list",
    "regions-side": "A side, for regions",
    "regions-bytes": "Bytes in a text of regions",
    "picture-pixels": "Pixels in a screenshot",
    "threads": "Threads",
    "text-bytes": "Bytes of text",
    "nesting": "Levels of brackets",
    "stream-bytes": "Bytes from a pipe",
    "sheet-rows": "Rows in a spreadsheet",
    "sheet-columns": "Columns in a spreadsheet",
    "sheet-cells": "Cells in a spreadsheet",
    "sheet-bytes": "Bytes in a spreadsheet",
    "page-side": "A side, on the page",
    "page-cells": "Cells in a list",
    "page-bytes": "Bytes in a request",
    "page-paste": "Letters that are pasted",
    "page-exercises": "Exercises in a sheet with its versions, on the page",
    "page-pixels": "Pixels in a picture, on the page",
    "page-searches": "Searches at once",
    "page-seconds": "Seconds for a search",
}


def test_each_limit_has_its_own_row_with_its_own_number():
    page = (ROOT / "docs" / "limits.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (.+) \| ([\d,]+) \|$", page, re.MULTILINE)
    every = [value for value in vars(limits).values() if isinstance(value, limits.Limit)]
    assert len(rows) == len(every)
    for limit in every:
        stated = [most for what, most in rows if what.startswith(LIMIT_ROWS[limit.name])]
        assert stated == [f"{limit.most:,}"], limit.name
