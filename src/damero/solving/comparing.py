"""Each textbook method at each size, over repeated trials, as a table or a plot."""

import math
from collections.abc import Callable, Mapping, Sequence
from itertools import product
from random import Random
from statistics import median_low
from time import perf_counter
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from damero.files.report import Report, Status, Table
from damero.inputs import arguments
from damero.model import limits
from damero.model.board import Board
from damero.model.budget import Budget, watcher
from damero.model.immutable import Immutable
from damero.model.notes import Note, OptionError, quoted
from damero.results import Found, Reported, Result, Unknown
from damero.solving import settings
from damero.solving.laboratory import Experiment, algorithm_named
from damero.solving.puzzle import F, P, Puzzle
from damero.solving.solve import solve
from damero.solving.work import Algorithm, SearchKind, Work

if TYPE_CHECKING:
    from damero.draw.shapes import Picture

_COUNTS = ("nodes", "backtracks", "iterations")
_DECIMALS = 5  # of a time in seconds
_SEED_BITS = 32


class Measurement(NamedTuple):
    """One method on one board. Each median and quartile is over all its trials, failed ones too.

    Attributes:
        size: The board's side; or a text such as `"5x6"` if it is not square.
        method: The method's name.
        status: `"found"` if any trial succeeded; or else `"impossible"` or `"unknown"`.
        stats: The median of its `nodes` and `backtracks`, or of its `iterations`.
        seconds: The median time of a trial.
        reason: Why it is unknown, as a `Note` whose code is `"timeout"` if time ran out; else None.
        trials: How many were run: one, unless the method is random; and fewer if time ran out.
        successes: How many of those found a solution.
        evaluations: The median of the cells that were tested and the boards that were scored.
        evaluations_quartiles: Their lower and upper quartile.
        seconds_quartiles: Those of the time.
        is_cut_short: Whether time ran out. The trial that it stopped counts as a failure.
    """

    size: int | str
    method: str
    status: str
    stats: dict[str, int]
    seconds: float
    reason: Note | None
    trials: int
    successes: int
    evaluations: float
    evaluations_quartiles: tuple[float, float]
    seconds_quartiles: tuple[float, float]
    is_cut_short: bool


class Comparison(Reported, Immutable):
    """Methods side by side. It prints as a table, and is a plot in a picture or a notebook.

    Attributes:
        status: `"shown"`.
        results: A `Measurement` for each size and method.
        seed: The seed that gives the same trials again, or None if no method is random.
        settings: Those that were changed, by their names.
    """

    status = Status.SHOWN.value

    def __init__(
        self,
        subject: Note,
        results: list[Measurement],
        sides: dict[Any, float],
        seed: int | None,
        chosen: dict[str, float],
    ) -> None:
        self._subject = subject
        self._sides = sides  # of each size, to place it on the plot
        self.results, self.seed, self.settings = tuple(results), seed, chosen

    def _report(self) -> Report:
        counts = [name for name in _COUNTS if any(name in one.stats for one in self.results)]
        spread = ["solved", "evaluations", "quartiles"]
        shown = ["evaluations", *counts] if self.seed is None else spread
        saved = [*counts, "seconds", "trials", "successes", "evaluations", *_QUARTILES]
        return Report(
            Status.SHOWN,
            above=[self._subject, self._table([*shown, "time"]), *self._remarks()],
            fields={
                "results": [{**one._asdict(), **one.stats} for one in self.results],
                "seed": self.seed,
                "settings": self.settings,
            },
            data=self._table(saved),
            drawing=self._plot,
        )

    def _table(self, own_columns: Sequence[str]) -> Table:
        columns = ["size", "method", "status", *own_columns]
        rows = [[_entries(one).get(name, "") for name in columns] for one in self.results]
        headings = ["seconds" if name == "time" else name for name in columns]
        return Table([Note(f"column.{name}") for name in headings], rows)

    def _remarks(self) -> list[Note]:
        """What a reader needs in order to trust the figures, and to get them again."""
        if self.seed is None:
            return []
        is_cut_short = any(one.is_cut_short for one in self.results)
        cut = [Note("compared.cut-short")] if is_cut_short else []
        return [Note("compared.medians"), *cut, *self._recipe()]

    def _recipe(self) -> list[Note]:
        changed = [f"{name}={value}" for name, value in self.settings.items()]
        told = [Note("compared.settings", names=changed)] if changed else []
        return [*told, Note("seed", seed=self.seed)]

    def _plot(self) -> "Picture":
        from damero.draw import layout, plot

        labels = {side: str(size) for size, side in self._sides.items()}

        def panel(heading: Note, measure: str, least: float) -> "Picture":
            series: dict[str, list[plot.Sample]] = {one.method: [] for one in self.results}
            for one in sorted(self.results, key=lambda one: self._sides[one.size]):
                values = getattr(one, measure), *getattr(one, f"{measure}_quartiles")
                median, low, high = (max(least, value) for value in values)  # a log has no 0
                sample = plot.Sample(self._sides[one.size], median, (low, high), _is_final(one))
                series[one.method].append(sample)
            return plot.by_size(series, labels, heading.message, Note("plot.size").message)

        work = panel(Note("plot.evaluations"), "evaluations", 1)
        time = panel(Note("plot.seconds"), "seconds", 10**-_DECIMALS)
        notes = [] if self.seed is None else [Note("plot.bars"), *self._recipe()]
        if not all(map(_is_final, self.results)):
            notes.insert(0, Note("plot.unfinished"))
        return layout.stacked([work, time], self._subject.message, [one.message for one in notes])

    def __repr__(self) -> str:
        return self._text()

    def _repr_svg_(self) -> str:
        from damero.draw import svg

        return svg.paint(self._plot())


