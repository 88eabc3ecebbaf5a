"""Split a file into blocks: the parts of it that may each be an answer."""

from typing import Any, NamedTuple

from damero.files.read import brackets, lines, markup, normalise, prose, signs, tables, typed
from damero.files.read.blocks import Block, Layout, Row, SheetCells
from damero.files.read.lines import Line
from damero.files.read.source import Source
from damero.model import limits
from damero.model.notes import Note, quoted

_QUEEN_WORDS = ("queen", "reina", "dama")
_LEAST_QUEEN_WORDS = 3  # on a board; fewer are a title and a heading


class Parts(NamedTuple):
    """A file's blocks in their order, and what was set aside to get at them."""

    blocks: list[Block]
    notes: tuple[Note, ...] = ()
    is_partial: bool = False  # more than lines of words was left out


def parts(source: Source, with_cells: bool) -> Parts:
    """The blocks of a text, a sheet or JSON. Only `with_cells` is `(3,5)` or `e4` a cell."""
    if source.sheet is not None:
        return _of_sheet(source.sheet, with_cells)
    if source.json is not None:
        return _of_json(source.json, with_cells)
    return _of_text(source.text, with_cells)


def _of_text(text: str, with_cells: bool) -> Parts:
    marked, text = markup.extract(normalise.normalised(text))
    blocks: list[Block] = []
    for table in marked:
        found = _of_rows(table.rows, Layout.LINES, with_cells)
        blocks += [block._replace(notes=table.notes + block.notes) for block in found.blocks]
    lists, text = brackets.extract(text)
    blocks += lists
    if with_cells:
        cells, text = _without_cells(text)
        blocks += cells
    rows, word_count = _of_lines(lines.of_text(text), Layout.LINES, with_cells)
    return Parts(sorted(blocks + rows, key=lambda block: block.line), _on_words(word_count))


def _of_lines(written: list[Line], layout: Layout, with_cells: bool) -> tuple[list[Block], int]:
    """The blocks of some lines, and how many lines of words were passed over."""
    found, word_count = prose.blocks(written, layout)
    blocks = []
    for block in found:
        answers = tables.as_cells(block) if with_cells else None
        if answers is not None:
            word_count -= 1  # its header has been read
        blocks += answers or [tables.in_heading_order(block)]
    return blocks, word_count


def _without_cells(text: str) -> tuple[list[Block], str]:
    """The blocks of cells in a text, and what is left of it."""
    from damero.files.read import cell_lines  # slow to load, and squares have no need of it

    return cell_lines.extract(text)


def _of_sheet(sheet: SheetCells, with_cells: bool) -> Parts:
    rows = [Row(line, list(map(normalise.plain, row))) for line, row in enumerate(sheet.rows, 1)]
    found = _of_rows(_with_signs_for_words(rows), Layout.SHEET, with_cells)
    blocks = [_as_in_sheet(block, sheet) for block in found.blocks]
    return Parts(blocks, (*sheet.notes, *found.notes), is_partial=bool(sheet.notes))


def _as_in_sheet(block: Block, sheet: SheetCells) -> Block:
    """A file leaves out the empty cells that end a row, but they are there to be seen."""
    if block.layout is not Layout.SHEET:
        return block
    limits.SHEET_CELLS.enforce(block.height * block.width)
    return block.padded(block.width)._replace(ruled=sheet.ruled)


def _with_signs_for_words(rows: list[Row]) -> list[Row]:
    """A sheet may have the word `Reina` in each queen's cell. A heading has it only once."""
    words = [entry for row in rows for entry in row.entries if entry.lower() in _QUEEN_WORDS]
    if len(words) < _LEAST_QUEEN_WORDS:
        return rows
    return [
        Row(line, ["Q" if entry.lower() in _QUEEN_WORDS else entry for entry in entries])
        for line, entries in rows
    ]


def _of_rows(rows: list[Row], layout: Layout, with_cells: bool) -> Parts:
    """The blocks of a table whose entries are cut already. Those may be whole cells, as `e4` is."""
    cells: list[Block] = []
    if with_cells and rows:
        texts = [row.text.replace("\n", " ") for row in rows]
        cells, rest = _without_cells("\n" * (rows[0].line - 1) + "\n".join(texts))
        left = rest.split("\n")[rows[0].line - 1 :]
        rows = [
            row
            for row, text in zip(rows, left, strict=True)
            if row.is_empty or text not in ("", signs.PLACEHOLDER)
        ]
    blocks, word_count = _of_lines([Line(row) for row in rows], layout, with_cells)
    if cells:
        blocks = [block for block in blocks if block.entries()]
    return Parts(sorted(cells + blocks, key=lambda block: block.line), _on_words(word_count))


def _of_json(content: Any, with_cells: bool) -> Parts:
    if isinstance(content, list):
        lists = [content] if _are_names(content) else content
        if with_cells and all(map(_are_names, lists)):
            return _of_text("\n".join(" ".join(names) for names in lists), with_cells)
        if with_cells and content and all(isinstance(item, dict) for item in content):
            return _of_text("\n".join(map(repr, content)), with_cells)  # {"row": 1, "col": 2}
        return Parts(brackets.of_json(content))
    if not isinstance(content, dict) or "status" in content:  # one of ours, for another puzzle
        return Parts([])
    listed = [name for name, value in content.items() if isinstance(value, list)]
    if len(listed) == 1:
        found = _of_json(content[listed[0]], with_cells)
        return found._replace(notes=(Note("read-field", name=quoted(listed[0])),), is_partial=True)
    if with_cells and all(isinstance(piece, str) for piece in content.values()):
        return _of_text(repr(content), with_cells)  # {"b8": "wQ"}, as chessboard.js has it
    return Parts([])


def _are_names(items: object) -> bool:
    if not isinstance(items, list) or not items:
        return False
    return all(isinstance(item, str) and typed.chess_name(item) for item in items)


def _on_words(count: int) -> tuple[Note, ...]:
    return (Note("read-words", count=count),) if count else ()
