"""The knight. Cells are counted from 0, or named as in chess."""

from collections.abc import Iterator

from damero.api import arguments
from damero.api.answers import Impossible, Question, Unknown, Verdict, answer, counted
from damero.api.arguments import BoardLike, CellLike, CellsLike, GridLike
from damero.api.tours import Distances, Route, Tour
from damero.core import limits, memory
from damero.core.board import CHESS_SIDE, Board
from damero.core.budget import SEARCH_SECONDS
from damero.core.cell import FILES, NUMBERS, Cell, Notation
from damero.core.notes import Faults, InputError, Note, quoted
from damero.core.outcome import Solution
from damero.core.steps import KNIGHT, Step
from damero.draw.scene import Scene
from damero.formats import typed
from damero.puzzles.knight import count as counting
from damero.puzzles.knight import explain, route, rules
from damero.puzzles.knight import move as moving
from damero.puzzles.knight import tour as touring
from damero.puzzles.knight.front import inputs
from damero.puzzles.knight.request import TourRequest

__all__ = ["Distances", "Route", "Tour", "ask", "check", "count", "move", "path", "tour"]


def ask(source_col: str, source_row: int, dest_col: str, dest_row: int) -> bool:
    """Is this a knight's move on the chess board? Cells off the board make it no.

    >>> ask("f", 1, "e", 3), ask("f", 1, "e", 1), ask("h", 1, "i", 3)
    (True, False, False)
    """
    source, destination = _named(source_col, source_row), _named(dest_col, dest_row)
    return moving.move(source, destination, Board(CHESS_SIDE)).legal


def _named(col: str, row: int) -> Cell:
    letter = str(col).strip().lower()
    if len(letter) != 1 or letter not in FILES:
        raise InputError("bad-file-letter", given=quoted(col))
    return Cell(CHESS_SIDE - arguments.whole(row, "row", least=None), FILES.index(letter))


def move(
    source: CellLike,
    destination: CellLike | None = None,
    *,
    board: BoardLike = CHESS_SIDE,
    steps: bool = False,
) -> Verdict:
    """Is this a legal move? If not, the verdict's faults say why.

    >>> bool(move("f1", "e3")), bool(move("Nf1-e1"))
    (True, False)
    """
    if destination is None:
        if not (both := typed.move(str(source))):
            raise InputError("bad-move", given=quoted(source))
        source, destination = both
    on = _board(board)
    start, end = arguments.cell_on(source, on), arguments.cell(destination, on)
    notation = arguments.notation([source, destination], on)
    scene = Scene(on, notation, written={start: KNIGHT}, marks=(end,))
    subject = Note("subject.move", [start, end], board=on)
    question = Question(subject, scene, {"from": start, "to": end})
    verdict = Verdict(question, rules.move_faults(on, start, end))
    verdict.steps = tuple(explain.of_move(on, start, end)) if steps else ()
    return verdict


def path(
    source: CellLike,
    destination: CellLike | None = None,
    *,
    board: BoardLike = CHESS_SIDE,
    steps: bool = False,
    timeout: float | None = SEARCH_SECONDS,
    threads: int | None = None,
) -> Route | Distances | Impossible | Unknown:
    """A shortest route; without a destination, the distance to every cell.

    >>> path("a1", "h8").moves
    6
    """
    on, budget = _board(board), arguments.budget(timeout, threads)
    start, notation = arguments.cell_on(source, on), arguments.notation([source, destination], on)

    def waves(found: Solution) -> Iterator[Step]:
        way = None if destination is None else found.value
        return explain.of_route(route.distances(on, start, budget), way)

    told = waves if steps else None
    if destination is None:
        question = _question("distances", on, notation, start)
        return answer(
            question, Distances, budget, lambda: route.everywhere(on, start, budget), told
        )
    goal = arguments.cell_on(destination, on)
    question = _question("route", on, notation, start, goal)
    return answer(question, Route, budget, lambda: route.route(on, start, goal, budget), told)


