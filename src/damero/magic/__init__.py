"""Magic squares: every row, every column and both long diagonals have the same sum.

A square's *order* is its side, and a *normal* square holds 1 to order². A cell is `(row, col)`
counted from 0 at the top left. Bad input raises `damero.InputError`.
"""

from collections.abc import Collection, Iterable, Iterator
from typing import TYPE_CHECKING, Any, cast

from damero.inputs import arguments
from damero.inputs.arguments import Exact, NumbersLike, PathLike, PinsLike, SetLike, SizesLike
from damero.magic import constructions, properties, results, sheets
from damero.magic.constructions import baizi as monument
from damero.magic.definition import PUZZLE
from damero.magic.inputs import orders
from damero.magic.results import Birthday, Method, Methods, Puzzle, Solved, Square
from damero.magic.sheets import Sheet, SheetExercise, SpotExercise
from damero.model import limits
from damero.model.budget import (
    CASE_SECONDS,
    ESTIMATING_SECONDS,
    FULL_MARK,
    PRECISION,
    SEARCH_SECONDS,
)
from damero.model.notes import InputError, Note, quoted
from damero.results import Impossible, Unknown, Verdict
from damero.solving import solve as solving
from damero.solving.drawing import Drawing
from damero.solving.listing import Listing
from damero.solving.sheets.options import SheetOptions

if TYPE_CHECKING:
    import datetime

    from damero.judge.class_marks import ClassMarks
    from damero.judge.examples import Example
    from damero.judge.homework import Homework
    from damero.judge.marks import Marks
    from damero.solving.estimating import Estimate

__all__ = [
    "Birthday",
    "Method",
    "Puzzle",
    "Sheet",
    "SheetExercise",
    "Solved",
    "SpotExercise",
    "Square",
    "ask",
    "baizi",
    "birthday",
    "check",
    "complete",
    "count",
    "estimate",
    "example",
    "homework",
    "judge",
    "make",
    "methods",
    "puzzle",
    "sheet",
    "solutions",
    "solve",
]


def ask(order: int) -> Square | Impossible | Unknown:
    """Make a normal magic square by the usual method for its order.

    Args:
        order: The square's side.

    Returns:
        A `Square`, or `Impossible` at order 2.

    >>> ask(4).constant
    34
    """
    return make(order)


def make(
    order: int,
    *,
    method: str | None = None,
    direction: str | None = None,
    pandiagonal: bool = False,
    associative: bool = False,
    random: bool = False,
    numbers: "SetLike | None" = None,
    first: "Exact | None" = None,
    increment: "Exact | None" = None,
    sum: int | None = None,
    seed: int | None = None,
    steps: bool = False,
    timeout: float | None = SEARCH_SECONDS,
    threads: int | None = None,
) -> Square | Impossible | Unknown:
    """Make a magic square. It is normal, unless other numbers or a sum are given.

    Args:
        order: The square's side.
        method: The construction, by one of the names that `methods` gives.
        direction: The way that the Siamese method walks, such as `"up-left"`.
        pandiagonal: The broken diagonals must have the same sum too.
        associative: Cells that are opposite through the centre must all add up alike.
        random: Draw the square at random.
        numbers: The numbers to use, or a file of them. They may repeat.
        first: The first number, instead of 1.
        increment: The step from each number to the next, instead of 1.
        sum: The sum of each line. The numbers are then any distinct integers.
        seed: With `random`, the same seed gives the same square.
        steps: Keep in the result each step of the construction.
        timeout: Seconds after which to give up, or None for no limit.
        threads: The most threads to use, as for `count`. This never needs more than one.

    Returns:
        A `Square`; `Impossible`, with the reason; or `Unknown` if time ran out.

    >>> make(3, sum=0).square.tolist()
    [[3, -4, 1], [-2, 0, 2], [-1, 4, -3]]
    """
    order = arguments.whole(order, "order")
    budget = arguments.budget(timeout, threads, seed, random)
    limits.CELLS.enforce(order * order)
    arguments.exclusive(sum=sum, numbers=numbers)
    arguments.exclusive(sum=sum, first=first)
    arguments.exclusive(sum=sum, increment=increment)
    arguments.exclusive(method=method, random=random)
    arguments.exclusive(direction=direction, random=random)
    required = results.required(pandiagonal, associative)
    problem = orders.problem(order, required, numbers, first, increment, sum)
    maker = orders.maker(problem, method, direction, increment)
    question = results.of_making(problem)
    solver = Drawing(PUZZLE, maker) if random else maker
    return solving.solve(PUZZLE, problem, budget, steps=steps, solver=solver, question=question)


