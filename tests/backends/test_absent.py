"""damero without an engine, or without threads: the same answers, only slower or unknown."""

import json
import sys
import threading

import numpy as np
import pytest

from damero import Unknown, knight, magic, queens
from tests.support import data, needs_solver, python, spawn, too_few_diagonals

HIDING = """
import sys

class Hider:
    def find_spec(self, name, path=None, target=None):
        if name.partition(".")[0] in {names!r}:
            raise {error}

sys.meta_path.insert(0, Hider())
"""
NOT_INSTALLED = "ModuleNotFoundError(name, name=name)"
NO_RUNTIME = "ImportError('DLL load failed while importing _typeconv')"
NOT_THE_CORE = (
    "numba ortools psutil rich PIL openpyxl reportlab platformdirs starlette uvicorn filelock"
)
# The first row needs 1 and 3, which leaves the second no way to make 7.
TWO_ROWS_IN_RIVALRY = [
    *(f"--pin=1,{k}={n}" for k, n in enumerate([59, 60, 61, 62, 63, 64, 65, 67], 1)),
    *(f"--pin=2,{k}={n}" for k, n in enumerate([50, 51, 52, 53, 70, 71, 72, 79], 3)),
    "--pin=5,5=5",
]
QUESTIONS = """
import hashlib, numpy as np
from damero import *
import damero.queens.counting.breadth
damero.queens.counting.breadth._BREAK_EVEN_BOARDS = 0  # so the vector search does small counts
PINS = {(0, 0): 1, (0, 1): 15}
answers = [
    queens.count(11), queens.count(12, pins=[(0, 0)], up_to_symmetry=True),
    queens.place(3200, random=True, seed=1), queens.place(40, pins=[(3, 3)], seed=1),
    knight.tour(Board(28, blocked=[(9, 9), (9, 10)]), closed=True), knight.tour(230),
    knight.count((3, 20), closed=True), knight.path((0, 0), board=230),
    magic.complete(26, pins={(0, 0): 5}), magic.make(2900), magic.count(4, pins=PINS),
]
print([hashlib.sha256(np.asarray(answer).tobytes()).hexdigest() for answer in answers])
"""


def vector_count(folder):
    """A count that is brief, but that wants Numba because a checkpoint needs it in pieces."""
    return "queens", "count", 11, "--checkpoint", folder / "count.json"


def without(names, *args, error=NOT_INSTALLED):
    code = HIDING.format(names=names.split(), error=error)
    code += "from damero.cli.process import main; main()"
    return spawn(*args, program=[sys.executable, "-c", code])


@pytest.mark.process
@pytest.mark.compile
def test_the_core_alone_gives_the_same_answers():
    hidden = HIDING.format(names=NOT_THE_CORE.split(), error=NOT_INSTALLED)
    done = spawn("-c", hidden + QUESTIONS, program=[sys.executable])
    assert done.stdout.strip() == python(QUESTIONS)
    assert done.stderr.count("\n") == done.stderr.count("pip install") == 1


@pytest.mark.process
def test_the_join_without_numba():
    code = """
from damero.model.budget import Budget
from damero.backends import jobs, lanes
from damero.queens.counting.colours.plan import ColoursJob
print(lanes.PATH, *(jobs.total(ColoursJob((2**n - 1,) * n), Budget(threads=1)) for n in (9, 10)))
"""
    assert python(HIDING.format(names=["numba"], error=NOT_INSTALLED) + code) == "plain 352 724"


@pytest.mark.process
@pytest.mark.parametrize(
    ("error", "advice"),
    [
        (NOT_INSTALLED, "pip install --only-binary :all: numba"),
        (NO_RUNTIME, "Visual C++ runtime"),
        ("OSError('Could not load llvmlite.dll')", "Visual C++ runtime"),
        ("ImportError('Numba needs NumPy 2.3')", "NumPy 2.3"),
    ],
)
def test_a_missing_numba_is_said_once_with_how_to_get_it(error, advice, tmp_path):
    done = without("numba", *vector_count(tmp_path), "--json", "--threads", 3, error=error)
    assert (done.returncode, json.loads(done.stdout)["count"]) == (0, 2680)
    assert (done.stderr.count("\n"), advice in done.stderr) == (1, True)


