"""Programs for the tests to judge."""

import shutil
from pathlib import Path

import pytest

from damero import magic

COMPILERS = {".c": "gcc", ".cpp": "g++", ".java": "javac"}
RIGHT = magic.example().source


def need_compiler(extension):
    names = [COMPILERS.get(extension), {".c": "clang", ".cpp": "clang++"}.get(extension)]
    if names[0] and not any(name and shutil.which(name) for name in names):
        pytest.skip(f"needs {names[0]}")


def written(name, text, encoding="utf-8"):
    need_compiler(Path(name).suffix)
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding)
    return name


def for_order_three(statement):
    """A right program, but for what it does at one order."""
    return RIGHT.replace("n = int(input())", f"n = int(input())\nif n == 3:\n    {statement}")


def codes(answer):
    return [fault["code"] for fault in answer["faults"]]
