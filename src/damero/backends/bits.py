"""Sets as the bits of an integer. In a compiled kernel each of these is one instruction."""

WORD = 62  # bits that a kernel may use, so that `1 << WORD` still fits int64


def size(bits: int) -> int:
    """How many bits are set."""
    return int(bits).bit_count()


def lowest(bits: int) -> int:
    """The position of the lowest bit that is set."""
    return (int(bits) & -int(bits)).bit_length() - 1
