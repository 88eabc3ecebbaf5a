"""Build a program, run it on every case, and find how each case fails."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from damero.backends.atomic import cause
from damero.backends.workers import supervise
from damero.judge.assignment import UNANSWERED, Assignment, Case, CaseResult, Failure, FailureKind
from damero.judge.confinement.access import Rights
from damero.judge.output import parse_outputs
from damero.judge.processes import Execution, Termination
from damero.judge.runner import KILL_SECONDS, Program, Runner
from damero.model import limits
from damero.model.budget import Budget
from damero.model.cell import Array
from damero.model.notes import InputError, Note, printable

_END_OF_INPUT = re.compile(r"^EOFError|java\.util\.NoSuchElementException", re.MULTILINE)
_SPARE_ENTERS, _RETRY_SECONDS = "\n" * 5, 0.5
_STOPS_TO_GIVE_UP = 2  # so many groups may exceed a limit, while no case has finished
_NOT_FOUND = re.compile(
    r"No such file|NotFound|NoClassDefFound|(?:Cannot|Could not|Can't) (?:find|locate)"
)
_REFUSED = re.compile(r"Permission denied|Operation not permitted|Access is denied|AccessDenied")


class Suite(NamedTuple):
    """The test cases that every program is given, and how to run each."""

    assignment: Assignment
    cases: list[Case]
    command: list[str] | None  # the words of `--run`, which take the place of building
    seconds: float


def run_suite(
    suite: Suite, runner: Runner, file: Path | None, progress: Callable[[float], None]
) -> list[CaseResult]:
    """A program's result in each case. `progress` is called with the share that is done."""
    try:
        with runner.program(file, suite.command) as program:
            if failure := program.build():
                return _not_compiled(suite.cases, failure)
            executions = _Runs(suite, program, runner.budget, progress).every()
    except OSError as error:
        what = file or (suite.command or [""])[0]
        raise InputError("cannot-run", file=printable(str(what)), cause=cause(error)) from None
    results = grade(
        suite.assignment, suite.cases, executions, suite.seconds, runner.program_megabytes
    )
    if suite.command:
        results = [_with_hint(result, _NOT_FOUND, Note("was-elsewhere")) for result in results]
    if runner.rights is Rights.CONFINED:
        results = [_with_hint(result, _REFUSED, Note("was-confined")) for result in results]
    return results


def _with_hint(result: CaseResult, complaint: re.Pattern[str], hint: Note) -> CaseResult:
    """The result with a hint, if it is a failure and the program made this complaint."""
    if result.failure is None or not complaint.search(result.errors + result.output):
        return result
    return result._replace(failure=result.failure._replace(hint=hint))


def _not_compiled(cases: Sequence[Case], built: Execution) -> list[CaseResult]:
    key = "no-compile.stopped" if built.termination.was_stopped else "no-compile"
    if built.termination is Termination.MEMORY_LIMIT:
        key = "no-compile.memory"
    failure = Failure(FailureKind.COMPILE_ERROR, [Note(key)])
    return [CaseResult(case, failure, built.output + built.errors) for case in cases]


