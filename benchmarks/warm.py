"""Load a puzzle's kernels before it is timed in this process, as a peer's library is loaded."""

from damero.solving.puzzle import warmup_jobs


def load_kernels(puzzle: str) -> None:
    for search in warmup_jobs(puzzle, for_the_page=True):
        search()
