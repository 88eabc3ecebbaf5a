"""Estimate a count from independent *runs*, each a population, whose spread gives the error.

A population that is too small is usually too low, and its runs look more alike than they should.
So each run is larger than the last, and counts in proportion. The answer is unknown for as long as
a few lucky runs make up most of the total.
"""

import math
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from damero.backends import jobs, memory
from damero.backends.checkpoint import WorkQueue
from damero.backends.kernels import stopped
from damero.draw.text import raised
from damero.files.report import Report, Status, Table
from damero.model.budget import Budget, OutOfTime, timed_by
from damero.model.cell import Array
from damero.model.notes import Note
from damero.model.outcome import certify
from damero.results import Interrupted, Question, Result, Summary, Unknown
from damero.solving.population import Population, Sampler, grown
from damero.solving.puzzle import F, P, Puzzle
from damero.solving.solve import question_of_count

_FIRST_SIZE, _LEAST_FIRST_SIZE = 64, 8  # members; the lesser is for those that are slow to grow
_FIRST_SECONDS = 0.01
_RUNS_A_DOUBLING = 10
_MOST_BYTES = 64 * memory.MEGABYTE  # of one population
_ENGINE_BYTES = 64  # for each member's weight and parent
_MOST_RUNS = 10**6
_LEAST_RUNS = 40  # before the precision may end it, since a few can agree by chance
_LEAST_EFFECTIVE_RUNS = 15  # that the total rests on
_LONGEST_BAR_SECONDS = 10**6  # stands in for no limit
_PLAIN_DIGITS = 6  # a number with no more is written in full


class Figure(NamedTuple):
    log10: float
    relative_error: float

    @property
    def in_words(self) -> Note:
        """The figure with the digits that its error leaves, and one more."""
        percent = float(f"{100 * self.relative_error:.2g}")
        digits = 1 - math.floor(math.log10(max(self.relative_error, 10**-_PLAIN_DIGITS)))
        power = math.floor(self.log10)
        mantissa, _, carry = f"{10 ** (self.log10 - power):.{digits - 1}e}".partition("e")
        power += int(carry)
        number: object = Note("magnitude", mantissa=_decimal(mantissa), power=raised(power))
        if power < _PLAIN_DIGITS:
            number = max(1, round(float(mantissa) * 10**power))
        error = _decimal(np.format_float_positional(round(percent, _PLAIN_DIGITS), trim="-"))
        return Note("roughly", number=number, error=error)


def _decimal(text: str) -> object:
    whole, _, decimals = text.partition(".")
    return Note("decimal", whole=whole, decimals=decimals) if decimals else whole


class Estimate(Result):
    """Roughly how many solutions there are. It is never an exact count.

    Attributes:
        status: `"estimated"`.
        log10: The estimate's logarithm to base 10, since it may be too large for a float.
        relative_error: One standard error, as a fraction of the estimate.
        runs: How many independent runs it comes from.
        seed: The seed that gives it again, if the precision and not the time ended it.
    """

    status = Status.ESTIMATED.value

    def __init__(self, question: Question, figure: Figure, runs: int) -> None:
        super().__init__(question)
        self.log10, self.relative_error = figure
        self.runs, self.seed = runs, question.seed

    def _summary(self) -> Summary:
        return Summary(reason=Figure(self.log10, self.relative_error).in_words)

    def _report(self) -> Report:
        report, figure = super()._report(), Figure(self.log10, self.relative_error)
        said = [Note("estimate", figure=figure.in_words), Note("estimate.meaning")]
        data = Table([Note("column.log10"), Note("column.relative_error")], [figure])
        report = report._replace(above=[*report.above, *said], data=data)
        return report.with_fields(**figure._asdict(), runs=self.runs).with_seed(self.seed)


