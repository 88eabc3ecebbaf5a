"""`homework`: all that a teacher needs to set an assignment, as one folder.

| Module | Job |
|---|---|
| `statement` | The text for students |
| `graders`, `kattis` | The files for Gradescope and VPL; a Kattis package |
"""

import re
import stat
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from damero import locale
from damero.backends.atomic import make_folder, replacing
from damero.draw import document
from damero.files.report import BLANK_LINE, Passage, Report, Status, Verbatim
from damero.inputs import arguments
from damero.judge import GRADERS, feedback, grading
from damero.judge.assignment import Assignment, chosen
from damero.judge.confinement.access import Rights
from damero.judge.examples import Example
from damero.judge.homework import graders, kattis, statement
from damero.judge.homework.statement import TASK_FILE
from damero.judge.languages.toolchain import Sources
from damero.judge.processes import new_folder
from damero.judge.runner import open_runner
from damero.judge.task import CaseResult, possible
from damero.model.budget import Budget, watcher
from damero.model.notes import InputError, Note, OptionError
from damero.results import Reported

MODEL_FILE = "model.py"
_FEWEST_ANSWERS = 5  # with fewer to find, a program can simply hold them all
_SAMPLE_SIZES = range(3, 12)
_KATTIS_CASE = re.compile(r"\d{4}\.(?:in|ans)")


class Homework(Reported):
    """A whole assignment. It prints as its statement, and `damero.write` saves it as a folder.

    Attributes:
        status: `"shown"`.
        task: The name of the task.
        statement: The text for students, in Markdown.
        files: The content of each file, by its path in the folder.
        warnings: Notes for the teacher, such as that the cases are too few to tell.
    """

    status = Status.SHOWN.value

    def __init__(self, assignment: Assignment, for_graders: Sequence[str]) -> None:
        self._assignment, self._graders, self._spoken = assignment, for_graders, locale.current()
        self._model = Example(assignment, is_bare=True).source
        self._runs = _runs_of(self._model, assignment)
        self._samples = _samples(self._runs)
        shown = self._samples
        if len(_answers(assignment)) < _FEWEST_ANSWERS:  # a sample would give too much away
            shown = _of_another_size(assignment) + [
                one for one in shown if not one.case.is_possible
            ]
        self._blocks = statement.blocks(assignment, shown, "kattis" in for_graders)
        self.task = assignment.task.name
        self.statement = document.markdown(self._blocks)
        self.warnings = tuple(_warnings(assignment, self._runs))
        if "kattis" in for_graders and any(run.failure for run in self._runs):
            raise InputError.of(self.warnings[-1])

    @cached_property
    def files(self) -> dict[str, bytes]:
        assignment = self._assignment
        with locale.speaking(self._spoken):
            files = {
                "statement.md": self.statement.encode(),
                "statement.pdf": document.in_pdf(self._blocks),
                TASK_FILE: assignment.as_toml().encode(),
                MODEL_FILE: self._model.encode(),
            }
            for name in self._graders:
                if name == "kattis":
                    own = kattis.package(assignment, self._model, self._runs, self._samples)
                else:
                    own = (
                        graders.vpl(assignment) if name == "vpl" else graders.gradescope(assignment)
                    )
                files |= {f"{name}/{path}": content for path, content in own.items()}
        return files

    def _language(self) -> str | None:
        return self._spoken

    def __repr__(self) -> str:
        return self._text()

    def _report(self) -> Report:
        uploads = [Note(f"homework.{name}") for name in self._graders]
        contents = Note("homework.files", task_file=TASK_FILE, model=MODEL_FILE)
        text: list[Passage] = [BLANK_LINE, Verbatim(self.statement.splitlines())]
        return Report(
            Status.SHOWN,
            above=[Note("homework", question=self._assignment.question), *self.warnings],
            below=[contents, *uploads],
            details=text,
            fields={"task": self.task, "cases": len(self._runs), "warnings": self.warnings},
            bulk=lambda: {"statement": self.statement},
        )

    def _require_replaceable(self, path: Path) -> None:
        """A teacher may have edited any file that is not as this homework has it."""
        for name, content in self.files.items():
            file = path / name
            if file.is_file() and (
                file.stat().st_size != len(content) or file.read_bytes() != content
            ):
                raise InputError("protected.homework", file=file)

    def _save(self, path: Path) -> bool:
        make_folder(path)
        for name, content in self.files.items():
            file = path / name
            make_folder(file.parent)
            with replacing(file) as draft:
                draft.write(content)
            if graders.is_script(content):
                file.chmod(file.stat().st_mode | stat.S_IXUSR)
        # The cases of an earlier package would be taken for this one's.
        for folder in {(path / name).parent for name in self.files if name.endswith(".ans")}:
            for file in folder.iterdir():
                if (
                    _KATTIS_CASE.fullmatch(file.name)
                    and file.relative_to(path).as_posix() not in self.files
                ):
                    file.unlink()
        return True


