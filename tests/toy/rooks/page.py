"""Rooks on the page."""

import numpy as np
from damero.rooks import rules
from damero.rooks.definition import scene_of
from damero.rooks.problem import Problem

from damero import rooks
from damero.files.report import CellList
from damero.model.cell import among, as_cells, as_pairs
from damero.model.notes import Note
from damero.results import cells_at_fault
from damero.web import fields
from damero.web.position import BLOCKING, COLS, ROWS, PiecePosition, Way, minus, piece_tab, plus


class RooksPosition(PiecePosition):
    tab = piece_tab(4, [[ROWS, COLS], [BLOCKING]], piece_word="a-rook")

    def __init__(self, body):
        self.board = fields.board(body)
        self.rooks = fields.cells(body, "rooks", self.board)

    def as_fields(self):
        return {
            "rows": self.board.rows,
            "cols": self.board.cols,
            "blocked": fields.of_cells(self.board.blocked),
            "rooks": fields.of_cells(self.rooks),
        }

    def faults(self):
        return rules.faults_so_far(Problem(self.board, self.rooks), self.rooks)

    def progress(self):
        return len(self.rooks), self.board.rows

    def scene(self):
        scene = scene_of(self.board)
        return scene._replace(standing=self.rooks, faults=cells_at_fault(self.faults()))

    def data(self):
        return CellList(self.rooks)

    def choose(self, cell):
        if cell in as_cells(self.rooks):
            return self.without(cell)
        return self.changed(rooks=fields.of_cells(plus(self.rooks, cell)))

    def without(self, cell):
        return self.changed(rooks=fields.of_cells(minus(self.rooks, cell)))

    def cleared(self):
        return self.changed(rooks=[])

    def resized(self, rows, cols):
        return {"rooks": fields.within(self.rooks, rows, cols)}

    def finish(self, seconds):
        return rooks.place(self.board, pins=self.rooks, timeout=seconds)

    def way_to(self, solution):
        every = np.asarray(solution)
        next_rook = as_cells(every[~among(every, self.rooks)])[0]
        hint = Note("rook-step", [next_rook])
        return Way({"rooks": fields.of_cells(every)}, self.choose(next_rook), hint)

    @classmethod
    def shows(cls):
        return {"rows": Note("rooks-by-rows")}

    def watch(self, asked):
        return rooks.place(self.board, steps=True, timeout=asked.seconds)

    def showing(self, still):
        return self.changed(rooks=fields.of_cells(as_pairs(list(still.contents))))


POSITIONS = [RooksPosition]
