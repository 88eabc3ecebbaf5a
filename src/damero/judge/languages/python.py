"""Python programs, which run on damero's own Python."""

import re
import sys
from pathlib import Path

from damero.judge.languages.toolchain import Recipe, Toolchain, as_utf8, plain_stem, source_of

_CODING = re.compile(rb"(?:.*\n)?[ \t]*#.*coding[:=]")


def recipe(file: Path, folder: Path, toolchain: Toolchain) -> Recipe:
    """Copy a source into a folder. Building it only checks its syntax."""
    source, name = source_of(file), f"{plain_stem(file)}.py"
    if not _CODING.match(source):
        source = as_utf8(source)
    (folder / name).write_bytes(source)
    toolchain.succeeds([sys.executable, "-I", "-m", "py_compile", "sitecustomize.py"])

    def run(of_case: Path) -> list[str]:
        (of_case / name).write_bytes(source)  # it may keep a scratch file beside itself
        return [sys.executable, str(of_case / name)]

    return Recipe([[sys.executable, "-I", "-m", "py_compile", name]], run)
