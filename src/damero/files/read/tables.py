"""Tables with a header, which are read by their headings.

So neither the order of a table's columns nor an empty row in it can change what it says.
"""

import re
from collections import defaultdict
from itertools import groupby

from damero.files.read import signs, values
from damero.files.read.blocks import NO_ROW, Block, Layout, Row
from damero.files.read.origin import ContentError
from damero.model.notes import Note, quoted

# The headings of a row and of a column, the surest first.
_AXES = (({"row", "fila"}, {"col", "column", "columna"}), ({"y"}, {"x"}))
# Words that make a sentence of `Queens by row and column`, whatever stands below it.
_JOINING_WORDS = {"and", "by", "in", "of", "the", "is", "for", "per", "de", "en", "por", "la", "el"}
_STEP_HEADINGS = {"step", "paso", "move", "movimiento"}
# The heading of a column that says which answer each line belongs to.
_ANSWER_HEADING = re.compile(
    r"(?:placement|colocaci[oó]n|tour|recorrido|sol|solution|soluci[oó]n|answer|respuesta|case|caso"
    r"|board|tablero)(?:[ _]?(?:#|id|n[o°º]?\.?|num|number|n[uú]mero))?"
)
_SIZE_HEADING = re.compile(r"n|size|side|order|board|queens|tamaño|lado|orden|tablero|reinas")
_FIGURE_HEADING = re.compile(
    r"(?:ways|solutions|placements|tours|squares|count|total|unique|distinct|fundamental|all|time"
    r"|seconds|s|ms|nodes|calls|backtracks|iterations|formas|soluciones|recorridos|cuadrados"
    r"|cantidad|únicas|tiempo|segundos|nodos|llamadas|iteraciones)(?:[ _(].*)?"
)
_LEAST_ANSWER = 3  # lines with one value in a column, for that to look like an answer's name


def _headings(block: Block) -> list[str]:
    return [heading.lower().strip(" :") for heading in block.header.entries]


def in_heading_order(block: Block) -> Block:
    """A table with its columns `q1`, `q2`, `q3`… in order, after any that numbers the answers."""
    headings = _headings(block)
    places = signs.numbered_headings(headings)
    if not places or block.layout is Layout.CELLS or block.width != len(headings):
        return block
    others = [place for place in range(len(headings)) if place not in places]
    naming = [place for place in others if _ANSWER_HEADING.fullmatch(headings[place])]
    if naming:  # then each line is an answer, and its other columns are about it
        order = naming + places
    else:
        in_order = iter(places)
        order = [place if place in others else next(in_order) for place in range(len(headings))]
    if order == list(range(len(headings))):
        return block
    header, *rows = (
        Row(line, [entries[place] for place in order])
        for line, entries in (block.header, *block.padded(len(headings)).rows)
    )
    return block._replace(header=header, rows=rows)


def answer_column(block: Block) -> int | None:
    """The place of the column that the header says numbers the answers, if there is one."""
    headings = _headings(block)
    places = [place for place, name in enumerate(headings) if _ANSWER_HEADING.fullmatch(name)]
    if len(places) != 1 or len(headings) != block.width:
        return None
    # The other headings count, as in `q1,q2,q3`, which the words of a title do not.
    numbers = [re.sub(r"\D", "", name) for name in headings if name != headings[places[0]]]
    return places[0] if signs.count_up(numbers) else None


def holds_figures(block: Block) -> bool:
    """Whether a table's headings are all such as `size`, `ways` and `seconds`."""
    headings = [name for name in _headings(block) if name]
    figures = [name for name in headings if not _SIZE_HEADING.fullmatch(name)]
    is_headed = len(headings) == block.filled().width > 1 and block.layout is not Layout.CELLS
    return is_headed and bool(figures) and all(map(_FIGURE_HEADING.fullmatch, figures))


def as_cells(block: Block) -> list[Block] | None:
    """A block of cells for each answer in a table of rows and columns; None for any other block."""
    headings, rows = _headings(block), block.used_rows()
    is_sentence = any(name[:1].isdecimal() or name in _JOINING_WORDS for name in headings)
    if block.layout is Layout.CELLS or is_sentence:
        return None
    if rows and all(len(row.entries) == len(headings) + 1 for row in rows):
        headings = ["", *headings]  # pandas and R print no heading over the lines' numbers
    axes = _axes(headings)
    full = [place for place, row in enumerate(rows) if len(row.entries) >= len(headings)]
    if axes is None or not full:
        return None
    rows, after = rows[: full[-1] + 1], rows[full[-1] + 1 :]
    for row in rows:
        if len(row.entries) < len(headings) or any(row.entries[len(headings) :]):
            raise ContentError(
                "ragged-table", row.line, length=len(row.entries), others=len(headings)
            )

    naming = [place for place, name in enumerate(headings) if _ANSWER_HEADING.fullmatch(name)]
    names = [_names(rows, place, headings) for place in naming]
    answers = defaultdict(list)
    for row, *name in zip(rows, *names, strict=True):
        answers[tuple(name)].append(row)
    blocks = [_answer(lines, headings, axes, block) for lines in answers.values()]
    return [*blocks, block._replace(rows=after, header=NO_ROW)] if after else blocks


def _axes(headings: list[str]) -> tuple[int, int] | None:
    """The places of the row and of the column."""
    for of_rows, of_cols in _AXES:
        rows = [place for place, name in enumerate(headings) if name in of_rows]
        cols = [place for place, name in enumerate(headings) if name in of_cols]
        if len(rows) == len(cols) == 1:
            return rows[0], cols[0]
    return None


def _names(rows: list[Row], place: int, headings: list[str]) -> list[int] | list[str]:
    """Which answer each line belongs to: by a number for all of them, or by a word for all."""
    if all(row.entries[place] and values.number(row.entries[place]) is None for row in rows):
        return [row.entries[place] for row in rows]
    return [_whole(row, place, headings) for row in rows]


def _answer(rows: list[Row], headings: list[str], axes: tuple[int, int], table: Block) -> Block:
    """One answer's lines as one row of cells, which no cut can part."""
    notes = []
    for place, heading in enumerate(headings):
        if heading in _STEP_HEADINGS:
            steps = [values.number(row.entries[place]) for row in rows]
            if None in steps:
                continue
            by_step = {step or 0: row for step, row in zip(steps, rows, strict=True)}
            if not len(rows) == len(by_step) == max(by_step) - min(by_step) + 1:
                raise ContentError("bad-steps", table.header.line, name=quoted(heading))
            in_order = [by_step[step] for step in sorted(by_step)]
            notes += [Note("read-by-number")] if in_order != rows else []
            rows = in_order
        elif place not in axes and _may_name_answers([row.entries[place] for row in rows]):
            raise ContentError("answer-column", table.header.line, name=quoted(heading))
    cells = [",".join(str(_whole(row, place, headings)) for place in axes) for row in rows]
    line = min(row.line for row in rows)
    return Block([Row(line, cells)], Layout.CELLS, is_titled=True, notes=(*table.notes, *notes))


def _may_name_answers(column: list[str]) -> bool:
    lengths = [len(list(run)) for _, run in groupby(column)]
    return len(lengths) == len(set(column)) > 1 and min(lengths) >= _LEAST_ANSWER


def _whole(row: Row, place: int, headings: list[str]) -> int:
    entry, name = row.entries[place], quoted(headings[place])
    if not entry:
        raise ContentError("empty-entry", row.line, name=name)
    number = values.number(entry)
    if number is None:
        raise ContentError("bad-entry", row.line, name=name, given=quoted(entry))
    return number
