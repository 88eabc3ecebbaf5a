"""A program's marks as Gradescope and Moodle's Virtual Programming Lab take them."""

import json
import math
import os
from collections.abc import Callable, Sequence
from typing import NamedTuple

import psutil

from damero.backends import memory
from damero.judge.scores import GroupScore

FORMATS = ("json", "txt")
_SPARE_MEGABYTES = 6  # for VPL's own scripts, and for what a compiler takes between two polls


class StudentReport(NamedTuple):
    """All that a student is told."""

    headline: str
    score: float
    groups: Sequence[GroupScore]
    feedback: Sequence[str]  # one for each line


def gradescope(report: StudentReport) -> str:
    """A `results.json`. Every text is declared plain, so a program's output is never HTML."""
    tests = [
        {
            "name": group.title,
            "score": group.score,
            "max_score": group.points,
            "status": "passed" if group.score == group.points else "failed",
            "output": group.tally,
        }
        for group in report.groups
    ]
    results = {
        "score": report.score,
        "output": "\n".join([report.headline, "", *report.feedback]).strip(),
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "tests": tests,
    }
    return json.dumps(results, indent=2) + "\n"


def megabytes_left(platform: str | None) -> float:
    """The memory for a program or its compiler. Past it, VPL would end the job with no report."""
    most = os.environ.get("VPL_MAXMEMORY", "")
    if platform != "vpl" or not most.isdecimal() or int(most) == 0:
        return math.inf
    left = int(most) - psutil.Process().memory_info().rss
    return left / memory.MEGABYTE - _SPARE_MEGABYTES


def vpl(report: StudentReport) -> str:
    """What `vpl_execution` prints. In a comment, `-` starts a title and `>` a line kept as it is.

    Every line but the last is a comment of its own, so no program's output can pass for a grade.
    """
    comments = [f"-{report.headline}"]
    comments += [f">{group.title}: {group.tally}" for group in report.groups]
    if report.feedback:
        comments += [f">{line}" for line in ["", *report.feedback]]
    return "".join(f"Comment :=>>{line}\n" for line in comments) + f"Grade :=>> {report.score}\n"


WRITERS: dict[str, Callable[[StudentReport], str]] = {"gradescope": gradescope, "vpl": vpl}
