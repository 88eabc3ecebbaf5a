"""Sums and products written out, as a pupil would, in the exercise's own notation."""

import math
from collections.abc import Sequence

from damero.model.scale import FractionStyle, Scale

_MOST_TERMS = 40  # the most terms that a sum spells out


def total(added: Sequence[int], taken: Sequence[int], scale: Scale) -> str:
    """A sum such as `36 − 11 − 12 = 13`. Unlike fractions are first given one denominator."""
    result = sum(added) - sum(taken)
    if len(added) + len(taken) > _MOST_TERMS:
        added, taken = [sum(added)], [sum(taken)] if taken else []
    if len(added) < 2 and not taken:
        return scale.text(result)
    alike = _with_one_denominator([*added, *taken], scale)
    sides = [_terms(added, taken, scale), _terms(added, taken, alike)]
    return " = ".join(dict.fromkeys([*sides, alike.text(result), scale.text(result)]))


def times(factor: int, units: int, scale: Scale) -> str:
    return f"{factor} × {_term(units, scale)} = {scale.text(factor * units)}"


def share(units: int, divisor: int, scale: Scale) -> str:
    return f"{scale.text(units)} ÷ {divisor} = {scale.text(units // divisor)}"


def product(factors: Sequence[int], divisors: Sequence[int] = ()) -> str:
    """A product of whole numbers, such as `216 ÷ (2 × 9) = 216 ÷ 18 = 12`."""
    above, below = math.prod(factors), math.prod(divisors)
    written = " × ".join(map(str, factors))
    if not divisors:
        return f"{written} = {above}"
    dividing = " × ".join(map(str, divisors))
    first = f"{written} ÷ ({dividing})" if len(divisors) > 1 else f"{written} ÷ {dividing}"
    return " = ".join(dict.fromkeys([first, f"{above} ÷ {below}", str(above // below)]))


def _term(units: int, scale: Scale) -> str:
    """A number after a sign, where a negative one needs brackets."""
    return f"({scale.text(units)})" if units < 0 else scale.text(units)


def _terms(added: Sequence[int], taken: Sequence[int], scale: Scale) -> str:
    first, *more = added or [0]
    signed = [*(("+", one) for one in more), *(("−", one) for one in taken)]
    return " ".join([scale.text(first), *(f"{sign} {_term(one, scale)}" for sign, one in signed)])


def _with_one_denominator(terms: Sequence[int], scale: Scale) -> Scale:
    """The scale that writes these numbers as like fractions. Mixed numbers stay mixed."""
    if scale.is_whole or scale.places is not None:
        return scale
    over, is_mixed, _ = scale.style
    common = math.lcm(over or 1, scale.denominator // math.gcd(scale.denominator, *terms))
    if common == 1:
        return scale
    return scale._replace(style=FractionStyle(common, is_mixed, has_wholes=is_mixed))
