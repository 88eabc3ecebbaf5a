"""Clocks, the yardstick T, and the rows of the table. It needs a POSIX system and gcc."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from damero.backends.policy import always_compiling

Row = tuple[str, str, str, str, str]
CSPLIB = Path(__file__).parents[2] / "shared" / "data"
# A child's peak memory starts from its parent's, so a small go-between starts the program.
_GO_BETWEEN = """
import os, subprocess, sys, time
started = time.perf_counter()
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL, stdin=sys.stdin)
_, status, usage = os.wait4(child.pid, 0)
print(time.perf_counter() - started, usage.ru_maxrss, os.waitstatus_to_exitcode(status))
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float = 0

    def __str__(self) -> str:
        amount, unit = (self.seconds, "s") if self.seconds >= 0.1 else (self.seconds * 1000, "ms")
        took = f"{float(f'{amount:.3g}'):g} {unit}"
        return f"{took}, {self.megabytes:.0f} MB" if self.megabytes else took


def process(
    *command: object, runs: int = 3, stdin: str = "", code: int = 0, **settings: str
) -> Cost:
    """The best of some whole processes. The first may compile, which is why there are more."""
    environment = {**os.environ, **settings}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    costs = []
    for _ in range(runs):
        line = [sys.executable, "-c", _GO_BETWEEN, *map(str, command)]
        done = subprocess.run(line, input=stdin, env=environment, capture_output=True, text=True)
        seconds, peak, status = map(float, done.stdout.split())
        if status != code:
            sys.exit(f"{command} failed: {done.stderr}")
        costs.append(Cost(seconds, peak / (2**20 if sys.platform == "darwin" else 2**10)))
    return min(costs)


def damero(line: str, runs: int = 3, stdin: str = "", code: int = 0, **settings: str) -> Cost:
    return process(
        sys.executable, "-m", "damero", *line.split(), runs=runs, stdin=stdin, code=code, **settings
    )


def call(job: Callable[[], object], runs: int = 3) -> Cost:
    """The best of some calls in this process, compiled as with `DAMERO_COMPILE=always`."""
    costs = []
    for _ in range(runs):
        started = time.perf_counter()
        with always_compiling():
            job()
        costs.append(Cost(time.perf_counter() - started))
    return min(costs)


@cache
def yardstick() -> float:
    """T: the time of the textbook C program for 16 queens."""
    with tempfile.TemporaryDirectory() as folder:
        program, source = Path(folder, "textbook"), Path(__file__).with_name("textbook.c")
        subprocess.run(["gcc", "-O3", "-march=native", source, "-o", program], check=True)
        return process(program, 16, runs=2).seconds


def _target(text: str, met: bool) -> str:
    return text + ("" if met else " (missed)")


def in_t(job: str, cost: Cost, most: float, megabytes: float = 0) -> Row:
    ratio = cost.seconds / yardstick()
    met = (not most or ratio <= most) and (not megabytes or cost.megabytes <= megabytes)
    bounds = [f"{bound:g} {unit}" for bound, unit in ((most, "T"), (megabytes, "MB")) if bound]
    target = "≤ " + ", ".join(bounds) if bounds else "none"
    return job, str(cost), "T", f"{ratio:.2f} T", _target(target, met)


def within(job: str, cost: Cost, peer: str, theirs: Cost, most: float) -> Row:
    ratio = cost.seconds / theirs.seconds
    target = _target(f"≤ {most:g}×", ratio <= most)
    return job, str(cost), f"{peer}: {theirs}", f"{ratio:.2f}× its time", target


def faster(job: str, cost: Cost, peer: str, theirs: Cost, least: float) -> Row:
    ratio = theirs.seconds / cost.seconds
    target = _target(f"≥ {least:g}×", ratio >= least)
    times = f"{ratio:.0f}" if ratio >= 100 else f"{ratio:.3g}"
    return job, str(cost), f"{peer}: {theirs}", f"{times}× faster", target
