import errno
import json
import os
import shutil
import signal
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

import filelock
import numpy as np
import pytest

from damero import InputError, queens
from damero.backends import jobs
from damero.backends.checkpoint import Checkpoint
from damero.model.budget import Budget
from damero.queens.counting.colours.plan import ColoursJob
from damero.queens.counting.count import PlainJob
from damero.queens.counting.openings import RowsJob
from tests.support import DAMERO, DATA

SEVENTEEN = 95_815_104


def saved(path):
    return json.loads(path.read_text()) if path.exists() else {}


@pytest.fixture
def begun(tmp_path):
    path = tmp_path / "count.json"
    while not saved(path).get("total"):
        with pytest.raises(TimeoutError):
            queens.count(17, checkpoint=path, timeout=0.05, threads=1)
    return path


@pytest.mark.compile
def test_it_carries_on_with_other_threads(begun):
    assert saved(begun)["left"]
    assert queens.count(17, checkpoint=begun, threads=3) == SEVENTEEN
    assert [file.name for file in begun.parent.iterdir()] == ["count.json"]
    assert queens.count(17, checkpoint=begun, timeout=1e-9) == SEVENTEEN


@pytest.mark.process
@pytest.mark.compile
def test_it_carries_on_after_a_kill(tmp_path):
    path = tmp_path / "count.json"
    line = [*DAMERO, "queens", "count", "18", "--threads", "1", "--checkpoint", path]
    with subprocess.Popen(line) as process:
        while process.poll() is None and not peek(path):
            time.sleep(0.05)
        process.kill()
    assert queens.count(18, checkpoint=path) == 666_090_624


def peek(path):
    try:
        return saved(path).get("total")
    except PermissionError:  # Windows, while the file is being replaced
        return None


