"""Queens on the page: a free `board`, and a puzzle that is `clued` with some queens."""

from damero.queens.page import board, clued

TABS = (board.TAB, clued.TAB)
