"""Something to tell the user: a reason, a fault, a step or an error.

A `Note` holds the key of a sentence in the catalogues and the values that go into it. It is put
into words only when it is printed, in the language of that moment.
"""

import errno
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from damero.locale import described, say
from damero.model.cell import NUMBERS, Array, Cell, LineName, Notation

LISTED_FAULTS = 100  # a check counts every fault, but words no more than these
_NAMED_RUNS = 20  # of lines, in a sentence
_NEAR, _LEAST_PREFIX = 0.74, 3  # for a suggestion: how alike two names are, or how much is typed
_QUOTED_LENGTH = 40  # characters of a user's input that a sentence repeats
_QUOTED_BITS = 4 * _QUOTED_LENGTH  # a longer number has too many digits to quote


class Note:
    """One thing that damero has to say: a reason, a fault, a remark or the cause of an error.

    Programs should test the `code`, which stays the same in every release and language, and show
    people the `message`.

    Args:
        key: The name of a sentence in the catalogues. The part before its first dot is the code.
        cells: The cells that the note is about.
        **values: What the sentence's other fields stand for.

    Attributes:
        code: A short name for the kind of note, such as "same-diagonal".
        cells: The cells that it is about, counted from 0. There may be none.
        answer: Which of a file's several answers it is about, counted from 1; otherwise None.
        message: The sentence in the current language, with cells counted from 1.

    >>> import damero
    >>> fault = damero.queens.check([(0, 0), (2, 2)]).faults[0]
    >>> fault.code, fault.cells
    ('same-diagonal', (Cell(row=0, col=0), Cell(row=2, col=2)))
    """

    __slots__ = ("_code", "_key", "_values", "answer", "cells")

    def __init__(self, key: str, cells: Iterable[Cell] = (), /, **values: object) -> None:
        self._key = key
        self._code: str | None = None
        self._values = values
        self.cells: tuple[Cell, ...] = tuple(cells)
        self.answer: int | None = None

    @property
    def code(self) -> str:
        # One code may have several wordings: `too-many-queens.rows`, `too-many-queens.columns`.
        return self._code or self._key.partition(".")[0]

    @property
    def message(self) -> str:
        return worded(self)

    def __str__(self) -> str:
        return self.message

    def __repr__(self) -> str:
        return f"<{self.code}: {self.message}>"


class _Wordings(NamedTuple):
    numbers: Note
    chess: Note


def by_notation(numbers: Note, chess: Note) -> Note:
    """A note that needs another sentence with chess names, whose rows count from the bottom."""
    note = Note("by-notation", numbers.cells, sentence=_Wordings(numbers, chess))
    note._code = numbers.code
    return note


def worded(note: Note, notation: Notation = NUMBERS) -> str:
    """The note's sentence, with cells named in the given notation."""

    def word(value: object) -> object:
        if isinstance(value, Cell):
            return notation.cell(value)
        if isinstance(value, LineName):
            return notation.line(value)
        if isinstance(value, Note):
            return worded(value, notation)
        if isinstance(value, _Wordings):
            return word(value.chess if notation.ranks else value.numbers)
        if isinstance(value, list | tuple):
            return ", ".join(str(word(item)) for item in value) or say("nothing")
        return value

    values: dict[str, object] = {"cells": note.cells, **note._values}
    # A sentence calls the first of the cells {cell}, and the second {other}.
    values.update(zip(("cell", "other"), note.cells, strict=False))
    sentence = say(note._key, **{name: word(value) for name, value in values.items()})
    if note.answer is None:
        return sentence
    return say("in-answer", answer=note.answer, sentence=sentence)


def with_and(items: Sequence[object]) -> object:
    """A list for a sentence, with "and" before its last item."""
    if len(items) < 2:
        return items
    return Note("and", some=items[:-1], last=items[-1])


def abridged(items: Sequence[object], most: int) -> list[object]:
    """A list for a sentence, with "…" in place of all after the first so many."""
    return [*items] if len(items) <= most else [*items[:most], "…"]


