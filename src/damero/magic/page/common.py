"""What the two tabs of magic squares have in common: their order, their sums, and their sheets."""

from collections.abc import Sequence

from damero import magic
from damero.magic.number_set import KINDS, WHOLE_NUMBERS
from damero.model.notes import Note
from damero.web import fields
from damero.web.fields import Body
from damero.web.layout import (
    SHEET,
    SHEET_COUNT,
    SHEET_LEVEL,
    SHEET_TITLE,
    Section,
    choice_control,
    side_control,
)
from damero.web.position import Position
from damero.web.tab import ButtonResult, Total

ORDER = side_control("order", "rows")
_SHEET_ORDER = choice_control("sheet-order", "order", range(3, 9), 3)
_SHEET_KIND = choice_control("sheet-kind", "number-kind", KINDS, WHOLE_NUMBERS)
SHEETS = Section(
    "sheet-title", [[_SHEET_ORDER, SHEET_COUNT], [_SHEET_KIND, SHEET_LEVEL], [SHEET_TITLE], [SHEET]]
)


def sheet(_: Position, body: Body) -> ButtonResult:
    """The sheet of exercises that the controls in `SHEETS` ask for."""
    order, kind = int(fields.choice(body, _SHEET_ORDER)), fields.choice(body, _SHEET_KIND)
    return magic.sheet(order, kind=kind, **fields.sheet_options(body))


def totals(order: int, lines: Sequence[tuple[int | str, str]]) -> list[Total]:
    """The totals for the margins, from each line's sum and its state."""
    numbers = range(1, order + 1)
    titles = [Note("page.row-sum", n=n) for n in numbers]
    titles += [Note("page.col-sum", n=n) for n in numbers]
    titles += [Note("page.diagonal-sum"), Note("page.diagonal-sum")]
    return [Total(*line, title) for line, title in zip(lines, titles, strict=True)]
