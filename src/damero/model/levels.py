"""The levels at which exercises are set. Each puzzle says what its own need."""

EASY, MEDIUM, HARD = LEVELS = ("easy", "medium", "hard")
EXPERT = "expert"  # the level of a puzzle that was brought, and needs more than the hard rules


def rising(length: int) -> list[str]:
    """A list of so many levels, from the easiest to the hardest."""
    shares = (len(LEVELS) * place // max(1, length - 1) for place in range(length))
    return [LEVELS[min(share, len(LEVELS) - 1)] for share in shares]
