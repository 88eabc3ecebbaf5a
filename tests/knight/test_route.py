from itertools import product

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from damero import Board, InputError, knight
from tests.support import are_moves, cells, data, knight_boards, knight_graph


@pytest.mark.compile
@pytest.mark.parametrize("case", data("knight/distances.json"))
def test_recorded_distances(case):
    plane = case["board"] == "plane"
    start, goal = (tuple(n + (2 * 10**8 if plane else -1) for n in case[k]) for k in ("from", "to"))
    board = 10**18 if plane else case["board"]
    if (case["moves"] or 0) > 10**8:
        with pytest.raises(InputError):
            knight.path(start, goal, board=board)
    else:
        assert getattr(knight.path(start, goal, board=board), "moves", None) == case["moves"]


@pytest.mark.parametrize("shape", [(2, 31), (3, 31), (31, 4), (5, 27), (26, 26)])
def test_open_boards_against_networkx(shape):
    graph = knight_graph(Board(*shape))
    for start in product(range(min(2, shape[0])), range(2)):
        expected = nx.single_source_shortest_path_length(graph, start)
        for goal in list(graph)[:: 1 + len(graph) // 300]:
            for ends in ((start, goal), (goal, start)):
                assert getattr(knight.path(*ends, board=shape), "moves", None) == expected.get(goal)


@given(knight_boards(16, 40), st.data())
def test_holes_against_networkx(board, draw):
    graph = knight_graph(board)
    start, goal = (draw.draw(st.sampled_from(list(graph))) for _ in range(2))
    expected = nx.single_source_shortest_path_length(graph, start)
    grid = knight.path(start, board=board).distances
    assert {cell: n for cell, n in np.ndenumerate(grid) if n >= 0} == expected
    route = knight.path(start, goal, board=board)
    assert bool(route) == (goal in expected)
    if route:
        assert (route.moves, are_moves(cells(route))) == (expected[goal], True)
        assert set(cells(route)) <= set(graph)


def test_unreachable_cells_are_null(run):
    distances = run("knight path 1,1 --board 3 --json").json["distances"]
    assert distances == [[0, 3, 2], [3, None, 1], [2, 1, 4]]
