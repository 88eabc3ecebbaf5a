"""How much the kernels' narrow integers hold. The limits that depend on them start from here."""

LANE_BITS = 32  # one word of a vector register
MOST_INT32 = 2**31 - 1
MOST_INT64 = 2**63 - 1


def require_fit(amount: int, most: int) -> None:
    """Stop before a number wraps round, which could turn into a wrong answer without a sign."""
    if amount > most:
        raise OverflowError(f"{amount} is beyond the {most} that a kernel holds")
