"""A piece that stands in a cell, and the chess pieces that are drawn already."""

from collections.abc import Sequence
from typing import NamedTuple

from damero.draw.shapes import INK, PAPER, Disc, Outline, Shape, placed
from damero.model import steps

BOX = 100  # a piece's shapes are measured in a square of this side


class Piece(NamedTuple):
    """A chess piece, as text and as shapes."""

    symbol: str  # in text, and as a cell's content in a step
    letter: str  # where only ASCII can be shown
    shapes: Sequence[Outline | Disc]

    def drawn_at(self, left: float, top: float, side: float) -> list[Shape]:
        """The piece's shapes, moved and scaled into the square with this corner and side."""
        return [placed(shape, left, top, side / BOX) for shape in self.shapes]


_TIPS = (15, 34), (32, 24), (50, 19), (68, 24), (85, 34)
_CROWN_LEFT = (26, 70), (15, 34), (34, 55), (32, 24), (44, 52)
_CROWN_RIGHT = [(BOX - x, y) for x, y in reversed(_CROWN_LEFT)]
_CROWN = (*_CROWN_LEFT, (50, 19), *_CROWN_RIGHT)
_BASE = (26, 74), (74, 74), (79, 82), (79, 87), (21, 87), (21, 82)
QUEEN = Piece(
    steps.QUEEN,
    "Q",
    [Outline(_CROWN, INK), Outline(_BASE, INK), *(Disc(tip, 5, INK) for tip in _TIPS)],
)

_BACK = (27, 87), (81, 87), (81, 72), (79, 57), (75, 44), (68, 33), (59, 26), (50, 23)
_HEAD = (47, 12), (41, 21), (35, 14), (33, 26), (27, 34), (15, 55), (15, 61), (21, 66)
_CHEST = (27, 64), (33, 57), (42, 54), (49, 47), (48, 56), (41, 65), (32, 74), (28, 80)
_EYE = Disc((36, 36), 2.8, PAPER)
KNIGHT = Piece(steps.KNIGHT, "N", [Outline([*_BACK, *_HEAD, *_CHEST], INK), _EYE])
