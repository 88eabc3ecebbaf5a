"""Queens that do not attack one another. Cells are counted from 0, or named as in chess.

`queens` is how many to place, the pinned ones included: by default, the board's shorter side.
`pins` and the cells of `pin_file` hold queens that must stay; no queen may stand on `blocks`.
`diagonals` keeps only the first so many of a CSPLib file's excluded diagonals.
"""

from collections.abc import Iterator
from random import Random

from damero.api import arguments
from damero.api.answers import (
    Impossible,
    Question,
    Unknown,
    Verdict,
    answer,
    counted,
    explained,
    settled,
)
from damero.api.arguments import BoardLike, CellsLike, PathLike
from damero.api.placements import Listing, Placement
from damero.core.board import CHESS_SIDE, Board
from damero.core.budget import SEARCH_SECONDS
from damero.core.cell import NUMBERS, Notation
from damero.core.notes import Faults, Note
from damero.core.outcome import Refutation
from damero.draw.scene import Scene
from damero.engines.checkpoint import Checkpoint
from damero.engines.jobs import Setting
from damero.puzzles.queens import count as counting
from damero.puzzles.queens import listing, reasons, rules
from damero.puzzles.queens import place as placing
from damero.puzzles.queens.front import inputs

__all__ = ["Placement", "ask", "check", "count", "place", "solutions"]


def ask(queens: int, *, seed: int | None = None) -> Placement | Impossible:
    """Can so many queens stand on the chess board? The first goes on a random cell.

    >>> bool(ask(8)), bool(ask(9))
    (True, False)
    """
    wanted, seed = arguments.whole(queens, "queens"), arguments.seed(seed)
    board = Board(CHESS_SIDE)
    question = _question(board, wanted)._replace(seed=seed)
    return settled(question, Placement, *placing.explain(board, wanted, Random(seed)))


def place(
    board: BoardLike = CHESS_SIDE,
    *,
    queens: int | None = None,
    pins: CellsLike = (),
    pin_file: PathLike | None = None,
    blocks: CellsLike = (),
    diagonals: int | None = None,
    random: bool = False,
    seed: int | None = None,
    steps: bool = False,
    timeout: float | None = SEARCH_SECONDS,
    threads: int | None = None,
) -> Placement | Impossible | Unknown:
    """Place queens that do not attack. With `steps`, it is by plain backtracking.

    >>> place(4, pins=[(0, 1)]).queens.tolist()
    [[0, 1], [1, 3], [2, 0], [3, 2]]
    """
    on, notation = arguments.position(board, pins, pin_file, blocks, diagonals)
    wanted, budget = _wanted(on, queens), arguments.budget(timeout, threads)
    seed = arguments.seed(seed, random)
    question = _question(on, wanted, notation)._replace(seed=seed if random else None)
    if steps:
        chance = Random(seed) if random else None
        return explained(
            question, Placement, budget, lambda: placing.explain(on, wanted, chance, budget)
        )
    return answer(
        question, Placement, budget, lambda: placing.place(on, wanted, random, seed, budget)
    )


def solutions(
    board: BoardLike = CHESS_SIDE,
    *,
    queens: int | None = None,
    pins: CellsLike = (),
    pin_file: PathLike | None = None,
    blocks: CellsLike = (),
    diagonals: int | None = None,
    limit: int | None = None,
    up_to_symmetry: bool = False,
    timeout: float | None = None,
    threads: int | None = None,
) -> Iterator[Placement]:
    """Every placement once, as it is found. Out of time, the iterator raises `TimeoutError`.

    >>> len(list(solutions(6)))
    4
    """
    on, notation = arguments.position(board, pins, pin_file, blocks, diagonals)
    wanted, budget = _wanted(on, queens), arguments.budget(timeout, threads)
    most = None if limit is None else arguments.whole(limit, "limit")
    question = _question(on, wanted, notation).up_to_symmetry(up_to_symmetry)
    reason = reasons.against(on, wanted)
    none = Refutation(reason) if reason else Refutation(Note("no-placement"), "search")
    return Listing(question, listing.batches(on, wanted, up_to_symmetry, budget), most, none)


def count(
    board: BoardLike = CHESS_SIDE,
    *,
    queens: int | None = None,
    pins: CellsLike = (),
    pin_file: PathLike | None = None,
    blocks: CellsLike = (),
    diagonals: int | None = None,
    up_to_symmetry: bool = False,
    checkpoint: PathLike | None = None,
    cluster: str | None = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> int:
    """How many placements there are. Out of time, it raises `TimeoutError`.

    The work is saved in `checkpoint`, and taken up from it. `cluster` is the address of a Dask
    scheduler, or `"local"`.
    """
    on, notation = arguments.position(board, pins, pin_file, blocks, diagonals)
    wanted, budget = _wanted(on, queens), arguments.budget(timeout, threads)
    setting = Setting(cluster=cluster)
    if checkpoint is not None:
        marks = on.blocked.tolist(), on.pins.tolist()
        problem = ["queens", on.rows, on.cols, wanted, *marks, bool(up_to_symmetry)]
        setting = Setting(Checkpoint(arguments.path(checkpoint), problem), cluster)
    question = _question(on, wanted, notation).up_to_symmetry(up_to_symmetry)
    return counted(question, lambda: counting.count(on, wanted, up_to_symmetry, setting, budget))


def check(
    cells: CellsLike | PathLike | Placement,
    *,
    board: BoardLike | None = None,
    queens: int | None = None,
    columns: bool = False,
) -> Verdict:
    """Find every pair of queens that attack, and with `queens` a wrong number of them.

    With `columns`, what is given is one column for each row.

    >>> check(["a1", "c3"]).faults[0].code
    'same-diagonal'
    """
    pairs, on, notation = inputs.queens(cells, board, columns)
    wanted = None if queens is None else arguments.whole(queens, "queens")
    several = pairs if pairs.ndim == 3 else pairs[None]
    each = [rules.faults(on, placement, wanted) for placement in several]
    shown = several[next((k for k, faults in enumerate(each) if faults.total), 0)]
    question = _question(on, len(shown), notation)
    question = question._replace(scene=question.scene._replace(queens=shown))
    remarks = (Note("checked-list", count=len(each)),) * (len(each) > 1)
    return Verdict(question, Faults().plus(*each), remarks=remarks)


def _wanted(board: Board, queens: int | None) -> int:
    return min(board.rows, board.cols) if queens is None else arguments.whole(queens, "queens")


def _question(board: Board, wanted: int, notation: Notation = NUMBERS) -> Question:
    subject = Note("subject.queens", queens=wanted, board=board)
    for name, cells in (("pins", board.pins), ("blocked", board.blocked)):
        if len(cells):
            subject = Note(f"subject.{name}", subject=subject, count=len(cells))
    fields = {"queen_count": wanted}
    return Question(subject, Scene(board, notation), fields, hint=_mix_up(board, wanted))


def _mix_up(board: Board, wanted: int) -> Note | None:
    """People take the board's size for the number of queens, and the other way round."""
    if len(board.blocked) or len(board.pins):
        return None
    return Note("try-queens" if wanted in (2, 3) else "try-board", queens=wanted)
