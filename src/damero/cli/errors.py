"""Report errors and Ctrl-C, with neither NumPy nor click, since those may be what failed."""

import json
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress

from damero import locale
from damero.cli import exits

_ctrl_c = False


def chosen_language(args: Sequence[str]) -> str | None:
    """The last value of `--lang`, wherever it stands, before click has seen the line."""
    value = None
    for word, following in zip(args, [*args[1:], None], strict=False):
        if word == "--lang":
            value = following
        elif word.startswith("--lang="):
            value = word.partition("=")[2]
    return value


def print_error(code: str, message: str, args: Sequence[str]) -> None:
    """Say what went wrong: as JSON if that was asked for and can be written, else as a sentence."""
    if "--json" in args:
        fields = {"status": "error", "code": code, "message": message}
        with suppress(OSError):
            print(json.dumps(fields, ensure_ascii=False), flush=True)
            return
    print_to_stderr(message)


def print_to_stderr(message: str) -> None:
    """Print to standard error, if there is one that works."""
    with suppress(OSError):
        print(message, file=sys.stderr, flush=True)


def report(error: BaseException, message: str, args: Sequence[str]) -> int:
    """Report a failure of damero or of the machine, and return its exit code."""
    if _ctrl_c:  # an import that is interrupted can fail in any way
        return interrupted()
    show_if_debugging(error)
    print_error("internal", message, args)
    return exits.INTERNAL_ERROR


def is_debugging() -> bool:
    """Whether the user has asked for tracebacks."""
    return bool(os.environ.get("DAMERO_DEBUG"))


def show_if_debugging(error: BaseException) -> None:
    if is_debugging():
        import traceback

        traceback.print_exception(error)


def interrupted() -> int:
    """Report Ctrl-C, and return its exit code."""
    print_to_stderr(locale.say("interrupted"))
    return exits.INTERRUPTED


def listen_for_ctrl_c() -> None:
    """Remember Ctrl-C, which a library may turn into another exception, or swallow."""

    def hear(*_: object) -> None:
        global _ctrl_c
        _ctrl_c = True
        raise KeyboardInterrupt

    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:  # else it is to be ignored
        signal.signal(signal.SIGINT, hear)


def heard_ctrl_c() -> bool:
    return _ctrl_c
