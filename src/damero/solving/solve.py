"""Put a question to a puzzle's solver, and make a result of what it says in the time allowed."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from damero.backends.workers import within
from damero.model import limits
from damero.model.budget import Budget, OutOfTime, timed_by
from damero.model.outcome import Refutation
from damero.model.steps import Step
from damero.results import Count, Found, Impossible, Question, Unknown, on_its_board

F = TypeVar("F", bound=Found)
S = TypeVar("S")  # what the solver gives when it succeeds: nearly always a `Solution`


def answer(
    question: Question,
    found: Callable[[Question, S], F],
    budget: Budget,
    decide: Callable[[], S | Refutation],
    explain: Callable[[S], Iterable[Step]] | None = None,
) -> F | Impossible | Unknown:
    """Call `decide`, and make its solution into the kind of result that `found` is.

    With `explain`, the result has steps: those of the solution, or else one with the reason.
    """
    if explain:
        limits.STEPS_SIDE.enforce(max(question.board.rows, question.board.cols))

    def with_steps() -> tuple[S | Refutation, tuple[Step, ...]]:
        outcome = decide()
        if explain is None:
            return outcome, ()
        if isinstance(outcome, Refutation):
            return outcome, (Step("mark", outcome.reason, marks=outcome.reason.cells),)
        return outcome, tuple(explain(outcome))

    return answer_with_steps(question, found, budget, with_steps)


def answer_with_steps(
    question: Question,
    found: Callable[[Question, S], F],
    budget: Budget,
    decide: Callable[[], tuple[S | Refutation, tuple[Step, ...]]],
) -> F | Impossible | Unknown:
    """Like `answer`, for a method that gives its own steps beside its outcome."""
    try:
        outcome, steps = within(budget, decide)
    except OutOfTime as error:
        return Unknown(question, error.reason)
    return settled(question, found, outcome, steps)


def settled(
    question: Question,
    found: Callable[[Question, S], F],
    outcome: S | Refutation,
    steps: tuple[Step, ...],
) -> F | Impossible:
    """The result of an outcome that is known already."""
    result: F | Impossible
    if isinstance(outcome, Refutation):
        result = Impossible(question, outcome)
        result.steps = on_its_board(question, steps)
    else:
        result = found(question, outcome)
        result.steps = steps
    return result


def counted(question: Question, budget: Budget, count: Callable[[], int]) -> int:
    """Call `count`. A number cannot be unknown, so out of time this raises `TimeoutError`."""
    try:
        with timed_by(budget.clock):
            total = Count(count())
    except OutOfTime as error:
        error.answer = Unknown(question, error.reason)
        raise
    total.question = question
    return total
