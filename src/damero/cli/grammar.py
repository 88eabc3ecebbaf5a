"""click's commands, with their help and their errors in the user's language."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

import click

from damero import registry
from damero.cli.commands import Argument, Files, Option, Value, shared
from damero.locale import current, languages, names_in, say, verbs_in
from damero.model.notes import InputError, Note, quoted, suggestion

_NEGATIVE = re.compile(r"-[0-9]")


def _spoken_name(name: str) -> str:
    """What a puzzle or a command is called in the user's language."""
    is_puzzle = name in registry.PUZZLES
    return (names_in(current(), f"name.{name}") if is_puzzle else verbs_in(current(), name))[0]


def in_own_words(line: str) -> str:
    """The words that follow `damero` in a command line, with its commands as the user has them."""
    words = line.removeprefix("damero").split()
    named = 2 if words and words[0] in registry.PUZZLES else 1
    return " ".join([*map(_spoken_name, words[:named]), *words[named:]])


class WordedOption(click.Option):
    def __init__(self, declared: Option, **settings: Any) -> None:
        self._declared = declared
        self.choices = declared.choices
        if declared.value is None:
            settings["is_flag"] = True
        if declared.repeats_as:
            settings["multiple"] = True
        super().__init__(
            [declared.spelling, declared.keyword], hidden=declared.is_hidden, **settings
        )

    @property
    def help(self) -> str:
        """Worded when it is read, as the language is not known when the option is made."""
        return say(f"option.{self._declared.help}", names=", ".join(self.choices))

    @help.setter
    def help(self, _: str | None) -> None:
        """Ignore the empty help that click sets when it makes an option."""

    def placeholder(self) -> str:
        """What stands for its value in the help."""
        return say(f"metavar.{self._declared.value.word}") if self._declared.value else ""

    def get_help_record(self, ctx: click.Context) -> tuple[str, str]:
        return f"{self._declared.spelling} {self.placeholder()}".rstrip(), self.help

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[Any]:
        return _completions(self._declared.value, self.choices, incomplete)


class _LanguageOption(WordedOption):
    """The option `--lang`. `main` has read it already, since the help and the errors need it."""

    def __init__(self) -> None:
        declared = shared("--lang", Value("language"))._replace(choices=languages())
        super().__init__(declared, expose_value=False)

    def placeholder(self) -> str:
        return "|".join(self.choices)


class WordedArgument(click.Argument):
    def __init__(self, declared: Argument | Files) -> None:
        self._declared = declared
        self.choices = declared.choices if isinstance(declared, Argument) else ()
        self._is_repeated = isinstance(declared, Files) or declared.is_repeated
        how_many = -1 if self._is_repeated else 1  # -1 is click's "any number"
        super().__init__([declared.keyword], required=declared.required, nargs=how_many)

    def placeholder(self) -> str:
        return say(f"metavar.{self._declared.value.word}")

    def usage(self) -> str:
        name = self.placeholder()
        if self._is_repeated:
            name += "…"
        return name if self.required else f"[{name}]"

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[Any]:
        return _completions(self._declared.value, self.choices, incomplete)


def _completions(value: Value | None, choices: Sequence[str], incomplete: str) -> list[Any]:
    from click.shell_completion import CompletionItem

    if value and value.names_file:
        return [CompletionItem(incomplete, "file")]
    return [CompletionItem(name) for name in choices if name.startswith(incomplete)]


