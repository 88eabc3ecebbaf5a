import os
import signal
import subprocess
import time

import pytest

from damero.backends import cache
from tests.support import DAMERO, needs_numba, posix_only, spawn

pytestmark = needs_numba
LINE = ("knight", "path", "1,1", "--board", "300")
OWNER, PUPIL, OTHER = 61001, 61002, 61003
as_root = pytest.mark.skipif(getattr(os, "geteuid", lambda: 1)() != 0, reason="needs other users")


def test_a_damaged_cache_or_none(tmp_path):
    home = tmp_path / "cache"
    assert spawn(*LINE, DAMERO_CACHE=str(home)).returncode == 0
    assert not spawn(*LINE, DAMERO_CACHE=str(home)).stderr
    for file in home.rglob("*.nb?"):
        file.write_bytes(file.read_bytes()[:99])
    assert spawn(*LINE, DAMERO_CACHE=str(home)).returncode == 0
    (tmp_path / "file").touch()
    done = spawn(*LINE, DAMERO_CACHE=str(tmp_path / "file" / "cache"))
    assert (done.returncode, "DAMERO_CACHE" in done.stderr) == (0, True)


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_an_interrupted_compile_leaves_nothing(tmp_path, name):
    settings = {**os.environ, "DAMERO_CACHE": str(tmp_path)}
    line = [*DAMERO, "queens", "count", "17"]
    with subprocess.Popen(line, stderr=subprocess.PIPE, env=settings) as process:
        assert b"Compiling" in process.stderr.readline()
        process.send_signal(getattr(signal, name))
    assert not list(tmp_path.iterdir())


@pytest.fixture
def visit(tmp_path, monkeypatch):
    """Open one shelf as some user, stock it if it is bare, and return what was on it."""
    monkeypatch.setenv("DAMERO_CACHE", str(tmp_path))

    def visit(user=None):
        if user is not None:
            monkeypatch.setattr(cache, "_this_user", lambda: user)
        with cache.Shelf(tmp_path / "kernel.py", "kernel").opened() as (folder, stocked):
            if stocked:
                return (folder / "package" / "kernel.nbc").read_text()
            (folder / "package").mkdir(0o700)
            (folder / "package" / "kernel.nbc").write_text(f"by {user}")
            if user is not None:
                os.chown(folder, user, user)
        return None

    return visit


@as_root
def test_a_shared_cache_serves_each_user_and_runs_no_strangers_code(visit, tmp_path):
    os.chown(tmp_path, OWNER, OWNER)
    assert [visit(PUPIL), visit(PUPIL)] == [None, f"by {PUPIL}"]
    assert [visit(OWNER), visit(OTHER), visit(PUPIL)] == [None, f"by {OWNER}", f"by {PUPIL}"]
    os.chown(next(tmp_path.glob(f"*-{OWNER}")), PUPIL, PUPIL)
    assert visit(OTHER) is None


@posix_only
def test_everyone_can_read_an_entry_and_need_not_write_in_it(visit, tmp_path, monkeypatch):
    visit()
    assert {path.stat().st_mode & 0o777 for path in tmp_path.rglob("*")} == {0o755, 0o644}
    monkeypatch.setattr(os, "access", lambda *_: False)
    assert visit() == "by None"


def test_an_entry_is_seen_without_knowing_its_circumstances(tmp_path, monkeypatch):
    monkeypatch.setenv("DAMERO_CACHE", str(tmp_path))
    source = tmp_path / "kernel.py"
    source.write_text("one version")
    assert not cache.Shelf(source, "kernel").has_neighbours()
    with cache.Shelf(source, "kernel", "some types").opened():
        pass
    assert cache.Shelf(source, "kernel").has_neighbours()
    source.write_text("another version")
    assert not cache.Shelf(source, "kernel").has_neighbours()


def test_the_draft_of_a_killed_process_is_swept_away(visit, tmp_path):
    old, fresh, foreign = (tmp_path / name for name in (".damero-draft-1", ".damero-draft-2", "x"))
    for folder, age in ((old, 3600), (fresh, 1), (foreign, 3600)):
        folder.mkdir()
        os.utime(folder, (time.time() - age,) * 2)
    visit()
    assert [folder.exists() for folder in (old, fresh, foreign)] == [False, True, True]
