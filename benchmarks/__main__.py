import platform
import sys
from importlib import import_module

from benchmarks import measure

GROUPS = (
    "startup",
    "cold",
    "queens_count",
    "queens_place",
    "estimates",
    "magic",
    "exercises",
    "knight",
    "tour_counts",
    "chess_board",
    "growth",
    "regions",
    "sheets",
    "corners",
    "classroom",
    "site",
)


def main() -> None:
    chosen = [group for group in GROUPS if group.startswith(tuple(sys.argv[1:]) or "")]
    if not chosen:
        sys.exit(f"The groups are {', '.join(GROUPS)}.")
    from damero.backends.lanes import PATH

    print(f"Python {platform.python_version()}, {PATH} path, T = {measure.yardstick():.2f} s\n")
    print("| Job | damero | Peer | Ratio | Target |\n|---|---|---|---|---|")
    for group in chosen:
        for row in import_module(f"benchmarks.{group}").rows():
            print("|", " | ".join(row), "|", flush=True)


main()
