"""The files that several names, a folder or a wildcard stand for."""

import glob
import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePath

from damero.files.read import typed
from damero.model.notes import InputError, quoted

# What systems and office programs leave in a folder.
_LITTER = re.compile(r"\.|~\$|__MACOSX$|Thumbs\.db$|desktop\.ini$")
# Brackets are a wildcard only before an extension, since `[1, 2]` is a cell.
_WILDCARD = re.compile(r"[*?]|\[.*\].*\.")
_SORTED_DIGITS = 20


def files(names: Sequence[str], spared: Sequence[str]) -> list[Path] | None:
    """The files that the names stand for, but for those `spared`; None for one plain name."""
    if len(names) < 2 and not any(_is_many(name) for name in names):
        return None
    skipped = {os.path.realpath(name) for name in spared}
    found: list[Path] = []
    for name in names:
        if _is_many(name):
            kept = [path for path in _matches(name) if os.path.realpath(path) not in skipped]
            if not kept:
                raise InputError("no-files", given=quoted(name))
            found += sorted(kept, key=natural_order)
        elif os.path.realpath(name) not in skipped:
            found.append(Path(name))
    if not found:
        raise InputError("no-files", given=quoted(names[0]))
    return list(dict.fromkeys(found))


def is_litter(name: str) -> bool:
    return _LITTER.match(name) is not None


def _is_many(name: str) -> bool:
    """Whether it is a folder or a wildcard."""
    if typed.size(name):  # `5*8` is a board
        return False
    if os.path.lexists(name):
        return os.path.isdir(name)
    return _WILDCARD.search(name) is not None


def _matches(name: str) -> Iterator[Path]:
    """The files in a folder, or those that a wildcard matches and those in the folders it does."""
    matches = [name] if os.path.isdir(name) else glob.glob(name, recursive=True)
    for match in matches:
        if not os.path.isdir(match):
            yield Path(match)
        for folder, folders, members in os.walk(match):
            folders[:] = [member for member in folders if not is_litter(member)]
            yield from (Path(folder, member) for member in members if not is_litter(member))


def natural_order(path: PurePath) -> str:
    """A key that puts 2 before 10, and Á with A."""
    letters = unicodedata.normalize("NFD", str(path).lower())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(_SORTED_DIGITS), plain)
