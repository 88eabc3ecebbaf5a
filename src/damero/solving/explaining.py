"""`--why`: give an impossible answer the pins to blame, and an argument to follow."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from damero.model.argument import Explanation
from damero.model.budget import Budget, OutOfTime, timed_by
from damero.model.notes import Note, key_of
from damero.model.outcome import Refutation
from damero.results import Impossible, Result, with_explanation, with_remark

# It fills in a part of the explanation, and raises `OutOfTime` if it cannot finish.
Explainer: TypeAlias = Callable[[Refutation, Explanation, Budget], None]
# The codes of a search's "none". A theorem may have one of them too, but then gives its reason.
_SEARCHED_CODES = ("no-placement", "no-tour", "no-completion")
# Sentences that sum up more work than they show, whatever their code and their method.
_TERSE_KEYS = ("no-cover", "forced-moves", "no-tour.played")


def explain(
    result: Result, why: bool, parts: Callable[[], Sequence[Explainer]], budget: Budget
) -> None:
    """Explain the result if it is impossible; or if that is not asked for, say that it can be."""
    if not isinstance(result, Impossible):
        return
    if not why:
        if _leaves_work_unshown(result):
            with_remark(result, "hint", Note("try-why"))
        return
    explanation = Explanation()
    refutation = Refutation(result.reason, result.method)
    for part in parts():
        try:
            with timed_by(budget.clock):
                part(refutation, explanation, budget)
        except OutOfTime:
            if not explanation.steps and not explanation.remarks:
                explanation.remarks.append(Note("no-time-to-argue"))
    with_explanation(result, explanation)


def _leaves_work_unshown(result: Impossible) -> bool:
    """Whether `--why` would tell more than the reason does."""
    was_searched = result.reason.code in _SEARCHED_CODES and result.method != "theorem"
    return was_searched or key_of(result.reason).startswith(_TERSE_KEYS)
