"""The next deduction from a player's queens and crosses, or the first of those that is wrong."""

from bisect import bisect_left
from collections.abc import Callable

from damero.model.budget import Budget
from damero.model.cell import NO_CELLS, Array, as_pairs
from damero.model.notes import Faults, Note
from damero.model.outcome import certify
from damero.results import Hint, Question, Verdict
from damero.solving.deduction import search
from damero.solving.deduction.player import Player, Position


def hint(
    question: Question,
    position: Position,
    given: int,
    clashes: Callable[[Array], Faults],
    budget: Budget,
) -> Hint | Verdict | None:
    """Give the hint, or None if the puzzle itself has no solution. It may raise `OutOfTime`.

    The first of the position's queens are `given` by the puzzle, and the rest are the player's.
    `clashes` is the puzzle's rule for some queens.
    """
    units, scene = position.units, question.scene._replace(given=NO_CELLS)
    solution = search.first(units, position.open_cells(), budget)
    if solution is not None:
        certify(clashes(units.pairs(solution)))
        step = Player(position, solution, budget).step()
        return Hint(question._replace(scene=scene._replace(written=position.contents())), step)
    mistake = _first_mistake(position, given, clashes, budget)
    if mistake is None:
        return None
    scene = scene._replace(faults=mistake.cells)
    return Verdict(question._replace(scene=scene), Faults.of([mistake]))


def _first_mistake(
    position: Position, given: int, clashes: Callable[[Array], Faults], budget: Budget
) -> Note | None:
    """The first mark that no solution keeps along with the earlier ones. Queens come first."""
    own, queens, crosses = position.queens[:given], position.queens[given:], position.crosses
    marks = [*queens, *crosses]

    def leave_none(first: int, stop: int) -> bool:
        """Whether no solution keeps this slice of the marks."""
        crossed = marks[max(first, len(queens)) : stop]
        fewer = position._replace(queens=[*own, *queens[first:stop]], crosses=crossed)
        return search.first(position.units, fewer.open_cells(), budget) is None

    if leave_none(0, 0):
        return None
    place = bisect_left(range(len(marks)), True, key=lambda last: leave_none(0, last + 1))
    cell, is_wrong_by_itself = marks[place], leave_none(place, place + 1)
    if place >= len(queens):
        if cell in position.queens:
            return Note("wrong-cross.on-a-queen", [cell])
        return Note("wrong-cross" if is_wrong_by_itself else "wrong-cross.with-others", [cell])
    faults = clashes(as_pairs(position.queens[: given + place + 1]))
    if faults.total:
        return Note("wrong-queen.clash", [cell], why=faults.first[0])
    return Note("wrong-queen" if is_wrong_by_itself else "wrong-queen.with-others", [cell])
