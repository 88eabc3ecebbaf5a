"""What the languages share: their compilers, each tried once, and the code that goes with them."""

import os
import shutil
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from damero.judge.processes import Execution
from damero.model.notes import InputError, Note, quoted

_SUPPORT = Path(__file__).parents[1] / "support"


class Recipe(NamedTuple):
    """How to build one program in its folder, and how to run it."""

    builds: Sequence[list[str]]  # tried in turn; if all fail, the errors are those of the first
    run: Callable[[Path], list[str]]  # it gets a folder that is one case's alone
    tools: Sequence[Path] = ()  # the compilers and interpreters that it needs
    named: Sequence[Path] = ()  # its own files that lie outside its folder
    links: Sequence[Path] = ()  # those of them that it finds by a relative path
    is_opaque: bool = False  # damero has not built it, so it cannot know how it reads its input
    as_written: Mapping[str, str] = {}  # for each text that was adapted, the student's own


class Toolchain:
    """A folder with a copy of `support`, which every program may read."""

    def __init__(
        self, folder: Path, build: Callable[[list[str], Path], Execution], is_short_of_memory: bool
    ) -> None:
        self.folder = folder
        self.is_short_of_memory = is_short_of_memory
        self._build = build
        self._tried: dict[tuple[str, ...], Execution | None] = {}
        # Only the contents are copied, since an installed package may be read-only.
        for source in _SUPPORT.rglob("*.*"):
            copy = folder / source.relative_to(_SUPPORT)
            copy.parent.mkdir(exist_ok=True)
            copy.write_bytes(source.read_bytes())

    def succeeds(self, command: list[str]) -> bool:
        """Whether a command works in this folder. It is run only the first time."""
        tried = self._trial(command)
        return tried is not None and tried.has_succeeded

    def _trial(self, command: list[str]) -> Execution | None:
        if tuple(command) not in self._tried:
            try:
                self._tried[tuple(command)] = self._build(command, self.folder)
            except OSError:
                self._tried[tuple(command)] = None
        return self._tried[tuple(command)]

    def compiler(self, kit: str, names: Sequence[str], trials: Sequence[list[str]]) -> str:
        """The first of these that does each trial. With none, `get.KIT.SYSTEM` says what to do.

        To be on the path is not enough: macOS has a `gcc` and a `javac` that only offer to install.
        """
        system = {"win32": "windows", "darwin": "mac"}.get(sys.platform, "linux")
        how = Note(f"get.{kit}.{system}")
        found = [os.path.abspath(path) for name in names if (path := shutil.which(name))]
        if not found:
            raise InputError("no-compiler", name=names[0], how=how)
        for path in found:
            if all(self.succeeds([path, *trial]) for trial in trials):
                return path
        failed = next(trial for trial in trials if not self.succeeds([found[0], *trial]))
        tried = self._trial([found[0], *failed])
        said = (tried.errors + tried.output).strip().partition("\n")[0] if tried else ""
        raise InputError("no-compiler.broken", name=Path(found[0]).name, said=quoted(said), how=how)
