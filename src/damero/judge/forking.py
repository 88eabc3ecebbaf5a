"""Run a Python program's cases as forks of one confined Python, which starts only once.

Starting Python takes several times as long as most cases do, and importing NumPy far longer.
`support/launch.py` is the other side. Only Linux forks, since macOS's libraries do not survive it.
"""

import marshal
import math
import os
import select
import signal
import socket
import subprocess
import sys
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from errno import EPIPE
from functools import partial
from tempfile import TemporaryFile

from damero.judge import processes
from damero.judge.processes import Execution, Launch
from damero.model.cell import Array

CAN_FORK = sys.platform == "linux"
_MESSAGE_BYTES = 32
_START_SECONDS, _REPLY_SECONDS = 600, 5  # a server that is silent for longer is given up


class ForkServer:
    """A Python that waits, and forks a child for each case. It serves one case at a time."""

    def __init__(self, launch: Launch) -> None:
        self._resources = ExitStack()
        kept = self._resources.enter_context
        self._streams = [kept(TemporaryFile(buffering=0)) for _ in ("output", "errors")]  # noqa: SIM115
        self._socket, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        kept(self._socket)
        with theirs:
            self._process = processes.start(launch, self._streams, theirs.fileno())
        self.is_alive = True  # a program can end its own server

    def execute(
        self, launch: Launch, variables: Mapping[str, str], typed: str, stop: Array
    ) -> Execution:
        """Run one case, as `processes.execute` would with these further variables."""
        for stream in self._streams:
            stream.seek(0)
            stream.truncate()
        request = marshal.dumps((str(launch.folder), dict(variables)))
        return processes.watched(partial(self._fork, request), launch, self._streams, typed, stop)

    def _fork(self, request: bytes, stdin: int) -> "_Child":
        socket.send_fds(self._socket, [request], [stdin])
        pid = self.reply(_START_SECONDS)
        if pid is None or pid <= 0:
            self.is_alive = False
            raise OSError(EPIPE, os.strerror(EPIPE))
        return _Child(self, pid)

    def reply(self, seconds: float) -> int | None:
        """The server's next number, or None if it is not there yet. A dead one says "killed"."""
        waiting = select.poll()
        waiting.register(self._socket, select.POLLIN)
        if not waiting.poll(math.ceil(1000 * seconds)):
            return None
        with suppress(OSError, ValueError):
            return int(self._socket.recv(_MESSAGE_BYTES))
        self.is_alive = False
        return -signal.SIGKILL

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._resources.close()


class _Child:
    """A forked case. Its parent is the server, which tells its exit code."""

    def __init__(self, server: ForkServer, pid: int) -> None:
        self._server = server
        self.pid = pid
        self.returncode: int | None = None

    def wait(self, timeout: float | None = None) -> int:
        if self.returncode is None:
            self.returncode = self._server.reply(timeout or _REPLY_SECONDS)
        if self.returncode is None and timeout:
            raise subprocess.TimeoutExpired("", timeout)
        if self.returncode is None:
            self._server.is_alive, self.returncode = False, -signal.SIGKILL
        return self.returncode

    def kill(self) -> None:
        if self.returncode is None:
            with suppress(OSError):
                os.kill(self.pid, signal.SIGKILL)
