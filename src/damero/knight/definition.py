"""The knight's tour and its shortest route, as the shared steps of `damero.solving` know them."""

from collections.abc import Hashable, Iterable, Iterator
from random import Random
from typing import TYPE_CHECKING

import numpy as np

from damero.files.write.to_list import CellLists, ListForm
from damero.knight import results, rules, scenes
from damero.knight.counting import drawing
from damero.knight.problem import Problem
from damero.knight.results import Route, Tour
from damero.knight.solvers import portfolio, route
from damero.knight.teaching import explain, textbook
from damero.knight.teaching.lesson import lesson
from damero.model.board import Board
from damero.model.budget import Budget
from damero.model.cell import Array
from damero.model.notes import Faults, Note
from damero.model.outcome import Outcome, Refutation, Solution
from damero.model.steps import Step, stating
from damero.results import Question, Working
from damero.solving.puzzle import Draw, LessonPlan, Puzzle
from damero.solving.work import Algorithm, Work

if TYPE_CHECKING:
    from damero.files.read.source import Source
    from damero.solving.explaining import Explainer
    from damero.solving.population import Sampler


class KnightsTour(Puzzle[Problem, Tour]):
    def solve(self, problem: Problem, budget: Budget) -> Outcome:
        if problem.clues:
            from damero.knight.clues import solve

            return solve.tour(problem, budget)
        if len(problem.played) < 2:
            return portfolio.tour(problem, budget)
        from damero.knight.solvers.played import finish

        return finish(problem, budget)

    def steps(self, problem: Problem, outcome: Outcome, budget: Budget) -> Iterable[Step]:
        if problem.clues:
            from damero.knight.clues import working

            return working.of_outcome(problem, outcome, budget)
        if isinstance(outcome, Refutation):
            return stating(outcome.reason)
        return explain.of_tour(problem.board, portfolio.as_path(outcome.value), outcome.method)

    def faults(self, problem: Problem, solution: Solution) -> Faults:
        found, other = (
            rules.faults(problem, solution.value),
            solution.findings and solution.findings.other,
        )
        return found if other is None else found.plus(rules.faults(problem, other))

    def question(self, problem: Problem) -> Question:
        return results.of_tour(problem)

    def found(
        self, problem: Problem, question: Question, solution: Solution, working: Working
    ) -> Tour:
        return Tour(question, solution, working)

    def explainer(self, problem: Problem, refutation: Refutation) -> "Explainer[Problem]":
        from damero.knight.teaching.why import CluesExplainer, TourExplainer

        return (CluesExplainer if problem.clues else TourExplainer)(problem, refutation, self.solve)

    plural = "tours"

    def question_of_all(self, problem: Problem) -> Question:
        return results.of_all_tours(problem)

    def count(self, problem: Problem, budget: Budget) -> int:
        from damero.knight.clues.solve import as_ends
        from damero.knight.counting.count import count

        swept = as_ends(problem) if problem.clues else problem
        return super().count(problem, budget) if swept is None else count(swept, budget)

    def solutions(self, problem: Problem, budget: Budget) -> Iterator[Array | Refutation]:
        """A list has each tour as its cells in order, where a solution has its grid of steps."""
        from damero.knight.clues import solve
        from damero.knight.counting.listing import batches

        return solve.batches(problem, budget) if problem.clues else batches(problem, budget)

    def listed(self, problem: Problem, item: Array) -> Solution:
        return Solution(portfolio.as_grid(problem.board, item), "search")

    def batch_faults(self, problem: Problem, batch: Array) -> Faults:
        return rules.batch_faults(problem, batch)

    def list_form(self, problem: Problem) -> ListForm:
        return CellLists(csv_header="tour,row,col")

    def identity(self, problem: Problem, answer: Array) -> Hashable:
        """A tour's steps; or a cycle's cells from its least one, towards the lesser next one."""
        cols = answer.shape[1]
        if not problem.is_cycle:
            return (cols, *answer.ravel().tolist())
        places = portfolio.as_path(answer).astype(np.int64) @ (cols, 1)
        first, *rest = np.roll(places, -places.argmin()).tolist()
        return (cols, first, *min(rest, rest[::-1]))

    def sampler(self, problem: Problem, budget: Budget) -> "Sampler | Note":
        from damero.knight.counting.sampler import sampler

        return sampler(problem, budget)

    def drawing(self, problem: Problem) -> Draw | None:
        return None if problem.clues else drawing.way(problem)

    def varied(self, problem: Problem, solution: Solution, rng: Random) -> Solution:
        return solution if problem.clues else drawing.varied(problem, solution, rng)

    lessons = (
        LessonPlan(
            "knight-warnsdorff", lambda _: lesson(), scenes.of_walk, trace=scenes.with_trail
        ),
    )
    algorithms = textbook.TABLE

    def require_room(self, board: Board, algorithm: Algorithm) -> None:
        textbook.require_room(board, algorithm)

    def by_textbook(self, problem: Problem, work: Work) -> Outcome:
        return textbook.tour_by(problem, work)

    def recognise(self, source: "Source", kind: str | None) -> Board | Array | None:
        from damero.knight import files

        return files.recognise(source, kind)


class ShortestRoute(Puzzle[Problem, Route]):
    """A shortest route from a problem's `start` to its `end`."""

    def solve(self, problem: Problem, budget: Budget) -> Outcome:
        start, goal = problem.chosen
        return route.route(problem.board, start, goal, budget)

    def steps(self, problem: Problem, outcome: Outcome, budget: Budget) -> Iterable[Step]:
        if isinstance(outcome, Refutation):
            return stating(outcome.reason)
        waves = route.distances(problem.board, problem.chosen[0], budget)
        return explain.of_route(waves, outcome.value)

    def faults(self, problem: Problem, solution: Solution) -> Faults:
        return rules.route_faults(problem.board, solution.value, *problem.chosen)

    def question(self, problem: Problem) -> Question:
        return results.of_route(problem)

    def found(
        self, problem: Problem, question: Question, solution: Solution, working: Working
    ) -> Route:
        return Route(question, solution, working)


PUZZLE = KnightsTour()
ROUTES = ShortestRoute()
