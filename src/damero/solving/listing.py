"""A list of solutions that is handed on as it is found."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any

from damero.backends.atomic import replacing
from damero.files import write
from damero.files.report import Report, Status
from damero.files.write import to_list
from damero.inputs import arguments
from damero.model import limits
from damero.model.budget import Budget, OutOfTime
from damero.model.cell import Array
from damero.model.notes import InputError, Note
from damero.model.outcome import Refutation
from damero.results import NO_WORKING, Impossible, Reported, Unknown, report_of
from damero.solving.puzzle import F, P, Puzzle
from damero.solving.solve import asked


class Listing(Iterator[F], Reported):
    """A problem's solutions, up to a limit. They are read once: one at a time, or in `batches`."""

    def __init__(self, puzzle: Puzzle[P, F], problem: P, budget: Budget, limit: object) -> None:
        most = None if limit is None else arguments.whole(limit, "limit")
        self._puzzle: Puzzle[Any, F] = puzzle
        self._problem = problem
        self._question = puzzle.question_of_all(problem)._replace(read_as=problem.read_as)
        self._of_one = asked(puzzle.question(problem), problem, budget)._replace(
            fields=self._question.fields
        )
        self.form = puzzle.list_form(problem)
        self.notation = problem.notation
        self._refutation: Refutation | None = None
        self._is_complete = False
        self._timeout: OutOfTime | None = None
        self.listed = 0
        self.batches = self._limited(puzzle.checked_solutions(problem, budget), most)
        self._singly = chain.from_iterable(self.batches)

    def _limited(self, batches: Iterator[Array | Refutation], limit: int | None) -> Iterator[Array]:
        """The batches up to the limit. One more solution is sought, to know if that was all."""
        try:
            for batch in batches:
                if isinstance(batch, Refutation):
                    self._refutation = batch
                    break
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
        item = next(self._singly, None)
        if item is not None:
            solution = self._puzzle.listed(self._problem, item)
            return self._puzzle.found(self._problem, self._of_one, solution, NO_WORKING)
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
            assert self._refutation is not None
            advice = self._puzzle.advice(self._problem)
            remarks = {"hint": advice} if advice else {}
            report = report_of(Impossible(self._of_one, self._refutation, remarks=remarks))
        else:
            key = "listed.all" if self._is_complete else "listed.first"
            headline = Note(
                f"{key}.{self._puzzle.plural}", count=self.listed, subject=question.subject
            )
            report = question.report(Status.FOUND, headline)
        return report.with_fields(count=self.listed, complete=self._is_complete)

    def _save(self, path: Path) -> bool:
        kind = write.format_of(path, to_list.FORMATS)
        if self.listed:
            raise InputError("list-was-read")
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
        from damero.draw.paper import Panel, Paper, PaperStyle, Part, usual_size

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
        gallery = Paper([Part(title, panels, is_gallery=True)], PaperStyle(usual_size()))
        return ending._replace(paper=lambda: gallery)