def methods(order: int | None = None) -> tuple[Method, ...]:
    """List the classical constructions.

    Args:
        order: List only those that cover this order.

    Returns:
        A `Method` for each, whose `name` is what `make` takes.

    >>> [method.name for method in methods(3)][:2]
    ['siamese', 'staircase']
    """
    listed = list(constructions.TABLE)
    if order is not None:
        order = arguments.whole(order, "order")
        limits.CELLS.enforce(order * order)
        listed = constructions.covering(order)
    return Methods(
        Method(
            method.name,
            orders=Note(f"orders.{method.orders}").message,
            spanish=orders.title(method, "es"),
            chinese=method.chinese,
        )
        for method in listed
    )


def baizi(
    *,
    random: bool = False,
    seed: int | None = None,
    timeout: float | None = SEARCH_SECONDS,
    threads: int | None = None,
) -> Square | Impossible | Unknown:
    """Give the Baizi square of Macao's monument, which has a date and an area inscribed in it.

    Args:
        random: Make a new square with the same inscription.
        seed: With `random`, the same seed gives the same square.
        timeout: Seconds after which to give up, or None for no limit.
        threads: The most threads to use, as for `count`. This never needs more than one.

    Returns:
        A `Square` of order 10, or `Unknown` if time ran out.

    >>> baizi().square[4:6, 4:6].tolist()
    [[19, 99], [12, 20]]
    """
    budget = arguments.budget(timeout, threads, seed, random)
    solver = None if random else monument.Monument()
    question = results.of_baizi(budget.is_random)
    return solving.solve(PUZZLE, monument.problem(), budget, solver=solver, question=question)


def birthday(
    date: "str | datetime.date",
    *,
    order: int = 4,
    timeout: float | None = SEARCH_SECONDS,
    threads: int | None = None,
) -> Birthday | Impossible | Unknown:
    """Make a magic square with a date in it. Its other numbers are all different.

    Args:
        date: Such as `"22/12/1887"` or `"1887-12-22"`.
        order: At 4 the top row is the day, the month, the century and the year. At an even order
            from 6 the centre is the century, the year, the month and the day, as in `baizi`.
        timeout: Seconds after which to give up, or None for no limit.
        threads: The most threads to use, as for `count`. This never needs more than one.

    Returns:
        A `Birthday`, or `Unknown` if time ran out.

    >>> birthday("22/12/1887").square[0].tolist()
    [22, 12, 18, 87]
    """
    from damero.magic.any_numbers import birthday as dating
    from damero.magic.inputs import dates

    typed = dates.read(date)
    order = arguments.whole(order, "order")
    budget = arguments.budget(timeout, threads)
    if order < dating.TOP_ROW_ORDER or order % 2 == 1:
        raise InputError("bad-birthday-order", order=quoted(order))
    limits.SOLVING_ORDER.enforce(order)

    question = dates.question(typed, order)

    def found() -> Birthday:
        solution = dating.square(order, typed.parts(order), budget)
        return Birthday(question._replace(story=dates.story(solution.value)), solution)

    return solving.answer(question, budget, found)


