"""Build click's commands from the `COMMANDS` and the `EXAMPLES` of a puzzle's `commands.py`."""

from importlib import import_module
from typing import Any

import click

from damero.cli import running
from damero.cli.commands import FILE, FOLDER, Argument, Command, Dialogue, Files, Option, shared
from damero.cli.grammar import WordedArgument, WordedCommand, WordedGroup, WordedOption
from damero.cli.keyboard import Keyboard

_JSON = shared("--json")
_OUT = shared("--out", FILE)
_OUT_FOLDER = Option("--out", FOLDER, help="out-folder")
_FORCE = shared("--force")


def examples_of(puzzle: str) -> list[str]:
    """The examples in a puzzle's help. The first is in damero's own help too."""
    return list(import_module(f"damero.{puzzle}.commands").EXAMPLES)


def group(puzzle: str) -> WordedGroup:
    built = WordedGroup(puzzle, puzzle, examples=examples_of(puzzle))
    for member in import_module(f"damero.{puzzle}.commands").COMMANDS:
        topic = f"{puzzle}.{member.name}"
        parameters: Any = [_with_own_help(parameter, puzzle) for parameter in member.parameters]
        member = member._replace(parameters=parameters)
        if isinstance(member, Dialogue):
            built.add_command(_dialogue(member, topic))
        else:
            built.add_command(command(member, topic))
    return built


def _with_own_help(declared: Option | Argument | Files, puzzle: str) -> Option | Argument | Files:
    """An option that names no help is worded by its own puzzle, since `--pin` differs in each."""
    if isinstance(declared, Option) and declared.help is None:
        return declared._replace(help=f"{puzzle}.{declared.name}")
    return declared


def command(declared: Command, topic: str) -> WordedCommand:
    def callback(json: bool, out: str | None, force: bool, **options: Any) -> int:
        return running.run(declared, _typed(options), json, running.Saving(out, force))

    parameters = (*declared.parameters, _JSON, _OUT if declared.formats else _OUT_FOLDER, _FORCE)
    return WordedCommand(
        declared.name,
        topic,
        examples=declared.examples,
        callback=callback,
        params=[_parameter(parameter) for parameter in parameters],
    )


def _dialogue(declared: Dialogue, topic: str) -> WordedCommand:
    def callback(**options: Any) -> None:
        declared.function(Keyboard(declared.answer_pattern), **_typed(options))

    return WordedCommand(
        declared.name,
        topic,
        examples=declared.examples,
        callback=callback,
        params=[_parameter(parameter) for parameter in declared.parameters],
    )


def _parameter(declared: Option | Argument | Files) -> click.Parameter:
    return WordedOption(declared) if isinstance(declared, Option) else WordedArgument(declared)


def _typed(options: dict[str, Any]) -> dict[str, Any]:
    """The options that the user typed, so that the rest keep the function's own defaults."""
    return {name: value for name, value in options.items() if value not in (None, False, ())}
