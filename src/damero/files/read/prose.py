"""Tell rows from the words round them, gather the rows into blocks, and read any stated size."""

import re
from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto
from itertools import groupby

from damero.files.read import signs
from damero.files.read.blocks import NO_ROW, Block, Layout, Row
from damero.files.read.cuts import width_in_cells
from damero.files.read.lines import Line
from damero.files.read.source import Source
from damero.model.board import Board

_SAMPLE_LETTERS = 2**14  # a program says its size before it prints its answers
# Enter N: 8, "n": 8, Board size = 8, or 8x8. A longer number may be the columns of an answer.
_STATED = re.compile(
    r"\b(?:n|size|tamaño|order|orden|number of queens|n[uú]mero de reinas)\b\"?(?: \w+){0,3}? ?"
    r"[:=?]\s*+(?P<n>\d{1,3}+)(?![.,]?\d|x)|(?!\d{7})" + signs.SQUARE_SIZE,
    re.IGNORECASE,
)
_OF_ORDER_ONE = re.compile(r"\b(?:order|orden) 1\b")
_WORD_OR_NUMBER = re.compile(r"[^\W\d_]{4,}|-?\d+")
_OUR_HEADERS = ("row,col", "placement,", "tour,")
_OF_ONE_CELL = {"0,0", "1,1", "1"}


def stated_sizes(source: Source) -> list[int]:
    """Each side that the file states, once."""
    if source.has_field("n") and type(source.json["n"]) is int:
        return [source.json["n"]]
    found = _STATED.finditer(source.text[:_SAMPLE_LETTERS])
    return list(dict.fromkeys(int(one["n"] or one["side"]) for one in found))


def require_more_than_a_number(source: Source, board: Board, option: str) -> None:
    """Refuse an answer for a board of one cell, unless the file means that.

    Any lone number would pass for one, as in `No solution` and then `0`.
    """
    if (board.rows, board.cols) != (1, 1) or source.json is not None or not source.text:
        return
    if stated_sizes(source) == [1] or _OF_ORDER_ONE.search(source.text):
        return
    written = ",".join(_WORD_OR_NUMBER.findall(source.text))
    if written and written not in _OF_ONE_CELL and not source.text.startswith(_OUR_HEADERS):
        raise source.error("one-cell", option=option)


_HEADING_OF_NUMBERS = re.compile(r"[-*#]{3,} \d+ [-*#]{3,}|#?\d+:|" + signs.SIZE)  # 2: or 3x3
_NAMES_THE_ROWS = re.compile(r"(?:rows?|filas?|index|índice)")
_PART_OF_AN_ANSWER = re.compile(r"\b(?:row|fila|queen|reina|step|paso)\b|\[\d")
_MEASURE = re.compile(
    r"size|tamaño|length|longitud|constant|nod[eo]s|seed|semilla|number|n[uú]mero"
)
_SPACED_SIZE = re.compile(r"(?=\d++ . )" + signs.SQUARE_SIZE)  # 8 x 8, which looks like 3 entries
# 0.003 s, 2 solutions, or Nodes 113 105
_FIGURES = re.compile(
    r"[\d.,]+ (?:[mµnu]?s|secs?|seg|(?:solu|nod|step|paso|move|iter)\w+)\.?"
    r"|(?:time|tiempo|nod[eo]s|itera\w+|backtracks|calls|llamadas|ok|done)(?: [\d.,]+)+",
    re.IGNORECASE,
)
_PACKED_ROW = re.compile(r"(?=[-._]*[Q♛])[-._Q♛]{4}")
_DECORATION = re.compile(r"[-*#_]{2,}")
_LEAST_ROW = 3  # entries after words, such as `Enter N: 8 1 6`, that are more than a remark
_LEAST_PACKED_ROW = 4  # or characters, in a row such as `.Q..` or `2413`
_LONGEST_NUMBER_WORD = 6  # letters, as in cuatro


class _Kind(Enum):
    WORDS = auto()
    ROW = auto()
    WORDED_ROW = auto()  # as `Row 1: 8 1 6`


