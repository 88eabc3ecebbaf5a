"""A board small enough to read cell by cell, as shapes."""

from collections.abc import Iterator
from itertools import product

from damero.core.cell import Cell, as_cells
from damero.draw import shapes
from damero.draw.pieces import PIECES, piece
from damero.draw.scene import Scene, contents, trail
from damero.draw.shapes import Disc, Label, Outline, Point, Shape, box
from damero.puzzles.magic.rules import line_sums

MOST_SIDE = 50
CELL = 48
MARGIN = 44


def size(scene: Scene) -> Point:
    return scene.board.cols * CELL + 2 * MARGIN, scene.board.rows * CELL + 2 * MARGIN - 16


def draw(scene: Scene, left: float, top: float) -> Iterator[Shape]:
    board, left, top = scene.board, left + MARGIN, top + MARGIN - 14

    def centre(row: float, col: float) -> Point:
        return left + (col + 0.5) * CELL, top + (row + 0.5) * CELL

    blocked, faulty = set(as_cells(board.blocked)), set(scene.faults)
    marked = {*as_cells(board.pins), *as_cells(scene.given), *scene.marks}
    for row, col in product(range(board.rows), range(board.cols)):
        x, y, cell = left + col * CELL, top + row * CELL, Cell(row, col)
        ground = (
            (shapes.DARK if (row + col) % 2 else shapes.LIGHT) if scene.chequered else shapes.PAPER
        )
        ground = (
            shapes.PALE_RED if cell in faulty else shapes.PALE_BLUE if cell in marked else ground
        )
        rule = None if scene.chequered else shapes.QUIET
        yield Outline(box(x, y, CELL, CELL), shapes.BLOCKED if cell in blocked else ground, rule)
        if cell in faulty:
            yield Outline([(x, y), (x + 16, y), (x, y + 16)], shapes.RED)
        if cell in faulty or cell in marked:
            colour = shapes.RED if cell in faulty else shapes.BLUE
            yield Outline(box(x + 2, y + 2, CELL - 4, CELL - 4), None, colour, 2)
    yield Outline(box(left, top, board.cols * CELL, board.rows * CELL), None, shapes.INK, 2)
    path = trail(scene)
    if len(path) > 1:
        yield Outline([centre(*cell) for cell in path.tolist()], None, shapes.BLUE, 2.2, False)
    shown = {cell: str(content) for cell, content in contents(scene).items() if cell in board}
    text_size = _fitting(max(map(len, shown.values()), default=1), 14 if len(path) else 20)
    for cell, text in shown.items():
        if text in PIECES:
            yield from piece(text, left + cell.col * CELL, top + cell.row * CELL, CELL)
            continue
        if len(path):
            yield Disc(centre(*cell), 13, shapes.PAPER)
        yield Label(centre(*cell), text, text_size)
    for down, across, text, wrong in _margins(scene):
        colour = shapes.RED if wrong else shapes.QUIET
        yield Label(
            centre(down, across), "!" * wrong + text, _fitting(len(text) + wrong, 14), colour
        )


def _fitting(letters: int, most: float) -> float:
    return min(most, 1.35 * CELL / letters)


def _margins(scene: Scene) -> Iterator[tuple[float, float, str, bool]]:
    """Labels round a chess board, or sums round a square: where, what, and whether it is wrong."""
    rows, cols = scene.board.rows, scene.board.cols
    if scene.chequered:
        yield from ((row, -0.85, scene.notation.row(row), False) for row in range(rows))
        yield from ((-0.8, col, scene.notation.col(col), False) for col in range(cols))
    elif scene.constant is not None and scene.numbers is not None:
        sums, below = line_sums(scene.numbers), rows - 0.15
        places = [*((row, cols - 0.05) for row in range(rows)), *((below, c) for c in range(cols))]
        places += [(below, cols - 0.05), (below, -0.95)]
        for (row, col), total in zip(places, sums.of_all_lines(), strict=True):
            yield row, col, str(total), total != scene.constant
