"""A scene as lines of text, for a terminal or a pipe."""

import re
import string
from itertools import zip_longest
from typing import NamedTuple

from damero.draw.scene import READABLE_CELLS, Margins, Scene, contents
from damero.draw.shapes import rgb
from damero.model.cell import Cell, as_cells

SCREEN_CELLS = 2500  # more than these would scroll the answer off a screen
GUTTER = 4  # spaces between blocks that stand side by side
_EMPTY, _HOLE, _ATTACKED = "·", "#", "×"
_ASCII = str.maketrans({"·": ".", "×": "x", "−": "-", "…": "..."})
_SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")


def raised(power: int) -> str:
    """A whole number in superscript."""
    return str(power).translate(str.maketrans(string.digits, _SUPERSCRIPTS))


def with_carets(text: str) -> str:
    """The text with 10²⁰ as 10^20, for wherever there are no superscripts."""
    lowered = str.maketrans(_SUPERSCRIPTS, string.digits)
    return re.sub(
        f"(?<=10)[{_SUPERSCRIPTS}]+", lambda power: f"^{power[0].translate(lowered)}", text
    )


class Style(NamedTuple):
    """What the destination can show."""

    colour: bool = False
    ascii: bool = False
    width: int = 4000  # a board wider than this is summarised
    cells: int = READABLE_CELLS  # and so is a list or a grid longer than this


class _CellStyle(NamedTuple):
    """How a cell is set off. Its signs say what its colour says, for print and for any eyes."""

    colour: str = ""  # as a terminal's code: 38;5;N is the ink, and 48;5;N the background
    before: str = " "
    after: str = " "


_PLAIN, _DIM = _CellStyle(), _CellStyle("2")
_LIGHT, _DARK = _CellStyle("38;5;16;48;5;230"), _CellStyle("38;5;16;48;5;180")
_BLOCKED = _CellStyle("38;5;250;48;5;239")
_MARKED = _CellStyle("1;38;5;16;48;5;117", "[", "]")
_SHADED = _CellStyle("38;5;16;48;5;222", "(", ")")
_MARKED_AND_SHADED = _CellStyle("1;38;5;16;48;5;220", "{", "}")
_FAULTY = _CellStyle("1;38;5;231;48;5;166", "!")


def plain(text: str, style: Style) -> str:
    """A text without the signs that the destination cannot show."""
    return with_carets(text).translate(_ASCII) if style.ascii else text


def paint(scene: Scene, style: Style, roomy: bool = False) -> list[str] | None:
    """The board's lines, or None if it is too big to print.

    `roomy` is for a step. It always has room for marks, and has the margins even if all is right.
    """
    if scene.rows * scene.cols > style.cells:
        return None
    printer = _Printer(scene, style, roomy)
    return printer.lines() if printer.fits() else None


class _Walls:
    """The lines between a square's blocks, and round a board that has cells outside it."""

    def __init__(self, scene: Scene, has_spaces: bool) -> None:
        self.left_of: set[Cell] = set()
        self.above: set[Cell] = set()
        if has_spaces:  # in its texts, as in 1 1/2, so that spaces cannot part its cells
            self.left_of = {
                Cell(row, col) for row in range(scene.rows) for col in range(1, scene.cols)
            }
        if not scene.piece:  # the parts of a board for pieces are told apart by their tags
            for one, other in scene.borders:
                (self.left_of if one.row == other.row else self.above).add(max(one, other))
        if len(scene.outside):
            first, last = scene.board_corners()
            for row in range(first.row, last.row + 1):
                self.left_of |= {Cell(row, first.col), Cell(row, last.col + 1)}
            for col in range(first.col, last.col + 1):
                self.above |= {Cell(first.row, col), Cell(last.row + 1, col)}
        self.rows = {cell.row for cell in self.above}
        self.cols = {cell.col for cell in self.left_of}

    def before(self, cell: Cell) -> str:
        """What stands to the left of a cell: a wall, the room for another row's, or nothing."""
        if cell.col not in self.cols:
            return ""
        return "|" if cell in self.left_of else " "

    def rule(self, row: int, cols: int, cell_width: int) -> str:
        """The line above a row."""
        line = ""
        for col in range(cols):
            has_wall = Cell(row, col) in self.above
            if col in self.cols:
                line += "+" if has_wall or Cell(row, col - 1) in self.above else " "
            line += ("-" if has_wall else " ") * cell_width
        return line


