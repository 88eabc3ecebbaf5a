"""The knight: its move, its shortest routes and its tours.

A cell is `(row, col)` counted from 0 at the top left, or a chess name such as `"e4"`. A board's
blocked cells are holes, which the knight may jump but not land on. Bad input raises
`damero.InputError`.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, TypeAlias, cast

from damero.files.read import typed
from damero.inputs import arguments
from damero.inputs.arguments import (
    BoardLike,
    CellLike,
    CellsLike,
    GridLike,
    NumbersLike,
    PathLike,
    PinsLike,
    SizesLike,
)
from damero.knight import inputs, results, rules, sheets
from damero.knight.definition import PUZZLE, ROUTES
from damero.knight.results import Distances, Route, Tour, TourPuzzle
from damero.knight.sheets import TourSheet
from damero.knight.solvers import route
from damero.knight.teaching import explain
from damero.model.board import CHESS_SIDE, Board
from damero.model.budget import (
    CASE_SECONDS,
    COMPARING_SECONDS,
    ESTIMATING_SECONDS,
    FULL_MARK,
    PRECISION,
    SEARCH_SECONDS,
)
from damero.model.cell import FILES, NUMBERS, Cell
from damero.model.levels import EASY
from damero.model.notes import InputError, Note, OptionError, quoted
from damero.model.outcome import Refutation
from damero.results import Impossible, Unknown, Verdict, Working
from damero.solving import solve as solving
from damero.solving.drawing import Drawing
from damero.solving.laboratory import Experiment
from damero.solving.listing import Listing
from damero.solving.sheets import results as setting
from damero.solving.sheets.options import SheetOptions

if TYPE_CHECKING:
    from damero.judge.class_marks import ClassMarks
    from damero.judge.examples import Example
    from damero.judge.homework import Homework
    from damero.judge.marks import Marks
    from damero.solving.comparing import Comparison
    from damero.solving.estimating import Estimate

__all__ = [
    "Distances",
    "Route",
    "Tour",
    "TourPuzzle",
    "TourSheet",
    "ask",
    "check",
    "compare",
    "count",
    "estimate",
    "example",
    "homework",
    "judge",
    "move",
    "path",
    "puzzle",
    "sheet",
    "solutions",
    "tour",
]

_CluedBoardLike: TypeAlias = BoardLike | NumbersLike | TourPuzzle


def ask(source_col: str, source_row: int, dest_col: str, dest_row: int) -> bool:
    """Say whether two cells of the chess board make a knight's move.

    Args:
        source_col: The letter of the column where the knight stands.
        source_row: The number of its row, from 1 at the bottom.
        dest_col: The letter of the column that it would go to.
        dest_row: The number of that row.

    Returns:
        Whether the move is legal. With a cell off the board, it is not.

    >>> ask("f", 1, "e", 3), ask("f", 1, "e", 1), ask("h", 1, "i", 3)
    (True, False, False)
    """
    source = _chess_cell(source_col, source_row)
    destination = _chess_cell(dest_col, dest_row)
    return rules.move(source, destination, Board(CHESS_SIDE)).legal


def move(
    source: CellLike,
    destination: CellLike | None = None,
    *,
    board: BoardLike = CHESS_SIDE,
    blocks: CellsLike = (),
    steps: bool = False,
) -> Verdict:
    """Say whether a move is legal, and if not, why.

    Args:
        source: The cell where the knight stands; or the whole move, such as `"Nf1-e3"`.
        destination: The cell that it would go to, which may be off the board.
        board: A side such as `12`, a pair `(rows, cols)`, a board file or a `Board`.
        blocks: Further holes: cells where the knight may not land.
        steps: Keep in the result how each part of the rule comes out.

    Returns:
        A `Verdict`, which is true if the move is legal. Otherwise its `faults` say why not.

    >>> bool(move("f1", "e3")), bool(move("Nf1-e1"))
    (True, False)
    """
    if destination is None:
        both = typed.move(str(source))
        if both is None:
            raise InputError("bad-move", given=quoted(source))
        source, destination = both
    problem = inputs.problem(board, blocks, start=_required(source))
    on, (start,) = problem.board, problem.chosen
    end = arguments.cell(destination, on)  # off the board, it is a fault and no bad input
    if problem.notation == NUMBERS:
        problem = replace(problem, notation=arguments.notation([destination], on))
    faults = rules.move_faults(on, start, end)
    told = tuple(explain.of_move(on, start, end, faults)) if steps else ()
    return Verdict(results.of_move(problem, end, faults), faults, steps=told)


def path(
    source: CellLike,
    destination: CellLike | None = None,
    *,
    board: BoardLike = CHESS_SIDE,
    blocks: CellsLike = (),
    steps: bool = False,
    timeout: float | None = SEARCH_SECONDS,
    threads: int | None = None,
) -> Route | Distances | Impossible | Unknown:
    """Find a shortest route to one cell, or the fewest moves to every cell.

    Args:
        source: The cell where the knight starts.
        destination: The cell to reach. Without one, every cell is measured.
        board: A side such as `12`, a pair `(rows, cols)`, a board file or a `Board`.
        blocks: Further holes: cells where the knight may not land.
        steps: Keep in the result each wave of the search.
        timeout: Seconds after which to give up, or None for no limit.
        threads: The most threads to use, as for `count`. This never needs more than one.

    Returns:
        A `Route`, or `Distances` without a destination; `Impossible` if no route leads there; or
        `Unknown` if time ran out.

    >>> path("a1", "h8").moves
    6
    """
    problem = inputs.problem(board, blocks, start=_required(source), end=destination)
    budget = arguments.budget(timeout, threads)
    if problem.end is not None:
        return solving.solve(ROUTES, problem, budget, steps=steps)
    question = results.of_route(problem)

    def distances() -> Distances | Refutation:
        found = route.everywhere(problem.board, problem.chosen[0], budget)
        if isinstance(found, Refutation):
            return found
        waves = explain.of_route(found.value, None) if steps else ()
        return Distances(question, found, Working(tuple(waves)))

    return solving.answer(question, budget, distances, steps)


def tour(
    board: _CluedBoardLike = CHESS_SIDE,
    *,
    closed: bool = False,
    start: CellLike | None = None,
    end: CellLike | None = None,
    blocks: CellsLike = (),
    pins: PinsLike = (),
    played: CellsLike = (),
    random: bool = False,
    seed: int | None = None,
    method: str | None = None,
    steps: bool = False,
    tree: PathLike | None = None,
    why: bool = False,
    timeout: float | None = SEARCH_SECONDS,
    threads: int | None = None,
) -> Tour | Impossible | Unknown:
    """Visit every free cell once. With numbered cells, say too whether only one tour keeps them.

    Args:
        board: A side such as `12`, a pair `(rows, cols)`, a board file or a `Board`. Or a grid with
            some steps numbered: a file, a `TourPuzzle`, or rows with None in the empty cells.
        closed: The tour must end one move from its start. Otherwise it may or may not.
        start: The cell that must be first.
        end: The cell that must be last.
        blocks: Further holes: cells where the knight may not land.
        pins: Cells and the steps that they must hold, as `{(row, col): step}`.
        played: The cells that it must begin with, in order, as a list or as `"a1 b3 c5"`.
        random: Draw the tour at random.
        seed: The same seed gives the same tour.
        method: A textbook method to use in place of the fast ones: `"backtracking"`,
            `"warnsdorff"` or `"warnsdorff-backtracking"`. The result then has its `stats`.
        steps: Keep in the result each move, with the ways onward from it. With a `method`, they
            are the moves of its search, dead ends included. With numbered cells, they are a
            person's deductions.
        tree: A file to draw the search tree in: .svg, .png, .pdf or .dot. By default the method is
            then backtracking.
        why: If it is impossible, give the result the `core` of chosen cells that are to blame, and
            the `steps` of an argument. Of `played` cells, the core is the last one after which a
            tour could still be finished.
        timeout: Seconds after which to give up, or None for no limit.
        threads: The most threads to use, as for `count`. This never needs more than one.

    Returns:
        A `Tour`; `Impossible`, with the reason; or `Unknown` if time ran out.

    >>> tour(6, closed=True).closed
    True
    >>> tour(5, closed=True).reason.code
    'colours'
    """
    problem = inputs.problem(board, blocks, closed, start, end, played, pins)
    budget = arguments.budget(timeout, threads, seed, random)
    arguments.exclusive(played=bool(problem.played), method=method)
    arguments.exclusive(played=bool(problem.played), tree=tree)
    for textbook in ({"method": method}, {"tree": tree}):
        arguments.exclusive(pin=bool(problem.clues), **textbook)
    experiment = None
    if method is not None or tree is not None:
        experiment = Experiment.of(PUZZLE.algorithms, method, steps, tree, budget)
    solver = Drawing(PUZZLE, PUZZLE) if random else None
    return solving.solve(
        PUZZLE, problem, budget, steps=steps, why=bool(why), solver=solver, experiment=experiment
    )


def puzzle(
    board: BoardLike = CHESS_SIDE,
    *,
    blocks: CellsLike = (),
    level: str = EASY,
    key: PathLike | None = None,
    title: str | None = None,
    paper: str | None = None,
    show_levels: bool = False,
    outline: bool = False,
    steps: bool = False,
    seed: int | None = None,
    timeout: float | None = SEARCH_SECONDS,
) -> TourPuzzle | Impossible | Unknown:
    """Make a grid with some steps numbered, which has one tour and needs no guess.

    Args:
        board: A side, a pair `(rows, cols)`, a board file or a `Board`, up to 10×10.
        blocks: Further holes: cells where the knight may not land.
        level: `"easy"`, `"medium"` or `"hard"`. One that the board cannot give is refused.
        key: A file to save the tour in. Its extension picks the format.
        title: For the top of the page. This and the next three are as for `sheet`.
        paper: The page, such as `"letter"` or `"6x9in"`.
        show_levels: Print its level on the pupil's copy too.
        outline: Draw black lines only.
        steps: Keep in the result the deductions that solve it.
        seed: The same seed gives the same puzzle.
        timeout: Seconds after which to give up, or None for no limit.

    Returns:
        A `TourPuzzle`; `Impossible` if the board has no tour; or `Unknown` if time ran out.

    >>> found = tour(puzzle(6, level="medium"))
    >>> found.unique, found.level
    (True, 'medium')
    """
    options = SheetOptions.of_puzzle(locals())
    question = sheets.question(sheets.problem(board, blocks, options), options.level)
    budget = arguments.budget(timeout, seed=seed, random=True)
    result = setting.puzzle(sheets.TourSetter(), question, options, budget)
    return cast("TourPuzzle | Impossible | Unknown", result)


def sheet(
    board: BoardLike | SizesLike = 6,
    *,
    blocks: CellsLike = (),
    count: int = 6,
    level: str | None = None,
    title: str | None = None,
    key: PathLike | None = None,
    paper: str | None = None,
    per_page: int | None = None,
    versions: int | None = None,
    show_levels: bool = False,
    book: bool = False,
    outline: bool = False,
    blank: bool = False,
    steps: bool = False,
    seed: int | None = None,
    timeout: float | None = SEARCH_SECONDS,
    threads: int | None = None,
) -> TourSheet | Impossible | Unknown:
    """Make different grids with some steps numbered, to print. `damero.write` saves them.

    Args:
        board: One board, as `puzzle` takes it; or several, such as `"5-8"` or `[5, (5, 6)]`.
        blocks: Further holes, which every one of the boards then has.
        count: How many puzzles.
        level: `"easy"`, `"medium"` or `"hard"`. Without it they rise as far as the board allows.
        title: For the top of the page.
        key: A file to save the tours in. Its extension picks the format.
        paper: `"a4"`, `"letter"`, `"a5"`, or a size such as `"6x9in"`. By default, the system's.
        per_page: How many boards fill a page. By default, up to 6 that leave room to write.
        versions: Make so many different sheets of like difficulty, each with a code.
        show_levels: Print the levels on the pupil's copy, and not only on the key.
        book: Make a book, with page numbers, a gutter, and small solutions at the back.
        outline: Draw black lines only, for a photocopier.
        blank: Give empty boards.
        steps: Add the working to the key; or without a file for that, keep it in the result.
        seed: The same seed gives the same exercises, whatever the threads.
        timeout: Seconds after which to give up, or None for no limit. The default is for each one.
        threads: How many cores to use. By default, all.

    Returns:
        A `TourSheet`; `Impossible` if a board has no tour; or `Unknown` if time ran out.

    >>> [exercise.level for exercise in sheet(count=3).exercises]
    ['easy', 'medium', 'hard']
    """
    options = SheetOptions.of_sheet(locals())
    problems = sheets.problems(board, blocks, options)
    boards, read_as = [one.board for one in problems], problems[0].read_as
    budget = arguments.budget(timeout, threads, seed, random=True)
    return setting.sheet(TourSheet, sheets.TourSetter(), boards, options, budget, read_as=read_as)


def compare(
    sizes: SizesLike,
    *,
    methods: Iterable[str] = (),
    closed: bool = False,
    blocks: CellsLike = (),
    timeout: float | None = COMPARING_SECONDS,
) -> "Comparison":
    """Run textbook methods on boards of several sizes, and measure their work and their time.

    Args:
        sizes: A list of boards, each a side, a pair `(rows, cols)`, or a range such as `"5-8"`.
        methods: The names of the methods, as `tour` takes them. By default, all.
        closed: Each tour must end one move from its start.
        blocks: Holes, which every one of the boards then has.
        timeout: Seconds for each method at each size, or None for no limit.

    Returns:
        A `Comparison`. It prints as a table, and `damero.write` saves that or a plot.

    >>> compare([6], methods=["warnsdorff"]).results[0].stats
    {'nodes': 35, 'backtracks': 0}
    """
    from damero.solving import comparing

    holes = arguments.listed(blocks)
    subject = Note("compared.closed-tours" if closed else "compared.tours")
    if len(holes):
        subject = Note("subject.blocked", subject=subject, count=len(holes))
    problem_on = partial(inputs.problem, blocks=holes, closed=closed)
    return comparing.compare(PUZZLE, problem_on, subject, sizes, methods, timeout)


def count(
    board: _CluedBoardLike = CHESS_SIDE,
    *,
    closed: bool = False,
    start: CellLike | None = None,
    end: CellLike | None = None,
    blocks: CellsLike = (),
    pins: PinsLike = (),
    timeout: float | None = None,
    threads: int | None = None,
) -> int:
    """Count the tours. A tour and its reverse are two.

    On the chess board it takes seconds for the closed tours, and minutes for all of them.

    Args:
        board: A side such as `12`, a pair `(rows, cols)`, a board file or a `Board`. Or a grid with
            some steps numbered: a file, a `TourPuzzle`, or rows with None in the empty cells.
        closed: Count closed tours instead, each cycle once, whatever its start and direction.
        start: The cell that must be first. Every cycle can start there.
        end: The cell that must be last.
        blocks: Further holes: cells where the knight may not land.
        pins: Cells and the steps that they must hold, as `{(row, col): step}`.
        timeout: Seconds after which to give up, or None for no limit.
        threads: How many threads to use. By default, one for each core.

    Returns:
        The exact number. If time runs out, it raises `TimeoutError`.

    >>> count((3, 4)), count((3, 10), closed=True), count(5, start="a1")
    (16, 16, 304)
    """
    problem = inputs.problem(board, blocks, closed, start, end, pins=pins)
    return solving.count(PUZZLE, problem, arguments.budget(timeout, threads))


def estimate(
    board: BoardLike = CHESS_SIDE,
    *,
    closed: bool = False,
    start: CellLike | None = None,
    end: CellLike | None = None,
    blocks: CellsLike = (),
    precision: float | str = PRECISION,
    seed: int | None = None,
    cluster: str | None = None,
    timeout: float | None = ESTIMATING_SECONDS,
    threads: int | None = None,
) -> "Estimate | Unknown":
    """Estimate what `count` counts, however large it is.

    Args:
        board: A side such as `12`, a pair `(rows, cols)`, a board file or a `Board`.
        closed: Count closed tours instead, each cycle once, whatever its start and direction.
        start: The cell that must be first. Every cycle can start there.
        end: The cell that must be last.
        blocks: Further holes: cells where the knight may not land.
        precision: The relative standard error at which to stop, such as 0.01 or `"1%"`.
        seed: Gives the same estimate again, if the precision and not the time ends it.
        cluster: The address of a Dask scheduler to work on, or `"local"` to start one.
        timeout: Seconds after which to stop with the estimate so far, or None for no limit.
        threads: How many threads to use. By default, one for each core.

    Returns:
        An `Estimate`; or `Unknown`, if its runs found nothing or disagree too much.

    >>> round(estimate(6, precision=0.03, seed=1).log10)
    7
    """
    from damero.solving import estimating

    problem = inputs.problem(board, blocks, closed, start, end)
    budget = arguments.budget(timeout, threads, seed, random=True, cluster=cluster)
    return estimating.estimate(PUZZLE, problem, budget, arguments.precision(precision))


def solutions(
    board: _CluedBoardLike = CHESS_SIDE,
    *,
    closed: bool = False,
    start: CellLike | None = None,
    end: CellLike | None = None,
    blocks: CellsLike = (),
    pins: PinsLike = (),
    limit: int | None = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> Iterator[Tour]:
    """Go through the tours that `count` counts, each as soon as it is found.

    Args:
        board: A side such as `12`, a pair `(rows, cols)`, a board file or a `Board`. Or a grid with
            some steps numbered: a file, a `TourPuzzle`, or rows with None in the empty cells.
        closed: Give closed tours only, each cycle once, from one start and in one direction.
        start: The cell that must be first.
        end: The cell that must be last.
        blocks: Further holes: cells where the knight may not land.
        pins: Cells and the steps that they must hold, as `{(row, col): step}`.
        limit: Stop after so many tours.
        timeout: Seconds after which to give up, or None for no limit.
        threads: The most threads to use, as for `count`. This never needs more than one.

    Returns:
        An iterator of `Tour`s. If time runs out, it raises `TimeoutError`.

    >>> [found.closed for found in solutions(closed=True, limit=2)]
    [True, True]
    """
    problem = inputs.problem(board, blocks, closed, start, end, pins=pins)
    return Listing(PUZZLE, problem, arguments.budget(timeout, threads), limit)


def check(
    tour: GridLike | CellsLike | Tour | Iterable[Any],
    *,
    board: _CluedBoardLike | None = None,
    closed: bool = False,
    start: CellLike | None = None,
    end: CellLike | None = None,
    blocks: CellsLike = (),
    pins: PinsLike = (),
    all: bool = False,
    base: int | None = None,
    timeout: float | None = None,
) -> Verdict:
    """Say whether something is a tour, and name each step that breaks it.

    Args:
        tour: A grid of step numbers from 1, with 0 where the knight never is; a list of cells in
            the order visited; a `Tour`; a file; or its cells as a text. Of a file or a list with
            several tours, each is checked.
        board: Its board. By default, the grid's own, or the least that holds the cells. If it
            is a grid with some steps numbered, as `tour` takes one, it is a fault to change them.
        closed: It is a fault not to end one move from the start.
        start: The cell that must be first. By default, the one that a `Tour` or its JSON records.
        end: The cell that must be last, likewise.
        blocks: Further holes: cells where the knight may not land.
        pins: Cells and the steps that they must hold, as `{(row, col): step}`.
        all: The tours must be all that `solutions` gives, once each. With `closed`, a cycle may
            be written in either direction.
        base: 0 or 1, the number of a grid's first step, or of a list's first row and column. By
            default a file counts from 1, unless it shows that it counts from 0.
        timeout: With `all`, seconds after which to raise `TimeoutError`, or None for no limit.

    Returns:
        A `Verdict`, which is true if there is no fault. Its `properties` may have `"closed"` and
        `"semi-magic"`.

    >>> bool(check([[1, 4, 7, 10], [12, 9, 2, 5], [3, 6, 11, 8]]))
    True
    """
    from damero.knight import checking

    budget = arguments.budget(timeout)
    options = checking.Options(bool(closed), start, end, pins)
    return checking.checked(tour, board, blocks, base, options, budget if all else None)


def judge(
    programs: PathLike | Iterable[PathLike] = (),
    *,
    run: str | None = None,
    task: PathLike | None = None,
    sizes: SizesLike | None = None,
    input: str | None = None,
    base: int | None = None,
    function: str | None = None,
    off_board: bool = False,
    all: bool = False,
    seconds: float = CASE_SECONDS,
    points: float = FULL_MARK,
    report: str | None = None,
    feedback: PathLike | None = None,
    threads: int | None = None,
    trust: bool = False,
) -> "Marks | ClassMarks":
    """Mark a student's program, or a class's. Each runs confined to a folder of its own.

    Args:
        programs: A source in Python, C, C++ or Java; an executable; a folder; a ZIP file; or
            several of these.
        run: A command to run instead. With `programs`, each takes the place of its `{}`, or else
            goes at its end.
        task: `"move"`, the default, `"moves"`, `"distance"`, `"tour"` or `"check"`; or a task file.
        sizes: The sizes to try, such as `8`, `"4-10"` or `[4, 6]`. Each task has its own default.
        input: The template of what is typed, such as `"{from} {to}"`.
        base: The number from which the input counts rows, columns and steps: 0, or by default 1.
        function: The name of a Python function to call, in place of running the program.
        off_board: In `move`, try destinations off the board, whatever the template.
        all: Try every cell, or every pair of cells.
        seconds: The processor's time for each case. It may wait for as long again.
        points: The full mark.
        report: `"gradescope"` or `"vpl"`, for the marks to print and to save as that takes them.
        feedback: A folder in which to save a file of feedback for each student.
        threads: How many cases to run at once. By default, one for each core.
        trust: Run it with your own rights instead. Where damero cannot confine a program, it runs
            none without this, except for a `report`.

    Returns:
        The program's `Marks`, which are true if it passed every case; or for a class, `ClassMarks`.
    """
    given = dict(locals())
    from damero.judge import marking

    return marking.judge("knight", **given)


def homework(
    *,
    task: PathLike | None = None,
    sizes: SizesLike | None = None,
    input: str | None = None,
    base: int | None = None,
    function: str | None = None,
    off_board: bool = False,
    all: bool = False,
    seconds: float = CASE_SECONDS,
    points: float = FULL_MARK,
    graders: str | Iterable[str] = (),
) -> "Homework":
    """Write a whole assignment: its statement, its task file, a model, and a grader's files.

    Args:
        task: The task or its file. This and those down to `points` are as for `judge`.
        sizes: The sizes to try.
        input: The template of what is typed.
        base: The number from which the input counts.
        function: The name of the Python function to write.
        off_board: In `move`, try destinations off the board, whatever the template.
        all: Try more cases.
        seconds: The processor's time for each case.
        points: The full mark.
        graders: Any of `"gradescope"`, `"vpl"` and `"kattis"`.

    Returns:
        A `Homework`, which prints as its statement. `damero.write` saves it as a folder.
    """
    given = dict(locals())
    from damero.judge.homework import prepared

    return prepared("knight", **given)


def example(
    language: str | None = None,
    *,
    task: PathLike | None = None,
    sizes: SizesLike | None = None,
    input: str | None = None,
    base: int | None = None,
    function: str | None = None,
    off_board: bool = False,
) -> "Example":
    """Give a short program that earns full marks in a task, for a beginner to read.

    Args:
        language: `"python"`, `"c"` or `"java"`. By default Python, or that of the file that
            `damero.write` saves it in.
        task: The task or its file. This and the others are as for `judge`.
        sizes: The sizes that it is for.
        input: The template of what it reads.
        base: The number from which the input counts.
        function: The name of the Python function to write.
        off_board: In `move`, try destinations off the board, whatever the template.

    Returns:
        An `Example`, whose `source` has comments in the language that damero speaks.

    >>> "scanf" in example("c", task="tour").source
    True
    """
    given = dict(locals())
    from damero.judge.examples import model

    return model("knight", **given)


def _chess_cell(col: str, row: int) -> Cell:
    letter = str(col).strip().lower()
    if len(letter) != 1 or letter not in FILES:
        raise InputError("bad-file-letter", given=quoted(col))
    rank = arguments.whole(row, "row", least=None)
    return Cell(CHESS_SIDE - rank, FILES.index(letter))


def _required(cell: object) -> object:
    """Refuse None for a cell, which a problem would take for no choice."""
    if cell is None:
        raise OptionError("bad-cell", given=quoted(cell))
    return cell
