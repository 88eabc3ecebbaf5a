"""Solutions as they come, in any amount. A batch is an array of M solutions, one after another."""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import BinaryIO, NamedTuple, TypeAlias

import numpy as np

from damero.files.report import Grid, Report
from damero.files.write import to_json, to_table
from damero.model.cell import NUMBERS, Array, Notation
from damero.model.scale import WHOLE, Scale, each

GALLERY_FORMATS = ("pdf", "svg", "png", "tex")
FORMATS = ("txt", "csv", "json", "npy", *GALLERY_FORMATS)
CSV_HEADER = "placement,row,col"  # of a list of queens


class CellLists(NamedTuple):
    """How solutions of K cells are written. A batch of them is M×K×2."""

    scale: Scale = WHOLE
    csv_header: str = CSV_HEADER

    def lines(self, batches: Iterable[Array], notation: Notation) -> Iterator[str]:
        """One solution a line."""
        for batch in batches:
            if notation.ranks:
                for cells in batch.tolist():
                    named = (notation.col(col) + notation.row(row) for row, col in cells)
                    yield " ".join(named) + "\n"
            else:
                yield _filled(batch, "(%d,%d)", " ")

    def in_json(self, batch: Array) -> str:
        return _filled(batch, "[%d, %d]", ", ", before=", [", after="]").removeprefix(", ")

    def csv_chunks(self, batches: Iterable[Array]) -> Iterator[str]:
        """One cell a line, after the number of its solution."""
        yield self.csv_header + "\n"
        listed = 0
        for batch in batches:
            numbers = np.indices(batch.shape[:2], np.int64)[0][:, :, None] + listed
            yield _filled(np.concatenate([numbers, batch], axis=2), "%d,%d,%d", "\n")
            listed += len(batch)


class GridLists(NamedTuple):
    """How solutions that are grids are written, with an empty line between one and the next."""

    scale: Scale = WHOLE

    def lines(self, batches: Iterable[Array], notation: Notation) -> Iterator[str]:
        return self._apart(batches, to_table.aligned)

    def in_json(self, batch: Array) -> str:
        if not self.scale.is_whole:
            batch = each(self.scale.in_json, batch)
        return json.dumps(batch.tolist())[1:-1]

    def csv_chunks(self, batches: Iterable[Array]) -> Iterator[str]:
        return self._apart(batches, lambda grid: to_table.comma_separated(grid, NUMBERS))

    def _apart(
        self, batches: Iterable[Array], written: Callable[[Grid], Iterable[str]]
    ) -> Iterator[str]:
        for number, batch in enumerate(batches):
            _, height, width = batch.shape
            stacked = Grid(batch.reshape(-1, width), scale=self.scale)
            rows = "".join(written(stacked)).splitlines(keepends=True)
            grids = ("".join(rows[top : top + height]) for top in range(0, len(rows), height))
            yield ("\n" if number > 0 else "") + "\n".join(grids)


ListForm: TypeAlias = CellLists | GridLists


def _filled(batch: Array, cell: str, between: str, before: str = "", after: str = "\n") -> str:
    """A batch's numbers, counted from 1, with each cell in the %-format `cell`.

    `between` parts the cells of a solution, and `before` and `after` enclose it.
    """
    solution = before + between.join([cell] * batch.shape[1]) + after
    return (solution * len(batch)) % tuple((batch + 1).ravel().tolist())


def json_chunks(
    batches: Iterable[Array], form: ListForm, ending: Callable[[], Report]
) -> Iterator[str]:
    """One JSON object. The fields of the `ending` come last, since they are known last."""
    yield '{"solutions": ['
    for number, batch in enumerate(batches):
        yield (", " if number > 0 else "") + form.in_json(batch)
    yield "], " + "".join(to_json.chunks(ending())).removeprefix("{")


def _npy(batches: Iterable[Array], scale: Scale, file: BinaryIO) -> None:
    listed = 0
    shape: tuple[int, ...] = (0, 2)
    # NumPy pads the header, so it can be written again with a larger shape.
    to_table.npy_header((listed, *shape), file)
    for batch in batches:
        to_table.require_int64(batch, scale)
        file.write(np.ascontiguousarray(batch, "<i8").data)
        listed += len(batch)
        shape = batch.shape[1:]
    file.seek(0)
    to_table.npy_header((listed, *shape), file)


def dump(
    batches: Iterable[Array],
    form: ListForm,
    ending: Callable[[], Report],
    kind: str,
    file: BinaryIO,
) -> None:
    """Write the batches to an open file, in one of the `FORMATS` that is no gallery."""
    if kind == "npy":
        _npy(batches, form.scale, file)
        return
    if kind == "txt":
        chunks = form.lines(batches, NUMBERS)
    elif kind == "csv":
        chunks = form.csv_chunks(batches)
    else:
        chunks = json_chunks(batches, form, ending)
    file.writelines(chunk.encode() for chunk in chunks)
