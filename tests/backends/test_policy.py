"""The choice between plain and compiled code depends on the call, and on no earlier one."""

from types import SimpleNamespace

import pytest

from damero import knight, magic, queens
from damero.backends import kernels, policy
from damero.backends.kernels import Kernel, stopped
from damero.model.budget import Budget

SMALL_CALLS = {
    "queens count": lambda: queens.count(11, up_to_symmetry=True),
    "queens place": lambda: queens.place(20, random=True, seed=1),
    "magic count": lambda: magic.count(4, pins={(0, 0): 1}),
    "magic complete": lambda: magic.complete(8, pins={(0, 0): 5}, seed=1),
    "knight count": lambda: knight.count((3, 10), closed=True),
    "knight tour": lambda: knight.tour(8, random=True, seed=1),
}


@pytest.mark.compile
@pytest.mark.parametrize("name", SMALL_CALLS)
def test_a_small_call_stays_plain_after_its_kernels_are_loaded(name, monkeypatch):
    ran, compiled = [], Kernel.compiled

    def recorded(kernel, *arguments):
        ran.append(kernel)
        return compiled(kernel, *arguments)

    def runs_compiled():
        ran.clear()
        SMALL_CALLS[name]()
        return bool(ran)

    monkeypatch.setattr(Kernel, "compiled", recorded)
    monkeypatch.setattr(policy, "PLAIN_SECONDS", 60)  # however busy the machine is
    before = runs_compiled()
    with policy.always_compiling():
        asked = runs_compiled()
    assert (before, asked, runs_compiled()) == (False, True, False)


@pytest.fixture
def new_kernel(monkeypatch):
    """Makes kernels that say how they ran. As plain Python, each search takes so many seconds."""
    clock = SimpleNamespace(now=0.0, perf_counter=lambda: clock.now)
    monkeypatch.setattr(kernels, "time", clock)
    monkeypatch.setattr(policy, "PLAIN_SECONDS", 0.25)
    monkeypatch.setattr(kernels, "can_compile", lambda: True)
    monkeypatch.setattr(Kernel, "compiled", lambda *_: "compiled")

    def new_kernel(seconds=0.1):
        def search(stop):
            clock.now += seconds
            stopped(stop)
            return "plain"

        return Kernel(search)

    return new_kernel


def test_many_small_calls_never_start_the_compiler(new_kernel):
    kernel = new_kernel()
    assert {kernel.search(Budget(), small=True) for _ in range(10)} == {"plain"}


def test_the_small_searches_of_one_call_add_up_for_each_kernel(new_kernel):
    busy, other, call = new_kernel(), new_kernel(), Budget()
    assert [busy.search(call, small=True) for _ in range(3)] == ["plain", "plain", "compiled"]
    assert other.search(call, small=True) == "plain"
    assert busy.search(Budget(), small=True) == "plain"


def test_a_server_compiles_all_but_the_lightest_searches(new_kernel):
    with policy.serving():
        ran = [new_kernel(seconds).search(Budget(), small=True) for seconds in (0.002, 0.05)]
    assert ran == ["plain", "compiled"]


def test_a_program_can_ask_for_compiled_code_throughout(new_kernel, monkeypatch):
    monkeypatch.setenv("DAMERO_COMPILE", "always")
    assert new_kernel(0).search(Budget(), small=True) == "compiled"
