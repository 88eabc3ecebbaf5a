"""Counting queens, as whole warm processes."""

from collections.abc import Iterator
from functools import partial

from benchmarks.measure import Row, call, damero, faster, in_t, within
from damero import queens
from damero.backends.lanes import PATH

AVX2 = {"NUMBA_CPU_NAME": "haswell", "NUMBA_CPU_FEATURES": "+avx,+avx2,+bmi,+bmi2,+popcnt"}


def rows() -> Iterator[Row]:
    yield in_t("`queens count 17 --threads 1`", damero("queens count 17 --threads 1"), 0.6, 400)
    one = damero("queens count 18 --threads 1")
    yield in_t("`queens count 18 --threads 1`", one, 1.6)
    yield in_t("`queens count 19 --threads 1`", damero("queens count 19 --threads 1", runs=1), 14)
    twenty = damero("queens count 20 --threads 2", runs=1)
    yield in_t("`queens count 20 --threads 2`", twenty, 18)
    two = damero("queens count 18 --threads 2")
    yield faster("`queens count 18 --threads 2`, whole process", two, "one thread", one, 1.7)
    alone, paired = (call(partial(queens.count, 18, threads=threads)) for threads in (1, 2))
    yield faster("`count(18, threads=2)`, in process", paired, "one thread", alone, 1.7)
    if PATH == "avx512":
        narrow = damero("queens count 18 --threads 1", runs=2, **AVX2)
        yield within("`queens count 18`, AVX2 path", narrow, "AVX-512", one, 1.5)
        narrow = damero("queens count 20 --threads 2", runs=1, **AVX2)
        yield in_t("`queens count 20 --threads 2`, AVX2 path", narrow, 18)
