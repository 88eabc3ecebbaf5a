"""The verdict on queens that were handed in."""

from collections.abc import Container, Hashable
from typing import Any

from damero.files.read.placements import Told
from damero.files.read.source import Source
from damero.inputs import given_cells
from damero.inputs.handed_in import GivenCells
from damero.model.budget import Budget
from damero.model.cell import Array, distinct
from damero.model.notes import Note
from damero.regions import rules
from damero.regions.files import lettered
from damero.regions.solvers import listing
from damero.regions.solvers.portfolio import RegionsPosition
from damero.results import Question, Verdict, with_faults
from damero.solving.checking import Completeness, Judged, missing_cells, verdict


def checked(
    position: RegionsPosition,
    question: Question,
    cells: Any,
    told: Told,
    budget_for_all: Budget | None,
) -> Verdict:
    """With `budget_for_all`, the answers must be every solution."""
    regions, board = position
    answers = [
        lettered.as_drawn(one, regions) if isinstance(one, Source) else one
        for one in given_cells.opened(cells, told.by_columns)
    ]
    found, read_as, _ = given_cells.placed_from(answers, told)

    def judged(given: GivenCells) -> Judged:
        queens, _, notation = given
        faults = rules.faults(regions.numbers, board, queens, regions.name_of)

        def with_the_queens() -> Question:
            scene = with_faults(question.scene._replace(labels=notation, standing=queens), faults)
            return question._replace(scene=scene, notation=notation)

        return Judged(with_the_queens, faults, lambda: _identity(queens))

    def missing(seen: Container[Hashable], budget: Budget) -> Note | None:
        every = (queens for batch in listing.batches(position, budget) for queens in batch)
        return next((missing_cells(one) for one in every if _identity(one) not in seen), None)

    completeness = Completeness(missing, budget_for_all) if budget_for_all else None
    return verdict(map(judged, found), len(found), (*question.read_as, *read_as), completeness)


def _identity(queens: Array) -> tuple[int, ...]:
    return tuple(distinct(queens).ravel().tolist())
