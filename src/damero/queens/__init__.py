"""Queens that do not attack one another.

A cell is `(row, col)` counted from 0 at the top left, or a chess name such as `"e4"`. Bad input
raises `damero.InputError`.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING, Any, cast

from damero.files import write
from damero.inputs import arguments
from damero.inputs.arguments import BoardLike, CellsLike, PathLike, SettingsLike, SizesLike
from damero.model.board import CHESS_SIDE
from damero.model.budget import (
    CASE_SECONDS,
    COMPARING_SECONDS,
    ESTIMATING_SECONDS,
    FULL_MARK,
    PRECISION,
    SEARCH_SECONDS,
    Budget,
)
from damero.model.cell import NUMBERS
from damero.model.levels import EASY
from damero.model.notes import Note
from damero.model.outcome import Outcome
from damero.model.steps import Step
from damero.queens import inputs, sheets
from damero.queens.definition import PUZZLE, Placement
from damero.queens.problem import Problem
from damero.queens.sheets import QueensPuzzle, QueensSheet
from damero.queens.teaching import textbook
from damero.results import Hint, Impossible, Unknown, Verdict
from damero.solving import solve as solving
from damero.solving.drawing import Drawing
from damero.solving.exporting import Dimacs
from damero.solving.laboratory import Experiment
from damero.solving.listing import Listing
from damero.solving.puzzle import Solver
from damero.solving.settings import are_given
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
    "Hint",
    "Placement",
    "QueensPuzzle",
    "QueensSheet",
    "ask",
    "check",
    "compare",
    "count",
    "estimate",
    "example",
    "export",
    "hint",
    "homework",
    "judge",
    "place",
    "puzzle",
    "sheet",
    "solutions",
]


def ask(queens: int, *, seed: int | None = None) -> Placement | Impossible:
    """Say whether so many queens can stand on the chess board. The first goes on a random cell.

    Args:
        queens: How many to place.
        seed: The same seed gives the same placement.

    Returns:
        A `Placement` with the `steps` of its backtracking, or `Impossible`.

    >>> bool(ask(8)), bool(ask(9))
    (True, False)
    """
    problem = inputs.problem(CHESS_SIDE, arguments.whole(queens, "queens"))
    budget = arguments.budget(None, seed=seed, random=True)
    result = solving.solve(PUZZLE, problem, budget, steps=True, solver=_Backtracking())
    assert not isinstance(result, Unknown)  # it has no time limit
    return result


def place(
    board: BoardLike = CHESS_SIDE,
    *,
    queens: int | None = None,
    pins: CellsLike = (),
    pin_file: PathLike | None = None,
    base: int | None = None,
    blocks: CellsLike = (),
    diagonals: int | None = None,
    random: bool = False,
    seed: int | None = None,
    method: str | None = None,
    steps: bool = False,
    settings: SettingsLike = (),
    tree: PathLike | None = None,
    convergence: PathLike | None = None,
    why: bool = False,
    proof: PathLike | None = None,
    timeout: float | None = SEARCH_SECONDS,
    threads: int | None = None,
) -> Placement | Impossible | Unknown:
    """Place queens so that none attacks another.

    Args:
        board: A side such as `12`, a pair `(rows, cols)`, a board file or a `Board`.
        queens: How many to place, the pinned ones included. By default, the board's shorter side.
        pins: Cells that must hold a queen.
        pin_file: A file of more such cells.
        base: 0 or 1, the number of that file's first row and column, if it does not show that.
        blocks: Cells where no queen may stand. They do not stop an attack.
        diagonals: Of a CSPLib file's excluded diagonals, use only the first so many.
        random: Draw the placement at random.
        seed: The same seed gives the same placement.
        method: A textbook method to use in place of the fast ones: `"backtracking"`,
            `"forward-checking"`, `"fewest-first"`, `"hill-climbing"`, `"min-conflicts"`,
            `"annealing"` or `"genetic"`. The result then has its `stats` and `evaluations`.
        steps: Keep each step of the method in the result. By default that is backtracking.
        settings: Those of a local search, such as `{"sideways": 100, "restarts": 0}`.
        tree: A file to draw the method's search tree in: .svg, .png, .pdf or .dot.
        convergence: A file for a local search's attacking pairs, against its evaluations.
        why: If it is impossible, give the result the `core` of pins that are to blame, and the
            `steps` of an argument.
        proof: If it is impossible, a file in which to write a DRUP proof of what `export` gives.
        timeout: Seconds after which to give up, or None for no limit.
        threads: The most threads to use, as for `count`. This never needs more than one.

    Returns:
        A `Placement`; `Impossible`, with the reason; or `Unknown` if time ran out.

    >>> place(4, pins=[(0, 1)]).queens.tolist()
    [[0, 1], [1, 3], [2, 0], [3, 2]]
    >>> place(8, method="backtracking").stats
    {'nodes': 113, 'backtracks': 105}
    """
    problem = inputs.problem(board, queens, pins, pin_file, base, blocks, diagonals)
    budget = arguments.budget(timeout, threads, seed, random)
    solver = Drawing(PUZZLE, PUZZLE) if random else None
    proof_file = arguments.file_to_write(proof, write.PROOF_FORMATS)
    experiment = None
    if steps or are_given(settings) or any(one is not None for one in (method, tree, convergence)):
        experiment = Experiment.of(
            PUZZLE.algorithms, method, steps, tree, budget, settings, convergence
        )
    return solving.solve(
        PUZZLE,
        problem,
        budget,
        why=bool(why),
        proof=proof_file,
        solver=solver,
        experiment=experiment,
    )


def export(
    board: BoardLike = CHESS_SIDE,
    *,
    queens: int | None = None,
    pins: CellsLike = (),
    pin_file: PathLike | None = None,
    base: int | None = None,
    blocks: CellsLike = (),
    diagonals: int | None = None,
) -> Dimacs:
    """Give the position as a formula for SAT solvers, whose models are exactly its placements.

    Variable `row * cols + col + 1` is a queen on that cell. Any other variables come after those.

    Args:
        board: A side such as `12`, a pair `(rows, cols)`, a board file or a `Board`.
        queens: How many to place, the pinned ones included. By default, the board's shorter side.
        pins: Cells that must hold a queen.
        pin_file: A file of more such cells.
        base: 0 or 1, the number of that file's first row and column, if it does not show that.
        blocks: Cells where no queen may stand. They do not stop an attack.
        diagonals: Of a CSPLib file's excluded diagonals, use only the first so many.

    Returns:
        A `Dimacs`. Its `str` is the text, and `damero.write` saves it as a `.cnf` file.

    >>> export(4).variables
    16
    """
    return Dimacs(PUZZLE, inputs.problem(board, queens, pins, pin_file, base, blocks, diagonals))


def hint(
    board: BoardLike = CHESS_SIDE,
    *,
    pins: CellsLike = (),
    crosses: CellsLike = (),
    blocks: CellsLike = (),
    timeout: float | None = SEARCH_SECONDS,
) -> Hint | Verdict | Impossible | Unknown:
    """Give the simplest deduction from a player's queens and crosses, or the first that is wrong.

    Args:
        board: A square board, as `place` takes one. Its own queens are given.
        pins: The player's queens. What they attack need not be crossed.
        crosses: The player's crosses.
        blocks: Further cells where no queen may stand.
        timeout: Seconds after which to give up, or None for no limit.

    Returns:
        A `Hint`; a false `Verdict`, whose one fault is the wrong queen or cross; `Impossible` if
        the board itself has no solution; or `Unknown` if time ran out.

    >>> hint(4, pins=[(0, 1)]).steps[0].note.message
    'The only open cell of row 2 is (2,4), so a queen stands there.'
    """
    from damero.queens import hints

    pins, crosses = arguments.listed(pins), arguments.listed(crosses)
    problem = inputs.problem(board, blocks=blocks)
    if problem.notation == NUMBERS:
        problem = replace(
            problem, notation=arguments.notation_of_both(pins, crosses, problem.board)
        )
    return hints.hint(problem, pins, crosses, arguments.budget(timeout))


def puzzle(
    side: int = CHESS_SIDE,
    *,
    level: str = EASY,
    key: PathLike | None = None,
    title: str | None = None,
    paper: str | None = None,
    show_levels: bool = False,
    outline: bool = False,
    steps: bool = False,
    seed: int | None = None,
    timeout: float | None = SEARCH_SECONDS,
) -> QueensPuzzle | Unknown:
    """Make a board with some queens, and perhaps blocked cells, that has exactly one completion.

    Args:
        side: The number of its rows, from 4 to 16.
        level: `"easy"`, `"medium"` or `"hard"`. One that the side cannot give is refused.
        key: A file to save the solution in. Its extension picks the format.
        title: For the top of the page. This and the next three are as for `sheet`.
        paper: The page, such as `"letter"` or `"6x9in"`.
        show_levels: Print its level on the pupil's copy too.
        outline: Draw black lines only.
        steps: Keep in the result the deductions that solve it.
        seed: The same seed gives the same puzzle.
        timeout: Seconds after which to give up, or None for no limit.

    Returns:
        A `QueensPuzzle`, or `Unknown` if time ran out.

    >>> count(puzzle(8, level="hard").board)
    1
    """
    options = SheetOptions.of_puzzle(locals())
    (board,) = sheets.boards(arguments.whole(side, "side", least=None), options)
    budget = arguments.budget(timeout, seed=seed, random=True)
    result = setting.puzzle(
        sheets.QueensSetter(), sheets.question(board, options.level), options, budget
    )
    return cast("QueensPuzzle | Unknown", result)


def sheet(
    side: SizesLike = CHESS_SIDE,
    *,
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
) -> QueensSheet | Unknown:
    """Make different boards of queens to finish, to print. `damero.write` saves them.

    Args:
        side: The number of rows of each, from 4 to 16; or several, such as `"6-9"` or `[6, 8]`.
        count: How many puzzles.
        level: `"easy"`, `"medium"` or `"hard"`. Without it they rise as far as the side allows.
        title: For the top of the page.
        key: A file to save the solutions in. Its extension picks the format.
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
        A `QueensSheet`, or `Unknown` if time ran out.

    >>> [exercise.level for exercise in sheet(count=3).exercises]
    ['easy', 'medium', 'hard']
    """
    options = SheetOptions.of_sheet(locals())
    boards = sheets.boards(side, options)
    budget = arguments.budget(timeout, threads, seed, random=True)
    result = setting.sheet(QueensSheet, sheets.QueensSetter(), boards, options, budget)
    assert not isinstance(result, Impossible)
    return result


def compare(
    sizes: SizesLike,
    *,
    methods: Iterable[str] = (),
    seed: int | None = None,
    trials: int = 20,
    settings: SettingsLike = (),
    timeout: float | None = COMPARING_SECONDS,
) -> "Comparison":
    """Run textbook methods on boards of several sizes, and measure their work and their time.

    Args:
        sizes: A list of boards, each a side, a pair `(rows, cols)`, or a range such as `"4-12"`.
        methods: The names of the methods, as `place` takes them. By default, all.
        seed: The same seed gives the same trials. By default it is a fresh one.
        trials: How many times to run each random method.
        settings: As for `place`. Each goes to the methods that have it.
        timeout: Seconds for all the trials of a method at a size, or None for no limit.

    Returns:
        A `Comparison`. It prints as a table, and `damero.write` saves that or a plot.

    >>> [one.stats["nodes"] for one in compare([8, 12], methods=["fewest-first"]).results]
    [75, 153]
    """
    from damero.solving import comparing

    subject = Note("compared.queens")
    return comparing.compare(
        PUZZLE, inputs.problem, subject, sizes, methods, timeout, seed, trials, settings
    )


def solutions(
    board: BoardLike = CHESS_SIDE,
    *,
    queens: int | None = None,
    pins: CellsLike = (),
    pin_file: PathLike | None = None,
    base: int | None = None,
    blocks: CellsLike = (),
    diagonals: int | None = None,
    limit: int | None = None,
    up_to_symmetry: bool = False,
    timeout: float | None = None,
    threads: int | None = None,
) -> Iterator[Placement]:
    """Go through every placement once, each as soon as it is found.

    Args:
        board: A side such as `12`, a pair `(rows, cols)`, a board file or a `Board`.
        queens: How many to place, the pinned ones included. By default, the board's shorter side.
        pins: Cells that must hold a queen.
        pin_file: A file of more such cells.
        base: 0 or 1, the number of that file's first row and column, if it does not show that.
        blocks: Cells where no queen may stand. They do not stop an attack.
        diagonals: Of a CSPLib file's excluded diagonals, use only the first so many.
        limit: Stop after so many placements.
        up_to_symmetry: Give just one of placements that are turns or reflections of each other.
        timeout: Seconds after which to give up, or None for no limit.
        threads: The most threads to use, as for `count`. This never needs more than one.

    Returns:
        An iterator of `Placement`s. If time runs out, it raises `TimeoutError`.

    >>> len(list(solutions(6)))
    4
    """
    problem = inputs.problem(board, queens, pins, pin_file, base, blocks, diagonals, up_to_symmetry)
    return Listing(PUZZLE, problem, arguments.budget(timeout, threads), limit)


def count(
    board: BoardLike = CHESS_SIDE,
    *,
    queens: int | None = None,
    pins: CellsLike = (),
    pin_file: PathLike | None = None,
    base: int | None = None,
    blocks: CellsLike = (),
    diagonals: int | None = None,
    up_to_symmetry: bool = False,
    checkpoint: PathLike | None = None,
    cluster: str | None = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> int:
    """Count the placements.

    Args:
        board: A side such as `12`, a pair `(rows, cols)`, a board file or a `Board`.
        queens: How many to place, the pinned ones included. By default, the board's shorter side.
        pins: Cells that must hold a queen.
        pin_file: A file of more such cells.
        base: 0 or 1, the number of that file's first row and column, if it does not show that.
        blocks: Cells where no queen may stand. They do not stop an attack.
        diagonals: Of a CSPLib file's excluded diagonals, use only the first so many.
        up_to_symmetry: Count as one the placements that are turns or reflections of each other.
        checkpoint: A file in which the work is saved as it goes, and from which it is taken up.
        cluster: The address of a Dask scheduler to count on, or `"local"` to start one.
        timeout: Seconds after which to give up, or None for no limit.
        threads: How many threads to use. By default, one for each core.

    Returns:
        The exact number. If time runs out, it raises `TimeoutError`.

    >>> count(8), count(8, up_to_symmetry=True)
    (92, 12)
    """
    problem = inputs.problem(board, queens, pins, pin_file, base, blocks, diagonals, up_to_symmetry)
    budget = arguments.budget(timeout, threads, checkpoint=checkpoint, cluster=cluster)
    return solving.count(PUZZLE, problem, budget)


def estimate(
    board: BoardLike = CHESS_SIDE,
    *,
    queens: int | None = None,
    pins: CellsLike = (),
    pin_file: PathLike | None = None,
    base: int | None = None,
    blocks: CellsLike = (),
    diagonals: int | None = None,
    up_to_symmetry: bool = False,
    precision: float | str = PRECISION,
    seed: int | None = None,
    cluster: str | None = None,
    timeout: float | None = ESTIMATING_SECONDS,
    threads: int | None = None,
) -> "Estimate | Unknown":
    """Estimate what `count` counts, however large it is.

    Args:
        board: A side such as `12`, a pair `(rows, cols)`, a board file or a `Board`.
        queens: How many to place, the pinned ones included. By default, the board's shorter side.
        pins: Cells that must hold a queen.
        pin_file: A file of more such cells.
        base: 0 or 1, the number of that file's first row and column, if it does not show that.
        blocks: Cells where no queen may stand. They do not stop an attack.
        diagonals: Of a CSPLib file's excluded diagonals, use only the first so many.
        up_to_symmetry: Count as one the placements that are turns or reflections of each other.
        precision: The relative standard error at which to stop, such as 0.01 or `"1%"`.
        seed: Gives the same estimate again, if the precision and not the time ends it.
        cluster: The address of a Dask scheduler to work on, or `"local"` to start one.
        timeout: Seconds after which to stop with the estimate so far, or None for no limit.
        threads: How many threads to use. By default, one for each core.

    Returns:
        An `Estimate`; or `Unknown`, if its runs found nothing or disagree too much.

    >>> round(estimate(12, precision=0.02, seed=1).log10)
    4
    """
    from damero.solving import estimating

    problem = inputs.problem(board, queens, pins, pin_file, base, blocks, diagonals, up_to_symmetry)
    budget = arguments.budget(timeout, threads, seed, random=True, cluster=cluster)
    return estimating.estimate(PUZZLE, problem, budget, arguments.precision(precision))


def check(
    cells: CellsLike | PathLike | Placement | Iterable[Any],
    *,
    board: BoardLike | None = None,
    queens: int | None = None,
    partial: bool = False,
    pins: CellsLike = (),
    pin_file: PathLike | None = None,
    blocks: CellsLike = (),
    all: bool = False,
    columns: bool = False,
    base: int | None = None,
    timeout: float | None = None,
) -> Verdict:
    """Say whether queens solve their board, and name every pair that attack each other.

    Args:
        cells: The queens: a list of cells, a drawn board, a matrix of 0 and 1, a `Placement`, or
            a file. Of a file or a list with several placements, each is checked.
        board: Their board. By default, the answer's own, or the least square that holds them.
        queens: How many there must be. By default, the board's shorter side, or the number that a
            `Placement` or its JSON was asked for.
        partial: Any number of queens from one up will do.
        pins: Cells that must hold a queen.
        pin_file: A file of more such cells.
        blocks: Cells where no queen may stand.
        all: The placements must be every solution, once each.
        columns: Take `cells` as one column for each row, from the top. A row with no queen has
            -1 or None.
        base: 0 or 1, the number of the first row and column in `cells` and in `pin_file`. By
            default it is 0 in a list, and in a file 1, unless the file has a 0.
        timeout: With `all`, seconds after which to raise `TimeoutError`, or None for no limit.

    Returns:
        A `Verdict`, which is true if there is no fault.

    >>> check([".Q..", "...Q", "Q...", "..Q."]).status
    'valid'
    >>> [fault.code for fault in check(["a1", "c3"]).faults]
    ['same-diagonal', 'wrong-number']
    """
    from damero.files.read.placements import ReadOptions
    from damero.queens import checking

    arguments.exclusive(queens=queens, partial=bool(partial))
    arguments.exclusive(all=bool(all), partial=bool(partial))
    budget = arguments.budget(timeout)
    on, of_board = (None, ()) if board is None else arguments.board_as_read(board)
    wanted = None if queens is None else arguments.whole(queens, "queens")
    told = ReadOptions(on, wanted, arguments.base(base), bool(columns))
    options = checking.Options(told, bool(partial), pins, pin_file, blocks)
    return checking.checked(cells, options, of_board, budget if all else None)


def judge(
    programs: PathLike | Iterable[PathLike] = (),
    *,
    run: str | None = None,
    task: PathLike | None = None,
    sizes: SizesLike | None = None,
    input: str | None = None,
    base: int | None = None,
    function: str | None = None,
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
        task: `"chess-board"`, the default, `"one"`, `"all"` or `"count"`; or a task file in TOML.
        sizes: The sizes to try, such as `8`, `"4-10"` or `[4, 6]`. Each task has its own default.
        input: The template of what is typed, such as `"{n}\\n{from.row} {from.col}"`.
        base: The number from which the input counts rows and columns: 0, or by default 1.
        function: The name of a Python function to call, in place of running the program.
        all: Try every pin, and each input several times.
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

    return marking.judge("queens", **given)


def homework(
    *,
    task: PathLike | None = None,
    sizes: SizesLike | None = None,
    input: str | None = None,
    base: int | None = None,
    function: str | None = None,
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
        all: Try more cases.
        seconds: The processor's time for each case.
        points: The full mark.
        graders: Any of `"gradescope"`, `"vpl"` and `"kattis"`.

    Returns:
        A `Homework`, which prints as its statement. `damero.write` saves it as a folder.
    """
    given = dict(locals())
    from damero.judge.homework import prepared

    return prepared("queens", **given)


def example(
    language: str | None = None,
    *,
    task: PathLike | None = None,
    sizes: SizesLike | None = None,
    input: str | None = None,
    base: int | None = None,
    function: str | None = None,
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

    Returns:
        An `Example`, whose `source` has comments in the language that damero speaks.

    >>> "scanf" in example("c", task="one").source
    True
    """
    given = dict(locals())
    from damero.judge.examples import model

    return model("queens", **given)


class _Backtracking(Solver[Problem]):
    """The method of `ask`, whose steps leave out the totals that `place` would show."""

    def solve(self, problem: Problem, budget: Budget) -> Outcome:
        outcome, self._steps = textbook.backtrack(problem, Random(budget.seed))
        return outcome

    def steps(self, problem: Problem, outcome: Outcome, budget: Budget) -> Iterable[Step]:
        return self._steps
