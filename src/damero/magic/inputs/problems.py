"""From what callers pass to a `Problem`, and from an impossible one to a better command."""

import os
import re
from typing import Any

import numpy as np

from damero.inputs import arguments
from damero.magic.any_numbers import algebra, solve
from damero.magic.any_numbers.algebra import Family
from damero.magic.inputs import amounts
from damero.magic.inputs.clues import pinned, unfinished
from damero.magic.problem import Clues, Problem
from damero.model.cell import as_cells
from damero.model.notes import InputError, Note

_MOST_ADVISED_ORDER = 100  # above it, the algebra would hold up an answer that is instant
_MOST_TYPED_PINS = 200  # in a command that is suggested
# A name that no shell needs to have quoted.
_PLAIN_FILE_NAME = re.compile(rf"(?!-)[\w./:{re.escape(os.sep)}-]+")


def completion(
    grid: Any,
    pins: Any = (),
    numbers: Any = None,
    first: object = None,
    increment: object = None,
    required: tuple[str, ...] = (),
    up_to_symmetry: object = False,
) -> Problem:
    """The problem of the arguments that `complete` takes: a square of a known set of numbers."""
    is_normal = numbers is None and first is None and increment is None
    given, read_as, _ = unfinished(grid, is_normal=is_normal)
    order = given.clues.order
    held, of_the_set = amounts.chosen(order, numbers, first, increment)
    zeros_held = int(held.times(np.zeros(1, np.int64))[0])
    in_grid, of_zeros, _ = given.with_zeros(zeros_held) if zeros_held else given.without_zeros()
    further = pinned(pins, order)
    clues = in_grid.plus(further)
    scale = held.scale.shared_with(clues.scale)
    file = _file_to_name(grid)
    return Problem(
        clues.at(scale),
        held,
        required,
        up_to_symmetry=bool(up_to_symmetry),
        file=None if file is None else (file, further),
        read_as=(*read_as, *of_zeros, *of_the_set),
    )


def exercise(grid: Any, pins: Any, total: object, required: tuple[str, ...]) -> Problem:
    """The problem of the arguments that `solve` takes: a square of any numbers."""
    given, read_as, _ = unfinished(grid, is_normal=False)
    if given.is_of_products:
        raise InputError("products")
    solve.limit_for(required).enforce(given.clues.order)
    in_grid, of_zeros, _ = given.with_zeros()
    clues = in_grid.plus(pinned(pins, in_grid.order))
    if total is None and given.stated_sum is not None:
        total = given.stated_sum
        read_as += (Note("read-sum", sum=total),)
    clues, constant = with_sum(clues, total)
    return Problem(clues, None, required, constant, read_as=(*read_as, *of_zeros))


def with_sum(clues: Clues, total: object) -> tuple[Clues, int | None]:
    """The clues and the sum of a line, if one is given, in one unit."""
    if total is None:
        return clues, None
    typed = amounts.read([total], [Note("what.sum")])
    clues = clues.at(clues.scale.shared_with(typed.scale))
    return clues, typed.at(clues.scale)[0]


def with_any_numbers(problem: Problem) -> Note | None:
    """Advice with the command that solves an impossible completion, if other numbers would do."""
    clues, required = problem.clues, problem.required
    if clues.order > min(_MOST_ADVISED_ORDER, solve.limit_for(required).most):
        return None
    if problem.file and _file_can_be_solved(*problem.file, required):
        words = [problem.file[0], *_as_pins(problem.file[1])]
    elif not _can_be_solved(Problem(clues, None, required)):
        return None
    elif len(clues.cells) > _MOST_TYPED_PINS:
        return Note("try-solve.file")
    else:
        words = [str(clues.order), *_as_pins(clues)]
    command = " ".join(["damero magic solve", *words, *(f"--{name}" for name in required)])
    return Note("try-solve", command=command)


def _file_can_be_solved(file: str, further: Clues, required: tuple[str, ...]) -> bool:
    """Whether `solve` would succeed on the file, whose zeros it reads in its own way."""
    order, cells, numbers, scale = further
    pins = dict(zip(as_cells(cells), scale.values(numbers), strict=True))
    try:
        problem = exercise(file, pins, None, required)
    except InputError:
        return False
    return problem.order == order and _can_be_solved(problem)


def _can_be_solved(problem: Problem) -> bool:
    """One number throughout, as at order 2, is hardly what was wanted and does not count."""
    equations = solve.exercise_of(problem)
    if isinstance(equations, Note):
        return False
    family = algebra.solutions(equations)
    if not isinstance(family, Family):
        return False
    formulas = {formula.key() for formula in family.cells.values()}
    formulas |= {(family.finer * number, frozenset()) for number in equations.clues.values()}
    return len(formulas) > 1 or problem.order == 1


def _file_to_name(grid: Any) -> str | None:
    is_plain = arguments.is_path(grid) and _PLAIN_FILE_NAME.fullmatch(os.fspath(grid))
    return os.fspath(grid) if is_plain and os.path.isfile(grid) else None


def _as_pins(clues: Clues) -> list[str]:
    return [f"--pin {text}" for text in clues.as_pins()]
