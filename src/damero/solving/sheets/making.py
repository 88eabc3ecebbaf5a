"""Draw a sheet's exercises, all different.

Each draw has a seed of its own, made from its slot, so it is the same on any number of cores.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from functools import partial
from itertools import count, cycle
from random import Random

from damero.backends.processes import mapped
from damero.backends.rng import SEED_BITS
from damero.model.board import Board, free_cells
from damero.model.budget import Budget
from damero.model.levels import LEVELS, rising
from damero.model.notes import InputError, Note
from damero.model.outcome import Refutation
from damero.solving.sheets.options import SheetOptions
from damero.solving.sheets.setter import E, Setter, Slot

# Draws in vain, for each exercise of the kind so far and one more. If any other could be drawn
# as readily as those, it would then be missed once in e¹⁰ times.
_PATIENCE = 10


class _TooFew(Exception):
    """No new exercise turns up for a slot, after so many of its size and level have."""

    def __init__(self, slot: Slot, found: int) -> None:
        self.slot, self.found = slot, found


def exercises(
    setter: Setter[E], boards: Sequence[Board], options: SheetOptions, budget: Budget
) -> list[E] | Refutation:
    """The exercises of one version after another, or the reason why a board has none.

    Where the levels rise by themselves, one that a board cannot give is left out.
    """
    open_levels = {board: [options.level] if options.level else list(LEVELS) for board in boards}
    for board, wanted in Counter(slot.board for slot in _slots(open_levels, options)).items():
        if refutation := setter.prepare(board, wanted, budget):
            return refutation
    while True:
        slots = _slots(open_levels, options)
        try:
            return _different(setter, slots, budget)
        except _TooFew as error:
            slot = error.slot
            open_levels[slot.board].remove(slot.level)
            if error.found or not open_levels[slot.board]:
                raise _refusal(setter, slot, error.found, options) from None


def _slots(open_levels: dict[Board, list[str]], options: SheetOptions) -> list[Slot]:
    """The slots of every version, in rising order of level, and within a level of size."""

    def nearest(board: Board, level: str) -> str:
        wanted = LEVELS.index(level)
        return min(open_levels[board], key=lambda one: abs(LEVELS.index(one) - wanted))

    pairs = zip(cycle(sorted(open_levels, key=free_cells)), rising(options.length))
    places = [(board, nearest(board, level)) for board, level in pairs]
    places.sort(key=lambda place: (LEVELS.index(place[1]), free_cells(place[0])))
    numbers = {board: count() for board in open_levels}
    return [Slot(next(numbers[one[0]]), *one) for one in places * (options.versions or 1)]


def _different(setter: Setter[E], slots: Sequence[Slot], budget: Budget) -> list[E]:
    draw = partial(_drawn, setter, budget.seed, budget.seconds)
    # A limit that nobody chose is for each draw, so that a thick book is not lost to it.
    whole = budget if budget.strict else Budget(threads=budget.threads)
    made: dict[Hashable, E] = {}
    found: Counter[tuple[Board, str]] = Counter()
    for slot, exercise in zip(slots, mapped(draw, slots, whole), strict=True):
        kind = slot.board, slot.level
        while exercise is None or setter.identity(exercise) in made:
            whole.check()
            slot = slot._replace(attempt=slot.attempt + 1)
            if slot.attempt > _PATIENCE * (found[kind] + 1):
                raise _TooFew(slot, found[kind])
            exercise = draw(slot)
        made[setter.identity(exercise)] = exercise
        found[kind] += 1
    return list(made.values())


def _drawn(setter: Setter[E], seed: int, seconds: float, slot: Slot) -> E | None:
    rng = Random(f"{seed}/{slot.board}/{slot.number}/{slot.attempt}")
    return setter.drawn(slot, rng, Budget(seconds, 1, rng.getrandbits(SEED_BITS), is_random=True))


def _refusal(setter: Setter[E], slot: Slot, found: int, options: SheetOptions) -> InputError:
    key = "too-few-exercises.level" if options.level else "too-few-exercises.none"
    return InputError(
        "too-few-exercises" if found else key,
        count=found,
        board=slot.board,
        level=Note(f"level.{slot.level}"),
        advice=setter.advice(slot),
    )
