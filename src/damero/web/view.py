"""The view of a position: all that the page needs in order to show it, as JSON."""

from typing import Any

from damero.files.report import CellList, Status
from damero.files.write.to_json import Encoded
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
    faults = tab.faults(position)
    view = tab.view(position, faults)
    if view.dead_end and not faults.total:
        faults = Faults.of([view.dead_end])

    done, total = position.progress()
    facts = {"done": done, "total": total, **view.facts}
    if view.lit is not None:
        facts["lit"] = CellList(view.lit)
    name, notation = tab.mode or puzzle, position.notation
    status, message = _verdict(faults, done == total, Note(f"page.progress-{name}", **facts))
    tone, notes = view.message or message
    screen = {
        "tab": tab_id(puzzle, tab),
        "link": links.written(puzzle, fields),
        "goal": worded(Note(f"page.goal-{name}", **facts), notation),
        "texts": view.texts,
        "tone": tone,
        "sentences": [worded(note, notation) for note in notes],
        "board": _board(view, faults, SceneDiffer(notation)),
    }
    answer = {"status": status, "faults": faults.first, **facts}
    return Encoded.of({**answer, "position": fields, "screen": screen}, notation)


def _verdict(faults: Faults, is_full: bool, progress: Note) -> tuple[str, Message]:
    """A position's status, and the usual sentences for that."""
    if faults.total:
        unsaid = faults.total - _SHOWN_FAULTS
        more = [Note("page.more-faults", count=unsaid)] if unsaid > 0 else []
        return Status.INVALID, Message("bad", [*faults.first[:_SHOWN_FAULTS], *more, progress])
    if is_full:
        return SOLVED, Message("good", [Note("page.solved"), progress])
    return _UNFINISHED, Message("", [progress])


def _board(view: View, faults: Faults, differ: SceneDiffer) -> Encoded:
    scene = view.scene
    if faults.total and not scene.faults:
        scene = scene._replace(faults=faults.first[0].cells)
    return differ.diff(scene, view.lit, view.totals)
