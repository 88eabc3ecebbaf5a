"""The fields of a request from the page: numbers and lists of them, so none can name a file.

Here cells are `[row, col]` counted from 1, as the page and its links write them.
"""

from collections.abc import Mapping
from typing import Any, TypeAlias

from damero.core import limits
from damero.core.board import CHESS_SIDE, Board, require_inside
from damero.core.cell import Array, Cell, as_cells, as_pairs
from damero.core.notes import InputError

Body: TypeAlias = Mapping[str, Any]  # a request, not yet checked
Fields: TypeAlias = dict[str, int | bool | list[list[int]]]  # a position, or part of one
_LARGEST = 10**9


def bad_field(name: str) -> InputError:
    return InputError("bad-request.field", name=name)


def _is_number(value: object) -> bool:
    return type(value) is int and abs(value) <= _LARGEST


def number(body: Body, name: str, default: int, least: int = 1) -> int:
    value = body.get(name)
    if value is None:
        return default
    if not _is_number(value) or value < least:
        raise bad_field(name)
    return int(value)


def rows(body: Body, name: str, width: int) -> list[list[int]]:
    """A list of rows of so many numbers each. It is empty if the field is absent."""
    value = body.get(name, [])
    if not isinstance(value, list):
        raise bad_field(name)
    for row in value:
        if not isinstance(row, list) or len(row) != width or not all(map(_is_number, row)):
            raise bad_field(name)
    return value


def cells(body: Body, name: str, on: Board) -> Array:
    """A list of cells on the board, as a K×2 array counted from 0."""
    pairs = as_pairs(rows(body, name, 2)) - 1
    limits.PAGE_CELLS.enforce(len(pairs))
    require_inside(on, pairs)
    return pairs


def cell(body: Body, on: Board) -> Cell:
    """The one cell that a move is about."""
    return as_cells(cells({"cell": [body.get("cell")]}, "cell", on))[0]


def of_cells(pairs: Array) -> list[list[int]]:
    """Cells as a field, from a K×2 array counted from 0."""
    field: list[list[int]] = (pairs + 1).tolist()
    return field


def board(body: Body) -> Board:
    height = number(body, "rows", CHESS_SIDE)
    bare = Board(height, number(body, "cols", height))
    limits.PAGE_SIDE.enforce(max(bare.rows, bare.cols))
    return Board(bare.rows, bare.cols, blocked=cells(body, "blocked", bare))


def seconds(body: Body) -> int:
    """How long a search may take."""
    chosen = number(body, "timeout", limits.PAGE_SECONDS.most)
    limits.PAGE_SECONDS.enforce(chosen)
    return chosen
