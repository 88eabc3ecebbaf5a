"""A square made to order: from the options of `make` to its answer."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from damero.inputs import arguments
from damero.magic import constructions, results
from damero.magic.constructions import Construction, make, siamese
from damero.magic.constructions.make import SquareRequest
from damero.magic.inputs import amounts, names
from damero.magic.number_set import Conditions, NumberSet
from damero.magic.results import Square
from damero.magic.solvers import portfolio
from damero.model.budget import Budget
from damero.model.cell import as_pairs
from damero.model.notes import InputError, Note, quoted, suggestion
from damero.model.outcome import Outcome, Solution
from damero.model.steps import Step
from damero.results import Impossible, Question, Unknown
from damero.solving.solve import answer


def by_method(order: int, name: str | None, direction: str | None) -> SquareRequest:
    """A request for the method that was asked for, by its name or, if the Siamese, a direction."""
    method = _construction(order, name, direction)
    if not direction:
        return SquareRequest(order, method)
    return SquareRequest(
        order, method, (arguments.choice(direction, "direction", list(siamese.DIRECTIONS)),)
    )


def _construction(order: int, name: str | None, direction: str | None) -> Construction | None:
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


def made(
    request: SquareRequest,
    numbers: Any,
    first: object,
    increment: object,
    with_steps: bool,
    budget: Budget,
) -> Square | Impossible | Unknown:
    """The square of the request, with the numbers that the options choose."""
    held, read_as = amounts.chosen(request.order, numbers, first, increment)
    if numbers is None:  # the set does not know which way its progression runs
        (start, step), _ = amounts.progression(first, increment)
    else:
        start, step = held.least, held.step
    request = request._replace(first=start, increment=step, scale=held.scale)
    if request.method and not held.is_progression:
        raise InputError("conflict.numbers")

    def decide() -> Outcome:
        if held.is_progression:
            return make.make(request, budget)
        conditions = Conditions(held, request.required)
        no_cells, no_numbers = as_pairs(()), np.zeros(0, np.int64)
        return portfolio.complete(conditions, no_cells, no_numbers, request.seed or 0, budget)

    def steps(found: Solution) -> Iterator[Step]:
        return make.explain(request, found.value, found.method)

    question = _question(request, held)._replace(seed=request.seed, read_as=read_as)
    found = partial(Square, scale=held.scale)
    return answer(question, found, budget, decide, steps if with_steps else None)


def _question(request: SquareRequest, held: NumberSet) -> Question:
    """It states every condition, but for the usual numbers where nothing could be impossible."""
    question = results.of_order(request.order)
    question = results.recording(question, request.required, held.has_repeats)
    if request.total is not None:
        with_sum = Note("condition.sum", sum=request.total), Note("condition.different")
        return question.saying(*results.of_properties(request.required), *with_sum)
    if held.is_normal and not request.required and request.order != 2:
        return question
    return question.saying(*results.conditions(held, request.required))
