"""Run a command once, with no shell, and stop it at its bounds."""

import os
import re
import signal
import subprocess
import time
from collections.abc import Mapping
from contextlib import suppress
from enum import Enum
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, NamedTuple

from damero.backends.primitives import stopped
from damero.files.read import encoding
from damero.files.read.origin import ContentError
from damero.judge import keyboard
from damero.judge.confinement.access import Access
from damero.judge.process_tree import ProcessTree
from damero.model import limits
from damero.model.budget import OutOfTime
from damero.model.cell import Array
from damero.model.notes import Note

_LOOK_SECONDS = 0.04  # between two looks at what a program uses
_PATIENCE = 100  # times its seconds on the clock, after which even a busy machine is no excuse
_UNCAUGHT = re.compile(
    r"^Traceback \(most recent call last\)|^Exception in thread|^\w+Error: ", re.MULTILINE
)
_WINDOWS_CRASHES = range(0xC000_0000, 0xD000_0000)


class Ending(Enum):
    """Each but the first is the code of a fault."""

    FINISHED = "finished"
    CRASHED = "crashed"
    LOOPS = "loops"
    WAITS = "waits"
    FLOODS = "prints-without-end"
    MEMORY = "too-much-memory"
    PROCESSES = "too-many-processes"

    @property
    def was_stopped(self) -> bool:
        return self not in (Ending.FINISHED, Ending.CRASHED)


class Launch(NamedTuple):
    """What to run, where, and within what."""

    command: list[str]
    folder: Path
    environment: Mapping[str, str]
    access: Access | None  # None if it is not confined
    seconds: float  # of the processor's time; it may wait for as long again
    megabytes: int
    pause: float = 0  # seconds between the lines of its input


class Execution(NamedTuple):
    ending: Ending
    code: int
    output: str
    errors: str

    @property
    def has_succeeded(self) -> bool:
        return self.ending is Ending.FINISHED and self.code == 0

    def reworded(self, replacements: Mapping[str, str]) -> "Execution":
        """The same, with some texts of its errors replaced."""
        errors = self.errors
        for old, new in replacements.items():
            errors = errors.replace(old, new)
        return self._replace(errors=errors)

    @property
    def crash(self) -> str:
        """The system's name for why it ended, if the system ended it."""
        if self.code < 0:
            names = {one.value: one.name for one in signal.Signals}
            return names.get(-self.code, str(-self.code))
        return f"0x{self.code:X}" if self.code in _WINDOWS_CRASHES else ""


def execute(launch: Launch, typed: str, stop: Array) -> Execution:
    """Give the command what is `typed`, and then the end of its input.

    It prints to files: they need no threads to drain them, and no child can hold them open.
    """
    with (
        keyboard.typed_in(typed, launch.pause) as given,
        TemporaryFile() as output,
        TemporaryFile() as errors,
    ):
        streams = {"stdin": given, "stdout": output, "stderr": errors}
        place = {"cwd": launch.folder, "env": launch.environment}
        tree = ProcessTree(launch.command, launch.access, launch.seconds, **place, **streams)
        try:
            ending = _watch(tree, launch, [output, errors], stop)
        finally:
            tree.end()
        execution = Execution(ending, tree.root.returncode, _text_of(output), _text_of(errors))
    if ending is Ending.FINISHED and _has_crashed(execution):
        return execution._replace(ending=Ending.CRASHED)
    return execution


def _watch(tree: ProcessTree, launch: Launch, streams: list[IO[bytes]], stop: Array) -> Ending:
    """Time in which a program is ready to run, but has no core, is counted as nothing."""
    last_moment = time.monotonic() + _PATIENCE * launch.seconds
    worked = waited = 0.0
    was_too_large = False
    while not stopped(stop):
        with suppress(subprocess.TimeoutExpired):
            tree.root.wait(_LOOK_SECONDS)
        if any(os.fstat(one.fileno()).st_size > limits.PROGRAM_OUTPUT.most for one in streams):
            return Ending.FLOODS
        if tree.root.returncode is not None:
            return Ending.FINISHED
        usage = tree.usage()
        if usage.processes > limits.PROGRAM_PROCESSES.most:
            return Ending.PROCESSES
        # One look can mislead: a process that is being born shows another's memory as its own.
        is_too_large = usage.megabytes > launch.megabytes
        if is_too_large and was_too_large:
            return Ending.MEMORY
        was_too_large = is_too_large
        if usage.cpu_seconds <= worked and not usage.is_ready:
            waited += _LOOK_SECONDS
        worked = max(worked, usage.cpu_seconds)
        if worked > launch.seconds:
            return Ending.LOOPS
        if waited > launch.seconds or time.monotonic() > last_moment:
            return Ending.WAITS
    raise OutOfTime(Note("cancelled"))


def _has_crashed(execution: Execution) -> bool:
    """An exit code alone is no crash, since `void main` leaves any."""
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
