"""Tell rows from the words round them, and gather the rows into blocks."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from damero.reading import signs
from damero.reading.blocks import NO_ROW, Block, Layout, Row
from damero.reading.cuts import width_in_cells
from damero.reading.lines import Line

_NUMBERED_RULE = re.compile(r"[-*#]{3,} \d+ [-*#]{3,}")  # --- 2 ---
_LEAST_ROW = 3  # entries after words, such as `Enter N: 8 1 6`, that are more than a remark
_LONGEST_NUMBER_WORD = 6  # letters, as in cuatro
_LEAST_STRING = 4  # or characters, in a row of a board or a string of digits


def blocks(lines: list[Line], layout: Layout) -> tuple[list[Block], int]:
    """A block for each run of rows between lines of words, and the number of those lines."""
    found: list[Block] = []
    words: list[Row] = []  # since the last block
    word_count = 0
    for kind, run in groupby(_classified(lines), key=lambda pair: pair[0]):
        members = [line for _, line in run]
        rows = [line.row for line in members]
        if kind is None:
            if found and not words:
                found[-1] = found[-1]._replace(footer=rows[0])
            words += rows
            word_count += sum(row.text.strip(" ;,") != signs.TAKEN_OUT for row in rows)
        elif not all(row.is_empty for row in rows) or len(rows) == len(lines):
            above = [row.text for row in words] + [members[0].lead]
            header = words[-1] if words else NO_ROW
            is_titled = any(map(signs.is_title, above))
            found.append(Block(rows, layout, header, is_worded=bool(kind), is_titled=is_titled))
            words = []
    return found, word_count


def _classified(lines: list[Line]) -> Iterator[tuple[str | None, Line]]:
    """Each line after its kind: None for words, "" for a plain row, or else its lead's wording."""
    usual_width = _usual_width([line.row for line in lines if not line.lead])
    wordings = [line.lead and signs.wording(line.lead) for line in lines]
    for place, line in enumerate(lines):
        if not line.lead:
            yield (None if _is_prose(line.row, usual_width) else ""), line
            continue
        beside = wordings[max(0, place - 1) : place] + wordings[place + 1 : place + 2]
        is_one_of_several = wordings[place] in beside
        if not signs.is_total(line.lead):
            if not is_one_of_several and _starts_the_rows_below(lines, place):
                yield "", line
                continue
            if is_one_of_several or _is_long(line.row):
                yield wordings[place], line
                continue
        yield None, Line(Row(line.row.line, [*line.lead.split(), *line.row.entries]))


def _is_long(row: Row) -> bool:
    if len(row.entries) == 1:
        return len(row.entries[0]) >= _LEAST_STRING
    return len(row.entries) >= _LEAST_ROW


def _starts_the_rows_below(lines: list[Line], place: int) -> bool:
    """Whether a program printed its first row on the line of its prompt."""
    first = lines[place].row
    width = width_in_cells(first)
    run = [first]
    for row, lead in lines[place + 1 : place + width + 2]:
        # The rows follow at even steps, with at most a rule between them.
        most_gap = 2 if len(run) == 1 else run[1].line - first.line
        if lead or width_in_cells(row) != width or row.line - run[-1].line > most_gap:
            break
        run.append(row)
    below = len(run) - 1
    return _is_long(first) and below not in (0, width)  # rows that are a square need no other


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
    """Whether this is a title, a header or a remark, rather than a row that may have a slip."""
    filled = [entry for entry in row.entries if entry]
    if _are_entries(filled):
        return len(filled) == 3 and bool(_NUMBERED_RULE.fullmatch(row.text))
    others = [entry for entry in filled if not signs.is_entry(entry)]
    if all(len(entry) == 1 and entry.isalpha() for entry in filled):
        return len(filled) > 1 and len(set(filled)) == len(filled)  # the letters of the columns
    entry_count = len(filled) - len(others)
    if any(signs.TAKEN_OUT in entry for entry in others):
        return True
    if not any(map(signs.has_word, others)):
        return (entry_count == 0 and len(others) > 1) or "=" in filled[-1] or "=" in filled[0]
    if len(others) == 1 and _is_mostly_board(others[0]):
        return False
    if usual_width == 2 and entry_count == len(others) == 1:
        return _is_remark_with_a_number(filled)
    is_another_width = usual_width > 0 and usual_width not in (entry_count, len(filled))
    is_log = is_another_width and all(signs.has_digit(e) for e in filled if e not in others)
    return len(others) >= entry_count or (is_log and len(row.entries) == len(filled))


def _is_remark_with_a_number(pair: list[str]) -> bool:
    """`Sum: 15` and `Exercise 2` are remarks, but `3 one` is a row and a column with a slip."""
    return pair[0].endswith(":") or signs.is_title(pair[0]) or len(pair[0]) > _LONGEST_NUMBER_WORD


def _is_mostly_board(text: str) -> bool:
    """Whether half the characters or more are a board's free or blocked cells."""
    return 2 * sum(map(text.count, ".#·")) >= len(text)
