"""One whole sweep, from choosing its order to its total."""

from collections import deque
from functools import partial

from damero.knight.counting.sweep import order, patterns, stages, survey, tables, transitions, turns
from damero.knight.counting.sweep.advice import Adviser
from damero.knight.counting.sweep.order import Neighbours
from damero.knight.counting.sweep.pairings import MOST_ENDS
from damero.model.board import Board
from damero.model.budget import Budget
from damero.model.notes import InputError


def count(
    near: Neighbours, at_hub: set[int], board: Board, adviser: Adviser, budget: Budget
) -> int:
    """The cycles through every cell of `near` in which the cells `at_hub` are linked to the hub."""
    chosen = order.best(near, board, budget)
    if chosen is None:
        raise InputError("hopeless.tours", board=board)

    # With holes the guesses can be far too high, so they are trusted only once many patterns
    # have really been met.
    trust_guesses = partial(adviser.by_guesses, chosen)
    if not len(board.blocked):
        trust_guesses()
    all_turns = turns.of(near, chosen.cells, at_hub, budget)
    live = patterns.live(all_turns, trust_guesses, budget)
    if not all(map(len, live)):
        return 0
    all_stages = deque(stages.of(all_turns, live))
    live.clear()  # so that each list is freed once the count has passed it
    most_ends = max(int(turns.ends_of(stage.after).max()) for stage in set(all_stages))
    if most_ends > MOST_ENDS:
        raise InputError("hopeless.tours", board=board)

    sizes = survey.of(all_stages, most_ends, budget)
    adviser.by_survey(sizes)
    maps = transitions.maps_of(sizes.kinds, most_ends, budget)
    return tables.total(all_stages, sizes, maps, budget)
