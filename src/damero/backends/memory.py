"""Refuse a job that would not fit in the free memory, before the machine swaps.

The *room* is the bytes that can still be had. Three things bound it: the machine's free memory,
the process's limits from `ulimit`, and on Linux the limits of its control groups.
"""

import sys
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from damero.model.notes import InputError

MEGABYTE = 2**20
PLENTY = 2**62  # the room where nothing sets a limit
_TRIFLING_BYTES = 128 * MEGABYTE  # so little is taken without asking, since asking takes time
_OWN_STATUS = Path("/proc/self/status")
_OWN_GROUPS = Path("/proc/self/cgroup")
_GROUPS = Path("/sys/fs/cgroup")


class _GroupFiles(NamedTuple):
    """Where one version of Linux's control groups keeps a group's limit and its use."""

    folder: str
    limit: str
    used: str  # a field of memory.stat, which leaves out the cache that the system can take back


_VERSION_1 = _GroupFiles("memory", "memory.limit_in_bytes", "total_rss")
_VERSION_2 = _GroupFiles("", "memory.max", "anon")


def require(size: int) -> None:
    """Refuse a job unless there is room for so many more bytes."""
    if not has_room(size):
        raise InputError(
            "memory", needed=with_margin(size) // MEGABYTE, free=available() // MEGABYTE
        )


def has_room(size: int) -> bool:
    """Whether so many more bytes are free, with a margin."""
    return size <= _TRIFLING_BYTES or with_margin(size) <= available()


def with_margin(size: int) -> int:
    """The free bytes that a job of this size asks for, so that it leaves a tenth of them."""
    return size * 10 // 9


def available() -> int:
    """The bytes that this process can still take, by the tightest of its limits."""
    return min(machine_room(), group_room(), address_room())


def machine_room() -> int:
    """The bytes that the machine can give without swapping."""
    try:
        import psutil
    except ImportError:
        return PLENTY
    return int(psutil.virtual_memory().available)


def address_room() -> int:
    """The bytes that `ulimit -v` and `ulimit -d` leave, counting libraries and threads."""
    room = PLENTY
    if sys.platform == "linux":
        import resource

        for kind, field in ((resource.RLIMIT_AS, "VmSize:"), (resource.RLIMIT_DATA, "VmData:")):
            most, _ = resource.getrlimit(kind)
            if most != resource.RLIM_INFINITY:
                room = min(room, max(0, most - _own_bytes(field)))
    return room


def _own_bytes(field: str) -> int:
    try:
        return 1024 * _number_after(field, _OWN_STATUS)  # the file counts in kilobytes
    except (OSError, ValueError):
        return 0


def group_room() -> int:
    """The bytes that a container, a Slurm job or a systemd unit leaves this process."""
    room = PLENTY
    with suppress(OSError, ValueError):
        for line in _OWN_GROUPS.read_text("utf-8").splitlines():
            _, controllers, name = line.split(":", 2)
            if not controllers:  # version 2 has one group for everything
                files = _VERSION_2
            elif "memory" in controllers.split(","):
                files = _VERSION_1
            else:
                continue
            own = PurePosixPath(name.lstrip("/"))
            # The limit is often on a group further up: Slurm sets it on the job, not the task.
            for group in (own, *own.parents):
                room = min(room, _room_in(_GROUPS / files.folder / group, files))
    return room


def _room_in(group: Path, files: _GroupFiles) -> int:
    try:
        most = int((group / files.limit).read_text("ascii"))
        used = _number_after(files.used, group / "memory.stat")
    except (OSError, ValueError):  # the group is out of sight, or its limit is "max"
        return PLENTY
    return max(0, most - used)


def _number_after(field: str, path: Path) -> int:
    """A field's value in one of the system's files of names and numbers, or else `ValueError`."""
    words = path.read_text("ascii", "replace").split()
    return int(words[words.index(field) + 1])
