"""All that the page shows of a position."""

from damero.model.notes import Faults, Note, worded
from damero.web import links
from damero.web.drawing import Sketcher
from damero.web.position import Position, Saying

_SHOWN_FAULTS = 3


def faults_of(position: Position) -> Faults:
    """What its rule finds; or else a plain dead end, since that is no more right."""
    faults = position.faults()
    dead_end = None if faults.total else position.dead_end()
    return faults if dead_end is None else Faults.of([dead_end])


def facts_of(position: Position) -> dict[str, object]:
    done, total = position.progress()
    return {"done": done, "total": total, **position.facts()}


def heading(puzzle: str, position: Position) -> dict[str, object]:
    """What stands round the board. It follows the position while steps are played, too."""
    goal = Note(f"page.goal-{position.mode or puzzle}", **facts_of(position))
    return {
        "link": links.written(puzzle, position.as_fields()),
        "goal": worded(goal, position.notation),
        "texts": position.texts(),
    }


def screen(puzzle: str, position: Position, faults: Faults) -> dict[str, object]:
    tone, notes = position.saying() or _saying(puzzle, position, faults)
    scene = position.scene()
    if faults.total and not scene.faults:
        scene = scene._replace(faults=faults.first[0].cells)
    return {
        **heading(puzzle, position),
        "tone": tone,
        "sentences": [worded(note, position.notation) for note in notes],
        "board": Sketcher(position.notation).changes(scene, position.lit(), position.totals()),
    }


def _saying(puzzle: str, position: Position, faults: Faults) -> Saying:
    done, total = position.progress()
    progress = Note(f"page.progress-{position.mode or puzzle}", **facts_of(position))
    if faults.total:
        unsaid = faults.total - _SHOWN_FAULTS
        more = [Note("page.more-faults", count=unsaid)] if unsaid > 0 else []
        return Saying("bad", [*faults.first[:_SHOWN_FAULTS], *more, progress])
    if done == total:
        return Saying("good", [Note("page.solved"), progress])
    return Saying("", [progress])
