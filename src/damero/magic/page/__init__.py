"""Magic squares on the page: a free `square`, a `clued` puzzle, and the user's `exercise`."""

from damero.magic.page import clued, exercise, square

TABS = (square.TAB, exercise.TAB, clued.TAB)
