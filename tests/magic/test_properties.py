import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from damero import magic
from tests.support import data, is_magic


@pytest.mark.parametrize("example", data("magic/examples.json"), ids=lambda e: e["name"])
def test_examples(example):
    verdict = magic.check(example["square"], repeats=True)
    assert set(verdict.properties) == {name for name, holds in example["is"].items() if holds}
    assert bool(verdict) == example["is"]["magic"]


@given(st.sampled_from(data("magic/examples.json")), st.integers(2, 80))
def test_scaling_past_64_bits_changes_only_normal(example, bits):
    scaled = np.array(example["square"], object) * 2**bits - 2**bits // 3
    expected = {name for name, holds in example["is"].items() if holds} - {"normal"}
    assert set(magic.check(scaled.tolist()).properties) - {"normal"} == expected


@pytest.mark.parametrize("order", range(3, 15))
def test_bordered_and_concentric_by_their_definition(order):
    for method in magic.methods(order):
        square = magic.make(order, method=method.name).square
        inner = [is_magic(square[k:-k, k:-k]) for k in range(1, max(2, (order - 1) // 2))]
        held = magic.check(square).properties
        assert ("bordered" in held, "concentric" in held) == (inner[0], all(inner))


def test_sums_that_wrap_round_in_64_bits_are_not_equal():
    assert not magic.check(np.array([[2**62] * 4, [0] * 4, [0] * 4, [0] * 4]))


def test_each_line_that_is_off_is_named():
    faults = magic.check([[9, 1, 6], [3, 5, 7], [4, 9, 2]], repeats=True).faults
    assert [fault.code for fault in faults] == ["row-sum", "column-sum", "diagonal-sum"]
    assert faults[0].message == "Row 1 adds up to 16, not 15 (+1)."


def test_the_baizi_square_is_the_recorded_one():
    known = next(e for e in data("magic/examples.json") if "baizi" in e["name"])
    assert magic.baizi().square.tolist() == known["square"]
