"""What a textbook method is, and the record that it keeps as it works."""

from collections import deque
from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import Any, NamedTuple

from damero.core import limits
from damero.core.budget import Budget
from damero.core.cell import Cell
from damero.core.notes import Note
from damero.core.search_tree import SearchTree
from damero.core.steps import Content, Step, replay

_SHOWN_AT_EACH_END = 100  # steps, of work that is too long to show whole


class Strategy(Enum):
    TREE = auto()  # it tries everything in turn, and so it alone can say "impossible"
    GREEDY = auto()  # it never goes back
    LOCAL = auto()  # it improves a wrong answer, and starts again when it is stuck


class Algorithm(NamedTuple):
    name: str
    strategy: Strategy
    search: Callable[[Any], bool]  # it changes its puzzle's position, and says if that is solved


class Work:
    """A method's totals, and if they are wanted, its steps and its tree.

    To count a node or an iteration is also to check the time.
    """

    def __init__(
        self, algorithm: Algorithm, budget: Budget, has_steps: bool = False, has_tree: bool = False
    ) -> None:
        self.algorithm = algorithm
        self.budget = budget
        self.has_steps = has_steps
        self.tree = SearchTree() if has_tree else None
        self._nodes = self._backtracks = self._iterations = 0
        self._told = 0
        self._first_steps: list[Step] = []
        self._last_steps: deque[Step] = deque()
        self._before_last: dict[Cell, Content] = {}  # the board as `_last_steps` find it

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
        if self._told <= limits.STEPS.most:
            self._first_steps.append(step)
        self._last_steps.append(step)
        if len(self._last_steps) > _SHOWN_AT_EACH_END:
            replay([self._last_steps.popleft()], self._before_last)

    @property
    def stats(self) -> dict[str, int]:
        if self.algorithm.strategy is Strategy.LOCAL:
            return {"iterations": self._iterations}
        return {"nodes": self._nodes, "backtracks": self._backtracks}

    @property
    def totals(self) -> Note:
        if self.algorithm.strategy is Strategy.LOCAL:
            return Note("totals.local", iterations=self._iterations)
        return Note("totals", nodes=self._nodes, backtracks=self._backtracks)

    def steps(self, is_brief: bool = False) -> Iterator[Step]:
        """Every step; or past the limit, the first and the last, and one that leaps the rest."""
        most = 2 * _SHOWN_AT_EACH_END + 1 if is_brief else limits.STEPS.most
        if self._told <= most:
            yield from self._first_steps
            return
        beginning = self._first_steps[:_SHOWN_AT_EACH_END]
        emptied = dict.fromkeys(replay(beginning, {}))
        leap = tuple({**emptied, **self._before_last}.items())
        left_out = self._told - 2 * _SHOWN_AT_EACH_END
        yield from beginning
        yield Step("note", Note("steps-left-out", count=left_out, total=self._told), leap)
        yield from self._last_steps
