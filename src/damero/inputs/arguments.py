"""Turn what callers pass, be it Python values or what was typed, into the puzzles' own types."""

import math
import os
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np

from damero import locale
from damero.files import write
from damero.files.read import typed
from damero.model import limits
from damero.model.board import CHESS_SIDE, Board, require_inside
from damero.model.budget import Budget, DefaultSeconds
from damero.model.cell import FILES, NUMBERS, Array, Cell, Notation, as_cells, as_pairs
from damero.model.notes import (
    FileError,
    InputError,
    Note,
    OptionError,
    printable,
    quoted,
    suggestion,
)

if TYPE_CHECKING:
    from decimal import Decimal
    from fractions import Fraction

    from damero.files.read.source import Source

PathLike: TypeAlias = str | os.PathLike[str]
BoardLike: TypeAlias = int | tuple[int, int] | PathLike | Board
SettingsLike: TypeAlias = Mapping[str, float] | Iterable[str]
SizesLike: TypeAlias = int | str | Iterable[int | str | tuple[int, int]]
CellLike: TypeAlias = tuple[int, int] | str
CellsLike: TypeAlias = Iterable[CellLike] | Array
GridLike: TypeAlias = PathLike | Sequence[Sequence[int]] | Array
NumbersLike: TypeAlias = GridLike | Sequence[Sequence[Any]]  # also fractions, decimals and None
Exact: TypeAlias = "int | float | str | Fraction | Decimal"  # a float is taken as it prints
PinsLike: TypeAlias = "Mapping[Any, Exact] | Iterable[str | tuple[CellLike, Exact]]"
SetLike: TypeAlias = "Iterable[Exact] | Array | PathLike"

_SEED_BYTES = 4  # of a fresh seed, which is then short enough to type again

_RANGE = r"\s*(?P<first>[0-9]{1,9})(?:-|\.\.)(?P<last>[0-9]{1,9})(?::(?P<step>[1-9][0-9]{0,8}))?\s*"


def whole(value: object, what: str | Note, least: int | None = 1) -> int:
    """A whole number from `least` up, given as an integer or as text. None allows any.

    A complaint calls it `what`, which is a note or the end of the key `what.NAME`.
    """
    number = _integer(value)
    if number is None or (least is not None and number < least):
        what = what if isinstance(what, Note) else Note(f"what.{what}")
        key = "bad-number.any" if least is None else "bad-number"
        raise OptionError(key, what=what, given=quoted(value), least=least)
    return number


def _integer(value: object) -> int | None:
    if isinstance(value, str):
        return typed.whole(value)
    if isinstance(value, bool) or not isinstance(value, int | np.integer):
        return None
    limits.DIGITS.enforce(typed.digit_count(int(value)))
    return int(value)


def budget(
    timeout: object,
    threads: object = None,
    seed: object = None,
    random: object = False,
    *,
    checkpoint: object = None,
    cluster: str | None = None,
) -> Budget:
    """The time, the threads and the seed of a call. None sets no limit on the first two.

    Without a seed, a `random` answer gets a fresh one, and any other search a fixed one.
    """
    seconds = _seconds(timeout)
    workers = None
    if threads is not None:
        workers = whole(threads, "threads")
        limits.THREADS.enforce(workers)
    if seed is None:
        seed = int.from_bytes(os.urandom(_SEED_BYTES)) if random else 0
    chosen = whole(seed, "seed", least=0)
    file = None if checkpoint is None else path(checkpoint)
    return Budget(seconds, workers, chosen, bool(random), checkpoint=file, cluster=cluster)


def real(value: object) -> float:
    """A number, which may have a decimal comma; or NaN, if the value is none."""
    try:
        return float(str(value).replace(",", "."))
    except ValueError:
        return math.nan


def _seconds(timeout: object) -> float:
    if timeout is None:
        return math.inf
    if isinstance(timeout, DefaultSeconds):  # its type tells that the caller did not choose it
        return timeout
    seconds = real(timeout)
    if math.isnan(seconds) or seconds <= 0:
        raise OptionError("bad-timeout", given=quoted(timeout))
    return seconds