class WordedCommand(click.Command):
    """A command whose help is the sentence `help.TOPIC`, its options and its examples."""

    def __init__(self, name: str, topic: str, examples: Sequence[str] = (), **settings: Any):
        super().__init__(name, **settings)
        self._topic = topic
        self._examples = examples
        self.params.append(_LanguageOption())

    def examples(self) -> Sequence[str]:
        return self._examples

    def get_help_option(self, ctx: click.Context) -> click.Option | None:
        option = super().get_help_option(ctx)
        if option:
            option.help = say("option.help")
        return option

    def get_help_option_names(self, ctx: click.Context) -> list[str]:
        return ["-h", "--help"]

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # A leading space keeps click from taking a negative number for an option.
        spaced = [f" {word}" if _NEGATIVE.match(word) else word for word in args]
        ctx.allow_extra_args = True
        extra = super().parse_args(ctx, spaced)
        if extra and not isinstance(self, WordedGroup) and not ctx.resilient_parsing:
            raise InputError("usage.extra", given=quoted(" ".join(extra)), command=ctx.command_path)
        return extra

    def _arguments(self) -> list[WordedArgument]:
        return [parameter for parameter in self.params if isinstance(parameter, WordedArgument)]

    def offered_options(self) -> list[WordedOption]:
        return [p for p in self.params if isinstance(p, WordedOption) and not p.hidden]

    def _description(self) -> str:
        """Paragraphs, one a line. The first is the summary."""
        choices = [name for argument in self._arguments() for name in argument.choices]
        return say(f"help.{self._topic}", names=", ".join(choices))

    def get_short_help_str(self, limit: int = 45) -> str:
        return self._description().partition("\n")[0]

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        arguments = [argument.usage() for argument in self._arguments()]
        if isinstance(self, WordedGroup):
            arguments.append(say("metavar.command"))
        usage = " ".join([*arguments, f"[{say('metavar.options')}]"])
        formatter.write_usage(
            f"damero {in_own_words(ctx.command_path)}".strip(),
            usage,
            prefix=say("heading.usage") + ": ",
        )
        formatter.write_paragraph()
        with formatter.indentation():
            formatter.write_text(self._description().replace("\n", "\n\n"))
        if isinstance(self, WordedGroup):
            with formatter.section(say("heading.commands")):
                formatter.write_dl(self.summaries(ctx))
        options = [option.get_help_record(ctx) for option in self.offered_options()]
        with formatter.section(say("heading.options")):
            formatter.write_dl([*options, ("-h, --help", say("option.help"))])
        with formatter.section(say("heading.examples")):
            formatter.write("".join(f"  damero {in_own_words(one)}\n" for one in self.examples()))


class WordedGroup(WordedCommand, click.Group):
    """Commands in the order that they were added, called in any case and by any of their names."""

    def __init__(self, name: str, topic: str, examples: Sequence[str] = (), **settings: Any):
        super().__init__(name, topic, examples, no_args_is_help=False, **settings)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def other_names(self) -> Iterator[tuple[str, str]]:
        """Each further name of a command, with the name under which it is listed."""
        for name in self.list_commands(click.Context(self)):
            for spoken in languages():
                yield from ((verb, name) for verb in verbs_in(spoken, name) if verb != name)

    @property
    def aliases(self) -> list[str]:
        return [alias for alias, _ in self.other_names()]

    def command_named(self, name: str) -> click.Command:
        """The command of a name that `list_commands` gives."""
        return self.commands[name]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        asked = cmd_name.lower()
        if asked in self.list_commands(ctx):
            return self.command_named(asked)
        for alias, name in self.other_names():
            if alias == asked:
                return self.command_named(name)
        return None

    def summaries(self, ctx: click.Context) -> list[tuple[str, str]]:
        """Each command under its name in the user's language, and under its own."""
        rows = []
        for name in self.list_commands(ctx):
            shown = ", ".join(dict.fromkeys([_spoken_name(name), name]))
            rows.append((shown, self.command_named(name).get_short_help_str()))
        return rows

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        asks_for_help = any(
            one.lower() in verbs_in(lang, "help") for one in args[:1] for lang in languages()
        )
        return super().parse_args(ctx, [*args[1:], "--help"] if asks_for_help else args)

    def advice_on(self, typed: str, rest: Sequence[str], ctx: click.Context) -> Note:
        """What to say of a word that is no command here, and is followed by the `rest`."""
        names = self.list_commands(ctx)
        return suggestion(typed, [*names, *self.aliases], [*map(_spoken_name, names)])

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        command = self.get_command(ctx, args[0])
        if command is None and not ctx.resilient_parsing:
            advice = self.advice_on(args[0], args[1:], ctx)
            raise InputError("usage.command", given=quoted(args[0]), advice=advice)
        return command.name if command else None, command, args[1:]


def reworded(error: click.UsageError) -> InputError:
    """click's own complaint, in the user's language."""
    context = error.ctx
    command = context.command if context else None
    line = context.command_path if context else "damero"
    if isinstance(error, click.NoSuchOption):
        options = command.offered_options() if isinstance(command, WordedCommand) else []
        spellings = [option.opts[0] for option in options]
        advice = suggestion(error.option_name, spellings)
        return InputError("usage.option", given=quoted(error.option_name), advice=advice)
    if isinstance(error, click.BadOptionUsage):
        return InputError("usage.value", given=quoted(error.option_name))
    missing = error.param if isinstance(error, click.MissingParameter) else None
    if isinstance(missing, WordedArgument) and isinstance(command, WordedCommand):
        # An example of another command may come first, to make a file.
        example = next(one for one in command.examples() if f"damero {one}".startswith(line))
        return InputError(
            "usage.missing", name=missing.placeholder(), example=in_own_words(example)
        )
    if context and isinstance(command, WordedGroup):
        return InputError("usage.no-command", command=line, names=command.list_commands(context))
    return InputError("usage", command=line)
