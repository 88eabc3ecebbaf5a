"""The fields of a request. They are numbers and lists of numbers, so none can name a file."""

from typing import Any

from damero.core import limits
from damero.core.board import CHESS_SIDE, Board, require_inside
from damero.core.cell import Array, as_pairs
from damero.core.notes import InputError

_LARGEST = 10**9


def is_number(value: object) -> bool:
    return type(value) is int and abs(value) <= _LARGEST


def number(body: dict[str, Any], name: str, default: int, least: int = 1) -> int:
    value = body.get(name)
    if value is None:
        return default
    if not is_number(value) or value < least:
        raise InputError("bad-request.field", name=name)
    return int(value)


def rows(body: dict[str, Any], name: str, width: int) -> list[list[int]]:
    value = body.get(name, [])
    if not isinstance(value, list) or not all(
        isinstance(row, list) and len(row) == width and all(map(is_number, row)) for row in value
    ):
        raise InputError("bad-request.field", name=name)
    return value


def cells(body: dict[str, Any], name: str, on: Board) -> Array:
    pairs = as_pairs(rows(body, name, 2)) - 1
    limits.PAGE_CELLS.enforce(len(pairs))
    require_inside(on, pairs)
    return pairs


def board(body: dict[str, Any]) -> Board:
    height = number(body, "rows", CHESS_SIDE)
    bare = Board(height, number(body, "cols", height))
    limits.PAGE_SIDE.enforce(max(bare.rows, bare.cols))
    return Board(bare.rows, bare.cols, blocked=cells(body, "blocked", bare))


def seconds(body: dict[str, Any]) -> int:
    chosen = number(body, "timeout", limits.PAGE_SECONDS.most)
    limits.PAGE_SECONDS.enforce(chosen)
    return chosen
