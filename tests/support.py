"""Right answers, oracles that share no code with damero, and ways to run the command line."""

import json
import os
import subprocess
import sys
from functools import cache
from importlib.util import find_spec
from itertools import combinations, pairwise, permutations
from pathlib import Path

import networkx as nx
import numpy as np
import pytest
from hypothesis import settings
from hypothesis import strategies as st

from damero import Board

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
RELEASES = sorted((DATA / "released").iterdir())
DAMERO = [sys.executable, "-m", "damero"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals or permissions")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits")
needs_solver = pytest.mark.skipif(not find_spec("ortools"), reason="needs OR-Tools")


def scaled_examples(in_full):
    """Have Hypothesis try so many examples in its full profile, and fewer in the short one."""
    return settings(max_examples=in_full * settings.default.max_examples // 100)


def data(name):
    return json.loads((DATA / name).read_text(encoding="utf-8"))


def released(name):
    """Every release's cases in the file of this name, each with its release's folder."""
    return [
        pytest.param(
            folder,
            case,
            id=f"{folder.name} {case.get('path') or ' '.join(case['args'])}",
            marks=[pytest.mark.compile] if "--estimate" in case.get("args", ()) else [],
        )
        for folder in RELEASES
        for case in json.loads((folder / name).read_text(encoding="utf-8"))
    ]


def assert_as_released(answer, case):
    assert {name: answer.get(name) for name in case["expect"]} == case["expect"]
    assert set(case["keys"]) <= set(answer)
    if "codes" in case:
        notes = [answer, answer.get("reason", {}), *answer.get("faults", [])]
        assert {note["code"] for note in notes if "code" in note} == set(case["codes"])


def key_of(note):
    """Which sentence a note is, where its code does not tell."""
    return note._key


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


def drawn(text):
    """A board from rows of `.`, `#` and `Q` with `/` between them."""
    letters = np.array([list(row) for row in text.split("/")])
    blocked, pins = (np.argwhere(letters == letter) for letter in "#Q")
    return Board(*letters.shape, blocked=blocked, pins=pins)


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


@cache
def all_of_order_four():
    """By two free rows, which with the diagonals and columns leave one free number."""
    rows = np.array([row for row in permutations(range(1, 17), 4) if sum(row) == 34], np.int8)
    held = (1 << rows.astype(np.int32)).sum(axis=1, dtype=np.int32)
    tops, seconds = np.nonzero(held[:, None] & held == 0)
    taken, opposites = held[tops] | held[seconds], 34 - rows[tops, 0] - rows[tops, 3]
    squares = []
    for corner in range(1, 17):
        opposite = opposites - corner
        fits = (taken >> corner & 1 == 0) & (opposite >= 1) & (opposite <= 16)
        fits[fits] = taken[fits] >> opposite[fits] & 1 == 0
        s = np.zeros((fits.sum(), 4, 4), np.int8)
        s[:, 0], s[:, 1] = rows[tops[fits]], rows[seconds[fits]]
        s[:, 3, 0], s[:, 3, 3] = corner, opposite[fits]
        s[:, 2, 2] = 34 - s[:, 0, 0] - s[:, 1, 1] - s[:, 3, 3]
        s[:, 2, 1] = 34 - s[:, 0, 3] - s[:, 1, 2] - s[:, 3, 0]
        s[:, [2, 3, 3, 2], [0, 1, 2, 3]] = 34 - s[:, 0] - s[:, 1] - s[:, 2] - s[:, 3]
        s = s[s[:, 2].sum(axis=1) == 34]
        s = s[(s > 0).all(axis=(1, 2))]
        squares.append(s[(np.sort(s.reshape(-1, 16)) == np.arange(1, 17)).all(axis=1)])
    return np.concatenate(squares).astype(np.int64)


def all_placements(board, wanted):
    free = sorted(set(np.ndindex(board.rows, board.cols)) - set(cells(board.blocked)))
    partial = [()]
    for _ in range(wanted):
        partial = [(*p, c) for p in partial for c in free if (c,) > p[-1:] and peaceful((*p, c))]
    return {frozenset(p) for p in partial if set(cells(board.pins)) <= set(p)}


def too_few_diagonals(side, rows):
    """A board whose first rows share one diagonal too few, which no short reason sees."""
    shut = [(row, col) for row, col in np.ndindex(rows, side) if not 0 <= col - row < rows - 1]
    return Board(side, blocked=shut)
