"""The marks of one program, and of a class."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from textwrap import shorten
from typing import NamedTuple

from damero.draw.text import Style
from damero.files import write
from damero.files.report import BLANK_LINE, Passage, Report, Status, Table, Verbatim
from damero.files.write import to_text
from damero.judge import feedback, platforms
from damero.judge.assignment import Assignment, CaseResult, FailureKind
from damero.judge.confinement.access import Rights
from damero.judge.feedback import Finding
from damero.judge.platforms import GroupScore, StudentReport
from damero.model.cell import NUMBERS
from damero.model.immutable import Immutable
from damero.model.notes import Note, worded
from damero.results import Reported

_FAILED_GROUP_SHARE = 0.5  # a group with a failure earns this share of its passed cases' worth
_CENTS = 100
_DECIMALS = 4
_COLUMNS = ("file", "status", "score", "passed", "total", "reason")
_SAVED_COLUMNS = ("file", "status", "score", "points", "passed", "total", "reason", "feedback")
_LONGEST_REASON = 70
_RULE = Verbatim(["-" * 72])


class Marking(NamedTuple):
    """The settings that all the marks of one call share."""

    points: float
    platform: str | None
    rights: Rights


class Marks(Reported, Immutable):
    """How one program did. It is true only when it passed every case.

    Attributes:
        status: `"valid"` or `"invalid"`.
        file: The program's name, or its command.
        passed: How many cases it passed.
        total: How many cases there are.
        score: Its mark, from 0 to `points`.
        points: The full mark.
        faults: One `ProgramFault` for each mistake.
        confined: Whether it was kept to its own folder, as a probe had shown that it would be.
    """

    def __init__(
        self,
        file: str,
        assignment: Assignment,
        case_results: Sequence[CaseResult],
        marking: Marking,
    ) -> None:
        points, self._platform, rights = marking
        self.confined = rights is Rights.CONFINED
        mistakes = [mistake for mistake in assignment.mistakes(case_results) if mistake.results]
        is_no_attempt = any(mistake.is_no_attempt for mistake in mistakes)
        self._notation = assignment.notation
        self._findings = feedback.findings(case_results, mistakes)
        self._groups = list(_group_scores(assignment, case_results, points, is_no_attempt))
        self._not_run = sum(one.kind is FailureKind.NOT_RUN for one in case_results)
        self.file = file
        self.passed = sum(one.failure is None for one in case_results)
        self.total = len(case_results)
        self.points = _plain(points)
        self.score = _plain(sum(group.score for group in self._groups))
        self.faults = tuple(finding.fault for finding in self._findings)
        self.status = Status.VALID.value if self else Status.INVALID.value

    def __bool__(self) -> bool:
        return self.passed == self.total

    def __repr__(self) -> str:
        return self._text()

    def _headline(self) -> Note:
        counts = {"passed": self.passed, "total": self.total}
        score = {"score": self.score, "points": self.points}
        return Note("marks" if self else "marks.invalid", file=self.file, **counts, **score)

    def _feedback(self) -> list[Passage]:
        passages: list[Passage] = []
        for finding in self._findings:
            passages += [BLANK_LINE, *finding.passages()]
        if self._not_run:
            passages += [BLANK_LINE, Note("not-run.count", count=self._not_run)]
        return passages

    def _lines(self, passages: Sequence[Passage]) -> list[str]:
        return list(to_text.passages(passages, self._notation, Style(ascii=True)))

    def _fields(self) -> dict[str, object]:
        numbers = {"passed": self.passed, "total": self.total, "score": self.score}
        return {
            "file": self.file,
            **numbers,
            "points": self.points,
            "confined": self.confined,
            "groups": [group._asdict() for group in self._groups],
            "faults": [self._in_json(finding) for finding in self._findings],
        }

    def _in_json(self, finding: Finding) -> dict[str, object]:
        fault = finding.fault._asdict()
        reason = fault.pop("reason")
        return {"code": reason.code, "message": worded(reason, self._notation), **fault}

    def _summary(self) -> str:
        """The first mistake, or else the first fault, in one sentence."""
        if not self.faults:
            return ""
        first = self.faults[0]
        if first.mistake is None:
            return worded(first.reason, self._notation)
        sentence = first.mistake.message
        return sentence[:1].upper() + sentence[1:]

    def _row(self) -> list[object]:
        status = Note(f"program.{self.status}")
        return [self.file, status, self.score, self.passed, self.total, self._summary()]

    def _for_platform(self) -> str:
        assert self._platform is not None
        lines = self._lines(self._feedback())[1:]
        report = StudentReport(self._headline().message, self.score, self._groups, lines)
        return platforms.WRITERS[self._platform](report)

    def _report(self) -> Report:
        report = Report(Status(self.status), self._notation, fields=self._fields())
        if self._platform:
            return report._replace(details=[Verbatim(self._for_platform().splitlines())])
        table = _saved_table([self])
        return report._replace(above=[self._headline()], details=self._feedback(), data=table)

    def _save(self, path: Path) -> bool:
        if self._platform is None:
            write.format_of(path, write.TABLE_FORMATS)
            return super()._save(path)
        write.format_of(path, platforms.FORMATS)
        write.verbatim(self._for_platform(), path)
        return True


class Unjudged(NamedTuple):
    """A file of a class that could not be judged, as when its compiler is missing.

    Attributes:
        file: Its name.
        reason: Why not, as a `Note`.
        status: `"error"`.
    """

    file: str
    reason: Note
    status: str = Status.ERROR.value

    def __bool__(self) -> bool:
        return False


class ClassMarks(Reported, Immutable):
    """How several programs did. It is true only when each of them passed every case.

    Attributes:
        status: `"error"` if some file could not be judged; otherwise `"valid"` or `"invalid"`.
        results: For each program its `Marks`, or else an `Unjudged`.
        left_out: The names of the files in its folders that are no programs.
        confined: Whether each program was kept to its own folder.
    """

    def __init__(
        self,
        results: Sequence[Marks | Unjudged],
        left_out: Sequence[str],
        not_reached: Sequence[str],
        rights: Rights,
    ) -> None:
        self._not_reached = not_reached  # the programs that Ctrl-C left without a mark
        self.confined = rights is Rights.CONFINED
        self.results = tuple(results)
        self.left_out = tuple(left_out)
        worst_first = (Status.ERROR, Status.INVALID, Status.VALID)
        statuses = {result.status for result in results}
        self.status = next(status.value for status in worst_first if status in statuses)

    def __bool__(self) -> bool:
        return all(self.results)

    def __repr__(self) -> str:
        return self._text()

    def _report(self) -> Report:
        tally = Counter(result.status for result in self.results)
        counts = [
            Note("tally", status=Note(f"programs.{status}"), count=count)
            for status, count in tally.items()
        ]
        below = [Note("batch", files=len(self.results), counts=counts)]
        if self.left_out:
            below.append(Note("left-out", names=self.left_out))
        if missing := self._not_reached:
            below.append(Note("not-reached.all", count=len(missing), first=missing[0]))
        judged = [result for result in self.results if isinstance(result, Marks)]
        details: list[Passage] = []
        for marks in judged:
            if not marks:
                details += [BLANK_LINE, _RULE, marks._headline(), *marks._feedback()]
        return Report(
            Status(self.status),
            judged[0]._notation if judged else NUMBERS,
            above=[Table(_header(_COLUMNS), [_on_screen(result) for result in self.results])],
            below=below,
            details=details,
            fields={
                "results": list(map(_in_json, self.results)),
                "left_out": self.left_out,
                "confined": self.confined,
            },
            data=_saved_table(self.results),
        )

    def _save(self, path: Path) -> bool:
        write.format_of(path, write.TABLE_FORMATS)
        return super()._save(path)


def _row(result: Marks | Unjudged) -> list[object]:
    if isinstance(result, Marks):
        return result._row()
    return [result.file, Note("program.error"), "", "", "", result.reason]


def _on_screen(result: Marks | Unjudged) -> list[object]:
    """A row for the terminal. Its mistake is cut short, since it is told in full below."""
    *row, reason = _row(result)
    if isinstance(reason, str):
        reason = shorten(reason, _LONGEST_REASON, placeholder="…")
    return [*row, reason]


def _in_json(result: Marks | Unjudged) -> dict[str, object]:
    if isinstance(result, Unjudged):
        return result._asdict()
    return {"file": result.file, "status": result.status, **result._fields()}


def _saved_table(results: Sequence[Marks | Unjudged]) -> Table:
    rows = []
    for result in results:
        lines = result._lines(result._feedback()) if isinstance(result, Marks) else []
        points = result.points if isinstance(result, Marks) else ""
        file, status, score, *rest = _row(result)
        rows.append([file, status, score, points, *rest, "\n".join(lines).strip()])
    return Table(_header(_SAVED_COLUMNS), rows, is_of_marks=True)


def _header(columns: Sequence[str]) -> list[Note]:
    return [Note(f"column.{column}") for column in columns]


def _group_scores(
    assignment: Assignment, case_results: Sequence[CaseResult], points: float, is_no_attempt: bool
) -> Iterator[GroupScore]:
    for name, weight in assignment.weights.items():
        own = [one for one in case_results if one.case.group == name]
        passed = sum(one.failure is None for one in own)
        worth = points * weight / sum(assignment.weights.values())
        if is_no_attempt:
            score = 0.0
        elif passed == len(own):
            score = worth
        else:
            score = math.floor(_CENTS * worth * _FAILED_GROUP_SHARE * passed / len(own)) / _CENTS
        yield GroupScore(name, passed, len(own), _plain(score), _plain(worth))


def _plain(number: float) -> int | float:
    """A mark as people write it, with no trace of how floats add up."""
    rounded = round(number, _DECIMALS)
    return int(rounded) if rounded == int(rounded) else rounded