def precision(value: object) -> float:
    """A relative error, as a fraction such as 0.01 or as a percentage such as `1%`."""
    text = str(value).strip()
    amount = real(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    if not 0 < amount < 1:
        raise OptionError("bad-precision", given=quoted(value))
    return amount


def path(value: Any) -> Path:
    """The name of a file, which need not exist."""
    if not isinstance(value, str | os.PathLike) or not Path(value).name or "\0" in str(value):
        raise OptionError("bad-path", given=quoted(value))
    return Path(value)


def file_to_write(value: object, formats: Sequence[str]) -> Path | None:
    """The file for a key or a proof, if any. It is refused now if it could not be written later."""
    if value is None:
        return None
    file = path(value)
    write.prepare(file, formats)
    return file


def is_path(value: object) -> bool:
    """Whether a board or an order is given as a file's name, rather than as a size."""
    return isinstance(value, os.PathLike) or (isinstance(value, str) and not typed.size(value))


def is_typed_out(word: str) -> bool:
    """Whether a word is a list of cells or numbers. A file of the same name comes first."""
    return typed.is_list(word) and not os.path.lexists(word)


def is_typed_answer(text: str) -> bool:
    """Whether a text is a square or a tour. A file of the same name comes first."""
    return typed.is_answer(text) and not os.path.lexists(text)


def existing(value: PathLike, otherwise: str) -> "Source":
    """Load a file. A bare word that names none is refused with the sentence `otherwise`."""
    from damero.files.read.source import load

    require_no_stray_word(value, otherwise)
    return load(Path(value))


def require_no_stray_word(value: PathLike, key: str) -> None:
    """Refuse a bare word that names no file. It was more likely meant as a size or a cell."""
    if isinstance(value, str) and _is_bare_word(value) and not os.path.lexists(value):
        raise FileError(key, file=printable(value), given=quoted(value))


def _is_bare_word(text: str) -> bool:
    """Whether a name has no folder and no extension. The `.5` of `8.5` is not an extension."""
    file = Path(text)
    has_extension = file.suffix[1:2].isalpha()
    return text == file.name and not has_extension and text != typed.STANDARD_INPUT


def base(value: object) -> int | None:
    """The number from which cells and steps are counted, if the caller says."""
    if value is None:
        return None
    first = _integer(value)
    if first not in (0, 1):
        raise OptionError("bad-base", given=quoted(value))
    return first


def board_as_read(value: Any, diagonals: int | None = None) -> tuple[Board, tuple[Note, ...]]:
    """A board as `board` takes one, and notes on what was assumed if it came from a file.

    `diagonals` is for a CSPLib file alone: how many of its diagonals to block.
    """
    if is_path(value):
        from damero.files.read import boards

        found, notes, _ = boards.board(existing(value, "bad-board"), diagonals)
        return found, notes
    if diagonals is not None:
        raise InputError("no-diagonals")
    return _board_of_size(value), ()


def board(value: Any) -> Board:
    """A board from a side, a pair of sides, a size as text, a file, or None for a chessboard."""
    found, _ = board_as_read(value)
    return found


def _board_of_size(value: Any) -> Board:
    if isinstance(value, Board):
        return value
    if value is None:
        return Board(CHESS_SIDE)
    if isinstance(value, str) and (size := typed.size(value)):
        return Board(*size)
    if isinstance(value, tuple | list) and len(value) == 2:
        return Board(*value)
    return Board(value)


def cell(value: Any, on: Board) -> Cell:
    """A cell from text or from a pair counted from 0. It may be off the board."""
    if isinstance(value, str):
        return typed.cell(value, on.rows)
    if not _is_pair_of_integers(value):
        raise OptionError("bad-cell", given=quoted(value))
    return Cell(int(value[0]), int(value[1]))


def _is_pair_of_integers(value: Any) -> bool:
    if not isinstance(value, tuple | list | np.ndarray) or not np.iterable(value):
        return False
    return len(value) == 2 and all(isinstance(part, int | np.integer) for part in value)


def cell_on(value: Any, on: Board) -> Cell:
    """A cell that must be on the board."""
    found = cell(value, on)
    if found not in on:
        given = value if isinstance(value, str) else tuple(found)
        raise InputError("off-board.typed", given=quoted(given), board=on)
    return found


def listed(values: Any) -> Any:
    """Cells as a list or an array. One cell written as text is a list of one."""
    if isinstance(values, str):
        return [values]
    if hasattr(values, "__array__"):
        array = np.asarray(values)
        if array.dtype.kind in "iu" and array.ndim > 0:
            return array
    if not np.iterable(values):
        raise InputError("not-cells")
    return list(values)


def one_or_several(value: Any) -> Iterable[Any]:
    """The items of a list or of any other collection. A text is one item, and None is none."""
    if value is None:
        return []
    return value if np.iterable(value) and not isinstance(value, str | bytes) else [value]


def are_sizes(value: object) -> bool:
    """Whether a text stands for several sizes. A file of the same name comes first."""
    if not isinstance(value, str) or os.path.lexists(value) or typed.size(value):
        return False
    return all(typed.size(part.strip()) or re.fullmatch(_RANGE, part) for part in value.split(","))


def sizes(value: Any) -> list[Any]:
    """Each size of a list or of a text such as `4-10`, `3-15:2` or `4,6,8`.

    A range becomes its numbers, and any other item stays as it was given.
    """
    found: list[Any] = []
    for item in one_or_several(value):
        for size in item.split(",") if isinstance(item, str) else [item]:
            listed: Sequence[Any] = [size]
            if isinstance(size, str) and (ends := re.fullmatch(_RANGE, size)):
                first, last = sorted(map(int, ends.group("first", "last")))
                listed = range(first, last + 1, int(ends["step"] or 1))
            limits.SIZES.enforce(len(found) + len(listed))
            found += listed
    return found


def cells(values: Any, on: Board) -> Array:
    """Cells that must be on the board, as a K×2 array."""
    values = listed(values)
    if not isinstance(values, np.ndarray):
        return as_pairs([cell_on(value, on) for value in values])
    if values.size and values.shape[1:] != (2,):
        raise InputError("not-cells")
    pairs = as_pairs(values)
    require_inside(on, pairs)
    return pairs


def in_order(values: Any, on: Board) -> list[Cell]:
    """Cells that must be on the board, each once, in the order of their giving."""
    return list(dict.fromkeys(as_cells(cells(values, on))))


def pins(value: Any, refusal: str) -> list[tuple[Any, Any]]:
    """The cell and the number of each pin, from a mapping, or pairs, or texts such as `1,2=9`."""
    pairs = []
    for pin in value.items() if isinstance(value, Mapping) else listed(value):
        parts = pin.split("=") if isinstance(pin, str) else pin
        if not isinstance(parts, list | tuple) or len(parts) != 2:
            raise OptionError(refusal, given=quoted(pin))
        pairs.append((parts[0], parts[1]))
    return pairs


def notation(values: Any, on: Board) -> Notation:
    """The notation to answer in: chess names if one of the cells was given as one."""
    if isinstance(values, np.ndarray) or on.cols > len(FILES):
        return NUMBERS
    named = any(isinstance(value, str) and typed.chess_name(value) for value in values)
    return Notation(on.rows) if named else NUMBERS


def notation_of_both(pins: Any, others: Any, on: Board) -> Notation:
    """The notation to answer in, for a question that has two lists of cells."""
    of_pins = notation(pins, on)
    return notation(others, on) if of_pins == NUMBERS else of_pins


def choice(value: object, what: str, names: Sequence[str]) -> str:
    """The name that was chosen, typed in any case. A complaint has the key `bad-choice.WHAT`."""
    name = str(value).strip().lower()
    if name not in names:
        raise OptionError(f"bad-choice.{what}", given=quoted(value), advice=suggestion(name, names))
    return name


def called(name: object, what: str, known: Sequence[str]) -> str:
    """The known name that was typed, as itself or as its word `WHAT.NAME` in any language."""
    for spoken in locale.languages():
        for one in known:
            word = locale.template(spoken, f"{what}.{one}")
            if unaccented(str(name)) == unaccented(word):
                return one
    return choice(name, what, known)


def unaccented(text: str) -> str:
    """A name in lower case, and without its accents."""
    parts = unicodedata.normalize("NFKD", text.lower())
    return "".join(part for part in parts if not unicodedata.combining(part))


def exclusive(**given: object) -> None:
    """Refuse more than one of these options. One that is None or False was not given."""
    names = [
        f"--{name}" for name, value in given.items() if value is not None and value is not False
    ]
    if len(names) > 1:
        raise OptionError("conflict", one=names[0], other=names[1])
