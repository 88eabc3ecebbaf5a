"""A list of solutions that is handed on as it is found."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import TypeVar

from damero.backends.atomic import replacing
from damero.files import write
from damero.files.report import Report, Status
from damero.files.write import to_list
from damero.files.write.to_list import ListForm
from damero.model import limits
from damero.model.budget import OutOfTime
from damero.model.cell import Array
from damero.model.notes import InputError, Note
from damero.model.outcome import Solution
from damero.results import Found, Impossible, Question, Reported, Unknown, report_of

F = TypeVar("F", bound=Found)


class Listing(Iterator[F], Reported):
    """It is read once: one solution at a time, or in `batches`."""

    def __init__(
        self,
        question: Question,
        found: Callable[[Question, Solution], F],
        batches: Iterator[Array],
        limit: int | None,
        why_none: Callable[[], Impossible],
        form: ListForm,
        things: str = "placements",
    ) -> None:
        """`things` is what its ending calls the solutions, in the key `listed.all.THINGS`."""
        self._things = things
        self.form = form
        self.notation = question.notation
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
        solution = next(self._singly, None)
        if solution is not None:
            return self._found(self._question, Solution(solution, "search"))
        if self._timeout:
            raise self._timeout
        raise StopIteration

    def _report(self) -> Report:
        """How the list ended."""
        question = self._question
        if self._timeout:
            report = report_of(Unknown(question, self._timeout.reason))
            if self.listed > 0:
                so_far = Note("listed.so-far", count=self.listed)
                report = report._replace(above=[*report.above, so_far])
        elif self.listed == 0:
            report = report_of(self._why_none())
        else:
            key = "listed.all" if self._is_complete else "listed.first"
            headline = Note(f"{key}.{self._things}", count=self.listed, subject=question.subject)
            report = question.report(Status.FOUND, headline)
        return report.with_fields(count=self.listed, complete=self._is_complete)

    def _save(self, path: Path) -> bool:
        kind = write.format_of(path, to_list.FORMATS)
        if kind in to_list.GALLERY_FORMATS:
            return write.write(self._gallery(), path)
        first = next(self.batches, None)
        if first is None and kind in write.DATA_FORMATS:
            return False
        batches = self.batches if first is None else chain([first], self.batches)
        with replacing(path) as file:
            to_list.dump(batches, self.form, self._report, kind, file)
        return True

    def _gallery(self) -> Report:
        """The list's ending, with a board for each solution that there was time for."""
        from damero.draw.paper import Panel, Paper

        board = self._question.board
        most = min(limits.GALLERY.most, limits.GALLERY_CELLS.most // (board.rows * board.cols))
        panels: list[Panel] = []
        with suppress(OutOfTime):
            for number, found in enumerate(self, 1):
                if number > most:
                    raise InputError("gallery-too-long", most=most)
                scene = report_of(found).scene
                assert scene is not None
                panels.append(Panel(scene._replace(labels=None, margins=None), str(number)))
        ending = self._report()
        if not panels:
            return ending
        title = " ".join(note.message for note in ending.above if isinstance(note, Note))
        return ending._replace(paper=lambda: Paper(title, panels, is_gallery=True))
