"""Solve or count any puzzle's problem in the time allowed, and make the result."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from damero.backends.workers import within
from damero.model import limits
from damero.model.board import Board
from damero.model.budget import Budget, OutOfTime, timed_by
from damero.model.notes import Note
from damero.model.outcome import Outcome, Refutation, Solution, certify
from damero.model.problem import BaseProblem
from damero.model.steps import stating
from damero.results import NO_WORKING, Count, Impossible, Question, Unknown, Working
from damero.solving.puzzle import F, P, Puzzle, Solver

if TYPE_CHECKING:
    from damero.solving.laboratory import Experiment


def solve(
    puzzle: Puzzle[P, F],
    problem: P,
    budget: Budget,
    *,
    steps: bool = False,
    why: bool | None = None,
    proof: Path | None = None,
    solver: Solver[P] | None = None,
    experiment: "Experiment | None" = None,
    question: Question | None = None,
) -> F | Impossible | Unknown:
    """Solve a problem. The result is `Found` only if the puzzle's rule passes the solution.

    Args:
        steps: Keep the steps that lead to the answer.
        why: Explain an impossible answer. False says that it could be explained, and None, for a
            command with no such option, says nothing.
        proof: The file for the proof of an impossible answer.
        solver: A way to solve it, in place of the puzzle's own.
        experiment: A textbook method to use, in place of any solver.
        question: How the answer repeats the problem, in place of the puzzle's usual words.
    """
    question = asked(question or puzzle.question(problem), problem, budget)
    if experiment is None:
        outcome, working = _decide(puzzle, solver or puzzle, problem, question, steps, budget)
    else:
        question = question._replace(trace=puzzle.tracer(experiment.algorithm) or question.trace)
        question = question._replace(seed=budget.seed) if experiment.is_random else question
        outcome, working = experiment.run(puzzle, problem, question)
    remarks = {}
    if proof is not None:
        from damero.solving import exporting

        remarks = exporting.prove(puzzle, problem, outcome, proof, budget)
    if isinstance(outcome, OutOfTime):
        return Unknown(question, outcome.reason, working)
    if isinstance(outcome, Solution):
        return puzzle.found(problem, question, outcome, working)
    explainer = puzzle.explainer(problem, outcome) if why else None
    explanation = explainer.explain(budget) if explainer else None
    advice = puzzle.advice(problem)
    if why is False and outcome.is_terse:
        remarks["why_hint" if advice else "hint"] = Note("try-why")
    if advice:
        remarks["hint"] = advice
    return Impossible(question, outcome, working, explanation, remarks)


def asked(question: Question, problem: BaseProblem, budget: Budget) -> Question:
    """The question, with how the problem's files were read and the seed of a random answer."""
    seed = budget.seed if budget.is_random else None
    return question._replace(read_as=problem.read_as, seed=seed)


def _decide(
    puzzle: Puzzle[P, F],
    solver: Solver[P],
    problem: P,
    question: Question,
    with_steps: bool,
    budget: Budget,
) -> tuple[Outcome | OutOfTime, Working]:
    if with_steps:
        _require_room_for_steps(question.board)

    def work() -> tuple[Outcome, Working]:
        outcome = solver.solve(problem, budget)
        if isinstance(outcome, Solution):
            certify(puzzle.faults(problem, outcome))
        return outcome, Working(tuple(solver.steps(problem, outcome, budget)) if with_steps else ())

    try:
        return work() if solver.keeps_time else within(budget, work)
    except OutOfTime as error:
        return error, NO_WORKING


def _require_room_for_steps(board: Board) -> None:
    limits.STEPS_SIDE.enforce(max(board.rows, board.cols))


def answer(
    question: Question, budget: Budget, search: Callable[[], F | Refutation], steps: bool = False
) -> F | Impossible | Unknown:
    """The answer to a question that is no `Problem`, such as a birthday or a new exercise.

    `search` gives the result itself, which must have passed a rule. With `steps`, an impossible
    answer has its reason as a step.
    """
    if steps:
        _require_room_for_steps(question.board)
    try:
        found = within(budget, search)
    except OutOfTime as error:
        return Unknown(question, error.reason)
    if isinstance(found, Refutation):
        return Impossible(question, found, Working(stating(found.reason) if steps else ()))
    return found


def question_of_count(puzzle: Puzzle[P, F], problem: P) -> Question:
    question = puzzle.question_of_all(problem)
    # A number needs no board, unless there is something to see of how its file was read.
    shows_board = question.shows_board and bool(problem.read_as)
    return question._replace(read_as=problem.read_as, shows_board=shows_board)


def count(puzzle: Puzzle[P, F], problem: P, budget: Budget) -> int:
    """Count a problem's solutions. A number cannot be unknown, so this may raise `OutOfTime`."""
    question = question_of_count(puzzle, problem)
    try:
        with timed_by(budget.clock):
            return Count(puzzle.count(problem, budget), question)
    except OutOfTime as error:
        error.answer = Unknown(question, error.reason)
        raise
