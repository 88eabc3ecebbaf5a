"""Run a command once, with no shell, and stop it and all its children at their limits."""

import math
import os
import re
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from enum import Enum, auto
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any, NamedTuple

import psutil

from damero.backends import memory
from damero.backends.primitives import stopped
from damero.files.read import encoding
from damero.files.read.origin import ContentError
from damero.judge import confinement
from damero.judge.confinement.access import Access
from damero.model import limits
from damero.model.budget import OutOfTime
from damero.model.cell import Array
from damero.model.notes import Note

_POLL_SECONDS = 0.04  # the time between two polls of what a program uses
_WALL_CLOCK_FACTOR = 100  # after so many times its seconds, even a busy machine is no excuse
_UNCAUGHT = re.compile(
    r"^Traceback \(most recent call last\)|^Exception in thread|^\w+Error: ", re.MULTILINE
)
_WINDOWS_CRASHES = range(0xC000_0000, 0xD000_0000)
_WAKE_MILLISECONDS = 50  # the time between checks that the run is not over
_PIPE_POLL_SECONDS = 0.001  # where the system does not tell when a pipe becomes empty
MARK = "DAMERO_JUDGED"  # a variable that a process passes on even when it leaves its group
_MOST_FILE_BYTES = 256 * memory.MEGABYTE
_SPARE_CPU_SECONDS = 5
_NO_CRASH_DIALOGUES = 0x0003  # SEM_FAILCRITICALERRORS and SEM_NOGPFAULTERRORBOX


class Termination(Enum):
    """How a run ended: by itself, or at one of its limits."""

    FINISHED = auto()
    CRASHED = auto()
    CPU_LIMIT = auto()
    IDLE_LIMIT = auto()
    OUTPUT_LIMIT = auto()
    MEMORY_LIMIT = auto()
    PROCESS_LIMIT = auto()

    @property
    def was_stopped(self) -> bool:
        return self not in (Termination.FINISHED, Termination.CRASHED)


class Launch(NamedTuple):
    """A command to run, with its folder, its environment and its limits."""

    command: list[str]
    folder: Path
    environment: Mapping[str, str]
    access: Access | None  # None if it is not confined
    seconds: float  # the limit of CPU time; the process may also be idle for as long
    megabytes: int
    pause: float = 0  # seconds between the lines of its input


class Execution(NamedTuple):
    """A run that has ended: how, with which exit code, and what it printed."""

    termination: Termination
    code: int
    output: str
    errors: str

    @property
    def has_succeeded(self) -> bool:
        return self.termination is Termination.FINISHED and self.code == 0

    def reworded(self, replacements: Mapping[str, str]) -> "Execution":
        """The same run, with some texts of its errors replaced."""
        errors = self.errors
        for old, new in replacements.items():
            errors = errors.replace(old, new)
        return self._replace(errors=errors)

    @property
    def crash(self) -> str:
        """The name of the signal or exception with which the system ended the run, or ""."""
        if self.code < 0:
            names = {one.value: one.name for one in signal.Signals}
            return names.get(-self.code, str(-self.code))
        return f"0x{self.code:X}" if self.code in _WINDOWS_CRASHES else ""


def execute(launch: Launch, typed: str, stop: Array) -> Execution:
    """Run a command with `typed` as its whole input, until it ends or exceeds a limit.

    Its output goes to files: they need no threads to drain them, and no child can hold them open.
    """
    with (
        _line_by_line(typed, launch.pause) as given,
        TemporaryFile() as output,
        TemporaryFile() as errors,
    ):
        streams = {"stdin": given, "stdout": output, "stderr": errors}
        place = {"cwd": launch.folder, "env": launch.environment}
        tree = ProcessTree(launch.command, launch.access, launch.seconds, **place, **streams)
        try:
            termination = _watch(tree, launch, [output, errors], stop)
        finally:
            tree.end()
        execution = Execution(termination, tree.root.returncode, _text_of(output), _text_of(errors))
    if termination is Termination.FINISHED and _has_crashed(execution):
        return execution._replace(termination=Termination.CRASHED)
    return execution


