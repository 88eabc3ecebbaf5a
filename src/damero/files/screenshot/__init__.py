"""Read the regions of a board from a screenshot.

Whatever looks like a grid is read or refused on its own, and the largest gives the answer. So
neither a thumbnail nor a part of a board stands in for a board that cannot be read.
"""

from collections.abc import Iterable

from damero.files.read.forms import Reading
from damero.files.read.origin import ContentError
from damero.files.screenshot.grids import SeenGrid, grids_in
from damero.files.screenshot.sightings import Sighting, sighting_of
from damero.model.cell import Array

_LIKE_SIZE = 0.4  # of the area of the largest board; a smaller one is ignored
_SAME_PLACE = 0.85  # of the larger of two boxes is shared, if they are one board
_FINER = 0.6  # of a board's pitch, or less, is that of a grid that cuts its cells up
_LEAST_PART = 0.4  # of a grid's colour; a board with less may be an example that is shown over it


def colours_in(pixels: Array) -> Reading[Array]:
    """The board in a picture of RGB bytes, as an N×N×3 array with one RGB colour for each region.

    A picture that does not plainly show one whole board is refused with a `ContentError`.
    """
    sightings = _sightings(pixels, grids_in(pixels))
    fine = [seen for seen in sightings if seen.needs_its_lines]
    sightings = [seen for seen in sightings if not any(_joins_cells(seen, one) for one in fine)]
    read = [seen for seen in sightings if seen.fault is None]
    sightings = [seen for seen in sightings if not any(_is_padded(seen, one) for one in read)]
    likely = [seen for seen in sightings if seen.is_colourful]
    likely = likely or [seen for seen in sightings if seen.is_square and seen.is_tidy]
    if not likely:
        raise ContentError("no-board-in-picture")
    boards = _largest_boards(likely)
    count = sum(any(seen.is_square for seen in board) for board in boards)
    if count > 1:
        raise ContentError("several", count=count)
    return _agreed(boards[0])


def _sightings(pixels: Array, grids: Iterable[SeenGrid]) -> list[Sighting]:
    """The grids that may be a board, the largest first."""
    sightings: list[Sighting] = []
    distinct = {(grid.rows, grid.cols, *map(round, grid.box)): grid for grid in grids}
    for grid in sorted(distinct.values(), key=lambda grid: grid.rows * grid.cols):
        if any(_makes_needless(seen, grid) for seen in sightings):
            continue
        if whole := sighting_of(pixels, grid):
            sightings.append(whole)
        # The other rows or columns may be a part of the page that is in line with the board.
        parts = (sighting_of(pixels, square) for square in grid.squares())
        sightings += [part for part in parts if part and part.fault is None]
    return sorted(sightings, key=lambda seen: seen.box.area, reverse=True)


def _makes_needless(seen: Sighting, grid: SeenGrid) -> bool:
    """Whether a grid is much smaller than a board that was seen, or only cuts its cells up."""
    if seen.fault and not (seen.is_tidy and seen.is_ruled and seen.is_colourful):
        return False
    if grid.box.area < _LIKE_SIZE * seen.box.area:
        return True
    is_finer = grid.down.pitch < _FINER * seen.grid.down.pitch and not grid.walls.is_ruled
    return is_finer and grid.box.shared_with(seen.box).area >= grid.box.area / 2


def _joins_cells(seen: Sighting, board: Sighting) -> bool:
    """Whether a sighting is just a board with some lines missed, as in a much reduced picture."""
    is_coarser = board.grid.down.pitch < _FINER * seen.grid.down.pitch
    shared = seen.box.shared_with(board.box).area
    return is_coarser and shared >= _SAME_PLACE * max(seen.box.area, board.box.area)


def _is_padded(seen: Sighting, board: Sighting) -> bool:
    """Whether a sighting is just a board that was read, with some of the page round it."""
    if seen.fault is None or seen.colour_in(board.box) < _LEAST_PART:
        return False
    # The card that a board lies on is tidy too, but the board's lines do not cross it.
    return not seen.is_tidy or (board.is_ruled and not seen.is_ruled)


def _largest_boards(sightings: list[Sighting]) -> list[list[Sighting]]:
    """The sightings of the largest board, and those of each other board of like size."""
    boards: list[list[Sighting]] = []
    for seen in sightings:
        if seen.box.area < _LIKE_SIZE * sightings[0].box.area:
            break
        for board in boards:
            if seen.box.shared_with(board[0].box).area >= seen.box.area / 2:
                if _has_a_say(seen, board[0]):
                    board.append(seen)
                break
        else:
            boards.append([seen])
    return boards


def _has_a_say(seen: Sighting, larger: Sighting) -> bool:
    """Whether a sighting counts beside a larger one. A part may raise a doubt, but settles none."""
    if larger.fault is None:
        return True
    if larger.is_tidy and seen.cells.shape != larger.cells.shape:
        return False
    return seen.box.shared_with(larger.box).area >= _SAME_PLACE * larger.box.area


def _agreed(sightings: list[Sighting]) -> Reading[Array]:
    """The cells of a board that was seen at several scales, if the readings of it agree."""
    best = max(sightings, key=lambda seen: (seen.fault is None, seen.is_tidy, seen.clear_share))
    if best.fault:
        raise best.fault
    if any(seen.fault is None and seen.layout() != best.layout() for seen in sightings):
        raise ContentError("unclear-colours")
    return Reading(best.cells, best.notes)