def prepared(puzzle: str, graders: object, **options: Any) -> Homework:
    """The homework that a caller's options set."""
    assignment = chosen(puzzle, options)
    with locale.by_default(assignment.language):
        names = [
            arguments.choice(one, "grader", GRADERS) for one in arguments.one_or_several(graders)
        ]
        if "kattis" in names and assignment.setup.function:
            raise OptionError("conflict", one="--for kattis", other="--function")
        return Homework(assignment, list(dict.fromkeys(names)))


def _runs_of(model: str, assignment: Assignment) -> list[CaseResult]:
    """The model's results, from which come the samples. It is damero's own, and so is trusted."""
    with new_folder() as folder, open_runner(Rights.TRUSTED, [], Budget()) as runner:
        (folder / MODEL_FILE).write_text(model, "utf-8")
        with runner.program(Sources.alone(folder / MODEL_FILE), None) as program:
            return grading.results_of(program, assignment, lambda done: watcher().progress(done, 1))


def _samples(runs: Sequence[CaseResult]) -> list[CaseResult]:
    """A small case with an answer worth showing, and one whose answer is no."""
    passed = [run for run in runs if not run.failure and not run.case.may_refuse]
    worthy = [run for run in passed if run.case.given.n > 2] or passed
    refused = [run for run in worthy if not run.case.is_possible]
    few = []
    for some in (possible(worthy), refused or [run for run in passed if not run.case.is_possible]):
        least = [run for run in some if run.case.given.n == some[0].case.given.n]
        few += least[len(least) // 2 :][:1]
    return few


def _of_another_size(assignment: Assignment) -> list[CaseResult]:
    """A sample with an answer, of a small size that is none of the assignment's."""
    for size in _SAMPLE_SIZES:
        if size in assignment.task.bounds and size not in assignment.setup.sizes:
            other = replace(assignment, setup=assignment.setup._replace(sizes=(size,)))
            if _answers(other):
                return possible(_samples(_runs_of(Example(other, is_bare=True).source, other)))
    return []


def _answers(assignment: Assignment) -> set[str]:
    """The inputs that have an answer to find."""
    return {case.typed for case in assignment.cases if case.is_possible and case.given.n > 1}


def _warnings(assignment: Assignment, runs: Sequence[CaseResult]) -> Iterator[Note]:
    task, setup = assignment.task, assignment.setup
    answers = _answers(assignment)
    is_memorable = task.is_memorable and setup.template.subjects <= {"n"}
    if is_memorable or len(answers) < _FEWEST_ANSWERS:
        kept: dict[str, Any] = {
            "task": task.name,
            "function": setup.function,
            "points": assignment.points,
        }
        if task.harder.get("input"):
            kept["sizes"] = setup.sizes
        harder = chosen(assignment.puzzle, kept | dict(task.harder))
        options = [*harder.arguments(), *feedback.language_options()]
        command = feedback.command([assignment.puzzle, "homework", *options])
        if is_memorable:
            yield Note("too-few-cases.known", command=command)
        else:
            yield Note("too-few-cases", count=max(1, len(answers)), command=command)
    if slow := [run.case.given.n for run in runs if run.failure]:
        yield Note("model-too-slow", size=min(slow), seconds=assignment.seconds)
