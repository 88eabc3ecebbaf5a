"""What a textbook method is, and the record that it keeps as it works."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple, TypeAlias

from damero.model import limits
from damero.model.budget import Budget
from damero.model.cell import Cell
from damero.model.notes import Note
from damero.model.steps import Content, Step, replay
from damero.solving.settings import Setting

_MOST_KEPT = 50_000  # nodes, which is far more than any picture shows
_MOST_POINTS = 2000  # even, so that halving them keeps the last


@dataclass(eq=False, slots=True)
class TreeNode:
    """One choice. What is `below` it is known once the search has left it."""

    cell: Cell | None  # None at the root
    children: list["TreeNode"] = field(default_factory=list)
    below: int = 0  # the nodes under it
    kept: int = 0  # how many of those are still in `children`, at any depth


class SearchTree:
    """A search's tree. Past a size, it keeps of each finished branch only its number of nodes."""

    def __init__(self) -> None:
        self.path = [TreeNode(None)]  # from the root to where the search is
        self._kept = 0

    def enter(self, cell: Cell) -> None:
        node = TreeNode(cell)
        self.path[-1].children.append(node)
        self.path.append(node)
        self._kept += 1

    def leave(self) -> None:
        node = self.path.pop()
        if self._kept > _MOST_KEPT:
            self._kept -= node.kept
            node.children, node.kept = [], 0
        parent = self.path[-1]
        parent.below += 1 + node.below
        parent.kept += 1 + node.kept


_SHOWN_AT_EACH_END = 100  # steps, of work that is too long to show whole


class SearchKind(Enum):
    TREE = auto()  # it tries everything in turn, and so it alone can say "impossible"
    GREEDY = auto()  # it never goes back
    LOCAL = auto()  # it improves a wrong answer, and starts again when it is stuck


class Algorithm(NamedTuple):
    name: str
    kind: SearchKind
    search: Callable[[Any], bool]  # it changes its puzzle's position, and says if that is solved
    settings: tuple[Setting, ...] = ()


class Convergence:
    """The attacking pairs after each move of a local search, by the evaluations so far."""

    def __init__(self) -> None:
        self.points: list[tuple[int, int]] = []
        self._gap = 0  # the fewest evaluations between two points that are kept

    def add(self, evaluations: int, pairs: int) -> None:
        """Add a point. Of a long run, an even sample is kept, and the last point."""
        if len(self.points) > 1 and self.points[-1][0] - self.points[-2][0] < self._gap:
            self.points.pop()
        self.points.append((evaluations, pairs))
        if len(self.points) > _MOST_POINTS:
            self.points = self.points[::2]
            self._gap = evaluations // len(self.points)


# A step, with the nodes, the backtracks and the iterations up to it.
_Told: TypeAlias = tuple[Step, int, int, int]


class Work:
    """A method's totals, and if they are wanted, its steps and its tree.

    To count a node or an iteration is also to check the time. An *evaluation* is one cell that is
    tested or one board that is scored, which every method does, so it is what they are compared by.
    """

    def __init__(
        self,
        algorithm: Algorithm,
        budget: Budget,
        has_steps: bool = False,
        has_tree: bool = False,
        settings: Mapping[str, float] = {},
    ) -> None:
        self.settings: dict[str, Any] = {
            name: settings.get(name, default) for name, default, *_ in algorithm.settings
        }
        self.evaluations = 0
        self.convergence: Convergence | None = None
        self.algorithm = algorithm
        self.budget = budget
        self.has_steps = has_steps
        self.tree = SearchTree() if has_tree else None
        self._nodes = self._backtracks = self._iterations = 0
        self._told = 0
        self._first_steps: list[_Told] = []
        self._last_steps: deque[_Told] = deque()
        self._before_last: dict[Cell, Content] = {}  # the board as `_last_steps` find it
        self._last_dropped: _Told | None = None  # the step that left it so

    def advance(self, cell: Cell) -> None:
        self.budget.check()
        self._nodes += 1
        if self.tree:
            self.tree.enter(cell)

    def retreat(self) -> None:
        self._backtracks += 1
        if self.tree:
            self.tree.leave()

    def iterate(self) -> None:
        self.budget.check()
        self._iterations += 1

    def tell(self, step: Step) -> None:
        self._told += 1
        told = step, self._nodes, self._backtracks, self._iterations
        if self._told <= limits.STEPS.most:
            self._first_steps.append(told)
        self._last_steps.append(told)
        if len(self._last_steps) > _SHOWN_AT_EACH_END:
            self._last_dropped = self._last_steps.popleft()
            replay([self._last_dropped[0]], self._before_last)

    @property
    def stats(self) -> dict[str, int]:
        if self.algorithm.kind is SearchKind.LOCAL:
            return {"iterations": self._iterations}
        return {"nodes": self._nodes, "backtracks": self._backtracks}

    @property
    def totals(self) -> Note:
        if self.algorithm.kind is SearchKind.LOCAL:
            return Note("totals.local", iterations=self._iterations)
        return Note("totals", nodes=self._nodes, backtracks=self._backtracks)

    def steps(self, is_brief: bool = False) -> Iterator[Step]:
        """Every step; or past the limit, the first and the last, and one that leaps the rest."""
        return (step for step, *_ in self._kept(is_brief))

    def counted_steps(self, is_brief: bool = False) -> Iterator[Step]:
        """The steps, each with the work so far as its last fact. The last step has the totals."""
        *earlier, (last, *_) = self._kept(is_brief)
        for step, nodes, backtracks, iterations in earlier:
            if self.algorithm.kind is SearchKind.LOCAL:
                so_far = Note("so-far.local", iterations=iterations)
            else:
                so_far = Note("so-far", nodes=nodes, backtracks=backtracks)
            yield step._replace(facts=(*step.facts, so_far))
        yield last._replace(facts=(*last.facts, self.totals))

    def _kept(self, is_brief: bool) -> list[_Told]:
        most = 2 * _SHOWN_AT_EACH_END + 1 if is_brief else limits.STEPS.most
        if self._told <= most or self._last_dropped is None:
            return self._first_steps
        beginning = self._first_steps[:_SHOWN_AT_EACH_END]
        emptied = dict.fromkeys(replay((step for step, *_ in beginning), {}))
        changes = tuple({**emptied, **self._before_last}.items())
        left_out = self._told - 2 * _SHOWN_AT_EACH_END
        leap = Step("note", Note("steps-left-out", count=left_out, total=self._told), changes)
        dropped, nodes, backtracks, iterations = self._last_dropped
        leap = leap._replace(overlay=dropped.overlay)
        return [*beginning, (leap, nodes, backtracks, iterations), *self._last_steps]
