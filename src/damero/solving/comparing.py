"""Each textbook method at each size, as a table or a plot."""

import math
from collections.abc import Callable
from itertools import product
from time import perf_counter
from typing import TYPE_CHECKING, Any, NamedTuple

from damero.files.report import Report, Status, Table
from damero.inputs import arguments
from damero.model.board import Board
from damero.model.budget import watcher
from damero.model.immutable import Immutable
from damero.model.notes import Note, OptionError, quoted
from damero.results import Reported, Unknown
from damero.solving.laboratory import Experiment, algorithm_named
from damero.solving.puzzle import F, P, Puzzle
from damero.solving.solve import solve
from damero.solving.work import Work

if TYPE_CHECKING:
    from damero.draw.shapes import Picture

_COUNTS = ("nodes", "backtracks", "iterations")
_DECIMALS = 5  # of a time in seconds


class Measurement(NamedTuple):
    """One method on one board.

    Attributes:
        size: The board's side; or a text such as `"5x6"` if it is not square.
        method: The method's name.
        status: `"found"`, `"impossible"` or `"unknown"`.
        stats: Its `nodes` and `backtracks`, or its `iterations`.
        seconds: How long it took.
        reason: Why it is unknown, as a `Note` whose code is `"timeout"` if time ran out; else None.
    """

    size: int | str
    method: str
    status: str
    stats: dict[str, int]
    seconds: float
    reason: Note | None


class Comparison(Reported, Immutable):
    """Methods side by side. It prints as a table, and is a plot in a picture or a notebook.

    Attributes:
        status: `"shown"`.
        results: A `Measurement` for each size and method.
    """

    status = Status.SHOWN.value

    def __init__(
        self,
        subject: Note,
        results: list[Measurement],
        endings: list[Note],
        sides: dict[Any, float],
    ) -> None:
        self._endings = endings  # how each run ended, in words
        self._subject = subject
        self._sides = sides  # of each size, to place it on the plot
        self.results = tuple(results)

    def _report(self) -> Report:
        counts = [name for name in _COUNTS if any(name in one.stats for one in self.results)]
        columns = ["size", "method", "status", *counts, "seconds"]
        header = [Note(f"column.{column}") for column in columns]
        rows = [
            [one.size, one.method, ending, *(one.stats.get(name, "") for name in counts)]
            for one, ending in zip(self.results, self._endings, strict=True)
        ]
        timed = list(zip(rows, (one.seconds for one in self.results), strict=True))
        on_screen = [[*row, f"{seconds:.{_DECIMALS}f}"] for row, seconds in timed]
        return Report(
            Status.SHOWN,
            above=[self._subject, Table(header, on_screen)],
            fields={"results": [{**one._asdict(), **one.stats} for one in self.results]},
            data=Table(header, [[*row, seconds] for row, seconds in timed]),
            drawing=self._plot,
        )

    def _plot(self) -> "Picture":
        from damero.draw import layout, plot

        methods = list(dict.fromkeys(one.method for one in self.results))
        labels = {side: str(size) for size, side in self._sides.items()}
        by_size = sorted(self.results, key=lambda one: self._sides[one.size])

        def panel(heading: Note, value_of: Callable[[Measurement], float]) -> "Picture":
            series = [
                [
                    plot.PlotPoint(self._sides[one.size], value_of(one), one.reason is None)
                    for one in by_size
                    if one.method == method
                ]
                for method in methods
            ]
            return plot.panel(series, labels, heading.message, Note("plot.size").message)

        is_mixed = any("iterations" in one.stats for one in self.results)
        has_unknown = any(one.reason for one in self.results)
        parts = [
            panel(Note("plot.work" if is_mixed else "plot.nodes"), _amount_of_work),
            panel(Note("plot.seconds"), lambda one: one.seconds),
            plot.key(methods, Note("plot.unfinished").message if has_unknown else None),
        ]
        return layout.stacked(parts, self._subject.message, [])

    def __repr__(self) -> str:
        return self._text()

    def _repr_svg_(self) -> str:
        from damero.draw import svg

        return svg.paint(self._plot())


def _amount_of_work(one: Measurement) -> int:
    """A run's nodes or iterations, and at least 1, since a logarithmic scale has no 0."""
    return max(1, one.stats.get("nodes", 0), one.stats.get("iterations", 0))


def compare(
    puzzle: Puzzle[P, F],
    problem_on: Callable[[Board], P],
    subject: Note,
    sizes: object,
    names: object,
    timeout: object,
    seed: object = None,
) -> Comparison:
    """Run the named methods, or else all, on the problem of each size."""
    boards = _boards_of(sizes)
    named = [algorithm_named(name, puzzle.algorithms) for name in arguments.one_or_several(names)]
    algorithms = list(dict.fromkeys(named or puzzle.algorithms))
    for board, algorithm in product(boards, algorithms):
        puzzle.require_room(board, algorithm)  # now, and not after minutes of the others
    results, endings = [], []
    for done, (board, algorithm) in enumerate(product(boards, algorithms)):
        watcher().progress(done, len(boards) * len(algorithms))
        problem, budget = problem_on(board), arguments.budget(timeout, seed=seed)
        started = perf_counter()
        result = solve(puzzle, problem, budget, experiment=Experiment(Work(algorithm, budget)))
        seconds = max(round(perf_counter() - started, _DECIMALS), 10**-_DECIMALS)
        reason = result.reason if isinstance(result, Unknown) else None
        stats = result.stats or {}
        results.append(
            Measurement(_size(board), algorithm.name, result.status, stats, seconds, reason)
        )
        if reason is None:
            endings.append(Note(f"status.{result.status}"))
        else:
            endings.append(Note("ending.stuck" if budget.seconds_left() else "ending.timeout"))
    sides = {_size(board): math.sqrt(board.rows * board.cols) for board in boards}
    return Comparison(subject, results, endings, sides)


def _size(board: Board) -> int | str:
    return board.rows if board.rows == board.cols else f"{board.rows}x{board.cols}"


def _boards_of(sizes: Any) -> list[Board]:
    """A board for each size, which may be an oblong such as `3x4`."""
    listed = arguments.sizes(sizes)
    for size in listed or [""]:
        if size is None or isinstance(size, Board) or arguments.is_path(size):
            raise OptionError("bad-compared-size", given=quoted(size))
    return list(dict.fromkeys(map(arguments.board, listed)))
