"""Placements as they come, in any amount."""

from collections.abc import Callable, Iterable, Iterator
from typing import BinaryIO

import numpy as np

from damero.core.cell import Array, Notation
from damero.formats import write_json
from damero.formats.report import Report
from damero.formats.write_table import npy_header

FORMATS = ("txt", "csv", "json", "npy")


def _filled(batch: Array, cell: str, between: str, around: str) -> str:
    line = around % between.join([cell] * batch.shape[1])
    return line * len(batch) % tuple((batch + 1).ravel().tolist())


def lines(batches: Iterable[Array], notation: Notation) -> Iterator[str]:
    for batch in batches:
        if notation.ranks:
            for queens in batch.tolist():
                yield " ".join(notation.col(c) + notation.row(r) for r, c in queens) + "\n"
        else:
            yield _filled(batch, "(%d,%d)", " ", "%s\n")


def json_chunks(batches: Iterable[Array], ending: Callable[[], Report]) -> Iterator[str]:
    """The status comes last, since it is known last."""
    yield '{"solutions": ['
    for number, batch in enumerate(batches):
        yield _filled(batch, "[%d, %d]", ", ", ", [%s]").removeprefix(", " * (not number))
    yield "], " + "".join(write_json.chunks(ending())).removeprefix("{")


def _csv_chunks(batches: Iterable[Array]) -> Iterator[str]:
    yield "placement,row,col\n"
    listed = 0
    for batch in batches:
        numbers = np.indices(batch.shape[:2])[0][:, :, None] + listed
        yield _filled(np.concatenate([numbers, batch], axis=2), "%d,%d,%d", "\n", "%s\n")
        listed += len(batch)


def _npy(batches: Iterable[Array], file: BinaryIO) -> None:
    listed = queens = 0
    npy_header((0, 0, 2), file)  # NumPy pads it, so it can be written again with a larger shape
    for batch in batches:
        file.write(np.ascontiguousarray(batch, "<i8").data)
        listed, queens = listed + len(batch), batch.shape[1]
    file.seek(0)
    npy_header((listed, queens, 2), file)


def dump(batches: Iterable[Array], ending: Callable[[], Report], kind: str, file: BinaryIO) -> None:
    if kind == "npy":
        return _npy(batches, file)
    chunks = {"txt": lines(batches, Notation()), "csv": _csv_chunks(batches)}
    for chunk in chunks.get(kind) or json_chunks(batches, ending):
        file.write(chunk.encode())
    return None
