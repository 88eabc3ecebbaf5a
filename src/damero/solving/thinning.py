"""Make a puzzle of a solution, by taking its clues away."""

from collections.abc import Callable
from random import Random


def thin(kept: set[int], wanted: int, is_enough: Callable[[set[int]], bool], rng: Random) -> None:
    """Take clues away in place, in random order, until no more can go or `wanted` are left."""
    for cell in rng.sample(sorted(kept), len(kept)):
        if len(kept) <= wanted:
            return
        if is_enough(kept - {cell}):
            kept.remove(cell)
