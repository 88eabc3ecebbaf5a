"""A list of cells, and the board if the file names one."""

import numpy as np

from damero.core.board import Board
from damero.core.cell import Array
from damero.formats import read_board, read_grid
from damero.formats.source import Source


def cells(source: Source) -> tuple[Array, Board | None]:
    board = None
    if read_board.looks_like_board(source):
        drawn = read_board.board(source)
        return drawn.pins, Board(drawn.rows, drawn.cols, blocked=drawn.blocked)
    if isinstance(source.json, dict):
        size = source.json.get("board")
        if isinstance(size, dict):
            blocked = np.array(size.get("blocked", []), int) - 1
            board = Board(size.get("rows", 0), size.get("cols"), blocked=blocked)
        source = source._replace(json=source.json.get("queens") or source.json.get("path"))
    pairs = read_grid.grid(source)
    if pairs.shape[1] != 2 or pairs.dtype == object:
        raise source.error("no-cells")
    return pairs - (source.array is None), board
