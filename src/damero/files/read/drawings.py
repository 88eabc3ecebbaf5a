"""Read a board that is drawn, with a line of text or a row of a sheet for each of its rows."""

import math
import re
from collections import Counter
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from damero.files.read import cuts, labels, signs, values
from damero.files.read.blocks import LEAST_WHOLE_SIDE, Block, Extent, Layout, Row
from damero.files.read.forms import Fit, Reading, two_readings
from damero.files.read.origin import ContentError
from damero.files.read.signs import BLOCKED, DARK, FILLERS, FREE, INITIALS, QUEENS
from damero.model import limits
from damero.model.board import Board
from damero.model.notes import Note, quoted

FREE_CELL, BLOCKED_CELL, QUEEN = ".#Q"
_DOTS = frozenset(".·")
_BACKGROUNDS = FREE | DARK | FILLERS


class Purpose(Enum):
    """What a drawing is read as. Only an answer is sure to have queens, whatever their sign."""

    BOARD = auto()
    PINS = auto()
    ANSWER = auto()


def _meanings_of(block: Block, purpose: Purpose) -> tuple[dict[str, str], list[Note]]:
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


_LEAST_OF_TWO = 3  # of each of two boards


def _board_in_sheet(block: Block, purpose: Purpose, on: Board | None) -> Block:
    """The block cut or filled out to its board. `on` is the board that is expected."""
    extent = _extent_in_sheet(block, purpose, on)
    return block.in_sheet(extent, Note("read-extent", rows=extent.height, cols=extent.width))


def _has_marks_for_two(block: Block) -> bool:
    """Whether a sheet has queens enough for two boards, one below or beside the other."""
    if block.layout is not Layout.SHEET:
        return False
    marked = block.filled()
    shorter, longer = sorted((marked.height, marked.width))
    has_a_gap = cuts.has_wider_gap(block) or marked.has_empty_column
    is_long_enough = shorter >= _LEAST_OF_TWO and longer >= 2 * shorter
    return is_long_enough and has_a_gap and len(marked.entries()) >= 2 * shorter


def _extent_in_sheet(block: Block, purpose: Purpose, on: Board | None) -> Extent:
    """Where the board lies, in the sheet's own rows and columns."""
    within = block.extent()
    assert within is not None  # a sheet with nothing in it gives no block
    above = block.rows[0].line - 1
    marks = within._replace(top=within.top + above, bottom=within.bottom + above)
    if block.ruled and block.ruled.holds(marks) and block.ruled.top >= above:
        return block.ruled
    if on is not None and (from_a1 := Extent(above, above + on.rows, 0, on.cols)).holds(marks):
        limits.SHEET_CELLS.enforce(on.rows * on.cols)
        return from_a1
    inner = block.trimmed()
    corners = [row.entries[col] for row in (inner.rows[0], inner.rows[-1]) for col in (0, -1)]
    is_at_a1 = (within.top, within.left) == (0, 0)
    has_every_row = not any(row.is_empty for row in inner.rows)
    if min(marks.height, marks.width) > 1 and all(corners):
        return marks
    if marks.height == marks.width and (is_at_a1 or has_every_row):
        return marks
    if purpose is not Purpose.ANSWER:
        raise ContentError("board-extent", block.line)
    # Queens attack one another wherever the board's edges are, so the least square will do.
    side = max(marks.height, marks.width)
    limits.SHEET_CELLS.enforce(side * side)
    top, left = max(above, marks.bottom - side), max(0, marks.right - side)
    return Extent(top, top + side, left, left + side)


_ONLY_OUR_LETTERS = re.compile(r"[.#Q\r\n]+")
_BEYOND_BITS = re.compile(r"[2-9]")
_BITS = re.compile(r"[01]{3,}")
_NUMBERED_QUEEN = re.compile(r"^([QR])[1-9]\d*$")
_COUNTING_DIGITS = "0123456789"
_KNOWN_SIGNS = (signs.QUEENS | signs.FREE | signs.DARK | signs.FILLERS | signs.BLOCKED) - {"", "0"}
_STROKES = "_-.·"  # with which a wide cell is filled out, as in _Q_
_FLOAT_BITS = {"0.0": "0", "1.0": "1"}
_SAMPLE_ROWS = 5
_LEAST_FLAT_SIDE = 4
_WIDEST_CELL = 3  # characters


class Drawing(NamedTuple):
    """A drawn board, with its queens as pins."""

    board: Board
    had_edge_labels: bool = False  # a lone row or column was taken for labels


