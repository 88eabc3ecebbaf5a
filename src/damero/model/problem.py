"""What every puzzle's `Problem` has in common."""

from dataclasses import dataclass, field

from damero.model.cell import NUMBERS, Notation
from damero.model.notes import Note


@dataclass(frozen=True, eq=False, kw_only=True)
class BaseProblem:
    """A board and every condition on it. Each puzzle's `problem.py` adds its own fields.

    The two fields here say how the problem was given. They change no answer, only its wording.
    """

    notation: Notation = field(default=NUMBERS, compare=False)  # how answers name cells
    read_as: tuple[Note, ...] = field(default=(), compare=False)  # what was assumed of its files
