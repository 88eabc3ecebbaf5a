"""Magic squares, as the shared steps of `damero.solving` know them.

A problem with a set of `numbers` is searched for. One with any numbers is solved by algebra, and
has no count and no list. The methods import what `magic make` does not need.
"""

from collections.abc import Hashable, Iterable, Iterator
from random import Random
from typing import TYPE_CHECKING

from damero.files.write.to_list import GridLists, ListForm
from damero.magic import results, rules, scenes
from damero.magic.counting import drawing
from damero.magic.problem import Problem
from damero.magic.results import Solved, Square
from damero.magic.solvers import portfolio
from damero.magic.teaching.lesson import lesson
from damero.model.board import Board
from damero.model.budget import Budget
from damero.model.cell import Array
from damero.model.notes import Faults, Note, abridged
from damero.model.outcome import Outcome, Refutation, Solution
from damero.model.scale import Scale
from damero.model.steps import Step, stating
from damero.results import Question, Working
from damero.solving.puzzle import Draw, LessonPlan, Puzzle

if TYPE_CHECKING:
    from damero.files.read.source import Source
    from damero.solving.explaining import Explainer
    from damero.solving.population import Sampler

_NAMED_ROWS = 10  # of a missing square, in its sentence


class MagicSquares(Puzzle[Problem, Square]):
    def solve(self, problem: Problem, budget: Budget) -> Outcome:
        if problem.numbers is not None:
            return portfolio.complete(problem, budget)
        from damero.magic.any_numbers import solve

        return solve.solve(problem, budget)

    def steps(self, problem: Problem, outcome: Outcome, budget: Budget) -> Iterable[Step]:
        """The working of an exercise with any numbers, as a pupil would write it."""
        from damero.magic.any_numbers import solve
        from damero.magic.teaching import working

        if isinstance(outcome, Solution):
            numbers = outcome.value.ravel().tolist()
            return working.steps(outcome.findings.exercise, numbers, outcome.scale, budget)
        exercise = solve.exercise_of(problem)
        if isinstance(exercise, Note):
            return stating(outcome.reason)
        return working.steps_to_a_contradiction(exercise, problem.clues.scale, outcome.reason)

    def faults(self, problem: Problem, solution: Solution) -> Faults:
        return rules.faults(problem, solution.value, solution.scale)

    def question(self, problem: Problem) -> Question:
        return results.of_problem(problem)

    def found(
        self, problem: Problem, question: Question, solution: Solution, working: Working
    ) -> Square:
        kind = Square if solution.findings is None else Solved
        return kind(question, solution, working)

    def advice(self, problem: Problem) -> Note | None:
        if problem.numbers is None or len(problem.clues.cells) == 0:
            return None
        from damero.magic.inputs.problems import with_any_numbers

        return with_any_numbers(problem)

    def explainer(self, problem: Problem, refutation: Refutation) -> "Explainer[Problem]":
        from damero.magic.teaching.why import explainer

        return explainer(problem, refutation)

    plural = "squares"

    def question_of_all(self, problem: Problem) -> Question:
        """The question with its clues in its JSON, by which a saved list can be checked whole."""
        question, pins = self.question(problem), problem.clues.as_pins()
        question = question.recording(pins=pins) if pins else question
        return question.up_to_symmetry(problem.up_to_symmetry)

    def count(self, problem: Problem, budget: Budget) -> int:
        from damero.magic.counting.count import count

        return count(problem, budget)

    def solutions(self, problem: Problem, budget: Budget) -> Iterator[Array | Refutation]:
        from damero.magic.counting.listing import batches

        return batches(problem, budget)

    def listed(self, problem: Problem, item: Array) -> Solution:
        return Solution(item, "search", problem.clues.scale)

    def batch_faults(self, problem: Problem, batch: Array) -> Faults:
        return rules.batch_faults(problem, batch)

    def list_form(self, problem: Problem) -> ListForm:
        return GridLists(problem.clues.scale)

    def identity(self, problem: Problem, answer: Array) -> Hashable:
        return identity_of(answer, problem.clues.scale)

    def in_words(self, problem: Problem, item: Array) -> Note:
        first_rows = item[: _NAMED_ROWS + 1].tolist()
        rows = [" ".join(map(problem.clues.scale.text, row)) for row in first_rows]
        return Note("missing-answer", solution=" / ".join(map(str, abridged(rows, _NAMED_ROWS))))

    def sampler(self, problem: Problem, budget: Budget) -> "Sampler | Note":
        from damero.magic.counting.sampler import sampler

        return sampler(problem)

    def drawing(self, problem: Problem) -> Draw | None:
        return drawing.way(problem)

    def varied(self, problem: Problem, solution: Solution, rng: Random) -> Solution:
        return drawing.varied(problem, solution, rng)

    lessons = (LessonPlan("magic-two-diagonals", lambda _: lesson(), scenes.of_lesson),)

    def recognise(self, source: "Source", kind: str | None) -> Board | Array | None:
        from damero.magic.inputs import clues

        return clues.recognise(source, kind)


def identity_of(units: Array, scale: Scale) -> Hashable:
    """What equal arrays of numbers share. A square that is handed in has a scale of its own."""
    return (scale.denominator, *units.ravel().tolist())


PUZZLE = MagicSquares()
