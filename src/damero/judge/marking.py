"""The judge's entry point: from a caller's options to the marks of one program, or of a class."""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from damero import locale
from damero.backends.atomic import cause
from damero.inputs import arguments
from damero.judge import PLATFORMS, confinement, grading, languages, platforms
from damero.judge.assignment import Assignment, chosen
from damero.judge.class_marks import ClassMarks, Row, Unjudged, feedback_files, save_feedback
from damero.judge.confinement.access import Rights
from damero.judge.languages import prebuilt
from damero.judge.languages.toolchain import Sources
from damero.judge.lookalikes import Lookalikes
from damero.judge.marks import Assessment, Marking, Marks
from damero.judge.processes import new_folder
from damero.judge.projects import Project
from damero.judge.runner import Program, Runner, open_runner
from damero.judge.submissions import Gathering, HandedIn, Student, Submission
from damero.judge.task import CaseResult, Failure, FailureKind, Mistake, failed
from damero.model.budget import Budget, watcher
from damero.model.notes import InputError, Note, OptionError, printable, quoted
from damero.results import Interrupted

_NOT_FOUND = re.compile(
    r"No such file|NotFound|NoClassDefFound|(?:Cannot|Could not|Can't) (?:find|locate)"
)
_LACKS_A_SOURCE = re.compile(
    r"No module named|relative import|cannot find symbol|undefined reference|Undefined symbol"
)
_LETTER_AFTER_ENTER = re.compile(r"\n[a-z]")
_MOST_PROGRAMS = 8  # of one student's, of which the best counts


def judge(
    puzzle: str,
    programs: object,
    *,
    run: object,
    report: object,
    feedback: object,
    threads: object,
    trust: object,
    **options: Any,
) -> Marks | ClassMarks:
    """Mark the programs that are named, by a file, a folder, an archive or a list of those."""
    assignment = chosen(puzzle, options)
    with locale.by_default(assignment.language), new_folder() as scratch:
        command = None if run is None else prebuilt.words_of(run)
        arguments.exclusive(run=run, function=assignment.setup.function)
        platform = None if report is None else arguments.choice(report, "report", PLATFORMS)
        arguments.exclusive(report=report, feedback=feedback)
        folder = None if feedback is None else Path(_name(feedback))
        # VPL bounds the memory of all the processes together.
        budget = arguments.budget(None, 1 if platform == "vpl" and threads is None else threads)
        names = [_name(value) for value in arguments.one_or_several(programs)]
        if not names and command is None:
            raise OptionError("no-program", puzzle=puzzle)
        run_options = [*(["--run", str(run)] if command else []), *(["--trust"] if trust else [])]
        gathering = Gathering(scratch, assignment.setup.function, has_command=bool(command))
        title = printable(names[0] if names else str(run))

        def handed_in() -> HandedIn:
            if names:
                return gathering.handed_in(names, is_one_student=bool(platform))
            return HandedIn([Submission(Student("program"), title, {})], is_a_class=False)

        if platform:
            rights = _rights(bool(trust), is_in_a_grader=True)
            return _for_a_grader(
                Marking(assignment, platform, rights), handed_in, command, budget, title
            )
        found = handed_in()
        marking = Marking(assignment, None, _rights(bool(trust), is_in_a_grader=False), run_options)
        students = [submission.student for submission in found.submissions]
        files = feedback_files(students, folder) if folder else []
        with open_runner(marking.rights, _files_of(found), budget) as runner:
            marker = _Marker(marking, runner, command)
            if found.is_a_class:
                return marker.of_a_class(found, names, files)
            marks = marker.of_one(found.submissions[0], names)
        for file in files:
            save_feedback(marks, file)
        return marks


def _rights(is_trusted: bool, is_in_a_grader: bool) -> Rights:
    """The programs' rights. Unconfined, they run only in a grader or if the user agrees."""
    if is_trusted:
        return Rights.TRUSTED
    if confinement.can_confine():
        return Rights.CONFINED
    if is_in_a_grader:
        return Rights.IN_GRADER
    if watcher().confirms(Note("cannot-confine.ask")):
        return Rights.TRUSTED
    raise OptionError("cannot-confine")


def _files_of(handed_in: HandedIn) -> list[Path]:
    programs = [one for submission in handed_in.submissions for one in submission.programs.values()]
    return [file for sources in programs for file in sources.files.values()]


def _for_a_grader(
    marking: Marking,
    handed_in: Callable[[], HandedIn],
    command: list[str] | None,
    budget: Budget,
    title: str,
) -> Marks:
    """The marks for Gradescope or VPL. Bad input scores 0, or the student would be told nothing."""
    try:
        found = handed_in()
        (submission,) = found.submissions
        submission = submission._replace(name=next(iter(submission.programs), title))
        megabytes = platforms.megabytes_left(marking.platform)
        with open_runner(marking.rights, _files_of(found), budget, megabytes) as runner:
            return _Marker(marking, runner, command).of_one(submission, [])
    except InputError as error:
        failure = Failure(FailureKind.BAD_SUBMISSION, [error.reason])
        results = [CaseResult(case, failure) for case in marking.assignment.cases]
        return Marks(title, Assessment(results), marking)


