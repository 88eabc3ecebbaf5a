"""Run one command: call its function on what was typed, save the result, and show it."""

import math
from pathlib import Path
from typing import Any, NamedTuple

import click

from damero.cli import batch, counts, errors, exits, output, protection, terminal
from damero.cli.commands import KEY, PROOF, STEPS, TIMEOUT, TREE, WHY, Command, Files
from damero.cli.failures import exit_code
from damero.cli.progress import watching
from damero.files import write
from damero.files.read import typed
from damero.files.report import Report
from damero.inputs import arguments, folders
from damero.model.budget import Budget, OutOfTime, watcher, work_clock
from damero.model.notes import InputError, Note, quoted
from damero.results import (
    Impossible,
    Interrupted,
    Reported,
    Result,
    Unknown,
    in_its_language,
    report_of,
    save,
)
from damero.solving.listing import Listing


class Saving(NamedTuple):
    """What was typed for `--out` and `--force`."""

    out: str | None
    force: bool


def run(command: Command, given: dict[str, Any], as_json: bool, saving: Saving) -> int:
    """Return the exit code. `given` has what was typed, by the function's keywords."""
    target = None if saving.out is None else Path(saving.out)
    if target and command.formats:
        write.prepare(target, command.formats)
    limit = arguments.budget(given.get(TIMEOUT.keyword), None)
    with watching():
        with work_clock() as clock:
            try:
                result, was_interrupted = _result(command, given, saving), False
            except Interrupted as interruption:
                result, was_interrupted = interruption.answer, True
                target = target and protection.for_a_part(target)
            seconds_left = max(0.0, limit.seconds - clock.seconds())  # saving is not counted
        if limit.strict and not isinstance(result, Unknown):  # whose steps are few
            watcher().seconds_for_steps = seconds_left
        is_saved = target and _save(result, target, _wants_steps(given), saving.force)
        saved = target if is_saved else None
    if target and not saved:
        terminal.notify(Note("nothing-to-write", file=target))
    if isinstance(result, Listing) and not target:
        return exit_code(output.stream(result, as_json))
    with in_its_language(result):
        code = _show(result, given, as_json, saved, limit.strict, seconds_left)
    return errors.interrupted() if was_interrupted else code


def _show(
    result: Reported,
    given: dict[str, Any],
    as_json: bool,
    saved: Path | None,
    is_timed: bool,
    seconds_left: float,
) -> int:
    """Print a result and its steps, and return the exit code."""
    report, wants_steps = report_of(result), _wants_steps(given)
    has_steps = saved is not None and write.extension_of(saved) in write.STEP_FORMATS
    steps_are_saved = has_steps and report.paper is None
    if isinstance(result, Unknown) or (isinstance(result, Impossible) and WHY.keyword in given):
        seconds_left = math.inf  # their steps are few, and may be all that there was time for
    with terminal.until_unread():
        if as_json and report.steps and is_timed:
            report = output.with_steps_in_time(report, Budget(seconds_left))
        elif wants_steps and not as_json and not steps_are_saved:
            output.show_steps(report, Budget(seconds_left))
        output.show(report, as_json, saved)
    return _exit_code(result, report)


def _wants_steps(given: dict[str, Any]) -> bool:
    return STEPS.keyword in given or WHY.keyword in given


def _save(result: Reported, target: Path, with_steps: bool, force: bool) -> bool:
    """A lesson always has steps, but they become slides only if they were asked for."""
    is_one_page = write.extension_of(target) == write.SLIDES_FORMAT and not with_steps
    if is_one_page and isinstance(result, Result) and result.steps:
        return write.write(report_of(result)._replace(steps=()), target)
    return save(result, target, force)


def _exit_code(result: Reported, report: Report) -> int:
    if isinstance(result, batch.Batch) and result.failure:
        return exits.INTERNAL_ERROR
    return exit_code(report.status)


def _result(command: Command, given: dict[str, Any], saving: Saving) -> Reported:
    files = next((p for p in command.parameters if isinstance(p, Files)), None)
    for option in (KEY, TREE, PROOF):
        others = {keyword: value for keyword, value in given.items() if keyword != option.keyword}
        name = given.get(option.keyword)
        protection.require_unused(name, _files_in(command, others), option.spelling)
    if not saving.force:
        protection.require_replaceable(given.get(KEY.keyword), KEY.spelling)
    try:
        if command.estimate:
            if counts.is_a_table(command, given):
                _require_no_array(saving)
            _protect(saving, _files_in(command, given), is_table=False)
            result = counts.result(command, given)
        elif files is None:
            _protect(saving, _files_in(command, given), is_table=False)
            result = command.function(**given)
        else:
            result = _over_files(command, files, given, saving)
    except OutOfTime as error:  # of a count, which has no way to return "unknown"
        result = error.answer
    assert isinstance(result, Reported)
    return result


def _over_files(command: Command, files: Files, given: dict[str, Any], saving: Saving) -> object:
    """The function's result, or a batch if the argument stands for several files."""
    options = dict(given)
    names = options.pop(files.keyword, ())
    used = _files_in(command, options)
    if len(names) == 1:  # of several, the one that `--out` names is left out
        used += names

    def call(value: object) -> object:
        return command.function(**{files.keyword: value}, **options)

    if files.typed_out and (value := files.typed_out(names, options)) is not None:
        _protect(saving, used, is_table=command.marks_work)
        return call(value)
    if len(names) > 1 and _is_no_file(names[0]):
        line = click.get_current_context().command_path
        raise InputError("usage.extra", given=quoted(names[1]), command=line)

    spared = [p.keyword for p in command.parameters if not isinstance(p, Files) and p.is_spared]
    left_out = [name for name in (saving.out, *map(options.get, spared)) if name]
    paths = folders.files(names, left_out)
    _protect(saving, used, is_table=command.marks_work or paths is not None)
    if paths is None:
        return call(names[0]) if names else command.function(**options)
    for option in (STEPS, TREE, PROOF):
        if option.keyword in options:
            raise InputError("steps-in-batch", option=option.spelling)
    return batch.Batch(paths, call)


def _protect(saving: Saving, used: list[str], is_table: bool) -> None:
    """Refuse an `--out` that would lose a file. `is_table` says that it gets faults or marks."""
    if saving.out is None:
        return
    protection.require_unused(saving.out, used, "--out")
    if is_table:
        _require_no_array(saving)
    if not saving.force:
        protection.require_replaceable(saving.out, "--out", is_table)


def _require_no_array(saving: Saving) -> None:
    if saving.out and write.extension_of(Path(saving.out)) == "npy":
        raise InputError("not-an-array")


def _is_no_file(word: str) -> bool:
    """Whether it is a size, or cells or numbers that no file is named after."""
    return bool(typed.size(word)) or arguments.is_typed_out(word)


def _files_in(command: Command, given: dict[str, Any]) -> list[str]:
    """What was typed for each parameter that may name a file."""
    names: list[str] = []
    for parameter in command.parameters:
        if parameter.value and parameter.value.names_file and parameter.keyword in given:
            value = given[parameter.keyword]
            names += [value] if isinstance(value, str) else value
    return names
