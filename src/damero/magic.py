"""Magic squares. Cells are counted from 0."""

from collections.abc import Collection

import numpy as np

from damero.api import arguments
from damero.api.answers import Impossible, Question, Unknown, Verdict, answer, counted, report_of
from damero.api.arguments import GridLike, PathLike, PinsLike
from damero.api.squares import Method, Methods, Puzzle, Square
from damero.core import limits
from damero.core.board import Board
from damero.core.budget import SEARCH_SECONDS
from damero.core.cell import Array, as_pairs
from damero.core.notes import Faults, InputError, Note, quoted, suggestion
from damero.draw.scene import Scene
from damero.formats import write
from damero.language import catalogue
from damero.puzzles.magic import baizi as monument
from damero.puzzles.magic import complete as completing
from damero.puzzles.magic import count as counting
from damero.puzzles.magic import make as making
from damero.puzzles.magic import methods as table
from damero.puzzles.magic import properties, rules, worksheet
from damero.puzzles.magic.front import inputs
from damero.puzzles.magic.methods.siamese import DIRECTIONS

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
_DRAWN_ORDER = 100


def ask(order: int) -> Square | Impossible | Unknown:
    """A magic square of this order, by the usual method."""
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
    """A magic square of this order.

    It holds `first`, `first + increment` and so on, or else distinct numbers that give `sum`.
    `direction` is the way that the Siamese method walks.

    >>> make(3, sum=0).square.tolist()
    [[3, -4, 1], [-2, 0, 2], [-1, 4, -3]]
    """
    order, budget = arguments.whole(order, "order"), arguments.budget(timeout, threads)
    limits.CELLS.enforce(order * order)
    arguments.exclusive(sum=sum, first=first)
    arguments.exclusive(sum=sum, increment=increment)
    arguments.exclusive(method=method, random=random)
    arguments.exclusive(direction=direction, random=random)
    entry = _method("siamese" if direction and not method else method, order)
    if direction and entry and entry.name != "siamese":
        arguments.exclusive(direction=direction, method=method)
    seed = arguments.seed(seed)
    request = making.SquareRequest(
        order,
        entry,
        (arguments.choice(direction, "direction", list(DIRECTIONS)),) if direction else (),
        ("pandiagonal",) * bool(pandiagonal) + ("associative",) * bool(associative),
        seed if random else None,
        1 if first is None else arguments.whole(first, "first", least=None),
        1 if increment is None else arguments.whole(increment, "increment", least=None),
        None if sum is None else arguments.whole(sum, "sum", least=None),
    )
    if not request.increment:
        raise InputError("zero-increment")
    question = _question(order)._replace(seed=request.seed)
    explain = (lambda found: making.explain(request, *found)) if steps else None
    return answer(question, Square, budget, lambda: making.make(request, budget), explain)


def _method(name: str | None, order: int) -> table.Construction | None:
    if name is None:
        return None
    entry = table.named(str(name))
    if entry is None:
        advice = suggestion(str(name), [known.name for known in table.TABLE])
        raise InputError("bad-choice.method", given=quoted(name), advice=advice)
    if order != 2 and not entry.module.covers(order):
        names = [other.name for other in table.covering(order)]
        raise InputError("not-covered", method=entry.name, order=order, names=names)
    return entry


def methods(order: int | None = None) -> tuple[Method, ...]:
    """The classical constructions: all of them, or those that cover an order."""
    if order is not None:
        order = arguments.whole(order, "order")
        limits.CELLS.enforce(order * order)
    return Methods(
        Method(entry.name, Note(f"orders.{entry.orders}").message, entry.spanish, entry.chinese)
        for entry in (table.TABLE if order is None else table.covering(order))
    )


def baizi(
    *,
    random: bool = False,
    seed: int | None = None,
    timeout: float | None = SEARCH_SECONDS,
    threads: int | None = None,
) -> Square | Impossible | Unknown:
    """The Baizi square of Macao's monument; with `random`, a new one with the same inscription."""
    seed, budget = arguments.seed(seed), arguments.budget(timeout, threads)
    original, cells = monument.monument(), as_pairs(monument.INSCRIPTION)
    question = Question(
        Note("subject.baizi.random" if random else "subject.baizi"),
        Scene(Board(10), chequered=False, given=cells),
        {"order": 10, "inscription": monument.INSCRIPTION},
        seed if random else None,
        story=(Note("baizi-date"), Note("baizi-area"), Note("baizi-design")),
    )
    numbers = original.value[*cells.T]
    return answer(
        question,
        Square,
        budget,
        lambda: completing.complete(10, cells, numbers, seed, budget) if random else original,
    )


