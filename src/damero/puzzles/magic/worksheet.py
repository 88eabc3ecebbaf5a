"""A grid with exactly one completion: take clues out of a square while a search proves it so."""

from random import Random
from typing import NamedTuple

import numpy as np

from damero.core.budget import Budget
from damero.core.cell import Array
from damero.core.notes import Note
from damero.core.outcome import Refutation, certify
from damero.engines.chance import dice
from damero.puzzles.magic import rules, search
from damero.puzzles.magic.shuffle import random_square

ORDERS = range(3, 9)
_FEWEST_CLUES = 2  # one never singles a square out
_EASY_NODES = 150  # a proof this short is one that a pupil can follow
_HARD_NODES = 100_000
_TRIES_A_SQUARE = 30


class Worksheet(NamedTuple):
    grid: Array  # the clues, with 0 in the empty cells
    square: Array  # the only completion


def worksheet(order: int, clues: int | None, seed: int, budget: Budget) -> Worksheet | Refutation:
    """A worksheet with so many clues. Left to choose, it keeps about half of the numbers."""
    if clues is not None and clues < _FEWEST_CLUES:
        return Refutation(Note("too-few-clues"))
    chance = Random(seed)
    wanted = order * order // 2 if clues is None else clues
    nodes = _EASY_NODES if clues is None else _HARD_NODES
    while True:
        square = random_square(order, chance, budget)
        grid = square.copy()
        for _ in range(_TRIES_A_SQUARE):
            _thin(grid, wanted, nodes, chance, budget)
            if clues is None or np.count_nonzero(grid) == wanted:
                certify(rules.normal_faults(square))
                return Worksheet(grid, square)
            # No clue can go. One put back may let two others go.
            back = chance.choice(np.flatnonzero(grid == 0).tolist())
            grid.flat[back] = square.flat[back]


def _thin(grid: Array, wanted: int, nodes: int, chance: Random, budget: Budget) -> None:
    """Take clues out of the grid, in random order, until no more can go or `wanted` are left."""
    clues = np.flatnonzero(grid).tolist()
    for cell in chance.sample(clues, len(clues)):
        if np.count_nonzero(grid) == wanted:
            return
        number = grid.flat[cell]
        grid.flat[cell] = 0
        if not _has_one_completion(grid, nodes, budget):
            grid.flat[cell] = number


def _has_one_completion(grid: Array, nodes: int, budget: Budget) -> bool:
    """Whether a search of so many nodes proves it. A second completion ends the search."""
    completions = search.explore(grid, dice(), enough=2, nodes=nodes, budget=budget)
    return completions.exhausted and completions.found == 1
