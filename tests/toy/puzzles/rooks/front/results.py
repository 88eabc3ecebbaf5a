"""The question about rooks, and its solution."""

from damero.puzzles.rooks.place import ROOK

from damero.draw.pieces import Piece
from damero.draw.scene import chess_board
from damero.draw.shapes import INK, Outline, box
from damero.files.report import CellList
from damero.model.cell import Cell
from damero.model.notes import Note
from damero.results import Found, Question, Showing

PIECE = Piece(ROOK, "R", [Outline(box(30, 20, 40, 65), INK)])


def question_about(board):
    # The first cell is set off, to try a scene's fills and borders.
    scene = chess_board(board, PIECE)
    scene = scene._replace(fills={Cell(0, 0): "#40c080"}, borders=[(Cell(0, 0), Cell(0, 1))])
    return Question(Note("subject.rooks", board=board), board, scene)


class RookPlacement(Found):
    def _showing(self):
        cells = CellList(self._numbers, self.board)
        scene = self._question.scene._replace(standing=self._numbers)
        return Showing(scene, cells, lambda: {"rooks": cells}, below=[cells])
