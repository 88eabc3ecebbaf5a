"""The search that NumPy runs by cells, against an oracle and against the complete search."""

from random import Random

import numpy as np
import pytest

from damero import magic
from damero.backends.rng import seeded
from damero.magic.counting import breadth
from damero.magic.number_set import Conditions, NumberSet
from damero.magic.solvers import search
from damero.model.budget import Budget
from tests.support import all_of_order_four


def test_every_square_of_order_four_in_order():
    listed = [np.asarray(square).tolist() for square in magic.solutions(4)]
    assert listed == sorted(all_of_order_four().tolist())


@pytest.mark.parametrize("seed", range(12))
def test_pins_that_may_have_no_square(seed):
    rng = Random(seed)
    places = rng.sample(list(np.ndindex(4, 4)), rng.randint(2, 5))
    pins = dict(zip(places, rng.sample(range(1, 17), len(places)), strict=True))
    kept = [s for s in all_of_order_four().tolist() if all(s[r][c] == pins[r, c] for r, c in pins)]
    assert magic.count(4, pins=pins) == len(kept)
    assert [np.asarray(square).tolist() for square in magic.solutions(4, pins=pins)] == sorted(kept)


@pytest.mark.compile
@pytest.mark.parametrize(
    ("numbers", "required"),
    [
        ([number // 2 for number in range(16)], ()),
        ([0, 1] * 8, ()),
        ([high * 2**36 + low for high in range(4) for low in range(4)], ()),
        (range(16), ("pandiagonal",)),
        (range(16), ("associative",)),
        (range(16), ("pandiagonal", "associative")),
    ],
)
def test_other_sets_and_properties_as_the_complete_search(numbers, required, monkeypatch):
    conditions = Conditions(NumberSet.of(numbers), required)
    grid = np.zeros((4, 4), conditions.numbers.code_type)
    grid[0, 1] = conditions.numbers.codes()[2]
    tables = search.describe(grid, conditions)
    found = breadth.completions(tables, Budget())
    monkeypatch.undo()
    endless = search.UNLIMITED
    searched = search.explore(tables, seeded(), Budget(), enough=endless, nodes=endless, kept=10**4)
    assert sorted(found.tolist()) == sorted(searched.numbers.tolist())


def test_the_published_counts_of_pandiagonal_squares():
    assert magic.count(4, pandiagonal=True) == 384
    assert magic.count(5, pandiagonal=True, up_to_symmetry=True) == 3600


def test_a_grid_with_too_many_choices_is_left_to_the_search():
    grid = np.zeros((5, 5), np.int32)
    assert breadth.completions(search.describe(grid, Conditions.normal(5)), Budget()) is None
