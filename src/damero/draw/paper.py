"""A document of boards, as data: a sheet, its key, a book or a gallery. `pages` lays it out."""

from collections.abc import Sequence
from typing import NamedTuple

from damero import locale
from damero.draw.scene import Scene

POINTS_A_UNIT = {"mm": 72 / 25.4, "in": 72}
# The countries that print on Letter, from the Unicode CLDR.
_LETTER_REGIONS = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE"


class PageSize(NamedTuple):
    """The width and the height of a page, in points."""

    width: int
    height: int


A4, LETTER, A5 = PageSize(595, 842), PageSize(612, 792), PageSize(420, 595)
NAMED_SIZES = {"a4": A4, "letter": LETTER, "a5": A5}


def usual_name(region: str | None = None) -> str:
    """The paper of a region such as `US`, or by default of the system's: A4 or Letter."""
    return "letter" if (region or locale.region()) in _LETTER_REGIONS.split() else "a4"


def usual_size() -> PageSize:
    return NAMED_SIZES[usual_name()]


class PaperStyle(NamedTuple):
    """How a document is printed."""

    size: PageSize
    per_page: int | None = None  # by default, as many boards as leave room to write in them
    is_outline: bool = False  # it has black lines only
    is_book: bool = False  # it has a gutter, and its page numbers run on


class AnswerBox(NamedTuple):
    """Beside a board: a word, and its answer or the room to write one."""

    label: str
    content: str = ""


class Panel(NamedTuple):
    """One board on a page, with its heading."""

    scene: Scene
    heading: str
    box: AnswerBox | None = None
    working: Sequence[str] = ()  # its steps, which follow on later pages


class Part(NamedTuple):
    """Boards that start on a new page, under one title. With no boards, it is a title page."""

    title: str
    panels: Sequence[Panel] = ()
    instructions: str = ""
    blanks: Sequence[str] = ()  # what to fill in at the top, such as a name and a date
    code: str = ""  # tells this version of a sheet from the others
    is_gallery: bool = False  # its boards are only to look at, and so are small


class Paper(NamedTuple):
    """A whole document."""

    parts: Sequence[Part]
    style: PaperStyle
    footer: str = ""

    @property
    def title(self) -> str:
        return self.parts[0].title
