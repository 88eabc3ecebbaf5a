"""Magic squares: every row, every column and both long diagonals have the same sum.

A square's *order* is its side, and a *normal* square holds 1 to order². A cell is `(row, col)`
counted from 0 at the top left. Bad input raises `damero.InputError`.
"""

from collections.abc import Collection, Iterator

from damero.api import arguments
from damero.api.answers import Impossible, Unknown, Verdict, save
from damero.api.arguments import GridLike, NumbersLike, PathLike, PinsLike
from damero.api.asking import answer, counted
from damero.core import limits
from damero.core.budget import SEARCH_SECONDS
from damero.core.cell import as_pairs
from damero.core.notes import InputError, Note, quoted, suggestion
from damero.core.outcome import Outcome, Solution
from damero.core.steps import Step
from damero.formats import write
from damero.puzzles.magic import baizi as monument
from damero.puzzles.magic import complete as completing
from damero.puzzles.magic import count as counting
from damero.puzzles.magic import make as making
from damero.puzzles.magic import methods as constructions
from damero.puzzles.magic import worksheet
from damero.puzzles.magic.front import names, questions
from damero.puzzles.magic.front.results import Method, Methods, Puzzle, Square
from damero.puzzles.magic.methods import Construction, siamese

__all__ = [
    "Method",
    "Puzzle",
    "Square",
    "ask",
    "baizi",
    "check",
    "complete",
    "count",
    "make",
    "methods",
    "puzzle",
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
    first: int | None = None,
    increment: int | None = None,
    sum: int | None = None,
    seed: int | None = None,
    steps: bool = False,
    timeout: float | None = SEARCH_SECONDS,
    threads: int | None = None,
) -> Square | Impossible | Unknown:
    """Make a magic square. It is normal, unless `first`, `increment` or `sum` is given.

    Args:
        order: The square's side.
        method: The construction, by one of the names that `methods` gives.
        direction: The way that the Siamese method walks, such as `"up-left"`.
        pandiagonal: The broken diagonals must have the same sum too.
        associative: Cells that are opposite through the centre must all add up alike.
        random: Draw the square at random.
        first: The first number, instead of 1.
        increment: The step from each number to the next, instead of 1.
        sum: The sum of each line. The numbers are then any distinct integers.
        seed: With `random`, the same seed gives the same square.
        steps: Keep in the result each step of the construction.
        timeout: Seconds after which to give up, or None for no limit.
        threads: How many threads to use. By default, one for each core.

    Returns:
        A `Square`; `Impossible`, with the reason; or `Unknown` if time ran out.

    >>> make(3, sum=0).square.tolist()
    [[3, -4, 1], [-2, 0, 2], [-1, 4, -3]]
    """
    order = arguments.whole(order, "order")
    budget = arguments.budget(timeout, threads)
    limits.CELLS.enforce(order * order)
    arguments.exclusive(sum=sum, first=first)
    arguments.exclusive(sum=sum, increment=increment)
    arguments.exclusive(method=method, random=random)
    arguments.exclusive(direction=direction, random=random)
    construction = _construction(order, method, direction)
    seed = arguments.seed(seed)
    variant = (
        [arguments.choice(direction, "direction", list(siamese.DIRECTIONS))] if direction else []
    )
    asked = {"pandiagonal": pandiagonal, "associative": associative}
    request = making.SquareRequest(
        order,
        construction,
        variant=tuple(variant),
        required=tuple(name for name, is_asked in asked.items() if is_asked),
        seed=seed if random else None,
        first=1 if first is None else arguments.whole(first, "first", least=None),
        increment=1 if increment is None else arguments.whole(increment, "increment", least=None),
        total=None if sum is None else arguments.whole(sum, "sum", least=None),
    )
    if request.increment == 0:
        raise InputError("zero-increment")

    def construction_steps(found: Solution) -> Iterator[Step]:
        return making.explain(request, found.value, found.method)

    return answer(
        questions.of_order(order)._replace(seed=request.seed),
        Square,
        budget,
        decide=lambda: making.make(request, budget),
        explain=construction_steps if steps else None,
    )


