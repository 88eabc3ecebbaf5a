"""The view of a position: all that the page needs in order to show it, as JSON."""

from typing import Any

from damero.files.report import CellList, Status
from damero.files.write.to_json import Encoded
from damero.model.cell import Notation, as_cells
from damero.model.notes import Faults, Note, worded
from damero.web import links
from damero.web.position import Position
from damero.web.scene_diff import SceneDiffer
from damero.web.tab import Message, Tab, View, tab_for

SOLVED, _UNFINISHED = "solved", "unfinished"
_SHOWN_FAULTS = 3


def tab_id(puzzle: str, tab: Tab[Any]) -> str:
    """The name of a tab in the scripts. Browsers store each tab's position under it."""
    return f"{puzzle}-{tab.mode}" if tab.mode else puzzle


def view_of(puzzle: str, position: Position) -> Encoded:
    """The answer to the action `view`, which also comes with every new position."""
    fields = position.as_fields()
    tab = tab_for(puzzle, fields)
    position = tab.position.parse(fields)  # refuse one that the page could not send back
    faults = Faults.of(position.unreadable()).plus(tab.faults(position))
    view = tab.view(position, faults)
    if view.dead_end and not faults.total:
        faults = Faults.of([view.dead_end])

    done, total = position.progress()
    facts = facts_of(position, view)
    name, notation = tab_id(puzzle, tab), position.notation
    status, message = _verdict(faults, done == total, Note(f"page.progress-{name}", **facts))
    tone, notes = view.message or message
    is_solved = status == SOLVED and tab.layout.can_be_finished
    screen = {
        "tab": name,
        "link": links.written(puzzle, fields),
        "task": links.written(puzzle, position.bare().as_fields()),
        "goal": worded(goal_of(name, position, view), notation),
        "texts": view.texts,
        "unreadable": view.unreadable,
        "pad": view.pad,
        "is_for_paper": bool(view.title or view.working),
        "is_solved": is_solved,
        "tone": tone,
        "sentences": [worded(note, notation) for note in notes],
        "working": [worded(note, notation) for note in view.working],
        "board": _board(view._replace(lit=None) if is_solved else view, faults, notation),
    }
    if view.lit is not None:
        facts["lit"] = CellList(view.lit)
    answer = {"status": status, "faults": faults.first, **facts}
    return Encoded.of({**answer, "position": fields, "screen": screen}, notation)


def facts_of(position: Position, view: View) -> dict[str, Any]:
    done, total = position.progress()
    return {"done": done, "total": total, **view.facts}


def goal_of(name: str, position: Position, view: View) -> Note:
    """What the player is to do on the tab with this id."""
    return view.goal or Note(f"page.goal-{name}", **facts_of(position, view))


def _verdict(faults: Faults, is_full: bool, progress: Note) -> tuple[str, Message]:
    """A position's status, and the usual sentences for that."""
    if faults.total:
        unsaid = faults.total - _SHOWN_FAULTS
        more = [Note("page.more-faults", count=unsaid)] if unsaid > 0 else []
        return Status.INVALID, Message("bad", [*faults.first[:_SHOWN_FAULTS], *more, progress])
    if is_full:
        return SOLVED, Message("good", [Note("page.solved")])
    return _UNFINISHED, Message("", [progress])


def _board(view: View, faults: Faults, notation: Notation) -> Encoded:
    scene = view.scene
    if faults.total and not scene.faults:
        scene = scene._replace(faults=faults.first[0].cells)
    lit = () if view.lit is None else as_cells(view.lit)
    return SceneDiffer(notation).diff(scene, {**view.layers, "lit": lit}, view.totals)
