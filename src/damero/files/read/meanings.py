"""What each sign on a drawn board stands for: a free cell, a blocked one, or a queen."""

from collections import Counter
from enum import Enum, auto

from damero.files.read.blocks import Block
from damero.files.read.origin import ContentError
from damero.files.read.signs import BLOCKED, DARK, FILLERS, FREE, INITIALS, QUEENS
from damero.model.notes import Note, quoted

FREE_CELL, BLOCKED_CELL, QUEEN = ".#Q"
_DOTS = frozenset(".·")
_BACKGROUNDS = FREE | DARK | FILLERS


class Purpose(Enum):
    """What a drawing is read as. Only an answer is sure to have queens, whatever their sign."""

    BOARD = auto()
    PINS = auto()
    ANSWER = auto()


def of_signs(block: Block, purpose: Purpose) -> tuple[dict[str, str], list[Note]]:
    """The meaning of each sign in a block, and notes on those that are not our own."""
    used = Counter(entry for row in block.rows for entry in row.entries)
    is_chequered = _is_chequered(block, used)
    queens = (QUEENS & used.keys()) or _stand_in_for_queens(used, purpose, is_chequered)
    notes = [Note("read-queen", sign=quoted(sign)) for sign in sorted(queens - QUEENS - {"1"})]
    meanings = dict.fromkeys(queens, QUEEN)
    backgrounds = (used.keys() & _BACKGROUNDS) - queens
    for sign in used.keys() - queens:
        if sign in BLOCKED:
            meanings[sign] = BLOCKED_CELL
        elif sign == "*" and _DOTS & backgrounds:
            meanings[sign] = BLOCKED_CELL
            notes.append(Note("read-blocked", sign=sign))
        elif sign in FREE or backgrounds == {sign} or (sign in DARK and is_chequered):
            meanings[sign] = FREE_CELL
        elif queens and purpose is Purpose.ANSWER and (sign in DARK or sign in "*+"):
            meanings[sign] = FREE_CELL  # at most it marks an attacked cell, which the rule will see
    if purpose is Purpose.BOARD and used.keys() <= {"0", ""}:
        meanings.pop("0", None)  # zeros alone are a grid of numbers
    _require_meanings(block, meanings, purpose)
    return meanings, notes


def _stand_in_for_queens(used: Counter[str], purpose: Purpose, is_chequered: bool) -> set[str]:
    """The sign that is plainly the queen, on a board with no Q. There may be none."""
    initials = INITIALS & used.keys()
    if len({letter.upper() for letter in initials}) == 1:
        return set(initials)
    if purpose is Purpose.ANSWER and "X" in used:
        return {"X"}
    if purpose is not Purpose.BOARD and "1" in used:
        return {"1"}
    if purpose is not Purpose.ANSWER:
        return set()
    backgrounds = used.keys() & _BACKGROUNDS
    odd = {sign for sign in used.keys() - backgrounds - BLOCKED if _could_be_a_piece(sign)}
    if not odd and len(backgrounds) == 2 and not is_chequered:
        # Of two signs that could each fill a free cell, a dot, a dash or a 0 is never the piece.
        odd = {sign for sign in backgrounds - FREE - {"0"} if 2 * used[sign] < used.total()}
    if not odd:  # an answer is not a board of nothing but blocked cells
        odd = used.keys() & BLOCKED
    return odd if len(odd) == 1 and backgrounds - odd else set()


def _could_be_a_piece(sign: str) -> bool:
    return len(sign) == 1 and not sign.isdigit() and sign != "?"


def _is_chequered(block: Block, used: Counter[str]) -> bool:
    """Whether the dark signs are on one colour of a chess board, and the free on the other."""
    if not DARK & used.keys():
        return False
    has_dark_on_even = {
        ((down + across) % 2 == 0) == (sign in DARK)
        for down, row in enumerate(block.rows)
        for across, sign in enumerate(row.entries)
        if sign in DARK or sign in FREE
    }
    return len(has_dark_on_even) == 1


def _require_meanings(block: Block, meanings: dict[str, str], purpose: Purpose) -> None:
    for row in block.rows:
        for sign in row.entries:
            if sign not in meanings:
                if purpose is Purpose.BOARD and sign in ("0", "1"):
                    raise ContentError("bits", row.line, given=sign)
                raise ContentError("not-a-symbol", row.line, given=quoted(sign))
    if purpose is not Purpose.BOARD and QUEEN not in meanings.values():
        # Whoever crosses some cells of an empty board may well mean queens.
        for sign, meaning in meanings.items():
            if meaning == BLOCKED_CELL and (sign != "#" or purpose is Purpose.ANSWER):
                raise ContentError("x-for-queens", given=sign)
