"""Sheets on the page: the controls that every puzzle has for them, and their pages as pictures."""

from collections.abc import Sequence
from typing import Any

from damero.draw import pages, paper, svg
from damero.draw.paper import Paper
from damero.model import limits
from damero.model.levels import LEVELS
from damero.model.notes import InputError, Note
from damero.results import Found, report_of
from damero.solving.sheets.results import BaseSheet
from damero.web import fields
from damero.web.fields import Body
from damero.web.layout import Control, ControlKind, Section, choice_control

_RISING, _USUAL = "rising", "usual"


def entry(kind: ControlKind, name: str, most: int | None = None, preset: str = "") -> Control:
    """A control for one of a sheet's options."""
    return Control(kind, f"sheet-{name}", f"sheet-{name}", most=most, preset=preset)


_COUNT = entry(ControlKind.NUMBER, "count", limits.PAGE_EXERCISES.most, "6")
_VERSIONS = entry(ControlKind.NUMBER, "versions", limits.VERSIONS.most, "1")
_PER_PAGE = entry(ControlKind.NUMBER, "per-page", limits.PER_PAGE.most)
_TITLE = entry(ControlKind.LINE, "heading", limits.TITLE.most)
_LEVEL = choice_control("sheet-level", "level", [_RISING, *LEVELS], _RISING)
_PAPER = choice_control("sheet-paper", "paper", [_USUAL, *paper.NAMED_SIZES, "6x9in"], _USUAL)
_TICKS = {
    name: entry(ControlKind.TICK, name.replace("_", "-"))
    for name in ("show_levels", "steps", "outline", "blank", "book")
}
_CLASHES = [("book", "versions"), ("blank", "level"), ("blank", "versions"), ("blank", "steps")]
SHEET = Control(ControlKind.SHEET, "sheet", "sheet")
_SIZE = "sheet-size"


def section(sizes: range, usual: int, *own_rows: Sequence[Control]) -> Section:
    """The controls for a sheet, with some rows that only this puzzle has."""
    rows = [[choice_control(_SIZE, "size", sizes, usual), _LEVEL], *own_rows]
    rows += [[_COUNT, _VERSIONS], [_PAPER, _PER_PAGE], [_TITLE]]
    return Section("sheet-title", [*rows, *([tick] for tick in _TICKS.values()), [SHEET]])


def size(body: Body) -> int:
    return fields.entered(body, _SIZE) or 0


def options(body: Body) -> dict[str, Any]:
    """What every puzzle's `sheet` takes."""
    count, versions = fields.entered(body, _COUNT.name), fields.entered(body, _VERSIONS.name)
    count, versions = count or int(_COUNT.preset or 0), versions or 1
    limits.PAGE_EXERCISES.enforce(count * versions)
    level, chosen = fields.choice(body, _LEVEL), fields.choice(body, _PAPER)
    ticks = {name: body.get(tick.name) is True for name, tick in _TICKS.items()}
    is_set = {**ticks, "versions": versions > 1, "level": level != _RISING}
    for one, other in _CLASHES:
        if is_set[one] and is_set[other]:
            controls = {**_TICKS, "versions": _VERSIONS, "level": _LEVEL}
            first, second = (Note(f"page.{controls[name].word}") for name in (one, other))
            raise InputError("page.sheet-clash", one=first, another=second)
    return {
        "count": count,
        "versions": versions if versions > 1 else None,
        "per_page": fields.entered(body, _PER_PAGE.name),
        "level": None if level == _RISING else level,
        "title": fields.text(body, _TITLE.name) or None,
        "paper": usual_paper(body) if chosen == _USUAL else chosen,
        "seed": fields.seed(body),
        "timeout": fields.seconds(body),
        **ticks,
    }


def usual_paper(body: Body) -> str:
    """The name of the paper that the browser's region prints on."""
    return paper.usual_name(fields.text(body, "region") or None)


def preview(sheet: BaseSheet, body: Body) -> dict[str, object]:
    """A sheet's pages, and those of its key. A book has its own solutions, and blanks have none."""
    has_key = not any(body.get(_TICKS[name].name) is True for name in ("book", "blank"))
    key = pictures(_paper_of(sheet.key))["pages"] if has_key else []
    return {**pictures(_paper_of(sheet)), "key": key}


def pictures(document: Paper) -> dict[str, object]:
    """Each page as SVG, and their size in points."""
    return {"pages": list(map(svg.paint, pages.pages(document))), "size": [*document.style.size]}


def _paper_of(sheet: Found) -> Paper:
    make_paper = report_of(sheet).paper
    assert make_paper is not None
    return make_paper()