def pooled(log_counts: Array, sizes: Array) -> Figure | None:
    """The mean of some runs, each weighed by its size. None if it rests on too few of them."""
    highest = float(log_counts.max(initial=-math.inf))
    if highest == -math.inf:
        return None
    weights = sizes / sizes.sum()
    parts = weights * np.exp(log_counts - highest)
    shares = parts / parts.sum()
    effective_runs = 1 / float(np.square(shares).sum())
    if effective_runs < _LEAST_EFFECTIVE_RUNS:
        return None
    # Each run is set against the mean of the others, as a jackknife does.
    variance = float(np.square((shares - weights) / (1 - weights)).sum())
    variance *= effective_runs / (effective_runs - 2)  # Student's, for an error that is estimated
    error = math.sqrt(variance)
    error *= 1 + error  # a total that lacks its share of lucky runs looks steadier than it is
    return Figure((highest + math.log(parts.sum())) / math.log(10), error)


@dataclass(frozen=True)
class _Runs:
    """The runs of one estimate. A run depends on its number alone, so any worker can take it."""

    sampler: Sampler
    seed: int

    def size(self, number: int) -> int:
        first = _FIRST_SECONDS / max(self.sampler.member_seconds, _FIRST_SECONDS / _FIRST_SIZE)
        most = _MOST_BYTES // (self.sampler.member_bytes + _ENGINE_BYTES)
        doublings = min(number / _RUNS_A_DOUBLING, most.bit_length())
        return min(most, int(max(first, _LEAST_FIRST_SIZE) * 2**doublings))

    def grow(self, numbers: range, stop: Array) -> list[Population]:
        return [
            grown(self.sampler, self.size(number), (self.seed, number), stop)
            for number in numbers
            if not stopped(stop)
        ]


class _Tally(WorkQueue):
    """The runs that have ended. They count in order, as a population that dies ends sooner."""

    def __init__(self) -> None:
        super().__init__(_MOST_RUNS)
        self.ended: dict[int, Population] = {}

    def finish(self, run: range, count: Any) -> None:
        self.ended.update(zip(run, count, strict=True))
        super().finish(run, 0)


class _Precise(Exception):
    """The estimate has reached the precision that was asked for."""


def estimate(
    puzzle: Puzzle[P, F], problem: P, budget: Budget, precision: float
) -> Estimate | Unknown:
    """Estimate a problem's count, until the budget's time is up or the error is small enough."""
    question = question_of_count(puzzle, problem)._replace(seed=budget.seed)
    tally = _Tally()
    log_counts: list[float] = []
    sizes: list[int] = []

    def figure() -> Figure | None:
        return pooled(np.array(log_counts, np.float64), np.array(sizes, np.float64))

    def poll(runs: _Runs) -> None:
        while population := tally.ended.pop(len(sizes), None):
            if population.survivors is not None:
                certify(puzzle.batch_faults(problem, population.survivors))
            log_counts.append(population.log_count)
            sizes.append(runs.size(len(sizes)))
            if so_far := figure():
                if len(sizes) >= _LEAST_RUNS and so_far.relative_error <= precision:
                    raise _Precise
                budget.watcher.so_far(Note("estimate.so-far", figure=so_far.in_words))
        budget.check()
        budget.watcher.progress(budget.clock.seconds(), min(budget.seconds, _LONGEST_BAR_SECONDS))

    def answer() -> Estimate | Unknown:
        if last := figure():
            return Estimate(question, last, len(sizes))
        is_barren = len(sizes) >= _LEAST_RUNS and max(log_counts) == -math.inf
        return Unknown(question, Note("runs-found-none" if is_barren else "runs-disagree"))

    try:
        with timed_by(budget.clock):
            sampler = puzzle.sampler(problem, budget)
            if isinstance(sampler, Note):
                return Unknown(question, Note("runs-found-none.proved", reason=sampler))
            runs = _Runs(sampler, budget.seed)
            jobs.work_through(tally, runs.grow, budget.cluster, budget.threads, lambda: poll(runs))
    except (_Precise, OutOfTime):
        pass
    except KeyboardInterrupt:
        raise Interrupted(answer()) from None
    return answer()
