"""What the page is built from: its words, and a tab for each puzzle in the registry."""

from collections.abc import Sequence

from damero import language, registry
from damero.api.record import Record, record_of
from damero.api.tab import Control
from damero.core import limits
from damero.draw import svg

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
        "words": words,
        "tabs": [_tab(puzzle, record) for puzzle, record in records.items()],
        "shows": {puzzle: _shows(record) for puzzle, record in records.items()},
        "pieces": {p.symbol: "".join(map(svg.element, p.shapes)) for p in pieces if p},
        "side": limits.PAGE_SIDE.most,
    }


def _tab(puzzle: str, record: Record) -> dict[str, object]:
    tab = record.position.tab
    first = record.position({"rows": tab.first_side})
    scene = first.scene()
    return {
        "name": puzzle,
        "position": first.as_fields(),
        "chequered": scene.chequered,
        "labelled": scene.labels is not None,
        "controls": _rows(tab.controls),
        "sections": [{"word": s.word, "controls": _rows(s.controls)} for s in tab.sections],
        "lighting": tab.lighting._asdict() if tab.lighting else None,
        "piece_word": tab.piece_word,
        "click": tab.click,
        "shift_click": tab.shift_click,
        "keys": tab.keys,
        "typing": tab.typing,
    }


def _rows(controls: Sequence[Sequence[Control]]) -> list[list[dict[str, object]]]:
    return [[control._asdict() for control in row] for row in controls]


def _shows(record: Record) -> list[dict[str, str]]:
    titles = {name: title.message for name, title in record.position.shows().items()}
    titles |= {plan.name: language.say(f"page.show-{plan.name}") for plan in record.lessons}
    return [{"name": name, "title": title} for name, title in titles.items()]
