"""What a puzzle fills in, so that the shared steps can set its exercises and print them."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from damero.model.board import Board
from damero.model.budget import Budget
from damero.model.notes import Note
from damero.model.outcome import Refutation
from damero.solving.sheets.copies import Copies, Entry

E = TypeVar("E")


class Slot(NamedTuple):
    """A place for one exercise."""

    number: int  # from 0, among those of its board in all the versions
    board: Board
    level: str
    attempt: int = 0  # how many have been drawn for it in vain


class Setter(ABC, Generic[E]):
    """A puzzle's maker of exercises of type `E`. Both go through `pickle`, to other processes."""

    method = "search"  # by which an exercise is known to have one solution
    title: Note  # of a page, unless the teacher gives one
    name: Note  # of its exercises, in a sentence

    def prepare(self, board: Board, count: int, budget: Budget) -> Refutation | None:
        """Get ready to draw so many exercises on a board, or give the reason why it has none."""
        return None

    @abstractmethod
    def drawn(self, slot: Slot, rng: Random, budget: Budget) -> E | None:
        """A random exercise of just the slot's level, or None if a fixed effort finds none."""

    @abstractmethod
    def identity(self, exercise: E) -> Hashable:
        """What two exercises share if a pupil would see no difference."""

    def advice(self, slot: Slot) -> Note:
        """What to loosen, when too few exercises can be drawn for such slots."""
        return Note("loosen")

    @abstractmethod
    def entry(self, exercise: E, with_steps: bool, budget: Budget) -> Entry:
        """An exercise as it is shown and saved, once the puzzle's rule has passed its solution."""

    @abstractmethod
    def blank(self, board: Board) -> Entry:
        """An empty board, with whatever stands round an exercise."""

    @abstractmethod
    def instructions(self, entries: Sequence[Entry]) -> Sequence[Note]:
        """What the pupil is told to do."""

    @abstractmethod
    def result(self, exercise: E, copies: Copies) -> Any:
        """What a program gets for an exercise. The copies are of that one alone."""
