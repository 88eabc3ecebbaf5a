"""What a puzzle fills in, so that the shared steps can solve, count, list and check it.

Each puzzle's `definition.py` has one subclass of `Puzzle`, and its one instance, `PUZZLE`. Only the
first four methods are required. Each of the others serves one command or option.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from enum import StrEnum
from importlib import import_module
from importlib.util import find_spec
from random import Random
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar, final

import numpy as np

from damero import registry
from damero.draw.scene import Contents, Scene, Tracer
from damero.files.write.to_list import CellLists, ListForm
from damero.model.board import Board
from damero.model.budget import Budget
from damero.model.cell import Array, as_cells
from damero.model.notes import Faults, Note, abridged
from damero.model.outcome import Outcome, Refutation, Solution, certify
from damero.model.problem import BaseProblem
from damero.model.steps import Contrast, Step, stating
from damero.results import Found, Question, Working
from damero.solving.work import Algorithm, Work

if TYPE_CHECKING:
    from damero.files.read.source import Source
    from damero.solving.cnf import Cnf
    from damero.solving.explaining import Explainer
    from damero.solving.population import Sampler

P = TypeVar("P", bound=BaseProblem)
F = TypeVar("F", bound=Found)

_NAMED_CELLS = 100  # of a missing solution, in its sentence


class LessonPlan(NamedTuple):
    """A classic mistake, for `damero.lesson` and the page."""

    name: str
    contrast: Callable[[Random], Contrast]
    # The board at the end of the mistake or of the right method, with the faults found in it.
    scene: Callable[[Board, Contents, Faults], Scene]
    is_random: bool = False  # whether `contrast` draws random numbers, so that its seed is shown
    trace: Tracer | None = None


class Draw(StrEnum):
    """How a random solution is drawn, as its `method` names it."""

    EVENLY = "even-draw"  # from the list of them all
    FROM_POPULATION = "population"


class Solver(ABC, Generic[P]):
    """One way to solve a puzzle's problems. A `Puzzle` is its own usual one."""

    # Whether it ends by itself when time runs out, with what it has found by then. Any other runs
    # on a thread that can be left behind.
    keeps_time = False

    @abstractmethod
    def solve(self, problem: P, budget: Budget) -> Outcome:
        """Find a solution or the reason for none, or raise `OutOfTime`."""

    def steps(self, problem: P, outcome: Outcome, budget: Budget) -> Iterable[Step]:
        """The steps that lead to what `solve` gave, for `--steps`."""
        return stating(outcome.reason) if isinstance(outcome, Refutation) else ()


