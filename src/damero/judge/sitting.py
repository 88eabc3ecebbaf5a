"""Where and how the programs of one call are built and run."""

import math
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from damero.backends.workers import supervise
from damero.judge import chance, confinement, languages, run_command
from damero.judge.confinement import access
from damero.judge.confinement.access import Access, Rights
from damero.judge.languages.toolchain import Recipe, Toolchain
from damero.judge.process_tree import MARK, end_strays
from damero.judge.processes import Execution, Launch, execute
from damero.model import limits
from damero.model.budget import Budget
from damero.model.cell import Array

ENDING_SECONDS = 5  # to end the programs that are running, after Ctrl-C
_PAUSE_SECONDS = 0.005  # between lines, for a program that may ask whether more have come
# With these, a program does the same on any machine, and prints at once and in UTF-8.
_SETTINGS = {
    "LC_ALL": "C.UTF-8",
    "TERM": "dumb",
    "OMP_NUM_THREADS": "2",
    "OMP_WAIT_POLICY": "passive",
    "OPENBLAS_NUM_THREADS": "1",
    "PYTHONHASHSEED": "0",
    "PYTHONIOENCODING": "utf-8",
    "PYTHONUNBUFFERED": "1",
    "PYTHON_COLORS": "0",
}


@contextmanager
def new_folder() -> Iterator[Path]:
    with TemporaryDirectory(prefix="damero-", ignore_cleanup_errors=True) as name:
        yield Path(name).resolve()


class Sitting:
    """What is the same for every program that is judged. `folder` is an empty one, for its use."""

    def __init__(
        self,
        folder: Path,
        rights: Rights,
        files: Sequence[Path],
        budget: Budget,
        megabytes: float = math.inf,
    ) -> None:
        self.rights = rights
        self.budget = budget
        self.program_megabytes = int(min(megabytes, limits.PROGRAM_MEGABYTES.most))
        self._compiler_megabytes = int(min(megabytes, limits.COMPILER_MEGABYTES.most))
        self.toolchain = Toolchain(folder, self.build, megabytes < limits.PROGRAM_MEGABYTES.most)
        self._private = access.private_folders(files)
        self._shared: dict[tuple[Path, ...], list[Path]] = {}

    @contextmanager
    def program(self, file: Path | None, command: list[str] | None) -> Iterator["Program"]:
        """A file, or else a command, that is ready to build. Nothing of it outlasts the block."""
        with new_folder() as folder:
            if command is not None:
                recipe = self._of_command(command, file)
            else:
                assert file is not None
                recipe = languages.recipe_for(file, folder, self.toolchain)
            own = [folder, self.toolchain.folder, *recipe.named]
            try:
                with confinement.granted(own) if self.rights is Rights.CONFINED else nullcontext():
                    yield Program(self, recipe, folder)
            finally:
                end_strays(self.toolchain.folder.name)

    def _of_command(self, command: list[str], file: Path | None) -> Recipe:
        words, named, links, tools = run_command.located(command, file)
        # A command that sets Python's path must still find `sitecustomize`.
        kept = f"PYTHONPATH={self.toolchain.folder}{os.pathsep}"
        words = [word.replace("PYTHONPATH=", kept) for word in words]
        return Recipe([], lambda _: words, tools, named, links, is_opaque=True)

    def build(self, command: list[str], folder: Path) -> Execution:
        """Run a compiler in a folder."""
        launch = Launch(
            command,
            folder,
            self.variables(folder),
            self.access([Path(command[0])], [], folder),
            limits.COMPILER_SECONDS.most,
            self._compiler_megabytes,
        )
        building = partial(execute, launch, "")
        return supervise([building], self.budget.check, patience=ENDING_SECONDS)[0]

    def variables(self, folder: Path) -> dict[str, str]:
        mark = {MARK: self.toolchain.folder.name}
        return {**access.variables(self.rights, folder), **_SETTINGS, **mark}

    def access(self, tools: Sequence[Path], own: Sequence[Path], folder: Path) -> Access | None:
        """What a process in this folder may use, or None if it is not confined."""
        if self.rights is not Rights.CONFINED:
            return None
        if tuple(tools) not in self._shared:
            self._shared[tuple(tools)] = access.shared(tools, self._private)
        return Access(self._shared[tuple(tools)], [self.toolchain.folder, *own], folder)


class Program:
    """One student's program, in the folder in which it is built."""

    def __init__(self, sitting: Sitting, recipe: Recipe, folder: Path) -> None:
        self._sitting, self._recipe, self._folder = sitting, recipe, folder

    def build(self) -> Execution | None:
        """Build it. If no way of doing so works, return the run of the first."""
        failures = []
        for command in self._recipe.builds:
            built = self._sitting.build(command, self._folder)
            if built.has_succeeded:
                return None
            failures.append(built.reworded({**self._recipe.as_written, **_unnamed(self._folder)}))
            if built.ending.was_stopped:
                break
        return failures[0] if failures else None

    def run(self, number: int, typed: str, seconds: float, stop: Array) -> Execution:
        """Run the case of this number, in an empty folder."""
        sitting, recipe = self._sitting, self._recipe
        with new_folder() as of_case:
            work = of_case / "work"
            work.mkdir()
            run_command.link(recipe.links, work)
            variables = {**sitting.variables(work), chance.VARIABLE: chance.of_case(number)}
            paths = [str(sitting.toolchain.folder), variables.get("PYTHONPATH")]
            variables["PYTHONPATH"] = os.pathsep.join(filter(None, paths))  # for `sitecustomize`
            launch = Launch(
                recipe.run(of_case),
                work,
                variables,
                sitting.access(recipe.tools, [self._folder, *recipe.named], of_case),
                seconds,
                sitting.program_megabytes,
                _PAUSE_SECONDS if recipe.is_opaque else 0,
            )
            return execute(launch, typed, stop).reworded(_unnamed(of_case, self._folder))


def _unnamed(*folders: Path) -> dict[str, str]:
    """What takes temporary folders out of an error, since they mean nothing to its reader."""
    return {f"{folder}{os.sep}": "" for folder in folders}