def blocks(lines: list[Line], layout: Layout) -> tuple[list[Block], int]:
    """A block for each run of rows between lines of words, and the number of those lines."""
    found: list[Block] = []
    words: list[Row] = []  # since the last block
    word_count = 0
    for (kind, _), run in groupby(_classified(lines), key=_what_a_run_shares):
        members = [line for _, line in run]
        rows = [line.row for line in members]
        if kind is _Kind.WORDS:
            if found and not words:
                found[-1] = found[-1]._replace(footer=rows[0])
            words += rows
            word_count += len([row for row in rows if row.text.strip(" ;,") != signs.PLACEHOLDER])
        elif not all(row.is_empty for row in rows) or len(rows) == len(lines):
            found += _of_run(members, kind, words, layout)
            words = []
    return found, word_count


def _of_run(run: list[Line], kind: _Kind, words: list[Row], layout: Layout) -> list[Block]:
    """The block of a run of rows below some words; or one for each `Solution 2: 3 1 4 2`."""
    rows, lead = [line.row for line in run], run[0].lead
    is_worded = kind is _Kind.WORDED_ROW
    if is_worded and signs.is_title(lead) and not _PART_OF_AN_ANSWER.search(lead.lower()):
        return [Block([row], layout, is_worded=True, is_titled=True) for row in rows]
    # A title above one worded line, such as a date, is rather that of what comes after it.
    above = [] if is_worded and len(rows) == 1 else [row.text for row in words]
    is_titled = any(map(signs.is_title, [*above, lead]))
    header = words[-1] if words else NO_ROW
    return [Block(rows, layout, header, is_worded=is_worded, is_titled=is_titled)]


def _what_a_run_shares(classified: tuple[_Kind, Line]) -> tuple[_Kind, str]:
    kind, line = classified
    return kind, signs.wording(line.lead) if kind is _Kind.WORDED_ROW else ""


def _classified(lines: list[Line]) -> Iterator[tuple[_Kind, Line]]:
    usual_width = _usual_width([line.row for line in lines if not line.lead])
    for place, line in enumerate(lines):
        if not line.lead:
            is_words = _is_prose(line.row, usual_width) or _is_a_result_of_none(lines, place)
            yield (_Kind.WORDS if is_words else _Kind.ROW), line
            continue
        kind = _kind_after_words(lines, place)
        if kind is _Kind.WORDS:
            line = Line(Row(line.row.line, [*line.lead.split(), *line.row.entries]))
        yield kind, line


def _is_a_result_of_none(lines: list[Line], place: int) -> bool:
    """Whether Python printed what a function returned, rather than one more number of a column."""
    if place == 0 or lines[place].row.text != "None":
        return False
    above = lines[place - 1].row
    return len(above.entries) > 1 or (above.text != "None" and not above.text.isdecimal())


def _kind_after_words(lines: list[Line], place: int) -> _Kind:
    row, lead = lines[place]
    wording = signs.wording(lead)
    counts_the_rows = _NAMES_THE_ROWS.fullmatch(wording) and not signs.has_digit(lead)
    if signs.is_statistic(lead) or (counts_the_rows and signs.count_up(row.entries)):
        return _Kind.WORDS
    beside = lines[max(0, place - 1) : place] + lines[place + 1 : place + 2]
    if any(signs.wording(other.lead) == wording for other in beside):
        return _Kind.WORDED_ROW
    is_packed = len(row.entries) == 1
    is_a_measure = _MEASURE.search(wording) and not signs.has_digit(lead)
    if is_packed and row.entries[0].isdecimal() and is_a_measure:
        return _Kind.WORDS
    if width_in_cells(row) < (_LEAST_PACKED_ROW if is_packed else _LEAST_ROW):
        return _Kind.WORDS
    return _Kind.ROW if _starts_the_rows_below(lines, place) else _Kind.WORDED_ROW


def _starts_the_rows_below(lines: list[Line], place: int) -> bool:
    """Whether a program printed its first row on the line of its last words."""
    first = lines[place].row
    width = width_in_cells(first)
    run = [first]
    for row, lead in lines[place + 1 : place + width + 2]:
        # The rows follow at even steps, with at most a rule between them.
        most_gap = 2 if len(run) == 1 else run[1].line - first.line
        is_as_long = (len(row.entries), width_in_cells(row)) == (len(first.entries), width)
        is_alike = is_as_long and _are_entries(list(filter(None, row.entries)))
        if lead or not is_alike or row.line - run[-1].line > most_gap:
            break
        run.append(row)
    return len(run) - 1 not in (0, width)  # rows that are a square already need no other