class Puzzle(Solver[P], Generic[P, F]):
    """A puzzle, whose problems are of type `P` and whose solutions become results of type `F`."""

    @abstractmethod
    def faults(self, problem: P, solution: Solution) -> Faults:
        """The rule: all that is wrong with a solution. Nothing is `Found` until it has passed."""

    @abstractmethod
    def question(self, problem: P) -> Question:
        """The problem in words, as a picture and as JSON."""

    @abstractmethod
    def found(self, problem: P, question: Question, solution: Solution, working: Working) -> F:
        """The result for a solution that the rule has passed."""

    # Impossible answers

    def advice(self, problem: P) -> Note | None:
        """What to try instead of a problem that is impossible."""
        return None

    def explainer(self, problem: P, refutation: Refutation) -> "Explainer[P] | None":
        """What argues against an impossible problem and blames its pins, for `--why`."""
        return None

    def formula(self, problem: P) -> "tuple[Cnf, Sequence[Note]]":
        """Clauses whose models are exactly the solutions, and sentences that explain them."""
        raise NotImplementedError

    def proof(self, problem: P, refutation: Refutation, budget: Budget) -> Iterator[bytes]:
        """A DRUP proof that the `formula` has no model. It may raise `NoProof`."""
        raise NotImplementedError

    # Every solution

    plural = "placements"  # what a list calls its solutions, in the key `listed.all.PLURAL`

    def question_of_all(self, problem: P) -> Question:
        """The question that a count or a list answers."""
        return self.question(problem)

    def count(self, problem: P, budget: Budget) -> int:
        """The number of solutions. The rule cannot check the count of a puzzle's own counter."""
        total = 0
        for batch in self.checked_solutions(problem, budget):
            if not isinstance(batch, Refutation):
                total += len(batch)
                budget.watcher.so_far(Note("counted-so-far", count=total))
        return total

    def solutions(self, problem: P, budget: Budget) -> Iterator[Array | Refutation]:
        """Every solution once, in stacks of any height. A list with none ends with the reason.

        A problem over a limit is refused at once, and not when the first stack is asked for.
        """
        raise NotImplementedError

    @final
    def checked_solutions(self, problem: P, budget: Budget) -> Iterator[Array | Refutation]:
        """The `solutions`, with each stack only once the rule has passed it."""

        def checked(batches: Iterator[Array | Refutation]) -> Iterator[Array | Refutation]:
            for batch in batches:
                if isinstance(batch, Refutation):
                    yield batch
                elif len(batch):
                    certify(self.batch_faults(problem, batch))
                    yield batch

        return checked(self.solutions(problem, budget))

    def listed(self, problem: P, item: Array) -> Solution:
        """One item of such a stack, as `solve` would give it."""
        return Solution(item, "search")

    def batch_faults(self, problem: P, batch: Array) -> Faults:
        """The rule for a whole stack, which a puzzle may be able to apply at one go."""
        return Faults().plus(*(self.faults(problem, self.listed(problem, one)) for one in batch))

    def list_form(self, problem: P) -> ListForm:
        """How a list is printed and saved."""
        return CellLists()

    def identity(self, problem: P, answer: Array) -> Hashable:
        """What an answer shares with a repeat of it. By default, an answer is a set of cells."""
        cells = answer.astype(np.int64, copy=False)
        return cells[np.lexsort(cells.T)].tobytes(), problem

    def in_words(self, problem: P, item: Array) -> Note:
        """The fault that one item of the list was not handed in."""
        cells = as_cells(item)
        return Note("missing-answer", cells, solution=abridged(cells, _NAMED_CELLS))

    # Estimates and random answers

    def sampler(self, problem: P, budget: Budget) -> "Sampler | Note":
        """The moves that grow a population of solutions, or a plain reason why there is none."""
        raise NotImplementedError

    def drawing(self, problem: P) -> Draw | None:
        """The fairest way to draw a solution that is also quick, or None if neither is."""
        return None

    def varied(self, problem: P, solution: Solution, rng: Random) -> Solution:
        """The solution under a random symmetry of the problem, so that no solver's habit shows."""
        return solution

    # Teaching

    lessons: Sequence[LessonPlan] = ()
    algorithms: Sequence[Algorithm] = ()  # the methods of `--method`, the usual one first

    def require_room(self, board: Board, algorithm: Algorithm) -> None:
        """Refuse a board that is too large for a textbook method."""

    def by_textbook(self, problem: P, work: Work) -> Outcome:
        """Decide by the method that `work` has, and tell it each step."""
        raise NotImplementedError

    def annotated(self, problem: P, algorithm: Algorithm, steps: Iterable[Step]) -> Iterable[Step]:
        """A textbook method's steps, with what it knows after each."""
        return steps

    def tracer(self, algorithm: Algorithm) -> Tracer | None:
        """What is drawn on a textbook method's steps, if not what the question draws."""
        return None

    # Files

    def recognise(self, source: "Source", kind: str | None) -> Board | Array | None:
        """What `damero.read` gives for a file of this puzzle's own, or None for any other file."""
        return None


def puzzle_named(name: str) -> Puzzle[Any, Any]:
    """A puzzle of the registry, which is imported only now."""
    puzzle: Puzzle[Any, Any] = import_module(f"damero.{name}.definition").PUZZLE
    return puzzle


def every_puzzle() -> Iterator[Puzzle[Any, Any]]:
    return map(puzzle_named, registry.PUZZLES)


def warmup_jobs(name: str, for_the_page: bool = False) -> list[Callable[[], object]]:
    """Brief jobs that between them call each of a puzzle's kernels, from its `warmup.py` if any.

    Those `FOR_THE_PAGE` load what a click may need, and `OTHERS` the rest.
    """
    if not find_spec(f"damero.{name}.warmup"):
        return []
    module = import_module(f"damero.{name}.warmup")
    return [*module.FOR_THE_PAGE, *([] if for_the_page else module.OTHERS)]
