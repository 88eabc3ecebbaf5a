from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

import damero
from tests.support import peaceful

CELLS = st.tuples(st.integers(0, 7), st.integers(0, 7))


@given(st.lists(CELLS, unique=True, min_size=1, max_size=12))
def test_every_attacking_pair_is_named(queens):
    attacking = {frozenset(pair) for pair in combinations(queens, 2) if not peaceful(pair)}
    verdict = damero.queens.check(queens, board=8, partial=True)
    assert {frozenset(fault.cells) for fault in verdict.faults} == attacking
    assert bool(verdict) == (not attacking)


def test_a_hundred_faults_are_listed_and_all_are_counted():
    verdict = damero.queens.check([(0, col) for col in range(1000)])
    assert (len(verdict.faults), verdict.fault_count) == (100, 499_500)


def test_blocks_pins_doubles_and_the_number_of_queens():
    board = damero.Board(8, blocked=[(0, 0)], pins=[(7, 1)])
    verdict = damero.queens.check([(0, 0), (0, 0)], board=board, queens=3)
    codes = {fault.code for fault in verdict.faults}
    assert codes == {"same-cell", "on-blocked-cell", "missing-pin", "wrong-number"}
