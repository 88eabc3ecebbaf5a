"""The first minute: whole processes that start with nothing compiled."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator

from benchmarks.measure import Cost, Row, damero, in_t

QUESTIONS = (
    "queens count 12",
    "queens count 13 --up-to-symmetry",
    "queens list 10",
    "queens list 12 --block 1,1",
    "knight count 5",
    "knight count 6",
    "knight count 6 --closed",
    "knight list 5",
    "knight tour 12 --random --seed 1",
    "magic count 4",
    "magic count 5 --pandiagonal",
    "magic list 4",
    "magic complete 6 --pin 1,1=25 --pin 1,2=12 --seed 1",
    "regions puzzle 8 --seed 1",
)
# Runs `damero prepare`, and prints the seconds and the name of each kernel's compile.
_TIMED_COMPILES = """
import time
from damero import registry
from damero.solving.puzzle import warmup_jobs
from damero.backends import compiler, preparing

def timed(function, args, build=compiler.build):
    started = time.perf_counter()
    built = build(function, args)
    module = function.__module__.removeprefix("damero.")
    print(time.perf_counter() - started, f"{module}.{function.__name__}")
    return built

compiler.build = timed
preparing.compile_for(job for puzzle in registry.PUZZLES for job in warmup_jobs(puzzle))
"""


def from_nothing(line: str, runs: int) -> Cost:
    """The best of some runs, each with an empty cache of its own."""
    costs = []
    for _ in range(runs):
        with tempfile.TemporaryDirectory() as cache:
            costs.append(damero(line, runs=1, DAMERO_CACHE=cache))
    return min(costs)


def longest_compile() -> tuple[Cost, str]:
    with tempfile.TemporaryDirectory() as cache:
        environment = {**os.environ, "DAMERO_CACHE": cache}
        line = [sys.executable, "-c", _TIMED_COMPILES]
        printed = subprocess.check_output(line, env=environment, text=True)
    compiles = map(str.split, printed.splitlines())
    return max((Cost(float(seconds)), kernel) for seconds, kernel in compiles)


def rows() -> Iterator[Row]:
    for line in QUESTIONS:
        yield in_t(f"`{line}`, from an empty cache", from_nothing(line, runs=3), 0.5)
    cost, kernel = longest_compile()
    yield in_t(f"the longest compile, of `{kernel}`", cost, 0)
    yield in_t("`prepare`, from an empty cache", from_nothing("prepare", runs=1), 0)
