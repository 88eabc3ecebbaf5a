"""Solve a position, give a hint for it, or prove that it is impossible."""

from collections.abc import Iterator, Sequence

from damero.draw.scene import NO_CELLS
from damero.model.board import Board
from damero.model.budget import Budget, OutOfTime
from damero.model.cell import Cell, as_cells
from damero.model.notes import Faults, Note
from damero.model.outcome import Refutation
from damero.model.steps import Step
from damero.regions import results
from damero.regions.results import Hint, RegionPlacement
from damero.regions.solvers import portfolio, proof
from damero.regions.solvers.portfolio import RegionsPosition
from damero.regions.teaching import mistakes, working
from damero.results import Impossible, Question, Unknown, Verdict
from damero.solving.exporting import NoProof

_STEPS_SHARE = 0.8  # of the time that is left, so that there is still some to print them


def solved(
    position: RegionsPosition, question: Question, with_steps: bool, budget: Budget
) -> RegionPlacement | Impossible | Unknown:
    try:
        outcome = portfolio.place(position, budget)
    except OutOfTime as error:
        return Unknown(question, error.reason)
    result: RegionPlacement | Impossible
    if isinstance(outcome, Refutation):
        result, solution = Impossible(question, outcome), None
    else:
        result = RegionPlacement(question, position.regions, outcome)
        solution = position.regions.units.bits(as_cells(outcome.queens))
    if with_steps:
        result.steps = tuple(_steps_in_time(position, solution, budget))
    return result


def _steps_in_time(
    position: RegionsPosition, solution: int | None, budget: Budget
) -> Iterator[Step]:
    """The answer is known already, and is not lost for want of its last steps."""
    try:
        yield from working.steps(position, solution, Budget(_STEPS_SHARE * budget.seconds_left()))
    except OutOfTime:
        budget.watcher.warn(Note("regions-step.no-time"))
        yield Step("note", Note("regions-step.no-time"))


def hint(
    position: RegionsPosition,
    question: Question,
    pins: Sequence[Cell],
    crosses: Sequence[Cell],
    budget: Budget,
) -> Hint | Verdict | Impossible | Unknown:
    """`pins` and `crosses` are the position's own, in the order in which they were given."""
    regions = position.regions
    try:
        solution = portfolio.decide(position, budget)
        if not isinstance(solution, Refutation):
            step = working.Player(position, solution, budget).step()
            scene = question.scene._replace(written=working.contents(position), given=NO_CELLS)
            return Hint(question._replace(scene=scene), step)
        bare = RegionsPosition(regions, Board(regions.side))
        of_the_puzzle = portfolio.decide(bare, budget)
        if isinstance(of_the_puzzle, Refutation):
            about_it = results.about(bare, question.notation, question.scene.are_tags_drawn)
            return Impossible(about_it._replace(read_as=question.read_as), of_the_puzzle)
        mistake = mistakes.first(regions, pins, crosses, budget)
    except OutOfTime as error:
        return Unknown(question, error.reason)
    scene = question.scene._replace(faults=mistake.cells, given=NO_CELLS)
    return Verdict(question._replace(scene=scene), Faults.of([mistake]))


def proof_chunks(position: RegionsPosition, budget: Budget) -> Iterator[bytes]:
    """The proof of an impossible position. It raises `NoProof` if there is none to write."""
    try:
        yield from proof.lemmas(position.regions.units, position.open_cells(), budget)
    except proof.ViolatorTooLarge:
        raise NoProof(Note("no-proof.counting")) from None
