"""The options for setting exercises: their levels, their title and the file for their key."""

from pathlib import Path

from damero.inputs import arguments
from damero.model import levels, limits
from damero.model.budget import watcher
from damero.model.notes import Note, printable
from damero.results import Found, save


def level_of(value: object) -> str | None:
    return None if value is None else arguments.called(value, "level", levels.LEVELS)


def save_key(key: Found, file: Path | None) -> None:
    if file is not None:
        save(key, file)
        watcher().notice(Note("saved-key", file=file))


def wanted_levels(count: object, level: str | None) -> list[str]:
    length = arguments.whole(count, "count")
    limits.EXERCISES.enforce(length)
    return levels.rising(length) if level is None else [level] * length


def title_of(value: object) -> str | None:
    if value is None:
        return None
    title = " ".join(printable(str(value)).split())
    limits.TITLE.enforce(len(title))
    return title
