"""The marks of one program."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from damero.draw.text import Style
from damero.files import write
from damero.files.report import BLANK_LINE, Passage, Report, Status, Table, Verbatim
from damero.files.write import to_text
from damero.judge import feedback, platforms
from damero.judge.assignment import Assignment
from damero.judge.confinement.access import Rights
from damero.judge.feedback import Finding
from damero.judge.lookalikes import Lookalike
from damero.judge.platforms import StudentReport
from damero.judge.scores import group_scores, plain
from damero.judge.submissions import Student
from damero.judge.task import CaseResult, FailureKind, Mistake, possible
from damero.model.cell import NUMBERS
from damero.model.immutable import Immutable
from damero.model.notes import Note, worded
from damero.results import Reported

SAVED_COLUMNS = ("file", "status", "score", "points", "passed", "total", "reason", "feedback")
_GROUP_COLUMNS = ("group", "passed", "total", "score", "points")
_PLAIN_TEXT = Style(ascii=True)


class Marking(NamedTuple):
    """The settings that all the marks of one call share."""

    assignment: Assignment
    platform: str | None = None
    rights: Rights = Rights.CONFINED
    run_options: Sequence[str] = ()  # those that say how programs are run, such as `--trust`

    def command(self, named: Sequence[str], other: Assignment) -> str:
        """The whole command that marks some programs for another assignment."""
        files = [f"./{name}" if name.startswith("-") else name for name in named]
        options = [*other.arguments(), *self.run_options, *feedback.language_options()]
        return feedback.command([other.puzzle, "judge", *files, *options])


class Assessment(NamedTuple):
    """How a program did in each case, and what that suggests."""

    results: Sequence[CaseResult]
    mistakes: Sequence[Mistake] = ()
    lookalike: Lookalike | None = None
    remarks: Sequence[Note] = ()  # on what was handed in


class Marks(Reported, Immutable):
    """How one program did. It is true only when it passed every case.

    Attributes:
        status: `"valid"` or `"invalid"`.
        file: The program's name, or its command.
        student: In a class, the name of the student's folder or file; otherwise None.
        id: The student's number, if Moodle's name of her folder gives one; otherwise None.
        task: The name of the task.
        passed: How many cases it passed.
        total: How many cases there are.
        score: Its mark, from 0 to `points`.
        points: The full mark.
        faults: One `ProgramFault` for each mistake.
        looks_like: If it fails but another task or input fits it, the arguments that mark it so;
            otherwise None.
        confined: Whether it was kept to its own folder, as a probe had shown that it would be.
    """

    def __init__(
        self,
        file: str,
        assessment: Assessment,
        marking: Marking,
        student: Student | None = None,
        named: Sequence[str] = (),
    ) -> None:
        """`named` is what the teacher typed for the program, unless it is one of a class."""
        results, mistakes, self._lookalike, self._remarks = assessment
        assignment = marking.assignment
        self._marking, self._named = marking, named
        groups = group_scores(assignment, results, mistakes)
        self._groups = [group.rounded() for group in groups]
        self._is_no_attempt = any(mistake.is_no_attempt for mistake in mistakes)
        if self._lookalike:
            mistakes = [mistake for mistake in mistakes if mistake.is_another_task]
        self._findings = feedback.findings(results, mistakes)
        has_run = results[0].kind is not FailureKind.COMPILE_ERROR
        is_understood = any(not one.failure for one in possible(results)) or bool(mistakes)
        self._may_be_misjudged = (
            has_run and not self._lookalike and (self._is_no_attempt or not is_understood)
        )
        self._not_run = sum(one.kind is FailureKind.NOT_RUN for one in results)
        self.file, self.task = file, assignment.task.name
        self.student = student.name if student else None
        self.id = student.id if student else None
        self.confined = marking.rights is Rights.CONFINED
        self.passed = sum(one.failure is None for one in results)
        self.total = len(results)
        self.points = plain(assignment.points)
        self.score = plain(sum(group.score for group in groups))
        self.faults = tuple(finding.fault for finding in self._findings)
        self.looks_like = self._lookalike.assignment.arguments() if self._lookalike else None
        self.status = Status.VALID.value if self else Status.INVALID.value

    def __bool__(self) -> bool:
        return self.passed == self.total

    def _language(self) -> str | None:
        return self._marking.assignment.language

    def __repr__(self) -> str:
        return self._text()

    def _headline(self) -> Note:
        counts = {"passed": self.passed, "total": self.total}
        score = {"score": self.score, "points": self.points}
        return Note("marks" if self else "marks.invalid", file=self.file, **counts, **score)

    def _other_task(self, is_for_a_student: bool) -> list[Note]:
        """The sentences on the assignment that fits better. A student cannot choose that one."""
        if self._lookalike is None:
            return []
        other, passed, _ = self._lookalike
        given = feedback.input_in_words(other)
        notes = [
            Note("looks-like", file=self.file, question=other.question, input=given),
            Note("looks-like.passes", passed=passed, total=len(other.cases)),
        ]
        if is_for_a_student:
            own = self._marking.assignment
            given = feedback.input_in_words(own)
            return [*notes, Note("looks-like.asked", question=own.question, input=given)]
        return [
            *notes,
            Note("looks-like.command", command=self._marking.command(self._named, other)),
        ]

    def _feedback(self) -> list[Passage]:
        """What follows the headline. Of a program for another task, one fault says enough."""
        passages: list[Passage] = [*self._remarks]
        if self._is_no_attempt and self.passed:
            passages.append(Note("by-luck", count=self.passed))
        for finding in self._findings[: 1 if self._lookalike else None]:
            passages += [BLANK_LINE, *finding.passages()]
        if self._not_run:
            passages += [BLANK_LINE, Note("not-run.count", count=self._not_run)]
        if self.score > 0 and not self and not self._marking.platform and not self._lookalike:
            rows = [[Note(f"group.{name}"), *numbers] for name, *numbers in self._groups]
            passages += [BLANK_LINE, Table(header(_GROUP_COLUMNS), rows), Note("group-rule")]
        return passages

    def _for_a_student(self) -> list[Passage]:
        """All that a student is told."""
        other: list[Passage] = [*self._other_task(is_for_a_student=True)]
        return [*other, *([BLANK_LINE] if other else []), self._headline(), *self._feedback()]

    def _fields(self) -> dict[str, object]:
        numbers = {"passed": self.passed, "total": self.total, "score": self.score}
        return {
            "file": self.file,
            "task": self.task,
            **numbers,
            "points": self.points,
            "confined": self.confined,
            "looks_like": self.looks_like,
            "groups": [group._asdict() for group in self._groups],
            "faults": list(map(_in_json, self._findings)),
        }

    def _summary(self) -> str:
        """The first mistake, or else the first fault, in one sentence."""
        if self._lookalike:
            return Note("looks-like.short").message
        if not self.faults:
            return ""
        first = self._findings[0]
        if first.fault.mistake is None:
            return worded(first.fault.reason, first.notation)
        sentence = first.fault.mistake.message
        return sentence[:1].upper() + sentence[1:]

    def _row(self) -> dict[str, object]:
        """Its entries in a table of marks, by their columns."""
        numbers = {"score": self.score, "points": self.points, "passed": self.passed}
        told = [*self._other_task(is_for_a_student=True), *self._feedback()]
        return {
            "file": self.file,
            "status": Note(f"program.{self.status}"),
            **numbers,
            "total": self.total,
            "reason": self._summary(),
            "feedback": "\n".join(as_lines(told)).strip(),
        }

    def _for_platform(self) -> str:
        assert self._marking.platform is not None
        told = [*self._other_task(is_for_a_student=True), *self._feedback()]
        lines = "\n".join(as_lines(told)).strip("\n").splitlines()
        report = StudentReport(self._headline().message, self.score, self._groups, lines)
        return platforms.WRITERS[self._marking.platform](report)

    def _report(self) -> Report:
        report = Report(Status(self.status), fields=self._fields())
        if self._marking.platform:
            return report._replace(details=[Verbatim(self._for_platform().splitlines())])
        row = self._row()
        advice: list[Passage] = []
        if self._may_be_misjudged:
            own = self._marking.assignment
            given = feedback.input_in_words(own)
            advice = [BLANK_LINE, Note("marked-for", question=own.question, input=given)]
        return report._replace(
            above=[*self._other_task(is_for_a_student=False), self._headline()],
            details=[*self._feedback(), *advice],
            data=Table(header(SAVED_COLUMNS), [list(row.values())], is_of_marks=True),
        )

    def _save(self, path: Path) -> bool:
        if self._marking.platform is None:
            write.format_of(path, write.TABLE_FORMATS)
            return super()._save(path)
        write.format_of(path, platforms.FORMATS)
        write.verbatim(self._for_platform(), path)
        return True


def _in_json(finding: Finding) -> dict[str, object]:
    fault = finding.fault._asdict()
    reason = fault.pop("reason")
    return {"code": reason.code, "message": worded(reason, finding.notation), **fault}


def as_lines(passages: Sequence[Passage]) -> list[str]:
    return list(to_text.passages(passages, NUMBERS, _PLAIN_TEXT))


def header(columns: Sequence[str]) -> list[Note]:
    return [Note(f"column.{column}") for column in columns]
