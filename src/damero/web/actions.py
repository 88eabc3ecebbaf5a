"""What the page can ask about any puzzle's position. `docs/page.md` describes each answer."""

from collections.abc import Callable, Iterator
from enum import StrEnum
from typing import NamedTuple, TypeAlias

import numpy as np

from damero import language
from damero.api import fields, lessons
from damero.api.answers import Found, Impossible, Unknown, report_of, why_of
from damero.api.fields import Body
from damero.api.position import Offer, Position
from damero.core.notes import Note
from damero.core.steps import Step
from damero.draw.scene import NO_CELLS, Scene, contents, frames
from damero.formats.report import CellList, Status
from damero.web import links

Answer: TypeAlias = dict[str, object]


class _State(StrEnum):
    """The statuses that only the page has."""

    UNFINISHED = "unfinished"
    SOLVED = "solved"
    PLAYED = "played"
    OPENED = "opened"
    REFUSED = "refused"


class _Asked(NamedTuple):
    puzzle: str
    position: Position
    body: Body


def names(kind: type[Position]) -> list[str]:
    """The actions that all puzzles have, and then those of this one's own buttons."""
    return [*_SHARED, *kind({}).actions()]


def answer(puzzle: str, kind: type[Position], action: str, body: Body) -> Answer:
    """The answer to one of the `names`."""
    position = kind(body)
    if action in _SHARED:
        return _SHARED[action](_Asked(puzzle, position, body))
    offer = position.actions()[action](body)
    if not isinstance(offer, Offer):
        return _unsolved(offer)
    return {"status": Status.FOUND, "position": offer.position, "notes": offer.notes}


def _unsolved(result: Impossible | Unknown) -> Answer:
    answer: Answer = {"status": result.status, "reason": result.reason}
    if isinstance(result, Impossible) and result.core is not None:
        answer |= {"core": result.core, "why": why_of(result), "steps": result.steps}
    return answer


def _view(asked: _Asked) -> Answer:
    puzzle, position, _ = asked
    faults = position.faults()
    done, total = position.progress()
    status: Status | _State
    if faults.total:
        status = Status.INVALID
    elif done == total:
        status = _State.SOLVED
    else:
        status = _State.UNFINISHED
    facts = {"done": done, "total": total, **position.facts()}
    screen = {
        "link": links.written(puzzle, position.as_fields()),
        "goal": language.say(f"page.goal-{puzzle}", **facts),
        "progress": language.say(f"page.progress-{puzzle}", **facts),
        "board": _drawing(position),
    }
    return {"status": status, "faults": faults.first, **facts, "screen": screen}


def _drawing(position: Position) -> Answer:
    """The position's scene, as the page's script draws it."""
    scene = position.scene()
    return {
        **_ground(scene),
        "contents": [{"cell": cell, "value": value} for cell, value in contents(scene).items()],
        "given": CellList(scene.given),
        "marked": scene.marks,
        "faulty": scene.faults,
        "lit": CellList(position.lit()),
        "line": CellList(scene.line),
        "totals": [
            {"number": total.number, "state": total.state, "title": total.title.message}
            for total in position.totals()
        ],
    }


def _ground(scene: Scene) -> Answer:
    return {
        "rows": scene.rows,
        "cols": scene.cols,
        "blocked": CellList(scene.blocked),
        "fills": [{"cell": cell, "colour": colour} for cell, colour in scene.fills.items()],
        "borders": scene.borders,
        "tags": [{"cell": cell, "tag": tag} for cell, tag in scene.tags.items()],
    }


def _play(asked: _Asked) -> Answer:
    _, position, body = asked
    move = position.moves().get(str(body.get("move")))
    if move is None:
        raise fields.bad_field("move")
    after = move(body)
    if isinstance(after, Note):
        return {"status": _State.REFUSED, "reason": after}
    return {"status": _State.PLAYED, "position": type(position)(after).as_fields()}


def _open(asked: _Asked) -> Answer:
    linked = links.read(str(asked.body.get("link")), asked.puzzle, type(asked.position))
    if linked is None:
        return {"status": _State.REFUSED, "reason": Note("bad-link")}
    return {"status": _State.OPENED, "position": linked.as_fields()}


def _finish(asked: _Asked) -> Answer:
    _, position, body = asked
    seconds = fields.seconds(body)
    faults = position.faults()
    if faults.total:
        return {"status": Status.IMPOSSIBLE, "reason": faults.first[0]}
    done, total = position.progress()
    if done == total:
        return {"status": _State.SOLVED}
    result = position.finish(seconds)
    if not isinstance(result, Found):
        return _unsolved(result)
    return {"status": Status.FOUND, **position.way_to(result)._asdict()}


def _steps(asked: _Asked) -> Answer:
    _, position, body = asked
    show = str(body.get("show"))
    seconds = fields.seconds(body)
    is_lesson = show not in position.shows() and show in lessons.plans()
    result = lessons.lesson(show) if is_lesson else position.watch(show, seconds)
    report = report_of(result)
    assert report.scene is not None
    return {
        "status": Status.SHOWN,
        "board": _ground(report.scene),
        "steps": result.steps,
        "lines": _line_changes(frames(report.scene, report.steps, report.trace)),
    }


def _line_changes(replayed: Iterator[tuple[Step, Scene]]) -> Iterator[Answer]:
    """For each step, how many cells of the line before it to `keep`, and those to `add`."""
    before = NO_CELLS
    for _, scene in replayed:
        goes_on = np.array_equal(scene.line[: len(before)], before)
        kept = len(before) if goes_on else 0
        yield {"keep": kept, "add": CellList(scene.line[kept:])}
        before = scene.line


_SHARED: dict[str, Callable[[_Asked], Answer]] = {
    "view": _view,
    "play": _play,
    "open": _open,
    "finish": _finish,
    "steps": _steps,
}
INSTANT = ("view", "play", "open")
