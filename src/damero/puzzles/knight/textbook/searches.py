"""Backtracking, Warnsdorff's rule, and the two together. Each goes on from the walk's start."""

from collections.abc import Callable

from damero.core.cell import Cell
from damero.puzzles.knight.textbook.walk import Walk


def backtracking(walk: Walk) -> bool:
    return _depth_first(walk, Walk.choices)


def warnsdorff(walk: Walk) -> bool:
    """Always move to the cell with the fewest ways onward, and never go back."""
    while choices := _fewest_onward_first(walk):
        walk.move_to_fewest(choices)
    return walk.is_tour


def warnsdorff_backtracking(walk: Walk) -> bool:
    return _depth_first(walk, _fewest_onward_first)


def _fewest_onward_first(walk: Walk) -> list[Cell]:
    return sorted(walk.choices(), key=lambda cell: len(walk.onward(cell)))


def _depth_first(walk: Walk, choices: Callable[[Walk], list[Cell]]) -> bool:
    """Try each choice in turn. A list stands in for recursion, which a long tour would exhaust."""
    untried = [choices(walk)]  # for each cell of the path
    while not walk.is_tour:
        if untried[-1]:
            walk.move(untried[-1].pop(0), "move")
            untried.append(choices(walk))
        elif len(untried) > 1:
            walk.go_back()
            untried.pop()
        else:
            return False
    return True
