"""Read each grid in a picture as a board, and choose the one that is meant.

Each grid is read or refused on its own, and the largest gives the answer. So neither a thumbnail
nor a part of a board stands in for a board that cannot be read.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from damero.files.read.forms import Reading
from damero.files.read.origin import ContentError
from damero.files.screenshot.colours import backgrounds_of, palette_of
from damero.files.screenshot.edges import PixelBox
from damero.files.screenshot.grids import LEAST_SIDE, PixelGrid, grids_in
from damero.files.screenshot.margins import GREY, has_grey_margin, is_cut_off, within_headings
from damero.files.screenshot.overlays import hover_in, is_covered, thick_borders
from damero.model.cell import Array
from damero.model.notes import Note

_LEAST_CLEAR = 0.75  # of a grid's cells show a plain background, or else it is no board at all
_LEAST_CLEAR_IF_RULED = 0.4
_LEAST_COLOURS = 3  # a grid with fewer is more likely a table than a board
_LEAST_COLOURED = 0.2  # and so is one with a smaller share of cells that are not grey


class Detection(NamedTuple):
    """A grid that may be the board, with its colours and any reason why it cannot be read."""

    grid: PixelGrid
    cells: Array  # the RGB colour of each cell's region
    colour_count: int
    clear_share: float  # of the cells, whose background shows
    fault: ContentError | None
    notes: tuple[Note, ...]  # what was assumed in reading it

    @property
    def box(self) -> PixelBox:
        return self.grid.box

    @property
    def is_square(self) -> bool:
        return self.grid.rows == self.grid.cols

    @property
    def is_ruled(self) -> bool:
        return self.grid.walls.is_ruled

    @property
    def is_tidy(self) -> bool:
        """Whether the grid looks like one thing, and not like a board with some of the page."""
        is_plain = self.clear_share == 1 and self.grid.walls.is_framed
        return is_plain or (self.is_square and self.is_ruled)

    @property
    def needs_its_lines(self) -> bool:
        """Whether no coarser grid can be the board instead."""
        if self.fault is None:
            return True
        return self.is_ruled and self.clear_share == 1 and not _is_subdivided(self.cells)

    @property
    def is_colourful(self) -> bool:
        """Whether the grid looks more like a board than like a table."""
        if self.fault is None:
            return True
        is_coloured = bool(self._are_coloured().mean() >= _LEAST_COLOURED)
        return is_coloured and self.colour_count >= _LEAST_COLOURS

    def colour_in(self, box: PixelBox) -> float:
        """The share of the grid's coloured cells that are in a box."""
        rows, cols = np.nonzero(self._are_coloured())
        ys, xs = self.grid.down.at(rows + 0.5), self.grid.across.at(cols + 0.5)
        are_in = (box.top < ys) & (ys < box.bottom) & (box.left < xs) & (xs < box.right)
        return float(are_in.sum() / max(1, len(are_in)))

    def layout(self) -> list[int]:
        """The first cell of each cell's region, in reading order."""
        colours = self.cells.reshape(-1, 3).tolist()
        return [colours.index(colour) for colour in colours]

    def _are_coloured(self) -> Array:
        return np.asarray(np.ptp(self.cells, axis=2) > GREY)


def _detect(pixels: Array, grid: PixelGrid, may_be_cut: bool = True) -> Detection | None:
    """What a grid shows, or None if its cells are not those of any board."""
    backgrounds = backgrounds_of(pixels, grid)
    clear_share = float(backgrounds.is_clear.mean())
    is_square = grid.rows == grid.cols
    if clear_share < (_LEAST_CLEAR_IF_RULED if is_square and grid.walls.is_ruled else _LEAST_CLEAR):
        return None
    palette = palette_of(backgrounds)
    cells = palette.colours[palette.regions].reshape(grid.rows, grid.cols, 3)
    if not grid.walls.is_ruled and _is_subdivided(cells):
        return None
    is_cut = not is_square or (may_be_cut and is_cut_off(pixels, grid, cells))
    if board := within_headings(pixels, grid, cells):
        seen = _detect(pixels, board, may_be_cut=is_cut)
        return seen and seen._replace(notes=(Note("read-headings"), *seen.notes))
    if not is_cut and grid.rows < LEAST_SIDE:
        return None
    notes: tuple[Note, ...] = ()
    hover = None if is_cut or clear_share < 1 else hover_in(pixels, grid, backgrounds, palette)
    if hover and hover.is_sure:
        row, col = hover.cell
        backgrounds.colours[row * grid.cols + col] = palette.colours[hover.region]
        palette = palette_of(backgrounds)
        cells = palette.colours[palette.regions].reshape(cells.shape)
        notes = (Note("read-hover", row=row + 1, col=col + 1),)
    count = len(palette.colours)
    fault = None
    if is_cut:
        fault = ContentError("cut-board", rows=grid.rows, cols=grid.cols)
    elif clear_share < 1 or not palette.is_clear or is_covered(pixels, grid, cells):
        fault = ContentError("unclear-colours")
    elif hover and not hover.is_sure:
        fault = ContentError("hover-or-region", row=hover.cell.row + 1, col=hover.cell.col + 1)
    elif count != grid.rows:
        fault = ContentError("colour-count", rows=grid.rows, colours=count)
    elif has_grey_margin(cells) and not thick_borders(pixels, grid, cells):
        fault = ContentError("margin-or-region")
    return Detection(grid, cells, count, clear_share, fault, notes)


