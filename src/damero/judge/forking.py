"""Run a Python program's cases as forks of one confined Python, which starts only once.

Starting Python takes several times as long as most cases do, and importing NumPy far longer.
`support/launch.py` is the other side. Only Linux forks, since macOS's libraries do not survive it.
"""

import marshal
import os
import shutil
import socket
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from errno import EPIPE
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile

from damero.judge import processes
from damero.judge.processes import Execution, Launch, new_folder
from damero.model.cell import Array

CAN_FORK = sys.platform == "linux"
_SIGKILL = 9
_MESSAGE_BYTES = 32
_START_SECONDS, _REPLY_SECONDS = 600, 5  # a server that is silent for longer is given up


class Forks:
    """One program's servers: one for each case that runs at a time, each with its own folder."""

    def __init__(self, arguments: Sequence[str], resources: ExitStack) -> None:
        """`arguments` make the program's command a server, and `resources` will end them all."""
        self._arguments, self._resources = arguments, resources
        self._idle: list[tuple[_Server | None, Path]] = []

    def run(
        self, launched: Callable[[Path], Launch], own: Mapping[str, str], typed: str, stop: Array
    ) -> tuple[Execution, Path]:
        """The run of one case with its `own` variables, and the folder that `launched` filled."""
        try:
            server, folder = self._idle.pop()
        except IndexError:
            server, folder = None, self._resources.enter_context(new_folder())
        launch = launched(folder)
        if server is None:
            serving = launch._replace(command=[*launch.command, *self._arguments])
            server = _Server(serving, self._resources)
        execution = server.execute(launch, own, typed, stop)
        if server.is_alive and _emptied(folder, launch.folder):
            self._idle.append((server, folder))
        return execution, folder


def _emptied(folder: Path, current: Path) -> bool:
    """Delete all that is in a folder but an unused `current` one, and say whether that worked."""
    with suppress(OSError, RecursionError):
        for entry in list(os.scandir(folder)):
            if not entry.is_dir(follow_symlinks=False):
                os.remove(entry)
            elif entry.name != current.name or os.listdir(entry):
                shutil.rmtree(entry)
        return True
    return False


class _Server:
    """A Python that waits, and forks a child for each case."""

    def __init__(self, launch: Launch, resources: ExitStack) -> None:
        kept = resources.enter_context
        self._streams = [kept(TemporaryFile(buffering=0)) for _ in ("output", "errors")]  # noqa: SIM115
        self._socket, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        kept(self._socket)
        with theirs:
            process = processes.start(launch, self._streams, theirs.fileno())
        resources.callback(process.wait)
        resources.callback(process.kill)
        self.is_alive = True  # a program can end its own server

    def execute(self, launch: Launch, own: Mapping[str, str], typed: str, stop: Array) -> Execution:
        for stream in self._streams:
            stream.seek(0)
            stream.truncate()
        request = marshal.dumps((str(launch.folder), dict(own)))
        return processes.watched(partial(self._fork, request), launch, self._streams, typed, stop)

    def _fork(self, request: bytes, stdin: int) -> "_Child":
        if sys.platform != "win32":
            socket.send_fds(self._socket, [request], [stdin])
        pid = self.reply(_START_SECONDS)
        if pid is None or pid <= 0:
            self.is_alive = False
            raise OSError(EPIPE, os.strerror(EPIPE))
        return _Child(self, pid)

    def reply(self, seconds: float) -> int | None:
        """The server's next number, or None if it is not there yet. A dead one says "killed"."""
        self._socket.settimeout(seconds)
        try:
            return int(self._socket.recv(_MESSAGE_BYTES))
        except TimeoutError:
            return None
        except (OSError, ValueError):
            self.is_alive = False
            return -_SIGKILL


class _Child:
    """A forked case. Its parent is the server, which tells its exit code."""

    def __init__(self, server: _Server, pid: int) -> None:
        self._server = server
        self.pid = pid
        self.returncode: int | None = None

    def wait(self, timeout: float | None = None) -> int:
        if self.returncode is None:
            self.returncode = self._server.reply(timeout or _REPLY_SECONDS)
        if self.returncode is None and timeout:
            raise subprocess.TimeoutExpired("", timeout)
        if self.returncode is None:
            self._server.is_alive, self.returncode = False, -_SIGKILL
        return self.returncode

    def kill(self) -> None:
        if self.returncode is None:
            with suppress(OSError):
                os.kill(self.pid, _SIGKILL)
