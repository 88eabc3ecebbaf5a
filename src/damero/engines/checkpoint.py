"""A job's ledger in a file. `docs/queens.md` describes the format."""

import hashlib
import json
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from damero.core.atomic import cause, patiently, replacing, require_writable
from damero.core.budget import watcher
from damero.core.notes import InputError, Note
from damero.engines.ledger import Ledger
from damero.engines.lock import locked

FORMAT, VERSION = "damero-checkpoint", 1
_SAVE_SECONDS = 2
_MOST_BYTES = 2**24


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
        self._spare = path.with_name(f"{path.name}.damero-spare")  # in case a disk tears the first
        self._head = {"format": FORMAT, "version": VERSION, "problem": _digest(problem)}
        self._plan, self._saved_at = "", 0.0
        self._has_warned = False

    @contextmanager
    def keeping(self, plan: str, pieces: int) -> Iterator[Ledger]:
        """The job's ledger, which no other count can take meanwhile. It is saved at the end."""
        self._plan = plan
        require_writable(self._path)
        with locked(self._path):
            ledger = self._resumed(pieces)
            try:
                yield ledger
            finally:
                self._save_at_the_end(ledger)

    def _resumed(self, pieces: int) -> Ledger:
        """The saved ledger, or a new one. A file that is not this problem's is left alone."""
        if not self._path.exists():
            ledger = Ledger(pieces)
            self._write(self._path, self._contents(ledger))
            return ledger
        first, spare = self._read(self._path, pieces), None
        with suppress(InputError):
            spare = self._read(self._spare, pieces)
        if first is None:
            key = "torn-checkpoint" if spare else "torn-checkpoint.lost"
            watcher().notice(Note(key, file=self._path))
        # The spare is ahead if the first could not be replaced.
        saved = [ledger for ledger in (first, spare) if ledger]
        return max(saved, key=lambda ledger: ledger.done, default=Ledger(pieces))

    def _read(self, path: Path, pieces: int) -> Ledger | None:
        """None if the file is this problem's, as far as it can be read, but damaged."""
        try:
            with patiently(lambda: path.open("rb")) as file:
                data = file.read(_MOST_BYTES)
        except OSError as error:
            raise InputError("cannot-read", file=path, cause=cause(error)) from None
        try:
            saved = json.loads(data)
            head = {name: saved[name] for name in self._head}
        except (ValueError, LookupError, TypeError, RecursionError):
            ours = json.dumps(self._head).encode()[:-1]
            if ours.startswith(data.rstrip(b"\0")[: len(ours)]):
                return None
            key = "other-checkpoint" if FORMAT.encode() in data[:100] else "not-a-checkpoint"
            raise InputError(key, file=path) from None
        if head["format"] != FORMAT:
            raise InputError("not-a-checkpoint", file=path)
        if head != self._head:
            newer = head["version"] != VERSION
            raise InputError("other-checkpoint" + ".version" * newer, file=path)
        if saved.pop("checksum", None) != _digest(saved):
            return None
        if saved["plan"] != self._plan:
            raise InputError("other-checkpoint.version", file=path)
        return Ledger(pieces, saved["total"], [range(*run) for run in saved["left"]])

    def save_if_due(self, ledger: Ledger) -> None:
        """A save that fails must not end the count."""
        if time.monotonic() - self._saved_at < _SAVE_SECONDS:
            return
        contents = self._contents(ledger)
        why = self._failure_to_write(self._path, contents)
        self._failure_to_write(self._spare, contents)
        if why and not self._has_warned:
            self._has_warned = True
            watcher().warn(Note("checkpoint-unsaved", why=why))
        self._saved_at = time.monotonic()

    def _save_at_the_end(self, ledger: Ledger) -> None:
        """A save that fails must not hide the answer, nor the reason why the count has ended."""
        contents = self._contents(ledger)
        why = self._failure_to_write(self._path, contents)
        if why is None and ledger.done == ledger.pieces:
            with suppress(OSError):
                patiently(self._spare.unlink)
            return
        has_spare = self._failure_to_write(self._spare, contents) is None
        if why and not has_spare:
            watcher().warn(Note("checkpoint-behind", why=why))
        elif why and not self._has_warned:
            watcher().warn(Note("checkpoint-in-spare", why=why, file=self._spare))

    def _failure_to_write(self, path: Path, contents: bytes) -> Note | None:
        try:
            self._write(path, contents)
        except InputError as error:
            return error.reason
        return None

    def _contents(self, ledger: Ledger) -> bytes:
        total, left = ledger.snapshot()
        runs = [[run.start, run.stop] for run in left]
        saved = {**self._head, "plan": self._plan, "pieces": ledger.pieces}
        saved |= {"total": total, "left": runs}
        return json.dumps({**saved, "checksum": _digest(saved)}).encode() + b"\n"

    def _write(self, path: Path, contents: bytes) -> None:
        with replacing(path, durable=True) as file:
            file.write(contents)


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()
