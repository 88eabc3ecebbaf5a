"""A job's ledger in a file, so that a long count can be stopped and taken up again.

The file is JSON with a checksum; `docs/queens.md` describes the format. Until the count is done,
each save also goes to a spare file beside it, in case a disk damages the first or another program
holds it. A file that is not this problem's checkpoint is never written over.
"""

import hashlib
import json
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from damero.backends.atomic import cause, patiently, replacing, require_writable
from damero.backends.ledger import Ledger
from damero.backends.lock import locked
from damero.model.budget import watcher
from damero.model.notes import InputError, Note

FORMAT, VERSION = "damero-checkpoint", 1
_SAVE_SECONDS = 2  # between saves
_MOST_BYTES = 2**24  # far beyond any checkpoint, so that a large file of another kind is not read
_FORMAT_WITHIN_BYTES = 100  # a checkpoint names its format this near its start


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
    def __init__(self, path: Path, problem: object) -> None:
        """`problem` is whatever tells this question from any other, as JSON can hold it."""
        self._path = path
        self._spare = path.with_name(f"{path.name}.damero-spare")
        self._head = {"format": FORMAT, "version": VERSION, "problem": _digest(problem)}
        self._plan = ""
        self._saved_at = 0.0
        self._has_warned = False

    @contextmanager
    def keeping(self, plan: str, pieces: int) -> Iterator[Ledger]:
        """The job's ledger, which no other count can take meanwhile. It is saved at the end."""
        self._plan = plan
        require_writable(self._path)
        with locked(self._path):
            ledger = self._resume(pieces) if self._path.exists() else self._begin(pieces)
            try:
                yield ledger
            finally:
                self._save_at_the_end(ledger)

    def _begin(self, pieces: int) -> Ledger:
        """A new ledger. It is saved at once, and a failure to save it refuses the count."""
        ledger = Ledger(pieces)
        _write(self._path, self._contents(ledger))
        return ledger

    def _resume(self, pieces: int) -> Ledger:
        """The ledger of the file or its spare, whichever is further on, or else a new one."""
        first = self._read(self._path, pieces)
        try:
            spare = self._read(self._spare, pieces)
        except InputError:  # it is missing, or left from another count
            spare = None
        if first is None:
            key = "torn-checkpoint.lost" if spare is None else "torn-checkpoint"
            watcher().notice(Note(key, file=self._path))
        # The spare is ahead if the first could not be replaced.
        saved = [ledger for ledger in (first, spare) if ledger is not None]
        return max(saved, key=lambda ledger: ledger.done, default=Ledger(pieces))

    def _read(self, path: Path, pieces: int) -> Ledger | None:
        """The ledger in a file, or None if it is torn. Any file but this problem's is refused."""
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
        if saved["plan"] != self._plan:
            raise InputError("other-checkpoint.version", file=path)
        return Ledger(pieces, saved["total"], [range(*run) for run in saved["left"]])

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

    def save_if_due(self, ledger: Ledger) -> None:
        """Save the ledger, unless it was saved just now. If that fails, warn once and go on."""
        if time.monotonic() - self._saved_at < _SAVE_SECONDS:
            return
        contents = self._contents(ledger)
        failure = _try_to_write(self._path, contents)
        _try_to_write(self._spare, contents)
        if failure is not None and not self._has_warned:
            self._has_warned = True
            watcher().warn(Note("checkpoint-unsaved", why=failure))
        self._saved_at = time.monotonic()

    def _save_at_the_end(self, ledger: Ledger) -> None:
        """A failure is only a warning, so as to hide neither the answer nor why the count ended."""
        contents = self._contents(ledger)
        failure = _try_to_write(self._path, contents)
        if failure is None and ledger.is_finished:
            with suppress(OSError):
                patiently(self._spare.unlink)
            return
        spare_failure = _try_to_write(self._spare, contents)
        if failure is None:
            return
        if spare_failure is not None:
            watcher().warn(Note("checkpoint-behind", why=failure))
        elif not self._has_warned:
            watcher().warn(Note("checkpoint-in-spare", why=failure, file=self._spare))

    def _contents(self, ledger: Ledger) -> bytes:
        total, left = ledger.snapshot()
        saved = {
            **self._head,
            "plan": self._plan,
            "pieces": ledger.pieces,
            "total": total,
            "left": [[run.start, run.stop] for run in left],
        }
        return json.dumps({**saved, "checksum": _digest(saved)}).encode() + b"\n"


def _bytes_of(path: Path) -> bytes:
    try:
        with patiently(lambda: path.open("rb")) as file:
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
