"""Build a program, run it on every case, and find the flaw of each."""

import os
import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from damero.classroom import programs
from damero.classroom.assignment import UNREADABLE, Assignment, Case, Flaw, Trial
from damero.classroom.printed import each_printed
from damero.classroom.process_tree import end_strays, unwinding_at_a_signal
from damero.classroom.processes import Ending, Execution, Launch, execute
from damero.core import limits
from damero.core.atomic import cause
from damero.core.budget import Budget
from damero.core.cell import Array
from damero.core.notes import InputError, Note, printable
from damero.engines.workers import supervise

NOT_RUN = "not-run"
_ASKS_MORE = "asks-more"
_UNANSWERED = (UNREADABLE, _ASKS_MORE, Ending.CRASHED.value)
_END_OF_INPUT = re.compile(r"^EOFError|java\.util\.NoSuchElementException", re.MULTILINE)
_SPARE_ENTERS, _RETRY_SECONDS = "\n" * 5, 0.5
_STOPS_TO_GIVE_UP = 2  # if no case has ended by itself
_ENDING_SECONDS = 5  # to end the programs that are running, after Ctrl-C


class Sitting(NamedTuple):
    """What is the same for every program that is judged."""

    assignment: Assignment
    cases: list[Case]
    command: list[str] | None  # that runs a program, in place of building it
    seconds: float
    budget: Budget


def trials_of(
    sitting: Sitting, file: Path | None, progress: Callable[[float], None]
) -> list[Trial]:
    """A trial for each case. `progress` hears the share of them that is done."""
    with (
        unwinding_at_a_signal(),
        TemporaryDirectory(prefix="damero-", ignore_cleanup_errors=True) as name,
    ):
        folder = Path(name)
        try:
            launch = _built(sitting, file, folder)
            if isinstance(launch, Execution):
                return _not_compiled(sitting.cases, launch)
            executions = _Runs(sitting, launch, progress).every()
        except OSError as error:
            what = file or (sitting.command or [""])[0]
            raise InputError("cannot-run", file=printable(str(what)), cause=cause(error)) from None
        finally:
            end_strays(folder.name)
    trials = judged(sitting.assignment, sitting.cases, executions, sitting.seconds)
    inside = f"{folder}{os.sep}"  # which an error names, and which means nothing to its reader
    return [trial._replace(errors=trial.errors.replace(inside, "")) for trial in trials]


def _built(sitting: Sitting, file: Path | None, folder: Path) -> Launch | Execution:
    """How to run the program; or else the run of its compiler, which failed."""
    environment = programs.environment(folder)
    launch = Launch([], folder, environment, sitting.seconds, limits.PROGRAM_MEGABYTES.most)
    if sitting.command:
        command = programs.with_file(sitting.command, file) if file else sitting.command
        return launch._replace(command=command, folder=None)
    assert file is not None
    recipe = programs.recipe_for(file, folder)
    if recipe.build:
        bounds = limits.COMPILER_SECONDS.most, limits.COMPILER_MEGABYTES.most
        building = partial(execute, Launch(recipe.build, folder, environment, *bounds), "")
        (built,) = supervise([building], sitting.budget.check, patience=_ENDING_SECONDS)
        if built.ending is not Ending.FINISHED or built.code != 0:
            return built
    return launch._replace(command=recipe.run())


def _not_compiled(cases: Sequence[Case], built: Execution) -> list[Trial]:
    flaw = Flaw.of(Note("no-compile.stopped" if built.ending.was_stopped else "no-compile"))
    return [Trial(case, flaw, built.output + built.errors) for case in cases]


