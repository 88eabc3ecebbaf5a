"""What there is to see on a board, apart from what it means and from how it is painted."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from damero.draw.pieces import Piece
from damero.model.board import Board
from damero.model.cell import NO_CELLS, NUMBERS, Array, Cell, Notation, as_cells, as_pairs
from damero.model.notes import Faults
from damero.model.scale import WHOLE, Scale, with_blank
from damero.model.steps import (
    NO_OVERLAY,
    Content,
    LineSums,
    Overlay,
    Step,
    Terraces,
    replay,
)

_NOTHING: Mapping[Cell, Any] = {}
_CLUE_GROUND = "#e9ebef"  # pale enough to photocopy
READABLE_CELLS = 100_000  # no painter shows more cells than this one by one
Contents: TypeAlias = Mapping[Cell, Content]
# It adds to a step's frame what follows from the pieces on it, such as a trail or their attacks.
Tracer: TypeAlias = Callable[["Scene"], "Scene"]


class MarginText(NamedTuple):
    """A short text in the margin."""

    text: str
    is_wrong: bool = False

    @property
    def flagged(self) -> str:
        """The text, with a sign that says in black and white too that it is wrong."""
        return f"!{self.text}" if self.is_wrong else self.text


class Margins(NamedTuple):
    """A text at the end of each row, column and long diagonal."""

    rows: Sequence[MarginText]
    cols: Sequence[MarginText]
    descending: MarginText
    rising: MarginText

    @classmethod
    def of_square(cls, order: int, texts: Sequence[MarginText]) -> "Margins":
        """A square's margins, from texts in the order that `every` gives them."""
        return cls(texts[:order], texts[order : 2 * order], *texts[2 * order :])

    def every(self) -> list[MarginText]:
        """The texts of the rows, the columns, and the two diagonals, in that order."""
        return [*self.rows, *self.cols, self.descending, self.rising]


class Scene(NamedTuple):
    """A board to paint. It may be vast, so nothing here takes room for each cell but `numbers`."""

    # The background
    rows: int
    cols: int
    blocked: Array = NO_CELLS
    chequered: bool = False
    outside: Array = NO_CELLS  # cells that a method adds round the board, which are drawn faintly
    absent: Array = NO_CELLS  # the gaps among those, which are not drawn at all
    fills: Mapping[Cell, str] = _NOTHING  # colours of cells, as #rrggbb
    borders: Sequence[tuple[Cell, Cell]] = ()  # neighbours with a thick line between them
    # A letter or two that stands for a cell's fill. Text needs them, and a picture may have them.
    tags: Mapping[Cell, str] = _NOTHING
    are_tags_drawn: bool = False
    is_outline: bool = False  # it has no tints, so lines must show its cells and its holes
    labels: Notation | None = None  # names the rows and the columns, on the left and above

    # What the cells hold
    piece: Piece | None = None
    standing: Array = NO_CELLS  # where the piece stands
    numbers: Array | None = None
    blank: int | None = None  # the one of `numbers` that stands for an empty cell
    scale: Scale = WHOLE  # `numbers` are in its units
    written: Contents = _NOTHING  # numbers, formulas or the piece's symbol, over all of the above

    # What is pointed out
    given: Array = NO_CELLS  # cells that were filled from the start
    marks: tuple[Cell, ...] = ()  # cells to look at
    shaded: Array = NO_CELLS  # cells that a method has marked, and that stay so from step to step
    dotted: Array = NO_CELLS  # cells that a piece attacks
    faults: tuple[Cell, ...] = ()  # cells that are wrong
    line: Array = NO_CELLS  # cells to join, in order
    links: Sequence[tuple[Cell, Cell]] = ()  # cells that clash, each two to be joined
    margins: Margins | None = None

    @property
    def longest_side(self) -> int:
        return max(self.rows, self.cols)

    def has(self, cell: Cell) -> bool:
        """Whether a cell is on the board. A fault or a mark may be off it."""
        return 0 <= cell.row < self.rows and 0 <= cell.col < self.cols

    def board_corners(self) -> tuple[Cell, Cell]:
        """The first and the last cell of the board itself, within any cells that lie round it."""
        if not len(self.outside):
            return Cell(0, 0), Cell(self.rows - 1, self.cols - 1)
        is_board = np.ones((self.rows, self.cols), bool)
        is_board[*self.outside.T] = is_board[*self.absent.T] = False
        first, last = as_cells(np.argwhere(is_board)[[0, -1]])
        return first, last

    def with_numbers(
        self, units: Array, scale: Scale = WHOLE, is_filled: Array | None = None
    ) -> "Scene":
        """The scene with a number in each cell, or just in those that are filled."""
        numbers, blank = (units, None) if is_filled is None else with_blank(units, is_filled)
        return self._replace(numbers=numbers, blank=blank, scale=scale)

    def with_clues(self, units: Array, is_clue: Array, scale: Scale = WHOLE) -> "Scene":
        """The scene with just some of these numbers, which stand on a pale ground."""
        fills = dict.fromkeys(as_cells(np.argwhere(is_clue)), _CLUE_GROUND)
        return self._replace(fills=fills).with_numbers(units, scale, is_clue)

    def outlined(self) -> "Scene":
        """The scene in lines alone, for a photocopier."""
        return self._replace(chequered=False, fills=_NOTHING, is_outline=True)

    def emptied(self) -> "Scene":
        """The background alone, for the same piece."""
        return Scene(
            self.rows,
            self.cols,
            blocked=self.blocked,
            chequered=self.chequered,
            fills=self.fills,
            borders=self.borders,
            tags=self.tags,
            are_tags_drawn=self.are_tags_drawn,
            labels=self.labels,
            piece=self.piece,
        )