def solve(
    grid: int | NumbersLike | Puzzle,
    *,
    pins: PinsLike = (),
    sum: "Exact | None" = None,
    pandiagonal: bool = False,
    associative: bool = False,
    steps: bool = False,
    why: bool = False,
    timeout: float | None = SEARCH_SECONDS,
    threads: int | None = None,
) -> Solved | Impossible | Unknown:
    """Fill the empty cells of a magic square with any numbers, in exact arithmetic.

    Of many solutions it prefers one of small, different, positive whole numbers.

    Args:
        grid: An order; or a grid as rows, a file or a `Puzzle`. Its numbers may be negative,
            decimals or fractions, and an empty cell is None. A 0 is a number, but in an array of
            integers, such as a `Puzzle`'s grid, it is an empty cell.
        pins: More numbers to keep, as `{(row, col): number}`.
        sum: The sum of each line, if it is known.
        pandiagonal: The broken diagonals must have the same sum too.
        associative: Cells that are opposite through the centre must all add up alike.
        steps: Keep in the result the working that a pupil would write.
        why: If it is impossible, give the result the `core` of clues that are to blame, and the
            `steps` of an argument.
        timeout: Seconds after which to give up, or None for no limit.
        threads: The most threads to use, as for `count`. This never needs more than one.

    Returns:
        A `Solved` square, which says whether it is `unique`; `Impossible`, with the lines that
        contradict; or `Unknown` if time ran out.

    >>> solve([[7, None, None], [None, 6, None], [None, 10, None]]).square.tolist()
    [[7, 2, 9], [8, 6, 4], [3, 10, 5]]
    """
    from damero.magic.inputs import problems

    problem = problems.exercise(grid, pins, sum, results.required(pandiagonal, associative))
    budget = arguments.budget(timeout, threads)
    result = solving.solve(PUZZLE, problem, budget, steps=steps, why=bool(why))
    return cast("Solved | Impossible | Unknown", result)


def complete(
    grid: int | NumbersLike | Puzzle,
    *,
    pins: PinsLike = (),
    seed: int | None = None,
    numbers: "SetLike | None" = None,
    first: "Exact | None" = None,
    increment: "Exact | None" = None,
    pandiagonal: bool = False,
    associative: bool = False,
    why: bool = False,
    timeout: float | None = SEARCH_SECONDS,
    threads: int | None = None,
) -> Square | Impossible | Unknown:
    """Fill the empty cells of a grid, so that it becomes a magic square of 1 to order².

    Other numbers can be chosen. For an exercise whose numbers may be any, use `solve`.

    Args:
        grid: An order; or a grid as rows, a file or a `Puzzle`. An empty cell is None, or 0
            unless that is one of the numbers.
        pins: More numbers to keep, as `{(row, col): number}`.
        seed: Another seed may give another completion.
        numbers: The numbers to use instead of 1 to order², or a file of them. They may repeat.
        first: The first number, instead of 1.
        increment: The step from each number to the next, instead of 1.
        pandiagonal: The broken diagonals must have the same sum too.
        associative: Cells that are opposite through the centre must all add up alike.
        why: If it is impossible, give the result the `core` of clues that are to blame, and the
            `steps` of an argument.
        timeout: Seconds after which to give up, or None for no limit.
        threads: The most threads to use, as for `count`. This never needs more than one.

    Returns:
        A `Square`; `Impossible`, with the reason; or `Unknown` if time ran out.

    >>> complete(3, pins={(0, 0): 2, (0, 1): 9}).square.tolist()
    [[2, 9, 4], [7, 5, 3], [6, 1, 8]]
    """
    from damero.magic.inputs import problems

    required = results.required(pandiagonal, associative)
    problem = problems.completion(grid, pins, numbers, first, increment, required)
    budget = arguments.budget(timeout, threads, seed, random=seed is not None)
    return solving.solve(PUZZLE, problem, budget, why=bool(why))


