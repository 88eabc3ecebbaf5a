"""Every kernel gives the same as plain Python and compiled, on the arguments of real questions."""

import pkgutil
from copy import deepcopy
from importlib import import_module
from unittest import mock
from unittest.mock import patch

import numpy as np
import pytest

import damero
from damero import Board, knight, magic, queens
from damero.backends import jobs
from damero.backends.kernels import Kernel
from damero.backends.workers import stop_flag
from damero.knight import rules as knight_rules
from damero.knight.counting.sweep import tables
from damero.magic import measures
from damero.magic.counting.series import SeriesJob
from damero.model.budget import Budget
from damero.queens.counting.colours import plan, tiles
from damero.queens.counting.colours.plan import ColoursJob
from damero.queens.counting.colours.sparse import Queues
from damero.queens.counting.edges import EdgeJob
from damero.queens.counting.openings import RowsJob
from damero.queens.solvers import proof
from damero.queens.solvers.area import all_open_cells
from damero.registry import PUZZLES
from tests.support import drawn, python

pytestmark = pytest.mark.compile


def vector_rows():
    jobs.total(EdgeJob(9, 0), Budget(threads=1))
    jobs.total(RowsJob((2**32 - 1, *[0] * 29, 2**31 + 5, 2**32 - 1), 3, 0, 0), Budget(threads=1))


def vector_join():
    for side in (8, 9):
        jobs.total(ColoursJob((2**side - 1,) * side), Budget(threads=1))
    with patch.object(tiles, "_LEAST_SPARSE_LENGTH", 0), patch.object(plan, "_SPARSE_CLASHES", 0):
        jobs.total(ColoursJob((2**10 - 1,) * 10), Budget(threads=1))
    queens.count((4, 33), queens=3, threads=1)


def populations():
    queens.place(14, random=True, seed=1, pins=[(2, 2)])
    queens.place((25, 21), queens=6, random=True, seed=1)
    knight.tour((4, 9), random=True, seed=1)
    knight.tour((5, 8), closed=True, random=True, seed=1)
    magic.make(5, associative=True, random=True, seed=1)


def queens_searches():
    queens.place(150, random=True, seed=1, blocks=[(3, 4)])
    queens.place((9, 40), queens=6, random=True, seed=2)
    queens.place(12, pins=[(0, 0), (5, 7)], blocks=[(1, 2), (1, 3), (1, 4)])
    queens.place(6, pins=[(0, 0)])
    list(queens.solutions(6, queens=5))
    queens.count(7, queens=5, up_to_symmetry=True)


def queens_proof():
    board = Board(8, pins=[(0, 0), (1, 2)])
    list(proof.chunks(board, all_open_cells(board), 6, 10**6, Budget()))


def tours():
    knight.tour(Board(4, 10, blocked=[(0, 0), (1, 0)]), closed=True)
    knight.tour(Board(12, blocked=[(3, 3), (3, 4), (8, 1), (7, 1)]), closed=True)
    knight.tour((4, 12), start=(0, 0), random=True, seed=1, end=(3, 0))
    knight.tour(Board(9, blocked=[(0, 1)]), random=True, seed=3)
    knight.tour(4)
    knight.tour(drawn("..###/##..#/#..##/###.."), closed=True)
    knight.tour(drawn("#.../..../...#/..../..../...."), closed=True)


def routes():
    knight.path((0, 0), (40, 300), board=10**18)
    knight.path((0, 0), board=Board(9, 7, blocked=[(1, 2), (4, 4)]))


def tour_counts():
    """The last has entries of 32 bits, then of 64, and then of two limbs."""
    with mock.patch.object(tables, "_BREAK_EVEN_WORK", 0):
        knight.count((3, 7))
        knight.count((3, 40), closed=True)


def tour_lists():
    list(knight.solutions((3, 7)))
    list(knight.solutions((3, 10), closed=True))


def tours_through_clues():
    list(knight.solutions(5, pins={(0, 0): 1, (2, 2): 13}))
    knight.tour(6, closed=True, pins={(0, 0): 36, (2, 2): 10})
    knight.tour(11, pins={(0, 0): 121, (5, 5): 1})


def tour_checks():
    tour = knight.tour(6).grid.astype(np.int32)
    for wrong in (tour[2, 2], 0, 1, 37, -(2**31), 2**31 - 1):
        tour[2, 2] = wrong
        knight_rules._is_chain(tour, 36)


