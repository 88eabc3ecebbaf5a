"""Tell which of a folder's sources make up one program: an entry point, and all that it uses."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath
from typing import TypeAlias

from damero.judge import languages
from damero.judge.languages import python
from damero.judge.languages.toolchain import Outline, Sources, source_of
from damero.model.notes import InputError

Files: TypeAlias = Mapping[PurePosixPath, Path]  # where each is, by its path in the folder

# A test, or a package's frame, is neither an entry point nor a stranger to the program.
_AUXILIARY = re.compile(r"(?:test_.*|.*_test|tests|conftest|setup|__init__)\.py|\w+Tests?\.java")


class Project:
    """The sources of one folder, and which uses which."""

    def __init__(self, files: Files, name: str, function: str | None = None) -> None:
        self._files, self._name, self._function = files, name, function
        self._outlines = {
            path: _outline(path, file)
            for path, file in files.items()
            if languages.language_of(path)
        }
        self._definers: defaultdict[bytes, list[PurePosixPath]] = defaultdict(list)
        for path, outline in self._outlines.items():
            for defined in outline.defines:
                self._definers[defined].append(path)
        main = [path for path in self._outlines if not _AUXILIARY.fullmatch(path.name)]
        self._main = main or list(self._outlines)
        starters = [path for path, outline in self._outlines.items() if outline.is_entry]
        entries = [path for path in starters if path in main] or starters or self._main
        reached = {entry: self._reached_from(entry) for entry in entries}
        # Of two entry points that use each other, the first stands for both.
        self._programs: dict[PurePosixPath, list[PurePosixPath]] = {}
        for entry in sorted(
            entries, key=lambda one: (-len(reached[one]), one.stem.lower() != "main")
        ):
            if not any(entry in used for used in self._programs.values()):
                self._programs[entry] = reached[entry]

    @property
    def is_one_program(self) -> bool:
        """Whether one entry point uses all the other sources, of which there are some."""
        used = next(iter(self._programs.values()), [])
        return len(self._programs) == 1 and len(used) > 1 and set(self._main) <= set(used)

    def programs(self) -> list[Sources]:
        """Each entry point with the sources that it uses, and their headers and data."""
        found = []
        for entry in (path for path in self._files if path in self._programs):
            used = self._programs[entry]
            if languages.has_headers(entry):
                used = self._with_headers(used)
            files = {path: self._files[path] for path in used}
            start = self._with_the_function(used) or entry
            found.append(Sources(start, files, self._name, self._data_of(start, used)))
        if self._function:
            found = [one for one in found if self._with_the_function([one.entry])] or found
        return found

    def _with_headers(self, used: list[PurePosixPath]) -> list[PurePosixPath]:
        """Some sources, and the headers that they name in any case, as Windows allows."""
        found, headers = list(used), list(filter(languages.is_header, self._files))
        for path in found:
            text = _text(self._files[path]).lower().replace(b"\0", b"") if headers else b""
            named = (one for one in headers if os.fsencode(one.name.lower()) in text)
            found += [header for header in named if header not in found]
        return found

    def _data_of(self, entry: PurePosixPath, used: list[PurePosixPath]) -> Files:
        """The data files that the sources name, by their paths from the entry point's folder."""
        data = [path for path in self._files if path.suffix.lower() in languages.DATA_EXTENSIONS]
        whole = b"".join(_text(self._files[path]) for path in used) if data else b""
        return {
            path.relative_to(entry.parent): self._files[path]
            for path in data
            if path.is_relative_to(entry.parent) and os.fsencode(path.name) in whole
        }

    def _with_the_function(self, paths: list[PurePosixPath]) -> PurePosixPath | None:
        if self._function is None:
            return None
        written = (path for path in paths if languages.is_python(path))
        has_it = (
            one for one in written if self._function in python.functions_of(_text(self._files[one]))
        )
        return next(has_it, None)

    def _reached_from(self, entry: PurePosixPath) -> list[PurePosixPath]:
        reached = [entry]
        for path in reached:
            reached += [used for used in dict.fromkeys(self._used_by(path)) if used not in reached]
        return reached

    def _used_by(self, path: PurePosixPath) -> Iterator[PurePosixPath]:
        """The sources in its language that define what it mentions; of several, the nearest."""
        outline = self._outlines[path]
        for name in sorted(outline.mentions & self._definers.keys()):
            others = [one for one in self._definers[name] if one != path and _is_akin(one, path)]
            nearest = max((_shared_folders(one, path) for one in others), default=0)
            near = [one for one in others if _shared_folders(one, path) == nearest]
            # Of a source and its old copy, the one that has its header's name is meant.
            yield from [one for one in near if os.fsencode(one.stem) in outline.mentions] or near
        if languages.is_python(path):
            packages = (folder / "__init__.py" for folder in path.parents)
            yield from (package for package in packages if package in self._outlines)


def _is_akin(one: PurePosixPath, other: PurePosixPath) -> bool:
    first, second = languages.language_of(one), languages.language_of(other)
    return first is not None and second is not None and first.outline is second.outline


def _shared_folders(one: PurePosixPath, other: PurePosixPath) -> int:
    return len(set(one.parents) & set(other.parents))


def _outline(path: PurePosixPath, file: Path) -> Outline:
    language, text = languages.language_of(path), _text(file)
    assert language is not None
    return language.outline(path, text)


def _text(file: Path) -> bytes:
    """A source, or nothing if it cannot be read. Whatever builds it will say why."""
    try:
        return source_of(file) if file.is_file() else b""
    except (InputError, OSError):
        return b""