class _Runs:
    """A program that has to be stopped costs time, so the rest of that case's group is not run."""

    def __init__(self, sitting: Sitting, launch: Launch, progress: Callable[[float], None]) -> None:
        self._sitting = sitting
        self._launch = launch
        self._progress = progress
        self._after_input = "\n"
        # Threads only append to these.
        self._stopped_groups: list[str] = []
        self._ended: list[Case] = []
        self._done: list[Case] = []

    def every(self) -> list[Execution | None]:
        """The run of each case, or None if it was not run."""
        cases, threads = self._sitting.cases, self._sitting.budget.threads
        run = partial(supervise, poll=self._poll, threads=threads, patience=_ENDING_SECONDS)
        executions: list[Execution | None] = run([partial(self._first, cases[0])])
        executions += run([partial(self._one, case) for case in cases[1:]])
        # What ran beside a stopped case is dropped too, so that the threads change no mark.
        stopped_groups = set()
        for number, (case, execution) in enumerate(zip(cases, executions, strict=True)):
            if case.group in stopped_groups:
                executions[number] = None
            elif execution and execution.ending.was_stopped:
                stopped_groups.add(case.group)
        return executions

    def _poll(self) -> None:
        self._sitting.budget.check()
        self._progress(len(self._done) / len(self._sitting.cases))

    def _first(self, case: Case, stop: Array) -> Execution | None:
        """A C program that reads on until Enter spins at the end of its input. It gets some."""
        execution = self._one(case, stop)
        if execution is None or execution.ending is not Ending.LOOPS:
            return execution
        brief = self._launch._replace(seconds=min(self._launch.seconds, _RETRY_SECONDS))
        again = execute(brief, case.typed + _SPARE_ENTERS, stop)
        if again.ending is not Ending.FINISHED:
            return execution
        self._after_input = _SPARE_ENTERS
        self._stopped_groups.clear()
        self._ended.append(case)
        return again

    def _one(self, case: Case, stop: Array) -> Execution | None:
        is_hopeless = not self._ended and len(set(self._stopped_groups)) >= _STOPS_TO_GIVE_UP
        execution = None
        if case.group not in self._stopped_groups and not is_hopeless:
            execution = execute(self._launch, case.typed + self._after_input, stop)
            if execution.ending.was_stopped:
                self._stopped_groups.append(case.group)
            else:
                self._ended.append(case)
        self._done.append(case)
        return execution


def judged(
    assignment: Assignment, cases: list[Case], executions: list[Execution | None], seconds: float
) -> list[Trial]:
    runs = list(zip(cases, executions, strict=True))
    answered = [(case, run) for case, run in runs if run and _may_have_answered(run)]
    flaws = assignment.flaws(each_printed(answered))
    trials = []
    for case, run in runs:
        if run is None:
            trials.append(Trial(case, Flaw.of(Note("not-run"))))
            continue
        flaw = next(flaws) if _may_have_answered(run) else _of_ending(run, seconds)
        if flaw and flaw.notes[0].code == UNREADABLE and run.ending is Ending.CRASHED:
            flaw = Flaw.of(Note("asks-more"))
        trials.append(Trial(case, flaw, run.output, run.errors))
    return _with_refusals_allowed(trials)


def _may_have_answered(run: Execution) -> bool:
    """To ask for more after answering, as in "Press Enter to leave", is no fault."""
    ran_out_of_input = run.ending is Ending.CRASHED and _END_OF_INPUT.search(run.errors)
    return run.ending is Ending.FINISHED or bool(ran_out_of_input)


def _of_ending(run: Execution, seconds: float) -> Flaw:
    notes = {
        Ending.CRASHED: Note("crashed.signal", name=run.crash) if run.crash else Note("crashed"),
        Ending.LOOPS: Note("loops", seconds=seconds),
        Ending.WAITS: Note("waits", seconds=seconds),
        Ending.FLOODS: Note("prints-without-end", most=limits.PROGRAM_OUTPUT.most),
        Ending.MEMORY: Note("too-much-memory", most=limits.PROGRAM_MEGABYTES.most),
        Ending.PROCESSES: Note("too-many-processes", most=limits.PROGRAM_PROCESSES.most),
    }
    return Flaw.of(notes[run.ending])


def _with_refusals_allowed(trials: list[Trial]) -> list[Trial]:
    """A program that answers every plain input may refuse an odd one in any way."""
    if any(trial.kind in (*_UNANSWERED, NOT_RUN) and not trial.case.may_refuse for trial in trials):
        return trials
    return [trial._replace(flaw=None) if trial.kind in _UNANSWERED else trial for trial in trials]
