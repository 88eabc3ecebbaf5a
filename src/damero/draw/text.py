"""A scene as lines of text, for a terminal or a pipe."""

import re
from itertools import zip_longest
from typing import NamedTuple

from damero.core.cell import Cell, as_cells
from damero.core.steps import KNIGHT, QUEEN
from damero.draw.scene import Scene, contents
from damero.puzzles.magic.rules import line_sums

_ASCII = str.maketrans({QUEEN: "Q", KNIGHT: "N", "·": ".", "×": "x", "−": "-", "…": "..."})
_LIGHT, _DARK = "38;5;16;48;5;230", "38;5;16;48;5;180"
_MARKED, _FAULTY, _BLOCKED = "1;38;5;16;48;5;117", "1;38;5;231;48;5;166", "38;5;250;48;5;239"
_DIM = "2"
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_GUTTER = 4


class Style(NamedTuple):
    """What the destination can show."""

    colour: bool = False
    ascii: bool = False
    width: int = 4000  # a board wider than this is summarised
    cells: int = 100_000  # and so is a list or a grid longer than this


def plain(text: str, style: Style) -> str:
    return text.translate(_ASCII) if style.ascii else text


def paint(scene: Scene, style: Style, roomy: bool = False) -> list[str] | None:
    """The board's lines, or None if it is too big to print. `roomy` always has room for marks."""
    board = scene.board
    if board.rows * board.cols > style.cells:
        return None
    texts = dict.fromkeys(as_cells(board.blocked), "#")
    texts.update({cell: str(content) for cell, content in contents(scene).items()})
    labels = [scene.notation.col(col) for col in range(board.cols)] if scene.chequered else []
    row_sums, col_sums = _sums(scene)
    width = max(map(len, ["·", *texts.values(), *labels, *col_sums]))
    margin = len(str(board.rows)) if scene.chequered else 0
    emphasis = _emphasis(scene)
    padded = style.colour or roomy or any(brackets != "  " for brackets, _ in emphasis.values())
    if margin + board.cols * (width + 1 + padded) + max(map(len, row_sums)) > style.width:
        return None

    def tint(text: str, colour: str) -> str:
        return f"\x1b[{colour}m{text}\x1b[0m" if style.colour and colour else text

    def box(text: str, brackets: str = "  ", colour: str = "") -> str:
        # Brackets say what colour says, for grey print and for colour-blind eyes.
        return tint(brackets[0] + text.rjust(width) + brackets[1] * padded, colour)

    lines = [" " * margin + "".join(box(label, colour=_DIM) for label in labels)] if labels else []
    for row in range(board.rows):
        line = tint(scene.notation.row(row).rjust(margin), _DIM) if scene.chequered else ""
        for col in range(board.cols):
            ground = (_DARK if (row + col) % 2 else _LIGHT) if scene.chequered else ""
            cell = Cell(row, col)
            line += box(texts.get(cell, "·"), *emphasis.get(cell, ("  ", ground)))
        lines.append(line + tint(row_sums[row], _DIM))
    if col_sums:
        lines.append(tint(" " + "-" * (board.cols * (width + 1 + padded) - 1), _DIM))
        lines.append("".join(box(total, colour=_DIM) for total in col_sums))
    unindent = not (scene.chequered or padded)
    return [plain(line[unindent:].rstrip(), style) for line in lines]


def side_by_side(left: list[str], right: list[str], style: Style) -> list[str]:
    """Two blocks of lines; one below the other if they are too wide."""
    indent = width_of(left) + _GUTTER
    if indent + width_of(right) > style.width:
        return [*left, "", *right]
    pairs = zip_longest(left, right, fillvalue="")
    return [(one + " " * (indent - width_of([one])) + other).rstrip() for one, other in pairs]


def width_of(lines: list[str]) -> int:
    return max((len(_COLOUR_CODE.sub("", line)) for line in lines), default=0)


def _emphasis(scene: Scene) -> dict[Cell, tuple[str, str]]:
    """The brackets and the colour of each cell that stands out."""
    emphasis = dict.fromkeys(as_cells(scene.board.blocked), ("  ", _BLOCKED))
    for cell in as_cells(scene.board.pins) + as_cells(scene.given) + scene.marks:
        emphasis[cell] = "[]", _MARKED
    return emphasis | dict.fromkeys(scene.faults, ("! ", _FAULTY))


def _sums(scene: Scene) -> tuple[list[str], list[str]]:
    """The margins of a square. They are left out when all its lines are right."""
    sums = None if scene.constant is None or scene.numbers is None else line_sums(scene.numbers)
    if sums is None or set(sums.of_all_lines()) == {scene.constant}:
        return [""] * scene.board.rows, []
    flag = {True: "", False: "!"}
    return (
        [f" | {flag[total == scene.constant]}{total}" for total in sums.rows],
        [f"{flag[total == scene.constant]}{total}" for total in sums.cols],
    )
