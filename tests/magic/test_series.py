"""The tables behind the count of order 5. `test_complete` has the count itself."""

from itertools import permutations, product

import numpy as np
import pytest

from damero import magic
from damero.magic.counting.diagonals import all_paths
from damero.magic.counting.images import images_keeping, pins_of

LINES = range(5)
ORDERS = list(permutations(LINES))


def path_number(rows):
    return int("".join(map(str, rows[:4])), 5)


def test_partners_are_the_paths_that_a_layout_makes_diagonals():
    paths = all_paths()
    assert len({(paths.parity[n], paths.rank[n]) for n in map(path_number, ORDERS)}) == 120
    for one, other in product(ORDERS, ORDERS):
        facing = [one.index(row) for row in other]  # the column that must face each column
        fits = [facing[col] for col in facing] == list(LINES)
        fits = fits and sum(facing[col] == col for col in LINES) == 1
        path, partner = path_number(one), path_number(other)
        is_in_set = paths.partners[path] & (1 << paths.rank[partner])
        assert bool(is_in_set and paths.parity[path] == paths.parity[partner]) == fits
        if fits:
            row_places, col_places = paths.layouts[path, paths.rank[partner]]
            assert row_places[list(one)].tolist() == col_places.tolist()
            assert row_places[list(other)].tolist() == (4 - col_places).tolist()


def images_of(square):
    """The square with its lines moved in every way that keeps its diagonals, and so on."""
    diagonals = {frozenset(square.diagonal()), frozenset(square[::-1].diagonal())}
    for rows in ORDERS:
        for cols in (rows, rows[::-1]):
            moved = square[np.ix_(rows, cols)]
            if {frozenset(moved.diagonal()), frozenset(moved[::-1].diagonal())} == diagonals:
                yield from (moved, moved.T, 26 - moved, 26 - moved.T)


@pytest.mark.parametrize("pin_count", range(5))
@pytest.mark.sample
@pytest.mark.compile
def test_the_images_that_keep_the_pins(pin_count):
    rng = np.random.default_rng(pin_count)
    square = magic.make(5, random=True, seed=pin_count).square.astype(np.int64)
    images = list(images_of(square))
    assert len(images) == 64
    layout = np.array([rng.permutation(5), rng.permutation(5)])
    shuffled = square[np.ix_(*layout)]
    row_of = np.argsort(shuffled, axis=None) // 5
    cols = (1 << (shuffled - 1)).sum(axis=0)
    for image in images:
        pinned = rng.permutation(25).reshape(5, 5) < pin_count
        keeping = sum((other[pinned] == image[pinned]).all() for other in images)
        pins = pins_of(np.where(pinned, image, 0))
        assert images_keeping(pins, layout, row_of, cols) == keeping > 0
