"""Python programs as the launcher runs them: as functions, and as forks of one Python."""

import pytest

from damero import knight, magic, queens
from damero.judge import runner
from tests.judge.homework import RIGHT, for_order_three, written
from tests.support import linux_only

pytestmark = pytest.mark.process
SEARCH = queens.example(task="all", function="every").source


@pytest.mark.slow
@pytest.mark.parametrize(
    ("task", "value"),
    [
        ("one", "found[0] if found else None"),
        ("one", "bool(found) and {r: c for r, c in enumerate(found[0])}"),
        ("one", "{(r + 1, c + 1) for r, c in enumerate(found[0])} if found else set()"),
        ("one", "(True, np.eye(n, dtype=int)[found[0]]) if found else (False, None)"),
        ("one", "'\\n'.join(rows(found[0])) if found else 'No hay solución'"),
        ("all", "list(map(rows, found))"),
        ("all", "(tuple(one) for one in found)"),
        ("all", "[[list(row) for row in rows(one)] for one in found]"),
        ("count", "np.int64(len(found))"),
    ],
)
def test_the_forms_that_a_function_returns(run, task, value):
    helpers = (
        "import numpy as np\nrows = lambda q: [('.' * c + 'Q').ljust(len(q), '.') for c in q]\n"
    )
    body = f"def solve(n):\n    found = every(n)\n    print('No solution', 7)\n    return {value}\n"
    written("a.py", SEARCH + helpers + body + "print(solve(int(input())))")
    assert queens.judge("a.py", task=task, sizes="1-6", function="solve")
    written("a.py", SEARCH.replace("abs(column", "(column") + helpers + body)
    assert not queens.judge("a.py", task=task, sizes="1-6", function="solve")


@pytest.mark.sample
def test_leetcodes_class_and_its_names(run):
    method = (
        "    def totalNQueens(self, n: int) -> Optional[int]:\n        return len(deque(every(n)))"
    )
    written("a.py", f"{SEARCH}class Solution:\n{method}")
    assert queens.judge("a.py", task="count", sizes="4,6", function="totalNQueens")


@pytest.mark.slow
def test_a_function_that_is_missing_or_fails(run):
    written("a.py", SEARCH + "def broken(n):\n    return [][n]\n")
    absent = queens.judge("a.py", task="all", sizes="4-5", function="solve")
    assert (absent.faults[0].code, absent.looks_like[-2:]) == (
        "no-function",
        ["--function", "every"],
    )
    told = repr(queens.judge("a.py", task="all", sizes="4-5", function="broken"))
    assert ("In the call broken(4)" in told, "IndexError" in told, "launch" in told) == (
        True,
        True,
        False,
    )


@pytest.mark.slow
def test_a_function_that_gets_a_grid_needs_no_size(run):
    options = {"task": "check", "input": "{grid}", "base": 0, "function": "checkValidGrid"}
    assert knight.judge(written("a.py", knight.example(**options).source), **options).total > 30


@linux_only
@pytest.mark.parametrize(
    "source",
    [
        "import random, time\nprint(random.random(), random.randrange(99), int(time.time()))",
        "import numpy as np\nprint(input(), np.random.rand(), np.random.default_rng().random())",
        "import os\nprint(input(), os.listdir(), __name__)\nopen('x', 'w')\n1 / 0",
        "out = open(1, 'w')\nout.write(input())",
        "import atexit\natexit.register(print, input())",
        "import threading\nthreading.Timer(0.1, print, [input()]).start()",
    ],
    ids=["random", "numpy", "folder", "unflushed", "at exit", "thread"],
)
def test_a_fork_does_just_what_a_new_python_does(run, monkeypatch, source):
    written("a.py", source)
    seen = []
    real = runner.Program.run
    monkeypatch.setattr(runner.Program, "run", lambda *given: seen.append(real(*given)) or seen[-1])
    monkeypatch.setattr("damero.judge.lookalikes.Lookalikes.of", lambda *_: None)
    for can_fork in (True, False):
        monkeypatch.setattr(runner, "CAN_FORK", can_fork)
        magic.judge("a.py", task="odd", sizes="3,5,7", threads=1)
    assert seen[:3] == seen[3:]
    assert len({one.output for one in seen}) == 3


@linux_only
@pytest.mark.parametrize("signal", ["SIGKILL", pytest.param("SIGSTOP", marks=pytest.mark.slow)])
def test_a_program_that_attacks_its_server_loses_only_that_case(run, signal):
    written(
        "a.py",
        for_order_three(
            f"import os, signal, time; time.sleep(0.2); os.kill(os.getppid(), signal.{signal})"
        ),
    )
    marks = magic.judge("a.py", sizes="3,4,6", seconds=1, trust=True)
    assert (marks.passed, marks.faults[0].input) == (2, "3")


def test_a_programs_own_module_hides_the_standard_one(run):
    written("one/random.py", RIGHT)
    written("one/main.py", "import random\nprint()")
    assert magic.judge("one", sizes="3,4")
