"""What a puzzle fills in for the page: its `page` module has `TABS`, a list of `Tab`s.

The page words a tab by `page.PUZZLE`, `page.goal-ID` and `page.progress-ID`. ID is the puzzle's
name, followed by `-MODE` if the tab has a `mode`.
"""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any, Generic, Literal, NamedTuple, TypeAlias, TypeVar

from damero.draw.scene import Scene
from damero.files.report import CellList, Grid
from damero.model.budget import Budget
from damero.model.cell import Array, Cell
from damero.model.notes import Faults, Note
from damero.results import Found, Impossible, Result, Unknown
from damero.solving.puzzle import Puzzle
from damero.solving.sheets.results import BaseSheet
from damero.web.fields import Body
from damero.web.layout import Layout
from damero.web.position import Position
from damero.web.supply import Supply, first

T = TypeVar("T", bound=Position)
CLUED = "clued"  # the mode of a tab that has puzzles, beside a free board


class Total(NamedTuple):
    """What the margin shows at the end of a line."""

    number: int | str
    state: str  # "right", "wrong" or "open"
    title: Note


class Message(NamedTuple):
    """The sentences under the board, and their colour."""

    tone: Literal["good", "bad", ""]
    notes: Sequence[Note]


class View(NamedTuple):
    """What the page shows of a position."""

    scene: Scene
    data: CellList | Grid  # for a CSV to download
    picture: Scene | None = None  # for a picture to download, if that is not the scene
    lit: Array | None = None  # the cells to light up, as the layout's `lighting` says
    totals: Sequence[Total] = ()  # one for each row, then each column, then each diagonal
    dead_end: Note | None = None  # why it cannot be finished, if that is plain with no search
    message: Message | None = None  # in place of the faults and the progress
    texts: Mapping[str, str] = {}  # what each control for text shows, by its name
    unreadable: Sequence[str] = ()  # the names of those whose text is at fault
    layers: Mapping[str, Sequence[Cell]] = {}  # cells that are `found` by damero, or `unreadable`
    pad: Sequence[int] = ()  # numbers to choose from, under the board
    goal: Note | None = None  # in place of the tab's usual one
    title: Note | None = None  # on paper, in place of the puzzle's name
    working: Sequence[Note] = ()  # the steps to the answer that is shown
    facts: Mapping[str, object] = {}  # more fields for the route `view`, and for the goal's words


class Hint(NamedTuple):
    """One move towards a solution."""

    position: Position  # after the move
    note: Note  # the move in words
    reasons: Sequence[Note] = ()
    cause: Sequence[Cell] = ()  # the cells that show it, where the note's own are its result
    solution_notes: Sequence[Note] = ()  # what "Finish it" says, such as that there are others


class NewPosition(NamedTuple):
    """The position that a button gives, which may be for another of the puzzle's tabs."""

    position: Position
    notes: Sequence[Note] = ()
    is_answer: bool = False  # the user pasted it as a finished answer, so the page checks it
    faults: Sequence[Note] = ()  # what only a finished answer can have wrong, such as a gap


ButtonResult: TypeAlias = NewPosition | BaseSheet | Impossible | Unknown


class Tab(NamedTuple, Generic[T]):
    """One tab of the page. Only the first five fields are required."""

    puzzle: Puzzle[Any, Any]  # the solver of a position's problem
    position: type[T]
    faults: Callable[[T], Faults]  # the puzzle's rule so far, for which unfinished is no fault
    view: Callable[[T, Faults], View]
    layout: Layout
    mode: str | None = None  # for a puzzle's further tabs, the field that is true in its positions
    supply: Supply | None = None  # for the one tab that has new puzzles
    buttons: Mapping[str, Callable[[T, Body], ButtonResult]] = {}  # by their controls' names
    shows: Mapping[str, Note] = {}  # the title of each method that can be watched, by its name

    # Each of these two replaces the usual way, which is in `search.py`.
    watch: Callable[[T, str, Budget], Result] | None = None  # run one of the `shows`
    hint: Callable[[T, Found], Hint] | None = None  # a `PiecePosition` needs none
    doubt: Callable[[T], Note | None] | None = None  # what may be wrong that is not in any cell
    worked_side: int = 0  # up to this side, the solution that `hint` gets has its steps

    def opening(self) -> Position:
        """The position that the tab has on a first visit."""
        if self.supply:
            return first(self.supply)
        return self.position.parse({"rows": self.layout.first_side})


def tabs_of(puzzle: str) -> Sequence[Tab[Any]]:
    """A puzzle's tabs. The first has no `mode`."""
    return list(import_module(f"damero.{puzzle}.page").TABS)


def supply_of(puzzle: str) -> Supply | None:
    return next((tab.supply for tab in tabs_of(puzzle) if tab.supply), None)


def tab_for(puzzle: str, body: Body) -> Tab[Any]:
    """The tab that a position's fields belong to."""
    usual, *others = tabs_of(puzzle)
    return next((tab for tab in others if body.get(str(tab.mode)) is True), usual)


def titled(*shows: str) -> dict[str, Note]:
    """A tab's `shows`, where each has the title `page.show-NAME`."""
    return {name: Note(f"page.show-{name}") for name in shows}
