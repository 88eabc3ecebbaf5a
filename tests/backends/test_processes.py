"""damero among other processes and threads: pools, forks, and the end of the interpreter."""

import pickle
import threading
import time

import numpy as np
import pytest

from damero import queens
from damero.backends import cpsat, workers
from damero.magic.number_set import Conditions
from damero.magic.solvers import cpsat_model
from damero.model.budget import Budget
from tests.support import linux_only, needs_solver, python


@pytest.mark.compile
def test_a_counts_timeout_crosses_processes():
    with pytest.raises(TimeoutError) as caught:
        queens.count(24, timeout=0.01)
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (isinstance(copy, TimeoutError), str(copy)) == (True, str(caught.value))


@pytest.mark.process
def test_a_thread_that_outlives_the_main_one():
    code = """
import threading, damero

def late():
    threading.main_thread().join()
    print(damero.queens.count(12))

threading.Thread(target=late).start()
"""
    assert python(code) == "14200"


@pytest.mark.process
@linux_only
@pytest.mark.compile
def test_a_fork_while_another_thread_compiles(tmp_path):
    code = """
import multiprocessing, threading, warnings, damero
from damero.model.budget import Watcher, watched_by

warnings.simplefilter("ignore", DeprecationWarning)
compiling = threading.Event()

class Signal(Watcher):
    def notice(self, note):
        compiling.set()

def count():
    with watched_by(Signal()):
        damero.queens.count(14)

threading.Thread(target=count).start()
compiling.wait()
with multiprocessing.get_context("fork").Pool(1) as pool:
    print(pool.apply_async(damero.queens.count, [12]).get(100))
    try:
        endless = {"pins": [(0, 0)], "timeout": 1e-3, "threads": 1}
        pool.apply_async(damero.queens.count, [24], endless).get(100)
    except TimeoutError as error:
        print(error.reason.code)
"""
    assert python(code, DAMERO_CACHE=str(tmp_path)).split() == ["14200", "timeout"]


@needs_solver
def test_the_solver_has_ended_when_its_time_is_up(monkeypatch):
    """It forgets a request to stop that comes before it has begun."""
    model, before = (
        cpsat_model.model(np.zeros((6, 6), np.int32), Conditions.normal(6))[0],
        threading.active_count(),
    )
    kind = cpsat.CP_SAT.load().CpSolver
    solve = kind.solve
    monkeypatch.setattr(kind, "solve", lambda *given: time.sleep(0.5) or solve(*given))
    with pytest.raises(TimeoutError):
        model.count(Budget(0.05))
    assert threading.active_count() <= before


@pytest.mark.process
def test_python_does_not_end_under_a_thread_that_is_at_work():
    code = """
import threading, time
from damero.backends import workers

begun = threading.Event()

def task(stop):
    begun.set()
    while not stop[0]:
        time.sleep(0.01)
    time.sleep(0.5)
    print("ended", flush=True)

def caller():
    try:
        print(workers.supervise([task], workers.do_nothing))
    except TimeoutError:
        pass

threading.Thread(target=caller, daemon=True).start()
begun.wait()
"""
    assert python(code) == "ended"


def test_a_failing_task_stops_the_others():
    def waiting(stop):
        while not stop[0]:
            time.sleep(0.01)

    with pytest.raises(ZeroDivisionError):
        workers.supervise(
            [waiting, lambda _: 1 / 0], workers.do_nothing, threads=2, grace_seconds=100
        )


@pytest.mark.process
@pytest.mark.compile
def test_loading_numba_is_on_nobodys_clock():
    code = """
import sys, time

class Slow:
    def find_spec(self, name, path=None, target=None):
        if name == "numba":
            time.sleep(2.5)

sys.meta_path.insert(0, Slow())
import damero
print(damero.queens.count(14, timeout=2))
"""
    assert python(code) == "365596"
