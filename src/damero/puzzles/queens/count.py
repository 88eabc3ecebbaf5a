"""The ladder for counting placements.

The open cells become a mask of columns for each row, and go to the job that suits them: plain
Python for a small count, `halves` or `edges` for an open square, and `openings` for the rest.

A *partial board* has queens in its first few rows. It is three masks over the columns of the next
row: those taken, those attacked along a descending diagonal, and those along a rising one.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from damero.core import limits
from damero.core.board import Board
from damero.core.budget import Budget
from damero.core.cell import Array
from damero.engines import jobs
from damero.engines.checkpoint import plan_name
from damero.engines.jobs import PlannedJob, Setting
from damero.puzzles.queens import halves, reasons, symmetry
from damero.puzzles.queens.area import all_open_cells
from damero.puzzles.queens.edges import EdgeJob
from damero.puzzles.queens.openings import RowsJob, choices_of_rows, open_row_count, with_rows

# These decide the job and its pieces, which checkpoints number. Changing one of them, or `_job`,
# needs a new name for the plan, and the old plan must be kept for old checkpoints.
_PLAIN_BOARDS = 150_000  # partial boards that take about as long as loading the vector kernel
_PIECES_SOUGHT = 1000  # enough to share out, and to show progress
_LEAST_PIECE_BOARDS = 10**6  # partial boards; a smaller piece is not worth handing out
_MOST_PIECE_BOARDS = 10**8  # partial boards; a larger piece is no longer brief
_SAMPLE_BOARDS = 100  # partial boards kept at each row, to estimate the work


def count(board: Board, wanted: int, up_to_symmetry: bool, setting: Setting, budget: Budget) -> int:
    """The number of placements of `wanted` queens, the pins among them.

    With `up_to_symmetry`, those that a symmetry of the board turns into one another count as one.
    """
    if reasons.against(board, wanted):
        # A job whose total is 0, so that a checkpoint is checked and written as for any count.
        return jobs.total_in(setting, PlainJob(masks=(), wanted=1), budget)
    limits.COUNTING_SIDE.enforce(max(board.rows, board.cols))
    further = wanted - len(board.pins)
    cells = all_open_cells(board)
    total = jobs.total_in(setting, _job(cells, further), budget)
    if not up_to_symmetry:
        return total
    # Burnside's lemma: the answer is the mean number of placements that a symmetry leaves alone.
    unmoved = [total]  # by doing nothing
    for each in symmetry.of(board):
        unmoved.append(symmetry.unmoved(board, cells, further, each, budget))
    return sum(unmoved) // len(unmoved)


def _job(cells: Array, wanted: int) -> PlannedJob:
    """The job that counts the placements of `wanted` queens on the open cells."""
    # Transposing changes no count, and fewer rows leave fewer choices of the rows to use.
    masks = min(_row_masks(cells), _row_masks(cells[:, ::-1]), key=open_row_count)
    choices = choices_of_rows(masks, wanted)
    if wanted < 2 or not choices:
        return PlainJob(masks, wanted)
    level_sizes = _level_sizes(with_rows(masks, wanted, choice=0))
    if choices * sum(level_sizes[:wanted]) <= _PLAIN_BOARDS:
        return PlainJob(masks, wanted)
    full_row = (1 << wanted) - 1
    if masks == (full_row,) * wanted:
        return halves.HalvesJob(wanted) if wanted in halves.SIDES else EdgeJob(wanted)
    # The vector search needs two rows to be left to it.
    return RowsJob(masks, wanted, depth=min(_opening_depth(level_sizes, choices), wanted - 2))


def _row_masks(cells: Array) -> tuple[int, ...]:
    """For each row down to the last that has a cell, the mask of its cells' columns."""
    last_row = int(cells[:, 0].max(initial=0))
    masks = [0] * (last_row + 1)
    for row, col in cells.tolist():
        masks[row] |= 1 << col
    return tuple(masks)


def _opening_depth(level_sizes: list[int], choices: int) -> int:
    """How many queens a piece must fix for the pieces to be many, and each of them brief."""
    boards_per_choice = sum(level_sizes)
    piece_boards = choices * boards_per_choice // _PIECES_SOUGHT
    piece_boards = min(max(piece_boards, _LEAST_PIECE_BOARDS), _MOST_PIECE_BOARDS)
    for depth, openings in enumerate(level_sizes):
        if boards_per_choice <= piece_boards * openings:
            return depth
    return 0


def _level_sizes(masks: Sequence[int]) -> list[int]:
    """About how many partial boards have no queen, one queen, and so on, from a fixed sample."""
    chance = Random(0)
    sizes = [1]
    sample = [(0, 0, 0)]
    for mask in masks:
        if mask and sample:
            children = [
                (cols | queen, descending | queen, rising | queen)
                for cols, descending, rising in sample
                for queen in _single_bits(mask & ~(cols | descending | rising))
            ]
            sizes.append(sizes[-1] * len(children) // len(sample))
            # Unlike `sample` and `shuffle`, `random` gives the same in every version of Python.
            children.sort(key=lambda _: chance.random())
            sample = children[:_SAMPLE_BOARDS]
        sample = [(cols, descending << 1, rising >> 1) for cols, descending, rising in sample]
    return sizes


def _single_bits(mask: int) -> list[int]:
    """A mask for each of the bits that are set, from the lowest."""
    return [1 << bit for bit in range(mask.bit_length()) if mask & (1 << bit)]


@dataclass(frozen=True)
class PlainJob:
    """A count so small that loading the vector kernel would take longer."""

    masks: tuple[int, ...]  # the open columns of each row
    wanted: int
    pieces = 1

    @property
    def plan(self) -> str:
        return plan_name("PlainJob", masks=self.masks, wanted=self.wanted)

    def count(self, run: range, stop: Array) -> int:
        def ways(row: int, missing: int, cols: int, descending: int, rising: int) -> int:
            """The ways to add the missing queens to a partial board, from this row down."""
            if len(self.masks) - row < missing or stop[0]:
                return 0
            total = ways(row + 1, missing, cols, descending << 1, rising >> 1)  # no queen here
            free = self.masks[row] & ~(cols | descending | rising)
            if missing == 1:
                return total + free.bit_count()
            while free:
                queen = free & -free  # the lowest bit
                free ^= queen
                next_descending, next_rising = (descending | queen) << 1, (rising | queen) >> 1
                total += ways(row + 1, missing - 1, cols | queen, next_descending, next_rising)
            return total

        return ways(0, self.wanted, 0, 0, 0) if self.wanted else 1
