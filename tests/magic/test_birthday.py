import datetime

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from damero import InputError, magic
from tests.magic import linear
from tests.support import is_magic, is_normal_magic, needs_solver, scaled_examples

QUARTERS = [[(r + a, c + b) for a in (0, 1) for b in (0, 1)] for r in (0, 2) for c in (0, 2)]
DATES = st.dates(datetime.date(1800, 1, 1), datetime.date(2099, 12, 31))
# The early days of early years leave the least room.
TIGHT_DATES = st.builds(
    datetime.date,
    st.sampled_from([*range(1900, 1906), *range(2000, 2012), 1, 9901]),
    st.integers(1, 12),
    st.integers(1, 9),
)


def others(answer):
    return [
        int(answer.square[cell])
        for cell in np.ndindex(answer.square.shape)
        if cell not in answer.date
    ]


def can_be_positive(top, groups):
    from ortools.sat.python import cp_model

    model = cp_model.CpModel()
    allowed = cp_model.Domain.from_values(sorted(set(range(1, sum(top) + 1)) - set(top)))
    rest = [model.new_int_var_from_domain(allowed, "") for _ in range(12)]
    model.add_all_different(rest)
    for group in groups:
        model.add(sum([*top, *rest][4 * row + col] for row, col in group) == sum(top))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    return solver.solve(model) == cp_model.OPTIMAL


@needs_solver
@scaled_examples(60)
@given(DATES | TIGHT_DATES)
@example(datetime.date(2005, 5, 5))
@example(datetime.date(2000, 1, 15))
def test_the_top_row_against_the_solver(date):
    answer = magic.birthday(date)
    top = [date.day, date.month, *divmod(date.year, 100)]
    assert (answer.square[0].tolist(), is_magic(answer)) == (top, True)
    assert len(set(others(answer)) - set(top)) == 12
    lines = linear.groups_of(4)
    has_quarters = linear.holds(answer.square.tolist(), lines + QUARTERS)
    if min(others(answer)) > 0:
        assert has_quarters or not can_be_positive(top, lines + QUARTERS)
    else:
        assert has_quarters
        assert not can_be_positive(top, lines)


@scaled_examples(40)
@given(
    DATES | TIGHT_DATES.filter(lambda date: 1900 <= date.year < 2100),
    st.sampled_from([8, 10, 10]),
)
@example(datetime.date(1999, 12, 20), 6)
@example(datetime.date(1977, 4, 9), 6)
@example(datetime.date(2005, 5, 5), 10)
@example(datetime.date(2000, 1, 15), 10)
def test_the_centre(date, order):
    answer = magic.birthday(date, order=order)
    parts = [*divmod(date.year, 100), date.month, date.day]
    middle = slice(order // 2 - 1, order // 2 + 1)
    assert answer.square[middle, middle].ravel().tolist() == parts
    assert [answer.square[cell] for cell in answer.date] == parts
    assert is_magic(answer)
    assert len(set(others(answer)) - set(parts)) == order**2 - 4
    assert min(others(answer)) > 0
    allows = len(set(parts)) == 4 and all(1 <= part <= order**2 for part in parts)
    assert is_normal_magic(answer) == allows != ("cannot hold just" in repr(answer))


@pytest.mark.parametrize(
    ("typed", "top", "centre"),
    [
        ("22/12/1887", [22, 12, 18, 87], [18, 87, 12, 22]),
        ("1887-12-22", [22, 12, 18, 87], [18, 87, 12, 22]),
        ("18871222", [22, 12, 18, 87], [18, 87, 12, 22]),
        ("12/22/1887", [12, 22, 18, 87], [18, 87, 12, 22]),
        ("05.06.2005", [5, 6, 20, 5], [20, 5, 6, 5]),
    ],
)
def test_the_order_of_the_parts(run, typed, top, centre):
    assert run(f"magic birthday {typed} --json").json["square"][0] == top
    answer = run(f"magic birthday {typed} --order 10 --json").json
    assert [answer["square"][row - 1][col - 1] for row, col in answer["date"]] == centre
    assert ("read_as" in answer) == (typed == "05.06.2005")


@pytest.mark.parametrize(
    ("date", "order"),
    [
        ("30/02/2001", 4),
        ("13/13/2001", 4),
        ("5/6/05", 4),
        ("0000-01-01", 4),
        ("2001-01-01", 5),
        ("2001-01-01", 2),
    ],
)
def test_refusals(date, order):
    with pytest.raises(InputError):
        magic.birthday(date, order=order)
