"""What each release answered and saved. Its routes and links are tested with the page."""

import shutil
import sys

import pytest

import damero
from tests.support import RELEASES, assert_as_released, released, spawn

SAVED_FORMATS = (".txt", ".csv", ".json", ".npy", ".xlsx")


def copy_saved(folder):
    # The contents alone: Wine lacks the call by which Python would copy the dates too.
    shutil.copytree(folder / "saved", "saved", copy_function=shutil.copyfile)


@pytest.mark.parametrize(("folder", "case"), released("calls.json"))
def test_calls(run, folder, case):
    copy_saved(folder)
    done = run("", *case["args"], "--json")
    assert done.code == case["exit"]
    assert_as_released(done.json, case)


@pytest.mark.process
@pytest.mark.parametrize(("folder", "case"), released("tasks.json"))
def test_task_files(run, folder, case):
    test_calls(run, folder, case)


@pytest.mark.compile
@pytest.mark.parametrize(("folder", "case"), released("checkpoints.json"))
def test_checkpoints(run, folder, case):
    copy_saved(folder)
    done = run("", *case["args"], "--checkpoint", case["file"], "--json")
    assert (done.json["count"], "damaged" in done.err) == (case["count"], False)


@pytest.mark.sample
@pytest.mark.process
@pytest.mark.parametrize("folder", RELEASES, ids=lambda folder: folder.name)
def test_the_program(folder):
    done = spawn(folder / "program.py", program=[sys.executable])
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("folder", RELEASES, ids=lambda folder: folder.name)
@pytest.mark.parametrize("stem", ["magic", "knight", "key", "sheet"])
def test_a_saved_grid_reads_the_same_in_every_format(folder, stem):
    # A tour's JSON holds its cells in order, not its grid.
    formats = [suffix for suffix in SAVED_FORMATS if (stem, suffix) != ("knight", ".json")]
    first, *others = (damero.read(folder / "saved" / f"{stem}{suffix}") for suffix in formats)
    assert [other.tolist() for other in others] == [first.tolist()] * len(others)
