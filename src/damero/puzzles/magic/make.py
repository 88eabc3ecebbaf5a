"""The ladder for making a square to order."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from damero.core import limits, memory
from damero.core.budget import Budget
from damero.core.cell import Array
from damero.core.notes import Faults, InputError, Note
from damero.core.outcome import Outcome, Refutation, Solution, certify
from damero.core.steps import Step
from damero.puzzles.magic import methods, numbers, pandiagonal, properties, rules, shuffle
from damero.puzzles.magic.methods.common import laying

_CHECKS = {"pandiagonal": properties.is_pandiagonal, "associative": properties.is_associative}


class SquareRequest(NamedTuple):
    order: int
    method: methods.Construction | None = None
    variant: tuple[str, ...] = ()  # further arguments of the method
    required: tuple[str, ...] = ()  # of pandiagonal and associative
    seed: int | None = None  # for a random square
    first: int = 1
    increment: int = 1
    total: int | None = None


def make(request: SquareRequest, budget: Budget) -> Outcome:
    order, total = request.order, request.total
    limits.CELLS.enforce(order * order)
    if reason := _against(request):
        return Refutation(reason)
    memory.require(order * order * _bytes_a_cell(request))
    constant = rules.normal_constant(order)
    if total is not None and (total - constant) % order:
        if request.method or request.required:
            raise InputError("conflict.sum", constant=constant, order=order)
        square = numbers.with_remainder(order, total, Random(request.seed or 0), budget)
        certify(rules.distinct_faults(square, total))
        return Solution(square, "remainder")
    square, method = _normal(request, budget)
    budget.check_if_strict()
    certify(rules.normal_faults(square))
    for name in request.required:
        budget.check_if_strict()
        if not _CHECKS[name](square, constant):
            if request.method:
                raise InputError("conflict.method", method=method, name=Note(f"property.{name}"))
            certify(Faults.of([Note("missing-property", name=name)]))
    first = request.first if total is None else 1 + (total - constant) // order
    if (first, request.increment) != (1, 1):
        square = numbers.progression(square, first, request.increment, budget)
        budget.check_if_strict()
        certify(rules.progression_faults(square, first, request.increment))
    return Solution(square, method)


def _bytes_a_cell(request: SquareRequest) -> int:
    reach = abs(request.first) + abs(request.increment) * request.order**2 + abs(request.total or 0)
    if reach >= 2**62:
        return 60 + reach.bit_length() // 7
    usual = request == SquareRequest(request.order)
    return 5 if usual else 10 if reach < 2**31 and request.total is None else 22


def _against(request: SquareRequest) -> Note | None:
    order, required = request.order, request.required
    if order == 2:
        return Note("order-two")
    if order == 3 and "pandiagonal" in required:
        return Note("no-pandiagonal.three")
    if order == 3 and request.total is not None and request.total % 3:
        return Note("sum-not-thrice", total=request.total)
    if order == 4 and len(required) == 2:
        return Note("no-pandiagonal.associative")
    if order % 4 == 2 and required:
        if request.total is not None:  # the theorem is about progressions alone
            raise InputError("conflict", one="--sum", other=f"--{required[0]}")
        if "pandiagonal" in required:
            return Note("no-pandiagonal", order=order)
        return Note("no-associative", order=order)
    return None


def _normal(request: SquareRequest, budget: Budget) -> Solution:
    order, chance = request.order, None if request.seed is None else Random(request.seed)
    if "pandiagonal" in request.required and not request.method and order > 1:
        square = pandiagonal.build(order, "associative" in request.required, chance)
        return Solution(square, "pandiagonal")
    if chance and not request.required:
        return Solution(shuffle.random_square(order, chance, budget), "random")
    method = request.method or methods.usual(order)
    square = method.module.build(order, *request.variant)
    if chance:
        return Solution(shuffle.random_associative(square, chance), "random")
    return Solution(square, method.name)


def explain(request: SquareRequest, square: Array, method: str) -> Iterator[Step]:
    """The steps that lead to a square that `make` gave."""
    entry = methods.named(method)
    if entry is None:
        yield laying(f"whole-{method}", square)
        return
    yield from entry.module.steps(request.order, *request.variant)
    if not np.array_equal(square, entry.module.build(request.order, *request.variant)):
        first = int(square.min() if request.increment > 0 else square.max())
        yield laying("progression", square, first=first, increment=request.increment)