def _construction(order: int, name: str | None, direction: str | None) -> Construction | None:
    """The method that was asked for, by its name or, if it is the Siamese, by a direction."""
    if direction and not name:
        name = "siamese"
    if name is None:
        return None
    method = names.method_called(str(name))
    if method is None:
        advice = suggestion(str(name), [known.name for known in constructions.TABLE])
        raise InputError("bad-choice.method", given=quoted(name), advice=advice)
    if order != 2 and not method.module.covers(order):  # order 2 is impossible by any method
        others = [other.name for other in constructions.covering(order)]
        raise InputError("not-covered", method=method.name, order=order, names=others)
    if direction and method.module is not siamese:
        arguments.exclusive(direction=direction, method=name)
    return method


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
            spanish=names.title(method, "es"),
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
        threads: How many threads to use. By default, one for each core.

    Returns:
        A `Square` of order 10, or `Unknown` if time ran out.

    >>> baizi().square[4:6, 4:6].tolist()
    [[19, 99], [12, 20]]
    """
    seed = arguments.seed(seed)
    budget = arguments.budget(timeout, threads)

    def decide() -> Outcome:
        original = monument.monument()
        if not random:
            return original
        cells = as_pairs(monument.INSCRIPTION)
        numbers = original.value[cells[:, 0], cells[:, 1]]
        return completing.complete(monument.ORDER, cells, numbers, seed, budget)

    return answer(questions.of_baizi(seed if random else None), Square, budget, decide)


def complete(
    grid: int | GridLike | Puzzle,
    *,
    pins: PinsLike = (),
    seed: int | None = None,
    timeout: float | None = SEARCH_SECONDS,
    threads: int | None = None,
) -> Square | Impossible | Unknown:
    """Fill the empty cells of a grid, so that it becomes a normal magic square.

    Args:
        grid: An order; or a grid with 0 in its empty cells, as rows, a file or a `Puzzle`.
        pins: More numbers to keep, as `{(row, col): number}`.
        seed: Another seed may give another completion.
        timeout: Seconds after which to give up, or None for no limit.
        threads: How many threads to use. By default, one for each core.

    Returns:
        A `Square`; `Impossible`, with the reason; or `Unknown` if time ran out.

    >>> complete(3, pins={(0, 0): 2, (0, 1): 9}).square.tolist()
    [[2, 9, 4], [7, 5, 3], [6, 1, 8]]
    """
    from damero.puzzles.magic.front import inputs

    (order, cells, numbers, _), read_as, _ = inputs.clues(grid, pins)
    chosen = arguments.seed(seed, random=False)
    budget = arguments.budget(timeout, threads)
    question = questions.around(order, cells, numbers)._replace(read_as=read_as)
    return answer(
        question._replace(seed=None if seed is None else chosen),
        Square,
        budget,
        decide=lambda: completing.complete(order, cells, numbers, chosen, budget),
    )


def count(
    grid: int | GridLike | Puzzle,
    *,
    pins: PinsLike = (),
    up_to_symmetry: bool = False,
    timeout: float | None = None,
    threads: int | None = None,
) -> int:
    """Count the normal magic squares that keep the given numbers.

    Args:
        grid: An order; or a grid with 0 in its empty cells, as rows, a file or a `Puzzle`.
        pins: More numbers to keep, as `{(row, col): number}`.
        up_to_symmetry: Count as one the squares that are turns or reflections of each other.
        timeout: Seconds after which to give up, or None for no limit.
        threads: How many threads to use. By default, one for each core.

    Returns:
        The exact number. If time runs out, it raises `TimeoutError`.

    >>> count(3), count(3, up_to_symmetry=True)
    (8, 1)
    """
    from damero.puzzles.magic.front import inputs

    (order, cells, numbers, _), read_as, _ = inputs.clues(grid, pins)
    budget = arguments.budget(timeout, threads)
    question = questions.around(order, cells, numbers)._replace(read_as=read_as)
    question = question.up_to_symmetry(up_to_symmetry)
    return counted(
        question, budget, lambda: counting.count(order, cells, numbers, up_to_symmetry, budget)
    )


def puzzle(
    order: int,
    *,
    clues: int | None = None,
    key: PathLike | None = None,
    seed: int | None = None,
    timeout: float | None = SEARCH_SECONDS,
    threads: int | None = None,
) -> Puzzle | Impossible | Unknown:
    """Make a worksheet: a grid that has exactly one completion as a normal magic square.

    Args:
        order: The square's side, from 3 to 8.
        clues: How many numbers to show. By default, about half of them.
        key: A file to save the completion in. Its extension picks the format.
        seed: The same seed gives the same worksheet.
        timeout: Seconds after which to give up, or None for no limit.
        threads: How many threads to use. By default, one for each core.

    Returns:
        A `Puzzle`; `Impossible` with fewer than two clues; or `Unknown` if time ran out.

    >>> count(puzzle(4))
    1
    """
    order = arguments.whole(order, "order")
    seed = arguments.seed(seed)
    clues = None if clues is None else arguments.whole(clues, "clues", least=0)
    budget = arguments.budget(timeout, threads)
    if order not in worksheet.ORDERS:
        raise InputError("bad-puzzle-order", order=quoted(order))
    if clues is not None and clues > order * order:
        raise InputError("too-many-clues", order=order, cells=order * order)
    key_file = None if key is None else arguments.path(key)
    if key_file:
        write.prepare(key_file)
    subject = Note("subject.puzzle", order=order)
    result = answer(
        questions.of_order(order)._replace(subject=subject, seed=seed),
        Puzzle,
        budget,
        decide=lambda: worksheet.worksheet(order, clues, seed, budget),
    )
    if key_file and isinstance(result, Puzzle):
        save(result.key, key_file)
    return result


def check(
    square: NumbersLike | Square,
    *,
    require: str | Collection[str] = (),
    given: NumbersLike | Puzzle | None = None,
    order: int | None = None,
) -> Verdict:
    """Say whether a square is magic, and name each line that is off. Its arithmetic is exact.

    Args:
        square: Its rows of integers, fractions or decimals, with None in an empty cell; a
            `Square`; or a file. Of a file with several squares, each is checked.
        require: Properties that it is a fault to lack, such as `"normal"` or `"pandiagonal"`.
        given: The worksheet that it answers. It is a fault to change one of its clues, or to
            repeat a number where the clues do not force that.
        order: The order that it is a fault not to have.

    Returns:
        A `Verdict`, which is true if there is no fault. It has the square's `properties`, and the
        `constant` that its lines were held to.

    >>> check([[8, 1, 6], [3, 5, 7], [4, 9, 2]]).constant
    15
    """
    from damero.api.judging import verdict
    from damero.puzzles.magic.front import checking, inputs

    asked = require if isinstance(require, list | tuple | set) else [require]
    required = list(dict.fromkeys(names.property_called(name) for name in asked))
    wanted = None if order is None else arguments.whole(order, "order")
    sheet = None if given is None else inputs.given(given)
    squares, read_as, _ = inputs.squares(square, wanted)
    if sheet:
        read_as += tuple(Note("read-of-worksheet", note=note) for note in sheet.notes)
    demands = checking.Demands(wanted, required, sheet.value if sheet else None)
    return verdict((checking.judged(one, demands) for one in squares), len(squares), read_as)
