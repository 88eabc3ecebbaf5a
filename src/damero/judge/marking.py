"""The judge's entry point: from a caller's options to the marks of one program, or of a class."""

import math
import os
from pathlib import Path
from typing import NamedTuple

from damero.files.write.recognise import is_table_of_marks
from damero.inputs import arguments, folders
from damero.judge import PLATFORMS, confinement, languages, platforms
from damero.judge.assignment import Assignment, CaseResult, Failure, FailureKind
from damero.judge.confinement.access import Rights
from damero.judge.grading import Suite, run_suite
from damero.judge.languages import prebuilt
from damero.judge.marks import ClassMarks, Marking, Marks, Unjudged
from damero.judge.runner import Runner, open_runner
from damero.model import limits
from damero.model.budget import Budget, watcher
from damero.model.notes import InputError, Note, OptionError, printable, quoted
from damero.results import Interrupted


class Options(NamedTuple):
    """The options of a puzzle's `judge` function, not yet checked."""

    run: object
    all: object
    seconds: object
    points: object
    report: object
    threads: object
    trust: object


class _Submissions(NamedTuple):
    """The files that the caller's names stand for."""

    files: list[Path]  # the programs
    left_out: list[Path]
    without_a_program: list[Path]  # students' folders
    is_a_class: bool


def judge(assignment: Assignment, named: object, options: Options) -> Marks | ClassMarks:
    """Mark the programs that are named, by a file, a folder or a list of those."""
    command = None if options.run is None else prebuilt.words_of(options.run)
    seconds = _amount(options.seconds, "seconds", limits.PROGRAM_SECONDS)
    points = _amount(options.points, "points", limits.POINTS)
    platform = None
    if options.report is not None:
        platform = arguments.choice(options.report, "report", PLATFORMS)
    # VPL bounds the memory of all the processes together.
    is_tight = platform == "vpl" and options.threads is None
    budget = arguments.budget(None, 1 if is_tight else options.threads)
    suite = Suite(assignment, assignment.cases(bool(options.all)), command, seconds)
    names = [_name(value) for value in arguments.one_or_several(named)]
    if not names and command is None:
        raise OptionError("no-program", puzzle=assignment.puzzle)
    title = printable(names[0] if names else str(options.run))

    if platform:
        marking = Marking(points, platform, _rights(bool(options.trust), is_in_a_grader=True))
        return _for_a_grader(suite, names, title, marking, budget)
    submissions = _submissions(names, command)
    if submissions.is_a_class and not submissions.files:
        raise InputError("no-programs", given=quoted(names[0]))
    marking = Marking(points, None, _rights(bool(options.trust), is_in_a_grader=False))
    with open_runner(marking.rights, submissions.files, budget) as runner:
        if submissions.is_a_class:
            return _of_a_class(suite, runner, submissions, marking)
        return Marks(title, assignment, _results_of_one(suite, runner, submissions), marking)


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


def _submissions(names: list[str], command: list[str] | None) -> _Submissions:
    found = folders.files(names, spared=())
    if found is None:
        return _Submissions(list(map(Path, names)), [], [], is_a_class=False)
    named = set(map(Path, names))  # these are tried, whatever they look like

    def is_program(file: Path) -> bool:
        return not prebuilt.is_document(file) if command else languages.is_program(file)

    files = [file for file in found if file in named or is_program(file)]
    files = [file for file in files if not is_table_of_marks(file)]  # an earlier run's table
    left_out = [file for file in found if file not in files]
    return _Submissions(files, left_out, _without_a_program(found, files, named), is_a_class=True)


def _results_of_one(suite: Suite, runner: Runner, submissions: _Submissions) -> list[CaseResult]:
    file = next(iter(submissions.files), None)
    return run_suite(suite, runner, file, lambda done: watcher().progress(done, 1))


def _for_a_grader(
    suite: Suite, names: list[str], title: str, marking: Marking, budget: Budget
) -> Marks:
    """The marks for Gradescope or VPL. Bad input scores 0, or the student would be told nothing."""
    try:
        submissions = _submissions(names, suite.command)
        if sources := list(filter(languages.is_source, submissions.files)):
            # An editor leaves its .exe beside the source.
            submissions = submissions._replace(files=sources)
        if submissions.is_a_class and len(submissions.files) != 1:
            raise InputError("not-one-program", count=len(submissions.files))
        title = printable(str(submissions.files[0])) if submissions.files else title
        megabytes = platforms.megabytes_left(marking.platform)
        with open_runner(marking.rights, submissions.files, budget, megabytes) as runner:
            case_results = _results_of_one(suite, runner, submissions)
    except InputError as error:
        failure = Failure(FailureKind.BAD_SUBMISSION, [error.reason])
        case_results = [CaseResult(case, failure) for case in suite.cases]
    return Marks(title, suite.assignment, case_results, marking)


def _of_a_class(
    suite: Suite, runner: Runner, submissions: _Submissions, marking: Marking
) -> ClassMarks:
    """A class's marks. At Ctrl-C it raises `Interrupted`, with the marks so far."""
    files = submissions.files
    results: list[Marks | Unjudged] = []

    def progress(done: float) -> None:
        watcher().progress(len(results) + done, len(files))

    def so_far() -> ClassMarks:
        not_reached = _printed_names(files[len(results) :])
        without_a_program = _printed_names(submissions.without_a_program)
        rows = [Unjudged(name, Note("not-reached")) for name in not_reached]
        rows += [Unjudged(name, Note("no-programs.student")) for name in without_a_program]
        left_out = _printed_names(submissions.left_out)
        return ClassMarks([*results, *rows], left_out, not_reached, marking.rights)

    try:
        for file in files:
            name = printable(str(file))
            try:
                case_results = run_suite(suite, runner, file, progress)
                results.append(Marks(name, suite.assignment, case_results, marking))
            except InputError as error:
                results.append(Unjudged(name, error.reason))
    except KeyboardInterrupt:
        raise Interrupted(so_far()) from None
    return so_far()


def _without_a_program(found: list[Path], files: list[Path], named: set[Path]) -> list[Path]:
    """The folders of a class whose students handed in something else, such as a zip file."""
    judged = {folder for file in files for folder in file.parents}
    students = (folder for file in found for folder in file.parents if folder.parent in named)
    return [folder for folder in dict.fromkeys(students) if folder not in judged]


def _printed_names(paths: list[Path]) -> list[str]:
    return [printable(str(path)) for path in paths]


def _name(value: object) -> str:
    """The name of a file or of a folder, which may be `.`."""
    name = os.fspath(value) if isinstance(value, str | os.PathLike) else None
    if not isinstance(name, str) or not name or "\0" in name:
        raise OptionError("bad-path", given=quoted(value))
    return name


def _amount(value: object, what: str, limit: limits.Limit) -> float:
    try:
        amount = float(str(value).replace(",", "."))
    except ValueError:
        amount = math.nan
    if not 0 < amount < math.inf:
        raise OptionError("bad-amount", what=Note(f"what.{what}"), given=quoted(value))
    limit.enforce(math.ceil(amount))
    return amount
