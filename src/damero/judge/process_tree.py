"""Measure a process together with all that it starts, and leave none of them running."""

import math
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple, Protocol

import psutil

from damero.backends import memory

MARK = "DAMERO_JUDGED"  # a variable that a process passes on even when it leaves its group
_MOST_FILE_BYTES = 256 * memory.MEGABYTE
_SPARE_CPU_SECONDS = 5
_NO_CRASH_DIALOGUES = 0x0003  # SEM_FAILCRITICALERRORS and SEM_NOGPFAULTERRORBOX


class Process(Protocol):
    """The part of `subprocess.Popen` that the judge uses."""

    pid: int

    @property
    def returncode(self) -> int | None: ...

    def wait(self, timeout: float | None = None) -> int: ...

    def kill(self) -> None: ...


class Usage(NamedTuple):
    """What a process and its children use at one moment."""

    processes: int
    megabytes: float
    cpu_seconds: float
    is_ready: bool = False  # a thread is running, or waits only for a core or the disk


class ProcessTree:
    """A process and all that it starts: a process group of its own, or on Windows a job."""

    def __init__(self, start: Callable[[], Process], seconds: float) -> None:
        self._seen: set[psutil.Process] = set()
        if sys.platform == "win32":
            self._job = _Job()
        self.root = start()
        if sys.platform == "win32":
            self._job.add(self.root.pid)
        if sys.platform == "linux":
            _set_rlimits(self.root.pid, seconds)

    def usage(self) -> Usage:
        processes, resident, cpu_seconds, is_ready = 0, 0, 0.0, False
        for process in self._members():
            with suppress(psutil.Error, OSError):  # it may have ended just now
                resident += process.memory_info().rss
                cpu_seconds += sum(process.cpu_times()[:4])  # its own, and its dead children's
                processes += 1
                is_ready = is_ready or _has_a_ready_thread(process)
        if sys.platform == "win32":  # where a process keeps no account of its dead children
            cpu_seconds = self._job.cpu_seconds()
        return Usage(processes, resident / memory.MEGABYTE, cpu_seconds, is_ready)

    def end(self) -> None:
        """Kill every process of the tree, and wait for the first."""
        if sys.platform == "win32":
            self._job.end()
        else:
            with suppress(OSError):
                os.killpg(self.root.pid, signal.SIGKILL)
        for process in self._seen:
            with suppress(psutil.Error, OSError):
                process.kill()
        self.root.kill()
        self.root.wait()

    def _members(self) -> set[psutil.Process]:
        """The tree's live processes, including any seen earlier whose parent has ended."""
        with suppress(psutil.Error, OSError):
            root = psutil.Process(self.root.pid)
            self._seen |= {root, *root.children(recursive=True)}
        self._seen = {process for process in self._seen if process.is_running()}
        return self._seen


def _has_a_ready_thread(process: psutil.Process) -> bool:
    """Whether a thread is runnable or waits for the disk. Only Linux tells; elsewhere, False."""
    if sys.platform != "linux":
        return False
    threads = Path(f"/proc/{process.pid}/task").glob("*/stat")
    return any(one.read_bytes().rpartition(b") ")[2].startswith((b"R", b"D")) for one in threads)


class _Signalled(BaseException):
    """A fatal signal has arrived. The argument is its number."""


@contextmanager
def unwinding_at_a_signal() -> Iterator[None]:
    """Let SIGTERM and SIGHUP end damero only once the block has cleaned up.

    The signals do not reach the programs, which are in process groups of their own.
    """

    def unwind(number: int, _: object) -> None:
        raise _Signalled(number)

    caught: list[signal.Signals] = []
    if sys.platform != "win32" and threading.current_thread() is threading.main_thread():
        fatal = (signal.SIGTERM, signal.SIGHUP)
        caught = [number for number in fatal if signal.getsignal(number) is signal.SIG_DFL]
    received = None
    try:
        for number in caught:
            signal.signal(number, unwind)
        yield
    except _Signalled as signalled:
        (received,) = signalled.args
    finally:
        for number in caught:
            signal.signal(number, signal.SIG_DFL)
    if received:
        signal.raise_signal(received)


def end_strays(mark: str) -> None:
    """End each process with this `MARK` that slipped out of its group before it was seen."""
    if sys.platform == "win32":  # nothing leaves a job
        return
    oldest = psutil.Process().create_time()
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            if process.create_time() >= oldest and process.environ().get(MARK) == mark:
                process.kill()


if sys.platform == "linux":
    import resource

    def _set_rlimits(pid: int, seconds: float) -> None:
        """Set limits that the system keeps, even if damero itself is killed."""
        cpu_seconds = math.ceil(seconds) * (os.cpu_count() or 1) + _SPARE_CPU_SECONDS
        for kind, most in (
            (resource.RLIMIT_CPU, cpu_seconds),
            (resource.RLIMIT_FSIZE, _MOST_FILE_BYTES),
            (resource.RLIMIT_CORE, 0),
        ):
            with suppress(OSError, ValueError):  # it has ended, or has a lower bound already
                resource.prlimit(pid, kind, (most, most))


if sys.platform == "win32":
    import ctypes
    from ctypes.wintypes import HANDLE

    _QUOTA_AND_TERMINATE = 0x0101  # the rights to a process that a job needs
    _ACCOUNTING, _ACCOUNTING_WORDS = 1, 6  # it starts with the time in user and in kernel mode
    _TICKS_A_SECOND = 10**7
    _kernel = ctypes.WinDLL("kernel32")
    _kernel.CreateJobObjectW.restype = HANDLE
    _kernel.OpenProcess.restype = HANDLE

    class _Job:
        """A Windows job object, which holds a process and all that it starts."""

        def __init__(self) -> None:
            # A program inherits this, and so a crash ends it instead of waiting for a click.
            _kernel.SetErrorMode(_kernel.GetErrorMode() | _NO_CRASH_DIALOGUES)
            self._handle = HANDLE(_kernel.CreateJobObjectW(None, None))

        def add(self, pid: int) -> None:
            process = HANDLE(_kernel.OpenProcess(_QUOTA_AND_TERMINATE, False, pid))
            _kernel.AssignProcessToJobObject(self._handle, process)
            _kernel.CloseHandle(process)

        def cpu_seconds(self) -> float:
            words = (ctypes.c_int64 * _ACCOUNTING_WORDS)()
            size = ctypes.sizeof(words)
            _kernel.QueryInformationJobObject(self._handle, _ACCOUNTING, words, size, None)
            return float(words[0] + words[1]) / _TICKS_A_SECOND

        def end(self) -> None:
            _kernel.TerminateJobObject(self._handle, 1)
            _kernel.CloseHandle(self._handle)
