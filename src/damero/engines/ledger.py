"""Which pieces of a job are handed out, which are finished, and their total."""

import threading
from collections.abc import Iterable


class Ledger:
    def __init__(self, pieces: int, total: int = 0, left: Iterable[range] | None = None) -> None:
        self.pieces, self.total = pieces, total
        self._waiting = [range(pieces)] if left is None else list(left)
        self._out: set[range] = set()
        self.done = pieces - sum(run.stop - run.start for run in self._waiting)
        self._lock = threading.Lock()

    def take(self, most: int) -> range:
        """A run of pieces, which is empty when all are handed out."""
        with self._lock:
            if not self._waiting:
                return range(0)
            first = self._waiting.pop(0)
            if first[most:]:
                self._waiting.insert(0, first[most:])
            self._out.add(first[:most])
            return first[:most]

    def finish(self, run: range, count: int) -> None:
        with self._lock:
            self._out.remove(run)
            self.total += count
            self.done += len(run)

    def give_back(self, run: range) -> None:
        with self._lock:
            self._out.remove(run)
            self._waiting.insert(0, run)

    def snapshot(self) -> tuple[int, list[range]]:
        """The total so far, and the runs that it lacks."""
        with self._lock:
            return self.total, sorted([*self._out, *self._waiting], key=lambda run: run.start)
