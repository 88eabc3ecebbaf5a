"""Refuse a job that would not fit in the free memory, before the machine swaps."""

import sys
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from damero.core.notes import InputError

MEGABYTE = 2**20
PLENTY = 2**62  # the room where nothing sets a limit
_TRIFLE = 2**27
_OWN_GROUPS, _GROUPS = Path("/proc/self/cgroup"), Path("/sys/fs/cgroup")


class _GroupFiles(NamedTuple):
    """Where one version of Linux's control groups keeps a group's limit and its use."""

    folder: str
    limit: str
    used: str  # a field of memory.stat, which leaves out the cache that the system can take back


_VERSION_1 = _GroupFiles("memory", "memory.limit_in_bytes", "total_rss")
_VERSION_2 = _GroupFiles("", "memory.max", "anon")


def require(size: int) -> None:
    """Make sure that so many more bytes are free, with a tenth to spare."""
    if size > _TRIFLE and size > (free := available()) * 9 // 10:
        raise InputError("memory", needed=size // MEGABYTE, free=free // MEGABYTE)


def available() -> int:
    return min(machine_room(), group_room(), address_room())


def machine_room() -> int:
    try:
        import psutil
    except ImportError:
        return PLENTY
    return int(psutil.virtual_memory().available)


def address_room() -> int:
    """The bytes that `ulimit -v` and `ulimit -d` leave. Libraries and threads count in them."""
    room = PLENTY
    if sys.platform == "linux":
        import resource

        for kind, field in ((resource.RLIMIT_AS, "VmSize:"), (resource.RLIMIT_DATA, "VmData:")):
            most = resource.getrlimit(kind)[0]
            if most != resource.RLIM_INFINITY:
                room = min(room, max(0, most - _own_bytes(field)))
    return room


def _own_bytes(field: str) -> int:
    with suppress(OSError, ValueError):
        words = Path("/proc/self/status").read_text("ascii", "replace").split()
        return 1024 * int(words[words.index(field) + 1])
    return 0


def group_room() -> int:
    """The bytes that a container, a Slurm job or a systemd unit leaves this process."""
    room = PLENTY
    with suppress(OSError, ValueError):
        for line in _OWN_GROUPS.read_text("utf-8").splitlines():
            _, controllers, name = line.split(":", 2)
            if controllers and "memory" not in controllers.split(","):
                continue
            files = _VERSION_1 if controllers else _VERSION_2
            own = PurePosixPath(name.lstrip("/"))
            # The limit is often on a group further up: Slurm sets it on the job, not the task.
            for group in (own, *own.parents):
                room = min(room, _room_in(_GROUPS / files.folder / group, files))
    return room


def _room_in(group: Path, files: _GroupFiles) -> int:
    try:
        most = int((group / files.limit).read_text("ascii"))
        words = (group / "memory.stat").read_text("ascii").split()
        return max(0, most - int(words[words.index(files.used) + 1]))
    except (OSError, ValueError):  # the group is out of sight, or its limit is "max"
        return PLENTY
