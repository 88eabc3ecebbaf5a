"""Solutions as they come, in any amount. A batch is an M×K×2 array: M solutions of K cells."""

from collections.abc import Callable, Iterable, Iterator
from typing import BinaryIO

import numpy as np

from damero.core.cell import NUMBERS, Array, Notation
from damero.formats import write_json
from damero.formats.report import Report
from damero.formats.write_table import npy_header

FORMATS = ("txt", "csv", "json", "npy")
CSV_HEADER = "placement,row,col"


def _filled(batch: Array, cell: str, between: str, before: str = "", after: str = "\n") -> str:
    """A batch's numbers, counted from 1, with each cell in the %-format `cell`.

    `between` parts the cells of a solution, and `before` and `after` enclose it.
    """
    solution = before + between.join([cell] * batch.shape[1]) + after
    return (solution * len(batch)) % tuple((batch + 1).ravel().tolist())


def lines(batches: Iterable[Array], notation: Notation) -> Iterator[str]:
    """One solution a line."""
    for batch in batches:
        if notation.ranks:
            for cells in batch.tolist():
                yield " ".join(notation.col(col) + notation.row(row) for row, col in cells) + "\n"
        else:
            yield _filled(batch, "(%d,%d)", " ")


def json_chunks(batches: Iterable[Array], ending: Callable[[], Report]) -> Iterator[str]:
    """One JSON object. The fields of the `ending` come last, since they are known last."""
    yield '{"solutions": ['
    for number, batch in enumerate(batches):
        solutions = _filled(batch, "[%d, %d]", ", ", before=", [", after="]")
        yield solutions.removeprefix(", ") if number == 0 else solutions
    yield "], " + "".join(write_json.chunks(ending())).removeprefix("{")


def _csv_chunks(batches: Iterable[Array]) -> Iterator[str]:
    """One cell a line, after the number of its solution."""
    yield CSV_HEADER + "\n"
    listed = 0
    for batch in batches:
        numbers = np.indices(batch.shape[:2], np.int64)[0][:, :, None] + listed
        yield _filled(np.concatenate([numbers, batch], axis=2), "%d,%d,%d", "\n")
        listed += len(batch)


def _npy(batches: Iterable[Array], file: BinaryIO) -> None:
    listed = cells = 0
    npy_header((0, 0, 2), file)  # NumPy pads it, so it can be written again with a larger shape
    for batch in batches:
        file.write(np.ascontiguousarray(batch, "<i8").data)
        listed += len(batch)
        cells = batch.shape[1]
    file.seek(0)
    npy_header((listed, cells, 2), file)


def dump(batches: Iterable[Array], ending: Callable[[], Report], kind: str, file: BinaryIO) -> None:
    """Write the batches to an open file, in one of the `FORMATS`."""
    if kind == "npy":
        _npy(batches, file)
        return
    if kind == "txt":
        chunks = lines(batches, NUMBERS)
    elif kind == "csv":
        chunks = _csv_chunks(batches)
    else:
        chunks = json_chunks(batches, ending)
    file.writelines(chunk.encode() for chunk in chunks)
