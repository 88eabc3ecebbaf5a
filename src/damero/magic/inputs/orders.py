"""The options of `make`, as a `Problem` and the `Maker` that solves it."""

from typing import Any

from damero import locale
from damero.inputs import arguments
from damero.magic import constructions
from damero.magic.constructions import Construction, siamese
from damero.magic.constructions.make import Maker
from damero.magic.inputs import amounts
from damero.magic.problem import Clues, Problem
from damero.model.notes import InputError, quoted, suggestion


def title(method: Construction, spoken: str) -> str:
    """A method's usual name in one language."""
    return locale.names_in(spoken, f"construction.{method.name}")[0]


def method_called(name: str) -> Construction | None:
    """The method with this name, however it is spelled."""
    if exact := constructions.named(name):
        return exact
    fillers = {
        arguments.unaccented(word)
        for spoken in locale.languages()
        for word in locale.names_in(spoken, "filler-words")
    }
    sought = _bare(name, fillers)
    for method in constructions.TABLE:
        names = [method.name, method.chinese]
        for spoken in locale.languages():
            names += locale.names_in(spoken, f"construction.{method.name}")
        if sought in [_bare(other, fillers) for other in names]:
            return method
    return None


def _bare(name: str, fillers: set[str]) -> str:
    """A name without its case, accents, punctuation, spaces and filler words."""
    words = "".join(
        letter if letter.isalnum() else " " for letter in arguments.unaccented(name)
    ).split()
    return "".join(word for word in words if word not in fillers)


def problem(
    order: int,
    required: tuple[str, ...],
    numbers: Any,
    first: object,
    increment: object,
    total: object,
) -> Problem:
    if total is not None:
        constant = arguments.whole(total, "sum", least=None)
        return Problem(Clues.none(order), None, required, constant, allows_repeats=False)
    held, read_as = amounts.chosen(order, numbers, first, increment)
    return Problem(Clues.none(order, held.scale), held, required, read_as=read_as)


def maker(problem: Problem, name: str | None, direction: str | None, increment: object) -> Maker:
    """The method that was asked for, by its name or, if the Siamese, by a direction."""
    method = _construction(problem.order, name, direction)
    if method and problem.numbers and not problem.numbers.is_progression:
        raise InputError("conflict.numbers")
    variant = (
        (arguments.choice(direction, "direction", list(siamese.DIRECTIONS)),) if direction else ()
    )
    _, step = amounts.progression(None, increment).units
    return Maker(method, variant, is_descending=step < 0)


def _construction(order: int, name: str | None, direction: str | None) -> Construction | None:
    if direction and not name:
        name = "siamese"
    if name is None:
        return None
    method = method_called(str(name))
    if method is None:
        advice = suggestion(str(name), [known.name for known in constructions.TABLE])
        raise InputError("bad-choice.method", given=quoted(name), advice=advice)
    if order != 2 and not method.module.covers(order):  # order 2 is impossible by any method
        others = [other.name for other in constructions.covering(order)]
        raise InputError("not-covered", method=method.name, order=order, names=others)
    if direction and method.module is not siamese:
        arguments.exclusive(direction=direction, method=name)
    return method