def _usual_width(rows: list[Row]) -> int:
    """The commonest number of entries in a row that holds nothing else; 0 if there is none."""
    widths: Counter[int] = Counter()
    for row in rows:
        filled = [entry for entry in row.entries if entry]
        if filled and _are_entries(filled):
            widths[len(filled)] += 1
    return max(widths, key=widths.__getitem__, default=0)


def _are_entries(filled: list[str]) -> bool:
    return "".join(filled).isdecimal() or all(map(signs.is_entry, set(filled)))


def _is_prose(row: Row, usual_width: int) -> bool:
    """Whether a line is a title, a header or a remark, rather than a row that may have a slip."""
    filled = [entry for entry in row.entries if entry]
    if "".join(filled).isdecimal():
        return False
    if len(filled) <= 3 and _HEADING_OF_NUMBERS.fullmatch(row.text):
        return "x" not in filled  # 3 x 5 is a row of a tour with a hole
    if _FIGURES.fullmatch(row.text) or (
        _SPACED_SIZE.search(row.text) and signs.has_word(filled[0])
    ):
        return True
    if signs.FREE.isdisjoint(filled) and 2 * len(signs.numbered_headings(filled)) > len(filled):
        return True  # Q1 Q2 Q3, which could otherwise be queens
    if _are_entries(filled):
        return False
    others = [entry for entry in filled if not signs.is_entry(entry)]
    if any(signs.PLACEHOLDER in entry for entry in others):
        return True
    if _starts_with_a_row(filled, usual_width):
        return False  # a program printed no newline before its last words
    if all(len(entry) == 1 and entry.isalpha() for entry in filled):
        return _are_column_letters(filled)
    if not any(map(signs.has_word, others)):
        is_assignment = "=" in filled[0] or "=" in filled[-1]
        return is_assignment or len(others) == len(filled) > 1
    if _is_heading(filled, others):
        return True
    if len(others) == 1 and _is_mostly_board(others[0]):
        return False
    if usual_width == len(filled) == 2 and len(others) == 1:
        return _is_remark_with_a_number(filled[0])
    is_a_sentence = len(others) > 1 and len(filled) != usual_width  # one slip leaves one word
    if is_a_sentence or 2 * len(others) >= len(filled):
        return True
    return _is_line_of_a_log(row, others, usual_width)


def _starts_with_a_row(filled: list[str], usual_width: int) -> bool:
    """Whether some words follow a whole row, with or without a space after its last entry."""
    if usual_width == 1:
        return bool(_PACKED_ROW.match(filled[0]))
    if not len(filled) >= usual_width >= _LEAST_ROW:
        return False
    *others, last = filled[:usual_width]
    return _are_entries(others) and (last[0] == "Q" or not last[0].isalpha())


def _are_column_letters(letters: list[str]) -> bool:
    return len(letters) > 1 and len(set(letters)) == len(letters)


def _is_heading(filled: list[str], words: list[str]) -> bool:
    """Whether a line is such as `--- Attempt 2 ---` or `# Solution 2`."""
    is_set_off = filled[0] == "#" or bool(_DECORATION.fullmatch(filled[0]))
    has_long_word = any(len(word) > _LONGEST_NUMBER_WORD or signs.is_title(word) for word in words)
    return is_set_off and has_long_word and len(filled) - len(words) <= 3


def _is_mostly_board(text: str) -> bool:
    """Whether half the characters or more are a board's free or blocked cells."""
    return 2 * sum(map(text.count, ".#·")) >= len(text)


def _is_remark_with_a_number(first: str) -> bool:
    """`Sum: 15` and `Exercise 2` are remarks, but `three 1` is a row and a column with a slip."""
    is_long_word = first.isalpha() and len(first) > _LONGEST_NUMBER_WORD
    return first.endswith(":") or is_long_word or signs.is_title(first)


def _is_line_of_a_log(row: Row, words: list[str], usual_width: int) -> bool:
    """Whether a line is such as `iter 1 640 212`, and of the wrong length for a row."""
    numbers = [entry for entry in row.entries if entry not in words]
    is_another_width = usual_width not in (0, len(numbers), len(row.entries))
    return is_another_width and all(map(signs.has_digit, numbers))
