"""One command over several files, a folder or a wildcard."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from damero.backends import policy
from damero.cli import errors
from damero.cli.failures import exit_code, failure_of
from damero.files.report import Report, Status, Table
from damero.files.write import to_text
from damero.model.budget import OutOfTime, watcher, work_clock
from damero.model.notes import FileError, Note, OptionError, printable
from damero.results import (
    Reported,
    Result,
    summary_of,
)

_MOST_REMARKS = 3
_JSON_COLUMNS = ("file", "status", "reason", "seconds", "method")
_SAVED_COLUMNS = (*_JSON_COLUMNS, "board", "read_as")
_SCREEN_COLUMNS = ("file", "status", "board", "seconds", "method", "reason")  # the long one last


class _Marked(NamedTuple):
    """How one file came out."""

    file: str
    status: Status
    reason: Note | None = None
    method: str | None = None
    seconds: float = 0.0
    is_internal: bool = False
    size: tuple[int, int] | None = None  # the rows and the columns of its board
    fields: Mapping[str, object] = {}  # what else its own JSON says of the question
    remarks: Sequence[Note] = ()
    read_as: Sequence[Note] = ()
    more: Sequence[Note] = ()  # to say after its reason
    columns: Mapping[str, object] = {}  # its puzzle's own, for a saved table

    def in_json(self) -> dict[str, object]:
        board = None if self.size is None else {"rows": self.size[0], "cols": self.size[1]}
        known = {column: getattr(self, column) for column in _JSON_COLUMNS}
        notes = {"remarks": self.remarks, "read_as": self.read_as}
        return {**known, "board": board, **self.fields, **notes}

    def _reasons(self) -> str:
        """The reason, and for a valid file its next remarks too, which its status does not show."""
        notes = self.remarks[:_MOST_REMARKS] if self.status is Status.VALID else [self.reason]
        return " ".join(note.message for note in (*notes, *self.more) if note)

    def in_words(self) -> dict[str, object]:
        return {
            "file": self.file,
            "status": Note(f"status.{self.status}"),
            "reason": self._reasons(),
            "seconds": self.seconds,
            "method": Note(f"method.{self.method}") if self.method else "",
            "board": "" if self.size is None else f"{self.size[0]}x{self.size[1]}",
            "read_as": to_text.joined(self.read_as),
            **self.columns,
        }

    def on_screen(self) -> dict[str, object]:
        said = [self._reasons(), *(note.message for note in to_text.how_read(self.read_as))]
        board = "" if self.size is None else f"{self.size[0]}×{self.size[1]}"
        return self.in_words() | {"board": board, "reason": " ".join(said).strip()}


class Batch(Reported):
    """The answers of one call for each file. A file's own fault does not end it."""

    def __init__(self, paths: Sequence[Path], call: Callable[[Path], object]) -> None:
        self._marked: list[_Marked] = []
        for done, path in enumerate(paths):
            watcher().progress(done, len(paths))
            with policy.shared_by(len(paths)), work_clock() as clock:
                marked = _attempt(path, call)
                self._marked.append(marked._replace(seconds=round(clock.seconds(), 3)))

    @property
    def failure(self) -> Note | None:
        """The first failure that was damero's or the machine's, rather than a file's."""
        return next((marked.reason for marked in self._marked if marked.is_internal), None)

    def _report(self) -> Report:
        tally = Counter(marked.status for marked in self._marked)
        counts = [
            Note("tally", status=Note(f"status.{status}"), count=count)
            for status, count in tally.items()
        ]
        own_columns = dict.fromkeys(name for marked in self._marked for name in marked.columns)
        report = Report(
            max(tally, key=exit_code),
            above=[_table(map(_Marked.on_screen, self._marked), _SCREEN_COLUMNS)],
            below=[Note("batch", files=len(self._marked), counts=counts)],
            fields={"results": [marked.in_json() for marked in self._marked]},
            data=_table(map(_Marked.in_words, self._marked), [*_SAVED_COLUMNS, *own_columns]),
        )
        if self.failure is None:
            return report
        report = report._replace(status=Status.ERROR)
        return report.with_fields(code=self.failure.code, message=self.failure.message)


def _table(rows: Iterable[Mapping[str, object]], columns: Sequence[str]) -> Table:
    header = [Note(f"column.{column}") for column in columns]
    cells = [[row.get(column, "") for column in columns] for row in rows]
    return Table(header, cells, is_of_marks=True)


def _attempt(path: Path, call: Callable[[Path], object]) -> _Marked:
    name = printable(str(path))
    try:
        return _of_result(name, call(path))
    except OutOfTime as error:  # of a check, which has no way to return "unknown"
        return _of_result(name, error.answer)
    except Exception as error:  # one file's failure must not lose the others' answers
        if _is_callers_slip(error, name) or errors.heard_ctrl_c():
            raise
        reason, is_internal = failure_of(error)
        if is_internal:
            errors.show_if_debugging(error)
        return _Marked(name, Status.ERROR, reason, is_internal=is_internal)


def _is_callers_slip(error: Exception, name: str) -> bool:
    """Whether an option is wrong, or a file that one names: then it would be so for every file."""
    if isinstance(error, FileError):
        return error.file != name
    return isinstance(error, OptionError)


def _of_result(name: str, result: object) -> _Marked:
    assert isinstance(result, Result)
    method, reason, fields, notes, columns, remarks = summary_of(result)
    return _Marked(
        name,
        Status(result.status),
        reason,
        method,
        size=(result.board.rows, result.board.cols),
        fields=fields,
        remarks=remarks,
        read_as=result.read_as,
        more=notes,
        columns=columns,
    )