def chess_board(board: Board, piece: Piece, notation: Notation = NUMBERS) -> Scene:
    """An empty chequered board with labels, for one kind of piece."""
    return Scene(
        board.rows, board.cols, board.blocked, chequered=True, labels=notation, piece=piece
    )


def contents(scene: Scene) -> dict[Cell, Content]:
    """What stands in each cell. Only for boards small enough to read."""
    shown: dict[Cell, Content] = {}
    if scene.numbers is not None:
        for (row, col), number in np.ndenumerate(scene.numbers):
            if number != scene.blank:
                shown[Cell(row, col)] = scene.scale.in_cell(number)
    if scene.piece:
        shown.update(dict.fromkeys(as_cells(scene.standing), scene.piece.symbol))
    shown.update(scene.written)
    return shown


def frames(
    scene: Scene, steps: Iterable[Step], trace: Tracer | None = None
) -> Iterator[tuple[Step, Scene]]:
    """Each step with the board after it. A frame is good only until the next is taken."""
    written: dict[Cell, Content] = {}
    background = scene.emptied()
    for step in steps:
        replay([step], written)
        frame = _with_overlay(background._replace(written=written, marks=step.marks), step.overlay)
        yield step, trace(frame) if trace else frame


def _with_overlay(frame: Scene, overlay: Overlay) -> Scene:
    if overlay is NO_OVERLAY:
        return frame
    frame = frame._replace(
        shaded=as_pairs(overlay.shaded), faults=overlay.faults, line=as_pairs(overlay.line)
    )
    if overlay.side:
        frame = frame._replace(rows=overlay.side, cols=overlay.side)
    if overlay.tags:
        frame = frame._replace(tags=overlay.tags, are_tags_drawn=True)
    if overlay.block:
        frame = frame._replace(borders=_between_blocks(frame.rows, frame.cols, overlay.block))
    if overlay.sums:
        frame = frame._replace(margins=_margins(overlay.sums, frame.rows))
    return _with_terraces(frame, overlay.terraces) if overlay.terraces else frame


def _between_blocks(rows: int, cols: int, side: int) -> list[tuple[Cell, Cell]]:
    below = product(range(side, rows, side), range(cols))
    beside = product(range(rows), range(side, cols, side))
    return [
        *((Cell(row - 1, col), Cell(row, col)) for row, col in below),
        *((Cell(row, col - 1), Cell(row, col)) for row, col in beside),
    ]


def _margins(sums: LineSums, order: int) -> Margins:
    texts = [MarginText(total, sums.constant not in (None, total)) for total in sums.totals]
    return Margins.of_square(order, texts)


def _with_terraces(frame: Scene, terraces: Terraces) -> Scene:
    """A larger frame, with the board's contents, marks and shading in its middle."""
    outside = as_pairs(terraces.cells)
    depth = -int(outside.min())
    is_absent = np.ones((frame.rows + 2 * depth, frame.cols + 2 * depth), bool)
    is_absent[depth:-depth, depth:-depth] = False
    is_absent[*(outside + depth).T] = False

    def moved(cell: Cell) -> Cell:
        return Cell(cell.row + depth, cell.col + depth)

    return Scene(
        frame.rows + 2 * depth,
        frame.cols + 2 * depth,
        outside=outside + depth,
        absent=np.argwhere(is_absent),
        written={
            moved(cell): held for cell, held in {**frame.written, **terraces.contents}.items()
        },
        marks=tuple(map(moved, (*frame.marks, *terraces.marks))),
        shaded=frame.shaded + depth,
    )


def cells_at_fault(faults: Faults) -> tuple[Cell, ...]:
    """The cells that the listed faults are about, for a scene to point out."""
    return tuple(cell for fault in faults.first for cell in fault.cells)


def with_faults(scene: Scene, faults: Faults) -> Scene:
    """The scene with the faults pointed out. One of two cells is a clash, which a line shows."""
    clashes = [(fault.cells[0], fault.cells[1]) for fault in faults.first if len(fault.cells) == 2]
    return scene._replace(faults=cells_at_fault(faults), links=clashes)
