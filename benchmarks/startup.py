"""Small questions, as whole processes."""

import sys
from collections.abc import Iterator

from benchmarks.measure import Cost, Row, damero, process, within

QUESTIONS = {
    "queens ask": "8",
    "knight ask": "f 1 e 3",
    "magic ask": "10",
    "queens place": "",
    "queens count": "",
    "knight move f1 e3": "",
    "magic make 10": "",
}


def rows() -> Iterator[Row]:
    imports = Cost(process(sys.executable, "-c", "import numpy, click", runs=10).seconds)
    for line, typed in QUESTIONS.items():
        cost = Cost(damero(line, runs=10, stdin=typed).seconds)
        yield within(f"`{line}`", cost, "`import numpy, click`", imports, 2)