def named_lines(axis: int, numbers: Sequence[int]) -> Note:
    """Lines in words, such as "columns 1 to 4 and 7", from their sorted numbers from 0."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    names: list[object] = []
    for run in runs[:_NAMED_RUNS]:
        if len(run) > 2:
            names.append(
                Note("from-to", first=LineName(axis, run[0]), last=LineName(axis, run[-1]))
            )
        else:
            names += [LineName(axis, number) for number in run]
    if left := sum(map(len, runs[_NAMED_RUNS:])):
        names.append(Note("and.more", count=left))
    kind = "column" if axis else "row"
    return Note(f"lines.{kind}" if len(numbers) == 1 else f"lines.{kind}s", names=with_and(names))


def with_cells(note: Note, cells: Iterable[Cell]) -> Note:
    """The same sentence, about these cells."""
    return Note(note._key, cells, **note._values)


def in_a_row(notes: Sequence[Note], cells: Iterable[Cell]) -> Note:
    """Several sentences as one note, which is about these cells."""
    told = notes[0]
    for note in notes[1:]:
        told = Note("two-sentences", first=told, second=note)
    return Note("in-a-row", cells, sentences=told)


def in_answer(note: Note, answer: int) -> Note:
    """The same note, about one of several answers."""
    placed = Note(note._key, note.cells, **note._values)
    placed.answer = answer
    return placed


def gist(note: Note) -> tuple[object, ...]:
    """What two notes have in common if they say the same. Their values must be hashable."""
    return (note._key, note.cells, *note._values.values())


def quoted(value: object) -> str:
    """What a user gave, made short and harmless enough to stand in a sentence."""
    if isinstance(value, int) and value.bit_length() > _QUOTED_BITS:
        return "…"
    text = str(value).strip()
    if len(text) > _QUOTED_LENGTH:
        text = text[:_QUOTED_LENGTH] + "…"
    return printable(text)


def printable(text: str) -> str:
    """Text without the control characters that would steer a terminal or break a file."""
    return "".join(c if c.isprintable() else " " for c in text)


def suggestion(given: str, names: Sequence[str], listed: Sequence[str] | None = None) -> Note:
    """The one of `names` that was probably meant, or else the choices: `listed`, or all names."""
    from difflib import get_close_matches

    # The dashes of options are left out, since they would make any two look alike.
    typed, by_word = given.lower().lstrip("-"), {name.lstrip("-"): name for name in names}
    close = get_close_matches(typed[:_QUOTED_LENGTH], by_word, n=1, cutoff=_NEAR)
    close += [word for word in by_word if len(typed) >= _LEAST_PREFIX and word.startswith(typed)]
    return (
        Note("did-you-mean", name=by_word[close[0]])
        if close
        else Note("choices", names=listed or names)
    )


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
    """Bad input, or a request beyond a limit. Its message names the cause, and what would work.

    It is never an answer: a puzzle that has no solution gives `Impossible`.

    Args:
        key: The name of its sentence in the catalogues.
        cells: The cells that it is about.
        **values: What the sentence's other fields stand for.

    Attributes:
        reason: The cause as a `Note`, whose `code` a program can test.

    >>> import damero
    >>> try:
    ...     damero.Board(0)
    ... except damero.InputError as error:
    ...     print(error.reason.code)
    bad-size
    """

    def __init__(self, key: str, cells: Iterable[Cell] = (), /, **values: object) -> None:
        super().__init__(key)
        self.reason = Note(key, cells, **values)

    @staticmethod
    def of(reason: Note) -> "InputError":
        """The error whose cause is a note that exists already."""
        error = InputError(reason.code)
        error.reason = reason
        return error

    def __str__(self) -> str:
        return self.reason.message


class FileError(InputError):
    """A fault of a file that is read. `file` is its name, as `printable` gives it."""

    def __init__(
        self, key: str, cells: Iterable[Cell] = (), /, *, file: str | Note, **values: object
    ) -> None:
        super().__init__(key, cells, file=file, **values)
        self.file = file

    def __reduce__(self) -> tuple[Any, ...]:
        # By itself, pickle would call the constructor without `file`.
        return partial(type(self), file=self.file), self.args, self.__dict__


class OptionError(InputError):
    """The caller's slip, whatever the file: an option or an argument that cannot be right."""


class Faults(NamedTuple):
    """The first faults that a rule found, and how many there are in all."""

    first: tuple[Note, ...] = ()
    total: int = 0

    @classmethod
    def of(cls, notes: Iterable[Note], total: int | None = None) -> "Faults":
        """Keep the first notes and count them all. Given their `total`, the rest are not read."""
        rest = iter(notes)
        first = tuple(islice(rest, LISTED_FAULTS))
        if total is None:
            total = len(first) + sum(1 for _ in rest)
        return cls(first, total)

    @classmethod
    def at(cls, code: str, cells: Array) -> "Faults":
        """The same fault at each of some cells."""
        return cls.of((Note(code, [Cell(*cell.tolist())]) for cell in cells), len(cells))

    def plus(self, *others: "Faults") -> "Faults":
        """These faults, followed by the others."""
        parts = (self, *others)
        notes = (note for part in parts for note in part.first)
        return Faults.of(notes, sum(part.total for part in parts))
