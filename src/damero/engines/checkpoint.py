"""A job's ledger in a file. `docs/queens.md` describes the format."""

import hashlib
import json
import time
from contextlib import suppress
from pathlib import Path

from damero.core.atomic import cause, replacing
from damero.core.budget import watcher
from damero.core.notes import InputError, Note
from damero.engines.ledger import Ledger

FORMAT, VERSION = "damero-checkpoint", 1
_SAVE_SECONDS = 2
_MOST_BYTES = 2**24


class Checkpoint:
    def __init__(self, path: Path, problem: object) -> None:
        """`problem` is whatever tells this question from any other, as JSON can hold it."""
        self._path = path
        self._spare = path.with_name(f"{path.name}.damero-spare")  # in case a disk tears the first
        self._head = {"format": FORMAT, "version": VERSION, "problem": _digest(problem)}
        self._plan, self._saved_at = "", 0.0

    def resume(self, job: object, pieces: int) -> Ledger:
        """The saved ledger, or a new one. A file that is not this problem's is left alone."""
        self._plan, ledger = repr(job), None
        if self._path.exists():
            ledger = self._read(self._path, pieces)
            if ledger is None:
                with suppress(InputError):
                    ledger = self._read(self._spare, pieces)
                watcher().notice(Note("torn-checkpoint" + ".lost" * (not ledger), file=self._path))
        ledger = ledger or Ledger(pieces)
        self.save(ledger)
        return ledger

    def _read(self, path: Path, pieces: int) -> Ledger | None:
        """None if the file is this problem's, as far as it can be read, but damaged."""
        try:
            with path.open("rb") as file:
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
        if time.monotonic() - self._saved_at >= _SAVE_SECONDS:
            self.save(ledger)

    def save(self, ledger: Ledger) -> None:
        total, left = ledger.snapshot()
        runs = [[run.start, run.stop] for run in left]
        saved = {**self._head, "plan": self._plan, "pieces": ledger.pieces}
        saved |= {"total": total, "left": runs}
        for path in (self._path, self._spare)[: 1 + bool(left)]:
            with replacing(path, durable=True) as file:
                file.write(json.dumps({**saved, "checksum": _digest(saved)}).encode() + b"\n")
        if not left:
            self._spare.unlink(missing_ok=True)
        self._saved_at = time.monotonic()


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()
