"""The marks of a class: its table, and a file of feedback for each student."""

import os
import re
from collections import Counter
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from textwrap import shorten
from typing import NamedTuple, TypeAlias

from damero.backends.atomic import make_folder
from damero.files import write
from damero.files.report import BLANK_LINE, Passage, Report, Status, Table, Verbatim
from damero.files.write import recognise
from damero.judge import feedback
from damero.judge.confinement.access import Rights
from damero.judge.marks import SAVED_COLUMNS, Marking, Marks, as_lines, header
from damero.judge.submissions import Student
from damero.model.immutable import Immutable
from damero.model.notes import InputError, Note, abridged
from damero.results import Reported

_COLUMNS = ("student", "id", "file", "status", "score", "passed", "total", "reason")
_LONGEST_REASON = 70
_NAMED_FILES = 10  # of those that are left out
_RULE = Verbatim(["-" * 72])
_NOT_IN_A_NAME = re.compile(
    r'[<>:"/\\|?*]|^[. ]+|^(?=(?:con|prn|aux|nul|com\d|lpt\d)\b)', re.IGNORECASE
)
_LONGEST_NAME = 80


class Unjudged(NamedTuple):
    """A submission of a class that could not be judged, as when its compiler is missing.

    Attributes:
        file: Its name.
        reason: Why not, as a `Note`.
        status: `"error"`.
        student: The name of the student's folder or file.
        id: Her number, if Moodle's name of her folder gives one; otherwise None.
    """

    file: str
    reason: Note
    status: str = Status.ERROR.value
    student: str | None = None
    id: str | None = None

    def __bool__(self) -> bool:
        return False


Row: TypeAlias = Marks | Unjudged


class ClassMarks(Reported, Immutable):
    """How a class did. It is true only when each of its programs passed every case.

    Attributes:
        status: `"error"` if a submission could not be judged; otherwise `"valid"` or `"invalid"`.
        task: The name of the task.
        results: For each submission its `Marks`, or else an `Unjudged`.
        left_out: The names of the files in its folders that belong to no program.
        looks_like: The commonest `looks_like` of its results, or None if none has one.
        confined: Whether each program was kept to its own folder.
    """

    def __init__(
        self,
        results: Sequence[Row],
        marking: Marking,
        named: Sequence[str],
        left_out: Sequence[str] = (),
        not_reached: Sequence[str] = (),
    ) -> None:
        self._marking, self._named = marking, named
        self._not_reached = not_reached  # the programs that Ctrl-C left without a mark
        self.task = marking.assignment.task.name
        self.confined = marking.rights is Rights.CONFINED
        self.results = tuple(results)
        self.left_out = tuple(left_out)
        self._judged = [result for result in results if isinstance(result, Marks)]
        others = Counter(tuple(one.looks_like) for one in self._judged if one.looks_like)
        self.looks_like = list(others.most_common(1)[0][0]) if others else None
        worst_first = (Status.ERROR, Status.INVALID, Status.VALID)
        statuses = {result.status for result in results}
        self.status = next(status.value for status in worst_first if status in statuses)

    def __bool__(self) -> bool:
        return all(self.results)

    def _language(self) -> str | None:
        return self._marking.assignment.language

    def __repr__(self) -> str:
        return self._text()

    def _report(self) -> Report:
        alike = [
            one for one in self._judged if self.looks_like and one.looks_like == self.looks_like
        ]
        details: list[Passage] = []
        for marks in self._judged:
            if not marks and not (self._is_mistaken(alike) and marks in alike):
                details += [BLANK_LINE, _RULE, *marks._for_a_student()]
        rows = [_entries(result) for result in self.results]
        saved = ["student", "id", *SAVED_COLUMNS]
        return Report(
            Status(self.status),
            above=[*self._other_task(alike), _on_screen(rows)],
            below=self._totals(),
            details=details,
            fields={
                "task": self.task,
                "results": list(map(_in_json, self.results)),
                "left_out": self.left_out,
                "looks_like": self.looks_like,
                "confined": self.confined,
            },
            data=Table(header(saved), [[row[name] for name in saved] for row in rows], True),
        )

    def _is_mistaken(self, alike: list[Marks]) -> bool:
        """Whether most did one other task. Then the wrong one was set, and no fault helps."""
        return 2 * len(alike) > len(self._judged)

    def _other_task(self, alike: list[Marks]) -> list[Note]:
        if not alike or alike[0]._lookalike is None:
            return []
        other = alike[0]._lookalike.assignment
        counts = {"count": len(alike), "total": len(self.results)}
        given, files = feedback.input_in_words(other), [one.file for one in alike]
        is_whole = self._is_mistaken(alike) or not all(map(os.path.isfile, files))
        command = self._marking.command(self._named if is_whole else files, other)
        return [
            Note("looks-like.class", **counts, question=other.question, input=given),
            Note("looks-like.class.command" if is_whole else "looks-like.some", command=command),
        ]

    def _totals(self) -> list[Note]:
        tally = Counter(result.status for result in self.results)
        counts = [
            Note("tally", status=Note(f"programs.{status}"), count=times)
            for status, times in tally.items()
        ]
        notes = [Note("submissions", count=len(self.results), counts=counts)]
        if self.left_out:
            notes.append(Note("left-out", names=abridged(self.left_out, _NAMED_FILES)))
        if missing := self._not_reached:
            notes.append(Note("not-reached.all", count=len(missing), first=missing[0]))
        return notes

    def _save(self, path: Path) -> bool:
        write.format_of(path, write.TABLE_FORMATS)
        return super()._save(path)


