"""The rule and the levels, word for word, with sets and brute force."""

import json
from functools import cache
from itertools import combinations, permutations
from random import Random

import pytest

from tests.support import ROOT


@cache
def community():
    file = ROOT.parent / "shared" / "data" / "regions" / "community.json"
    if not file.exists():
        pytest.skip("the community's puzzles are not beside the checkout")
    return json.loads(file.read_text(encoding="utf-8"))


def scattered(seed, sides=(4, 5, 6)):
    """Regions that tend to be in one piece, but need not be."""
    rng = Random(seed)
    side = rng.choice(sides)
    cells = [(row, col) for row in range(side) for col in range(side)]
    owners = dict(zip(rng.sample(cells, side), "ABCDEFGH", strict=False))
    while len(owners) < len(cells):
        (row, col), (down, right) = rng.choice(list(owners)), rng.choice(cells)
        if abs(row - down) + abs(col - right) == 1 or rng.random() < 0.01:
            owners.setdefault((down, right), owners[row, col])
    return ["".join(owners[row, col] for col in range(side)) for row in range(side)]


def clash(grid, one, other):
    (row, col), (down, right) = one, other
    touch = abs(row - down) <= 1 and abs(col - right) <= 1
    share = row == down or col == right or grid[row][col] == grid[down][right]
    return one != other and (touch or share)


def solutions(grid, pins=(), crosses=()):
    found = []
    for cols in permutations(range(len(grid))):
        queens = set(enumerate(cols))
        keeps = queens >= set(pins) and queens.isdisjoint(crosses)
        if keeps and not any(clash(grid, *pair) for pair in combinations(queens, 2)):
            found.append(queens)
    return found


class Rules:
    def __init__(self, grid, clash=clash):
        self.side = len(grid)
        self.cells = {(row, col) for row in range(self.side) for col in range(self.side)}
        self.rivals = {a: {b for b in self.cells if clash(grid, a, b)} for a in self.cells}
        keys = (lambda c: c[0], lambda c: c[1], lambda c: grid[c[0]][c[1]])
        self.kinds = [
            [{c for c in self.cells if key(c) == name} for name in set(map(key, self.cells))]
            for key in keys
        ]
        self.units = [unit for kind in self.kinds for unit in kind]

    def is_dead(self, left):
        return not all(unit & left for unit in self.units)

    def easy(self, left):
        return {cell for cell in left if self.is_dead(left - self.rivals[cell])}

    def within(self, left, size):
        out = set()
        for inner, outer in permutations(self.kinds, 2):
            for chosen in combinations(inner, size):
                cells = set().union(*chosen) & left
                met = [unit for unit in outer if unit & cells]
                if len(met) <= size:
                    out |= set().union(*met) & left - (cells if len(met) == size else set())
        return out

    def medium(self, left):
        sizes = range(2, self.side)
        return self.easy(left) or set().union(*(self.within(left, size) for size in sizes))

    def hard(self, left):
        dead = (c for c in left if self.is_dead(self.after(self.medium, left - self.rivals[c])))
        return self.medium(left) or set(dead)

    def after(self, rule, left):
        while out := rule(left):
            left = left - out
        return left

    def level(self, left=None):
        for rule in (self.easy, self.medium, self.hard):
            if len(self.after(rule, left or self.cells)) == self.side:
                return rule.__name__
        return "expert"
