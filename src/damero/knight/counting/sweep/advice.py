"""What the user is told of a count that is long, or too large for the memory."""

from dataclasses import replace

from damero.backends import memory
from damero.knight.counting.sweep.order import Order
from damero.knight.counting.sweep.survey import Survey
from damero.knight.problem import Problem
from damero.knight.solvers import reasons
from damero.model.budget import Budget
from damero.model.notes import InputError, Note

_LONG_WORK = 6 * 10**10  # additions, which take a minute or more on a few cores
# These turn the guesses of an `Order` into those of a `Survey`, as they come out for a chess board.
_WORK_PER_GUESSED_ENTRY = 3
_BYTES_PER_GUESSED_ENTRY = 12
_GUESSING_ERROR = 2  # a guess that is so many times the free memory needs no closer look
_WELL_GUESSED_BYTES = 8192 * memory.MEGABYTE  # above it, the guess for a whole board is close
_CLOSED_SAVING = 10  # counting only the closed tours takes about so many times less
_MOST_MEGABYTES_SHOWN = 50_000
_GIGABYTE = 1024 * memory.MEGABYTE


class Adviser:
    """Refuses a count that will not fit, and announces one that will take minutes."""

    def __init__(self, problem: Problem, budget: Budget) -> None:
        closed = replace(problem, closed=True)
        self._could_be_closed = not problem.closed and not reasons.at_a_glance(closed)
        self._is_whole_board = not len(problem.board.blocked) and not problem.ends
        self._watcher = budget.watcher

    def by_guesses(self, order: Order) -> None:
        """Judge a count by the order's guesses, since a large one takes seconds even to survey."""
        guessed_bytes = _BYTES_PER_GUESSED_ENTRY * order.most_entries
        is_close = self._is_whole_board and guessed_bytes > _WELL_GUESSED_BYTES
        if not memory.has_room(guessed_bytes if is_close else guessed_bytes // _GUESSING_ERROR):
            raise self._refusal("hopeless.memory.roughly", guessed_bytes)
        self._announce_if_long(_WORK_PER_GUESSED_ENTRY * order.all_entries)

    def by_survey(self, survey: Survey) -> None:
        if not memory.has_room(survey.most_bytes):
            raise self._refusal("hopeless.memory.about", survey.most_bytes)
        self._announce_if_long(sum(survey.work))

    def _refusal(self, key: str, size: int) -> InputError:
        closed_would_fit = self._could_be_closed and memory.has_room(size // _CLOSED_SAVING)
        advice = Note("hopeless.smaller-or-closed" if closed_would_fit else "hopeless.smaller")
        needed, free = memory.with_margin(size), memory.available()
        if needed // memory.MEGABYTE > _MOST_MEGABYTES_SHOWN:
            unit, name = _GIGABYTE, "GB"
        else:
            unit, name = memory.MEGABYTE, "MB"
        return InputError(key, needed=needed // unit, free=free // unit, unit=name, advice=advice)

    def _announce_if_long(self, work: int) -> None:
        if work >= _LONG_WORK:
            self._watcher.notice(Note("long-count.open" if self._could_be_closed else "long-count"))
