"""The rule on a square that is not finished."""

import numpy as np

from damero import magic
from damero.magic import unfinished
from damero.magic.number_set import NumberSet


def codes(grid):
    grid = np.array(grid)
    faults = unfinished.faults(grid, grid != 0, NumberSet(len(grid)))
    return [fault.code for fault in faults.first]


def test_a_part_of_a_magic_square_has_no_faults():
    square = magic.make(4).square
    for filled in range(17):
        assert codes(np.where(np.arange(16).reshape(4, 4) < filled, square, 0)) == []


def test_a_bad_number_comes_before_the_full_lines_that_are_wrong():
    assert codes([[1, 1, 2], [0, 0, 3], [0, 0, 4]]) == ["number-twice", "line-sum", "line-sum"]
    assert codes([[10, 0, 0], [0, 0, 0], [0, 0, 0]]) == ["out-of-range"]


def test_order_two_is_wrong_only_once_it_is_begun():
    assert codes([[0, 0], [0, 0]]) == []
    assert codes([[1, 0], [0, 0]]) == ["order-two"]


def test_line_states():
    rows = [(15, "right"), (15, "wrong"), (8, "wrong")]
    cols = [(10, "wrong"), (12, "open"), (16, "wrong")]
    diagonals = [(6, "open"), (5, "open")]
    grid = np.array([[2, 9, 4], [7, 0, 8], [1, 3, 4]])
    assert unfinished.line_states(grid, grid != 0, NumberSet(3)) == rows + cols + diagonals
