"""Put a question to a textbook method, and keep its totals, its steps and its tree."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

from damero.files import write
from damero.inputs import arguments
from damero.model.budget import Budget, OutOfTime
from damero.model.notes import Note, OptionError, printable
from damero.model.outcome import Outcome, Solution
from damero.model.steps import Step
from damero.results import Found, Impossible, Question, Totals, Unknown, on_its_board, with_totals
from damero.solving.solve import settled
from damero.solving.work import Algorithm, SearchKind, Work

F = TypeVar("F", bound=Found)
TREE_FORMATS = ("svg", "png", "pdf", "dot")


def algorithm_named(name: object, table: Sequence[Algorithm]) -> Algorithm:
    by_name = {algorithm.name: algorithm for algorithm in table}
    return by_name[arguments.choice(name, "algorithm", list(by_name))]


class Experiment(NamedTuple):
    """A method to try, and what is to be kept of it."""

    work: Work
    tree_file: Path | None

    @classmethod
    def of(
        cls, table: Sequence[Algorithm], method: object, steps: bool, tree: object, budget: Budget
    ) -> "Experiment":
        """Without a `method`, it is the first of the table."""
        algorithm = table[0] if method is None else algorithm_named(method, table)
        file = None if tree is None else arguments.path(tree)
        if file is not None:
            if algorithm.kind is not SearchKind.TREE:
                names = [other.name for other in table if other.kind is SearchKind.TREE]
                raise OptionError("no-tree", method=algorithm.name, names=names)
            write.prepare(file, TREE_FORMATS)
        return cls(Work(algorithm, budget, bool(steps), has_tree=file is not None), file)

    def answer(
        self,
        question: Question,
        found: Callable[[Question, Solution], F],
        decide: Callable[[], Outcome],
        with_facts: Callable[[Iterable[Step]], Iterable[Step]] = iter,
    ) -> F | Impossible | Unknown:
        """Call `decide`. Even an undecided answer tells of the work that was done."""
        work = self.work
        result: F | Impossible | Unknown
        try:
            result = settled(question, found, decide(), steps=())
        except OutOfTime as error:
            result = Unknown(question, error.reason)
            work.tell(Step("mark", error.reason, marks=error.reason.cells))
        totals = Totals(work.algorithm.name, work.stats, work.totals)
        with_totals(result, totals)
        if work.has_steps:
            steps = tuple(with_facts(work.counted_steps(is_brief=isinstance(result, Unknown))))
            result.steps = on_its_board(question, steps)
        if work.tree and self.tree_file:
            from damero.solving import trees

            trees.save(work.tree, result, totals, self.tree_file)
            work.budget.watcher.notice(Note("tree.saved", file=printable(str(self.tree_file))))
        return result
