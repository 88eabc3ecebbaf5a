"""A classic mistake: keeping only the two long diagonals, which happens to work at order 4."""

from collections.abc import Iterator

import numpy as np

from damero.core.board import Board
from damero.core.cell import Array
from damero.core.notes import Note
from damero.core.outcome import certify
from damero.core.steps import Contrast, Step
from damero.puzzles.magic import rules
from damero.puzzles.magic.methods import diagonal
from damero.puzzles.magic.methods.common import laying, marking, natural


def _shortcut(order: int) -> tuple[Array, list[Step]]:
    kept, numbers = np.eye(order, dtype=bool), natural(order)
    kept = kept | kept[::-1]
    steps = [laying("natural", numbers, last=order * order), marking("long-diagonals", kept)]
    return np.where(kept, numbers, numbers[::-1, ::-1]), [*steps, *diagonal.exchanges(kept)]


def _wrong(small: list[Step], large: list[Step]) -> Iterator[Step]:
    yield from small
    yield Step("note", Note("lesson-step.four-works"))
    yield from large


def lesson() -> Contrast:
    (four, small), (eight, large) = _shortcut(4), _shortcut(8)
    certify(rules.normal_faults(four))
    wrong, right = tuple(_wrong(small, large)), tuple(diagonal.steps(8))
    return Contrast(Board(8), wrong, rules.normal_faults(eight), right)