class _Printer:
    def __init__(self, scene: Scene, style: Style, roomy: bool) -> None:
        self._scene, self._style = scene, style
        self._texts = _texts(scene, style)
        self._looks = _looks(scene)
        self._walls = _Walls(scene, has_spaces=any(" " in text for text in self._texts.values()))
        self._labels: list[str] = []
        self._indent = 0
        if scene.labels is not None:
            self._labels = [scene.labels.col(col) for col in range(scene.cols)]
            self._indent = len(str(scene.rows))
        self._beside_rows = [""] * scene.rows
        self._below_cols: list[str] = []
        self._diagonals = ""
        if scene.margins and roomy:
            descending, rising = scene.margins.descending, scene.margins.rising
            self._diagonals = f" \\ {descending.flagged}   / {rising.flagged}"
        if scene.margins and (roomy or _has_wrong_text(scene.margins)):
            self._beside_rows = [f" | {text.flagged}" for text in scene.margins.rows]
            self._below_cols = [text.flagged for text in scene.margins.cols]
        entries = [_EMPTY, *self._texts.values(), *self._labels, *self._below_cols]
        self._text_width = max(map(len, entries))
        has_signs = any(look.before != " " for look in self._looks.values())
        self._is_padded = style.colour or roomy or has_signs
        self._cell_width = self._text_width + (2 if self._is_padded else 1)
        self._board_width = scene.cols * self._cell_width + len(self._walls.cols)

    def fits(self) -> bool:
        beside = max(map(len, self._beside_rows))
        return self._indent + self._board_width + beside <= self._style.width

    def lines(self) -> list[str]:
        lines = []
        if self._labels:
            lines.append(" " * self._indent + self._dim_row(self._labels))
        for row in range(self._scene.rows):
            if row in self._walls.rows:
                rule = self._walls.rule(row, self._scene.cols, self._cell_width)
                lines.append(" " * self._indent + rule)
            lines.append(self._row(row))
        if self._below_cols:
            rule = self._coloured(" " + "-" * (self._board_width - 1), _DIM)
            lines.append(" " * self._indent + rule)
            lines.append(" " * self._indent + self._dim_row(self._below_cols))
        if self._diagonals:
            lines.append(" " * self._indent + self._coloured(self._diagonals, _DIM))
        if not self._labels and not self._is_padded:  # then each line starts with a space
            lines = [line[1:] for line in lines]
        return [plain(line.rstrip(), self._style) for line in lines]

    def _row(self, row: int) -> str:
        scene, line = self._scene, ""
        if scene.labels is not None:
            line = self._coloured(scene.labels.row(row).rjust(self._indent), _DIM)
        for col in range(scene.cols):
            cell = Cell(row, col)
            look = self._looks.get(cell) or _background(scene, cell)
            line += self._walls.before(cell) + self._cell(self._texts.get(cell, _EMPTY), look)
        return line + self._coloured(self._beside_rows[row], _DIM)

    def _dim_row(self, texts: list[str]) -> str:
        return "".join(
            (" " if col in self._walls.cols else "") + self._cell(text, _DIM)
            for col, text in enumerate(texts)
        )

    def _cell(self, text: str, look: _CellStyle) -> str:
        after = look.after if self._is_padded else ""
        return self._coloured(look.before + text.rjust(self._text_width) + after, look)

    def _coloured(self, text: str, look: _CellStyle) -> str:
        if self._style.colour and look.colour:
            return f"\x1b[{look.colour}m{text}\x1b[0m"
        return text


def _has_wrong_text(margins: Margins) -> bool:
    """Text has little room, so an answer's margins are printed only to show what is wrong."""
    return any(text.is_wrong for text in margins.every())


def _texts(scene: Scene, style: Style) -> dict[Cell, str]:
    texts = {**scene.tags, **dict.fromkeys(as_cells(scene.blocked), _HOLE)}
    texts |= dict.fromkeys(as_cells(scene.dotted), _ATTACKED)
    texts |= dict.fromkeys(as_cells(scene.absent), "")
    letters = {scene.piece.symbol: scene.piece.letter} if scene.piece and style.ascii else {}
    for cell, content in contents(scene).items():
        texts[cell] = letters.get(str(content), str(content))
        if scene.piece and content == scene.piece.symbol and not style.colour:
            texts[cell] += scene.tags.get(cell, "")  # or nothing would show what she stands on
        elif not scene.piece and scene.are_tags_drawn and cell in scene.tags:
            texts[cell] = f"{scene.tags[cell]}:{content}"
    return texts


def _looks(scene: Scene) -> dict[Cell, _CellStyle]:
    """The look of each cell that stands out from the background."""
    looks = dict.fromkeys(as_cells(scene.blocked), _BLOCKED)
    looks |= dict.fromkeys(as_cells(scene.outside), _DIM)
    shaded, marked = set(as_cells(scene.shaded)), {*as_cells(scene.given), *scene.marks}
    looks |= dict.fromkeys(shaded, _SHADED)
    looks |= dict.fromkeys(marked, _MARKED)
    looks |= dict.fromkeys(marked & shaded, _MARKED_AND_SHADED)
    for cell in looks.keys() & scene.fills.keys():  # its fill means something, and so stays
        looks[cell] = looks[cell]._replace(colour=f"1;{_background(scene, cell).colour}")
    looks |= dict.fromkeys(scene.faults, _FAULTY)
    return looks


def _background(scene: Scene, cell: Cell) -> _CellStyle:
    if cell in scene.fills:
        red, green, blue = rgb(scene.fills[cell])
        return _CellStyle(f"38;5;16;48;2;{red};{green};{blue}")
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
