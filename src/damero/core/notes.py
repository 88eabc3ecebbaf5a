"""Something to tell the user, as a code and values: a reason, a fault, a step or an error."""

import errno
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from damero.core.cell import NUMBERS, Array, Cell, Notation
from damero.language import described, say

LISTED_FAULTS = 100
_QUOTED_LENGTH = 40


class Note:
    """A stable `code`, the `cells` it is about, and a `message` in the current language."""

    __slots__ = ("_key", "_values", "cells")

    def __init__(self, key: str, cells: Iterable[Cell] = (), /, **values: object) -> None:
        self._key = key
        self._values = values
        self.cells: tuple[Cell, ...] = tuple(cells)

    @property
    def code(self) -> str:
        # One code may have several wordings: `too-many-queens.rows`, `too-many-queens.columns`.
        return self._key.partition(".")[0]

    @property
    def message(self) -> str:
        return worded(self)

    def __str__(self) -> str:
        return self.message

    def __repr__(self) -> str:
        return f"<{self.code}: {self.message}>"


def worded(note: Note, notation: Notation = NUMBERS) -> str:
    """The note's sentence, with cells named in the given notation."""

    def word(value: object) -> object:
        if isinstance(value, Cell):
            return notation.cell(value)
        if isinstance(value, Note):
            return worded(value, notation)
        if isinstance(value, list | tuple):
            return ", ".join(str(word(item)) for item in value) or say("nothing")
        return value

    values: dict[str, object] = {"cells": note.cells, **note._values}
    values.update(zip(("cell", "other"), note.cells, strict=False))
    return say(note._key, **{name: word(value) for name, value in values.items()})


def quoted(value: object) -> str:
    """What a user gave, made short and harmless enough to stand in a sentence."""
    if isinstance(value, int) and value.bit_length() > 4 * _QUOTED_LENGTH:
        return "…"
    text = str(value).strip()
    return printable(text[:_QUOTED_LENGTH]) + "…" * (len(text) > _QUOTED_LENGTH)


def printable(text: str) -> str:
    """Text without the control characters that would steer a terminal or break a file."""
    return "".join(c if c.isprintable() else " " for c in text)


def suggestion(given: str, names: Sequence[str], listed: Sequence[str] | None = None) -> Note:
    """The name that was probably meant, or else the choices."""
    from difflib import get_close_matches

    close = get_close_matches(given.lower()[:_QUOTED_LENGTH], names, n=1)
    return Note("did-you-mean", name=close[0]) if close else Note("choices", names=listed or names)


def failure(what: str, error: BaseException, **values: object) -> Note:
    """A note whose `cause` is an exception, in its own words."""
    return Note(what, cause=described(error), **values)


def unforeseen(error: BaseException) -> Note:
    """A failure of damero or of the machine. Its code is `internal`, and it is never a verdict."""
    if isinstance(error, ModuleNotFoundError) and missing_package(error) not in ("", "damero"):
        return Note("internal.package", name=quoted(missing_package(error)))
    return failure("internal", error)


def missing_package(error: ModuleNotFoundError) -> str:
    """What pip calls the package whose module was not found."""
    name = (error.name or "").partition(".")[0]
    return "pillow" if name == "PIL" else name


def is_out_of_memory(error: BaseException) -> bool:
    return isinstance(error, MemoryError) or getattr(error, "errno", None) == errno.ENOMEM


class InputError(ValueError):
    """Bad input. Its message names the cause, and what would work."""

    def __init__(self, key: str, cells: Iterable[Cell] = (), /, **values: object) -> None:
        super().__init__(key)
        self.reason = Note(key, cells, **values)

    def __str__(self) -> str:
        return self.reason.message


class Faults(NamedTuple):
    """The first faults that a rule found, and how many there are in all."""

    first: tuple[Note, ...] = ()
    total: int = 0

    @classmethod
    def of(cls, notes: Iterable[Note], total: int | None = None) -> "Faults":
        """With `total` given, no more of `notes` is read than is listed."""
        rest = iter(notes)
        first = tuple(islice(rest, LISTED_FAULTS))
        return cls(first, len(first) + sum(1 for _ in rest) if total is None else total)

    @classmethod
    def at(cls, code: str, cells: Array) -> "Faults":
        """The same fault at each of some cells."""
        return cls.of((Note(code, [Cell(*cell.tolist())]) for cell in cells), len(cells))

    def plus(self, *others: "Faults") -> "Faults":
        parts = (self, *others)
        return Faults.of((n for part in parts for n in part.first), sum(p.total for p in parts))