def solutions(
    grid: int | NumbersLike | Puzzle,
    *,
    pins: PinsLike = (),
    numbers: "SetLike | None" = None,
    first: "Exact | None" = None,
    increment: "Exact | None" = None,
    pandiagonal: bool = False,
    associative: bool = False,
    limit: int | None = None,
    up_to_symmetry: bool = False,
    timeout: float | None = None,
    threads: int | None = None,
) -> Iterator[Square]:
    """Go through every magic square that keeps the given numbers, each once.

    Args:
        grid: An order; or a grid as rows, a file or a `Puzzle`. An empty cell is None, or 0
            unless that is one of the numbers.
        pins: More numbers to keep, as `{(row, col): number}`.
        numbers: The numbers to use instead of 1 to order², or a file of them. They may repeat.
        first: The first number, instead of 1.
        increment: The step from each number to the next, instead of 1.
        pandiagonal: The broken diagonals must have the same sum too.
        associative: Cells that are opposite through the centre must all add up alike.
        limit: Stop after so many squares.
        up_to_symmetry: Give just one of squares that are turns or reflections of each other.
        timeout: Seconds after which to give up, or None for no limit.
        threads: The most threads to use, as for `count`. This never needs more than one.

    Returns:
        An iterator of `Square`s. If time runs out, it raises `TimeoutError`.

    >>> [found.square.tolist() for found in solutions(3, up_to_symmetry=True)]
    [[[2, 7, 6], [9, 5, 1], [4, 3, 8]]]
    """
    from damero.magic.inputs import problems

    required = results.required(pandiagonal, associative)
    problem = problems.completion(grid, pins, numbers, first, increment, required, up_to_symmetry)
    return Listing(PUZZLE, problem, arguments.budget(timeout, threads), limit)


def count(
    grid: int | NumbersLike | Puzzle,
    *,
    pins: PinsLike = (),
    up_to_symmetry: bool = False,
    numbers: "SetLike | None" = None,
    first: "Exact | None" = None,
    increment: "Exact | None" = None,
    pandiagonal: bool = False,
    associative: bool = False,
    timeout: float | None = None,
    threads: int | None = None,
) -> int:
    """Count the magic squares of 1 to order², or of other numbers, that keep the given ones.

    Args:
        grid: An order; or a grid as rows, a file or a `Puzzle`. An empty cell is None, or 0
            unless that is one of the numbers.
        pins: More numbers to keep, as `{(row, col): number}`.
        up_to_symmetry: Count as one the squares that are turns or reflections of each other.
        numbers: The numbers to use instead of 1 to order², or a file of them. They may repeat.
        first: The first number, instead of 1.
        increment: The step from each number to the next, instead of 1.
        pandiagonal: The broken diagonals must have the same sum too.
        associative: Cells that are opposite through the centre must all add up alike.
        timeout: Seconds after which to give up, or None for no limit.
        threads: How many threads to use. By default, one for each core.

    Returns:
        The exact number. If time runs out, it raises `TimeoutError`.

    >>> count(3), count(3, up_to_symmetry=True)
    (8, 1)
    """
    from damero.magic.inputs import problems

    required = results.required(pandiagonal, associative)
    problem = problems.completion(grid, pins, numbers, first, increment, required, up_to_symmetry)
    return solving.count(PUZZLE, problem, arguments.budget(timeout, threads))


def estimate(
    grid: int | NumbersLike | Puzzle,
    *,
    pins: PinsLike = (),
    up_to_symmetry: bool = False,
    numbers: "SetLike | None" = None,
    first: "Exact | None" = None,
    increment: "Exact | None" = None,
    pandiagonal: bool = False,
    associative: bool = False,
    precision: float | str = PRECISION,
    seed: int | None = None,
    cluster: str | None = None,
    timeout: float | None = ESTIMATING_SECONDS,
    threads: int | None = None,
) -> "Estimate | Unknown":
    """Estimate what `count` counts, however large it is.

    Args:
        grid: An order; or a grid as rows, a file or a `Puzzle`. An empty cell is None, or 0
            unless that is one of the numbers.
        pins: More numbers to keep, as `{(row, col): number}`.
        up_to_symmetry: Count as one the squares that are turns or reflections of each other.
        numbers: The numbers to use instead of 1 to order², or a file of them. They may repeat.
        first: The first number, instead of 1.
        increment: The step from each number to the next, instead of 1.
        pandiagonal: The broken diagonals must have the same sum too.
        associative: Cells that are opposite through the centre must all add up alike.
        precision: The relative standard error at which to stop, such as 0.01 or `"1%"`.
        seed: Gives the same estimate again, if the precision and not the time ends it.
        cluster: The address of a Dask scheduler to work on, or `"local"` to start one.
        timeout: Seconds after which to stop with the estimate so far, or None for no limit.
        threads: How many threads to use. By default, one for each core.

    Returns:
        An `Estimate`; or `Unknown`, if its runs found nothing or disagree too much.

    >>> round(estimate(4, precision=0.03, seed=1).log10)
    4
    """
    from damero.magic.inputs import problems
    from damero.solving import estimating

    required = results.required(pandiagonal, associative)
    problem = problems.completion(grid, pins, numbers, first, increment, required, up_to_symmetry)
    budget = arguments.budget(timeout, threads, seed, random=True, cluster=cluster)
    return estimating.estimate(PUZZLE, problem, budget, arguments.precision(precision))


