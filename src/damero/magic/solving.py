"""An exercise with any numbers: from its clues to its answer, and its working."""

from damero.magic import results
from damero.magic.any_numbers import solve
from damero.magic.any_numbers.solve import Answer
from damero.magic.inputs.problems import Solving
from damero.magic.results import Solved
from damero.model import limits
from damero.model.budget import Budget
from damero.model.notes import Note
from damero.model.outcome import Refutation
from damero.model.steps import Step
from damero.results import Impossible, Question, Unknown
from damero.solving.solve import answer_with_steps


def solved(task: Solving, with_steps: bool, budget: Budget) -> Solved | Impossible | Unknown:
    question, exercise, scale = task
    if with_steps:
        limits.STEPS_SIDE.enforce(question.board.rows)

    def decide() -> tuple[Answer | Refutation, tuple[Step, ...]]:
        if isinstance(exercise, Note):
            steps = (Step("mark", exercise, marks=exercise.cells),)
            return Refutation(exercise), steps if with_steps else ()
        outcome = solve.solve(exercise, scale, budget)
        if not with_steps:
            return outcome, ()
        from damero.magic.teaching import working

        if isinstance(outcome, Refutation):
            return outcome, tuple(working.steps_to_a_contradiction(exercise, scale, outcome.reason))
        solution = outcome.square.ravel().tolist()
        return outcome, tuple(working.steps(outcome.exercise, solution, outcome.scale, budget))

    def found(asked: Question, answer: Answer) -> Solved:
        return Solved(results.recording(asked, (), results.has_repeats(answer.square)), answer)

    return answer_with_steps(question, found, budget, decide)
