"""Put a problem to a textbook method, and keep its totals, its steps and its tree."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from damero.files import write
from damero.inputs import arguments
from damero.model.budget import Budget, OutOfTime
from damero.model.notes import Note, OptionError, printable
from damero.model.outcome import Outcome, Solution, certify
from damero.model.steps import Step, stating
from damero.results import (
    Question,
    Totals,
    Working,
)
from damero.solving.puzzle import F, P, Puzzle
from damero.solving.work import Algorithm, SearchKind, Work

TREE_FORMATS = ("svg", "png", "pdf", "dot")


def algorithm_named(name: object, table: Sequence[Algorithm]) -> Algorithm:
    by_name = {algorithm.name: algorithm for algorithm in table}
    return by_name[arguments.choice(name, "algorithm", list(by_name))]


class Experiment(NamedTuple):
    """A method to try, and what is to be kept of it."""

    work: Work
    tree_file: Path | None = None

    @classmethod
    def of(
        cls, table: Sequence[Algorithm], method: object, steps: bool, tree: object, budget: Budget
    ) -> "Experiment":
        """The experiment that the options ask for. The table's first method is the default."""
        algorithm = table[0] if method is None else algorithm_named(method, table)
        file = None if tree is None else arguments.path(tree)
        if file is not None:
            if algorithm.kind is not SearchKind.TREE:
                names = [other.name for other in table if other.kind is SearchKind.TREE]
                raise OptionError("no-tree", method=algorithm.name, names=names)
            write.prepare(file, TREE_FORMATS)
        return cls(Work(algorithm, budget, bool(steps), has_tree=file is not None), file)

    @property
    def algorithm(self) -> Algorithm:
        return self.work.algorithm

    def run(
        self, puzzle: Puzzle[P, F], problem: P, question: Question
    ) -> tuple[Outcome | OutOfTime, Working]:
        """Run the method, and save its tree. Even an undecided run tells of the work it did."""
        work = self.work
        outcome: Outcome | OutOfTime
        try:
            outcome = puzzle.by_textbook(problem, work)
        except OutOfTime as error:
            outcome = error
            work.tell(*stating(error.reason))
        if isinstance(outcome, Solution):
            certify(puzzle.faults(problem, outcome))
        totals = Totals(self.algorithm.name, work.stats, work.totals)
        steps: Iterable[Step] = ()
        if work.has_steps:
            steps = work.counted_steps(is_brief=isinstance(outcome, OutOfTime))
            steps = puzzle.annotated(problem, self.algorithm, steps)
        if work.tree and self.tree_file:
            from damero.solving import trees

            trees.save(work.tree, question, isinstance(outcome, Solution), totals, self.tree_file)
            work.budget.watcher.notice(Note("tree.saved", file=printable(str(self.tree_file))))
        return outcome, Working(tuple(steps), totals)
