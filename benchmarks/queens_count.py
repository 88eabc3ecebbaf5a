"""Counting queens, as whole warm processes, beside T and beside release 1.1."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import Cost, Row, damero, faster, in_t, process
from damero.backends.lanes import PATH

RELEASE = "427624a"
PATHS = {
    "avx512": {},
    "avx2": {"NUMBA_CPU_NAME": "haswell", "NUMBA_CPU_FEATURES": "+avx,+avx2,+bmi,+bmi2,+popcnt"},
    "portable": {"NUMBA_CPU_NAME": "x86-64-v2", "NUMBA_CPU_FEATURES": "+sse4.2,+ssse3,+popcnt"},
}
# It counts the first of a job's pieces, which come in a scattered order.
SAMPLE = """
import sys, time, numpy
from {module} import {job} as Job
side, share, stop = int(sys.argv[1]), float(sys.argv[2]), numpy.zeros(1, numpy.int64)
job = Job({board})
job.count(range(1), stop)
started, pieces = time.perf_counter(), round(job.pieces * share)
job.count(range(pieces), stop)
open(sys.argv[3], "w").write(str((time.perf_counter() - started) * job.pieces / pieces))
"""


def _sampled(module: str, job: str, board: str, side: int, share: float, **settings: str) -> Cost:
    with TemporaryDirectory() as folder:
        code, file = SAMPLE.format(module=module, job=job, board=board), Path(folder, "seconds")
        cost = process(sys.executable, "-c", code, side, share, file, runs=1, **settings)
        return cost._replace(seconds=float(file.read_text()))


def _beside_the_release(old: dict[str, str]) -> Iterator[Row]:
    for name in list(PATHS)[list(PATHS).index(PATH) :]:
        settings = {} if name == PATH else PATHS[name]
        damero("queens count 18", 1, **settings)  # to compile
        damero("queens count 16", 1, **settings, **old)
        line = "queens count 20 --threads 1"
        now, then = damero(line, 1, **settings), damero(line, 1, **settings, **old)
        yield faster(f"`{line}`, on the {name} path", now, "1.1", then, 3)
        if not settings:
            two = damero("queens count 20 --threads 2", 2)
            yield faster("`queens count 20 --threads 2`", two, "one thread", now, 1.8)
    for side, share in ((21, 0.1), (22, 0.02)):
        masks = "((1 << side) - 1,) * side"
        now = _sampled("damero.queens.counting.colours.plan", "ColoursJob", masks, side, share)
        then = _sampled("damero.puzzles.queens.halves", "HalvesJob", "side", side, share / 5, **old)
        yield faster(f"Side {side} on one thread, from a sample", now, "1.1", then, 3)
    line = "queens count 18 --block 1,1 --block 5,7 --block 9,9 --threads 1"
    damero("queens count 15", 1, **old)
    yield faster(
        "Side 18 with three blocked cells", damero(line, 2), "1.1", damero(line, 1, **old), 5
    )


def rows() -> Iterator[Row]:
    yield in_t("`queens count 17 --threads 1`", damero("queens count 17 --threads 1"), 0.6, 400)
    yield in_t("`queens count 18 --threads 1`", damero("queens count 18 --threads 1"), 1.6)
    yield in_t("`queens count 19 --threads 1`", damero("queens count 19 --threads 1", runs=1), 14)
    yield in_t("`queens count 40 --queens 3`", damero("queens count 40 --queens 3"), 0)
    with TemporaryDirectory() as folder:
        root = Path(__file__).parent.parent
        archive = subprocess.run(["git", "archive", RELEASE, "src"], cwd=root, capture_output=True)
        if archive.returncode == 0:  # a download has no history
            subprocess.run(["tar", "x", "-C", folder], input=archive.stdout, check=True)
            yield from _beside_the_release({"PYTHONPATH": f"{folder}/src", "DAMERO_CACHE": folder})
