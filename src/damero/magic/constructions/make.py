"""The portfolio for making a square to order.

A theorem may refuse the request. Otherwise a normal square is built, by a method or at random, and
its numbers are then changed for those that were asked for.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from damero.backends import memory
from damero.magic import constructions, properties, rules
from damero.magic.constructions import numbers, pandiagonal
from damero.magic.constructions.common import block_step, sums_step
from damero.magic.number_set import Conditions, NumberSet
from damero.magic.rules import ASSOCIATIVE, PANDIAGONAL
from damero.magic.solvers import rearrange, reasons, shuffle
from damero.model import limits
from damero.model.budget import Budget
from damero.model.cell import Array
from damero.model.notes import InputError, Note
from damero.model.outcome import Outcome, Refutation, Solution, certify
from damero.model.scale import WHOLE, Scale, each
from damero.model.steps import Step
from damero.model.widths import MOST_INT32

# The memory that making and checking a square takes at its peak, in bytes a cell.
_USUAL_BYTES = 5  # one array of int32, and a flag for each number in the check
_INT32_BYTES = 10  # other methods and options may need a second such array
_INT64_BYTES = 22  # two arrays of int64, beside the normal square and the flags
_PYTHON_INT_BYTES = 60  # an integer object and the pointers to it, without its digits
_DIGIT_BITS_A_BYTE = 7  # Python keeps 30 bits of a number in every 4 bytes
_LEAST_PYTHON_INT = 2**62  # from about this size, numbers no longer fit int64


class SquareRequest(NamedTuple):
    """What is asked of a square."""

    order: int
    method: constructions.Construction | None = None
    variant: tuple[str, ...] = ()  # further arguments of the method
    required: tuple[str, ...] = ()  # "pandiagonal", "associative", both or neither
    seed: int | None = None  # for a random square
    first: int = 1  # the square holds `first`, `first + increment` and so on
    increment: int = 1
    total: int | None = None  # or else, any distinct numbers that give every line this sum
    scale: Scale = WHOLE  # of `first` and `increment`


def make(request: SquareRequest, budget: Budget) -> Outcome:
    """A magic square as requested, or the theorem by which there is none."""
    order = request.order
    limits.CELLS.enforce(order * order)
    reason = _theorem_against(request)
    if reason:
        return Refutation(reason)
    memory.require(order * order * _bytes_a_cell(request))

    first = request.first
    if request.total is not None:
        # Adding 1 to every number adds the order to every line.
        shift, remainder = divmod(request.total - rules.normal_constant(order), order)
        if remainder:
            return _with_remainder(request, request.total, budget)
        first = 1 + shift

    normal = _normal(request, budget)
    _certify_normal(request, normal, budget)
    if first == 1 and request.increment == 1:
        return normal
    square = numbers.progression(normal.value, first, request.increment, budget)
    budget.check_if_strict()
    certify(rules.progression_faults(square, first, request.increment))
    return Solution(square, normal.method)


def _bytes_a_cell(request: SquareRequest) -> int:
    """The memory that the request takes, which depends most on how wide its numbers are."""
    if request == SquareRequest(request.order):
        return _USUAL_BYTES
    largest = abs(request.first) + abs(request.increment) * request.order**2
    if request.total is not None:
        largest += abs(request.total)
    if largest >= _LEAST_PYTHON_INT:
        return _PYTHON_INT_BYTES + largest.bit_length() // _DIGIT_BITS_A_BYTE
    if largest > MOST_INT32 or request.total is not None:  # a sum's check may sort a copy
        return _INT64_BYTES
    return _INT32_BYTES


def _theorem_against(request: SquareRequest) -> Note | None:
    """Why no square is as requested, if a theorem says so."""
    order = request.order
    if order > 2 and order % 4 == 2 and request.required and request.total is not None:
        # Planck's theorem is about progressions alone.
        raise InputError("conflict", one="--sum", other=f"--{request.required[0]}")
    reason = reasons.against(Conditions(NumberSet(order), request.required))
    if reason is None and order == 3 and request.total is not None and request.total % 3 != 0:
        return Note("sum-not-thrice", total=request.total)
    return reason


def _with_remainder(request: SquareRequest, total: int, budget: Budget) -> Solution:
    """A square for a sum that consecutive numbers cannot give."""
    order = request.order
    if request.method or request.required:
        raise InputError("conflict.sum", constant=rules.normal_constant(order), order=order)
    square = numbers.with_remainder(order, total, Random(request.seed or 0), budget)
    certify(rules.distinct_faults(square, total))
    return Solution(square, "remainder")


def _normal(request: SquareRequest, budget: Budget) -> Solution:
    """The normal square from which the requested one is made."""
    order = request.order
    rng = None if request.seed is None else Random(request.seed)
    if PANDIAGONAL in request.required and not request.method and order > 1:
        square = pandiagonal.build(order, ASSOCIATIVE in request.required, rng)
        return Solution(square, "pandiagonal")
    if rng and not request.required:
        return Solution(shuffle.random_square(order, rng, budget), "random")
    # The usual method's square is associative at every order that has such a square.
    method = request.method or constructions.usual(order)
    square = method.module.build(order, *request.variant)
    if rng:
        return Solution(rearrange.associative_at_random(square, rng), "random")
    return Solution(square, method.name)


def _certify_normal(request: SquareRequest, normal: Solution, budget: Budget) -> None:
    """Check the square and its required properties, which a method that was named may not give."""
    budget.check_if_strict()
    certify(rules.normal_faults(normal.value))
    for name in request.required:
        budget.check_if_strict()
        faults = properties.faults(normal.value, [name])
        if faults.total and request.method:
            raise InputError("conflict.method", method=normal.method, name=Note(f"property.{name}"))
        certify(faults)


def explain(request: SquareRequest, square: Array, method: str) -> Iterator[Step]:
    """The steps that lead to a square that `make` gave, by the method that it named."""
    yield from _building(request, square, method)
    yield sums_step(square, request.scale)


def _building(request: SquareRequest, square: Array, method: str) -> Iterator[Step]:
    construction = constructions.named(method)
    shown = each(request.scale.in_cell, square)
    if construction is None:
        is_built = method in ("pandiagonal", "random", "remainder")
        yield block_step(f"whole-{method}" if is_built else "whole-search", shown)
        return
    yield from construction.module.steps(request.order, *request.variant)
    normal = construction.module.build(request.order, *request.variant)
    if not np.array_equal(square, normal) or not request.scale.is_whole:
        first = int(square.min() if request.increment > 0 else square.max())
        text = request.scale.text
        yield block_step("progression", shown, first=text(first), increment=text(request.increment))
