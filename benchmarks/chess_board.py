"""Counting all the tours of the chess board. No test takes so long, so this checks the total."""

import json
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import Row, damero, in_t

PUBLISHED = 19_591_828_170_979_904  # OEIS A165134


def rows() -> Iterator[Row]:
    damero("knight count 7x8 --closed", runs=1)  # which compiles the kernel
    with tempfile.TemporaryDirectory() as scratch:
        answer = Path(scratch, "count.json")
        cost = damero(f"knight count --threads 2 --out {answer}", runs=1)
        count = json.loads(answer.read_text("utf-8"))["count"]
    if count != PUBLISHED:
        sys.exit(f"The count was {count}, but the published one is {PUBLISHED}.")
    yield in_t("`knight count`", cost, 150, 20 * 1024)
