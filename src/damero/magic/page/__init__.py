"""Magic squares on the page: a `square` of known numbers, and an `exercise` with any."""

from damero.magic.page import exercise, square

TABS = (square.TAB, exercise.TAB)
