"""A magic square with some of its numbers given, as a puzzle on the page."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from damero import magic
from damero.magic import unfinished
from damero.magic.definition import PUZZLE
from damero.magic.page import common, square
from damero.model.notes import Faults, Note
from damero.results import Impossible, Unknown
from damero.web import sheets
from damero.web.fields import Fields
from damero.web.layout import Layout, Typing
from damero.web.position import Move, Position
from damero.web.supply import Order, Supply
from damero.web.tab import CLUED, Message, Tab, View

_USUAL_ORDER = 4


@dataclass(frozen=True, eq=False)
class CluedPosition(square.SquarePosition):
    """A square whose clues and order stay as they are."""

    def as_fields(self) -> Fields:
        return {CLUED: True, **super().as_fields()}

    def moves(self) -> Mapping[str, Move]:
        return {"write": self.write}

    def cleared(self) -> Self:
        return self.bare()


def _view(position: CluedPosition, faults: Faults) -> View:
    view, held = square.view_of(position, faults), position.numbers
    # A medium puzzle leaves the sum to be found, from a line that its clues fill.
    lines = unfinished.line_states(*position.bare().problem().clues.as_grid(), held)
    if any(state == "right" for _, state in lines):
        view = view._replace(goal=Note("page.goal-same-sum", to_type=view.facts["to_type"]))
    left = sorted({*held.decoded(held.codes()).tolist()} - {*position.written.values()})
    if faults.total or not left or position.board.rows not in common.ORDERS:
        return view
    done, total = position.progress()
    progress = Note("page.progress-magic", done=done, total=total)
    return view._replace(message=Message("", [progress, Note("page.unused", numbers=left)]))


def _made(order: Order) -> Position | Impossible | Unknown:
    made = magic.puzzle(order.side, level=order.level, seed=order.seed, timeout=order.timeout)
    if isinstance(made, Impossible | Unknown):
        return made
    clues = square.without_zeros(made.grid.tolist())
    return CluedPosition.normal(order.side, clues, list(clues))


TAB = Tab(
    PUZZLE,
    CluedPosition,
    square.faults_of,
    _view,
    Layout(
        _USUAL_ORDER,
        controls=[],
        sections=[common.SHEETS],
        keys_word="keys-typing",
        mode_word="puzzle-mode",
        typing=Typing("write"),
    ),
    mode=CLUED,
    supply=Supply(_made, common.ORDERS, _USUAL_ORDER),
    buttons={sheets.SHEET.name: common.sheet},
    hint=square.hint,
)
