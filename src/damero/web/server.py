"""`damero.serve`: listen on this machine alone, and open the browser."""

import asyncio
import errno
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
from typing import TYPE_CHECKING

from damero import registry
from damero.backends.atomic import cause
from damero.backends.kernels import can_compile
from damero.backends.workers import supervise
from damero.inputs import arguments
from damero.model.notes import InputError, Note, quoted
from damero.results import Unknown
from damero.solving.puzzle import warmup_jobs

if TYPE_CHECKING:
    import uvicorn

HOST = "127.0.0.1"
ANY_PORT, USUAL_PORT, LAST_PORT = 0, 8064, 65535
_SWITCH_SECONDS = 0.0005  # a thread that compiles must not make a click wait
_SHUTDOWN_SECONDS = 3


def serve(*, port: int | None = None, browser: bool = True) -> None:
    """Serve the page on this computer alone, at 127.0.0.1, and print its address.

    Args:
        port: The port to listen on, or 0 for any free one. By default 8064, or else any free one.
        browser: Open the page in the browser.

    Returns:
        Nothing, and only once it is interrupted, as by Ctrl-C.
    """
    # Not at the top, since `from damero import *` must work with only the core installed.
    import uvicorn

    from damero.web.app import application

    chosen = None if port is None else arguments.whole(port, "port", least=0)
    with _listening(chosen) as listener:
        url = f"http://{HOST}:{listener.getsockname()[1]}/"
        print(Note("serving", url=url).message, flush=True)
        sys.setswitchinterval(_SWITCH_SECONDS)
        _in_the_background(_warm_up)
        if browser:
            _in_the_background(lambda: webbrowser.open(url))
        config = uvicorn.Config(application(), log_level="critical", timeout_graceful_shutdown=1)
        _run(uvicorn.Server(config), listener)


def _run(server: "uvicorn.Server", listener: socket.socket) -> None:
    try:
        caller = asyncio.current_task()
    except RuntimeError:  # no event loop is running on this thread, so the server may have it
        server.run([listener])
        return

    def poll() -> None:
        if caller and caller.cancelling():  # which is how asyncio passes Ctrl-C on
            raise asyncio.CancelledError

    def halt() -> None:
        server.should_exit = True

    # A notebook has an event loop of its own, and a thread can run only one.
    supervise([lambda _: server.run([listener])], poll, halt, grace_seconds=_SHUTDOWN_SECONDS)


def _listening(port: int | None) -> socket.socket:
    if port is not None and port > LAST_PORT:
        raise InputError("bad-port", given=quoted(port))
    try:
        listener = socket.create_server((HOST, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listening(ANY_PORT)
        if error.errno == errno.EADDRINUSE or os.name == "nt":
            raise InputError("port-busy", port=port) from None
        raise InputError("port-busy.other", port=port, cause=cause(error)) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _in_the_background(job: Callable[[], object]) -> None:
    """Start a job that the page can do without, so that its failure is ignored."""

    def attempt() -> None:
        with suppress(Exception):
            job()

    with suppress(RuntimeError):  # no thread could start
        threading.Thread(target=copy_context().run, args=[attempt], daemon=True).start()


def _warm_up() -> None:
    """Load the searches' kernels now, so that no click waits for them."""
    if not can_compile():
        return
    for puzzle in registry.PUZZLES:
        for search in warmup_jobs(puzzle, for_the_page=True):
            if isinstance(search(), Unknown):  # it was cancelled, as Python is ending
                return
