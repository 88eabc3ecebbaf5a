"""The fields of a request from the page: numbers, lists of them, and texts that are never paths.

Here cells are `[row, col]` counted from 1, as the page and its links write them.
"""

from binascii import a2b_base64
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np

from damero.files.read.source import Source, of_typed
from damero.model import limits
from damero.model.board import CHESS_SIDE, Board, require_inside
from damero.model.cell import Array, Cell, as_cells, as_pairs
from damero.model.notes import InputError, Note
from damero.web.layout import PASTED, Control

Body: TypeAlias = Mapping[str, Any]  # a request, not yet checked
Fields: TypeAlias = dict[str, int | bool | list[list[int]]]  # a position as JSON
LARGEST = 10**9
LONGEST_TEXT = 40  # in a cell


def bad_field(name: str) -> InputError:
    """The refusal of a request with this field."""
    return InputError("bad-request.field", name=name)


def _is_number(value: object) -> bool:
    return type(value) is int and abs(value) <= LARGEST


def number(body: Body, name: str, default: int, least: int = 1) -> int:
    """A field's whole number, or the default if the field is absent."""
    value = body.get(name)
    if value is None:
        return default
    if not _is_number(value) or value < least:
        raise bad_field(name)
    return int(value)


def rows(body: Body, name: str, width: int) -> list[list[int]]:
    """A field's rows of so many numbers each, or none if the field is absent."""
    value = body.get(name, [])
    if not isinstance(value, list):
        raise bad_field(name)
    for row in value:
        if not isinstance(row, list) or len(row) != width or not all(map(_is_number, row)):
            raise bad_field(name)
    return value


def text(body: Body, name: str) -> str:
    """A field's text, which is empty if the field is absent."""
    value = body.get(name)
    if value is None:
        return ""
    if not isinstance(value, str) and not _is_number(value):
        raise bad_field(name)
    return str(value)


def entered(body: Body, name: str) -> int | None:
    """The whole number in one of the page's own fields, which sends it as a text, if it has one."""
    written = text(body, name).strip()
    if not written:
        return None
    if not written.isdecimal() or len(written) > len(str(LARGEST)):
        raise bad_field(name)
    return int(written)


def texts(body: Body, name: str) -> list[str]:
    """A field's short texts. A link holds only numbers, so each is a row of code points."""
    value = body.get(name, [])
    try:
        found = ["".join(map(chr, row)) for row in value]
    except (TypeError, ValueError, OverflowError):
        raise bad_field(name) from None
    if not all(0 < len(one) <= LONGEST_TEXT and one.isprintable() for one in found):
        raise bad_field(name)
    return found


def of_texts(written: Iterable[str]) -> list[list[int]]:
    """Short texts as a field."""
    return [list(map(ord, one)) for one in written]


def choice(body: Body, control: Control) -> str:
    """What the user has chosen in a list."""
    chosen = text(body, control.name) or str(control.preset)
    if chosen not in control.choices:
        raise bad_field(control.name)
    return chosen


def pasted(body: Body, control: Control = PASTED) -> Source:
    """What the user has pasted, to be read as a file's text is."""
    written = text(body, control.name)
    if not written.strip():
        raise InputError("nothing-pasted")
    limits.PAGE_PASTE.enforce(len(written))
    return of_typed(Note("the-pasted-text").message, written.encode(errors="replace").decode())


def pixels(body: Body) -> Array:
    """A picture: its `width`, and the red, green and blue of its `pixels` row by row, in base64."""
    width = number(body, "width", 1)
    try:
        picture = np.frombuffer(a2b_base64(text(body, "pixels")), np.uint8).reshape(-1, width, 3)
    except ValueError:
        raise bad_field("pixels") from None
    limits.PAGE_PIXELS.enforce(len(picture) * width)
    return picture


def cells(body: Body, name: str, on: Board) -> tuple[Cell, ...]:
    """A field's cells, which must be on the board."""
    pairs = as_pairs(rows(body, name, 2)) - 1
    limits.PAGE_CELLS.enforce(len(pairs))
    require_inside(on, pairs)
    return as_cells(pairs)


def cell(body: Body, on: Board) -> Cell:
    """The one cell that a move is about."""
    return cells({"cell": [body.get("cell")]}, "cell", on)[0]


def of_cells(cells: Array | Sequence[Cell]) -> list[list[int]]:
    """Cells as a field."""
    field: list[list[int]] = (as_pairs(cells) + 1).tolist()
    return field


def board(body: Body) -> Board:
    """The board of the fields `rows`, `cols` and `blocked`."""
    height = number(body, "rows", CHESS_SIDE)
    bare = Board(height, number(body, "cols", height))
    limits.PAGE_SIDE.enforce(max(bare.rows, bare.cols))
    return Board(bare.rows, bare.cols, blocked=cells(body, "blocked", bare))


def seed(body: Body) -> int | None:
    return None if body.get("seed") is None else number(body, "seed", 0, least=0)


def seconds(body: Body) -> int:
    """How long a search may take."""
    chosen = number(body, "timeout", limits.PAGE_SECONDS.most)
    limits.PAGE_SECONDS.enforce(chosen)
    return chosen
