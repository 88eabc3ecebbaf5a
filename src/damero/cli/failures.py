"""What an exception, or the status of an answer, means for the user and for the exit code."""

from typing import NamedTuple

from damero.cli import exits
from damero.files.report import Status
from damero.model.notes import InputError, Note, is_out_of_memory, unforeseen

_EXIT_CODES = {
    Status.IMPOSSIBLE: exits.NO,
    Status.INVALID: exits.NO,
    Status.ERROR: exits.BAD_INPUT,
    Status.UNKNOWN: exits.UNDECIDED,
}


def exit_code(status: Status) -> int:
    return _EXIT_CODES.get(status, exits.YES)


class Failure(NamedTuple):
    reason: Note
    is_internal: bool  # damero's or the machine's, where the rest are the input's


def failure_of(error: BaseException) -> Failure:
    if isinstance(error, InputError):
        return Failure(error.reason, is_internal=False)
    if is_out_of_memory(error):
        return Failure(Note("out-of-memory"), is_internal=False)
    return Failure(unforeseen(error), is_internal=True)
