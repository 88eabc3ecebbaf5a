"""The levels at which exercises are set. Each puzzle says what its own need."""

EASY, MEDIUM, HARD = LEVELS = ("easy", "medium", "hard")


def rising(length: int) -> list[str]:
    """A list of so many levels, from the easiest to the hardest."""
    last = len(LEVELS) - 1
    return [LEVELS[round(last * place / max(1, length - 1))] for place in range(length)]
