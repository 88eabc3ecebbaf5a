"""From what a caller asks for to the marks of one program, or of several."""

import math
import os
from pathlib import Path
from typing import NamedTuple

from damero.files.write.recognise import is_table_of_marks
from damero.inputs import arguments, folders
from damero.judge import PLATFORMS, languages, platforms, run_command
from damero.judge.assignment import Assignment, Flaw, Trial
from damero.judge.confinement import probe
from damero.judge.confinement.access import Rights
from damero.judge.marks import ClassMarks, Marking, Marks, Unjudged
from damero.judge.process_tree import unwinding_at_a_signal
from damero.judge.sitting import Sitting, new_folder
from damero.judge.trials import Exam, trials_of
from damero.model import limits
from damero.model.budget import Budget, watcher
from damero.model.notes import InputError, Note, OptionError, printable, quoted
from damero.results import Interrupted


class JudgingOptions(NamedTuple):
    """As the public functions get them."""

    run: object
    all: object
    seconds: object
    points: object
    report: object
    threads: object
    trust: object


class _HandedIn(NamedTuple):
    """What some names stand for."""

    files: list[Path]  # the programs
    left_out: list[Path]
    without_a_program: list[Path]  # students' folders
    is_a_class: bool


def judge(assignment: Assignment, named: object, options: JudgingOptions) -> Marks | ClassMarks:
    command = None if options.run is None else run_command.words_of(options.run)
    seconds = _amount(options.seconds, "seconds", limits.PROGRAM_SECONDS)
    points = _amount(options.points, "points", limits.POINTS)
    platform = None
    if options.report is not None:
        platform = arguments.choice(options.report, "report", PLATFORMS)
    # VPL bounds the memory of all the processes together.
    is_tight = platform == "vpl" and options.threads is None
    budget = arguments.budget(None, 1 if is_tight else options.threads)
    exam = Exam(assignment, assignment.cases(bool(options.all)), command, seconds)
    names = [_name(value) for value in arguments.one_or_several(named)]
    if not names and command is None:
        raise OptionError("no-program", puzzle=assignment.puzzle)
    title = printable(names[0] if names else str(options.run))

    if platform:
        rights = _rights(bool(options.trust), is_in_a_grader=True)
        marking = Marking(points, platform, rights is Rights.CONFINED)
        return _for_a_grader(exam, names, title, marking, rights, budget)
    handed_in = _handed_in(names, command)
    if handed_in.is_a_class and not handed_in.files:
        raise InputError("no-programs", given=quoted(names[0]))
    rights = _rights(bool(options.trust), is_in_a_grader=False)
    marking = Marking(points, None, rights is Rights.CONFINED)
    with unwinding_at_a_signal(), new_folder() as folder:
        sitting = Sitting(folder, rights, handed_in.files, budget)
        if handed_in.is_a_class:
            return _of_a_class(exam, sitting, handed_in, marking)
        return Marks(title, assignment, _trials_of_one(exam, sitting, handed_in), marking)


def _rights(is_trusted: bool, is_in_a_grader: bool) -> Rights:
    """Where programs cannot be confined, they run only in a grader, or if the user says so."""
    if is_trusted:
        return Rights.USERS
    if probe.can_confine():
        return Rights.CONFINED
    if is_in_a_grader:
        return Rights.GRADERS
    if watcher().confirms(Note("cannot-confine.ask")):
        return Rights.USERS
    raise OptionError("cannot-confine")


def _handed_in(names: list[str], command: list[str] | None) -> _HandedIn:
    found = folders.files(names, spared=())
    if found is None:
        return _HandedIn(list(map(Path, names)), [], [], is_a_class=False)
    named = set(map(Path, names))  # these are tried, whatever they look like

    def is_program(file: Path) -> bool:
        return not run_command.is_document(file) if command else languages.is_program(file)

    files = [file for file in found if file in named or is_program(file)]
    files = [file for file in files if not is_table_of_marks(file)]  # of an earlier run
    left_out = [file for file in found if file not in files]
    return _HandedIn(files, left_out, _without_a_program(found, files, named), is_a_class=True)


def _trials_of_one(exam: Exam, sitting: Sitting, handed_in: _HandedIn) -> list[Trial]:
    file = next(iter(handed_in.files), None)
    return trials_of(exam, sitting, file, lambda done: watcher().progress(done, 1))


def _for_a_grader(
    exam: Exam, names: list[str], title: str, marking: Marking, rights: Rights, budget: Budget
) -> Marks:
    """The grader must get its report whatever was handed in, or the student is told nothing."""
    try:
        handed_in = _handed_in(names, exam.command)
        if sources := list(filter(languages.is_source, handed_in.files)):
            handed_in = handed_in._replace(files=sources)  # an editor leaves its .exe beside one
        if handed_in.is_a_class and len(handed_in.files) != 1:
            raise InputError("not-one-program", count=len(handed_in.files))
        title = printable(str(handed_in.files[0])) if handed_in.files else title
        with unwinding_at_a_signal(), new_folder() as folder:
            megabytes = platforms.megabytes_left(marking.platform)
            sitting = Sitting(folder, rights, handed_in.files, budget, megabytes)
            trials = _trials_of_one(exam, sitting, handed_in)
    except InputError as error:
        flaw = Flaw([error.reason], is_before_any_case=True)
        trials = [Trial(case, flaw) for case in exam.cases]
    return Marks(title, exam.assignment, trials, marking)


def _of_a_class(exam: Exam, sitting: Sitting, handed_in: _HandedIn, marking: Marking) -> ClassMarks:
    """At Ctrl-C it raises `Interrupted`, with the marks that are done and a row for each other."""
    files = handed_in.files
    results: list[Marks | Unjudged] = []

    def progress(done: float) -> None:
        watcher().progress(len(results) + done, len(files))

    def so_far() -> ClassMarks:
        missing = [(file, Note("not-reached")) for file in files[len(results) :]]
        missing += [(one, Note("no-programs.student")) for one in handed_in.without_a_program]
        rows = [Unjudged(printable(str(path)), reason) for path, reason in missing]
        left_out = [printable(str(file)) for file in handed_in.left_out]
        return ClassMarks([*results, *rows], left_out, marking.is_confined)

    try:
        for file in files:
            name = printable(str(file))
            try:
                trials = trials_of(exam, sitting, file, progress)
                results.append(Marks(name, exam.assignment, trials, marking))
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
