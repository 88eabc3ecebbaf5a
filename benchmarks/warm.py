"""Load a puzzle's kernels before it is timed in this process, as a peer's library is loaded."""

from damero.solving.puzzle import record_of


def load_kernels(puzzle: str) -> None:
    for search in record_of(puzzle).warm_ups:
        search()
