"""Run a command line: settle the language, call the command, and word what goes wrong."""

import os
import sys
from collections.abc import Sequence

import click

from damero import locale
from damero.cli import errors, exits, terminal
from damero.cli.failures import failure_of
from damero.cli.grammar import reworded
from damero.cli.root import Root
from damero.cli.streams import OutputError
from damero.model.notes import InputError, quoted

COMPLETE = "_DAMERO_COMPLETE"
root = Root()


def run(args: Sequence[str]) -> int:
    """Run a command line and return its exit code."""
    asked = errors.chosen_language(args)
    with locale.speaking(asked):
        try:
            if asked is not None and not locale.known(asked):
                raise InputError("bad-language", given=quoted(asked), names=locale.languages())
            return _invoke(list(args))
        except KeyboardInterrupt:
            return errors.interrupted()
        except OutputError as error:
            return terminal.output_failed(error)
        except (Exception, SystemExit) as error:
            reason, is_internal = failure_of(error)
            if is_internal:
                return errors.report(error, reason.message, args)
        # Out here the exception has let go of its memory, which the sentence may need.
        errors.print_error(reason.code, reason.message, args)
    return exits.BAD_INPUT


def _invoke(args: list[str]) -> int:
    try:
        with root.make_context("damero", args) as context:
            code: int | None = root.invoke(context)
    except click.exceptions.Exit as done:
        code = done.exit_code
    except click.UsageError as error:
        raise reworded(error) from None
    sys.stdout.flush()
    return exits.YES if code is None else code


def completed() -> int:
    """Answer a shell that asks what a word could be completed to."""
    from click.shell_completion import shell_complete

    return shell_complete(root, {}, "damero", COMPLETE, os.environ[COMPLETE])
