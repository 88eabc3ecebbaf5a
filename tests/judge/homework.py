"""Programs for the tests to judge."""

from pathlib import Path

import pytest

from damero import magic
from damero.judge.grading import grade
from damero.judge.marks import Assessment, Marking, Marks
from damero.judge.processes import Execution, Termination

COMPILERS = {".c": "gcc", ".cpp": "g++", ".java": "javac"}
RIGHT = magic.example().source


def case_for(name, *more):
    """A test's parameters, of which the first is a file name, marked with that file's compiler."""
    compilers = [compiler for ending, compiler in COMPILERS.items() if name.endswith(ending)]
    return pytest.param(name, *more, marks=list(map(pytest.mark.toolchain, compilers)))


def written(name, text, encoding="utf-8"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding)
    return name


def for_order_three(statement):
    """A right program, but for what it does at one order."""
    return RIGHT.replace("n = int(input())", f"n = int(input())\nif n == 3:\n    {statement}")


def codes(answer):
    return [fault["code"] for fault in answer["faults"]]


def marks(assignment, program):
    """The marks of a function from the words of an input to an output, in place of a program."""
    runs = [
        (case, Execution(Termination.FINISHED, 0, program(*case.typed.split()), ""))
        for case in assignment.cases
    ]
    results = grade(assignment, runs)
    return Marks("program", Assessment(results, assignment.mistakes(results)), Marking(assignment))


def mistakes(found):
    assert not found
    return [fault.mistake._key.removeprefix("mistake.") for fault in found.faults if fault.mistake]


def assert_right(found):
    assert (found.faults, found.score) == ((), 10), repr(found)
