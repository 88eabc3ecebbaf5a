"""Build a program, run it on every case, and find the flaw of each."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from damero.backends.atomic import cause
from damero.backends.workers import supervise
from damero.judge.assignment import UNREADABLE, Assignment, Case, Flaw, Trial
from damero.judge.confinement.access import Rights
from damero.judge.printed import each_printed
from damero.judge.processes import Ending, Execution
from damero.judge.sitting import ENDING_SECONDS, Program, Sitting
from damero.model import limits
from damero.model.budget import Budget
from damero.model.cell import Array
from damero.model.notes import InputError, Note, printable

NOT_RUN = "not-run"
_ASKS_MORE = "asks-more"
_UNANSWERED = (UNREADABLE, _ASKS_MORE, Ending.CRASHED.value)
_END_OF_INPUT = re.compile(r"^EOFError|java\.util\.NoSuchElementException", re.MULTILINE)
_SPARE_ENTERS, _RETRY_SECONDS = "\n" * 5, 0.5
_STOPS_TO_GIVE_UP = 2  # if no case has ended by itself
_NOT_FOUND = re.compile(
    r"No such file|NotFound|NoClassDefFound|(?:Cannot|Could not|Can't) (?:find|locate)"
)
_REFUSED = re.compile(r"Permission denied|Operation not permitted|Access is denied|AccessDenied")


class Exam(NamedTuple):
    """What every program is given."""

    assignment: Assignment
    cases: list[Case]
    command: list[str] | None  # that runs a program, in place of building it
    seconds: float


def trials_of(
    exam: Exam, sitting: Sitting, file: Path | None, progress: Callable[[float], None]
) -> list[Trial]:
    """A trial for each case. `progress` hears the share of them that is done."""
    try:
        with sitting.program(file, exam.command) as program:
            if failure := program.build():
                return _not_compiled(exam.cases, failure)
            executions = _Runs(exam, program, sitting.budget, progress).every()
    except OSError as error:
        what = file or (exam.command or [""])[0]
        raise InputError("cannot-run", file=printable(str(what)), cause=cause(error)) from None
    trials = judged(
        exam.assignment, exam.cases, executions, exam.seconds, sitting.program_megabytes
    )
    if exam.command:
        trials = [_advised(trial, _NOT_FOUND, Note("was-elsewhere")) for trial in trials]
    if sitting.rights is Rights.CONFINED:
        trials = [_advised(trial, _REFUSED, Note("was-confined")) for trial in trials]
    return trials


def _advised(trial: Trial, complaint: re.Pattern[str], advice: Note) -> Trial:
    """The trial with some advice, if it failed and the program made this complaint."""
    if trial.flaw is None or not complaint.search(trial.errors + trial.output):
        return trial
    return trial._replace(flaw=trial.flaw._replace(aside=advice))


def _not_compiled(cases: Sequence[Case], built: Execution) -> list[Trial]:
    key = "no-compile.stopped" if built.ending.was_stopped else "no-compile"
    flaw = Flaw.of(Note("no-compile.memory" if built.ending is Ending.MEMORY else key))
    return [Trial(case, flaw, built.output + built.errors) for case in cases]


class _Runs:
    """A program that has to be stopped costs time, so the rest of that case's group is not run."""

    def __init__(
        self, exam: Exam, program: Program, budget: Budget, progress: Callable[[float], None]
    ) -> None:
        self._exam = exam
        self._program = program
        self._budget = budget
        self._progress = progress
        self._after_input = "\n"
        # Threads only append to these.
        self._stopped_groups: list[str] = []
        self._ended: list[Case] = []
        self._done: list[Case] = []

    def every(self) -> list[Execution | None]:
        """The run of each case, or None if it was not run."""
        cases, threads = self._exam.cases, self._budget.threads
        run = partial(supervise, poll=self._poll, threads=threads, patience=ENDING_SECONDS)
        executions: list[Execution | None] = run([self._first])
        executions += run([partial(self._one, number) for number in range(1, len(cases))])
        # What ran beside a stopped case is dropped too, so that the threads change no mark.
        stopped_groups = set()
        for number, (case, execution) in enumerate(zip(cases, executions, strict=True)):
            if case.group in stopped_groups:
                executions[number] = None
            elif execution and execution.ending.was_stopped:
                stopped_groups.add(case.group)
        return executions

    def _poll(self) -> None:
        self._budget.check()
        self._progress(len(self._done) / len(self._exam.cases))

    def _first(self, stop: Array) -> Execution | None:
        """A C program that reads on until Enter spins at the end of its input. It gets some."""
        case, execution = self._exam.cases[0], self._one(0, stop)
        if execution is None or execution.ending is not Ending.LOOPS:
            return execution
        seconds = min(self._exam.seconds, _RETRY_SECONDS)
        again = self._program.run(0, case.typed + _SPARE_ENTERS, seconds, stop)
        if again.ending is not Ending.FINISHED:
            return execution
        self._after_input = _SPARE_ENTERS
        self._stopped_groups.clear()
        self._ended.append(case)
        return again

    def _one(self, number: int, stop: Array) -> Execution | None:
        case = self._exam.cases[number]
        is_hopeless = not self._ended and len(set(self._stopped_groups)) >= _STOPS_TO_GIVE_UP
        execution = None
        if case.group not in self._stopped_groups and not is_hopeless:
            typed = case.typed + self._after_input
            execution = self._program.run(number, typed, self._exam.seconds, stop)
            if execution.ending.was_stopped:
                self._stopped_groups.append(case.group)
            else:
                self._ended.append(case)
        self._done.append(case)
        return execution


