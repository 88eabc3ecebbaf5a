"""The page's searches: "Finish it", hints, and the steps of a show.

Each puts the position's `Problem` to the shared steps. A *show* is a method, a lesson or an
argument that can be watched.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from damero.draw.scene import Scene, frames
from damero.files.report import CellList, Status
from damero.files.write.to_json import Encoded
from damero.model.budget import Budget, DefaultSeconds
from damero.model.cell import Cell
from damero.model.notes import InputError, Note
from damero.model.problem import BaseProblem
from damero.results import Found, Impossible, Result, Unknown, report_of, summary_of, totals_of
from damero.solving import lessons
from damero.solving.laboratory import Experiment
from damero.solving.puzzle import Puzzle
from damero.solving.solve import solve
from damero.web import blame, fields
from damero.web.fields import Body
from damero.web.position import PiecePosition, Position
from damero.web.scene_diff import SceneDiffer
from damero.web.tab import Hint, Tab
from damero.web.view import SOLVED, view_of

_WHY = "why"  # the show of the argument that a position is impossible


def finish(puzzle: str, tab: Tab[Any], position: Position, body: Body) -> dict[str, object]:
    """The answer to the action `finish`, which serves Check, Hint and "Finish it" alike."""
    require_readable(position)
    budget = Budget(DefaultSeconds(fields.seconds(body)))  # so that no part need use it all
    faults = tab.faults(position)
    if faults.total:
        back = _take_back(puzzle, tab, position, blame.most_at_fault(position, faults))
        return {"status": Status.IMPOSSIBLE, "reason": faults.first[0], **back}
    if _is_full(position):
        return {"status": SOLVED}
    result = _solve(tab, position, budget)
    if isinstance(result, Found):
        solved = position.solved_by(np.asarray(result))
        hint = tab.hint(position, result) if tab.hint else next_piece(puzzle, position, result)
        return {
            "status": Status.FOUND,
            "solution": solved.as_fields(),
            "step": hint.position.as_fields(),
            "hint": hint.note,
            "reasons": hint.reasons,
            "cause": fields.of_cells(hint.cause),
            "notes": hint.solution_notes,
            "solution_view": view_of(puzzle, solved),
            "step_view": view_of(puzzle, hint.position),
        }
    answer: dict[str, object] = {"status": result.status, "reason": result.reason}
    if isinstance(result, Impossible):
        why = summary_of(result).notes if result.core is not None else ()
        # A tour's core is its last good cell, but its blame names the bad one too.
        blamed = [*(result.core or ()), *(cell for note in why for cell in note.cells)]
        if result.core is not None:
            answer |= {"core": result.core, "why": why, "steps": result.steps}
        answer |= _take_back(puzzle, tab, position, position.removable(blamed))
    return answer


def require_readable(position: Position) -> None:
    """Refuse to answer about another position than the one that was typed."""
    if faults := position.unreadable():
        raise InputError("page.mend", fault=faults[0])


def _solve(tab: Tab[Any], position: Position, budget: Budget) -> Found | Impossible | Unknown:
    steps = position.board.rows <= tab.worked_side
    return solve(tab.puzzle, position.problem(), budget, steps=steps, why=True)


def _is_full(position: Position) -> bool:
    done, total = position.progress()
    return done == total


def next_piece(puzzle: str, position: Position, solution: Found) -> Hint:
    """The usual hint: the solution's first piece that is not on the board yet."""
    assert isinstance(position, PiecePosition)
    solved = position.solved_by(np.asarray(solution))
    cell = next(cell for cell in solved.cells if cell not in position.cells)
    after = position.with_pieces([*position.cells, cell])
    return Hint(after, Note(f"hint.{puzzle}", [cell]), [Note("page.searched")])


def _take_back(
    puzzle: str, tab: Tab[Any], position: Position, suspects: Sequence[Cell]
) -> dict[str, object]:
    """The offer to take something back, if the player has anything that could go."""
    advice, doubt = blame.advice(tab, position, suspects), tab.doubt and tab.doubt(position)
    if advice is None:
        return {"doubt": doubt}
    view = view_of(puzzle, position.without(advice.cell))
    back = {"note": advice.note, "is_alone": advice.is_wrong_by_itself, "view": view}
    return {"back": back, "doubt": doubt}


def steps(tab: Tab[Any], position: Position, body: Body) -> dict[str, object]:
    """The answer to the action `steps`: a show's steps, and the board after each."""
    require_readable(position)
    show = str(body.get("show"))
    result = _run_show(tab, position, show, body)
    report = report_of(result)
    scene = report.scene
    assert scene is not None
    notation = replace(position, board=result.board).notation  # a lesson has its own board
    # A method that is refused at once has one step, which points at the player's own board.
    is_refused = isinstance(result, Impossible) and len(result.steps) == 1
    scenes: Iterable[Scene]
    if is_refused:
        own = tab.view(position, tab.faults(position)).scene
        scenes = [own._replace(marks=result.steps[0].marks)]
    else:
        scenes = (frame for _, frame in frames(scene, report.steps, report.trace))
    return {
        "status": Status.SHOWN,
        "board": {"rows": scene.rows, "cols": scene.cols, "blocked": CellList(scene.blocked)},
        "steps": Encoded.of(result.steps, notation),
        "frames": list(map(SceneDiffer(notation).diff, scenes)),
        # An argument or a refusal is about the position, and leaves it as it is.
        "is_followed": not is_refused and show != _WHY,
        "has_counters": result.stats is not None,  # they are each step's last fact
        "ending": _ending(result),
    }


def _run_show(tab: Tab[Any], position: Position, show: str, body: Body) -> Result:
    seconds, seed = fields.seconds(body), fields.seed(body)
    if show == _WHY:
        return _solve(tab, position, Budget(DefaultSeconds(seconds)))
    if any(show == plan.name for plan in tab.puzzle.lessons):
        return lessons.lesson(show, seed=seed)
    if show not in tab.shows:
        raise fields.bad_field("show")
    budget = Budget(seconds, seed=seed or 0)
    if tab.watch:
        return tab.watch(position, show, budget)
    is_solved = _is_full(position) and not tab.faults(position).total
    start = position.bare() if is_solved else position
    return run_method(tab.puzzle, start.problem(), show, budget)


def run_method(puzzle: Puzzle[Any, Any], problem: BaseProblem, name: str, budget: Budget) -> Result:
    """Solve a problem in steps, by the textbook method of this name or else in the usual way."""
    if not any(name == algorithm.name for algorithm in puzzle.algorithms):
        # The page's seed is for the textbook methods. The usual solver always shows one answer.
        return solve(puzzle, problem, Budget(budget.seconds), steps=True)
    experiment = Experiment.of(puzzle.algorithms, name, steps=True, tree=None, budget=budget)
    return solve(puzzle, problem, budget, experiment=experiment)


def _ending(result: Result) -> list[Note]:
    """What the steps themselves may not say: why there is no answer, and the work that was done."""
    notes = []
    if isinstance(result, Unknown) or (isinstance(result, Impossible) and not result.steps):
        notes.append(result.reason)
    if totals := totals_of(result):
        notes.append(totals.sentence)
    return notes
