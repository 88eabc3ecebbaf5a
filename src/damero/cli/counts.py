"""The command `count`: exact or with `--estimate`, of one board or of a table of sizes."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from damero.backends import policy
from damero.cli.commands import ESTIMATE, Command, Option
from damero.cli.failures import exit_code
from damero.files.report import Report, Status, Table
from damero.inputs import arguments
from damero.model.budget import OutOfTime
from damero.model.notes import InputError, Note, OptionError
from damero.results import Count, Interrupted, Reported, Result, report_of, summary_of


def is_a_table(command: Command, given: Mapping[str, Any]) -> bool:
    """Whether what it saves is a table, and not one number."""
    is_estimate = ESTIMATE.keyword in given
    return is_estimate or arguments.are_sizes(given.get(command.parameters[0].keyword))


def result(command: Command, given: Mapping[str, Any]) -> object:
    options = dict(given)
    is_estimate = options.pop(ESTIMATE.keyword, False)
    function = command.estimate if is_estimate and command.estimate else command.function
    if strays := options.keys() - inspect.signature(function).parameters:
        spellings = {
            one.keyword: one.spelling for one in command.parameters if isinstance(one, Option)
        }
        stray = spellings[min(strays)]
        if is_estimate:
            raise OptionError("conflict", one=ESTIMATE.spelling, other=stray)
        raise OptionError("conflict.needs", one=stray, other=ESTIMATE.spelling)
    keyword = command.parameters[0].keyword
    if not arguments.are_sizes(options.get(keyword)):
        return function(**options)
    if "checkpoint" in options:
        raise OptionError("conflict.sizes", option="--checkpoint")
    sizes = [str(size).strip() for size in arguments.sizes(options.pop(keyword))]
    return Counts(
        sizes,
        partial(function, **options),
        Note(f"column.{'estimate' if is_estimate else 'count'}"),
    )


class Counts(Reported):
    """A count or an estimate for each size. One that is refused does not end the others."""

    def __init__(self, sizes: Sequence[str], count: Callable[[str], object], heading: Note) -> None:
        self._heading = heading
        self._rows: list[tuple[str, Count | Result | Note]] = []
        try:
            with policy.shared_by(len(sizes)):
                for size in sizes:
                    self._rows.append((size, _attempt(count, size)))
        except KeyboardInterrupt:
            if not self._rows:
                raise
            raise Interrupted(self) from None

    def _report(self) -> Report:
        results = [{"size": size, **_in_json(answer)} for size, answer in self._rows]
        rows = [(size, _in_words(answer)) for size, answer in self._rows]
        table = Table([Note("column.size"), self._heading], rows)
        status = max((Status(one["status"]) for one in results), key=exit_code)
        report = Report(status, above=[table], fields={"results": results}, data=table)
        refusal = next((answer for _, answer in self._rows if isinstance(answer, Note)), None)
        return report.with_fields(code=refusal.code, message=refusal.message) if refusal else report


def _attempt(count: Callable[[str], Any], size: str) -> Count | Result | Note:
    answer: Count | Result | Note
    try:
        answer = count(size)
    except OutOfTime as error:
        answer = error.answer
    except OptionError:  # it would be wrong for every size
        raise
    except InputError as error:
        answer = error.reason
    return answer


def _in_json(answer: Count | Result | Note) -> dict[str, Any]:
    if isinstance(answer, Note):
        return {"status": Status.ERROR.value, "reason": answer}
    report = report_of(answer)
    board = {"rows": report.board.rows, "cols": report.board.cols} if report.board else None
    return {"status": report.status.value, "board": board, **report.fields}


def _in_words(answer: Count | Result | Note) -> object:
    if isinstance(answer, Result):
        return summary_of(answer).reason
    return int(answer) if isinstance(answer, Count) else answer
