"""Refuse a job that would not fit in the free memory, before the machine swaps."""

from contextlib import suppress
from pathlib import Path

from damero.core.notes import InputError

_TRIFLE = 2**27
_MEGABYTE = 2**20
_CGROUPS = (
    ("memory.max", "memory.stat", "anon"),
    ("memory/memory.limit_in_bytes", "memory/memory.stat", "total_rss"),
)


def available() -> int:
    import psutil

    free = [psutil.virtual_memory().available]
    # A container may be allowed less than the machine has.
    for limit, statistics, field in _CGROUPS:
        with suppress(OSError, ValueError, KeyError):
            most, text = (Path("/sys/fs/cgroup", f).read_text("ascii") for f in (limit, statistics))
            used = dict(line.split() for line in text.splitlines())[field]
            free.append(int(most) - int(used))
    return min(free)


def require(size: int) -> None:
    """Make sure that so many more bytes are free, with a tenth to spare."""
    if size > _TRIFLE and size > (free := available()) * 9 // 10:
        raise InputError("memory", needed=size // _MEGABYTE, free=free // _MEGABYTE)
