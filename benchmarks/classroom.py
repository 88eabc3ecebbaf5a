"""Marking a class, and how far the local searches reach."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import Row, damero, in_t

PROGRAMS = Path(__file__).parent.parent / "tests" / "data" / "programs"
SEEDS = range(5)


def rows() -> Iterator[Row]:
    for puzzle in ("queens", "knight", "magic"):
        cost = damero(f"{puzzle} judge {PROGRAMS / puzzle}", 2, code=1)  # some are wrong
        yield in_t(f"`{puzzle} judge`, ten mixed programs", cost, 15)
    for method, side in (("min-conflicts", 1000), ("annealing", 50), ("genetic", 10)):
        line = f"queens place {side} --method {method}"
        worst = max(damero(f"{line} --seed {seed}", 1) for seed in SEEDS)
        yield in_t(f"`{line}`, the worst of five seeds", worst, most=0)
