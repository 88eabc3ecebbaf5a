"""Count Hamiltonian cycles by a frontier sweep, the transfer-matrix method.

The cells *retire* one at a time, and each takes the links that it lacks from cells that have not
retired. The *frontier* is those of them that have a retired neighbour. What the retired cells
leave behind is a set of paths, and only two things about it matter for the rest of the board:

- its *pattern*, which is how many links each cell of the frontier has: 0, 1 or 2;
- its *pairing*, which says of the *ends*, the cells with one link, which two are on each path.

So the sweep keeps a *table* with the number of ways to each pairing of each pattern. No pairing
is stored: a pattern has a row of *entries*, and an entry's place in that row names its pairing.
Only patterns are kept: the chess board has 200 million entries, but a million patterns. An open
tour is counted as a cycle through one more cell, the *hub*. Meeting in the middle, mirror symmetry,
and diagonal or snaking orders do not pay here.

| Module | Job |
|---|---|
| `order` | Chooses the order in which the cells retire |
| `turns` | Says what each retirement can do to a pattern |
| `patterns` | Finds the patterns that lie on the way to a tour, before and after each turn |
| `transitions` | Says which pattern each one leads to |
| `pairings` | Says which pairing each one leads to |
| `layout` | Cuts a table into blocks, and says how wide its entries are |
| `survey` | Works out the size of every table, and the memory, before any counting |
| `advice` | Refuses a count that will not fit, and announces a long one |
| `tables` | Fills each table from the one before |
| `tracing` | Finds one cycle, in place of their number |
"""

from collections import deque
from collections.abc import Callable
from functools import partial

from damero.knight.counting.sweep import (
    order,
    patterns,
    survey,
    tables,
    tracing,
    transitions,
    turns,
)
from damero.knight.counting.sweep.advice import Adviser
from damero.knight.counting.sweep.order import Neighbours, Order
from damero.knight.counting.sweep.pairings import MOST_ENDS
from damero.knight.counting.sweep.patterns import Stage
from damero.model.board import Board
from damero.model.budget import Budget
from damero.model.notes import InputError


def count(
    near: Neighbours, at_hub: set[int], board: Board, adviser: Adviser, budget: Budget
) -> int:
    """Count the cycles through every cell of `near` that link the cells `at_hub` to the hub."""
    chosen = order.best(near, board, budget)
    if chosen is None:
        raise InputError("hopeless.tours", board=board)

    # With holes the guesses can be far too high, so they are trusted only once many patterns
    # have really been met.
    trust_guesses = partial(adviser.by_guesses, chosen)
    if not len(board.blocked):
        trust_guesses()
    stages = _stages(near, chosen, at_hub, trust_guesses, budget)
    if not stages:
        return 0
    most_ends = _most_ends(stages)
    if most_ends > MOST_ENDS:
        raise InputError("hopeless.tours", board=board)

    sizes = survey.of(stages, most_ends, budget)
    adviser.by_survey(sizes)
    maps = transitions.maps_of(sizes.kinds, most_ends, budget)
    return tables.total(stages, sizes, maps, budget)


def cycle(near: Neighbours, chosen: Order, at_hub: set[int], budget: Budget) -> Neighbours | None:
    """Each cell's two links in one of the cycles that `count` counts, or None if there is none."""
    stages = _stages(near, chosen, at_hub, lambda: None, budget)
    if not stages:
        return None
    most_ends = _most_ends(stages)
    maps = transitions.maps_of(survey.of(stages, most_ends, budget).kinds, most_ends, budget)
    choices = tracing.choices(list(stages), maps, budget)
    if choices is None:
        return None
    links: Neighbours = {cell: [] for cell in near}
    frontiers = turns.frontiers(near, chosen.cells)
    for cell, choice, (_, frontier) in zip(chosen.cells, choices, frontiers, strict=True):
        by_digit = [chosen.cells[time] for time in frontier]
        for other in {by_digit[shift // turns.DIGIT_BITS] for shift in choice.bridge} - {cell}:
            links[cell].append(other)
            links[other].append(cell)
    return links


def _stages(
    near: Neighbours, chosen: Order, at_hub: set[int], if_large: Callable[[], None], budget: Budget
) -> deque[Stage]:
    """The stages of a sweep, or none if its patterns alone show that there is no cycle."""
    all_turns = turns.of(near, chosen.cells, at_hub, budget)
    live = patterns.live(all_turns, if_large, budget)
    # The stages alone hold the lists, so that each is freed once the count has passed it.
    return deque(patterns.stages(all_turns, live) if all(map(len, live)) else ())


def _most_ends(stages: deque[Stage]) -> int:
    return max(int(turns.ends_of(stage.after).max()) for stage in set(stages))
