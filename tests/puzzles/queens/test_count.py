import pytest

import damero
from tests.support import data

COUNTS = data("queens/counts.json")


@pytest.mark.parametrize("side", range(1, 17))
def test_published_counts(side):
    assert damero.queens.count(side) == COUNTS["total"][side]


def test_out_of_time_raises():
    with pytest.raises(TimeoutError):
        damero.queens.count(24, timeout=0.2)
