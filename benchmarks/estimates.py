"""The error that an estimate reaches in 3 T on two threads, and the time of a random answer."""

from collections.abc import Iterator

from benchmarks.measure import Row, damero, in_t, yardstick
from damero import Estimate, knight, magic, queens

TARGETS = (
    (queens, 27, 0.5),
    (queens, 100, 4),
    (knight, 8, 2),
    (knight, 12, 15),
    (magic, 6, 4),
    (magic, 10, 10),
)
DRAWS = (
    *(f"queens place {side}" for side in (12, 24, 100)),
    *(f"knight tour {board}" for board in ("5", "5x6", "8")),
    *(f"magic make {order}" for order in (4, 10)),
)


def rows() -> Iterator[Row]:
    for puzzle, size, most in TARGETS:
        found = puzzle.estimate(size, precision=1e-6, timeout=3 * yardstick(), threads=2)
        job = f"`{puzzle.__name__.removeprefix('damero.')} count {size} --estimate`"
        percent = 100 * found.relative_error if isinstance(found, Estimate) else float("inf")
        target = f"≤ {most:g}%" + ("" if percent <= most else " (missed)")
        yield job, f"± {percent:.2g}%", "T", "3 T", target
    for line in DRAWS:
        yield in_t(f"`{line} --random`", damero(f"{line} --random"), 0.5)
