"""The root command: settle the language, run a command, and word what goes wrong."""

import os
import sys
from collections.abc import Sequence

import click

from damero import __version__, language
from damero.cli import mishaps, terminal
from damero.cli.grammar import Group, Option, reworded
from damero.cli.process import main as main  # a launcher installed by 1.0 starts here
from damero.cli.streams import OutputError
from damero.core.notes import InputError, Note, is_out_of_memory, quoted, unforeseen

COMPLETE = "_DAMERO_COMPLETE"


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
    chosen = mishaps.chosen_language(args)
    with language.speaking(language.known(chosen or "") or language.current()):
        try:
            if chosen is not None and not language.known(chosen):
                raise InputError("bad-language", given=quoted(chosen))
            return _invoke(list(args))
        except KeyboardInterrupt:
            return mishaps.interrupted()
        except OutputError as error:
            return terminal.output_failed(error)
        except InputError as error:
            reason = error.reason
        except (Exception, SystemExit) as error:
            if not is_out_of_memory(error):
                return mishaps.unforeseen(error, unforeseen(error).message, args)
            reason = Note("out-of-memory")
        mishaps.complain(reason.code, reason.message, args)
    return mishaps.BAD_INPUT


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


def completed() -> int:
    """Answer a shell that asks what a word could be completed to."""
    from click.shell_completion import shell_complete

    return shell_complete(root, {}, "damero", COMPLETE, os.environ[COMPLETE])
