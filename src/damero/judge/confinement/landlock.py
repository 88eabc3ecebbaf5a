"""Confinement on Linux: Landlock for files and signals, and a seccomp filter for sockets.

Both bind one thread and what it starts, for good. So a thread is made for each start, and ends.
"""

import ctypes
import os
import platform
import stat
import struct
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from errno import EACCES, ENOSYS
from pathlib import Path
from typing import Any, NamedTuple

from damero.judge.confinement.access import Access

# From <linux/landlock.h>. The system calls have the same numbers on every processor.
_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_ASK_VERSION, _PATH_BENEATH = 1, 1
_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_DIR, _TRUNCATE = 1, 2, 4, 8, (1 << 14)
_READ = _EXECUTE | _READ_FILE | _READ_DIR
_OF_A_FILE = _EXECUTE | _WRITE_FILE | _READ_FILE | _TRUNCATE
_BIND_AND_CONNECT_TCP, _ABSTRACT_SOCKETS_AND_SIGNALS = 0b11, 0b11
# The first version of Landlock that governs each of these
_WITH_RENAMES, _WITH_TRUNCATION, _WITH_TCP, _WITH_SIGNALS = 2, 3, 4, 6
_FIRST_RIGHTS, _REFER = (1 << 13) - 1, (1 << 13)

# From <linux/prctl.h>, <linux/seccomp.h> and <linux/filter.h>
_NO_NEW_PRIVILEGES, _SET_SECCOMP, _FILTER_MODE = 38, 22, 2
_LOAD, _JUMP_IF_EQUAL, _RETURN = 0x20, 0x15, 0x06
_NUMBER_OFFSET, _PROCESSOR_OFFSET = 0, 4
_ALLOW, _FAIL = 0x7FFF_0000, 0x0005_0000 | EACCES

# From <linux/capability.h>
_CAPABILITY_VERSION, _OVERRIDE_PERMISSIONS = 0x2008_0522, (1 << 1)

_ONLY_A_PATH = getattr(os, "O_PATH", 0)  # only Linux has this flag
_DEVICES = ("/dev/null", "/dev/zero", "/dev/random", "/dev/urandom")


class _SystemCalls(NamedTuple):
    """One processor's name for seccomp, and its numbers of the calls that may be refused."""

    processor: int
    socket: int
    kill: int
    truncate: int
    io_uring_setup: int = 425  # a ring could open a socket too


_CALLS = {
    "x86_64": _SystemCalls(0xC000_003E, socket=41, kill=62, truncate=76),
    "aarch64": _SystemCalls(0xC000_00B7, socket=198, kill=129, truncate=45),
}.get(platform.machine())
_libc = ctypes.CDLL(None, use_errno=True)


def start(command: list[str], access: Access, **settings: Any) -> "subprocess.Popen[bytes]":
    """`subprocess.Popen`, for a process that has only this access."""

    def from_a_confined_thread() -> "subprocess.Popen[bytes]":
        version = _called(_libc.syscall, _CREATE_RULESET, None, 0, _ASK_VERSION)
        _called(_libc.prctl, _NO_NEW_PRIVILEGES, 1, 0, 0, 0)
        _drop_capabilities()
        _restrict(version, access, [settings["stdout"].fileno(), settings["stderr"].fileno()])
        if _CALLS:
            _filter(_CALLS, version)
        return subprocess.Popen(command, **settings)

    if sys.platform != "linux":  # where these numbers would be other calls
        raise OSError(ENOSYS, os.strerror(ENOSYS))
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(from_a_confined_thread).result()


def _drop_capabilities() -> None:
    """Drop root's capabilities, with which a program could read damero's variables."""
    header = ctypes.create_string_buffer(struct.pack("Ii", _CAPABILITY_VERSION, 0))
    held = (ctypes.c_uint32 * 6)()  # the effective, permitted and inheritable sets, in two halves
    if _libc.capget(header, held) == 0:
        kept = held[0] & _OVERRIDE_PERMISSIONS  # so that root can judge a file of another owner
        _called(_libc.capset, header.raw, struct.pack("6I", kept, kept, 0, 0, 0, 0))


def _restrict(version: int, access: Access, streams: list[int]) -> None:
    every_right = _FIRST_RIGHTS
    if version >= _WITH_RENAMES:
        every_right |= _REFER
    if version >= _WITH_TRUNCATION:
        every_right |= _TRUNCATE
    network = _BIND_AND_CONNECT_TCP if version >= _WITH_TCP else 0
    scopes = _ABSTRACT_SOCKETS_AND_SIGNALS if version >= _WITH_SIGNALS else 0
    governed = struct.pack("QQQ", every_right, network, scopes)
    ruleset = _called(_libc.syscall, _CREATE_RULESET, governed, len(governed), 0)
    try:
        for path in (*access.shared, *access.own):
            _allow_path(ruleset, path, _READ)
        for device in _DEVICES:
            _allow_path(ruleset, Path(device), every_right)
        for stream in streams:  # a program may open one again, as /dev/stdout
            _allow(ruleset, stream, every_right)
        _allow_path(ruleset, access.writable, every_right)
        _called(_libc.syscall, _RESTRICT_SELF, ruleset, 0)
    finally:
        os.close(ruleset)


def _allow_path(ruleset: int, path: Path, rights: int) -> None:
    with suppress(OSError):  # what cannot be allowed stays shut
        opened = os.open(path, _ONLY_A_PATH)
        try:
            _allow(ruleset, opened, rights)
        finally:
            os.close(opened)


def _allow(ruleset: int, opened: int, rights: int) -> None:
    if not stat.S_ISDIR(os.fstat(opened).st_mode):
        rights &= _OF_A_FILE
    rule = struct.pack("=Qi", rights, opened)
    _called(_libc.syscall, _ADD_RULE, ruleset, _PATH_BENEATH, rule, 0)


def _filter(calls: _SystemCalls, version: int) -> None:
    """Refuse every socket, and whatever this version of Landlock would let through."""
    refused = [calls.socket, calls.io_uring_setup]
    if version < _WITH_TRUNCATION:
        refused.append(calls.truncate)
    if version < _WITH_SIGNALS:
        refused.append(calls.kill)
    # Each BPF instruction is a code, the jumps if its test holds and if not, and a value.
    steps = [
        (_LOAD, 0, 0, _PROCESSOR_OFFSET),
        (_JUMP_IF_EQUAL, 1, 0, calls.processor),
        (_RETURN, 0, 0, _ALLOW),  # a 32-bit program has other numbers
        (_LOAD, 0, 0, _NUMBER_OFFSET),
    ]
    for number in refused:
        steps += [(_JUMP_IF_EQUAL, 0, 1, number), (_RETURN, 0, 0, _FAIL)]
    steps.append((_RETURN, 0, 0, _ALLOW))
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in steps))
    program = struct.pack("HP", len(steps), ctypes.addressof(code))
    with suppress(OSError):  # a kernel without seccomp still has Landlock's own rules
        _called(_libc.prctl, _SET_SECCOMP, _FILTER_MODE, program, 0, 0)


def _called(function: Any, *arguments: int | bytes | None) -> int:
    """The result of a C function that takes whole words and pointers, and fails with -1."""
    result: int = function(*(ctypes.c_long(one) if type(one) is int else one for one in arguments))
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result