def _watch(
    tree: "ProcessTree", launch: Launch, streams: list[IO[bytes]], stop: Array
) -> Termination:
    """Poll a process until it ends or exceeds a limit. Waiting for a core counts as nothing."""
    last_moment = time.monotonic() + _WALL_CLOCK_FACTOR * launch.seconds
    worked = waited = 0.0
    was_too_large = False
    while not stopped(stop):
        with suppress(subprocess.TimeoutExpired):
            tree.root.wait(_POLL_SECONDS)
        if any(os.fstat(one.fileno()).st_size > limits.PROGRAM_OUTPUT.most for one in streams):
            return Termination.OUTPUT_LIMIT
        if tree.root.returncode is not None:
            return Termination.FINISHED
        usage = tree.usage()
        if usage.processes > limits.PROGRAM_PROCESSES.most:
            return Termination.PROCESS_LIMIT
        # One poll can mislead: a process that is being born shows another's memory as its own.
        is_too_large = usage.megabytes > launch.megabytes
        if is_too_large and was_too_large:
            return Termination.MEMORY_LIMIT
        was_too_large = is_too_large
        if usage.cpu_seconds <= worked and not usage.is_ready:
            waited += _POLL_SECONDS
        worked = max(worked, usage.cpu_seconds)
        if worked > launch.seconds:
            return Termination.CPU_LIMIT
        if waited > launch.seconds or time.monotonic() > last_moment:
            return Termination.IDLE_LIMIT
    raise OutOfTime(Note("cancelled"))


def _has_crashed(execution: Execution) -> bool:
    """Whether a run crashed. An exit code alone is no crash, since `void main` leaves any."""
    has_exception = execution.code != 0 and _UNCAUGHT.search(execution.errors) is not None
    return has_exception or bool(execution.crash)


def _text_of(stream: IO[bytes]) -> str:
    stream.seek(0)
    data = stream.read(limits.PROGRAM_OUTPUT.most)
    try:
        text = encoding.decoded(data)
    except ContentError:  # a stray zero byte or a console's frame must not cost a student's mark
        text = data.replace(b"\0", b"").decode("cp850")
    return text.replace("\r\n", "\n")


@contextmanager
def _line_by_line(text: str, pause: float) -> Iterator[int]:
    """The reading end of a pipe that gets each line `pause` seconds after the last is read.

    As with a keyboard, a program that discards the rest of a line, or reads through two buffers,
    then loses no other line.
    """
    reading, writing = os.pipe()
    is_over = threading.Event()

    def type_each(lines: list[bytes]) -> None:
        with suppress(OSError):  # the program has ended without them
            for line in lines:
                _wait_until_read(reading, writing, is_over)
                if is_over.wait(pause):
                    break
                os.write(writing, line)
        os.close(writing)

    first, *others = text.encode().splitlines(keepends=True) or [b""]
    os.write(writing, first)
    typist = threading.Thread(target=type_each, args=[others], daemon=True)
    typist.start()
    try:
        yield reading
    finally:
        is_over.set()
        os.close(reading)
        typist.join()


if sys.platform == "win32":

    def _wait_until_read(reading: int, writing: int, is_over: threading.Event) -> None:
        os.fsync(writing)  # on a pipe, this returns once it is empty

elif sys.platform == "linux":
    import fcntl
    import select

    def _wait_until_read(reading: int, writing: int, is_over: threading.Event) -> None:
        fcntl.fcntl(writing, fcntl.F_SETPIPE_SZ, 1)  # one page, which any byte in it keeps busy
        poll = select.poll()
        poll.register(writing, select.POLLOUT)
        while not poll.poll(_WAKE_MILLISECONDS) and not is_over.is_set():
            continue

else:
    import select

    def _wait_until_read(reading: int, writing: int, is_over: threading.Event) -> None:
        while select.select([reading], [], [], 0)[0] and not is_over.wait(_PIPE_POLL_SECONDS):
            continue


class Usage(NamedTuple):
    """What a process and its children use at one moment."""

    processes: int
    megabytes: float
    cpu_seconds: float
    is_ready: bool = False  # a thread is running, or waits only for a core or the disk


class ProcessTree:
    """A process and all that it starts: a process group of its own, or on Windows a job."""

    def __init__(
        self, command: list[str], access: Access | None, seconds: float, **settings: Any
    ) -> None:
        self._seen: set[psutil.Process] = set()
        if sys.platform == "win32":
            self._job = _Job()
            flags = subprocess.CREATE_NO_WINDOW
            self.root = _started(command, access, creationflags=flags, **settings)
            self._job.add(self.root.pid)
        else:
            self.root = _started(command, access, start_new_session=True, **settings)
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


def _started(
    command: list[str], access: Access | None, **settings: Any
) -> "subprocess.Popen[bytes]":
    if access is not None:
        return confinement.start(command, access, **settings)
    return subprocess.Popen(command, **settings)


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
