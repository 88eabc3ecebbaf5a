"""A list of solutions that is handed on as it is found."""

from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path
from typing import TypeVar

from damero.api.answers import Found, Impossible, Question, Reported, Unknown, report_of
from damero.core.atomic import replacing
from damero.core.budget import OutOfTime
from damero.core.cell import Array
from damero.core.notes import Note
from damero.core.outcome import Refutation, Solution
from damero.formats import write, write_list
from damero.formats.report import Report, Status

F = TypeVar("F", bound=Found)


class Listing(Iterator[F], Reported):
    """Solutions of K cells each. It is read once: one by one, or in `batches` of M×K×2."""

    def __init__(
        self,
        question: Question,
        found: Callable[[Question, Solution], F],
        batches: Iterator[Array],
        limit: int | None,
        why_none: Refutation,
    ) -> None:
        self._question = question
        self._found = found
        self._why_none = why_none
        self._is_complete = False
        self._timeout: OutOfTime | None = None
        self.listed = 0
        self.batches = self._limited(batches, limit)
        self._singly = chain.from_iterable(self.batches)

    def _limited(self, batches: Iterator[Array], limit: int | None) -> Iterator[Array]:
        """The batches up to the limit. One more solution is sought, to know if that was all."""
        try:
            for batch in batches:
                taken = batch if limit is None else batch[: limit - self.listed]
                self.listed += len(taken)
                if len(taken):
                    yield taken
                if len(taken) < len(batch):
                    return
            self._is_complete = True
        except OutOfTime as error:
            if self.listed != limit:
                self._timeout = error

    def __next__(self) -> F:
        cells = next(self._singly, None)
        if cells is not None:
            return self._found(self._question, Solution(cells, "search"))
        if self._timeout:
            raise self._timeout
        raise StopIteration

    def _report(self) -> Report:
        """How the list ended."""
        question = self._question
        if self._timeout:
            report = report_of(Unknown(question, self._timeout.reason))
        elif self.listed == 0:
            report = report_of(Impossible(question, self._why_none))
        else:
            key = "listed.all" if self._is_complete else "listed.first"
            headline = Note(key, count=self.listed, subject=question.subject)
            report = question.report(Status.FOUND, headline)
        return report.with_fields(count=self.listed, complete=self._is_complete)

    def _save(self, path: Path) -> bool:
        kind = write.format_of(path, write_list.FORMATS)
        first = next(self.batches, None)
        if first is None and kind in write.DATA_FORMATS:
            return False
        batches = self.batches if first is None else chain([first], self.batches)
        with replacing(path) as file:
            write_list.dump(batches, self._report, kind, file)
        return True
