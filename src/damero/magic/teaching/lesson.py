"""A classic mistake: keeping only the two long diagonals, which happens to work at order 4."""

import numpy as np

from damero.magic import rules
from damero.magic.constructions import diagonal
from damero.magic.constructions.common import natural, shade_step, sums_step, with_overlay
from damero.model.board import Board
from damero.model.cell import Array
from damero.model.notes import Note
from damero.model.outcome import certify
from damero.model.steps import Contrast, Step

_LUCKY_ORDER = 4
_FAILING_ORDER = 8


def lesson() -> Contrast:
    """The shortcut where it works and where it fails, beside the real diagonal method."""
    lucky_square, lucky_steps = _shortcut(_LUCKY_ORDER)
    certify(rules.normal_faults(lucky_square))
    failed_square, failed_steps = _shortcut(_FAILING_ORDER)
    passed = Step("note", Note("lesson-step.four-works"), overlay=lucky_steps[-1].overlay)
    on_a_small_board = with_overlay([*lucky_steps, passed], side=_LUCKY_ORDER)
    return Contrast(
        Board(_FAILING_ORDER),
        wrong=(*on_a_small_board, *failed_steps),
        faults=rules.normal_faults(failed_square),
        right=(*diagonal.steps(_FAILING_ORDER), sums_step(diagonal.build(_FAILING_ORDER))),
    )


def _shortcut(order: int) -> tuple[Array, list[Step]]:
    """The square that the mistaken method gives, and its steps."""
    numbers = natural(order)
    descending = np.eye(order, dtype=bool)
    kept = descending | descending[::-1]
    steps = list(diagonal.exchange_steps(kept, shade_step("long-diagonals", kept)))
    return np.where(kept, numbers, numbers[::-1, ::-1]), steps
