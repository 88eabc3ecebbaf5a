"""Run a program on every case, and find how each case fails."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from damero.backends.workers import supervise
from damero.judge.assignment import Assignment, most_output
from damero.judge.confinement.access import Rights
from damero.judge.processes import Execution, Termination
from damero.judge.reading.outputs import parse_outputs
from damero.judge.runner import KILL_SECONDS, Input, Program
from damero.judge.support.launch import NO_FUNCTION
from damero.judge.task import UNANSWERED, Case, CaseResult, Failure, FailureKind
from damero.model import limits
from damero.model.cell import Array
from damero.model.notes import Note

_END_OF_INPUT = re.compile(r"^EOFError|java\.util\.NoSuchElementException", re.MULTILINE)
_FROM_ZERO = re.compile(r"\(0, ?\d+\)|\(\d+, ?0\)")
_SPARE_ENTERS, _RETRY_SECONDS = "\n" * 4, 0.5
_STOPS_TO_GIVE_UP = 2  # so many groups may exceed a limit, while no case has finished
_REFUSED = re.compile(r"Permission denied|Operation not permitted|Access is denied|AccessDenied")


def results_of(
    program: Program, assignment: Assignment, progress: Callable[[float], None] | None = None
) -> list[CaseResult]:
    """A built program's result in each case. `progress` is called with the share that is done."""
    runs = list(zip(assignment.cases, _Runs(assignment, program, progress).every(), strict=True))
    results = grade(assignment, runs, program.runner.program_megabytes)
    if program.runner.rights is Rights.CONFINED:
        results = with_hint(results, _REFUSED, Note("was-confined"))
    return results


def input_of(case: Case, number: int, seconds: float, after: str = "") -> Input:
    """What a program gets in a case: its lines, each with its Enter, or its function's call."""
    if case.call:
        return Input(number, "", ascii(case.call), seconds, most_output(case))
    typed = f"{case.typed}\n" if case.typed else ""
    return Input(number, typed + after, None, seconds, most_output(case))


def with_hint(
    results: list[CaseResult], complaint: re.Pattern[str], hint: Note
) -> list[CaseResult]:
    """The results, with a hint on each failure in which the program made this complaint."""
    return [
        result._replace(failure=result.failure._replace(hint=hint))
        if result.failure and complaint.search(result.errors + result.output)
        else result
        for result in results
    ]


def not_compiled(cases: Sequence[Case], built: Execution) -> list[CaseResult]:
    key = "no-compile.stopped" if built.termination.was_stopped else "no-compile"
    if built.termination is Termination.MEMORY_LIMIT:
        key = "no-compile.memory"
    failure = Failure(FailureKind.COMPILE_ERROR, [Note(key)])
    return [CaseResult(case, failure, built.output + built.errors) for case in cases]


class _Runs:
    """The runs of one program. Exceeding a limit costs time, so it skips the rest of its group."""

    def __init__(
        self, assignment: Assignment, program: Program, progress: Callable[[float], None] | None
    ) -> None:
        self._cases, self._seconds = assignment.cases, assignment.seconds
        self._program, self._budget = program, program.runner.budget
        self._progress = progress
        self._after_input = ""
        # Threads only append to these lists.
        self._stopped_groups: list[str] = []
        self._ended: list[Case] = []
        self._done: list[Case] = []

    def every(self) -> list[Execution | None]:
        """The run of each case, or None if it was not run."""
        cases, threads = self._cases, self._budget.threads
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
        if self._progress:
            self._progress(len(self._done) / len(self._cases))

    def _first(self, stop: Array) -> Execution | None:
        """Run the first case. If it spins, as C does when it waits for Enter, retry with some."""
        case, execution = self._cases[0], self._one(0, stop)
        if execution is None or execution.termination is not Termination.CPU_LIMIT:
            return execution
        seconds = min(self._seconds, _RETRY_SECONDS)
        again = self._program.run(input_of(case, 0, seconds, _SPARE_ENTERS), stop)
        if again.termination is not Termination.FINISHED:
            return execution
        self._after_input = _SPARE_ENTERS
        self._stopped_groups.clear()
        self._ended.append(case)
        return again

    def _one(self, number: int, stop: Array) -> Execution | None:
        case = self._cases[number]
        is_hopeless = not self._ended and len(set(self._stopped_groups)) >= _STOPS_TO_GIVE_UP
        execution = None
        if case.group not in self._stopped_groups and not is_hopeless:
            given = input_of(case, number, self._seconds, self._after_input)
            execution = self._program.run(given, stop)
            if execution.termination.was_stopped:
                self._stopped_groups.append(case.group)
            else:
                self._ended.append(case)
        self._done.append(case)
        return execution


def grade(
    assignment: Assignment,
    runs: Sequence[tuple[Case, Execution | None]],
    megabytes: int = limits.PROGRAM_MEGABYTES.most,
) -> list[CaseResult]:
    """The result of each case, given its run. A run is None if the case was skipped."""
    checker = assignment.task.checker
    answered = [(case, run) for case, run in runs if run and may_have_answered(run)]
    outputs = parse_outputs(answered, checker.yes_words)
    failures = iter(checker.failures(outputs, assignment.setup.template))
    results = []
    for case, run in runs:
        if run is None:
            results.append(CaseResult(case, Failure(FailureKind.NOT_RUN, [Note("not-run")])))
            continue
        if may_have_answered(run):
            failure = next(failures)
        else:
            failure = _of_termination(run, case, assignment.seconds, megabytes)
        if case.call and run.code == NO_FUNCTION:
            failure = Failure(FailureKind.BAD_SUBMISSION, [Note("no-function", name=case.call[0])])
        elif run.termination is Termination.CRASHED and _has_no_answer(failure):
            note = Note("asks-more.function" if case.call else "asks-more")
            failure = Failure(FailureKind.ASKS_MORE, [note])
        if failure and _needs_a_word_on_its_base(assignment, case, failure, run):
            failure = failure._replace(hint=Note("shown-from-one"))
        results.append(CaseResult(case, failure, run.output, run.errors))
    return _with_refusals_allowed(results)


def _needs_a_word_on_its_base(
    assignment: Assignment, case: Case, failure: Failure, run: Execution
) -> bool:
    """Whether the feedback numbers cells from 1, though the input or the program starts at 0."""
    if failure.scene is None or case.problem.notation.ranks:
        return False
    has_cells = any(note.cells for note in failure.notes)
    return has_cells and (
        assignment.setup.template.base == 0 or bool(_FROM_ZERO.search(run.output))
    )


def _has_no_answer(failure: Failure | None) -> bool:
    return failure is not None and failure.kind is FailureKind.UNREADABLE


def may_have_answered(run: Execution) -> bool:
    """Whether the output counts. It does if the program only asked for more input at its end."""
    ran_out_of_input = run.termination is Termination.CRASHED and _END_OF_INPUT.search(run.errors)
    return run.termination is Termination.FINISHED or bool(ran_out_of_input)


def _of_termination(run: Execution, case: Case, seconds: float, megabytes: int) -> Failure:
    if run.termination is Termination.CRASHED:
        note = Note("crashed.signal", name=run.crash) if run.crash else Note("crashed")
        return Failure(FailureKind.CRASHED, [note])
    notes = {
        Termination.CPU_LIMIT: Note("loops", seconds=seconds),
        Termination.IDLE_LIMIT: Note("waits", seconds=seconds),
        Termination.OUTPUT_LIMIT: Note("prints-without-end", most=most_output(case)),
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