class _Marker:
    """Marks the submissions of one call."""

    def __init__(self, marking: Marking, runner: Runner, command: list[str] | None) -> None:
        self._marking, self._runner, self._command = marking, runner, command
        self._lookalikes = Lookalikes(marking.assignment)

    def of_one(self, submission: Submission, named: Sequence[str]) -> Marks:
        sources = next(iter(submission.programs.values()), None)
        assessment = self._assessed(sources, lambda done: watcher().progress(done, 1))
        return Marks(submission.name, assessment, self._marking, named=named)

    def of_a_class(self, found: HandedIn, named: Sequence[str], files: list[Path]) -> ClassMarks:
        """A class's marks. At Ctrl-C it raises `Interrupted`, with the marks so far."""
        submissions = found.submissions
        rows: list[Row] = []

        def progress(done: float) -> None:
            watcher().progress(len(rows) + done, len(submissions))

        def so_far() -> ClassMarks:
            left = submissions[len(rows) :]
            others = [_unjudged(one, one.trouble or Note("not-reached")) for one in left]
            not_reached = [one.name for one in left if not one.trouble]
            return ClassMarks([*rows, *others], self._marking, named, found.left_out, not_reached)

        try:
            for place, submission in enumerate(submissions):
                rows.append(self._of_a_student(submission, progress))
                if files:
                    save_feedback(rows[-1], files[place])
        except KeyboardInterrupt:
            raise Interrupted(so_far()) from None
        return so_far()

    def _of_a_student(self, submission: Submission, progress: Callable[[float], None]) -> Row:
        """The marks of a student's best program."""
        programs = list(submission.programs.items())[:_MOST_PROGRAMS]
        remarks = [Note("best-of", count=len(programs))] if len(programs) > 1 else []
        best: Marks | None = None
        trouble = submission.trouble
        for name, sources in programs:
            try:
                assessment = self._assessed(sources, progress)
            except InputError as error:
                trouble = trouble or error.reason
                continue
            assessment = assessment._replace(remarks=[*remarks, *assessment.remarks])
            marks = Marks(name, assessment, self._marking, submission.student)
            if best is None or marks.score > best.score:
                best = marks
            if marks:
                break
        # A program that could not be judged may be the right one.
        if best is not None and (best or not trouble):
            return best
        assert trouble is not None
        return _unjudged(submission, trouble)

    def _assessed(self, sources: Sources | None, progress: Callable[[float], None]) -> Assessment:
        assignment = self._marking.assignment
        if assignment.setup.function and sources and not languages.is_python(sources.entry):
            raise InputError("function-needs-python", file=printable(sources.entry.name))
        try:
            with self._runner.program(sources, self._command) as program:
                if failure := program.build():
                    results = grading.not_compiled(assignment.cases, failure)
                    return Assessment(results, remarks=_on_other_sources(sources, results))
                results = grading.results_of(program, assignment, progress)
                if self._command:
                    results = grading.with_hint(results, _NOT_FOUND, Note("was-elsewhere"))
                mistakes = _mistakes(assignment, program, results)
                lookalike = self._lookalikes.of(program, results, mistakes)
                return Assessment(results, mistakes, lookalike, _on_other_sources(sources, results))
        except OSError as error:
            what = sources.entry_file if sources else (self._command or [""])[0]
            raise InputError("cannot-run", file=printable(str(what)), cause=cause(error)) from None


def _mistakes(assignment: Assignment, program: Program, results: list[CaseResult]) -> list[Mistake]:
    """The task's mistakes. First comes `scanf("%c")`, if it has one that can take an Enter."""
    mistakes = assignment.mistakes(results)
    is_at_risk = program.recipe.reads_enter and _LETTER_AFTER_ENTER.search(results[0].case.typed)
    if is_at_risk and not any(one.case.is_possible and not one.failure for one in results):
        return [Mistake("scanf-takes-enter", failed(results), is_another_task=True), *mistakes]
    return mistakes


def _on_other_sources(sources: Sources | None, results: list[CaseResult]) -> list[Note]:
    """The advice for a lone source that fails for want of another that lies beside it."""
    if sources is None or len(sources.files) > 1:
        return []
    if not any(_LACKS_A_SOURCE.search(one.output + one.errors) for one in failed(results)[:1]):
        return []
    folder = sources.entry_file.parent
    beside = {sources.entry.with_name(file.name): file for file in folder.glob("*.*")}
    own = [one for one in Project(beside, "").programs() if one.entry == sources.entry]
    others = [printable(path.name) for one in own for path in one.files if path != sources.entry]
    return [Note("needs-other-sources", names=others)] if others else []


def _unjudged(submission: Submission, reason: Note) -> Unjudged:
    student = submission.student
    return Unjudged(submission.name, reason, student=student.name, id=student.id)


def _name(value: object) -> str:
    """The name of a file or of a folder, which may be `.`."""
    name = os.fspath(value) if isinstance(value, str | os.PathLike) else None
    if not isinstance(name, str) or not name or "\0" in name:
        raise OptionError("bad-path", given=quoted(value))
    return name