class _Runs:
    """The runs of one program. Exceeding a limit costs time, so it skips the rest of its group."""

    def __init__(
        self, suite: Suite, program: Program, budget: Budget, progress: Callable[[float], None]
    ) -> None:
        self._suite = suite
        self._program = program
        self._budget = budget
        self._progress = progress
        self._after_input = "\n"
        # Threads only append to these lists.
        self._stopped_groups: list[str] = []
        self._ended: list[Case] = []
        self._done: list[Case] = []

    def every(self) -> list[Execution | None]:
        """The run of each case, or None if it was not run."""
        cases, threads = self._suite.cases, self._budget.threads
        run = partial(supervise, poll=self._poll, threads=threads, grace_seconds=KILL_SECONDS)
        executions: list[Execution | None] = run([self._first])
        executions += run([partial(self._one, number) for number in range(1, len(cases))])
        # What ran beside a stopped case is dropped too, so that the threads change no mark.
        stopped_groups = set()
        for number, (case, execution) in enumerate(zip(cases, executions, strict=True)):
            if case.group in stopped_groups:
                executions[number] = None
            elif execution and execution.termination.was_stopped:
                stopped_groups.add(case.group)
        return executions

    def _poll(self) -> None:
        self._budget.check()
        self._progress(len(self._done) / len(self._suite.cases))

    def _first(self, stop: Array) -> Execution | None:
        """Run the first case. If it spins, as C does when it waits for Enter, retry with some."""
        case, execution = self._suite.cases[0], self._one(0, stop)
        if execution is None or execution.termination is not Termination.CPU_LIMIT:
            return execution
        seconds = min(self._suite.seconds, _RETRY_SECONDS)
        again = self._program.run(0, case.input_text + _SPARE_ENTERS, seconds, stop)
        if again.termination is not Termination.FINISHED:
            return execution
        self._after_input = _SPARE_ENTERS
        self._stopped_groups.clear()
        self._ended.append(case)
        return again

    def _one(self, number: int, stop: Array) -> Execution | None:
        case = self._suite.cases[number]
        is_hopeless = not self._ended and len(set(self._stopped_groups)) >= _STOPS_TO_GIVE_UP
        execution = None
        if case.group not in self._stopped_groups and not is_hopeless:
            typed = case.input_text + self._after_input
            execution = self._program.run(number, typed, self._suite.seconds, stop)
            if execution.termination.was_stopped:
                self._stopped_groups.append(case.group)
            else:
                self._ended.append(case)
        self._done.append(case)
        return execution


def grade(
    assignment: Assignment,
    cases: list[Case],
    executions: list[Execution | None],
    seconds: float,
    megabytes: int = limits.PROGRAM_MEGABYTES.most,
) -> list[CaseResult]:
    """The result of each case, given its run. A run is None if the case was skipped."""
    runs = list(zip(cases, executions, strict=True))
    answered = [(case, run) for case, run in runs if run and _may_have_answered(run)]
    failures = assignment.failures(parse_outputs(answered))
    results = []
    for case, run in runs:
        if run is None:
            results.append(CaseResult(case, Failure(FailureKind.NOT_RUN, [Note("not-run")])))
            continue
        failure = (
            next(failures) if _may_have_answered(run) else _of_termination(run, seconds, megabytes)
        )
        has_crashed = run.termination is Termination.CRASHED
        if has_crashed and failure and failure.kind is FailureKind.UNREADABLE:
            failure = Failure(FailureKind.ASKS_MORE, [Note("asks-more")])
        results.append(CaseResult(case, failure, run.output, run.errors))
    return _with_refusals_allowed(results)


def _may_have_answered(run: Execution) -> bool:
    """Whether the output counts. It does if the program only asked for more input at its end."""
    ran_out_of_input = run.termination is Termination.CRASHED and _END_OF_INPUT.search(run.errors)
    return run.termination is Termination.FINISHED or bool(ran_out_of_input)


def _of_termination(run: Execution, seconds: float, megabytes: int) -> Failure:
    if run.termination is Termination.CRASHED:
        note = Note("crashed.signal", name=run.crash) if run.crash else Note("crashed")
        return Failure(FailureKind.CRASHED, [note])
    notes = {
        Termination.CPU_LIMIT: Note("loops", seconds=seconds),
        Termination.IDLE_LIMIT: Note("waits", seconds=seconds),
        Termination.OUTPUT_LIMIT: Note("prints-without-end", most=limits.PROGRAM_OUTPUT.most),
        Termination.MEMORY_LIMIT: Note("too-much-memory", most=megabytes),
        Termination.PROCESS_LIMIT: Note("too-many-processes", most=limits.PROGRAM_PROCESSES.most),
    }
    return Failure(FailureKind.LIMIT_EXCEEDED, [notes[run.termination]])


def _with_refusals_allowed(results: list[CaseResult]) -> list[CaseResult]:
    """Pass the odd inputs that got no answer, provided that every plain input got one."""
    if any(
        result.kind in (*UNANSWERED, FailureKind.NOT_RUN) and not result.case.may_refuse
        for result in results
    ):
        return results
    return [
        result._replace(failure=None) if result.kind in UNANSWERED else result for result in results
    ]