def complete(
    grid: int | GridLike | Puzzle,
    *,
    pins: PinsLike = (),
    seed: int | None = None,
    timeout: float | None = SEARCH_SECONDS,
    threads: int | None = None,
) -> Square | Impossible | Unknown:
    """A normal square that keeps the given numbers. `grid` is an order, or has 0 where empty.

    >>> complete(3, pins={(0, 0): 2, (0, 1): 9}).square.tolist()
    [[2, 9, 4], [7, 5, 3], [6, 1, 8]]
    """
    pinned = inputs.clues(grid, pins)
    chosen, budget = arguments.seed(seed, random=False), arguments.budget(timeout, threads)
    question = _around(*pinned)._replace(seed=None if seed is None else chosen)
    return answer(question, Square, budget, lambda: completing.complete(*pinned, chosen, budget))


def count(
    grid: int | GridLike | Puzzle,
    *,
    pins: PinsLike = (),
    up_to_symmetry: bool = False,
    timeout: float | None = None,
    threads: int | None = None,
) -> int:
    """How many normal squares keep the given numbers. Out of time, it raises `TimeoutError`.

    >>> count(3), count(3, up_to_symmetry=True)
    (8, 1)
    """
    pinned, budget = inputs.clues(grid, pins), arguments.budget(timeout, threads)
    question = _around(*pinned).up_to_symmetry(up_to_symmetry)
    return counted(question, lambda: counting.count(*pinned, up_to_symmetry, budget))


def puzzle(
    order: int,
    *,
    clues: int | None = None,
    key: PathLike | None = None,
    seed: int | None = None,
    timeout: float | None = SEARCH_SECONDS,
    threads: int | None = None,
) -> Puzzle | Impossible | Unknown:
    """A worksheet of order 3 to 8 with exactly one completion, which is saved in the file `key`."""
    order, seed = arguments.whole(order, "order"), arguments.seed(seed)
    clues = None if clues is None else arguments.whole(clues, "clues", least=0)
    budget = arguments.budget(timeout, threads)
    if order not in worksheet.ORDERS:
        raise InputError("bad-puzzle-order", order=quoted(order))
    if clues and clues > order * order:
        raise InputError("too-many-clues", order=order, cells=order * order)
    if key is not None:
        write.prepare(arguments.path(key))
    question = _question(order)._replace(subject=Note("subject.puzzle", order=order), seed=seed)
    result = answer(
        question, Puzzle, budget, lambda: worksheet.worksheet(order, clues, seed, budget)
    )
    if key is not None and isinstance(result, Puzzle):
        write.write(report_of(result.key), arguments.path(key))
    return result


def check(
    square: GridLike | Square,
    *,
    require: str | Collection[str] = (),
    given: GridLike | Puzzle | None = None,
) -> Verdict:
    """Do all rows, columns and both diagonals have one sum? Exact for any integers.

    A property that is `require`d and missing, or a changed clue of the `given` grid, is a fault.
    """
    required = [
        _property(name)
        for name in (require if isinstance(require, list | tuple | set) else [require])
    ]
    clues = None if given is None else inputs.clues(given)
    numbers = inputs.square(square)
    sums, normal = rules.survey(numbers)
    constant, held = rules.intended_constant(sums, normal), properties.of(numbers, sums, normal)
    missing = [Note(f"property.{name}") for name in dict.fromkeys(required) if name not in held]
    faults = rules.faults(sums, constant).plus(
        Faults.of(Note("missing-property", name=name) for name in missing),
        Faults() if clues is None else rules.puzzle_faults(numbers, *clues),
    )
    question = _question(len(numbers))
    question = question._replace(
        scene=question.scene._replace(numbers=numbers, constant=constant),
        fields={**question.fields, "constant": constant},
    )
    remarks = () if normal else (Note("not-normal", last=numbers.size),)
    return Verdict(question, faults, held, remarks)


def _property(name: object) -> str:
    spanish = {catalogue("es")[f"property.{known}"]: known for known in properties.NAMES}
    return arguments.choice(spanish.get(str(name), name), "property", properties.NAMES)


def _question(order: int) -> Question:
    scene = Scene(Board(order), chequered=False)
    return Question(Note("subject.square", order=order), scene, {"order": order})


def _around(order: int, cells: Array, numbers: Array) -> Question:
    question = _question(order)
    if not len(cells):
        return question
    scene = question.scene._replace(given=cells)
    if order <= _DRAWN_ORDER:
        grid = np.zeros((order, order), numbers.dtype)
        grid[*cells.T] = numbers
        scene = scene._replace(numbers=grid, blank=0)
    subject = Note("subject.square.pinned", order=order, pins=len(cells))
    return question._replace(subject=subject, scene=scene)
