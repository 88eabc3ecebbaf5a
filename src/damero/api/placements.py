"""What the queens functions return."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from damero.api.answers import Found, Impossible, Question, Reported, Unknown, report_of
from damero.core.atomic import replacing
from damero.core.budget import OutOfTime
from damero.core.cell import Array
from damero.core.notes import Note
from damero.core.outcome import Refutation, Solution
from damero.formats import write, write_list
from damero.formats.report import CellList, Report


class Placement(Found):
    """Queens on a board, no two of them on one line."""

    _bulk_name = "queens"

    @property
    def queens(self) -> Array:
        """A K×2 array of rows and columns."""
        return self._numbers

    def _report(self) -> Report:
        cells = CellList(self.queens)
        report = self._holding(cells, self._question.scene._replace(queens=self.queens))
        return report._replace(below=[cells, *report.below])


class Listing(Iterator[Placement], Reported):
    """Placements as they are found. It is read once: one by one, or in `batches`."""

    def __init__(
        self, question: Question, found: Iterator[Array], limit: int | None, none: Refutation
    ) -> None:
        self._question, self._none = question, none
        self._listed, self._complete = 0, False
        self._timeout: OutOfTime | None = None
        self.batches = self._limited(found, limit)
        self._singly = chain.from_iterable(self.batches)

    def _limited(self, found: Iterator[Array], limit: int | None) -> Iterator[Array]:
        try:
            for batch in found:
                taken = batch if limit is None else batch[: limit - self._listed]
                self._listed += len(taken)
                if len(taken):
                    yield taken
                if len(taken) < len(batch):
                    return
            self._complete = True
        except OutOfTime as error:
            self._timeout = None if self._listed == limit else error

    def __next__(self) -> Placement:
        queens = next(self._singly, None)
        if queens is None:
            raise self._timeout or StopIteration
        return Placement(self._question, Solution(queens, "search"))

    def _report(self) -> Report:
        """How the list ended."""
        question = self._question
        if self._timeout:
            report = report_of(Unknown(question, self._timeout.reason))
        elif not self._listed:
            report = report_of(Impossible(question, self._none))
        else:
            key = "listed.all" if self._complete else "listed.first"
            line = Note(key, count=self._listed, subject=question.subject)
            report = Report("found", [line], question.scene, [], question.fields)
        fields = {**report.fields, "count": self._listed, "complete": self._complete}
        return report._replace(fields=fields)

    def _save(self, path: Path) -> bool:
        kind, first = write.format_of(path, write_list.FORMATS), next(self.batches, None)
        if first is None and kind != "json":
            return False
        with replacing(path) as file:
            batches = chain([] if first is None else [first], self.batches)
            write_list.dump(batches, self._report, kind, file)
        return True
