"""The work queue of a long count, and the checkpoint file from which the count can resume.

The file is JSON with a checksum; `docs/long-counts.md` describes the format. Until the count is
done, each save also goes to a spare file beside it, in case a disk damages the first or another
program holds it. A file that is not this problem's checkpoint is never written over.
"""

import hashlib
import json
import os
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Protocol, TypeVar

from damero.backends.atomic import cause, replacing, require_writable, with_retries
from damero.backends.optional import lazy_import
from damero.model.budget import watcher
from damero.model.notes import InputError, Note, failure

FORMAT, VERSION = "damero-checkpoint", 1
_SAVE_SECONDS = 2  # between saves
_MOST_BYTES = 2**24  # far beyond any checkpoint, so that a large file of another kind is not read
_FORMAT_WITHIN_BYTES = 100  # a checkpoint names its format this near its start


class Planned(Protocol):
    """One way to cut a count into pieces."""

    @property
    def plan(self) -> str:
        """The name of the way in which the pieces are numbered, from `plan_name`."""

    @property
    def pieces(self) -> int:
        """The number of pieces."""

    @property
    def seconds(self) -> float:
        """Roughly how long they all take on one thread of an ordinary machine."""


J = TypeVar("J", bound=Planned)


class WorkQueue:
    """The pieces of a count that are waiting, handed out or finished. Threads may share it.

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
        """Hand out a run of at most so many pieces, or an empty run if none are waiting."""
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


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Refuse a file that another count holds. The system lets go when a process is killed."""
    marker = Path(f"{os.path.realpath(path)}.damero-lock")
    filelock = lazy_import("filelock")
    lock = filelock.FileLock(marker, blocking=False)
    try:
        lock.acquire()
    except filelock.Timeout:
        raise InputError("checkpoint-in-use", file=path) from None
    except (OSError, NotImplementedError) as error:  # some network disks have no locks
        watcher().warn(failure("checkpoint-unlocked", error, file=path))
    try:
        yield
    finally:
        if lock.is_locked:
            # Only its holder may remove the marker, or two counts could lock two markers.
            # Windows refuses to, but there releasing it removes it.
            with suppress(OSError):
                marker.unlink()
            lock.release()


def plan_name(kind: str, **numbers: int | tuple[int, ...]) -> str:
    """The name of one way of cutting a count into pieces, such as `EdgeJob(side=15)`.

    Saved files hold these names, so neither a kind nor this spelling may change.
    """
    spelled = [f"{name}={_spelled(value)}" for name, value in numbers.items()]
    return f"{kind}({', '.join(spelled)})"


def _spelled(value: int | tuple[int, ...]) -> str:
    if not isinstance(value, tuple):
        return f"{value:d}"
    listed = ", ".join(f"{number:d}" for number in value)
    return f"({listed},)" if len(value) == 1 else f"({listed})"