def puzzle(
    order: int,
    *,
    clues: int | None = None,
    key: PathLike | None = None,
    level: str | None = None,
    title: str | None = None,
    paper: str | None = None,
    show_levels: bool = False,
    outline: bool = False,
    steps: bool = False,
    seed: int | None = None,
    timeout: float | None = SEARCH_SECONDS,
    threads: int | None = None,
) -> Puzzle | Impossible | Unknown:
    """Make a worksheet: a grid that has exactly one completion as a normal magic square.

    Args:
        order: The square's side, from 3 to 8.
        clues: How many numbers to show. With few, and no level, it may need a guess.
        key: A file to save the completion in. Its extension picks the format.
        level: `"easy"`, `"medium"` or `"hard"`. Without it or `clues`, it is easy.
        title: For the top of the page. This and the next three are as for `sheet`.
        paper: The page, such as `"letter"` or `"6x9in"`.
        show_levels: Print its level on the pupil's copy too.
        outline: Draw black lines only.
        steps: Keep in the result the working that a pupil would write.
        seed: The same seed gives the same worksheet.
        timeout: Seconds after which to give up, or None for no limit.
        threads: The most threads to use, as for `count`. This never needs more than one.

    Returns:
        A `Puzzle`; `Impossible` with too few clues; or `Unknown` if none was found in time.

    >>> count(puzzle(4))
    1
    """
    options = SheetOptions.of_puzzle(locals())
    clues = None if clues is None else arguments.whole(clues, "clues", least=0)
    budget = arguments.budget(timeout, threads, seed, random=True)
    result = sheets.puzzle(order, clues, level and options.level, options, budget)
    return cast("Puzzle | Impossible | Unknown", result)


def sheet(
    order: SizesLike = 3,
    *,
    count: int = 6,
    level: str | None = None,
    kind: str = "whole",
    max_sum: int | None = None,
    clues: int | None = None,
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
) -> Sheet | Impossible | Unknown:
    """Make different exercises to print, each with one solution. `damero.write` saves them.

    Args:
        order: The side of each square, from 3 to 8; or several, such as `"3-5"` or `[3, 5]`.
        count: How many exercises.
        level: `"easy"`, `"medium"` or `"hard"`. Without it they rise from easy to hard.
        kind: The numbers: `"whole"`, `"negative"`, `"decimal"`, `"fraction"`, or `"normal"` for
            1 to order². Or `"multiplication"`, where the products agree; or `"spot"`, which asks
            whether each square is magic.
        max_sum: The largest sum that a line may have, or the largest product.
        clues: How many numbers each exercise shows.
        title: For the top of the page.
        key: A file to save the answers in. Its extension picks the format.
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
        A `Sheet`, or `Unknown` if time ran out.

    >>> [exercise.level for exercise in sheet(count=3).exercises]
    ['easy', 'medium', 'hard']
    """
    options = SheetOptions.of_sheet(locals())
    budget = arguments.budget(timeout, threads, seed, random=True)
    return sheets.sheet(order, kind, max_sum, clues, options, budget)


