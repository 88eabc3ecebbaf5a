"""A tab's controls, clicks and keys, as data from which the scripts build it.

Every `word` here stands for the sentence `page.WORD`.
"""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Literal, NamedTuple

from damero.model import limits


class ControlKind(StrEnum):
    """What a control looks like, and what using it does."""

    # With a `field`, each shows it, and a change makes the move of its name with a `value`.
    # Without one, what it holds goes under its name with the request of a button in its section.
    NUMBER = "number"
    TICK = "tick"
    DATE = "date"
    CHOICE = "choice"
    LINE = "line"
    PASTE = "paste"  # several lines

    TEXT = "text"  # like those, but its field is the one of the view's `texts` that has its name

    # Each of these asks for the action of its name.
    BUTTON = "button"
    PICTURE = "picture"  # with the pixels of a picture that is chosen, pasted or dropped
    SHEET = "sheet"  # with a `seed`, which the browser keeps so that it can ask again

    MODE = "mode"  # while it is ticked, a click does what a click with Shift does


class Control(NamedTuple):
    """A field, a tick box or a button beside the board."""

    kind: ControlKind
    name: str
    word: str
    field: str | None = None
    most: int | None = None  # the largest number, or the longest text
    least: int = 1  # the smallest number
    preset: str | None = None  # what it holds at first
    choices: Sequence[str] = ()  # each is a number, or is worded by `page.choice-NAME`


class Section(NamedTuple):
    """A part of the side panel that only this puzzle has. It is folded until it is wanted."""

    word: str
    controls: Sequence[Sequence[Control]]  # row by row


class Lighting(NamedTuple):
    """How the cells that a position lights up are drawn, and what a screen reader calls them."""

    shape: Literal["dots", "rings"]
    word: str


class Typing(NamedTuple):
    """How numbers are typed into the cells."""

    move: str  # the move that gets the text as its `value`
    is_any_number: bool = False  # decimals and fractions too
    has_own_clues: bool = False  # the player types the clues too, and so can change them


class Layout(NamedTuple):
    """The controls of a tab, and the moves that its board takes."""

    first_side: int  # the side of the board that the tab opens with
    controls: Sequence[Sequence[Control]]  # the controls that are always in view, row by row
    sections: Sequence[Section] = ()
    lighting: Lighting | None = None
    piece_word: str | None = None  # what a screen reader calls the piece
    keys_word: str = "keys"  # the sentence on its clicks and its keys
    mode_word: str | None = None  # what the tab is called, if its puzzle has several
    can_be_finished: bool = True  # if not, the tab asks a question that its view answers

    # The move that each of these makes on a cell
    click: str | None = None
    shift_click: str | None = None
    right_click: str | None = None
    drag: str | None = None  # it gets the `cells` that have been passed, and the position before
    keys: Mapping[str, str] = {}
    typing: Typing | None = None
    pad: str | None = None  # the move that gets one of the view's `pad` as its `value`
    cursor: str | None = None  # the field that holds the chosen one; to change it is no move

    def every_control(self) -> list[Control]:
        """The controls that are always in view, and those of the sections."""
        rows = [*self.controls, *(row for section in self.sections for row in section.controls)]
        return [control for row in rows for control in row]


def side_control(name: str, field: str) -> Control:
    """A number that sets a side of the board."""
    return Control(ControlKind.NUMBER, name, name, field, limits.PAGE_SIDE.most)


def choice_control(name: str, word: str, choices: Sequence[object], preset: object) -> Control:
    """A list to choose from."""
    return Control(ControlKind.CHOICE, name, word, preset=str(preset), choices=[*map(str, choices)])


PASTED = Control(ControlKind.PASTE, "pasted", "pasted", most=limits.PAGE_PASTE.most)
PASTE = Control(ControlKind.BUTTON, "paste", "paste")
PASTING = Section("paste-title", [[PASTED], [PASTE]])

ROWS = side_control("rows", "rows")
COLS = side_control("cols", "cols")
BLOCKING = Control(ControlKind.MODE, "blocking", "blocking")


def piece_layout(
    side: int,
    controls: Sequence[Sequence[Control]],
    piece_word: str,
    lighting: Lighting | None = None,
    sections: Sequence[Section] = (),
) -> Layout:
    """The layout of a `PiecePosition`'s tab."""
    return Layout(
        side,
        controls,
        sections,
        lighting=lighting,
        piece_word=piece_word,
        mode_word="free-mode",
        click="choose",
        shift_click="block",
        keys={"Enter": "choose", " ": "choose", "x": "block"},
    )
