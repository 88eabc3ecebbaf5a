"""The knight on the page: a free `tour`, the `question` of a move, and a `clued` tour."""

from damero.knight.page import clued, question, tour

TABS = (tour.TAB, question.TAB, clued.TAB)
