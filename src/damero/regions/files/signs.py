"""A square of signs as regions: letters, numbers, emoji, or the names or codes of colours."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from string import ascii_lowercase, punctuation

from damero import locale
from damero.files.read.forms import Reading
from damero.files.read.origin import ContentError
from damero.inputs.arguments import unaccented
from damero.model import limits
from damero.model.notes import Note, quoted
from damero.regions import colours
from damero.regions.colours import BLACK, PALETTE, Colour
from damero.regions.region_map import RegionMap

_TAG = re.compile(r"[A-Za-zÑñ0-9]{1,2}")
_COLOUR_CODE = re.compile(r"#[0-9a-fA-F]{6}")
_NEWER_EMOJI = {"🩷": "pink", "🩵": "turquoise", "🩶": "grey"}  # than Python 3.11's Unicode
_PLAYERS_MARKS = frozenset("♛♕👑👸×✕✖✗❌❎")
_QUEEN_SIGNS = frozenset(punctuation + "QqXx•●★")
_LETTER_BEFORE = dict(zip("QqXx", "PpWw", strict=True))  # with which it is just the next region
_LONGEST_TAG = 2


def count_off(labels: Sequence[str]) -> bool:
    """Whether the labels are 0, 1, 2… or 1, 2, 3… or a, b, c…, in either direction."""
    bare = [label.rstrip(".:").lower() for label in labels]
    numbers = list(map(str, range(len(bare) + 1)))
    orders = (numbers[:-1], numbers[1:], list(ascii_lowercase[: len(bare)]))
    return len(bare) > 2 and (bare in orders or bare[::-1] in orders)


def folded(sign: str) -> str:
    """The form in which signs are compared: `Red` is `red`, but `R` is not `r`."""
    return unaccented(sign) if len(sign) > _LONGEST_TAG else sign


def odd_row(lengths: Sequence[int]) -> tuple[int, int] | None:
    """The place of the first row that is too short or too long, and the length that it needs."""
    side, counts = len(lengths), Counter(lengths)
    width = side if counts[side] > 1 else max(counts, key=lambda length: (counts[length], length))
    return next(((place, width) for place, length in enumerate(lengths) if length != width), None)


def regions_of(rows: Sequence[Sequence[str]]) -> Reading[RegionMap]:
    """The regions of some equally long rows, of which there is at least one."""
    side, width = len(rows), len(rows[0])
    if side != width:
        raise ContentError("board-not-square", rows=side, cols=width)
    limits.REGIONS_SIDE.enforce(side)
    spellings: dict[str, str] = {}
    cells = [spellings.setdefault(folded(sign), sign) for row in rows for sign in row]
    number_of = {sign: number for number, sign in enumerate(dict.fromkeys(cells))}
    signs = list(number_of)
    for sign in signs:
        if not sign or sign in _PLAYERS_MARKS:
            row, col = divmod(cells.index(sign), side)
            raise ContentError("no-region-in-cell", row=row + 1, col=col + 1)
        if _marks_queens(sign, cells, side):
            raise ContentError("answer-for-puzzle", sign=quoted(sign))
    if len(signs) != side:
        raise _miscounted(cells, signs, side)
    owners = [number_of[sign] for sign in cells]
    if all(map(_TAG.fullmatch, signs)):
        return Reading(RegionMap(owners, signs, _by_initials(signs)))
    if all(map(_COLOUR_CODE.fullmatch, signs)):
        return Reading(RegionMap(owners, own=colours.named([sign.lower() for sign in signs])))
    return _with_their_colours(owners, signs)


def _marks_queens(sign: str, cells: list[str], side: int) -> bool:
    """Whether a sign that programs print for a queen is in several cells, none beside another."""
    if sign not in _QUEEN_SIGNS or _LETTER_BEFORE.get(sign) in cells:
        return False
    marked = {divmod(place, side) for place, cell in enumerate(cells) if cell == sign}
    beside = {cell for row, col in marked for cell in ((row + 1, col), (row, col + 1))}
    return len(marked) > 1 and marked.isdisjoint(beside)


def _by_initials(letters: list[str]) -> list[Colour]:
    """The colours that R, G, B and the like stand for, if each of the letters is such a one."""
    by_initial = {colour.name[0].upper(): colour for colour in reversed(PALETTE)}
    return [by_initial[letter] for letter in letters] if by_initial.keys() >= set(letters) else []


def _miscounted(cells: list[str], signs: list[str], side: int) -> ContentError:
    if all(map(_COLOUR_CODE.fullmatch, signs)):
        if len(signs) > side:
            row, col = divmod(cells.index(min(signs, key=cells.count)), side)
            rarest = {"row": row + 1, "col": col + 1}
            return ContentError("colour-count.extra", rows=side, colours=len(signs), **rarest)
        return ContentError("colour-count", rows=side, colours=len(signs))
    if len(signs) >= 2 * side:  # such as words, or a square of numbers
        return ContentError("no-regions")
    return ContentError("region-count", rows=side, count=len(signs), signs=quoted(" ".join(signs)))


def _with_their_colours(owners: list[int], signs: list[str]) -> Reading[RegionMap]:
    """A sign that shows a colour keeps it. Of any other, a note says what it has become."""
    shown = list(map(_colour_of, signs))
    kept = [colour if colour not in shown[:place] else None for place, colour in enumerate(shown)]
    spare = [colour for colour in PALETTE if colour not in kept]
    own = []
    if any(kept) and len(spare) >= kept.count(None):
        own = [colour or spare.pop(0) for colour in kept]
    regions = RegionMap(owners, own=own)
    notes = [
        Note("read-region", sign=quoted(sign), tag=tag)
        for sign, tag, colour in zip(signs, regions.tags, kept, strict=True)
        if colour is None or not own
    ]
    return Reading(regions, tuple(notes))


def _colour_of(sign: str) -> Colour | None:
    """The colour that a sign names in any language, or that an emoji has in its name."""
    described = unicodedata.name(sign, _NEWER_EMOJI.get(sign, "")) if len(sign) == 1 else sign
    words = unaccented(described).split()
    for colour in (*PALETTE, BLACK):
        for spoken in locale.languages():
            if unaccented(locale.template(spoken, f"colour.{colour.name}")) in words:
                return colour
    return None
