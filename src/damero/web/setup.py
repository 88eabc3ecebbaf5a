"""What the page is built from: its words, and the tabs of each puzzle in the registry."""

from collections.abc import Mapping, Sequence

from damero import language, registry
from damero.api.position import Position
from damero.api.record import LessonPlan, Record, record_of
from damero.api.tab import Control
from damero.core import limits
from damero.core.notes import Note
from damero.draw import svg
from damero.web import screen

_PAGE_WORDS = "page."


def setup() -> dict[str, object]:
    """The answer to `GET /api/setup`, in the current language."""
    spoken = language.current()
    every = language.languages()
    following = every[(every.index(spoken) + 1) % len(every)]
    words = {
        key.removeprefix(_PAGE_WORDS): sentence
        for key, sentence in language.catalogue(spoken).items()
        if key.startswith(_PAGE_WORDS)
    }
    words["other-language"] = language.own_name(following)
    words["bad-link"] = language.say("bad-link")
    records = {puzzle: record_of(puzzle) for puzzle in registry.PUZZLES}
    pieces = [record.position({}).scene().piece for record in records.values()]
    return {
        "lang": spoken,
        "other_lang": following,
        "languages": every,
        "words": words,
        "tabs": [_tab(name, one, kind) for name, one in records.items() for kind in _kinds(one)],
        "shows": {
            puzzle: _shows(one.position.shows_by_route(), one.lessons)
            for puzzle, one in records.items()
        },
        "pieces": {p.symbol: "".join(map(svg.element, p.shapes)) for p in pieces if p},
        "side": limits.PAGE_SIDE.most,
        "pixels": limits.PAGE_PIXELS.most,
    }


def _kinds(record: Record) -> list[type[Position]]:
    """From the one that the puzzle opens on."""
    return sorted((record.position, *record.modes()), key=lambda kind: not kind.tab.opens_first)


def _tab(puzzle: str, record: Record, kind: type[Position]) -> dict[str, object]:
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
        "shows": _shows(kind.shows(), record.lessons if kind is record.position else ()),
        "lighting": tab.lighting._asdict() if tab.lighting else None,
        "typing": tab.typing._asdict() if tab.typing else None,
    }


def _rows(controls: Sequence[Sequence[Control]]) -> list[list[dict[str, object]]]:
    return [[control._asdict() for control in row] for row in controls]


def _shows(methods: Mapping[str, Note], lessons: Sequence[LessonPlan]) -> list[dict[str, str]]:
    titles = {name: title.message for name, title in methods.items()}
    titles |= {plan.name: language.say(f"page.show-{plan.name}") for plan in lessons}
    return [{"name": name, "title": title} for name, title in titles.items()]
