"""The queens, as the shared steps of `damero.solving` know them."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import TYPE_CHECKING

from damero.draw.scene import Tracer
from damero.files.report import CellList
from damero.model.board import Board
from damero.model.budget import Budget
from damero.model.cell import Array
from damero.model.notes import Faults, Note
from damero.model.outcome import Outcome, Refutation, Solution
from damero.model.steps import Step
from damero.queens import rules, scenes
from damero.queens.counting import drawing, listing
from damero.queens.problem import Problem
from damero.queens.solvers import construct, portfolio
from damero.queens.teaching import textbook
from damero.queens.teaching.lesson import lesson
from damero.results import Found, Question, Showing, Working
from damero.solving.puzzle import Draw, LessonPlan, Puzzle
from damero.solving.work import Algorithm, SearchKind, Work

if TYPE_CHECKING:
    from damero.files.read.source import Source
    from damero.solving.cnf import Cnf
    from damero.solving.explaining import Explainer
    from damero.solving.population import Sampler


class Placement(Found):
    """Queens on a board, no two of them on one line. It converts to `queens`."""

    @property
    def queens(self) -> Array:
        """A K×2 array of rows and columns, counted from 0."""
        return self._numbers

    def _showing(self) -> Showing:
        cells = CellList(self.queens, self.board)
        scene = self._question.scene._replace(standing=self.queens)
        return Showing(scene, cells, lambda: {"queens": cells}, below=[cells])


class Queens(Puzzle[Problem, Placement]):
    def solve(self, problem: Problem, budget: Budget) -> Outcome:
        return portfolio.place(problem, budget)

    def faults(self, problem: Problem, solution: Solution) -> Faults:
        return rules.faults(problem, solution.value)

    def question(self, problem: Problem) -> Question:
        board = problem.board
        if problem.is_partial:
            subject = Note("subject.queens.any", board=board)
        else:
            subject = Note("subject.queens", queens=problem.wanted, board=board)
        if len(board.pins):
            subject = Note("subject.pins", subject=subject, count=len(board.pins))
        if len(board.blocked):
            subject = Note("subject.blocked", subject=subject, count=len(board.blocked))
        scene = scenes.of_pins(board, problem.notation)
        fields = {"queen_count": problem.wanted}
        return Question(subject, board, scene, problem.notation, fields, trace=scenes.with_attacks)

    def found(
        self, problem: Problem, question: Question, solution: Solution, working: Working
    ) -> Placement:
        return Placement(question, solution, working)

    def advice(self, problem: Problem) -> Note | None:
        """People take the board's size for the number of queens, and the other way round."""
        if len(problem.board.blocked) or len(problem.board.pins):
            return None
        key = "try-board" if construct.covers(problem.wanted) else "try-queens"
        return Note(key, queens=problem.wanted)

    def explainer(self, problem: Problem, refutation: Refutation) -> "Explainer[Problem]":
        from damero.queens.teaching.why import QueensExplainer

        return QueensExplainer(problem, refutation, self.solve)

    def formula(self, problem: Problem) -> "tuple[Cnf, Sequence[Note]]":
        from damero.queens.solvers.formula import formula

        return formula(problem)

    def proof(self, problem: Problem, refutation: Refutation, budget: Budget) -> Iterator[bytes]:
        from damero.queens.solvers import proving

        return proving.chunks(problem, refutation, budget)

    def question_of_all(self, problem: Problem) -> Question:
        return self.question(problem).up_to_symmetry(problem.up_to_symmetry)

    def count(self, problem: Problem, budget: Budget) -> int:
        from damero.queens.counting.count import count

        return count(problem, budget)

    def solutions(self, problem: Problem, budget: Budget) -> Iterator[Array | Refutation]:
        return listing.batches(problem, budget)

    def batch_faults(self, problem: Problem, batch: Array) -> Faults:
        return rules.batch_faults(problem, batch)

    def sampler(self, problem: Problem, budget: Budget) -> "Sampler | Note":
        from damero.queens.counting.sampler import sampler

        return sampler(problem)

    def drawing(self, problem: Problem) -> Draw | None:
        return drawing.way(problem)

    def varied(self, problem: Problem, solution: Solution, rng: Random) -> Solution:
        return drawing.varied(problem, solution, rng)

    lessons = (
        LessonPlan(
            "queens-greedy", lesson, scenes.of_lesson, is_random=True, trace=scenes.with_attacks
        ),
    )
    algorithms = textbook.TABLE

    def require_room(self, board: Board, algorithm: Algorithm) -> None:
        textbook.require_room(board, algorithm)

    def by_textbook(self, problem: Problem, work: Work) -> Outcome:
        return textbook.place(problem, work, Random(work.budget.seed))

    def annotated(
        self, problem: Problem, algorithm: Algorithm, steps: Iterable[Step]
    ) -> Iterable[Step]:
        return textbook.with_state(problem, algorithm, steps)

    def tracer(self, algorithm: Algorithm) -> Tracer | None:
        # A local search's board is full, so dots would show every cell as attacked.
        return scenes.with_clashes if algorithm.kind is SearchKind.LOCAL else None

    def recognise(self, source: "Source", kind: str | None) -> Board | Array | None:
        from damero.queens import files

        return files.recognise(source, kind)


PUZZLE = Queens()
