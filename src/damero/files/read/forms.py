"""What a form is, and how a block is recognised from a table of them."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Generic, NamedTuple, TypeVar

from damero.files.read.blocks import Block
from damero.files.read.origin import ContentError
from damero.model.notes import Note

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


class Fit(Enum):
    """How much of an answer a block is, by its shape. It says nothing of being right."""

    PART = auto()  # it could be less than one
    WHOLE = auto()
    EXCESS = auto()  # it could be more than one


class Reading(NamedTuple, Generic[T_co]):
    """What a block or a file holds, and what was assumed to read it so."""

    value: T_co
    notes: tuple[Note, ...] = ()
    fit: Fit = Fit.WHOLE


class Form(NamedTuple, Generic[T]):
    """One way of writing an answer."""

    name: str  # a sentence calls it `form.NAME`
    # It gives None for a block of another form, and refuses one of its own that has a slip.
    read: Callable[[Block], Reading[T] | None]


class Expected(NamedTuple, Generic[T]):
    """What a command is to find in a file."""

    forms: Sequence[Form[T]]
    lacking: str  # the problem `file.LACKING` is that of a file with none of these forms
    settled_by: str = ""  # the option that tells which is meant, where two of the forms fit
    with_cells: bool = False  # whether `(3,5)` and `e4` are cells
    # Given the values of two blocks of different forms, whether the second repeats the first.
    is_repeat: Callable[[T, T], bool] | None = None
    is_blank: Callable[[T], bool] | None = None  # whether a value is a board with nothing on it
    # Whether a value is too small to be trusted, if more than words was left out to get it.
    is_fragment: Callable[[T], bool] | None = None


def recognised(block: Block, expected: Expected[T]) -> tuple[str, Reading[T]]:
    """The name of the block's one form, and its reading. With none, or with two, it is refused."""
    readings: dict[str, Reading[T]] = {}
    errors: list[ContentError] = []
    for form in expected.forms:
        try:
            reading = form.read(block)
        except ContentError as error:
            errors.append(error)
            continue
        if reading is not None:
            readings[form.name] = reading
    if len(readings) > 1:
        one, other, *_ = (Note(f"form.{name}") for name in readings)
        raise two_readings(block.line, one, other, expected.settled_by)
    if readings:
        return next(iter(readings.items()))
    raise errors[0] if errors else ContentError(expected.lacking)


def two_readings(line: int, one: Note, other: Note, option: str) -> ContentError:
    """The error for a text that fits two forms, with the option that would settle it."""
    return ContentError("two-readings", line, one=one, another=other, option=option)
