"""What one call loads has no bearing on another call's clock."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context, copy_context

import pytest

from damero import knight, queens
from damero.backends import workers
from damero.backends.kernels import Kernel, stopped
from damero.backends.optional import run_loader
from damero.knight.counting import count as counting
from damero.model import budget
from damero.model.budget import Budget, loading, timed_by, work_clock


@pytest.fixture
def wait(monkeypatch):
    """Lets so many seconds pass. No time passes otherwise."""
    now = [0.0]

    def wait(seconds):
        now[0] += seconds

    monkeypatch.setattr(budget, "perf_counter", lambda: now[0])
    return wait


def test_another_threads_loading_does_not_stop_a_calls_clock(wait):
    """The thread has a copy of the context, as the server's has that warms kernels up."""
    with ThreadPoolExecutor(1) as pool:
        context = copy_context()
        call = Budget(10)
        with timed_by(call.clock), work_clock() as clock:
            pool.submit(context.run, run_loader, lambda: wait(3)).result()
    assert (call.seconds_left(), clock.seconds()) == (7, 3)


def test_a_calls_own_loading_stops_its_clock_on_any_of_its_threads(wait):
    call = Budget(10, threads=2)
    workers.within(
        call, lambda: workers.run_parallel([lambda: run_loader(lambda: wait(20))] * 2, call)
    )
    wait(1)
    assert call.seconds_left() == 9


def test_waiting_for_another_threads_load_stops_the_clock(wait):
    has_the_lock = threading.Event()

    def slow_load():
        has_the_lock.set()
        give_up = time.monotonic() + 10
        while not call.clock.pauses and time.monotonic() < give_up:
            time.sleep(0.001)
        wait(20)

    call = Budget(10)
    with ThreadPoolExecutor(1) as pool:
        pool.submit(Context().run, run_loader, slow_load)
        has_the_lock.wait()
        with timed_by(call.clock):
            run_loader(workers.do_nothing)
    assert call.seconds_left() == 10


def test_a_later_calls_loading_does_not_stop_an_earlier_calls_clock(wait):
    earlier = Budget(10)
    later = Budget(10)
    workers.within(later, lambda: run_loader(lambda: wait(3)))
    assert (earlier.seconds_left(), later.seconds_left()) == (7, 10)


def test_a_checks_loading_does_not_stop_the_clock_of_a_list_that_is_still_open(wait):
    listing = queens.solutions(6, timeout=10)
    run_loader(lambda: wait(11))
    with pytest.raises(TimeoutError):
        next(listing)


def test_a_counts_loading_stops_its_clock(wait, monkeypatch):
    def count(problem, call):
        run_loader(lambda: wait(11))
        call.check()
        return 7

    monkeypatch.setattr(counting, "count", count)
    assert knight.count(5, timeout=10) == 7


def test_a_budget_made_inside_a_call_does_not_take_its_place(wait):
    def work():
        Budget()
        run_loader(lambda: wait(3))

    call = Budget(10)
    workers.within(call, work)
    assert call.seconds_left() == 10


def test_an_iterators_search_stops_its_clock_on_whichever_thread_reads_it(wait, monkeypatch):
    monkeypatch.setattr(Kernel, "__call__", lambda *_: run_loader(lambda: wait(3)))
    call = Budget(10)
    with ThreadPoolExecutor(1) as pool:
        pool.submit(Context().run, Kernel(stopped).search, call, small=False).result()
    assert call.seconds_left() == 10


def test_work_clocks_nest_and_leave_out_only_the_loading_inside_them(wait):
    with work_clock() as outer:
        wait(1)
        with work_clock() as inner:
            wait(2)
            with loading():
                run_loader(lambda: wait(10))
                wait(10)
                assert (outer.seconds(), inner.seconds()) == (3, 2)
        run_loader(lambda: wait(4))
    assert (outer.seconds(), inner.seconds()) == (3, 6)
