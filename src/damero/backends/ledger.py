"""Which pieces of a job are handed out, which are finished, and their total."""

import threading
from collections.abc import Iterable


class Ledger:
    """The accounts of one count, which several threads may use at once.

    Pieces are handed out in *runs*: ranges of their numbers. A count that is taken up again starts
    from its `total` so far, and the runs that are `left`.
    """

    def __init__(self, pieces: int, total: int = 0, left: Iterable[range] | None = None) -> None:
        self.pieces = pieces
        self.total = total
        self._waiting = [range(pieces)] if left is None else list(left)
        self._out: set[range] = set()
        self.done = pieces - sum(run.stop - run.start for run in self._waiting)
        self._lock = threading.Lock()

    @property
    def is_finished(self) -> bool:
        return self.done == self.pieces

    def take(self, most: int) -> range:
        """Hand out a run of at most so many pieces. It is empty when none are waiting."""
        with self._lock:
            if not self._waiting:
                return range(0)
            first = self._waiting.pop(0)
            run, rest = first[:most], first[most:]
            if rest:
                self._waiting.insert(0, rest)
            self._out.add(run)
            return run

    def finish(self, run: range, count: int) -> None:
        """Add what was counted in a run that was handed out."""
        with self._lock:
            self._out.remove(run)
            self.total += count
            self.done += len(run)

    def give_back(self, run: range) -> None:
        """Take back a run that could not be counted, to hand it out again."""
        with self._lock:
            self._out.remove(run)
            self._waiting.insert(0, run)

    def snapshot(self) -> tuple[int, list[range]]:
        """The total so far, and the runs that it lacks."""
        with self._lock:
            return self.total, sorted([*self._out, *self._waiting], key=lambda run: run.start)


def next_run_length(length: int, seconds: float, wanted_seconds: float) -> int:
    """How many pieces to take next, when `length` of them took `seconds`: twice or half as many."""
    return 2 * length if seconds < wanted_seconds else max(1, length // 2)
