"""What the page is built from: its words, and the tabs of each puzzle in the registry."""

from collections.abc import Mapping, Sequence

from damero import locale, registry
from damero.draw import svg
from damero.model import limits
from damero.model.notes import Note
from damero.solving.puzzle import LessonPlan, puzzle_named
from damero.web import screen
from damero.web.position import Position, position_in, positions_of
from damero.web.tab import Control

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
    pieces = [position_in(puzzle, {}).scene().piece for puzzle in registry.PUZZLES]
    return {
        "lang": spoken,
        "other_lang": following,
        "languages": every,
        "words": words,
        "tabs": [_tab(puzzle, kind) for puzzle in registry.PUZZLES for kind in _kinds(puzzle)],
        "shows": {
            puzzle: _shows(positions_of(puzzle)[0].shows_by_route(), puzzle_named(puzzle).lessons)
            for puzzle in registry.PUZZLES
        },
        "pieces": {p.symbol: "".join(map(svg.element, p.shapes)) for p in pieces if p},
        "side": limits.PAGE_SIDE.most,
        "pixels": limits.PAGE_PIXELS.most,
    }


def _kinds(puzzle: str) -> list[type[Position]]:
    """From the one that the puzzle opens on."""
    return sorted(positions_of(puzzle), key=lambda kind: not kind.tab.opens_first)


def _tab(puzzle: str, kind: type[Position]) -> dict[str, object]:
    """It has its first screen, so that a board can be shown before the library is asked."""
    tab = kind.tab
    first = kind({"rows": tab.first_side})
    return {
        **tab._asdict(),
        "name": puzzle,
        "mode": kind.mode,
        "position": first.as_fields(),
        "screen": screen.screen(puzzle, first, screen.faults_of(first)),
        "chequered": first.scene().chequered,
        "totalled": bool(first.totals()),
        "controls": _rows(tab.controls),
        "sections": [{"word": s.word, "controls": _rows(s.controls)} for s in tab.sections],
        "shows": _shows(kind.shows(), puzzle_named(puzzle).lessons if kind.mode is None else ()),
        "lighting": tab.lighting._asdict() if tab.lighting else None,
        "typing": tab.typing._asdict() if tab.typing else None,
    }


def _rows(controls: Sequence[Sequence[Control]]) -> list[list[dict[str, object]]]:
    return [[control._asdict() for control in row] for row in controls]


def _shows(methods: Mapping[str, Note], lessons: Sequence[LessonPlan]) -> list[dict[str, str]]:
    titles = {name: title.message for name, title in methods.items()}
    titles |= {plan.name: locale.say(f"page.show-{plan.name}") for plan in lessons}
    return [{"name": name, "title": title} for name, title in titles.items()]