def _entries(result: Row) -> dict[str, object]:
    """A result's entries in a table of marks, by their columns."""
    who = {"student": result.student or "", "id": result.id or ""}
    if isinstance(result, Marks):
        return who | result._row()
    known = {"file": result.file, "status": Note("program.error"), "reason": result.reason}
    return {**dict.fromkeys(SAVED_COLUMNS, ""), **who, **known}


def _on_screen(rows: list[dict[str, object]]) -> Table:
    """The table for the terminal. A mistake is cut short, since it is told in full below."""
    columns = [name for name in _COLUMNS if name != "id" or any(row["id"] for row in rows)]

    def entry(row: dict[str, object], column: str) -> object:
        value = row[column]
        if column == "file":
            return re.sub(r".*_assignsubmission_file_?", "", Path(str(value)).name)
        if column == "reason" and isinstance(value, str):
            return shorten(value, _LONGEST_REASON, placeholder="…")
        return value

    return Table(header(columns), [[entry(row, column) for column in columns] for row in rows])


def _in_json(result: Row) -> dict[str, object]:
    who = {"student": result.student} | ({"id": result.id} if result.id else {})
    if isinstance(result, Unjudged):
        return {**who, "file": result.file, "reason": result.reason, "status": result.status}
    return {**who, "file": result.file, "status": result.status, **result._fields()}


def feedback_files(students: Sequence[Student], folder: Path) -> list[Path]:
    """Each student's file, which is refused now if it would replace anything but feedback.

    A student of Moodle's gets the name by which Moodle takes a ZIP of feedback files back.
    """
    files: dict[str, Path] = {}  # by their names in small letters, as some disks ignore the case
    for name, number in students:
        stem = _NOT_IN_A_NAME.sub("_", name)[:_LONGEST_NAME]
        if number:
            stem = f"{stem}_{number[:_LONGEST_NAME]}_assignsubmission_file_feedback"
        names = (f"{stem}-{copy}.txt" if copy > 1 else f"{stem}.txt" for copy in count(1))
        free = next(one for one in names if one.lower() not in files)
        files[free.lower()] = folder / free
    for file in files.values():
        if file.exists() and not recognise.is_unedited_feedback(file):
            raise InputError("protected.feedback", file=file)
    make_folder(folder)
    return list(files.values())


def save_feedback(result: Row, file: Path) -> None:
    told: list[Passage]
    if isinstance(result, Marks):
        told = result._for_a_student()
    else:
        told = [Note("marks.error", file=result.file), result.reason]
    write.verbatim(recognise.sealed("".join(f"{line}\n" for line in as_lines(told))), file)
