"""The files that a command refuses to replace, before it starts its work."""

import os
from collections.abc import Iterable
from itertools import chain, count
from pathlib import Path

from damero.files import write
from damero.model.notes import InputError


def require_unused(name: str | None, used: Iterable[str], option: str) -> None:
    """Refuse to write to a file that the command also uses. Not even `--force` allows that."""
    if name and any(_is_same_file(name, other) for other in used if other):
        raise InputError("out-in-use", file=name, option=option)


def require_replaceable(name: str | None, option: str, is_table: bool = False) -> None:
    """Refuse to replace what may be someone's work.

    A table of faults or marks replaces only another, and a workbook only one of damero's own.
    """
    if not name or not os.path.isfile(name) or os.path.getsize(name) == 0:
        return
    from damero.files.write import recognise  # most commands replace nothing, and need not load it

    path = Path(name)
    if write.extension_of(path) == "xlsx" and not recognise.is_own_workbook(path):
        raise InputError("protected.workbook", file=name, option=option)
    if is_table and not recognise.is_table_of_marks(path):
        raise InputError("protected.no-table", file=name, option=option)


def for_a_part(target: Path) -> Path:
    """The file for the finished part of a job, which must replace no earlier whole."""
    others = (target.with_stem(f"{target.stem}-part{number}") for number in count(1))
    return next(name for name in chain([target], others) if not os.path.lexists(name))


def _is_same_file(name: str, other: str) -> bool:
    try:
        return os.path.samefile(name, other)  # some disks ignore the case of a name
    except (OSError, ValueError):  # one of them does not exist yet
        return os.path.realpath(name) == os.path.realpath(other)
