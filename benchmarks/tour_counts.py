"""Counting and listing tours, as whole warm processes."""

from collections.abc import Iterator

from graphillion import GraphSet

from benchmarks.knight import edges
from benchmarks.measure import Row, call, damero, faster, in_t
from damero import Board

# Each command line, with its targets in T and in megabytes. 0 is for no target.
JOBS = [
    ("knight count 6x8 --closed", 1, 600),
    ("knight count 7x8 --closed", 1, 0),
    ("knight count 7", 3, 0),
    ("knight count --closed", 10, 2560),
    ("knight count 6x8", 0, 0),
    ("knight count 6x10 --closed", 0, 0),
    ("knight count 7x10 --closed", 0, 0),
    ("knight count 5x400 --closed", 0, 0),
    ("knight list --closed --limit 100000", 0, 0),
]


def graphillion(board: Board) -> int:
    GraphSet.set_universe(edges(board), traversal="as-is")
    return GraphSet.cycles(is_hamilton=True).len()


def rows() -> Iterator[Row]:
    ours, theirs = damero("knight count 6x7 --closed"), call(lambda: graphillion(Board(7, 6)), 1)
    yield faster("`knight count 6x7 --closed`", ours, "Graphillion", theirs, 10)
    for line, most, megabytes in JOBS:
        yield in_t(f"`{line}`", damero(f"{line} --threads 2", runs=2), most, megabytes)
