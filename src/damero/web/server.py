"""`damero.serve`: listen on this machine alone, and open the browser."""

import errno
import os
import socket
import sys
import threading
import webbrowser
from contextvars import copy_context

import uvicorn

from damero import knight, magic, queens
from damero.api import arguments
from damero.core.atomic import cause
from damero.core.notes import InputError, Note, quoted
from damero.web.app import application

HOST, USUAL_PORT, LAST_PORT = "127.0.0.1", 8064, 65535
_SWITCH_SECONDS = 0.0005  # a thread that compiles must not make a click wait


def serve(*, port: int | None = None, browser: bool = True) -> None:
    """Serve the page on 127.0.0.1 until interrupted. Port 0 is any free one."""
    with _listening(None if port is None else arguments.whole(port, "port", least=0)) as listener:
        url = f"http://{HOST}:{listener.getsockname()[1]}/"
        print(Note("serving", url=url).message, flush=True)
        sys.setswitchinterval(_SWITCH_SECONDS)
        threading.Thread(target=copy_context().run, args=[_warm_up], daemon=True).start()
        if browser:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        config = uvicorn.Config(application(), log_level="critical", timeout_graceful_shutdown=1)
        uvicorn.Server(config).run([listener])


def _listening(port: int | None) -> socket.socket:
    if port and port > LAST_PORT:
        raise InputError("bad-port", given=quoted(port))
    try:
        listener = socket.create_server((HOST, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listening(0)
        if error.errno == errno.EADDRINUSE or os.name == "nt":
            raise InputError("port-busy", port=port) from None
        raise InputError("port-busy.other", port=port, cause=cause(error)) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _warm_up() -> None:
    """Load the searches' kernels now, so that no click waits for them."""
    knight.tour(30, random=True)
    magic.complete(30)
    magic.puzzle(8, seed=0)
    queens.place(4000, random=True)
    next(queens.solutions(40))
