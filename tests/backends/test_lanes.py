import platform

import pytest

from damero.backends import lanes
from tests.support import python

get_host_cpu_features = pytest.importorskip("llvmlite.binding").get_host_cpu_features
pytestmark = [pytest.mark.compile, pytest.mark.process]
X86 = ("x86_64", "AMD64")
AVX2 = "+avx,+avx2,+bmi,+bmi2,+popcnt"
PATHS = {
    "portable": ("generic", ""),
    "avx2": ("haswell", AVX2),
    "avx512": ("skylake-avx512", AVX2 + ",+avx512f,+avx512bw,+avx512dq,+avx512vl"),
}


def on_path(path, code):
    name, features = PATHS[path]
    return python(code, NUMBA_CPU_NAME=name, NUMBA_CPU_FEATURES=features)


@pytest.mark.parametrize("path", PATHS)
def test_each_vector_path_counts_right(path):
    if path != "portable" and platform.machine() not in X86:
        pytest.skip(f"this processor has no {path}")
    if path == lanes.PATH:
        pytest.skip("every other count takes this path here")
    needed = [feature[1:] for feature in PATHS[path][1].split(",") if feature]
    if not all(get_host_cpu_features().get(feature) for feature in needed):
        pytest.skip(f"this processor has no {path}")
    # A pool that is too small would show only from 16 up.
    code = """
import damero, damero.backends.lanes as lanes
half = [(0, col) for col in range(8)]
print(lanes.PATH, damero.queens.count(17), 2 * damero.queens.count(16, blocks=half))
"""
    assert on_path(path, code) == f"{path} 95815104 14772512"


@pytest.mark.skipif(platform.machine() not in X86, reason="needs the x86 compiler")
def test_the_avx512_path_compiles_on_any_x86():
    code = """
import numba, damero.backends.lanes as lanes
words = numba.uint32[::1]
@numba.njit((words,))
def f(w):
    lanes.compress_store(w, 0, lanes.popcount(lanes.load(w, 0)), lanes.load(w, 16))
print("vpcompressd" in f.inspect_asm((words,)))
"""
    assert on_path("avx512", code) == "True"
