"""What the page can ask about any puzzle's position. `docs/page.md` describes each answer."""

from collections import Counter
from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from damero.files.report import Status
from damero.model.cell import Cell
from damero.model.notes import Faults, Note
from damero.results import Found, Impossible, Unknown, cells_at_fault, report_of, summary_of
from damero.web import fields, links, screen, watching
from damero.web.fields import Body, Fields
from damero.web.position import Offer, Position, Printout, position_in, positions_of

Answer: TypeAlias = dict[str, object]


class _State(StrEnum):
    """The statuses that only the page has."""

    UNFINISHED = "unfinished"
    SOLVED = "solved"
    PLAYED = "played"
    OPENED = "opened"
    REFUSED = "refused"


class Asked(NamedTuple):
    puzzle: str
    position: Position
    body: Body

    def checked(self, position: Fields) -> Position:
        return position_in(self.puzzle, position)


def names(puzzle: str) -> list[str]:
    """The actions that all puzzles have, and then those of this one's own buttons."""
    kinds = positions_of(puzzle)
    return [*_SHARED, *(name for kind in kinds for name in kind({}).actions())]


def answer(action: str, asked: Asked) -> Answer:
    """The answer to one of the `names`."""
    if action in _SHARED:
        return _SHARED[action](asked)
    press = asked.position.actions().get(action)
    if press is None:  # it is another mode's
        raise fields.bad_field("action")
    result = press(asked.body)
    if isinstance(result, Printout):
        return {"status": Status.FOUND, "pages": _pages(result.sheet), "key": _pages(result.key)}
    if not isinstance(result, Offer):
        return _unsolved(asked.position, result)
    offered, notes = asked.checked(result.position), list(result.notes)
    if result.is_to_check and str(offered.board) != str(asked.position.board):
        notes.insert(0, Note("page.other-board", board=offered.board))
    return {
        "status": Status.FOUND,
        **_placed(offered),
        "notes": notes,
        "is_to_check": result.is_to_check,
        "faults": result.faults,
    }


def _placed(position: Position) -> Answer:
    """A position, and which of its puzzle's tabs it is for."""
    return {"position": position.as_fields(), "mode": position.mode}


def _pages(printed: Found) -> list[str]:
    from damero.draw import paper, svg

    sheet = report_of(printed).paper
    assert sheet is not None
    return list(map(svg.paint, paper.pages(sheet())))


def _unsolved(position: Position, result: Impossible | Unknown) -> Answer:
    answer: Answer = {"status": result.status, "reason": result.reason}
    if isinstance(result, Impossible) and result.core is not None:
        why = summary_of(result).notes
        answer |= {"core": result.core, "why": why, "steps": result.steps}
        # A tour's core is its last good cell, but its blame names the bad one too.
        blamed = [*result.core, *(cell for note in why for cell in note.cells)]
        answer |= _way_back(position, blamed)
    return answer


def _way_back(position: Position, blamed: Sequence[Cell]) -> Answer:
    suspects = position.suspects(blamed)
    if not suspects:
        return {}
    note = Note("page.take-back" if len(suspects) == 1 else "page.take-back-one", suspects[-1:])
    return {"back": {"note": note, "position": position.without(suspects[-1])}}


def _most_at_fault(position: Position, faults: Faults) -> list[Cell]:
    """Of the player's cells in the first fault, those that are in the most faults."""
    times = Counter(cells_at_fault(faults))
    suspects = position.suspects(faults.first[0].cells)
    most = max((times[cell] for cell in suspects), default=0)
    return [cell for cell in suspects if times[cell] == most]


def view(asked: Asked) -> Answer:
    puzzle, position, _ = asked
    faults = screen.faults_of(position)
    done, total = position.progress()
    status: Status | _State
    if faults.total:
        status = Status.INVALID
    elif done == total:
        status = _State.SOLVED
    else:
        status = _State.UNFINISHED
    return {
        "status": status,
        "faults": faults.first,
        **screen.facts_of(position),
        "screen": screen.screen(puzzle, position, faults),
    }


def _play(asked: Asked) -> Answer:
    _, position, body = asked
    move = position.moves().get(str(body.get("move")))
    if move is None:
        raise fields.bad_field("move")
    after = move(body)
    if isinstance(after, Note):
        return {"status": _State.REFUSED, "reason": after}
    return {"status": _State.PLAYED, **_placed(asked.checked(after))}


def _open(asked: Asked) -> Answer:
    linked = links.read(str(asked.body.get("link")), asked.puzzle)
    if linked is None:
        return {"status": _State.REFUSED, "reason": Note("bad-link")}
    return {"status": _State.OPENED, **_placed(linked)}


def _follow(asked: Asked) -> Answer:
    position = asked.checked(watching.left_by_a_step(asked.position, asked.body))
    heading = screen.heading(asked.puzzle, position)
    return {"status": _State.PLAYED, **_placed(position), "screen": heading}


def _finish(asked: Asked) -> Answer:
    _, position, body = asked
    seconds = fields.seconds(body)
    faults = position.faults()
    if faults.total:
        reason = faults.first[0]
        back = _way_back(position, _most_at_fault(position, faults))
        return {"status": Status.IMPOSSIBLE, "reason": reason, **back}
    done, total = position.progress()
    if done == total:
        return {"status": _State.SOLVED}
    result = position.finish(seconds)
    if not isinstance(result, Found):
        return _unsolved(position, result)
    return {"status": Status.FOUND, **position.way_to(result)._asdict()}


_SHARED: dict[str, Callable[[Asked], Answer]] = {
    "view": view,
    "play": _play,
    "open": _open,
    "follow": _follow,
    "finish": _finish,
    "steps": lambda asked: watching.steps(asked.position, asked.body),
}
INSTANT = ("view", "play", "open", "follow")
