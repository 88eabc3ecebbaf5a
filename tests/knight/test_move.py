import ast
import inspect
from itertools import product

import chess
import numpy as np

import damero
from damero.knight import rules
from damero.knight.solvers import graph
from damero.model.cell import Cell


def test_all_pairs_against_python_chess():
    legal = 0
    for a, b in product(chess.SQUARES, repeat=2):
        verdict = damero.knight.move(chess.square_name(a), chess.square_name(b))
        assert bool(verdict) == bool(chess.BB_KNIGHT_ATTACKS[a] & chess.BB_SQUARES[b])
        assert bool(verdict) != bool(verdict.faults)
        legal += bool(verdict)
    assert legal == 336


def test_destinations_off_every_edge():
    for source, destination in [
        ((0, 3), (-1, 5)),
        ((7, 3), (9, 4)),
        ((3, 0), (4, -2)),
        ((3, 7), (5, 8)),
    ]:
        assert [f.code for f in damero.knight.move(source, destination).faults] == ["off-board"]


def test_the_rule_has_no_branches_loops_or_bare_numbers():
    nodes = list(ast.walk(ast.parse(inspect.getsource(rules.move))))
    banned = ast.If, ast.IfExp, ast.For, ast.While, ast.comprehension, ast.Constant
    assert not [node for node in nodes if isinstance(node, banned)]


def test_the_checker_and_the_solvers_follow_the_rule():
    board, centre = damero.Board(21), Cell(10, 10)
    for cell in map(Cell._make, np.ndindex(21, 21)):
        legal = rules.move(centre, cell, board).legal
        assert legal == (rules.walk_faults(board, np.array([centre, cell])).total == 0)
        assert legal == (cell in graph.reach(centre))