_QUARTILES = ("evaluations-low", "evaluations-high", "seconds-low", "seconds-high")


def _is_final(one: Measurement) -> bool:
    """Whether every trial ended with an answer."""
    return one.status == Status.IMPOSSIBLE or one.successes == one.trials


def _entries(one: Measurement) -> dict[str, Any]:
    """What each column of a table has for a measurement."""
    status = Note(f"status.{one.status}")
    if one.reason:
        status = Note("ending.timeout" if one.is_cut_short else "ending.stuck")
    low, high = one.evaluations_quartiles
    quartiles = *one.evaluations_quartiles, *one.seconds_quartiles
    return {
        **one._asdict(),
        **one.stats,
        **dict(zip(_QUARTILES, quartiles, strict=True)),
        "status": status,
        "solved": f"{one.successes}/{one.trials}" + "*" * one.is_cut_short,
        "quartiles": f"{round(low)}-{round(high)}" if one.trials > 1 else "",
        "time": f"{one.seconds:.{_DECIMALS}f}",
    }


def compare(
    puzzle: Puzzle[P, F],
    problem_on: Callable[[Board], P],
    subject: Note,
    sizes: object,
    names: object,
    timeout: object,
    seed: object = None,
    trials: object = 1,
    given_settings: object = (),
) -> Comparison:
    """Run the named methods, or else all, on the problem of each size."""
    boards = _boards_of(sizes)
    named = [algorithm_named(name, puzzle.algorithms) for name in arguments.one_or_several(names)]
    algorithms = list(dict.fromkeys(named or puzzle.algorithms))
    chosen = settings.chosen(given_settings, [one for each in algorithms for one in each.settings])
    count = arguments.whole(trials, "trials")
    limits.TRIALS.enforce(count)
    whole = arguments.budget(timeout, seed=seed, random=True)
    for board, algorithm in product(boards, algorithms):
        puzzle.require_room(board, algorithm)  # now, and not after minutes of the others
    rng = Random(whole.seed)
    seeds = [rng.getrandbits(_SEED_BITS) for _ in range(count)]
    results = []
    for done, (board, algorithm) in enumerate(product(boards, algorithms)):
        watcher().progress(done, len(boards) * len(algorithms))
        own_seeds = seeds if algorithm.kind is SearchKind.LOCAL else [0]
        budget = arguments.budget(timeout)
        results.append(_measured(puzzle, problem_on(board), algorithm, own_seeds, chosen, budget))
    sides = {_size(board): math.sqrt(board.rows * board.cols) for board in boards}
    is_random = any(algorithm.kind is SearchKind.LOCAL for algorithm in algorithms)
    return Comparison(subject, results, sides, whole.seed if is_random else None, chosen)


def _measured(
    puzzle: Puzzle[P, F],
    problem: P,
    algorithm: Algorithm,
    seeds: Sequence[int],
    chosen: Mapping[str, float],
    budget: Budget,
) -> Measurement:
    """Run a trial with each seed in turn, for as long as the budget lasts."""
    runs: list[Result] = []
    times, is_cut_short = [], False
    for seed in seeds:
        budget.seed = seed
        work = Work(algorithm, budget, settings=chosen)
        started = perf_counter()
        runs.append(solve(puzzle, problem, budget, experiment=Experiment(work)))
        times.append(perf_counter() - started)
        if not budget.seconds_left():
            is_cut_short = len(runs) < len(seeds) or isinstance(runs[-1], Unknown)
            break
    found = [run for run in runs if isinstance(run, Found)]
    best = found[0] if found else runs[-1]
    stats = [run.stats or {} for run in runs]
    evaluations, work_spread = _spread([run.evaluations or 0 for run in runs])
    seconds, time_spread = _spread(times)
    return Measurement(
        _size(best.board),
        algorithm.name,
        best.status,
        {name: median_low(one[name] for one in stats) for name in stats[0]},
        max(seconds, 10**-_DECIMALS),
        best.reason if isinstance(best, Unknown) else None,
        len(runs),
        len(found),
        evaluations,
        work_spread,
        time_spread,
        is_cut_short,
    )


def _spread(values: Sequence[float]) -> tuple[float, tuple[float, float]]:
    """The median and the quartiles, each an integer if it is whole."""
    quantiles = np.quantile(values, [0.25, 0.5, 0.75]).round(_DECIMALS).tolist()
    low, median, high = (int(one) if one.is_integer() else one for one in quantiles)
    return median, (low, high)


def _size(board: Board) -> int | str:
    return board.rows if board.rows == board.cols else f"{board.rows}x{board.cols}"


def _boards_of(sizes: Any) -> list[Board]:
    """A board for each size, which may be an oblong such as `3x4`."""
    listed = arguments.sizes(sizes)
    for size in listed or [""]:
        if size is None or isinstance(size, Board) or arguments.is_path(size):
            raise OptionError("bad-compared-size", given=quoted(size))
    return list(dict.fromkeys(map(arguments.board, listed)))
