"""Put a problem to a textbook method, and keep its totals, its steps, and its tree or plot."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from damero.files import write
from damero.files.report import Report, Status, Table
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
from damero.solving import settings
from damero.solving.puzzle import F, P, Puzzle
from damero.solving.work import Algorithm, Convergence, SearchKind, Work

if TYPE_CHECKING:
    from damero.draw.shapes import Picture

TREE_FORMATS = ("svg", "png", "pdf", "dot")


def algorithm_named(name: object, table: Sequence[Algorithm]) -> Algorithm:
    by_name = {algorithm.name: algorithm for algorithm in table}
    return by_name[arguments.choice(name, "algorithm", list(by_name))]


class Experiment(NamedTuple):
    """A method to try, and what is to be kept of it."""

    work: Work
    tree_file: Path | None = None
    plot_file: Path | None = None

    @classmethod
    def of(
        cls,
        table: Sequence[Algorithm],
        method: object,
        steps: bool,
        tree: object,
        budget: Budget,
        given_settings: object = (),
        convergence: object = None,
    ) -> "Experiment":
        """The experiment that the options ask for. The table's first method is the default."""
        algorithm = table[0] if method is None else algorithm_named(method, table)
        chosen = settings.chosen(given_settings, algorithm.settings)

        def file_of(given: object, kind: SearchKind, formats: Sequence[str], refusal: str) -> Path:
            if algorithm.kind is not kind:
                names = [other.name for other in table if other.kind is kind]
                raise OptionError(refusal, method=algorithm.name, names=names)
            write.prepare(arguments.path(given), formats)
            return arguments.path(given)

        tree_file = plot_file = None
        if tree is not None:
            tree_file = file_of(tree, SearchKind.TREE, TREE_FORMATS, "no-tree")
        work = Work(algorithm, budget, bool(steps), tree_file is not None, chosen)
        if convergence is not None:
            plot_file = file_of(convergence, SearchKind.LOCAL, write.PLOT_FORMATS, "no-convergence")
            work.convergence = Convergence()
        return cls(work, tree_file, plot_file)

    @property
    def algorithm(self) -> Algorithm:
        return self.work.algorithm

    @property
    def is_random(self) -> bool:
        """Whether the method's work depends on the seed."""
        return self.algorithm.kind is SearchKind.LOCAL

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
        totals = Totals(self.algorithm.name, work.stats, work.totals, work.evaluations)
        steps: Iterable[Step] = ()
        if work.has_steps:
            steps = work.counted_steps(is_brief=isinstance(outcome, OutOfTime))
            steps = puzzle.annotated(problem, self.algorithm, steps)
        if work.tree and self.tree_file:
            from damero.solving import trees

            trees.save(work.tree, question, isinstance(outcome, Solution), totals, self.tree_file)
            work.budget.watcher.notice(Note("tree.saved", file=printable(str(self.tree_file))))
        if work.convergence and work.convergence.points and self.plot_file:
            write.write(_plot_of(work.convergence.points, question, totals), self.plot_file)
            work.budget.watcher.notice(Note("plot.saved", file=printable(str(self.plot_file))))
        elif self.plot_file:
            work.budget.watcher.warn(Note("plot.empty", file=printable(str(self.plot_file))))
        return outcome, Working(tuple(steps), totals)


def _plot_of(points: list[tuple[int, int]], question: Question, totals: Totals) -> Report:
    """A local search's attacking pairs against its evaluations, as a picture or a table."""
    title = Note("tree.title", subject=question.subject)
    table = Table([Note("column.evaluations"), Note("column.pairs")], [*map(list, points)])

    def drawing() -> "Picture":
        from damero.draw import layout, plot

        curve = plot.staircase(points, Note("plot.pairs").message, Note("plot.across").message)
        told = [totals.with_method, Note("seed", seed=question.seed)]
        return layout.stacked([curve], title.message, [note.message for note in told])

    fields = {"points": [*map(list, points)], "seed": question.seed}
    return Report(Status.SHOWN, above=[title, table], fields=fields, data=table, drawing=drawing)
