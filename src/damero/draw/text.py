"""A scene as lines of text, for a terminal or a pipe."""

import re
from itertools import zip_longest
from typing import NamedTuple

from damero.core.cell import Cell, as_cells
from damero.draw.scene import READABLE_CELLS, Margins, Scene, contents
from damero.draw.shapes import rgb

SCREEN_CELLS = 2500  # more than these would scroll the answer off a screen
GUTTER = 4  # spaces between blocks that stand side by side
_EMPTY, _HOLE = "·", "#"
_ASCII = str.maketrans({"·": ".", "×": "x", "−": "-", "…": "..."})
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")


class Style(NamedTuple):
    """What the destination can show."""

    colour: bool = False
    ascii: bool = False
    width: int = 4000  # a board wider than this is summarised
    cells: int = READABLE_CELLS  # and so is a list or a grid longer than this


class _Look(NamedTuple):
    """How a cell is set off. Its signs say what its colour says, for print and for any eyes."""

    colour: str = ""  # as a terminal's code: 38;5;N is the ink, and 48;5;N the ground
    before: str = " "
    after: str = " "


_PLAIN, _DIM = _Look(), _Look("2")
_LIGHT, _DARK = _Look("38;5;16;48;5;230"), _Look("38;5;16;48;5;180")
_BLOCKED = _Look("38;5;250;48;5;239")
_MARKED = _Look("1;38;5;16;48;5;117", "[", "]")
_FAULTY = _Look("1;38;5;231;48;5;166", "!")


def plain(text: str, style: Style) -> str:
    """A text without the signs that the destination cannot show."""
    return text.translate(_ASCII) if style.ascii else text


def paint(scene: Scene, style: Style, roomy: bool = False) -> list[str] | None:
    """The board's lines, or None if it is too big to print. `roomy` always has room for marks."""
    if scene.rows * scene.cols > style.cells:
        return None
    printer = _Printer(scene, style, roomy)
    return printer.lines() if printer.fits() else None


class _Printer:
    def __init__(self, scene: Scene, style: Style, roomy: bool) -> None:
        self._scene, self._style = scene, style
        self._texts = _texts(scene, style)
        self._looks = _looks(scene)
        self._labels: list[str] = []
        self._indent = 0
        if scene.labels is not None:
            self._labels = [scene.labels.col(col) for col in range(scene.cols)]
            self._indent = len(str(scene.rows))
        self._beside_rows = [""] * scene.rows
        self._below_cols: list[str] = []
        if scene.margins and _has_news(scene.margins):
            self._beside_rows = [f" | {text.flagged}" for text in scene.margins.rows]
            self._below_cols = [text.flagged for text in scene.margins.cols]
        entries = [_EMPTY, *self._texts.values(), *self._labels, *self._below_cols]
        self._text_width = max(map(len, entries))
        has_signs = any(look.before != " " for look in self._looks.values())
        self._is_padded = style.colour or roomy or has_signs
        cell_width = self._text_width + (2 if self._is_padded else 1)
        self._board_width = scene.cols * cell_width

    def fits(self) -> bool:
        beside = max(map(len, self._beside_rows))
        return self._indent + self._board_width + beside <= self._style.width

    def lines(self) -> list[str]:
        lines = []
        if self._labels:
            lines.append(" " * self._indent + self._dim_row(self._labels))
        lines += [self._row(row) for row in range(self._scene.rows)]
        if self._below_cols:
            rule = self._tinted(" " + "-" * (self._board_width - 1), _DIM)
            lines.append(" " * self._indent + rule)
            lines.append(" " * self._indent + self._dim_row(self._below_cols))
        if not self._labels and not self._is_padded:  # then each line starts with a space
            lines = [line[1:] for line in lines]
        return [plain(line.rstrip(), self._style) for line in lines]

    def _row(self, row: int) -> str:
        scene, line = self._scene, ""
        if scene.labels is not None:
            line = self._tinted(scene.labels.row(row).rjust(self._indent), _DIM)
        for col in range(scene.cols):
            cell = Cell(row, col)
            look = self._looks.get(cell) or _ground(scene, cell)
            line += self._cell(self._texts.get(cell, _EMPTY), look)
        return line + self._tinted(self._beside_rows[row], _DIM)

    def _dim_row(self, texts: list[str]) -> str:
        return "".join(self._cell(text, _DIM) for text in texts)

    def _cell(self, text: str, look: _Look) -> str:
        after = look.after if self._is_padded else ""
        return self._tinted(look.before + text.rjust(self._text_width) + after, look)

    def _tinted(self, text: str, look: _Look) -> str:
        if self._style.colour and look.colour:
            return f"\x1b[{look.colour}m{text}\x1b[0m"
        return text


def _has_news(margins: Margins) -> bool:
    """Text has little room, so margins are printed only to show what is wrong."""
    return any(text.is_wrong for text in margins.every())


def _texts(scene: Scene, style: Style) -> dict[Cell, str]:
    texts = {**scene.tags, **dict.fromkeys(as_cells(scene.blocked), _HOLE)}
    letters = {scene.piece.symbol: scene.piece.letter} if scene.piece and style.ascii else {}
    for cell, content in contents(scene).items():
        texts[cell] = letters.get(str(content), str(content))
        if scene.piece and content == scene.piece.symbol and not style.colour:
            texts[cell] += scene.tags.get(cell, "")  # or nothing would show what she stands on
    return texts


def _looks(scene: Scene) -> dict[Cell, _Look]:
    """The look of each cell that stands out from the ground."""
    looks = dict.fromkeys(as_cells(scene.blocked), _BLOCKED)
    looks |= dict.fromkeys(as_cells(scene.given) + scene.marks, _MARKED)
    for cell in looks.keys() & scene.fills.keys():  # its fill means something, and so stays
        looks[cell] = looks[cell]._replace(colour=f"1;{_ground(scene, cell).colour}")
    looks |= dict.fromkeys(scene.faults, _FAULTY)
    return looks


def _ground(scene: Scene, cell: Cell) -> _Look:
    if cell in scene.fills:
        red, green, blue = rgb(scene.fills[cell])
        return _Look(f"38;5;16;48;2;{red};{green};{blue}")
    if not scene.chequered:
        return _PLAIN
    return _DARK if (cell.row + cell.col) % 2 == 1 else _LIGHT


def side_by_side(left: list[str], right: list[str], style: Style) -> list[str]:
    """Two blocks of lines; one below the other if they are too wide."""
    indent = width_of(left) + GUTTER
    if indent + width_of(right) > style.width:
        return [*left, "", *right]
    pairs = zip_longest(left, right, fillvalue="")
    return [(one + " " * (indent - width_of([one])) + other).rstrip() for one, other in pairs]


def width_of(lines: list[str]) -> int:
    """The width of the longest line on the screen, where colour codes take no room."""
    return max((len(_COLOUR_CODE.sub("", line)) for line in lines), default=0)