def check(
    square: NumbersLike | Square | Iterable[Any],
    *,
    require: str | Collection[str] = (),
    given: NumbersLike | Puzzle | None = None,
    order: int | None = None,
    repeats: bool = False,
    multiplication: bool = False,
    all: bool = False,
    timeout: float | None = None,
) -> Verdict:
    """Say whether a square is magic, and name each line that is off. Its arithmetic is exact.

    A repeated number is a fault too, and so is a wrong sum that a file writes beside the square.

    Args:
        square: Its rows of integers, fractions or decimals, with None in an empty cell; a
            `Square`; a file; or its numbers as a text. Of a file or a list with several squares,
            each is checked.
        require: Properties that it is a fault to lack, such as `"normal"` or `"pandiagonal"`.
        given: The worksheet that it answers. It is a fault to change one of its clues, or the
            sum that it states. A repeat that the clues force is none.
        order: The order that it is a fault not to have.
        repeats: Numbers may repeat. They may anyway in a `Square` or its JSON, if its own question
            called for that.
        multiplication: It is the products of the lines that must agree, and not their sums.
        all: The squares must be every one that their numbers make under these conditions, once
            each.
        timeout: With `all`, seconds after which to raise `TimeoutError`, or None for no limit.

    Returns:
        A `Verdict`, which is true if there is no fault. It has the square's `properties`, and the
        `constant` that its lines were held to.

    >>> check([[8, 1, 6], [3, 5, 7], [4, 9, 2]]).constant
    15
    """
    from damero.magic import checking

    budget = arguments.budget(timeout)
    named = require if isinstance(require, list | tuple | set) else [require]
    required = dict.fromkeys(arguments.called(name, "property", properties.NAMES) for name in named)
    wanted = None if order is None else arguments.whole(order, "order")
    options = checking.Options(wanted, tuple(required), given, bool(repeats), bool(multiplication))
    arguments.exclusive(multiplication=options.multiplies, require=bool(required))
    arguments.exclusive(multiplication=options.multiplies, all=bool(all))
    return checking.checked(square, options, budget if all else None)


def judge(
    programs: PathLike | Iterable[PathLike] = (),
    *,
    run: str | None = None,
    task: PathLike | None = None,
    sizes: SizesLike | None = None,
    input: str | None = None,
    base: int | None = None,
    function: str | None = None,
    require: str | None = None,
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
        task: `"make"`, the default, `"odd"` or `"check"`; or a task file in TOML.
        sizes: The sizes to try, such as `8`, `"4-10"` or `[4, 6]`. Each task has its own default.
        input: The template of what is typed, such as `"{grid}"`.
        base: The number from which the input counts rows and columns: 0, or by default 1.
        function: The name of a Python function to call, in place of running the program.
        require: `"normal"`, for `check` to refuse a square whose numbers are not 1 to N².
        all: Try each order several times.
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

    return marking.judge("magic", **given)


def homework(
    *,
    task: PathLike | None = None,
    sizes: SizesLike | None = None,
    input: str | None = None,
    base: int | None = None,
    function: str | None = None,
    require: str | None = None,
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
        require: `"normal"`, for `check` to refuse a square whose numbers are not 1 to N².
        all: Try more cases.
        seconds: The processor's time for each case.
        points: The full mark.
        graders: Any of `"gradescope"`, `"vpl"` and `"kattis"`.

    Returns:
        A `Homework`, which prints as its statement. `damero.write` saves it as a folder.
    """
    given = dict(locals())
    from damero.judge.homework import prepared

    return prepared("magic", **given)


def example(
    language: str | None = None,
    *,
    task: PathLike | None = None,
    sizes: SizesLike | None = None,
    input: str | None = None,
    base: int | None = None,
    function: str | None = None,
    require: str | None = None,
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
        require: `"normal"`, for `check` to refuse a square whose numbers are not 1 to N².

    Returns:
        An `Example`, whose `source` has comments in the language that damero speaks.

    >>> "scanf" in example("c", task="odd").source
    True
    """
    given = dict(locals())
    from damero.judge.examples import model

    return model("magic", **given)
