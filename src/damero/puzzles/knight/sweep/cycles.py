"""One whole sweep, from choosing its order to its total, and the refusal of one that is too big."""

from collections import deque

from damero.core import memory
from damero.core.board import Board
from damero.core.budget import Budget
from damero.core.notes import InputError, Note
from damero.puzzles.knight.sweep import order, patterns, stages, survey, tables, transitions, turns
from damero.puzzles.knight.sweep.order import Neighbours, Order
from damero.puzzles.knight.sweep.pairings import MOST_ENDS

_LONG_WORK = 6 * 10**10  # additions, which take a minute or more on a few cores
# These turn the guesses of an `Order` into those of a `Survey`, as they come out for a chess board.
_WORK_PER_GUESSED_ENTRY = 3
_BYTES_PER_GUESSED_ENTRY = 12
_GUESSING_ERROR = 2  # a guess that is so many times the free memory needs no closer look


def count(near: Neighbours, at_hub: set[int], board: Board, closed: bool, budget: Budget) -> int:
    """The cycles through every cell of `near` in which the cells `at_hub` are linked to the hub."""
    chosen = order.best(near, board, budget)
    if chosen is None:
        raise InputError("hopeless.tours", board=board)

    def forecast() -> None:
        _forecast(chosen, closed, budget)

    # Holes can leave far fewer patterns than were guessed, so there the guess waits for a sign.
    if not len(board.blocked):
        forecast()
    all_turns = turns.of(near, chosen.cells, at_hub, budget)
    live = patterns.live(all_turns, forecast, budget)
    if not all(map(len, live)):
        return 0
    all_stages = deque(stages.of(all_turns, live))
    live.clear()
    most_ends = max(int(turns.ends_of(stage.after).max()) for stage in set(all_stages))
    if most_ends > MOST_ENDS:
        raise InputError("hopeless.tours", board=board)

    sizes = survey.of(all_stages, most_ends, budget)
    if not memory.has_room(sizes.most_bytes):
        raise _too_large("about", sizes.most_bytes, closed)
    _announce_if_long(sum(sizes.work), closed, budget)
    maps = transitions.maps_of(sizes.kinds, most_ends, budget)
    return tables.total(all_stages, sizes, maps, budget)


def _forecast(chosen: Order, closed: bool, budget: Budget) -> None:
    """Refuse or announce a count by the guesses, since a large one takes seconds even to survey."""
    guessed_bytes = _BYTES_PER_GUESSED_ENTRY * chosen.most_entries
    if not memory.has_room(guessed_bytes // _GUESSING_ERROR):
        raise _too_large("roughly", guessed_bytes, closed)
    _announce_if_long(_WORK_PER_GUESSED_ENTRY * chosen.all_entries, closed, budget)


def _too_large(how_exactly: str, size: int, closed: bool) -> InputError:
    return InputError(
        f"hopeless.memory.{how_exactly}",
        needed=size // memory.MEGABYTE,
        free=memory.available() // memory.MEGABYTE,
        advice=Note("hopeless.smaller" if closed else "hopeless.smaller-or-closed"),
    )


def _announce_if_long(work: int, closed: bool, budget: Budget) -> None:
    if work >= _LONG_WORK:
        budget.watcher.notice(Note("long-count" if closed else "long-count.open"))
