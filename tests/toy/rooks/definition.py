"""The rooks, as the shared steps of `damero.solving` know them."""

import numpy as np
from damero.rooks import rules, solvers
from damero.rooks.problem import Problem

from damero.draw.pieces import Piece
from damero.draw.scene import chess_board, with_faults
from damero.draw.shapes import INK, Outline, box
from damero.files.report import CellList
from damero.model.board import Board
from damero.model.cell import Cell, as_cells, as_pairs
from damero.model.notes import Note
from damero.model.outcome import Refutation, Solution, exhausted
from damero.model.steps import Contrast, Step, stating
from damero.results import Found, Question, Showing
from damero.solving.puzzle import LessonPlan, Puzzle

ROOK = Piece("♜", "R", [Outline(box(30, 20, 40, 65), INK)])


class RookPlacement(Found):
    def _showing(self):
        cells = CellList(self._numbers, self.board)
        scene = self._question.scene._replace(standing=self._numbers)
        return Showing(scene, cells, lambda: {"rooks": cells}, below=[cells])


def scene_of(board):
    # The first cell is set off, to try a scene's fills and borders.
    scene = chess_board(board, ROOK)
    return scene._replace(fills={Cell(0, 0): "#40c080"}, borders=[(Cell(0, 0), Cell(0, 1))])


def placing(rooks):
    return tuple(
        Step("place", Note("rook-step", [cell]), ((cell, ROOK.symbol),), (cell,))
        for cell in as_cells(rooks)
    )


def one_column(rng):
    problem = Problem(Board(2), as_pairs([]))
    wrong, right = as_pairs([(0, 0), (1, 0)]), as_pairs([(0, 0), (1, 1)])
    return Contrast(problem.board, placing(wrong), rules.faults(problem, wrong), placing(right))


def lesson_scene(board, contents, faults):
    return with_faults(scene_of(board)._replace(written=contents), faults)


class Rooks(Puzzle):
    def solve(self, problem, budget):
        for rooks in solvers.placements(problem, budget):
            return Solution(rooks, "search")
        return exhausted("no-rooks")

    def faults(self, problem, solution):
        return rules.faults(problem, solution.value)

    def question(self, problem):
        board = problem.board
        return Question(Note("subject.rooks", board=board), board, scene_of(board))

    def found(self, problem, question, solution, working):
        return RookPlacement(question, solution, working)

    # The rest is optional.

    def steps(self, problem, outcome, budget):
        if isinstance(outcome, Refutation):
            return stating(outcome.reason)
        return placing(outcome.value)

    def solutions(self, problem, budget):
        for rooks in solvers.placements(problem, budget):
            yield rooks[np.newaxis]
        yield exhausted("no-rooks")

    lessons = (LessonPlan("one-column", one_column, lesson_scene),)

    def recognise(self, source, kind):
        if source.has_field("rooks"):
            return as_pairs(source.json["rooks"]) - 1
        return None


PUZZLE = Rooks()
