"""Right answers, oracles that share no code with damero, and ways to run the command line."""

import json
import os
import subprocess
import sys
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path

import networkx as nx
import numpy as np
import pytest
from hypothesis import strategies as st

from damero import Board

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
RELEASES = sorted((DATA / "released").iterdir())
DAMERO = [sys.executable, "-m", "damero"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals or permissions")


def data(name):
    return json.loads((DATA / name).read_text(encoding="utf-8"))


def released(name):
    """Every release's cases in the file of this name, each with its release's folder."""
    return [
        pytest.param(folder, case, id=f"{folder.name} {case.get('path') or ' '.join(case['args'])}")
        for folder in RELEASES
        for case in json.loads((folder / name).read_text(encoding="utf-8"))
    ]


def assert_as_released(answer, case):
    assert {name: answer.get(name) for name in case["expect"]} == case["expect"]
    assert set(case["keys"]) <= set(answer)
    if "codes" in case:
        notes = [answer, answer.get("reason", {}), *answer.get("faults", [])]
        assert {note["code"] for note in notes if "code" in note} == set(case["codes"])


def csplib(puzzle):
    folder = ROOT.parent / "shared" / "data" / puzzle / "csplib"
    if not folder.is_dir():
        pytest.skip("CSPLib's files are not beside the checkout")
    return folder


def spawn(*args, stdin="", program=DAMERO, **environment):
    return subprocess.run(
        [*program, *map(str, args)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, **environment},
        timeout=300,
    )


def python(code, **environment):
    done = spawn("-c", code, program=[sys.executable], PYTHONUTF8="1", **environment)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def cells(answer):
    return [tuple(cell) for cell in np.asarray(answer).tolist()]


def peaceful(queens):
    return all(
        a != c and b != d and abs(a - c) != abs(b - d) for (a, b), (c, d) in combinations(queens, 2)
    )


def is_magic(square):
    rows = np.asarray(square).tolist()
    diagonals = [[row[k] for k, row in enumerate(way)] for way in (rows, rows[::-1])]
    return len({sum(line) for line in [*rows, *zip(*rows, strict=True), *diagonals]}) == 1


def is_normal_magic(square):
    numbers = sorted(np.asarray(square).ravel().tolist())
    return numbers == list(range(1, len(numbers) + 1)) and is_magic(square)


def are_moves(path):
    return all(abs((a - c) * (b - d)) == 2 for (a, b), (c, d) in pairwise(path))


@st.composite
def knight_boards(draw, side, holes, least=1):
    rows, cols = draw(st.integers(least, side)), draw(st.integers(least, side - 1))
    cell = st.tuples(st.integers(0, rows - 1), st.integers(0, cols - 1))
    blocked = draw(st.sets(cell, max_size=min(holes, rows * cols - 1)))
    return Board(rows, cols, blocked=list(blocked))


def knight_graph(board):
    graph = nx.Graph()
    graph.add_nodes_from(
        sorted(set(np.ndindex(board.rows, board.cols)) - set(cells(board.blocked)))
    )
    steps = [(1, 2), (2, 1), (1, -2), (2, -1)]
    moves = [((r, c), (r + down, c + right)) for r, c in graph for down, right in steps]
    graph.add_edges_from(move for move in moves if move[1] in graph)
    return graph


@cache
def all_tours(board):
    near = nx.to_dict_of_lists(knight_graph(board))

    def extended(path):
        if len(path) == len(near):
            yield path
        for cell in near[path[-1]]:
            if cell not in path:
                yield from extended([*path, cell])

    return [tour for cell in near for tour in extended([cell])]
