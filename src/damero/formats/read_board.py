"""A board file: one line a row, `.` free, `#` blocked and `Q` a queen."""

import numpy as np

from damero.core.board import Board
from damero.core.notes import InputError, quoted
from damero.formats import read_csplib
from damero.formats.source import Source


def looks_like_board(source: Source) -> bool:
    return source.text.lstrip()[:1] in (".", "#", "Q") or read_csplib.is_param(source)


def board(source: Source, diagonals: int | None = None) -> Board:
    if read_csplib.is_param(source):
        return read_csplib.board(source, diagonals)
    if diagonals is not None:
        raise InputError("no-diagonals")
    rows = [(n, line.strip()) for n, line in enumerate(source.text.splitlines(), 1) if line.strip()]
    if not rows:
        raise source.error("no-board")
    for line, row in rows:
        if strange := row.strip(".#Q"):
            raise source.error("not-a-symbol", line, given=quoted(strange[0]))
        if len(row) != len(rows[0][1]):
            raise source.error("ragged-board", line, length=len(row), others=len(rows[0][1]))
    letters = np.array([list(row) for _, row in rows])
    blocked, pins = np.argwhere(letters == "#"), np.argwhere(letters == "Q")
    return Board(*letters.shape, blocked=blocked, pins=pins)
