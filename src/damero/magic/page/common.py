"""What the tabs of magic squares have in common: typing, the sums, the hints and the sheets."""

import re
from abc import ABC
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from damero import magic
from damero.magic.number_set import KINDS, WHOLE_NUMBERS
from damero.model.cell import Cell
from damero.model.notes import Note, in_a_row, printable
from damero.model.steps import Step
from damero.web import fields, sheets
from damero.web.fields import Body, Fields
from damero.web.layout import ControlKind, choice_control, side_control
from damero.web.position import Position
from damero.web.tab import ButtonResult, Message, Total

ORDER = side_control("order", "rows")
ORDERS = range(3, 9)  # of new puzzles and sheets
_KIND = choice_control("sheet-kind", "number-kind", KINDS, WHOLE_NUMBERS)
_MAX_SUM = sheets.entry(ControlKind.NUMBER, "max-sum", fields.LARGEST)
_CLUES = sheets.entry(ControlKind.NUMBER, "clues", ORDERS[-1] ** 2)
SHEETS = sheets.section(ORDERS, 3, [_KIND], [_MAX_SUM, _CLUES])
_HALF_TYPED = re.compile(r"[-−]?(\d*[.,]|\d+/|\d+ [1-9]\d?/?)?")  # such as 3/ or 1 1


@dataclass(frozen=True, eq=False)
class TypedPosition(Position, ABC):
    """A square that is typed into. A text that is no number stays in its cell, as a *draft*."""

    drafts: Mapping[Cell, str] = field(default_factory=dict, kw_only=True)

    def with_drafts_of(self, body: Body) -> Self:
        """The position with a request's drafts."""
        cells, texts = fields.cells(body, "drafts", self.board), fields.texts(body, "typed")
        if len(cells) != len(texts):
            raise fields.bad_field("typed")
        return replace(self, drafts=dict(zip(cells, texts, strict=True)))

    def drafts_as_fields(self) -> Fields:
        texts = fields.of_texts(self.drafts.values())
        return {"drafts": fields.of_cells(list(self.drafts)), "typed": texts}

    def drafts_but(self, cell: Cell) -> dict[Cell, str]:
        return {other: text for other, text in self.drafts.items() if other != cell}

    def while_typing(self) -> Message | None:
        """What to say in place of a fault, if each draft may yet become a number."""
        if not self.drafts or not all(map(_HALF_TYPED.fullmatch, self.drafts.values())):
            return None
        return Message("", [Note("page.half-typed", list(self.drafts))])


def typed_text(body: Body) -> str:
    """The text of a move. One that is too long is cut where that shows, so that it is no number."""
    text = printable(" ".join(fields.text(body, "value").split()))
    text = "".join(letter if letter.isprintable() else "?" for letter in text)
    return text if len(text) <= fields.LONGEST_TEXT else f"{text[: fields.LONGEST_TEXT - 1]}…"


def sheet(_: Position, body: Body) -> ButtonResult:
    """The sheet of exercises that the controls in `SHEETS` ask for."""
    return magic.sheet(
        sheets.size(body),
        kind=fields.choice(body, _KIND),
        max_sum=fields.entered(body, _MAX_SUM.name),
        clues=fields.entered(body, _CLUES.name),
        **sheets.options(body),
    )


def totals(order: int, lines: Sequence[tuple[int | str, str]]) -> list[Total]:
    """The totals for the margins, from each line's sum and its state."""
    numbers = range(1, order + 1)
    titles = [Note("page.row-sum", n=n) for n in numbers]
    titles += [Note("page.col-sum", n=n) for n in numbers]
    titles += [Note("page.diagonal-sum"), Note("page.diagonal-sum")]
    return [Total(*line, title) for line, title in zip(lines, titles, strict=True)]


def next_number(steps: Iterable[Step]) -> tuple[Cell, Note, list[Cell]] | None:
    """The next cell that a pupil's working fills, the working that far, and the cells it uses."""
    told = []
    for step in steps:
        told.append(step.note)
        if step.changes:
            cell, _ = step.changes[0]
            return cell, in_a_row(told, [cell]), [other for other in step.marks if other != cell]
    return None
