"""How a report reaches standard output: as text or JSON, with its steps, or as a growing list."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, TypeVar

from damero.cli import terminal
from damero.cli.progress import watching
from damero.files.report import Report, Status
from damero.files.write import to_json, to_list, to_text
from damero.model.budget import Budget
from damero.model.notes import Note
from damero.results import report_of
from damero.solving.listing import Listing

T = TypeVar("T")


def show(report: Report, as_json: bool, saved: Path | None = None) -> None:
    """Print a report. What was `saved` in a file is left out, and the file is named instead."""
    is_brief = saved is not None
    if as_json:
        if saved:
            report = report.with_fields(out=str(saved))
        sys.stdout.writelines(to_json.chunks(report, is_brief))
    else:
        if saved:
            report = report._replace(below=[*report.below, Note("saved", file=saved)])
        terminal.show(to_text.lines(report, terminal.style(), is_brief))


def show_steps(report: Report, budget: Budget) -> None:
    """Print a report's steps as text, while there is time."""
    blocks = to_text.step_blocks(report, terminal.style())
    for lines in _in_time(blocks, len(report.steps), budget):
        terminal.show(lines)


def with_steps_in_time(report: Report, budget: Budget) -> Report:
    """The report with as many of its steps in JSON as there is time to encode."""
    encoded = (to_json.Encoded.of(step, report.notation) for step in report.steps)
    steps = list(_in_time(encoded, len(report.steps), budget))
    left_out = len(report.steps) - len(steps)
    report = report._replace(steps=()).with_fields(steps=steps)
    return report.with_fields(steps_left_out=left_out) if left_out else report


def _in_time(steps: Iterable[T], total: int, budget: Budget) -> Iterator[T]:
    """Printing thousands of steps takes longer than the search did, so the time limit covers it."""
    for shown, step in enumerate(steps):
        if budget.seconds_left() == 0:
            terminal.notify(Note("steps-cut", shown=shown, total=total))
            return
        yield step


def stream(listing: Listing[Any], as_json: bool) -> Status:
    """Print solutions as they come, and return how the list ended."""
    if as_json:
        chunks = to_list.json_chunks(listing.batches, listing.form, lambda: report_of(listing))
    else:
        chunks = listing.form.lines(listing.batches, listing.notation)
    with watching():
        for chunk in chunks:
            print(chunk, end="", flush=True)
    ending = report_of(listing)
    if as_json:
        return ending.status
    if listing.listed > 0:  # the summary goes beside the list, so that a pipe gets just the list
        summary = [part for part in ending.above if isinstance(part, Note)]
        terminal.notify(*summary, *to_text.how_read(ending.read_as), notation=ending.notation)
    else:
        with terminal.until_unread():
            show(ending, as_json)
    return ending.status