def in_our_letters(text: str) -> Board | None:
    """The board of a text that is just one, as `--out` writes it. A large one needs this way."""
    if not _ONLY_OUR_LETTERS.fullmatch(text):
        return None
    lines = text.split()
    if len(set(map(len, lines))) != 1:
        return None
    has_blank_lines = text.strip().count("\n") >= len(lines)
    return None if has_blank_lines and len(lines) != len(lines[0]) else _of_letters(lines)


def drawing(block: Block, purpose: Purpose, on: Board | None = None) -> Reading[Drawing] | None:
    """The board that a block draws. `on` is the board that is expected."""
    if block.layout is Layout.CELLS or (
        purpose is not Purpose.BOARD and _has_a_row_of_numbers(block)
    ):
        return None
    if block.width > _WIDEST_CELL and any("-1" in row.entries for row in block.rows):
        return None  # which is a number, and no dash beside a queen
    if _has_a_board_on_each_line(block):
        if block.height > 1:
            return None  # until it is cut into its lines
        block = block.with_rows([Row(block.line, [entry]) for entry in block.entries()])
    spelled = _with_a_sign_in_each_entry(block)
    unlabelled = _without_labels(spelled)
    if not unlabelled.rows or not (purpose is Purpose.BOARD or _looks_drawn(unlabelled)):
        return None
    inner = _whole_board(unlabelled, purpose, on, is_labelled=unlabelled is not spelled)
    if not inner.rows or not inner.width:
        return None
    meaning, notes = _meanings_of(inner, purpose)
    values.require_even(inner.rows, "ragged-board")
    board = _of_letters(["".join(meaning[sign] for sign in row.entries) for row in inner.rows])
    found = Drawing(board, inner.had_edge_labels)
    return Reading(found, (*inner.notes, *notes), _fit(block, inner, purpose, on))