def judged(
    assignment: Assignment,
    cases: list[Case],
    executions: list[Execution | None],
    seconds: float,
    megabytes: int = limits.PROGRAM_MEGABYTES.most,
) -> list[Trial]:
    runs = list(zip(cases, executions, strict=True))
    answered = [(case, run) for case, run in runs if run and _may_have_answered(run)]
    flaws = assignment.flaws(each_printed(answered))
    trials = []
    for case, run in runs:
        if run is None:
            trials.append(Trial(case, Flaw.of(Note("not-run"))))
            continue
        flaw = next(flaws) if _may_have_answered(run) else _of_ending(run, seconds, megabytes)
        if flaw and flaw.notes[0].code == UNREADABLE and run.ending is Ending.CRASHED:
            flaw = Flaw.of(Note("asks-more"))
        trials.append(Trial(case, flaw, run.output, run.errors))
    return _with_refusals_allowed(trials)


def _may_have_answered(run: Execution) -> bool:
    """To ask for more after answering, as in "Press Enter to leave", is no fault."""
    ran_out_of_input = run.ending is Ending.CRASHED and _END_OF_INPUT.search(run.errors)
    return run.ending is Ending.FINISHED or bool(ran_out_of_input)


def _of_ending(run: Execution, seconds: float, megabytes: int) -> Flaw:
    notes = {
        Ending.CRASHED: Note("crashed.signal", name=run.crash) if run.crash else Note("crashed"),
        Ending.LOOPS: Note("loops", seconds=seconds),
        Ending.WAITS: Note("waits", seconds=seconds),
        Ending.FLOODS: Note("prints-without-end", most=limits.PROGRAM_OUTPUT.most),
        Ending.MEMORY: Note("too-much-memory", most=megabytes),
        Ending.PROCESSES: Note("too-many-processes", most=limits.PROGRAM_PROCESSES.most),
    }
    return Flaw.of(notes[run.ending])


def _with_refusals_allowed(trials: list[Trial]) -> list[Trial]:
    """A program that answers every plain input may refuse an odd one in any way."""
    if any(trial.kind in (*_UNANSWERED, NOT_RUN) and not trial.case.may_refuse for trial in trials):
        return trials
    return [trial._replace(flaw=None) if trial.kind in _UNANSWERED else trial for trial in trials]
