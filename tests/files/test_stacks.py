"""A long list gets the same verdict in bulk as it does from the general readers, one by one."""

import re
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
import pytest

from damero import InputError, knight, queens, read, regions, write
from damero.files.read import placements, source
from damero.knight import files as tour_files
from damero.magic import files as square_files
from damero.solving import checking

LISTS = {
    "queens": ("7", placements),
    "knight": ("5 --limit 40", tour_files),
    "magic": ("4 --limit 40", square_files),
}


def with_a_number_changed(text, rng):
    number = rng.choice(list(re.finditer(r"\d+", text)))
    other = rng.choice(["0", "1", "3", "6", "17", "-2", "2.5", "", "007", "12345678901", "1 2"])
    return text[: number.start()] + other + text[number.end() :]


def with_a_piece_repeated_or_lost(text, rng):
    pieces = re.split(r"(?<=\]\], )|(?<=\n\n)|(?<=\)\n)", text)
    pieces = pieces if len(pieces) > 1 else text.splitlines(keepends=True)
    at = rng.randrange(len(pieces))
    return "".join(pieces[:at] + rng.choice([[], [pieces[at]] * 2]) + pieces[at + 1 :])


@pytest.mark.parametrize("extension", ["txt", "csv", "json"])
@pytest.mark.parametrize("puzzle", LISTS)
def test_the_verdict_is_that_of_the_general_readers(run, monkeypatch, puzzle, extension):
    listing, files = LISTS[puzzle]
    file, rng = Path(f"list.{extension}"), Random(1)
    run(f"{puzzle} list {listing} --out {file}")
    written = file.read_text("utf-8-sig")
    assert len(files.as_stack(file.read_bytes()).answers) == 40

    def verdict(in_bulk):
        with monkeypatch.context() as patch:
            patch.setattr(checking, "_BATCH", 4 if in_bulk else 100)
            patch.setattr(source, "_STACK_BYTES", 0 if in_bulk else 2**20)
            return run(f"{puzzle} check {file} --json")

    changes = [with_a_number_changed] * 16 + [with_a_piece_repeated_or_lost] * 6
    codes = set()
    for text in [written, written.replace("\n", "\r\n"), *(one(written, rng) for one in changes)]:
        file.write_bytes(text.encode())
        one_by_one = verdict(in_bulk=False)
        assert verdict(in_bulk=True) == one_by_one
        codes.add(one_by_one.code)
    assert {0, 1} <= codes


ROWS = np.repeat(np.arange(1, 8), 7).reshape(7, 7).tolist()  # each row is a region
HOLED = {"board": (3, 8), "blocks": [(0, 0), (2, 7)]}
VALUES = {
    "queens": (lambda: queens.solutions(8, pins=[(0, 3)]), partial(queens.check, pins=[(0, 3)])),
    "regions": (lambda: regions.solutions(ROWS, limit=30), partial(regions.check, ROWS)),
    "grids": (lambda: knight.solutions(5, limit=30), knight.check),
    "holes": (lambda: knight.solutions(**HOLED, limit=30), partial(knight.check, **HOLED)),
}


@pytest.mark.parametrize("kind", VALUES)
def test_a_programs_list_has_just_the_faults_of_its_answers(monkeypatch, kind):
    solutions, check = VALUES[kind]
    right, rng = np.stack(list(solutions())), Random(1)
    monkeypatch.setattr(checking, "_BATCH", 4)
    assert len(right) > 8
    assert check(right)
    for _ in range(25):
        changed = right.copy()
        one = changed[rng.randrange(len(changed))]
        here, there = (tuple(map(rng.randrange, one.shape)) for _ in range(2))
        one[here], one[there] = one[there], rng.choice([one[here], one[there]])
        faults = sum(check(answer.tolist()).fault_count for answer in changed)
        assert check(changed).fault_count == check(changed.tolist()).fault_count == faults


@pytest.mark.parametrize("extension", ["txt", "csv", "json"])
def test_a_long_list_is_read_back(extension):
    write(queens.solutions(11), f"list.{extension}")
    listed = [one.queens.tolist() for one in queens.solutions(11)]
    assert read(f"list.{extension}", kind="cells").tolist() == listed


@pytest.mark.parametrize("check", [queens.check, knight.check])
@pytest.mark.parametrize(("cell", "board"), [((0, 8), 8), ((-1, 0), None)])
def test_a_cell_off_the_board_is_named_as_the_program_gave_it(check, cell, board):
    with pytest.raises(InputError, match=re.escape(str(cell))):
        check([(1, 2), cell], board=board)