class Checkpoint:
    """A file that saves the work queue of one problem's count."""

    def __init__(self, path: Path, problem: object) -> None:
        """`problem` is whatever tells this question from any other, as JSON can hold it."""
        self._path = path
        self._spare = path.with_name(f"{path.name}.damero-spare")
        self._head = {"format": FORMAT, "version": VERSION, "problem": _digest(problem)}
        self._plan = ""
        self._saved_at = 0.0
        self._has_warned = False

    @contextmanager
    def opened(self, jobs: Sequence[J]) -> Iterator[tuple[J, WorkQueue]]:
        """Lock the file, yield one of the jobs with its queue, and save the queue at the end."""
        require_writable(self._path)
        with _locked(self._path):
            is_new = not self._path.exists()
            job, queue = (jobs[0], WorkQueue(jobs[0].pieces)) if is_new else self._resume(jobs)
            self._plan = job.plan
            if is_new:
                _write(self._path, self._contents(queue))  # a failure refuses the count
            try:
                yield job, queue
            finally:
                self._save_at_the_end(queue)

    def _resume(self, jobs: Sequence[J]) -> tuple[J, WorkQueue]:
        """The work in the file or in its spare, or else the first job afresh: the soonest done."""
        first = self._read(self._path, jobs)
        try:
            spare = self._read(self._spare, jobs)
        except InputError:  # it is missing, or left from another count
            spare = None
        if first is None:
            key = "torn-checkpoint.lost" if spare is None else "torn-checkpoint"
            watcher().notice(Note(key, file=self._path))
        # The spare is ahead if the first could not be replaced.
        saved = [work for work in (first, spare) if work is not None]
        afresh = jobs[0], WorkQueue(jobs[0].pieces)
        soonest = min([*saved, afresh], key=lambda work: _time_left(*work))
        if saved and soonest is afresh:
            watcher().notice(Note("checkpoint-outrun", file=self._path))
        return soonest

    def _read(self, path: Path, jobs: Sequence[J]) -> tuple[J, WorkQueue] | None:
        """The work in a file, or None if it is torn. Any file but this problem's is refused."""
        data = _bytes_of(path)
        try:
            saved = json.loads(data)
            head = {name: saved[name] for name in self._head}
        except (ValueError, LookupError, TypeError, RecursionError):
            self._require_our_beginning(path, data)
            return None
        self._require_our_head(path, head)
        checksum = saved.pop("checksum", None)
        if checksum != _digest(saved):
            return None
        job = next((job for job in jobs if job.plan == saved["plan"]), None)
        if job is None or job.pieces != saved["pieces"]:
            raise InputError("other-checkpoint.version", file=path)
        return job, WorkQueue(job.pieces, saved["total"], [range(*run) for run in saved["left"]])

    def _require_our_beginning(self, path: Path, data: bytes) -> None:
        """Refuse a file that cannot be parsed, unless what is left of it begins as ours would."""
        ours = json.dumps(self._head).encode().removesuffix(b"}")
        beginning = data.rstrip(b"\0")[: len(ours)]  # a power cut can leave zeros at the end
        if ours.startswith(beginning):
            return
        if FORMAT.encode() in data[:_FORMAT_WITHIN_BYTES]:
            raise InputError("other-checkpoint", file=path) from None
        raise InputError("not-a-checkpoint", file=path) from None

    def _require_our_head(self, path: Path, head: dict[str, object]) -> None:
        if head["format"] != FORMAT:
            raise InputError("not-a-checkpoint", file=path)
        if head["version"] != VERSION:
            raise InputError("other-checkpoint.version", file=path)
        if head["problem"] != self._head["problem"]:
            raise InputError("other-checkpoint", file=path)

    def save_if_due(self, queue: WorkQueue) -> None:
        """Save the queue, unless it was saved just now. If that fails, warn once and go on."""
        if time.monotonic() - self._saved_at < _SAVE_SECONDS:
            return
        contents = self._contents(queue)
        failure = _try_to_write(self._path, contents)
        _try_to_write(self._spare, contents)
        if failure is not None and not self._has_warned:
            self._has_warned = True
            watcher().warn(Note("checkpoint-unsaved", why=failure))
        self._saved_at = time.monotonic()

    def _save_at_the_end(self, queue: WorkQueue) -> None:
        """Save the queue. A failure only warns, so as not to hide the answer or another error."""
        contents = self._contents(queue)
        failure = _try_to_write(self._path, contents)
        if failure is None and queue.is_finished:
            with suppress(OSError):
                with_retries(self._spare.unlink)
            return
        spare_failure = _try_to_write(self._spare, contents)
        if failure is None:
            return
        if spare_failure is not None:
            watcher().warn(Note("checkpoint-behind", why=failure))
        elif not self._has_warned:
            watcher().warn(Note("checkpoint-in-spare", why=failure, file=self._spare))

    def _contents(self, queue: WorkQueue) -> bytes:
        total, left = queue.snapshot()
        saved = {
            **self._head,
            "plan": self._plan,
            "pieces": queue.pieces,
            "total": total,
            "left": [[run.start, run.stop] for run in left],
        }
        return json.dumps({**saved, "checksum": _digest(saved)}).encode() + b"\n"


def _time_left(job: Planned, queue: WorkQueue) -> tuple[float, int]:
    left = queue.pieces - queue.done
    return job.seconds * (left / queue.pieces) if left else 0.0, left


def _bytes_of(path: Path) -> bytes:
    try:
        with with_retries(lambda: path.open("rb")) as file:
            return file.read(_MOST_BYTES)
    except OSError as error:
        raise InputError("cannot-read", file=path, cause=cause(error)) from None


def _write(path: Path, contents: bytes) -> None:
    with replacing(path, durable=True) as file:
        file.write(contents)


def _try_to_write(path: Path, contents: bytes) -> Note | None:
    """Write the file and return None, or else return why it could not be written."""
    try:
        _write(path, contents)
    except InputError as error:
        return error.reason
    return None


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()
