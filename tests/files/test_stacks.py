"""A long list gets the same verdict in bulk as it does from the general readers, one by one."""

import re
from pathlib import Path
from random import Random

import pytest

from damero.files.read import source
from damero.knight import files as tour_files
from damero.magic import files as square_files
from damero.solving import checking

LISTS = {"knight": ("5 --limit 40", tour_files), "magic": ("4 --limit 40", square_files)}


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
