"""The entry point: settle the language and the streams, run a command, and word what goes wrong."""

import gc
import json
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import NoReturn

import click

from damero import __version__, language
from damero.cli import terminal
from damero.cli.grammar import Group, Option, reworded
from damero.core.notes import InputError, Note, quoted
from damero.formats.report import EXIT_CODES

BAD_INPUT, INTERRUPTED = 2, 130
_COMPLETE = "_DAMERO_COMPLETE"
_OBJECTS_BETWEEN_COLLECTIONS = 500_000  # loading Numba makes many objects, and no garbage


@click.command(
    "damero",
    cls=Group,
    invoke_without_command=True,
    lazy={name: f"damero.cli.{name}" for name in ("queens", "knight", "magic", "lesson", "serve")},
    aliases={"reinas": "queens", "caballo": "knight", "magico": "magic", "mágico": "magic"},
    examples=["queens place", "knight move f1 e3", "magic make 5"],
)
@click.option("--version", cls=Option, is_flag=True)
@click.pass_context
def root(context: click.Context, version: bool) -> None:
    if version:
        print(f"damero {__version__}")
        context.exit()
    if context.invoked_subcommand is None:
        print(language.say("welcome"))


def run(args: Sequence[str]) -> int:
    """Run a command line and return its exit code."""
    chosen = _option(args, "--lang")
    with language.speaking(language.known(chosen or "")):
        try:
            if chosen is not None and not language.known(chosen):
                raise InputError("bad-language", given=quoted(chosen))
            return _invoke(list(args))
        except InputError as error:
            _complain(error.reason, "--json" in args)
        except MemoryError:
            _complain(Note("out-of-memory"), "--json" in args)
        except KeyboardInterrupt:
            terminal.notify(Note("interrupted"))
            return INTERRUPTED
    return BAD_INPUT


def _invoke(args: list[str]) -> int:
    try:
        with root.make_context("damero", args) as context:
            code: int | None = root.invoke(context)
    except click.exceptions.Exit as done:
        code = done.exit_code
    except click.UsageError as error:
        raise reworded(error) from None
    sys.stdout.flush()
    return code or 0


def _option(args: Sequence[str], name: str) -> str | None:
    """An option's last value, wherever it stands, before click has seen the line."""
    value = None
    for word, following in zip(args, [*args[1:], None], strict=False):
        if word == name:
            value = following
        elif word.startswith(f"{name}="):
            value = word.partition("=")[2]
    return value


def _complain(reason: Note, as_json: bool) -> None:
    if as_json:
        fields = {"status": "error", "code": reason.code, "message": reason.message}
        print(json.dumps(fields, ensure_ascii=False), flush=True)
    else:
        terminal.notify(reason)


def main() -> NoReturn:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    terminal.prepare_streams()
    if instruction := os.environ.get(_COMPLETE):
        from click.shell_completion import shell_complete

        sys.exit(shell_complete(root, {}, "damero", _COMPLETE, instruction))
    try:
        code = run(sys.argv[1:])
    except OSError as error:
        code = terminal.output_failed(error)
    if code in (INTERRUPTED, EXIT_CODES["unknown"]):
        # A thread may still be compiling, and the interpreter's own exit would trip over it.
        with suppress(OSError):
            sys.stdout.flush()
        os._exit(code)
    gc.freeze()  # nothing needs collecting on the way out
    sys.exit(code)