def _is_subdivided(cells: Array) -> bool:
    """Whether the colours change only at every second line, or every third, and so on."""
    row_lines = np.flatnonzero((cells[1:] != cells[:-1]).any(axis=(1, 2))) + 1
    col_lines = np.flatnonzero((cells[:, 1:] != cells[:, :-1]).any(axis=(0, 2))) + 1
    return math.gcd(*row_lines.tolist(), *col_lines.tolist()) != 1


_LIKE_SIZE = 0.4  # of the area of the largest board; a smaller one is ignored
_SAME_PLACE = 0.85  # of the larger of two boxes is shared, if they are one board
_FINER = 0.6  # of a board's pitch, or less, is that of a grid that cuts its cells up
_LEAST_PART = 0.4  # of a grid's colour; a board with less may be an example that is shown over it


def colours_in(pixels: Array) -> Reading[Array]:
    """The board in a picture of RGB bytes, as an N×N×3 array with one RGB colour for each region.

    A picture that does not plainly show one whole board is refused with a `ContentError`.
    """
    detections = _detections(pixels, grids_in(pixels))
    fine = [seen for seen in detections if seen.needs_its_lines]
    detections = [seen for seen in detections if not any(_joins_cells(seen, one) for one in fine)]
    read = [seen for seen in detections if seen.fault is None]
    detections = [seen for seen in detections if not any(_is_padded(seen, one) for one in read)]
    likely = [seen for seen in detections if seen.is_colourful]
    likely = likely or [seen for seen in detections if seen.is_square and seen.is_tidy]
    if not likely:
        raise ContentError("no-board-in-picture")
    boards = _largest_boards(likely)
    count = sum(any(seen.is_square for seen in board) for board in boards)
    if count > 1:
        raise ContentError("several", count=count)
    return _agreed(boards[0])


def _detections(pixels: Array, grids: Iterable[PixelGrid]) -> list[Detection]:
    """The grids that may be a board, the largest first."""
    detections: list[Detection] = []
    distinct = {(grid.rows, grid.cols, *map(round, grid.box)): grid for grid in grids}
    for grid in sorted(distinct.values(), key=lambda grid: grid.rows * grid.cols):
        if any(_makes_needless(seen, grid) for seen in detections):
            continue
        if whole := _detect(pixels, grid):
            detections.append(whole)
        # The other rows or columns may be a part of the page that is in line with the board.
        parts = (_detect(pixels, square) for square in grid.squares())
        detections += [part for part in parts if part and part.fault is None]
    return sorted(detections, key=lambda seen: seen.box.area, reverse=True)


def _makes_needless(seen: Detection, grid: PixelGrid) -> bool:
    """Whether a grid is much smaller than a board that was seen, or only cuts its cells up."""
    if seen.fault and not (seen.is_tidy and seen.is_ruled and seen.is_colourful):
        return False
    if grid.box.area < _LIKE_SIZE * seen.box.area:
        return True
    is_finer = grid.down.pitch < _FINER * seen.grid.down.pitch and not grid.walls.is_ruled
    return is_finer and grid.box.shared_with(seen.box).area >= grid.box.area / 2


def _joins_cells(seen: Detection, board: Detection) -> bool:
    """Whether a detection is just a board with some lines missed, as in a much reduced picture."""
    is_coarser = board.grid.down.pitch < _FINER * seen.grid.down.pitch
    shared = seen.box.shared_with(board.box).area
    return is_coarser and shared >= _SAME_PLACE * max(seen.box.area, board.box.area)


def _is_padded(seen: Detection, board: Detection) -> bool:
    """Whether a detection is just a board that was read, with some of the page round it."""
    if seen.fault is None or seen.colour_in(board.box) < _LEAST_PART:
        return False
    # The card that a board lies on is tidy too, but the board's lines do not cross it.
    return not seen.is_tidy or (board.is_ruled and not seen.is_ruled)


def _largest_boards(detections: list[Detection]) -> list[list[Detection]]:
    """The detections of the largest board, and those of each other board of like size."""
    boards: list[list[Detection]] = []
    for seen in detections:
        if seen.box.area < _LIKE_SIZE * detections[0].box.area:
            break
        for board in boards:
            if seen.box.shared_with(board[0].box).area >= seen.box.area / 2:
                if _counts_beside(seen, board[0]):
                    board.append(seen)
                break
        else:
            boards.append([seen])
    return boards


def _counts_beside(seen: Detection, larger: Detection) -> bool:
    """Whether a detection counts beside a larger one. A part may raise doubt, but not end it."""
    if larger.fault is None:
        return True
    if larger.is_tidy and seen.cells.shape != larger.cells.shape:
        return False
    return seen.box.shared_with(larger.box).area >= _SAME_PLACE * larger.box.area


def _agreed(detections: list[Detection]) -> Reading[Array]:
    """The cells of a board that was seen at several scales, if the readings of it agree."""
    best = max(detections, key=lambda seen: (seen.fault is None, seen.is_tidy, seen.clear_share))
    if best.fault:
        raise best.fault
    if any(seen.fault is None and seen.layout() != best.layout() for seen in detections):
        raise ContentError("unclear-colours")
    return Reading(best.cells, best.notes)
