"""click's commands, with their help and their errors in the user's language."""

import re
from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any

import click

from damero.core.notes import InputError, quoted, suggestion
from damero.language import LANGUAGES, say

_NEGATIVE = re.compile(r"-[0-9]")


class Option(click.Option):
    """An option whose `help` is given as a key of the catalogue; by default, its own name."""

    choices: Sequence[str] = ()  # for the help and for shell completion

    @property
    def help(self) -> str:
        key = self._topic or max(self.opts, key=len)[2:]
        return say(f"option.{key}", names=", ".join(self.choices))

    @help.setter
    def help(self, topic: str | None) -> None:
        self._topic = topic

    def get_help_record(self, ctx: click.Context) -> tuple[str, str]:
        name = max(self.opts, key=len)
        value = "" if self.is_flag else " " + say(f"metavar.{self.metavar or 'number'}")
        return name + value, self.help

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[Any]:
        return _completions(self.metavar, self.choices, incomplete)


class Argument(click.Argument):
    choices: Sequence[str] = ()

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[Any]:
        return _completions(self.metavar, self.choices, incomplete)


def _completions(metavar: str | None, choices: Sequence[str], incomplete: str) -> list[Any]:
    from click.shell_completion import CompletionItem

    if metavar in ("file", "board", "order-or-file", "cell-or-file"):
        return [CompletionItem(incomplete, "file")]
    names = LANGUAGES if metavar == "language" else choices
    return [CompletionItem(name) for name in names if name.startswith(incomplete)]


class Command(click.Command):
    def __init__(self, *args: Any, examples: Sequence[str] = (), **settings: Any) -> None:
        super().__init__(*args, **settings)
        self.examples = examples
        self.topic = self.name or ""
        # `main` has read the language already, since help and errors need it.
        self.params.append(Option(["--lang"], metavar="language", expose_value=False))

    def get_help_option(self, ctx: click.Context) -> click.Option | None:
        if option := super().get_help_option(ctx):
            option.help = say("option.help")
        return option

    def get_help_option_names(self, ctx: click.Context) -> list[str]:
        return ["-h", "--help"]

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # A leading space keeps click from taking a negative number for an option.
        spaced = [f" {word}" if _NEGATIVE.match(word) else word for word in args]
        ctx.allow_extra_args = True
        extra = super().parse_args(ctx, spaced)
        if extra and not isinstance(self, Group) and not ctx.resilient_parsing:
            raise InputError("usage.extra", given=quoted(" ".join(extra)), command=ctx.command_path)
        return extra

    def get_short_help_str(self, limit: int = 45) -> str:
        return say(f"help.{self.topic}").partition("\n")[0]

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        arguments = [_usage(p) for p in self.params if isinstance(p, click.Argument)]
        if isinstance(self, Group):
            arguments.append(say("metavar.command"))
        usage = " ".join([*arguments, f"[{say('metavar.options')}]"])
        formatter.write_usage(ctx.command_path, usage, prefix=say("heading.usage") + ": ")
        formatter.write_paragraph()
        with formatter.indentation():
            formatter.write_text(say(f"help.{self.topic}").replace("\n", "\n\n"))
        if isinstance(self, Group):
            with formatter.section(say("heading.commands")):
                formatter.write_dl(self.summaries(ctx))
        options = [p.get_help_record(ctx) for p in self.params if isinstance(p, Option)]
        with formatter.section(say("heading.options")):
            formatter.write_dl([*options, ("-h, --help", say("option.help"))])
        with formatter.section(say("heading.examples")):
            formatter.write("".join(f"  damero {example}\n" for example in self.examples))


def _usage(argument: click.Argument) -> str:
    name = say(f"metavar.{argument.metavar}") + "…" * (argument.nargs == -1)
    return name if argument.required else f"[{name}]"


class Group(Command, click.Group):
    """Commands in the order that they were added. Those in `lazy` are imported when called."""

    def __init__(
        self,
        *args: Any,
        lazy: Mapping[str, str] | None = None,
        aliases: Mapping[str, str] | None = None,
        **settings: Any,
    ) -> None:
        super().__init__(*args, no_args_is_help=False, **settings)
        self.lazy, self.aliases = lazy or {}, aliases or {}

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*self.lazy, *self.commands]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        name = self.aliases.get(cmd_name.lower(), cmd_name.lower())
        if name in self.lazy:
            command: click.Command = getattr(import_module(self.lazy[name]), name)
            return command
        return self.commands.get(name)

    def summaries(self, ctx: click.Context) -> list[tuple[str, str]]:
        commands = [self.get_command(ctx, name) for name in self.list_commands(ctx)]
        return [(str(c.name), c.get_short_help_str()) for c in commands if c]

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        command = self.get_command(ctx, args[0])
        if command is None and not ctx.resilient_parsing:
            names = self.list_commands(ctx)
            advice = suggestion(args[0], [*names, *self.aliases], names)
            raise InputError("usage.command", given=quoted(args[0]), advice=advice)
        return command.name if command else None, command, args[1:]


def reworded(error: click.UsageError) -> InputError:
    """click's own complaint, from the catalogue."""
    context = error.ctx
    command = context.command_path if context else "damero"
    if isinstance(error, click.NoSuchOption):
        names = [name for p in context.command.params for name in p.opts] if context else []
        advice = suggestion(error.option_name, [name for name in names if name[0] == "-"])
        return InputError("usage.option", given=quoted(error.option_name), advice=advice)
    if isinstance(error, click.MissingParameter) and error.param and context:
        example = getattr(context.command, "examples", [""])[0]
        return InputError(
            "usage.missing", name=say(f"metavar.{error.param.metavar}"), example=example
        )
    if isinstance(error, click.BadOptionUsage):
        return InputError("usage.value", given=quoted(error.option_name))
    if context and isinstance(context.command, Group):
        names = context.command.list_commands(context)
        return InputError("usage.no-command", command=command, names=names)
    return InputError("usage", command=command)
