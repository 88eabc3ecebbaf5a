"""Queens on coloured regions: one in each row, column and region, and no two that touch.

A cell is `(row, col)` counted from 0 at the top left, or a chess name such as `"e4"`. Bad input
raises `damero.InputError`.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeAlias, cast

from damero.files import write
from damero.inputs import arguments
from damero.inputs.arguments import CellsLike, PathLike, SizesLike
from damero.model.budget import SEARCH_SECONDS
from damero.model.cell import Array
from damero.model.levels import EASY
from damero.regions import hints, inputs, sheets
from damero.regions.definition import PUZZLE
from damero.regions.region_map import RegionMap
from damero.regions.results import OnRegions, RegionPlacement, RegionPuzzle
from damero.regions.sheets import RegionSheet
from damero.results import Hint, Impossible, Unknown, Verdict
from damero.solving import solve as solving
from damero.solving.exporting import Dimacs
from damero.solving.listing import Listing
from damero.solving.sheets import results as setting
from damero.solving.sheets.options import SheetOptions

__all__ = [
    "Hint",
    "RegionPlacement",
    "RegionPuzzle",
    "RegionSheet",
    "check",
    "count",
    "export",
    "hint",
    "place",
    "puzzle",
    "sheet",
    "solutions",
]

_PuzzleLike: TypeAlias = PathLike | Sequence[Sequence[Any]] | Array | OnRegions | RegionMap


def place(
    puzzle: _PuzzleLike,
    *,
    pins: CellsLike = (),
    crosses: CellsLike = (),
    steps: bool = False,
    why: bool = False,
    proof: PathLike | None = None,
    letters: bool = False,
    timeout: float | None = SEARCH_SECONDS,
    threads: int | None = None,
) -> RegionPlacement | Impossible | Unknown:
    """Solve a puzzle, say whether its solution is the only one, and if so how hard it is.

    Args:
        puzzle: A screenshot, or a text, JSON or xlsx file; the rows, as strings or as lists; or a
            `RegionPuzzle` or a `RegionPlacement`.
        pins: Cells that must hold a queen.
        crosses: Cells where no queen may stand.
        steps: Keep in the result the deductions that a good player would make.
        why: If it is impossible, give the result the `core` of pins that are to blame, and the
            `steps` of an argument.
        proof: If it is impossible, a file in which to write a DRUP proof of what `export` gives.
        letters: In pictures, write its region's letter in each cell.
        timeout: Seconds after which to give up, or None for no limit.
        threads: The most threads to use, as for the other puzzles. This one never needs two.

    Returns:
        A `RegionPlacement`; `Impossible`, with the reason; or `Unknown` if time ran out.

    >>> found = place(["ABBB", "AACB", "DCCC", "DDDC"])
    >>> found.queens.tolist(), found.unique, found.level
    ([[0, 2], [1, 0], [2, 3], [3, 1]], True, 'easy')
    """
    problem = inputs.problem(puzzle, pins, crosses, letters)
    budget = arguments.budget(timeout, threads)
    proof_file = arguments.file_to_write(proof, write.PROOF_FORMATS)
    return solving.solve(PUZZLE, problem, budget, steps=steps, why=bool(why), proof=proof_file)


def hint(
    puzzle: _PuzzleLike,
    *,
    pins: CellsLike = (),
    crosses: CellsLike = (),
    letters: bool = False,
    timeout: float | None = SEARCH_SECONDS,
) -> Hint | Verdict | Impossible | Unknown:
    """Give the simplest deduction from a player's queens and crosses, or the first that is wrong.

    Args:
        puzzle: A screenshot, or a text, JSON or xlsx file; the rows, as strings or as lists; or a
            `RegionPuzzle` or a `RegionPlacement`.
        pins: The player's queens. What they rule out need not be crossed.
        crosses: The player's crosses.
        letters: In pictures, write its region's letter in each cell.
        timeout: Seconds after which to give up, or None for no limit.

    Returns:
        A `Hint`; a false `Verdict`, whose one fault is the wrong queen or cross; `Impossible` if
        the puzzle itself has no solution; or `Unknown` if time ran out.

    >>> hint(["ABBB", "AACB", "DCCC", "DDDC"], pins=[(0, 0)]).faults[0].code
    'wrong-queen'
    """
    pins, crosses = arguments.listed(pins), arguments.listed(crosses)
    problem = inputs.problem(puzzle, pins, crosses, letters)
    budget = arguments.budget(timeout)
    # The board has sorted them, but the first mistake is the first that the player made.
    pinned, crossed = (arguments.in_order(cells, problem.board) for cells in (pins, crosses))
    return hints.hint(problem, pinned, crossed, budget)


def puzzle(
    side: int = 8,
    *,
    level: str = EASY,
    key: PathLike | None = None,
    letters: bool = False,
    title: str | None = None,
    paper: str | None = None,
    show_levels: bool = False,
    outline: bool = False,
    steps: bool = False,
    seed: int | None = None,
    timeout: float | None = SEARCH_SECONDS,
) -> RegionPuzzle | Unknown:
    """Make a new puzzle, which has one solution and needs no guess.

    Args:
        side: The number of its rows, from 5 to 14.
        level: `"easy"`, `"medium"` or `"hard"`. It is of exactly that level.
        key: A file to save the solution in. Its extension picks the format.
        letters: In pictures, write its region's letter in each cell.
        title: For the top of the page. This and the next three are as for `sheet`.
        paper: The page, such as `"letter"` or `"6x9in"`.
        show_levels: Print its level on the pupil's copy too.
        outline: Draw black lines only.
        steps: Keep in the result the deductions that solve it.
        seed: The same seed gives the same puzzle.
        timeout: Seconds after which to give up, or None for no limit.

    Returns:
        A `RegionPuzzle`, or `Unknown` if time ran out.

    >>> place(puzzle(6, level="medium")).level
    'medium'
    """
    options = SheetOptions.of_puzzle(locals())
    (board,) = sheets.boards(arguments.whole(side, "side", least=None), options)
    budget = arguments.budget(timeout, seed=seed, random=True)
    question = sheets.question(board, options.level)
    setter = sheets.RegionSetter(bool(letters))
    return cast("RegionPuzzle | Unknown", setting.puzzle(setter, question, options, budget))


def sheet(
    side: SizesLike = 7,
    *,
    count: int = 6,
    level: str | None = None,
    title: str | None = None,
    key: PathLike | None = None,
    letters: bool = False,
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
) -> RegionSheet | Unknown:
    """Make different puzzles to print. `damero.write` saves them.

    Args:
        side: The number of rows of each, from 5 to 14; or several, such as `"6-9"` or `[6, 8]`.
        count: How many puzzles.
        level: `"easy"`, `"medium"` or `"hard"`. Without it they rise from easy to hard.
        title: For the top of the page.
        key: A file to save the solutions in. Its extension picks the format.
        letters: Write its region's letter in each cell.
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
        A `RegionSheet`, or `Unknown` if time ran out.

    >>> [exercise.level for exercise in sheet(6, count=3).exercises]
    ['easy', 'medium', 'hard']
    """
    options = SheetOptions.of_sheet(locals())
    boards, setter = sheets.boards(side, options), sheets.RegionSetter(bool(letters))
    budget = arguments.budget(timeout, threads, seed, random=True)
    result = setting.sheet(RegionSheet, setter, boards, options, budget)
    assert not isinstance(result, Impossible)
    return result


def check(
    puzzle: _PuzzleLike,
    cells: CellsLike | PathLike | RegionPlacement | Iterable[Any],
    *,
    columns: bool = False,
    base: int | None = None,
    letters: bool = False,
    all: bool = False,
    timeout: float | None = None,
) -> Verdict:
    """Find every fault of an answer. A row, a column or a region with no queen is one.

    Args:
        puzzle: A screenshot, or a text, JSON or xlsx file; the rows, as strings or as lists; or a
            `RegionPuzzle` or a `RegionPlacement`.
        cells: The queens: a list of cells, a drawn board, a `RegionPlacement`, or a file. Of a
            file or a list with several answers, each is checked.
        columns: Take `cells` as one column for each row, from the top.
        base: 0 or 1, the number of the first row and column. By default it is 0 in a list, and in
            a file 1, unless the file has a 0.
        letters: In pictures, write its region's letter in each cell.
        all: The answers must be every solution, once each.
        timeout: With `all`, seconds after which to raise `TimeoutError`, or None for no limit.

    Returns:
        A `Verdict`, which is true if there is no fault.

    >>> check(["ABBB", "AACB", "DCCC", "DDDC"], [(0, 1), (1, 3), (2, 0), (3, 2)]).faults[0].code
    'same-region'
    """
    from damero.files.read.placements import ReadOptions
    from damero.regions import checking

    budget = arguments.budget(timeout)
    problem = inputs.problem(puzzle, letters=letters)
    told = ReadOptions(problem.board, problem.regions.side, arguments.base(base), bool(columns))
    return checking.checked(problem, cells, told, budget if all else None)


def count(
    puzzle: _PuzzleLike,
    *,
    pins: CellsLike = (),
    crosses: CellsLike = (),
    timeout: float | None = None,
    threads: int | None = None,
) -> int:
    """Count the solutions.

    Args:
        puzzle: A screenshot, or a text, JSON or xlsx file; the rows, as strings or as lists; or a
            `RegionPuzzle` or a `RegionPlacement`.
        pins: Cells that must hold a queen.
        crosses: Cells where no queen may stand.
        timeout: Seconds after which to give up, or None for no limit.
        threads: The most threads to use, as for the other puzzles. This one never needs two.

    Returns:
        The exact number. If time runs out, it raises `TimeoutError`.

    >>> count(["AAAA", "BBBB", "CCCC", "DDDD"])
    2
    """
    problem = inputs.problem(puzzle, pins, crosses)
    return solving.count(PUZZLE, problem, arguments.budget(timeout, threads))


def solutions(
    puzzle: _PuzzleLike,
    *,
    pins: CellsLike = (),
    crosses: CellsLike = (),
    limit: int | None = None,
    letters: bool = False,
    timeout: float | None = None,
    threads: int | None = None,
) -> Iterator[RegionPlacement]:
    """Go through every solution once, each soon after it is found.

    Args:
        puzzle: A screenshot, or a text, JSON or xlsx file; the rows, as strings or as lists; or a
            `RegionPuzzle` or a `RegionPlacement`.
        pins: Cells that must hold a queen.
        crosses: Cells where no queen may stand.
        limit: Stop after so many solutions.
        letters: In pictures, write its region's letter in each cell.
        timeout: Seconds after which to give up, or None for no limit.
        threads: The most threads to use, as for the other puzzles. This one never needs two.

    Returns:
        An iterator of `RegionPlacement`s. If time runs out, it raises `TimeoutError`.

    >>> len(list(solutions(["AAAA", "BBBB", "CCCC", "DDDD"], pins=[(0, 1)])))
    1
    """
    problem = inputs.problem(puzzle, pins, crosses, letters)
    return Listing(PUZZLE, problem, arguments.budget(timeout, threads), limit)


def export(puzzle: _PuzzleLike, *, pins: CellsLike = (), crosses: CellsLike = ()) -> Dimacs:
    """Give the position as a formula for SAT solvers, whose models are exactly its solutions.

    Variable `row * side + col + 1` is a queen on that cell, and there are no others.

    Args:
        puzzle: A screenshot, or a text, JSON or xlsx file; the rows, as strings or as lists; or a
            `RegionPuzzle` or a `RegionPlacement`.
        pins: Cells that must hold a queen.
        crosses: Cells where no queen may stand.

    Returns:
        A `Dimacs`. Its `str` is the text, and `damero.write` saves it as a `.cnf` file.

    >>> export(["ABBB", "AACB", "DCCC", "DDDC"]).variables
    16
    """
    return Dimacs(PUZZLE, inputs.problem(puzzle, pins, crosses))
