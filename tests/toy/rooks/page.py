"""Rooks on the page."""

from damero.rooks import rules
from damero.rooks.definition import PUZZLE, scene_of
from damero.rooks.problem import Problem

from damero.draw.scene import with_faults
from damero.files.report import CellList
from damero.web.layout import BLOCKING, COLS, ROWS, piece_layout
from damero.web.position import PiecePosition
from damero.web.tab import Tab, View, titled


class RooksPosition(PiecePosition):
    piece_field = "rooks"

    def problem(self):
        return Problem(self.board, self.pieces)

    def progress(self):
        return len(self.cells), self.board.rows


def faults(position):
    return rules.faults_so_far(position.problem(), position.pieces)


def view(position, faults):
    scene = scene_of(position.board)._replace(standing=position.pieces)
    return View(with_faults(scene, faults), CellList(position.pieces))


LAYOUT = piece_layout(4, [[ROWS, COLS], [BLOCKING]], piece_word="a-rook")
TABS = [Tab(PUZZLE, RooksPosition, faults, view, LAYOUT, shows=titled("rows"))]
