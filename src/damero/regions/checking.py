"""The verdict on queens that were handed in."""

from typing import Any

from damero.draw.scene import with_faults
from damero.files.read.placements import ReadOptions
from damero.files.read.source import Source
from damero.inputs import given_cells
from damero.inputs.handed_in import GivenCells
from damero.model.budget import Budget
from damero.regions import rules
from damero.regions.definition import PUZZLE
from damero.regions.files import lettered
from damero.regions.problem import Problem
from damero.results import Question, Verdict
from damero.solving.checking import Completeness, Judged, alike_placements, judge_all, verdict


def checked(
    problem: Problem, cells: Any, told: ReadOptions, budget_for_all: Budget | None
) -> Verdict:
    """The verdict on a file or a program's values. With a budget, they must be every solution."""
    regions, question = problem.regions, PUZZLE.question(problem)
    answers = [
        lettered.as_drawn(one, regions) if isinstance(one, Source) else one
        for one in given_cells.opened(cells, told.by_columns)
    ]
    found, read_as, _ = given_cells.placed_from(answers, told)

    def judged(given: GivenCells) -> Judged:
        queens, _, notation = given
        faults = rules.faults(problem, queens)

        def with_the_queens() -> Question:
            scene = with_faults(question.scene._replace(labels=notation, standing=queens), faults)
            return question._replace(scene=scene, notation=notation)

        return Judged(with_the_queens, faults, lambda: PUZZLE.identity(problem, queens))

    completeness = Completeness(PUZZLE, [problem], budget_for_all) if budget_for_all else None
    each = judge_all(
        found, judged, lambda batch, model, _: alike_placements(PUZZLE, problem, batch, model)
    )
    return verdict(each, len(found), (*question.read_as, *read_as), completeness)