def square_checks():
    for order in (3, 8, 13):
        square = magic.make(order).square.astype(np.int32)
        for wrong in (square[1, 1], square[0, 0], 0, -(2**31), 2**31 - 1):
            square[1, 1] = wrong
            measures._tally(square)


def completions():
    magic.complete(7, pins={(0, 0): 3})
    magic.complete(4, pins={(0, 0): 1, (0, 3): 2})
    magic.complete(4, pins={(1, 1): 7, (2, 0): 3}, seed=1)
    magic.complete(4, pins={(0, 1): 7}, pandiagonal=True)
    magic.count(3, numbers=[0, 0, 0, 10**6, 10**6, 10**6, 2 * 10**6, 2 * 10**6, 2 * 10**6])
    magic.count(3, numbers=[high * 10**6 + low for high in range(3) for low in range(3)])
    magic.complete(9, pins={(0, 0): 3}, associative=True)
    magic.complete(12, pins={(0, 0): 3}, associative=True)


def series():
    grid = np.zeros((5, 5), np.int32)
    grid[2, 2] = 13
    assert SeriesJob(grid).count(range(1, 2), stop_flag())


QUESTIONS = {
    vector_rows: "queens.pools.count_each",
    vector_join: "queens.join._join queens.lists._placements queens.packing._transpose "
    "queens.few._count_each",
    populations: "queens.sampler._count_cells queens.sampler._place knight.sampler._jump "
    "magic.sampler._swap_some",
    queens_searches: "queens.repair._min_conflicts queens.search._advance "
    "queens.symmetry._sets_of_orbits",
    queens_proof: "queens.proof._prove",
    tours: "knight.confined._spread knight.merge._merge_cycles knight.graph._follow "
    "knight.reasons._explore knight.search._walk",
    routes: "knight.route._approach knight.route._spread",
    tour_counts: "knight.tables.add_rows",
    tour_lists: "knight.walk._advance",
    tours_through_clues: "knight.search._advance",
    tour_checks: "knight.rules._is_chain",
    square_checks: "magic.measures._tally",
    completions: "magic.repair._attempt magic.search.branch",
    series: "magic.series._count",
}


def name_of(kernel):
    _, puzzle, *_, module = kernel.plain.__module__.split(".")
    return f"{puzzle}.{module}.{kernel.plain.__name__}"


def as_lists(value):
    if isinstance(value, Queues):  # `compress_store` may leave anything past their ends
        return None
    if isinstance(value, tuple | list):
        return [as_lists(part) for part in value]
    return np.asarray(value).tolist()


@pytest.mark.parametrize("ask", QUESTIONS, ids=lambda ask: ask.__name__)
def test_they_agree(ask, monkeypatch):
    compared = set()

    def both(kernel, *arguments, small=False):
        copies = deepcopy(arguments)
        plain, compiled = kernel.plain(*copies), kernel.compiled(*arguments)
        assert as_lists(plain) == as_lists(compiled), name_of(kernel)
        assert as_lists(copies) == as_lists(arguments), name_of(kernel)  # what they wrote there
        compared.add(name_of(kernel))
        return compiled

    def search(kernel, budget, *arguments, small, brief=False):
        return both(kernel, *arguments, stop_flag())

    monkeypatch.setattr(Kernel, "__call__", both)
    monkeypatch.setattr(Kernel, "search", search)
    ask()
    assert compared >= set(QUESTIONS[ask].split())


def test_no_kernel_is_left_out():
    packages = [getattr(damero, puzzle) for puzzle in PUZZLES]
    found = [m for one in packages for m in pkgutil.walk_packages(one.__path__, f"{one.__name__}.")]
    values = [value for module in found for value in vars(import_module(module.name)).values()]
    kernels = {name_of(value) for value in values if isinstance(value, Kernel)}
    assert kernels == set(" ".join(QUESTIONS.values()).split())


@pytest.mark.process
def test_an_untested_numba_compiles_helpers_and_lanes_by_its_public_interface(tmp_path):
    code = """
import sys, numba, numpy as np
numba.__version__ = "99.0.0"
from damero import queens
from damero.backends.preparing import compile_for

def placed():
    return np.asarray(queens.place(140, random=True, seed=1)).tolist()

def compare(plainly=placed()):
    print(queens.count(12, up_to_symmetry=True), placed() == plainly)

print(compile_for([compare]), "damero.backends.inlining" in sys.modules)
"""
    assert python(code, DAMERO_CACHE=str(tmp_path)).split() == ["1787", "True", "3", "False"]
