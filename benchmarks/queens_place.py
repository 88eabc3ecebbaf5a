"""Completing queens: hard small boards beside CaDiCaL, and one very large board."""

import json
import tempfile
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path

import numpy as np
from pysat.formula import CNF
from pysat.solvers import Cadical195

from benchmarks.measure import CSPLIB, Row, call, damero, faster, in_t, within
from benchmarks.warm import load_kernels
from damero import Board, queens

ANSWERS = Path(__file__).parents[1] / "tests" / "data" / "queens" / "answers.json"


def cadical(board: Board) -> bool:
    """A variable for each free cell; a queen in every row and column; no two on a line."""
    free = np.ones((board.rows, board.cols), bool)
    free[*board.blocked.T] = False
    rows, cols = np.nonzero(free)
    families = (rows, True), (cols, True), (rows + cols, False), (rows - cols + board.rows, False)
    with Cadical195() as solver:
        for lines, needs_a_queen in families:
            for line in range(board.rows if needs_a_queen else 2 * board.rows):
                members = (np.flatnonzero(lines == line) + 1).tolist()
                if needs_a_queen:
                    if not members:
                        return False
                    solver.add_clause(members)
                solver.append_formula([[-a, -b] for a, b in combinations(members, 2)])
        return solver.solve()


def blocked_at_random(side: int, free: int, seed: int) -> Board:
    cells = np.random.default_rng(seed).permutation(side * side)[free:]
    return Board(side, blocked=np.stack(np.divmod(cells, side), axis=1))


def diagonals_at_random(side: int, seed: int) -> Board:
    """Exclude side − 2 diagonals, each leaving four free cells in every row and column."""
    rng, (rows, cols) = np.random.default_rng(seed), np.indices((side, side))
    free, excluded = np.ones((side, side), bool), 0
    for line in rng.permutation(4 * side - 2):
        rest = free & ((rows + cols if line % 2 else rows - cols + side - 1) != line // 2)
        if excluded < side - 2 and min(rest.sum(0).min(), rest.sum(1).min()) >= 4:
            free, excluded = rest, excluded + 1
    return Board(side, blocked=np.argwhere(~free))


def against_cadical(job: str, boards: list[Board]) -> Row:
    ours, theirs = [], []
    cost = call(lambda: ours.append([bool(queens.place(b, threads=1)) for b in boards]), 2)
    peer = call(lambda: theirs.append([cadical(b) for b in boards]), 1)
    assert ours[0] == theirs[0]
    return faster(job, cost, "CaDiCaL", peer, 10)


def with_proofs(boards: list[Board]) -> Iterator[Row]:
    """Each solver writes its proof to a file. CaDiCaL gets the clauses that `export` gives."""
    formulas = [CNF(from_string=str(queens.export(board))).clauses for board in boards]

    def by_cadical() -> None:
        for clauses in formulas:
            with Cadical195(bootstrap_with=clauses, with_proof=True) as solver:
                assert not solver.solve()

    with tempfile.TemporaryDirectory() as scratch:
        proof = Path(scratch, "proof.drup")
        cost = call(lambda: [queens.place(board, proof=proof, threads=1) for board in boards])
    job = f"`place --proof`, the {len(boards)} impossible CSPLib instances"
    yield within(job, cost, "without a proof", call(lambda: [queens.place(b) for b in boards]), 3)
    yield faster(job, cost, "CaDiCaL, with its proof", call(by_cadical, 1), 1)


def rows() -> Iterator[Row]:
    load_kernels("queens")
    if (folder := CSPLIB / "queens" / "csplib").is_dir():
        cases = json.loads(ANSWERS.read_text(encoding="utf-8"))
        boards = [queens.place(folder / c["file"], diagonals=c.get("d")).board for c in cases]
        yield against_cadical("`place`, the 19 CSPLib instances", boards)
        pairs = zip(boards, cases, strict=True)
        yield from with_proofs([board for board, case in pairs if case["status"] == "impossible"])
    boards = [blocked_at_random(50, 380, seed) for seed in range(20)]
    yield against_cadical("`place`, 20 fresh blocked boards of side 50", boards)
    boards = [diagonals_at_random(20, seed) for seed in range(20)]
    yield against_cadical("`place`, 20 fresh boards of side 20 with excluded diagonals", boards)
    with tempfile.TemporaryDirectory() as scratch:
        placed = queens.place(10**7, random=True, seed=1).queens
        np.save(f"{scratch}/pins.npy", placed[np.random.default_rng(1).random(10**7) < 0.05])
        cost = damero(f"queens place 10000000 --pin-file {scratch}/pins.npy --seed 2", runs=2)
        yield in_t("`queens place 10000000`, 5% pinned", cost, 3, 1024)
