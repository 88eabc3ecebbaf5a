import os
import signal
import subprocess
import time

import pytest

from damero.backends import cache
from damero.backends.cache import KernelCache
from tests.support import DAMERO, posix_only, python, spawn

pytestmark = pytest.mark.compile
LINE = ("knight", "path", "1,1", "--board", "300")
OWNER, PUPIL, OTHER = 61001, 61002, 61003
as_root = pytest.mark.skipif(getattr(os, "geteuid", lambda: 1)() != 0, reason="needs other users")


@pytest.mark.process
def test_a_damaged_cache_or_none(tmp_path):
    home = tmp_path / "cache"
    assert spawn(*LINE, DAMERO_CACHE=str(home)).returncode == 0
    assert not spawn(*LINE, DAMERO_CACHE=str(home)).stderr
    for file in home.rglob("*.nb?"):
        file.write_bytes(file.read_bytes()[:99])
    done = spawn(*LINE, DAMERO_CACHE=str(home))
    assert (done.returncode, "Compiling" in done.stderr) == (0, True)
    (tmp_path / "file").touch()
    done = spawn(*LINE, DAMERO_CACHE=str(tmp_path / "file" / "cache"))
    assert (done.returncode, "DAMERO_CACHE" in done.stderr) == (0, True)


@pytest.mark.process
@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_an_interrupted_compile_leaves_nothing(tmp_path, name):
    settings = {**os.environ, "DAMERO_CACHE": str(tmp_path)}
    line = [*DAMERO, "queens", "count", "17"]
    with subprocess.Popen(line, stderr=subprocess.PIPE, env=settings) as process:
        assert b"Compiling" in process.stderr.readline()
        process.send_signal(getattr(signal, name))
    assert not list(tmp_path.iterdir())


def named(number):
    return f"kernel-{number:024x}"


@pytest.fixture
def visit(tmp_path, monkeypatch):
    """Look for a build as some user, add it if it is missing, and return what was found."""
    monkeypatch.setenv("DAMERO_CACHE", str(tmp_path))

    def visit(user=None, number=0):
        if user is not None:
            monkeypatch.setattr(os, "geteuid", lambda: user)
        if folder := KernelCache().find(named(number)):
            return (folder / "kernel.nbc").read_text()
        with KernelCache().adding(named(number)) as folder:
            folder.mkdir(0o700)
            (folder / "kernel.nbc").write_text(f"by {user}")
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
def test_everyone_can_read_a_build(visit, tmp_path):
    visit()
    assert {path.stat().st_mode & 0o777 for path in tmp_path.rglob("*")} == {0o755, 0o644}


def test_the_least_recently_used_build_is_evicted_and_nothing_else(visit, tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_MOST_BUILDS", 2)
    others = [tmp_path / "site", tmp_path / f"{named(0)}-{OTHER}"]
    for folder in others:
        folder.mkdir()
    visit(number=1)
    visit(number=2)
    for age, folder in enumerate(sorted(tmp_path.iterdir(), reverse=True), 1):
        os.utime(folder, (time.time() - 100 * age,) * 2)
    visit(number=1)
    visit(number=3)
    assert [bool(KernelCache().find(named(number))) for number in (1, 2, 3)] == [True, False, True]
    assert all(folder.exists() for folder in others)


def test_the_draft_of_a_killed_process_is_swept_away(visit, tmp_path):
    old, fresh, foreign = (tmp_path / name for name in (".damero-draft-1", ".damero-draft-2", "x"))
    for folder, age in ((old, 3600), (fresh, 1), (foreign, 3600)):
        folder.mkdir()
        os.utime(folder, (time.time() - age,) * 2)
    visit()
    assert [folder.exists() for folder in (old, fresh, foreign)] == [False, True, True]


PROGRAM = {
    "constants.py": "import numpy as np\nSCALE = 2\nTABLE = np.array([10, 20])\nUNUSED = 5\n",
    "helpers.py": """
from damero.backends.kernels import helper
from toy import constants

@helper
def scaled(number):
    "Old words."
    return constants.SCALE * number + constants.TABLE[1]

def first():
    return "unrelated"
""",
    "loop.py": """
from typing import NamedTuple
from damero.backends.bits import size
from damero.backends.kernels import Kernel
from toy.helpers import first, scaled

class Pair(NamedTuple):
    first: int; second: int

@Kernel
def loop(pair):
    "Old words."
    return scaled(pair.first) + size(7)  # a remark
""",
}
RUN = """
import sys
from damero.backends import compiler
from damero.backends.preparing import compile_for
sys.path.insert(0, {folder!r})
from toy.loop import Pair, loop
{more}
print(compile_for([lambda: print(loop(Pair(1, 100)))]))
print(loop._versions.popitem()[1].stats.cache_misses.total())
"""


@pytest.fixture(scope="module")
def edited(tmp_path_factory):
    """Run a copy of the program with some edits. Returns its result, and whether it compiled."""
    home = tmp_path_factory.mktemp("cache")

    def edited(edits, more=""):
        package = tmp_path_factory.mktemp("program") / "toy"
        package.mkdir()
        for name, text in PROGRAM.items():
            for old, new in edits.items():
                text = text.replace(old, new)
            (package / name).write_text(text)
        code = RUN.format(folder=str(package.parent), more=more)
        result, compiles, misses = map(int, python(code, DAMERO_CACHE=str(home)).split())
        assert misses == compiles  # Numba agrees
        return result, compiles == 1

    assert edited({}) == (25, True)
    return edited


@pytest.mark.process
def test_words_and_unrelated_code_recompile_nothing(edited):
    edits = {
        "Old words": "New words",
        "a remark": "another remark",
        "@": "# A comment, which moves the lines.\n@",
        "unrelated": "still unrelated",
        "UNUSED = 5": "UNUSED = 6",
    }
    assert edited(edits) == (25, False)


@pytest.mark.process
@pytest.mark.parametrize(
    ("old", "new", "result"),
    [
        ("SCALE = 2", "SCALE = 3", 26),
        ("[10, 20]", "[10, 30]", 35),
        ("* number +", "* number -", -15),
        ("size(7)", "size(15)", 26),
        ("first: int; second: int", "second: int; first: int", 223),
    ],
    ids=["a constant", "a table", "a helper", "the kernel", "an argument's fields"],
)
def test_a_change_to_what_a_kernel_uses_recompiles_it(edited, old, new, result):
    assert edited({old: new}) == (result, True)


@pytest.mark.process
@pytest.mark.parametrize(
    ("more", "result"),
    [
        ("compiler._count_ones.__code__ = compiler._count_trailing_zeros.__code__", 22),
        ("compiler.llvmlite.__version__ += '.1'", 25),
        ("compiler.llvmlite.binding.get_host_cpu_name = lambda: 'generic'", 25),
    ],
    ids=["an intrinsic", "the compiler", "the processor"],
)
def test_a_change_to_how_it_is_compiled_recompiles_it(edited, more, result):
    assert edited({}, more) == (result, True)
