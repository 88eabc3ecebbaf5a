"""The two tabs of magic squares on the page."""

from damero.magic.page.exercise import ExercisePosition
from damero.magic.page.square import SquarePosition

POSITIONS = [SquarePosition, ExercisePosition]
