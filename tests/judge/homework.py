"""Programs for the tests to judge."""

from pathlib import Path

import pytest

from damero import magic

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
