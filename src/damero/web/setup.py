"""What the page is built from: its words, and the tabs of each puzzle in the registry."""

from collections.abc import Sequence
from typing import Any

from damero import locale, registry
from damero.draw import svg
from damero.model import limits
from damero.model.levels import LEVELS
from damero.web.layout import Control
from damero.web.tab import Tab, tabs_of, titled
from damero.web.view import tab_id, view_of

_PAGE_WORDS = "page."


def setup() -> dict[str, object]:
    """The answer to `GET /api/setup`, in the current language."""
    spoken = locale.current()
    every = locale.languages()
    following = every[(every.index(spoken) + 1) % len(every)]
    words = {
        key.removeprefix(_PAGE_WORDS): sentence
        for key, sentence in locale.catalogue(spoken).items()
        if key.startswith(_PAGE_WORDS)
    }
    words["other-language"] = locale.own_name(following)
    words["bad-link"] = locale.say("bad-link")
    tabs, pieces = [], {}
    for puzzle in registry.PUZZLES:
        # A puzzle opens on its first tab here: the game, which any plain question follows.
        for tab in sorted(
            tabs_of(puzzle), key=lambda tab: (not tab.supply, tab.layout.can_be_finished)
        ):
            first = tab.opening()
            view = tab.view(first, tab.faults(first))
            tabs.append(
                {
                    **_declared(puzzle, tab),
                    "view": view_of(puzzle, first),  # so that a board shows before any request
                    "chequered": view.scene.chequered,
                    "totalled": bool(view.totals),
                }
            )
            if piece := view.scene.piece:
                pieces[piece.symbol] = "".join(map(svg.element, piece.shapes))
    return {
        "lang": spoken,
        "other_lang": following,
        "languages": every,
        "words": words,
        "tabs": tabs,
        "pieces": pieces,
        "levels": LEVELS,
        "pixels": limits.PAGE_PIXELS.most,
    }


def _declared(puzzle: str, tab: Tab[Any]) -> dict[str, object]:
    """A tab's names, its shows and its layout. A puzzle's lessons are on its first tab."""
    layout = tab.layout
    lessons = [] if tab.mode else [plan.name for plan in tab.puzzle.lessons]
    shows = {**tab.shows, **titled(*lessons)}
    return {
        "id": tab_id(puzzle, tab),
        "name": puzzle,
        "mode": tab.mode,
        "shows": [{"name": name, "title": title.message} for name, title in shows.items()],
        "sides": [*tab.supply.sides] if tab.supply else None,
        **layout._asdict(),
        "controls": _rows(layout.controls),
        "sections": [{"word": s.word, "controls": _rows(s.controls)} for s in layout.sections],
        "lighting": layout.lighting._asdict() if layout.lighting else None,
        "typing": layout.typing._asdict() if layout.typing else None,
    }


def _rows(controls: Sequence[Sequence[Control]]) -> list[list[dict[str, object]]]:
    return [[control._asdict() for control in row] for row in controls]
