"""The solver of `make`: build a square that has no clues.

A theorem may refuse the problem. Otherwise a normal square is built, by a method or at random, and
its numbers are then changed for those that were asked for.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

import numpy as np

from damero.backends import memory
from damero.magic import constructions, geometry, rules
from damero.magic.constructions import Construction, numbers, pandiagonal
from damero.magic.constructions.common import block_step, sums_step
from damero.magic.geometry import ASSOCIATIVE, PANDIAGONAL
from damero.magic.number_set import Conditions, NumberSet
from damero.magic.problem import Problem
from damero.magic.solvers import portfolio, rearrange, reasons, shuffle
from damero.model.budget import Budget
from damero.model.notes import InputError, Note
from damero.model.outcome import Outcome, Refutation, Solution
from damero.model.scale import each
from damero.model.steps import Step, stating
from damero.model.widths import MOST_INT32
from damero.solving.puzzle import Draw, Solver

# The memory that making and checking a square takes at its peak, in bytes a cell.
_USUAL_BYTES = 5  # one array of int32, and a flag for each number in the check
_INT32_BYTES = 10  # other methods and options may need a second such array
_INT64_BYTES = 22  # two arrays of int64, beside the normal square and the flags
_PYTHON_INT_BYTES = 60  # an integer object and the pointers to it, without its digits
_DIGIT_BITS_A_BYTE = 7  # Python keeps 30 bits of a number in every 4 bytes
_LEAST_PYTHON_INT = 2**62  # from about this size, numbers no longer fit int64


@dataclass(frozen=True)
class Maker(Solver[Problem]):
    """The solver of `make`, for a problem that has no clues."""

    method: Construction | None = None  # by default, the usual one for the order
    variant: tuple[str, ...] = ()  # further arguments of the method
    is_descending: bool = False  # the largest number takes the place of 1

    def solve(self, problem: Problem, budget: Budget) -> Outcome:
        order, held, total = problem.order, problem.numbers, problem.constant
        if held is not None and not held.is_progression:
            return portfolio.complete(problem, budget)
        if reason := _theorem_against(problem):
            return Refutation(reason)
        is_usual = self.method is None and not problem.required and not budget.is_random
        memory.require(order * order * _bytes_a_cell(problem, is_usual))
        if total is not None and (total - geometry.normal_constant(order)) % order:
            return self._with_remainder(problem, total, budget)
        square, method, *_ = self._normal(problem, budget)
        budget.check_if_strict()
        if self.method:  # a method that was named may not give the required properties
            for name in problem.required:
                if rules.property_faults(square, [name]).total:
                    raise InputError(
                        "conflict.method", method=method, name=Note(f"property.{name}")
                    )
        first, increment = self._progression(problem)
        if (first, increment) != (1, 1):
            square = numbers.progression(square, first, increment, budget)
            budget.check_if_strict()
        return Solution(square, method, problem.clues.scale)

    def _progression(self, problem: Problem) -> tuple[int, int]:
        """The number that takes the place of 1, and the step from each to the next."""
        held = problem.numbers
        if held is not None:
            return (held.largest, -held.step) if self.is_descending else (held.least, held.step)
        assert problem.constant is not None
        # Adding 1 to every number adds the order to every line.
        return 1 + (problem.constant - geometry.normal_constant(problem.order)) // problem.order, 1

    def _with_remainder(self, problem: Problem, total: int, budget: Budget) -> Solution:
        """A square for a sum that consecutive numbers cannot give."""
        order = problem.order
        if self.method or problem.required:
            raise InputError("conflict.sum", constant=geometry.normal_constant(order), order=order)
        rng = Random(budget.seed if budget.is_random else 0)
        return Solution(numbers.with_remainder(order, total, rng, budget), "remainder")

    def _normal(self, problem: Problem, budget: Budget) -> Solution:
        """The normal square from which the problem's is made."""
        order, required = problem.order, problem.required
        rng = Random(budget.seed) if budget.is_random else None
        if PANDIAGONAL in required and not self.method and order > 1:
            return Solution(pandiagonal.build(order, ASSOCIATIVE in required, rng), "pandiagonal")
        if rng and not required:
            return Solution(shuffle.random_square(order, rng, budget), "random")
        # The usual method's square is associative at every order that has such a square.
        method = self.method or constructions.usual(order)
        square = method.module.build(order, *self.variant)
        if rng:
            return Solution(rearrange.associative_at_random(square, rng), "random")
        return Solution(square, method.name)

    def steps(self, problem: Problem, outcome: Outcome, budget: Budget) -> Iterator[Step]:
        if isinstance(outcome, Refutation):
            yield from stating(outcome.reason)
            return
        square, method, scale, _ = outcome
        construction = constructions.named(method)
        shown = each(scale.in_cell, square)
        if construction is None:
            method = "random" if method in set(Draw) else method
            is_built = method in ("pandiagonal", "random", "remainder")
            yield block_step(f"whole-{method}" if is_built else "whole-search", shown)
        else:
            yield from construction.module.steps(problem.order, *self.variant)
            normal = construction.module.build(problem.order, *self.variant)
            if not np.array_equal(square, normal) or not scale.is_whole:
                first, increment = map(scale.text, self._progression(problem))
                yield block_step("progression", shown, first=first, increment=increment)
        yield sums_step(square, scale)


def _bytes_a_cell(problem: Problem, is_usual: bool) -> int:
    """The memory that making a square takes, which depends most on how wide its numbers are."""
    held = problem.numbers
    if held is None:
        largest = abs(problem.constant or 0) + problem.order**2
    elif held.is_normal and is_usual:
        return _USUAL_BYTES
    else:
        largest = abs(held.least) + held.step * problem.order**2
    if largest >= _LEAST_PYTHON_INT:
        return _PYTHON_INT_BYTES + largest.bit_length() // _DIGIT_BITS_A_BYTE
    if largest > MOST_INT32 or held is None:  # a sum's check may sort a copy
        return _INT64_BYTES
    return _INT32_BYTES


def _theorem_against(problem: Problem) -> Note | None:
    """Why no square is as the problem asks, if a theorem says so."""
    order, required, total = problem.order, problem.required, problem.constant
    if order > 2 and order % 4 == 2 and required and total is not None:
        # Planck's theorem is about progressions alone.
        raise InputError("conflict", one="--sum", other=f"--{required[0]}")
    reason = reasons.against(Conditions(NumberSet(order), required))
    if reason is None and order == 3 and total is not None and total % 3 != 0:
        return Note("sum-not-thrice", total=total)
    return reason
