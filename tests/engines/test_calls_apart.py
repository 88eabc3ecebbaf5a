"""What one call does has no bearing on another: not on its kernels, and not on its clock."""

from types import SimpleNamespace

import pytest

from damero.core.budget import Budget
from damero.engines import kernels
from damero.engines.kernels import Kernel, stopped


@pytest.fixture
def new_kernel(monkeypatch):
    """Makes kernels that say how they ran. As plain Python, each search takes 0.1 seconds."""
    clock = SimpleNamespace(now=0.0, perf_counter=lambda: clock.now)
    monkeypatch.setattr(kernels, "time", clock)
    monkeypatch.setattr(kernels, "can_compile", lambda: True)
    monkeypatch.setattr(Kernel, "compiled", lambda *_: "compiled")

    def search(stop):
        clock.now += 0.1
        stopped(stop)
        return "plain"

    return lambda: Kernel(search)


def test_many_small_calls_never_start_the_compiler(new_kernel):
    kernel = new_kernel()
    assert {kernel.search(Budget(), small=True) for _ in range(10)} == {"plain"}


def test_the_small_searches_of_one_call_add_up_for_each_kernel(new_kernel):
    busy, other, call = new_kernel(), new_kernel(), Budget()
    assert [busy.search(call, small=True) for _ in range(3)] == ["plain", "plain", "compiled"]
    assert other.search(call, small=True) == "plain"
