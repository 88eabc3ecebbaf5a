"""Build students' programs, and run each case in an empty folder with fixed random numbers."""

import math
import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, nullcontext
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from damero.backends.workers import supervise
from damero.judge import confinement, languages
from damero.judge.confinement import access
from damero.judge.confinement.access import Access, Rights
from damero.judge.forking import CAN_FORK, Forks
from damero.judge.languages import prebuilt
from damero.judge.languages.toolchain import WORK, Recipe, Sources, Toolchain, put
from damero.judge.process_tree import MARK, end_strays, unwinding_at_a_signal
from damero.judge.processes import Execution, Launch, execute, new_folder
from damero.model import limits
from damero.model.budget import Budget
from damero.model.cell import Array

KILL_SECONDS = 5  # the time allowed to end the running programs, after Ctrl-C
_PAUSE_SECONDS = 0.005  # the pause between lines, for a program that may ask whether more have come
_DRAWS_VARIABLE, _CALL_VARIABLE = "DAMERO_DRAWS", "DAMERO_CALL"
_SIDE = 8
_MIDDLE_BITS = 0x03FF_FFC0
# With these variables, a program does the same on any machine, and prints at once and in UTF-8.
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


class Input(NamedTuple):
    """What a program is given in one case, and what it may spend on it."""

    number: int  # the case's place, which chooses its random numbers
    typed: str
    call: str | None  # a function's name and its arguments as a Python literal, in place of `typed`
    seconds: float
    most_output: int


@contextmanager
def open_runner(
    rights: Rights, files: Sequence[Path], budget: Budget, megabytes: float = math.inf
) -> Iterator["Runner"]:
    """A `Runner` for these programs, which is cleaned up even if a signal ends damero."""
    with unwinding_at_a_signal(), new_folder() as folder:
        yield Runner(folder, rights, files, budget, megabytes)


class Runner:
    """What all the programs of one call share: the toolchain, the sandbox and the limits."""

    def __init__(
        self, folder: Path, rights: Rights, files: Sequence[Path], budget: Budget, megabytes: float
    ) -> None:
        self.rights = rights
        self.budget = budget
        self.program_megabytes = int(min(megabytes, limits.PROGRAM_MEGABYTES.most))
        self._compiler_megabytes = int(min(megabytes, limits.COMPILER_MEGABYTES.most))
        self.toolchain = Toolchain(folder, self.build, megabytes < limits.PROGRAM_MEGABYTES.most)
        self._private = access.private_folders(files)
        self._shared: dict[tuple[Path, ...], list[Path]] = {}

    @contextmanager
    def program(self, sources: Sources | None, command: list[str] | None) -> Iterator["Program"]:
        """A `Program` for sources or a command. No file or process of it outlasts the block."""
        with new_folder() as folder, ExitStack() as servers:
            if command is not None:
                file = sources.entry_file if sources else None
                recipe = prebuilt.command_recipe(command, file, self.toolchain)
            else:
                assert sources is not None
                recipe = languages.recipe_for(sources, folder, self.toolchain)
            own = [folder, self.toolchain.folder, *recipe.named]
            try:
                with confinement.granted(own) if self.rights is Rights.CONFINED else nullcontext():
                    yield Program(self, recipe, folder, servers)
            finally:
                end_strays(self.toolchain.folder.name)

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
        return supervise([building], self.budget.check, grace_seconds=KILL_SECONDS)[0]

    def variables(self, folder: Path) -> dict[str, str]:
        """The environment of a process that works in this folder."""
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

    def __init__(self, runner: Runner, recipe: Recipe, folder: Path, servers: ExitStack) -> None:
        self.runner, self.recipe, self._folder = runner, recipe, folder
        # A grader that bounds all the processes together has no room for a server.
        may_fork = CAN_FORK and recipe.serving and not runner.toolchain.is_short_of_memory
        self._forks = Forks(recipe.serving, servers) if may_fork else None

    def build(self) -> Execution | None:
        """Try the recipe's builds in turn. Return None once one works, or else the first's run."""
        failures = []
        for command in self.recipe.builds:
            built = self.runner.build(command, self._folder)
            if built.has_succeeded:
                return None
            failures.append(built.reworded({**self.recipe.as_written, **_unnamed(self._folder)}))
            if built.termination.was_stopped:
                break
        return failures[0] if failures else None

    def run(self, given: Input, stop: Array) -> Execution:
        """Run one case, in an empty folder."""
        variables = {_DRAWS_VARIABLE: random_draws(given.number), _CALL_VARIABLE: given.call or ""}
        launched = partial(self._launch, given, variables)
        if self._forks:
            execution, of_case = self._forks.run(launched, variables, given.typed, stop)
        else:
            with new_folder() as of_case:
                execution = execute(launched(of_case), given.typed, stop)
        return execution.reworded(_unnamed(of_case, self._folder))

    def _launch(self, given: Input, own: dict[str, str], of_case: Path) -> Launch:
        """Fill a case's folder, and say how to start the program there."""
        runner, recipe, work = self.runner, self.recipe, of_case / WORK
        work.mkdir(exist_ok=True)
        put(recipe.copies, of_case)
        prebuilt.link(recipe.links, work)
        variables = {**runner.variables(work), **own}
        paths = [str(runner.toolchain.folder), variables.get("PYTHONPATH")]
        variables["PYTHONPATH"] = os.pathsep.join(filter(None, paths))  # for `sitecustomize`
        return Launch(
            recipe.run(of_case),
            work,
            variables,
            runner.access(recipe.tools, [self._folder, *recipe.named], of_case),
            given.seconds,
            runner.program_megabytes,
            _PAUSE_SECONDS if recipe.is_opaque else 0,
            given.most_output,
        )


def _unnamed(*folders: Path) -> dict[str, str]:
    """Replacements that take temporary folders out of an error message."""
    return {f"{folder}{os.sep}": "" for folder in folders}


def random_draws(number: int) -> str:
    """A case's first three random draws of 32 bits, and a seed for the others.

    The code in `support` reads them from `DAMERO_DRAWS`, and replaces the language's generator.

    Any 64 cases in a row start once on each cell of the chess board, and any 8 in each of its rows.
    That holds whether a program scales a draw or takes its remainder, and whether it draws a row
    and a column or one cell, since the highest and the lowest bits both spell that cell. The third
    draw is for a program that throws its first away.
    """
    row, col = number % _SIDE, (number + number // _SIDE) % _SIDE
    rng = Random(number)

    def draw(one: int, other: int) -> int:
        middle = rng.getrandbits(32) & _MIDDLE_BITS
        return (one << 29) | (other << 26) | middle | (other << 3) | one

    return f"{draw(row, col)} {draw(col, row)} {draw(row, col)} {rng.getrandbits(24)}"
