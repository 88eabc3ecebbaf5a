"""A question of classroom size neither compiles nor loads an engine."""

import pytest

from tests.support import python

QUESTIONS = [
    "queens count 12",
    "queens count 13 --pin 1,3",
    "queens count 10 --queens 6",
    "queens list 10",
    "queens list 11 --block 1,1 --up-to-symmetry",
    "queens list 20 --limit 3",
    "magic count 4",
    "magic count 5 --pandiagonal",
    "magic list 4 --up-to-symmetry",
]


@pytest.mark.process
def test_classroom_questions_load_no_engine(tmp_path):
    code = f"""
import sys
from damero.cli.main import run
for line in {QUESTIONS!r}:
    assert run(line.split()) == 0, line
print(sorted({{"numba", "ortools"}} & set(sys.modules)))
"""
    assert python(code, DAMERO_CACHE=str(tmp_path)).splitlines()[-1] == "[]"