@pytest.mark.compile
@pytest.mark.parametrize("spare", [True, False])
@pytest.mark.parametrize(
    "tear",
    [lambda b: b[: len(b) // 2], lambda b: b"", lambda b: b.replace(b'"total": ', b'"total": 1')],
)
def test_a_torn_file_never_gives_a_wrong_total(begun, tear, spare):
    begun.write_bytes(tear(begun.read_bytes()))
    if not spare:
        begun.with_name("count.json.damero-spare").unlink()
    assert queens.count(17, checkpoint=begun) == SEVENTEEN


@pytest.mark.compile
def test_other_files_are_refused_and_left_alone(begun):
    whole = begun.read_bytes()
    newer = whole.replace(b'"version": 1', b'"version": 2')
    for side, content in ((8, whole), (8, whole[:150]), (17, newer), (17, b"My thesis")):
        begun.write_bytes(content)
        with pytest.raises(InputError):
            queens.count(side, checkpoint=begun)
        assert begun.read_bytes() == content


@pytest.mark.sample
@pytest.mark.compile
@pytest.mark.parametrize(
    ("name", "options", "total"),
    [
        ("halves", {"board": 17}, SEVENTEEN),
        ("colours", {"board": 17}, SEVENTEEN),
        ("edges", {"board": 15}, 2_279_184),
        ("rows", {"board": 16, "blocks": [(0, col) for col in range(8)]}, 14_772_512 // 2),
    ],
)
def test_checkpoints_of_version_one_still_open(tmp_path, name, options, total):
    path = shutil.copy(DATA / "checkpoints" / f"{name}-1.json", tmp_path)
    before = json.loads((DATA / "checkpoints" / f"{name}-1.json").read_text())
    assert 0 < before["total"] < total
    assert queens.count(**options, checkpoint=path) == total


@pytest.mark.compile
def test_an_old_plan_is_finished_only_if_that_is_sooner(tmp_path, monkeypatch):
    old = DATA / "checkpoints" / "halves-1.json"
    path = Path(shutil.copy(old, tmp_path))
    assert queens.count(17, checkpoint=path) == SEVENTEEN
    assert saved(path)["plan"].startswith("ColoursJob")
    shutil.copy(old, path)
    monkeypatch.setattr(ColoursJob, "seconds", 1e9)
    assert queens.count(17, checkpoint=path) == SEVENTEEN
    assert saved(path)["plan"] == "HalvesJob(side=17)"


@pytest.mark.compile
@pytest.mark.process
def test_a_second_count_is_refused_while_the_first_holds_the_file(tmp_path):
    path = tmp_path / "count.json"
    with subprocess.Popen([*DAMERO, "queens", "count", "22", "--checkpoint", path]) as first:
        try:
            while first.poll() is None and not path.exists():
                time.sleep(0.05)
            if os.name == "posix":
                first.send_signal(signal.SIGSTOP)
            with pytest.raises(InputError, match="Another count"):
                queens.count(22, checkpoint=path, timeout=0.01)
        finally:
            first.kill()
    with pytest.raises(TimeoutError):  # the lock went with its process
        queens.count(22, checkpoint=path, timeout=0.01)


def test_a_disk_without_locks(tmp_path, monkeypatch, caplog):
    def refuse(*_, **__):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr(filelock.FileLock, "acquire", refuse)
    assert queens.count(8, checkpoint=tmp_path / "count.json") == 92
    assert "Cannot lock" in caplog.text


def deny(monkeypatch, path, times):
    """As Windows does while another program has the file open."""
    replace, denials = Path.replace, iter(range(times))

    def denying(draft, target):
        if Path(target).name == path.name and next(denials, None) is not None:
            raise PermissionError(errno.EACCES, "")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", denying)


def test_a_file_that_is_held_for_a_moment(tmp_path, monkeypatch, caplog):
    path = tmp_path / "count.json"
    deny(monkeypatch, path, 3)
    assert (queens.count(8, checkpoint=path), saved(path)["total"], caplog.text) == (92, 92, "")


@pytest.mark.compile
def test_a_file_that_is_held_throughout_loses_no_work(begun, monkeypatch, caplog):
    with begun.open("rb"), monkeypatch.context() as patch:
        if os.name == "posix":
            deny(patch, begun, 10**6)
        assert queens.count(17, checkpoint=begun) == SEVENTEEN
    assert (caplog.text.count("The count goes on"), bool(saved(begun)["left"])) == (1, True)
    assert queens.count(17, checkpoint=begun, timeout=1e-9) == SEVENTEEN
    assert (saved(begun)["left"], list(begun.parent.iterdir())) == ([], [begun])


@pytest.mark.compile
def test_a_last_save_that_fails_says_where_the_work_is(begun, monkeypatch, caplog):
    monkeypatch.setattr(Checkpoint, "save_if_due", lambda *_: None)
    for denied, told in ((begun, "is kept in"), (Path(f"{begun}.damero-spare"), "is not kept")):
        deny(monkeypatch, denied, 10**6)
        with pytest.raises(TimeoutError):
            queens.count(17, checkpoint=begun, timeout=0.01, threads=1)
        assert told in caplog.messages[-1]


@dataclass(frozen=True)
class Vast:
    plan = "Vast()"
    seconds = 1.0
    pieces = 100

    def count(self, run, stop):
        return sum(2**70 + piece for piece in run)


def test_a_count_whose_pace_shows_over_a_year_is_given_up(monkeypatch):
    class Slow:
        pieces = 10**12

        def count(self, run, stop):
            time.sleep(0.01 * len(run))
            return 0

    monkeypatch.setattr(jobs, "_TRIAL_SECONDS", 0.05)
    with pytest.raises(InputError, match="--estimate"):
        jobs.total(Slow(), Budget(60, threads=1))


def test_totals_pass_64_bits(tmp_path):
    for _ in range(2):
        setting = jobs.Setting(Checkpoint(tmp_path / "vast.json", "vast"))
        assert jobs.total_in(setting, [Vast()], Budget()) == 100 * 2**70 + 4950


@pytest.mark.parametrize(
    ("job", "plan"),
    [
        (PlainJob((), 1), "PlainJob(masks=(), wanted=1)"),
        (PlainJob((np.int64(5),), 1), "PlainJob(masks=(5,), wanted=1)"),
        (RowsJob((3, 7), 2, 0, 0), "RowsJob(masks=(3, 7), wanted=2, depth=0)"),
    ],
)
def test_plans_are_spelled_as_in_format_1(job, plan):
    assert job.plan == plan