def _has_a_row_of_numbers(block: Block) -> bool:
    """Whether some inner row is plainly numbers, which spares a long table the rest."""
    sample = block.rows[1 : -1 : 1 + block.height // _SAMPLE_ROWS]
    return any(len(row) > 1 and all(map(_BEYOND_BITS.search, row)) for _, row in sample)


def _has_a_board_on_each_line(block: Block) -> bool:
    """Whether each line lists a square board's rows as strings, as `.Q.. ...Q Q... ..Q.` does."""
    width = block.width
    lengths = {len(entry) for row in block.rows for entry in row.entries}
    return width > _WIDEST_CELL and lengths == {width} and block.is_even


def _with_a_sign_in_each_entry(block: Block) -> Block:
    """The block with entries such as `..Q.` or `0010` spelled out."""
    signed = [row for row in block.rows if not signs.has_digit(row.text)] or block.rows
    has_wide_cells = len(signed) > 2 and all(len(row.entries) >= len(signed) for row in signed)
    rows = []
    for row in block.rows:
        if max(map(len, row.entries), default=0) <= 1:
            rows.append(row)
            continue
        entries = [_FLOAT_BITS.get(entry, entry) for entry in row.entries]
        entries = [_NUMBERED_QUEEN.sub(r"\1", entry) for entry in entries]
        if has_wide_cells:
            entries = [entry.strip(_STROKES) or entry[:1] for entry in entries]
        is_short = len(entries) <= 3  # a label, the row as one string, and the label again
        spelled = [sign for entry in entries for sign in _spelled_out(entry, is_short)]
        rows.append(Row(row.line, spelled))
    return block.with_rows(rows)


def _spelled_out(entry: str, may_be_digits: bool) -> list[str]:
    """The signs of an entry. A number or a label stays whole."""
    if entry.isdigit():
        numbers_the_columns = len(entry) > 2 and entry in _COUNTING_DIGITS[: len(entry) + 1]
        is_row = _BITS.fullmatch(entry) or numbers_the_columns
        return list(entry) if may_be_digits and is_row else [entry]
    if _BEYOND_BITS.search(entry):
        return [entry]
    return list(entry) if _KNOWN_SIGNS.intersection(entry) or signs.is_entry(entry) else [entry]


def _without_labels(block: Block) -> Block:
    unlabelled = labels.without_labels(block, _has_only_signs)
    if unlabelled is not block:
        return unlabelled
    # Beside a board that has no digits, any numbers are labels.
    rows = block.filled().rows
    has_other_digits = any(signs.has_digit("".join(row.entries[1:])) for row in rows)
    firsts = {row.entries[0] for row in rows}
    if len(firsts) == len(rows) > 1 and all(map(str.isdigit, firsts)) and not has_other_digits:
        return block.filled().columns(1, None).after_edge_labels(Note("read-row-labels"))
    return block


def _has_only_signs(block: Block) -> bool:
    numbers = {entry for entry in block.entries() if entry.isdigit()}
    has_queens = not signs.QUEENS.isdisjoint(block.entries())
    return numbers <= ({"0"} if has_queens else {"0", "1"})


def _looks_drawn(block: Block) -> bool:
    """Whether the entries are a board's signs, or else only 0 and 1, and not a list of numbers."""
    entries = block.entries()
    used = set(entries)
    if used <= {"0", "1"}:
        return bool(used) and (may_be_bits(block.height, block.width) or _is_two_by_two(block))
    written_numbers = set(filter(signs.has_digit, used)) - {"0", "1"}
    numbers = [entry for entry in entries if entry in written_numbers]
    singles = [entry for entry in entries if len(entry) == 1]
    return 4 * len(numbers) < len(entries) < 2 * len(singles) and not _is_pairs_with_a_slip(block)


def may_be_bits(height: int, width: int) -> bool:
    """Whether so many 0s and 1s are a board, and not a list of cells or of columns."""
    return width > 2 and (height > 1 or flat_side(width) is not None)


def flat_side(width: int) -> int | None:
    """The side of the board whose cells would make one line of this width, if any would."""
    side = math.isqrt(width)
    return side if side * side == width and side >= _LEAST_FLAT_SIDE else None


def _is_two_by_two(block: Block) -> bool:
    return (block.height, block.width) == (2, 2) and "0" in block.entries()


def _is_pairs_with_a_slip(block: Block) -> bool:
    return block.width == 2 and any(entry.isdigit() for entry in block.entries())


def _whole_board(block: Block, purpose: Purpose, on: Board | None, is_labelled: bool) -> Block:
    """Where free cells are written, an empty entry is a margin. Elsewhere it is a free cell."""
    if _writes_free_cells(block):
        return block.filled()
    if block.layout is not Layout.SHEET or is_labelled:
        return block.with_rows([row for row in block.rows if row.entries])
    return _board_in_sheet(block, purpose, on)


def _writes_free_cells(block: Block) -> bool:
    entries = block.entries()
    if not signs.FREE.isdisjoint(entries):
        return True
    return block.filled().is_full and len(set(entries)) > 1


def _fit(block: Block, inner: Block, purpose: Purpose, on: Board | None) -> Fit:
    """`block` is the drawing as it stands in its file, and `inner` is just its cells."""
    shape = (inner.height, inner.width)
    if purpose is Purpose.ANSWER and _has_marks_for_two(block):
        return Fit.EXCESS
    if on is not None and shape == (on.rows, on.cols):
        return Fit.WHOLE
    if _writes_free_cells(inner) and inner.has_empty_column:  # boards stand side by side
        return Fit.EXCESS
    if inner.height == inner.width:
        return Fit.WHOLE if inner.height >= LEAST_WHOLE_SIDE else Fit.PART
    if on is not None and inner.height > on.rows:
        return Fit.EXCESS
    if not cuts.has_wider_gap(block):
        return Fit.PART
    if purpose is Purpose.ANSWER and _writes_free_cells(inner):
        height, *other_heights = {part.filled().height for part in cuts.at_widest_gaps(block)}
        if height > 1 and not other_heights:
            raise one_or_several(block.line, inner.height, inner.width, height)
    return Fit.EXCESS if inner.height > inner.width else Fit.PART


def one_or_several(line: int, rows: int, cols: int, rows_of_each: int) -> ContentError:
    """The error for a drawing that may be one tall board or several smaller ones."""
    one = Note("form.one-board", rows=rows, cols=cols)
    several = Note("form.boards", count=rows // rows_of_each, rows=rows_of_each, cols=cols)
    return two_readings(line, one, several, "--board")


def _of_letters(lines: list[str]) -> Board:
    """The board of equally long lines of `.`, `#` and `Q`."""
    letters = np.frombuffer("".join(lines).encode(), "S1").reshape(len(lines), -1)
    limits.BLOCKED.enforce(int(np.count_nonzero(letters != b".")))
    blocked, pins = np.argwhere(letters == b"#"), np.argwhere(letters == b"Q")
    return Board(*letters.shape, blocked=blocked, pins=pins)
