"""Of a position's pins, find a set that is impossible already, and from which none can go."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from damero.backends.workers import within
from damero.model.argument import Explanation
from damero.model.budget import Budget, OutOfTime
from damero.model.cell import Cell
from damero.model.notes import Note, with_and
from damero.model.outcome import Refutation

T = TypeVar("T")
_TRIAL_SHARE = 1 / 3  # of the time that is left, so that one hard trial does not end the others
_LEAST_TRIAL_SECONDS = 0.5
_NAMED_PINS = 30


def is_refuted(decide: Callable[[Budget], object], budget: Budget) -> bool | None:
    """Whether a position is impossible, or None if that is not decided in its share of the time."""
    budget.check()
    left = budget.seconds_left()
    trial = Budget(min(left, max(_LEAST_TRIAL_SECONDS, _TRIAL_SHARE * left)), budget.threads)
    try:
        return isinstance(within(trial, lambda: decide(trial)), Refutation)
    except OutOfTime:
        return None


def blame(
    pins: Sequence[T],
    cell_of: Callable[[T], Cell],
    decide: Callable[[list[T], Budget], object],
    suspects: Sequence[Cell],
    explanation: Explanation,
    budget: Budget,
) -> None:
    """Drop the pins in halves, then in quarters, and so on, for as long as the rest is impossible.

    The `suspects`, which a reason has named, are tried by themselves first.
    """
    kept = list(pins)
    is_sure = True

    def note_down(is_least: bool) -> None:
        explanation.core = tuple(dict.fromkeys(map(cell_of, kept)))
        explanation.blame = _in_words(explanation.core, len(kept), is_least) if pins else None

    def will_do(fewer: list[T]) -> bool | None:
        refuted = is_refuted(lambda trial: decide(fewer, trial), budget)
        if refuted:
            kept[:] = fewer
            note_down(is_least=not fewer)
        return refuted

    note_down(is_least=False)
    named = set(suspects)
    suspected = [pin for pin in kept if cell_of(pin) in named]
    if 0 < len(suspected) < len(kept):
        will_do(suspected)
    size = len(kept)
    while size > 0:
        first = 0
        while first < len(kept):
            refuted = will_do(kept[:first] + kept[first + size :])
            if not refuted:
                first += size
            if refuted is None and size == 1:
                is_sure = False
        size = min(size // 2, len(kept))
    note_down(is_sure)


def _in_words(core: tuple[Cell, ...], pins: int, is_least: bool) -> Note:
    if not core:
        return Note("blame.none")
    names: list[object] = [*core[:_NAMED_PINS]]
    if len(core) > _NAMED_PINS:
        names.append(Note("and.more", count=len(core) - _NAMED_PINS))
    if not is_least:
        return Note("blame.unfinished", core, names=with_and(names))
    if pins > 1 and len(core) == 1:
        return Note("blame.one-cell", core)
    return Note("blame.one" if len(core) == 1 else "blame", core, names=with_and(names))
