"""How much the kernels' narrow integers hold. The limits that depend on them start from here.

A number that wraps round can become a false "impossible". So every array names its dtype, since
NumPy's default has 32 bits in a browser, and each narrow field has a limit or a guard.
`tests/kernels/test_widths.py` plants solutions at these edges.

| Field | Width | Kept by |
|---|---|---|
| A row plus a column | int64 | The limit on a side |
| Lines and open cells, in placing queens | int32 | The limit on queens; `OpenArea.corner` |
| A row's columns, in counting queens | A lane | The limit on a side to count |
| A half board's code, in counting queens | 42 bits | The join's largest side |
| A square's numbers, a tour's steps and cells | int32 | The limit on cells |
| Sums of a set's codes | int64 | The limits on its size and its spread |
| Cells or spare numbers, in a complete search | 62 bits | The portfolios, and a guard in each |
| A pattern, in counting tours | 31 digits of 2 bits | A wider frontier is refused |
| The rank of a pairing | int32 | More than 20 path ends are refused |
| The ways to a pairing | uint32, or limbs of 52 bits | The survey's bound for each table |
| Transversals, at order 5 | 62 bits | Assertions, which the full count passes |
"""

LANE_BITS = 32  # one word of a vector register
MOST_INT32 = 2**31 - 1
MOST_INT64 = 2**63 - 1


def require_fit(amount: int, most: int) -> None:
    """Stop before a number wraps round, which could turn into a wrong answer without a sign."""
    if amount > most:
        raise OverflowError(f"{amount} is beyond the {most} that a kernel holds")
