"""The portfolio for counting placements.

The open cells become a mask of columns for each row, and go to the job that suits them: `breadth`
for a small count, `colours` for a full board, and the search by rows for the rest. A board that is
wider than a mask goes to `few`.
"""

from dataclasses import dataclass

from damero.backends import jobs
from damero.backends.checkpoint import Checkpoint, plan_name
from damero.backends.jobs import PlannedJob, Setting
from damero.backends.kernels import can_compile, stopped
from damero.model import limits
from damero.model.board import Board
from damero.model.budget import Budget
from damero.model.cell import Array
from damero.model.notes import InputError
from damero.model.symmetry import symmetries_of
from damero.model.widths import LANE_BITS
from damero.queens.counting import breadth, halves, symmetry
from damero.queens.counting.edges import EdgeJob
from damero.queens.counting.openings import (
    RowsJob,
    choices_of_rows,
    is_open_square,
    open_lines,
    open_row_count,
    with_rows,
)
from damero.queens.problem import Problem
from damero.queens.solvers import reasons
from damero.queens.solvers.area import all_open_cells

_BOARD_SECONDS = 8e-10  # of the search by rows, for each partial board
_EDGES_GAIN, _HALVES_GAIN = 8, 4  # by their symmetries
_LONGER_COMPILE_SECONDS = 1.0  # of `colours`, which a count must repay even if it is the first

# These decide the pieces of `_by_rows`, which checkpoints number. Changing one of them, or it,
# needs a new name for the plan, and the old plan must be kept for old checkpoints.
_PLAIN_BOARDS = 150_000  # partial boards; so few are one piece
_PIECES_SOUGHT = 1000  # enough to share out, and to show progress
_LEAST_PIECE_BOARDS = 10**6  # partial boards; a smaller piece is not worth handing out
_MOST_PIECE_BOARDS = 10**8  # partial boards; a larger piece is no longer brief


def count(problem: Problem, budget: Budget) -> int:
    """The number of placements, in the budget's checkpoint and on its cluster if it has them."""
    board, setting = problem.board, Setting(_checkpoint(problem, budget), budget.cluster)
    if reasons.against(problem):
        # A job whose total is 0, so that a checkpoint is checked and written as for any count.
        return jobs.total_in(setting, [PlainJob(masks=(), wanted=1)], budget)
    limits.COUNTING_SIDE.enforce(max(board.rows, board.cols))
    further = problem.unpinned
    cells = all_open_cells(board)
    if max(board.rows, board.cols) <= LANE_BITS:
        total = jobs.total_in(setting, _jobs(cells, further, setting), budget)
    elif problem.up_to_symmetry:
        raise InputError("hopeless.up-to-symmetry", most=LANE_BITS)
    else:
        total = jobs.total_in(setting, [_on_a_wide_board(board, cells, further)], budget)
    if not problem.up_to_symmetry:
        return total
    # Burnside's lemma: the answer is the mean number of placements that a symmetry leaves alone.
    unmoved = [total]  # by doing nothing
    for each in symmetries_of(board):
        unmoved.append(symmetry.unmoved(board, cells, further, each, budget))
    return sum(unmoved) // len(unmoved)


def _checkpoint(problem: Problem, budget: Budget) -> Checkpoint | None:
    """Saved files hold a digest of `parts`, so those and their order must stay."""
    if budget.checkpoint is None:
        return None
    board = problem.board
    marked = board.blocked.tolist(), board.pins.tolist()
    parts = ["queens", board.rows, board.cols, problem.wanted, *marked, problem.up_to_symmetry]
    return Checkpoint(budget.checkpoint, parts)


def _on_a_wide_board(board: Board, cells: Array, wanted: int) -> PlannedJob:
    from damero.queens.counting.few import FewJob

    return FewJob.on(board, cells, wanted)


def _jobs(cells: Array, wanted: int, setting: Setting) -> list[PlannedJob]:
    """The jobs that can count the placements of `wanted` queens on the cells, the best first."""
    # Transposing changes no count, and fewer rows leave fewer choices of the rows to use.
    masks = min(breadth.row_masks(cells), breadth.row_masks(cells[:, ::-1]), key=open_row_count)
    # A checkpoint or a cluster needs pieces, and always the same ones.
    if setting == Setting() and breadth.is_quick(masks, wanted):
        return [PlainJob(masks, wanted)]
    by_rows = _by_rows(masks, wanted)
    if isinstance(by_rows, PlainJob) or any(len(own) != wanted for own in open_lines(masks)):
        return [by_rows]
    from damero.queens.counting.colours.plan import ColoursJob

    by_colours = ColoursJob(masks)
    gain = by_rows.seconds - _LONGER_COMPILE_SECONDS
    is_sooner = isinstance(by_rows, halves.HalvesJob) or (gain > 0 and by_colours.seconds < gain)
    if is_sooner and can_compile():  # in plain Python, the search by rows suits NumPy better
        return [by_colours, by_rows]
    return [by_rows, by_colours]


def _by_rows(masks: tuple[int, ...], wanted: int) -> PlannedJob:
    choices = choices_of_rows(masks, wanted)
    if wanted < 2 or not choices:
        return PlainJob(masks, wanted)
    level_sizes = breadth.level_sizes(with_rows(masks, wanted, choice=0))
    boards = choices * sum(level_sizes[:wanted])
    if boards <= _PLAIN_BOARDS:
        return PlainJob(masks, wanted)
    seconds = boards * _BOARD_SECONDS
    if len(masks) != wanted or not is_open_square(masks):
        # The vector search needs two rows to be left to it.
        depth = min(_opening_depth(level_sizes, choices), wanted - 2)
        return RowsJob(masks, wanted, depth, seconds)
    if wanted in halves.SIDES:
        return halves.HalvesJob(wanted, seconds / _HALVES_GAIN)
    return EdgeJob(wanted, seconds / _EDGES_GAIN)


def _opening_depth(level_sizes: list[int], choices: int) -> int:
    """How many queens a piece must fix for the pieces to be many, and each of them brief."""
    boards_per_choice = sum(level_sizes)
    piece_boards = choices * boards_per_choice // _PIECES_SOUGHT
    piece_boards = min(max(piece_boards, _LEAST_PIECE_BOARDS), _MOST_PIECE_BOARDS)
    for depth, openings in enumerate(level_sizes):
        if boards_per_choice <= piece_boards * openings:
            return depth
    return 0


@dataclass(frozen=True)
class PlainJob:
    """A count so small that loading the vector kernel would take longer."""

    masks: tuple[int, ...]  # the open columns of each row
    wanted: int
    pieces = 1
    seconds = 0.0

    @property
    def plan(self) -> str:
        return plan_name("PlainJob", masks=self.masks, wanted=self.wanted)

    def count(self, run: range, stop: Array) -> int:
        total = 0
        for part in breadth.counts(self.masks, self.wanted):
            total += part
            if stopped(stop):
                break
        return total
