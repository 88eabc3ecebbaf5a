import numpy as np
import pytest

import damero
from tests.support import cells, peaceful


@pytest.mark.parametrize("side", [1, *range(4, 40)])
def test_open_squares(side):
    queens = cells(damero.queens.place(side))
    assert len(queens) == side
    assert peaceful(queens)


def test_small_rectangles_with_any_number_of_queens():
    for rows, cols, wanted in np.ndindex(6, 6, 7):
        if rows and cols and wanted:
            fits = wanted <= min(rows, cols) and not (wanted == rows == cols and wanted in (2, 3))
            assert bool(damero.queens.place((rows, cols), queens=wanted)) == fits


def test_a_million_queens():
    rows, cols = np.asarray(damero.queens.place(10**6 + 2)).T
    for lines in (rows, cols, rows + cols, rows - cols):
        assert len(set(lines.tolist())) == 10**6 + 2