def tour(
    board: BoardLike = CHESS_SIDE,
    *,
    closed: bool = False,
    start: CellLike | None = None,
    end: CellLike | None = None,
    random: bool = False,
    seed: int | None = None,
    steps: bool = False,
    timeout: float | None = SEARCH_SECONDS,
    threads: int | None = None,
) -> Tour | Impossible | Unknown:
    """Visit every free cell once. Unless `closed` is asked for, the tour may or may not close.

    >>> tour(5, closed=True).reason.code
    'colours'
    """
    on, budget = _board(board), arguments.budget(timeout, threads)
    first, last = (None if cell is None else arguments.cell_on(cell, on) for cell in (start, end))
    request, seed = TourRequest(bool(closed), first, last), arguments.seed(seed, random)
    question = _question(
        "closed-tour" if closed else "tour", on, arguments.notation([start, end], on)
    )
    subject = question.subject
    for name, cell in (("from", first), ("to", last)):
        subject = Note(f"subject.{name}", [cell], subject=subject) if cell else subject
    question = question._replace(subject=subject, seed=seed if random else None)

    def walk(found: Solution) -> Iterator[Step]:
        return explain.of_tour(on, touring.as_path(found.value), found.method)

    told = walk if steps else None
    return answer(
        question, Tour, budget, lambda: touring.tour(on, request, random, seed, budget), told
    )


def count(
    board: BoardLike = CHESS_SIDE,
    *,
    closed: bool = False,
    timeout: float | None = None,
    threads: int | None = None,
) -> int:
    """How many numbered tours there are; with `closed`, how many undirected cycles.

    >>> count((3, 4)), count((3, 10), closed=True)
    (16, 16)
    """
    on, budget = _board(board), arguments.budget(timeout, threads)
    question = _question("cycles" if closed else "numbered-tours", on, NUMBERS)
    question = question._replace(fields={"closed": bool(closed)})
    return counted(question, lambda: counting.count(on, bool(closed), budget))


def check(
    tour: GridLike | CellsLike | Tour, *, board: BoardLike | None = None, closed: bool = False
) -> Verdict:
    """Is this numbered grid, or list of cells, a tour? In a grid, 0 is a cell never visited."""
    numbers, on, notation, is_grid = inputs.tour(tour, board)
    if is_grid:
        faults = rules.tour_faults(on, numbers)
    else:
        limits.CELLS.enforce(on.rows * on.cols)
        memory.require(16 * on.rows * on.cols)
        faults, numbers = rules.walk_faults(on, numbers), touring.as_grid(on, numbers)
        faults = faults.plus(rules.missing_faults(on, numbers != 0))
    held: tuple[str, ...] = ()
    if not numbers.any():
        faults = faults if faults.total else Faults.of([Note("too-few-cells", cells=0)])
    elif not faults.total:
        first, last = rules.ends(numbers)
        held = ("closed",) * rules.is_closed(numbers, first, last)
        held += ("semi-magic",) * rules.is_semi_magic(numbers)
        if closed and "closed" not in held:
            faults = Faults.of([Note("not-closed", [last, first])])
    question = _question("closed-tour" if closed else "tour", on, notation)
    scene = question.scene._replace(numbers=numbers, blank=0, toured=True)
    # Two slips of notation look like a single fault.
    codes = [fault.code for fault in faults.first]
    from_zero, returns = is_grid and codes == ["missing-cell"], codes == ["repeated-cell"]
    remarks = (Note("from-one"),) * from_zero + (Note("start-once"),) * returns
    return Verdict(question._replace(scene=scene), faults, held, remarks)


def _board(board: BoardLike) -> Board:
    on = arguments.board(board)
    if len(on.pins):
        raise InputError("queen-on-board", [Cell(*on.pins[0].tolist())])
    return on


def _question(what: str, board: Board, notation: Notation, *cells: Cell) -> Question:
    subject = Note(f"subject.{what}", cells, board=board)
    if len(board.blocked):
        subject = Note("subject.blocked", subject=subject, count=len(board.blocked))
    fields = dict(zip(("from", "to"), cells, strict=False))
    return Question(subject, Scene(board, notation, marks=cells), fields)
