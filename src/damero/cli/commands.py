"""What every command has in common: its options, and how its report reaches the user."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

import click

from damero.api import arguments
from damero.api.answers import Reported, report_of, save
from damero.api.placements import Listing
from damero.cli import batch, mishaps, terminal
from damero.cli.grammar import Argument, Command, Group, Option
from damero.cli.progress import watching
from damero.core.budget import Budget, OutOfTime, work_clock
from damero.core.notes import InputError, Note, quoted
from damero.formats import typed, write, write_json, write_list, write_text
from damero.formats.report import EXIT_CODES, Report

T = TypeVar("T")
_FILE_OPTIONS = ("board", "grid", "given", "key", "pin_file", "checkpoint")


def flag(name: str, help: str | None = None) -> Option:
    return Option([name], is_flag=True, help=help)


def option(name: str, metavar: str = "number", help: str | None = None) -> Option:
    return Option([name], metavar=metavar, help=help)


def choosing(among: Sequence[str], chooser: Option | Argument) -> click.Parameter:
    chooser.choices = among
    return chooser


def repeated(name: str, parameter: str, metavar: str, help: str | None = None) -> Option:
    return Option([name, parameter], metavar=metavar, multiple=True, help=help)


def argument(name: str, metavar: str, required: bool = True, many: bool = False) -> Argument:
    return Argument([name], metavar=metavar, required=required, nargs=-1 if many else 1)


BOARD = argument("board", "board", required=False)
BOARDS = argument("board", "board", required=False, many=True)
RANDOM, SEED, STEPS = flag("--random"), option("--seed"), flag("--steps")
LIMITS = option("--timeout", "seconds"), option("--threads")


def attach(group: Group, *commands: Command) -> None:
    for member in commands:
        member.topic = f"{group.name}.{member.name}"
        group.add_command(member)


def command(
    name: str,
    call: Callable[..., object],
    *parameters: click.Parameter,
    examples: Sequence[str],
    formats: Sequence[str] = write.FORMATS,
) -> Command:
    """A command that passes what was typed to `call`, and shows what comes back."""

    def callback(json: bool, out: str | None, **options: Any) -> int:
        given = {key: value for key, value in options.items() if value not in (None, False, ())}
        target = None if out is None else Path(out)
        many = next((str(p.name) for p in parameters if p.nargs == -1), "")
        if target:
            write.prepare(target, formats)
        budget = arguments.budget(given.get("timeout"), None)
        with watching(), work_clock() as clock:
            result = _result(lambda: _over(call, given, many, out))
            seconds_left = max(0.0, budget.seconds - clock.seconds())  # saving is not counted
            saved = target if target and save(result, target) else None
        if target and not saved:
            terminal.notify(Note("nothing-to-write", file=target))
        if isinstance(result, Listing) and not target:
            return _stream(result, json)
        report = report_of(result)
        with terminal.until_unread():
            if json and report.steps and budget.strict:
                report = _with_steps_in_time(report, Budget(seconds_left))
            elif given.get("steps") and not json and not (saved and saved.suffix.lower() == ".gif"):
                blocks = write_text.step_blocks(report, terminal.style())
                for lines in _in_time(blocks, len(report.steps), Budget(seconds_left)):
                    terminal.show(lines)
            _show(report, json, saved)
        if isinstance(result, batch.Batch) and result.mishap:
            return mishaps.INTERNAL
        return EXIT_CODES.get(report.status, 0)

    shared = [flag("--json"), option("--out", "file")]
    return Command(name, callback=callback, params=[*parameters, *shared], examples=examples)


def _over(call: Callable[..., object], given: dict[str, Any], many: str, out: str | None) -> object:
    """The call's result, or a batch if its argument `many` stands for several files."""
    names = given.pop(many, ())
    typed_out = [typed.is_list(name) and not os.path.lexists(name) for name in names]
    if many == "cells" and all(typed_out):
        pairs = all(map(typed.is_cell, names)) and not given.get("columns")
        return call(names if pairs else " ".join(names), **given)
    if names[1:] and (typed_out[0] or typed.size(names[0])):
        command = click.get_current_context().command_path
        raise InputError("usage.extra", given=quoted(names[1]), command=command)
    paths = batch.files(names, [name for name in (out, given.get("given")) if name])
    others = [given.get(name) for name in _FILE_OPTIONS] + list(names) * (paths is None)
    if out and os.path.realpath(out) in map(os.path.realpath, filter(None, others)):
        raise InputError("out-in-use", file=out)
    if paths is None:
        return call(*names, **given)
    if given.get("steps"):
        raise InputError("steps-in-batch")
    return batch.Batch(paths, lambda path: call(path, **given))


def _result(call: Callable[[], object]) -> Reported:
    try:
        result = call()
    except OutOfTime as error:
        result = error.answer
    assert isinstance(result, Reported)
    return result


def _in_time(steps: Iterable[T], total: int, budget: Budget) -> Iterator[T]:
    """Printing thousands of steps takes longer than the search did, so the time limit covers it."""
    for shown, step in enumerate(steps):
        if not budget.seconds_left():
            terminal.notify(Note("steps-cut", shown=shown, total=total))
            return
        yield step


def _with_steps_in_time(report: Report, budget: Budget) -> Report:
    encoded = (write_json.Encoded.of(step, report.notation) for step in report.steps)
    steps = list(_in_time(encoded, len(report.steps), budget))
    fields = {**report.fields, "steps": steps}
    if len(steps) < len(report.steps):
        fields["steps_left_out"] = len(report.steps) - len(steps)
    return report._replace(steps=(), fields=fields)


def _stream(listing: Listing, as_json: bool) -> int:
    """Placements go to standard output as they come, and the summary of a list beside it."""
    chunks = write_list.lines(listing.batches, report_of(listing).notation)
    if as_json:
        chunks = write_list.json_chunks(listing.batches, lambda: report_of(listing))
    with watching():
        for chunk in chunks:
            print(chunk, end="", flush=True)
    report = report_of(listing)
    if not as_json and report.fields["count"]:
        terminal.notify(*(note for note in report.above if isinstance(note, Note)))
    elif not as_json:
        with terminal.until_unread():
            _show(report, as_json)
    return EXIT_CODES.get(report.status, 0)


def _show(report: Report, as_json: bool, saved: Path | None = None) -> None:
    if as_json:
        if saved:
            report = report._replace(fields={**report.fields, "out": str(saved)})
        sys.stdout.writelines(write_json.chunks(report, brief=bool(saved)))
    else:
        if saved:
            report = report._replace(below=[*report.below, Note("saved", file=saved)])
        terminal.show(write_text.lines(report, terminal.style(), brief=bool(saved)))
