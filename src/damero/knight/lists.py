"""The list of a board's tours, as a result."""

from collections.abc import Iterator
from functools import cache

from damero.backends.workers import within
from damero.files.write.to_list import CellLists
from damero.knight import results
from damero.knight.counting import listing
from damero.knight.problem import TourRequest
from damero.knight.results import Tour
from damero.knight.solvers import reasons
from damero.knight.solvers.portfolio import as_grid, as_path, tour
from damero.model import limits
from damero.model.board import Board
from damero.model.budget import Budget
from damero.model.cell import Array
from damero.model.outcome import Outcome, Refutation, Solution
from damero.results import Impossible, Question
from damero.solving.listing import Listing


def of_tours(
    question: Question, request: TourRequest, limit: int | None, budget: Budget
) -> Listing[Tour]:
    """A board over the limit is refused at once, but no tour is sought until one is wanted."""
    board = question.board
    _require_listable(board, request)
    of_one = results.of_tour(board, request, question.notation)._replace(fields=question.fields)

    @cache
    def first() -> Outcome:
        return within(budget, lambda: _first(board, request, budget))

    def from_the_first() -> Iterator[Array]:
        yield from _from(first(), board, request, budget)

    def found(_: Question, path: Solution) -> Tour:
        return Tour(of_one, path._replace(value=as_grid(board, path.value)))

    def why_none() -> Impossible:
        outcome = first()
        assert isinstance(outcome, Refutation)
        return Impossible(of_one, outcome)

    form = CellLists(csv_header="tour,row,col")
    return Listing(question, found, from_the_first(), limit, why_none, form, "tours")


def batches(board: Board, request: TourRequest, budget: Budget) -> Iterator[Array]:
    """Every tour, as M×K×2 arrays."""
    _require_listable(board, request)
    return _from(_first(board, request, budget), board, request, budget)


def _require_listable(board: Board, request: TourRequest) -> None:
    if not reasons.at_a_glance(board, request):
        limits.LISTING_CELLS.enforce(board.rows * board.cols)


def _first(board: Board, request: TourRequest, budget: Budget) -> Outcome:
    return tour(board, request, random=False, seed=0, budget=budget)


def _from(first: Outcome, board: Board, request: TourRequest, budget: Budget) -> Iterator[Array]:
    if isinstance(first, Solution):
        yield from listing.batches(board, request, as_path(first.value), budget)
