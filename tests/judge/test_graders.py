"""The manual's script for VPL, run as that grader runs it on its default settings."""

import os
import re
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from damero import queens
from tests.judge.homework import case_for, written
from tests.support import ROOT, linux_only

pytestmark = pytest.mark.process
MEMORY = 128 * 2**20
HEADERS = ("algorithm", "cmath", "iomanip", "iostream", "string", "vector")
IN_CPP = "".join(f"#include <{name}>\n" for name in HEADERS) + queens.example("c").source


def graded(name):
    """The last line of the report, and the most memory that the job's processes had together."""
    manual = (ROOT / "docs" / "judging.md").read_text(encoding="utf-8")
    (script,) = (one for one in re.findall(r"(?s)```sh\n(.*?)```", manual) if "vpl_exec" in one)
    written("vpl_environment.sh", f"export VPL_SUBFILE0={name} VPL_MAXMEMORY={MEMORY}")
    subprocess.run(["bash", "-c", script], check=True)
    path = {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    with open("report", "w") as report:
        job, most = psutil.Popen("./vpl_execution", stdout=report, env=os.environ | path), 0
    while job.poll() is None:
        with suppress(psutil.Error):
            processes = [job, *job.children(recursive=True)]
            most = max(most, sum(one.memory_info().rss for one in processes))
        time.sleep(0.02)
    return Path("report").read_text().splitlines()[-1], most


@linux_only
@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("one.py", queens.example().source),
        case_for("one.cpp", IN_CPP),
        case_for("Main.java", queens.example("java").source),
    ],
    ids=["python", "c++", "java"],
)
def test_a_right_program_fits(run, name, source):
    grade, most = graded(written(name, source))
    assert (grade, most < MEMORY) == ("Grade :=>> 10", True), most


@linux_only
@pytest.mark.parametrize("name", ["one.py", ""])
def test_a_program_that_would_not_fit_or_none_gets_a_report(run, name):
    if name:
        written(
            name, "import time; hoard = b'x' * 200_000_000; time.sleep(2); print('No solution')"
        )
    assert graded(name)[0] == "Grade :=>> 0"
    assert ("of memory" if name else "Cannot read") in Path("report").read_text()
