import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from damero import InputError, magic
from damero.magic import rules
from tests.support import is_magic, is_normal_magic


def is_pandiagonal(square):
    n, rows = len(square), square.tolist()
    sums = {sum(rows[r][(k + way * r) % n] for r in range(n)) for k in range(n) for way in (1, -1)}
    return sums == {sum(rows[0])}


def is_associative(square):
    return len(np.unique(square + square[::-1, ::-1])) == 1


@pytest.mark.parametrize("random", [False, True])
@pytest.mark.parametrize(("pandiagonal", "associative"), [(1, 0), (0, 1), (1, 1)])
@pytest.mark.sample
@pytest.mark.compile
def test_properties_wherever_they_exist(pandiagonal, associative, random):
    for order in range(1, 61):
        answer = magic.make(
            order, pandiagonal=pandiagonal, associative=associative, random=random, seed=order
        )
        none = order % 4 == 2 or (pandiagonal and order in (3, 3 + associative))
        assert bool(answer) != bool(none)
        if answer:
            assert is_normal_magic(answer)
            assert not pandiagonal or is_pandiagonal(answer.square)
            assert not associative or is_associative(answer.square)


@pytest.mark.parametrize("order", [4, 5, 6, 9, 12, 202])
@pytest.mark.sample
@pytest.mark.compile
def test_random_squares_are_more_than_turns_and_follow_the_seed(order):
    squares = [magic.make(order, random=True, seed=seed).square for seed in range(12)]
    assert all(map(is_normal_magic, squares))
    assert len({frozenset(s[:: order - 1, :: order - 1].flat) for s in squares}) > 4
    assert np.array_equal(squares[3], magic.make(order, random=True, seed=3, threads=1))


BIG = st.integers(-(10**30), 10**30) | st.integers(-300, 300) | st.integers(2**30, 2**33)


@given(st.integers(3, 9), BIG, BIG.filter(bool))
def test_progressions(order, first, increment):
    square = magic.make(order, first=first, increment=increment).square
    assert set(square.ravel().tolist()) == {first + k * increment for k in range(order * order)}
    assert is_magic(square)


@given(st.integers(1, 12), BIG)
def test_any_sum(order, total):
    answer = magic.make(order, sum=total)
    assert bool(answer) == (order != 2 and (order != 3 or total % 3 == 0))
    if answer:
        assert is_magic(answer)
        assert (answer.constant, len(set(answer.square.flat))) == (total, order * order)
        assert total < order * (order * order + 1) // 2 or answer.square.min() >= 1


def test_a_sum_at_a_large_order():
    assert magic.make(1002, sum=1).constant == 1


@pytest.mark.parametrize(
    "options",
    [
        {"sum": 70, "first": 2},
        {"increment": 0},
        {"method": "siamese", "pandiagonal": True},
        {"method": "lozenge", "direction": "up-left"},
        {"method": "siamese", "random": True},
        {"pandiagonal": True, "sum": 66},
    ],
)
def test_options_that_cannot_go_together(options):
    with pytest.raises(InputError):
        magic.make(5, **options)


@pytest.mark.compile
@pytest.mark.parametrize("number", [0, 2, 2**31 - 1, -5])
def test_the_compiled_check_finds_one_wrong_number(number):
    square = magic.make(2901).square.astype(np.int32)
    assert not rules.normal_faults(square).total
    square[2000, 17] = number
    codes = [fault.code for fault in rules.normal_faults(square).first]
    assert codes == ["row-sum", "column-sum", "not-normal"]
