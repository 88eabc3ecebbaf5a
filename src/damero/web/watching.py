"""A method, a lesson or an argument, step by step, and the position that each step leaves."""

from collections.abc import Iterable

from damero.draw.scene import Scene, frames
from damero.files.report import CellList, Status
from damero.files.write.to_json import Encoded
from damero.model import limits
from damero.model.cell import Cell
from damero.model.notes import Note
from damero.model.steps import Content, Step
from damero.results import Impossible, Result, Unknown, report_of, summary_of
from damero.solving import lessons
from damero.web import fields
from damero.web.drawing import Sketcher
from damero.web.fields import Body, Fields
from damero.web.position import Position, Still, Watching

WHY = "why"  # the show of the argument that a position is impossible


def steps(position: Position, body: Body) -> dict[str, object]:
    seed = None if body.get("seed") is None else fields.number(body, "seed", 0, least=0)
    asked = Watching(str(body.get("show")), fields.seconds(body), seed)
    result = _result(position, asked)
    report = report_of(result)
    scene = report.scene
    assert scene is not None
    notation = position.notation_on(result.board)
    sketcher = Sketcher(notation)
    reason = _bare_reason(result)
    scenes: Iterable[Scene]
    if reason is None:
        scenes = (one for _, one in frames(scene, report.steps, report.trace))
    else:
        scenes = [position.scene()._replace(marks=reason.marks)]
    return {
        "status": Status.SHOWN,
        "board": {"rows": scene.rows, "cols": scene.cols, "blocked": CellList(scene.blocked)},
        "steps": Encoded.of(result.steps, notation),
        "frames": list(map(sketcher.changes, scenes)),
        # An argument, or a bare reason, is about the position, and leaves it as it is.
        "is_followed": reason is None and asked.show != WHY,
        "ending": _ending(result),
    }


def _result(position: Position, asked: Watching) -> Result:
    if asked.show == WHY:
        return position.finish(asked.seconds)
    if asked.show not in position.shows() and asked.show in lessons.plans():
        return lessons.lesson(asked.show, seed=asked.seed)
    return position.watch(asked)


def _bare_reason(result: Result) -> Step | None:
    """The only step of a method that was refused at once. It points at the player's own board."""
    if isinstance(result, Impossible) and len(result.steps) == 1:
        return result.steps[0]
    return None


def _ending(result: Result) -> list[Note]:
    """What the steps themselves may not say: why there is no answer, and the work that was done."""
    notes = []
    if isinstance(result, Unknown) or (isinstance(result, Impossible) and not result.steps):
        notes.append(result.reason)
    if result.stats is not None:
        notes.append(summary_of(result).notes[-1])
    return notes


def left_by_a_step(position: Position, body: Body) -> Fields:
    """`still` has the board's `rows`, `cols` and `blocked`, and its `contents` as a layer."""
    show, still = str(body.get("show")), body.get("still")
    if not isinstance(still, dict) or not isinstance(still.get("contents"), list):
        raise fields.bad_field("still")
    limits.PAGE_CELLS.enforce(len(still["contents"]))
    board = fields.board(still)
    contents: dict[Cell, Content] = {}
    for entry in still["contents"]:
        if not isinstance(entry, list) or len(entry) != 3 or not isinstance(entry[2], int | str):
            raise fields.bad_field("still")
        contents[fields.cell({"cell": entry[:2]}, board)] = entry[2]
    return position.showing(Still(show, board, contents))
