"""Run a command once, with no shell, and stop it and all its children at their limits."""

import os
import re
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from enum import Enum, auto
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO, Any, NamedTuple

from damero.backends.primitives import stopped
from damero.files.read import encoding
from damero.files.read.origin import ContentError
from damero.judge import confinement
from damero.judge.confinement.access import Access
from damero.judge.process_tree import Process, ProcessTree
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
_SMALLEST_PIPE_BYTES = 512  # so much can be written before anyone reads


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
    most_output: int = limits.PROGRAM_OUTPUT.most  # bytes, in each of its two streams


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


@contextmanager
def new_folder() -> Iterator[Path]:
    with TemporaryDirectory(prefix="damero-", ignore_cleanup_errors=True) as name:
        yield Path(name).resolve()


def execute(launch: Launch, typed: str, stop: Array) -> Execution:
    """Run a command with `typed` as its whole input, until it ends or exceeds a limit.

    Its output goes to files: they need no threads to drain them, and no child can hold them open.
    """
    with TemporaryFile() as output, TemporaryFile() as errors:
        streams = (output, errors)
        return watched(partial(start, launch, streams), launch, streams, typed, stop)


def start(launch: Launch, streams: Sequence[IO[bytes]], stdin: int) -> Process:
    """Start a command in a process group of its own. `streams` get its output and its errors."""
    output, errors = streams
    settings: dict[str, Any] = {"cwd": launch.folder, "env": launch.environment}
    settings |= {"stdin": stdin, "stdout": output, "stderr": errors}
    if sys.platform == "win32":
        settings["creationflags"] = subprocess.CREATE_NO_WINDOW
    else:
        settings["start_new_session"] = True
    if launch.access is None:
        return subprocess.Popen(launch.command, **settings)
    return confinement.start(launch.command, launch.access, **settings)


def watched(
    started: Callable[[int], Process],
    launch: Launch,
    streams: Sequence[IO[bytes]],
    typed: str,
    stop: Array,
) -> Execution:
    """The run of a process, which `started` gives when it is called with its standard input."""
    with _line_by_line(typed, launch.pause) as stdin:
        tree = ProcessTree(partial(started, stdin), launch.seconds)
        try:
            termination = _watch(tree, launch, streams, stop)
        finally:
            tree.end()
    output, errors = (_text_of(stream, launch.most_output) for stream in streams)
    execution = Execution(termination, tree.root.wait(), output, errors)
    if termination is Termination.FINISHED and _has_crashed(execution):
        return execution._replace(termination=Termination.CRASHED)
    return execution


def _watch(
    tree: ProcessTree, launch: Launch, streams: Sequence[IO[bytes]], stop: Array
) -> Termination:
    """Poll a process until it ends or exceeds a limit. Waiting for a core counts as nothing."""
    last_moment = time.monotonic() + _WALL_CLOCK_FACTOR * launch.seconds
    worked = waited = 0.0
    was_too_large = False
    while not stopped(stop):
        with suppress(subprocess.TimeoutExpired):
            tree.root.wait(_POLL_SECONDS)
        if any(os.fstat(one.fileno()).st_size > launch.most_output for one in streams):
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


def _text_of(stream: IO[bytes], most: int) -> str:
    stream.seek(0)
    data = stream.read(most)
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

    lines = text.encode().splitlines(keepends=True)
    if lines and len(lines[0]) <= _SMALLEST_PIPE_BYTES:
        os.write(writing, lines.pop(0))
    typist = threading.Thread(target=type_each, args=[lines], daemon=True)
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
