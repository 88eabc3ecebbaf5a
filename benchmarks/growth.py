"""Each construction at two sizes, of which the second has ten times the queens or the cells."""

from collections.abc import Iterator

from benchmarks.measure import Row, damero, in_t, within

SIZES = {
    "queens place": (10_000_000, 100_000_000),
    "knight tour": (6326, 20000),
    "magic make": (6326, 20000),
}
MOST_GROWTH = 15  # times as long; 10 would be in exact proportion


def rows() -> Iterator[Row]:
    for command, sizes in SIZES.items():
        smaller, larger = (damero(f"{command} {size}", runs=2) for size in sizes)
        yield within(f"`{command} {sizes[1]}`", larger, f"{sizes[0]}", smaller, MOST_GROWTH)
        if command == "magic make":
            yield in_t("the same, beside the 1526 MB of the square itself", larger, 0, 2289)
