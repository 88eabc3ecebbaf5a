"""The numbers that a square is to hold, and what else is asked of it.

Adding the same to every number, or multiplying them all alike, keeps a square magic. So the
searches see each number as a *code*: 1 for the least, and one more for each step above it. The
codes of any progression are 1 to order², and 0 is free to stand for an empty cell.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from damero.model import limits
from damero.model.cell import Array
from damero.model.scale import WHOLE, Scale, as_array
from damero.model.widths import MOST_INT32, MOST_INT64

# The kinds of exercise that a sheet may have. The first five differ only in their numbers.
WHOLE_NUMBERS, NEGATIVE, DECIMAL, FRACTION, NORMAL, MULTIPLICATION, SPOT = KINDS = (
    "whole",
    "negative",
    "decimal",
    "fraction",
    "normal",
    "multiplication",
    "spot",
)


class NumberSet(NamedTuple):
    """The order² numbers of a square, in units of the scale. By default they are 1 to order²."""

    order: int
    least: int = 1
    step: int = 1  # every number is so many whole steps above the least
    scale: Scale = WHOLE
    uneven: Array | None = None  # the numbers in rising order, unless they are a progression

    @classmethod
    def in_progression(
        cls, order: int, first: int, increment: int, scale: Scale = WHOLE
    ) -> "NumberSet":
        last = first + increment * (order * order - 1)
        return cls(order, min(first, last), abs(increment), scale)

    @classmethod
    def of(cls, numbers: Iterable[int], scale: Scale = WHOLE) -> "NumberSet":
        """The set of these numbers, of which there must be a square's worth. They may repeat."""
        rising = sorted(numbers)
        least = rising[0]
        step = math.gcd(*(number - least for number in rising)) or 1
        even = cls(math.isqrt(len(rising)), least, step, scale)
        if rising == list(range(least, even.largest + 1, step)):
            return even
        limits.NUMBER_SPREAD.enforce((rising[-1] - least) // step)
        return even._replace(uneven=as_array(rising))

    @property
    def is_progression(self) -> bool:
        return self.uneven is None

    @property
    def is_normal(self) -> bool:
        return self.is_progression and self.least == self.step == 1 and self.scale.is_whole

    @property
    def has_repeats(self) -> bool:
        return self.uneven is not None and bool((self.uneven[1:] == self.uneven[:-1]).any())

    @property
    def largest(self) -> int:
        if self.uneven is None:
            return self.least + self.step * (self.order**2 - 1)
        return int(self.uneven[-1])

    @property
    def total(self) -> int:
        if self.uneven is None:
            return (self.least + self.largest) * self.order**2 // 2
        return sum(self.uneven.tolist())

    @property
    def code_total(self) -> int:
        cells = self.order**2
        return (self.total - cells * self.least) // self.step + cells

    @property
    def code_type(self) -> type[np.int32 | np.int64]:
        """The narrowest type of array that the searches take, and that holds every code."""
        is_narrow = (self.largest - self.least) // self.step < MOST_INT32
        return np.int32 if is_narrow else np.int64

    def at(self, finer: Scale) -> "NumberSet":
        """The same set in the units of a finer scale."""
        times = finer.denominator // self.scale.denominator
        uneven = None if self.uneven is None else self.scale.converted(self.uneven, finer)
        return NumberSet(self.order, times * self.least, times * self.step, finer, uneven)

    def codes(self) -> Array:
        """The code of each number, in rising order."""
        if self.uneven is None:
            return np.arange(1, self.order**2 + 1, dtype=np.int32)
        return self.encoded(self.uneven)

    def times(self, numbers: Array) -> Array:
        """How many times the set holds each of these numbers."""
        numbers = self._with_room(numbers)
        if self.uneven is not None:
            held = self.uneven.astype(numbers.dtype, copy=False)
            return np.searchsorted(held, numbers, "right") - np.searchsorted(held, numbers, "left")
        is_within = (numbers >= self.least) & (numbers <= self.largest)
        is_on_a_step = (numbers - self.least) % self.step == 0
        return np.asarray(is_within & is_on_a_step, np.int64)

    def encoded(self, numbers: Array) -> Array:
        """The codes of some of the set's numbers."""
        steps = (self._with_room(numbers) - self.least) // self.step
        return np.asarray(steps + 1, self.code_type)

    def decoded(self, codes: Array) -> Array:
        """The numbers that some codes stand for."""
        if self.least == self.step == 1:
            return codes
        return np.asarray((self._with_room(codes) - 1) * self.step + self.least)

    def sum_text(self, code_sum: int, cells: int) -> str:
        """What so many cells add up to, if their codes add up to `code_sum`."""
        return self.scale.text((code_sum - cells) * self.step + cells * self.least)

    def _with_room(self, numbers: Array) -> Array:
        """The array in a type in which it can be set against any number of the set."""
        widest = max(abs(self.least), abs(self.largest), self.step)
        if numbers.dtype == object or widest > MOST_INT64 // 2:
            return numbers.astype(object)
        return numbers.astype(np.int64, copy=False)


class Conditions(NamedTuple):
    """What a completion must be, beside magic and true to its pins."""

    numbers: NumberSet
    required: tuple[str, ...] = ()  # "pandiagonal", "associative", both or neither

    @classmethod
    def normal(cls, order: int) -> "Conditions":
        return cls(NumberSet(order))

    @property
    def order(self) -> int:
        return self.numbers.order
