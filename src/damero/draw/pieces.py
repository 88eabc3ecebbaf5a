"""The queen and the knight, drawn in a box of 100 by 100."""

from damero.core.steps import KNIGHT, QUEEN
from damero.draw.shapes import INK, PAPER, Disc, Outline, Point, Shape

_TIPS = (15, 34), (32, 24), (50, 19), (68, 24), (85, 34)
_CROWN = (26, 70), (15, 34), (34, 55), (32, 24), (44, 52), (50, 19)
_BASE = (26, 74), (74, 74), (79, 82), (79, 87), (21, 87), (21, 82)
_BACK = (27, 87), (81, 87), (81, 72), (79, 57), (75, 44), (68, 33), (59, 26), (50, 23)
_HEAD = (47, 12), (41, 21), (35, 14), (33, 26), (27, 34), (15, 55), (15, 61), (21, 66)
_CHEST = (27, 64), (33, 57), (42, 54), (49, 47), (48, 56), (41, 65), (32, 74), (28, 80)

PIECES: dict[str, list[Outline | Disc]] = {
    QUEEN: [
        Outline([*_CROWN, *((100 - x, y) for x, y in _CROWN[-2::-1])], INK),
        Outline(_BASE, INK),
        *(Disc(tip, 5, INK) for tip in _TIPS),
    ],
    KNIGHT: [Outline([*_BACK, *_HEAD, *_CHEST], INK), Disc((36, 36), 2.8, PAPER)],
}


def piece(symbol: str, left: float, top: float, side: float) -> list[Shape]:
    def placed(point: Point) -> Point:
        return left + point[0] * side / 100, top + point[1] * side / 100

    return [
        Disc(placed(part.centre), part.radius * side / 100, part.fill)
        if isinstance(part, Disc)
        else part._replace(points=list(map(placed, part.points)))
        for part in PIECES[symbol]
    ]
