"""The verdict on queens that were handed in."""

from typing import Any

from damero.api.answers import Question, Verdict, with_faults
from damero.api.given_queens import handed_in
from damero.api.inputs import GivenCells
from damero.api.judging import Judged, verdict
from damero.api.placements import Told
from damero.core.cell import distinct
from damero.puzzles.regions import rules
from damero.puzzles.regions.place import RegionsPosition


def checked(
    position: RegionsPosition, question: Question, cells: Any, base: int | None, by_columns: bool
) -> Verdict:
    regions, board = position

    def judged(given: GivenCells) -> Judged:
        queens, _, notation = given
        faults = rules.faults(regions.numbers, board, queens, regions.name_of)

        def with_the_queens() -> Question:
            scene = with_faults(question.scene._replace(labels=notation, standing=queens), faults)
            return question._replace(scene=scene, notation=notation)

        return Judged(with_the_queens, faults, lambda: distinct(queens).tobytes())

    found, read_as, _ = handed_in(cells, Told(board, regions.side, base, by_columns))
    return verdict(map(judged, found), len(found), (*question.read_as, *read_as))
