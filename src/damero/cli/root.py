"""The command `damero` itself: a group for each puzzle, and the commands that they share."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import click

from damero import __version__, locale, registry
from damero.cli import building, output, terminal
from damero.cli.commands import FOLDER, NAME, NUMBER, SEED, STEPS, Argument, Command, Option, shared
from damero.cli.failures import exit_code
from damero.cli.grammar import (
    WordedArgument,
    WordedCommand,
    WordedGroup,
    WordedOption,
    in_own_words,
)
from damero.cli.progress import watching
from damero.model.notes import Note, quoted


class Root(WordedGroup):
    """The top command. It builds each of its own when called, so one puzzle loads no other."""

    def __init__(self) -> None:
        super().__init__(
            "damero",
            "damero",
            callback=_greet,
            params=[WordedOption(shared("--version"))],
            invoke_without_command=True,
        )

    def examples(self) -> Sequence[str]:
        return [building.examples_of(puzzle)[0] for puzzle in registry.PUZZLES]

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*registry.PUZZLES, *_SHARED]

    def other_names(self) -> Iterator[tuple[str, str]]:
        for puzzle in registry.PUZZLES:
            for spoken in locale.languages():
                for name in locale.names_in(spoken, f"name.{puzzle}"):
                    if name != puzzle:
                        yield name, puzzle
        yield from super().other_names()

    def advice_on(self, typed: str, rest: Sequence[str], ctx: click.Context) -> Note:
        """A command that was typed without its puzzle is told which puzzles have it."""
        lines = []
        for puzzle in registry.PUZZLES:
            if command := building.group(puzzle).get_command(ctx, typed):
                line = in_own_words(" ".join([puzzle, str(command.name), *rest]))
                lines.append(f'"damero {quoted(line)}"')
        return Note("name-a-puzzle", lines=lines) if lines else super().advice_on(typed, rest, ctx)

    def command_named(self, name: str) -> click.Command:
        if name not in self.commands:
            is_shared = name in _SHARED
            self.add_command(_SHARED[name]() if is_shared else building.group(name))
        return self.commands[name]


def _greet(version: bool) -> None:
    context = click.get_current_context()
    if version:
        print(f"damero {__version__}")
        context.exit()
    if context.invoked_subcommand is None:
        lines = ["  " + locale.say(f"welcome.{puzzle}") for puzzle in registry.PUZZLES]
        print(locale.say("welcome", examples="\n".join(lines)))


def _lesson_command() -> WordedCommand:
    from damero.solving import lessons

    def lesson(steps: bool = False, **given: Any) -> lessons.Lesson:
        return lessons.lesson(**given)  # it always has steps, and `--steps` only prints them

    names = list(lessons.plans())
    parameters: list[Argument | Option] = [Argument("name", NAME, choices=names), STEPS, SEED]
    examples = [f"lesson {name}" for name in names]
    return building.command(Command("lesson", lesson, parameters, examples), "lesson")


def _serve_command() -> WordedCommand:
    def serve(port: Any, no_browser: bool) -> None:
        from damero.web import server

        server.serve(port=port, browser=not no_browser)

    return WordedCommand(
        "serve",
        "serve",
        examples=["serve", "serve --port 8000 --no-browser"],
        callback=serve,
        params=[WordedOption(shared("--port", NUMBER)), WordedOption(shared("--no-browser"))],
    )


def _site_command() -> WordedCommand:
    def site(folder: str) -> None:
        from damero.cli.progress import watching
        from damero.publishing.site import site

        with watching():
            site(folder)

    folder = WordedArgument(Argument("folder", FOLDER))
    return WordedCommand("site", "site", examples=["site public"], callback=site, params=[folder])


def _prepare_command() -> WordedCommand:
    def prepare(json: bool) -> int:
        from damero.solving.preparation import prepared

        with watching():
            report = prepared()
        with terminal.until_unread():
            output.show(report, as_json=json)
        return exit_code(report.status)

    options = [WordedOption(shared("--json"))]
    return WordedCommand("prepare", "prepare", ["prepare"], callback=prepare, params=options)


_SHARED: dict[str, Callable[[], WordedCommand]] = {
    "lesson": _lesson_command,
    "serve": _serve_command,
    "site": _site_command,
    "prepare": _prepare_command,
}