@pytest.mark.process
@pytest.mark.compile
def test_numba_turned_off(tmp_path):
    done = spawn(*vector_count(tmp_path), NUMBA_DISABLE_JIT="1")
    assert (done.returncode, done.stdout[:9]) == (0, "2680 ways")
    assert (done.stderr.count("\n"), "NUMBA_DISABLE_JIT" in done.stderr) == (1, True)


@pytest.mark.process
@pytest.mark.compile
def test_numba_is_not_blamed_for_another_missing_package(monkeypatch):
    monkeypatch.delenv("DAMERO_CACHE", raising=False)
    done = without("platformdirs", "knight", "path", "1,1", "--board", 300)
    assert (done.returncode, "Numba" in done.stderr, "DAMERO_CACHE" in done.stderr) == (0, 0, 1)


@pytest.mark.sample
@pytest.mark.process
def test_a_small_question_misses_no_engine():
    done = without(NOT_THE_CORE, "queens", "place", "--pin", "1,1")
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.process
@pytest.mark.parametrize("line", ["queens count 17", "magic count 5", "knight count --closed"])
def test_a_long_count_without_numba_runs_out_of_time(line):
    assert without("numba", *line.split(), "--timeout", 0.5).returncode == 3


@pytest.mark.process
def test_without_the_solver_a_hard_position_is_unknown_not_impossible():
    done = without("ortools", "magic", "complete", 10, *TWO_ROWS_IN_RIVALRY, "--timeout", 2)
    assert (done.returncode, done.stderr.count("--only-binary :all: ortools")) == (3, 1)


@pytest.mark.sample
@pytest.mark.process
def test_without_the_solver_its_count_is_unknown(tmp_path):
    grid = magic.make(40).square
    for k in range(0, 34, 2):
        grid[k : k + 2, k + 3 : k + 5] = 0
    np.save(tmp_path / "grid.npy", grid)
    done = without("ortools", "magic", "count", tmp_path / "grid.npy", "--json")
    assert (done.returncode, json.loads(done.stdout)["reason"]["code"]) == (3, "needs-solver")


@pytest.mark.process
def test_another_missing_package_is_named(tmp_path):
    done = without("openpyxl", "magic", "make", 3, "--out", tmp_path / "square.xlsx")
    assert (done.returncode, done.stderr.count("\n"), "openpyxl" in done.stderr) == (4, 1, True)
    assert not list(tmp_path.iterdir())


@pytest.fixture(params=[0, 1], ids=["no threads", "one thread"])
def few_threads(request, monkeypatch):
    start, started = threading.Thread.start, []

    def sparingly(thread):
        if sum(other.is_alive() for other in started) >= request.param:
            raise RuntimeError("can't start new thread")
        started.append(thread)
        start(thread)

    monkeypatch.setattr(threading.Thread, "start", sparingly)


@pytest.mark.compile
def test_work_goes_on_with_the_threads_that_start(few_threads):
    assert queens.count(14, threads=8) == data("queens/counts.json")["total"][14]
    assert knight.count((5, 6), threads=8) == 37568
    assert queens.place(5000, random=True, seed=1, timeout=60.0)


@pytest.mark.compile
def test_time_runs_out_with_few_threads(few_threads):
    with pytest.raises(TimeoutError):
        queens.count(19, timeout=0.2)
    assert isinstance(queens.place(too_few_diagonals(600, 200), timeout=0.2), Unknown)


@pytest.mark.compile
@needs_solver
def test_the_solver_with_few_threads(few_threads):
    assert queens.place(too_few_diagonals(50, 21)).method == "cp-sat"
