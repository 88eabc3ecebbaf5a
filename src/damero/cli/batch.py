"""One command over several files, a folder or a wildcard."""

import glob
import os
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from damero.api.answers import Impossible, Reported, Unknown, Verdict
from damero.cli import mishaps
from damero.core.budget import WorkClock, watcher, work_clock
from damero.core.notes import InputError, Note, is_out_of_memory, printable, quoted, unforeseen
from damero.formats import typed
from damero.formats.report import EXIT_CODES, Report, Table

_CALLERS_SLIPS = ("bad-", "cannot-read", "conflict")
_LITTER = re.compile(r"\.|~\$|__MACOSX$|Thumbs\.db$|desktop\.ini$")


class Entry(NamedTuple):
    file: str
    status: str
    reason: Note | None
    seconds: float
    method: str | None


def files(names: Sequence[str], spared: Sequence[str]) -> list[Path] | None:
    """The files that the names stand for, but for those `spared`; None for one plain name."""
    if len(names) < 2 and not any(_is_many(name) for name in names):
        return None
    skipped = {os.path.realpath(name) for name in spared}
    found: list[Path] = []
    for name in names:
        if not _is_many(name):
            found += [Path(name)] * (os.path.realpath(name) not in skipped)
            continue
        matches = [name] if os.path.isdir(name) else glob.glob(name, recursive=True)
        inside = [
            f for match in matches for f in _inside(match) if os.path.realpath(f) not in skipped
        ]
        if not inside:
            raise InputError("no-files", given=quoted(name))
        found += sorted(inside, key=_natural)
    if not found:
        raise InputError("no-files", given=quoted(names[0]))
    return list(dict.fromkeys(found))


def _is_many(name: str) -> bool:
    if typed.size(name):
        return False
    return os.path.isdir(name) or (
        not os.path.lexists(name) and bool(re.search(r"[*?]|\[.*\].*\.", name))
    )


def _inside(name: str) -> Iterator[Path]:
    if not os.path.isdir(name):
        yield Path(name)
    for folder, folders, members in os.walk(name):
        folders[:] = [member for member in folders if not _LITTER.match(member)]
        yield from (Path(folder, member) for member in members if not _LITTER.match(member))


def _natural(path: Path) -> str:
    """So that 2 comes before 10."""
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(20), str(path).lower())


class Batch(Reported):
    def __init__(self, paths: Sequence[Path], call: Callable[[Path], object]) -> None:
        self._entries: list[Entry] = []
        for done, path in enumerate(paths):
            watcher().progress(done, len(paths))
            with work_clock() as clock:
                self._entries.append(_entry(path, call, clock))

    @property
    def mishap(self) -> Note | None:
        """The first failure that was damero's or the machine's, rather than a file's."""
        reasons = (entry.reason for entry in self._entries if entry.reason)
        return next((reason for reason in reasons if reason.code == "internal"), None)

    def _report(self) -> Report:
        entries = self._entries
        worst = max((entry.status for entry in entries), key=lambda s: EXIT_CODES.get(s, 0))
        header = [Note(f"column.{field}") for field in Entry._fields]
        rows = [
            (file, Note(f"status.{status}"), why or "", seconds, Note(f"method.{by}") if by else "")
            for file, status, why, seconds, by in entries
        ]
        tally = Counter(entry.status for entry in entries)
        counts = [Note("tally", status=Note(f"status.{s}"), count=n) for s, n in tally.items()]
        reason_last = itemgetter(0, 1, 3, 4, 2)  # on the screen, since it is long
        table, shown = Table(header, rows), Table(reason_last(header), list(map(reason_last, rows)))
        summary = Note("batch", files=len(entries), counts=counts)
        fields: dict[str, object] = {"results": [entry._asdict() for entry in entries]}
        if self.mishap:
            worst = "error"
            fields |= {"code": self.mishap.code, "message": self.mishap.message}
        return Report(worst, [shown], None, [summary], fields, data=table)


def _entry(path: Path, call: Callable[[Path], object], clock: WorkClock) -> Entry:
    reason = None
    try:
        result = call(path)
        status, method = getattr(result, "status", ""), getattr(result, "method", None)
        if isinstance(result, Impossible | Unknown):
            reason = result.reason
        elif isinstance(result, Verdict):
            method, reason = "checker", next(iter((*result.faults, *result.remarks)), None)
    except InputError as error:
        status, method, reason = "error", None, error.reason
        # A wrong option is nobody's fault but the caller's.
        if reason.code.startswith(_CALLERS_SLIPS) and printable(str(path)) not in reason.message:
            raise
    except Exception as error:  # one file's mishap must not lose the others' answers
        if mishaps.heard_ctrl_c():
            raise
        mishaps.show_if_debugging(error)
        status, method = "error", None
        reason = Note("out-of-memory") if is_out_of_memory(error) else unforeseen(error)
    return Entry(printable(str(path)), status, reason, round(clock.seconds(), 3), method)
