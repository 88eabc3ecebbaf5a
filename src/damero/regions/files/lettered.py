"""An answer that is written as its puzzle's letters, with a sign in place of each queen's."""

from dataclasses import replace
from itertools import groupby

from damero.files.read import signs
from damero.files.read.origin import ContentError
from damero.files.read.source import Source
from damero.regions.files import written
from damero.regions.region_map import RegionMap

_MARKS = (*sorted(signs.QUEENS), *"#*Xx@")
_LEAST_SIGNS = 3  # of regions; a drawn board has no more than a free and a blocked cell


def as_drawn(source: Source, regions: RegionMap) -> Source:
    """The source with each lettered answer drawn in `.` and `Q`, for the reader of placements."""
    with source.naming_content_errors():
        if source.sheet is not None:
            cells = source.sheet.rows
            drawn = _drawn(list(map(written.of_cells, cells)), regions)
            rows = [drawn.get(place, row) for place, row in enumerate(cells)]
            return replace(source, sheet=source.sheet._replace(rows=rows)) if drawn else source
        lines = source.text.splitlines()
        if not any(map(_has_a_mark_among_letters, lines)):  # which spares a long list the rest
            return source
        drawn = _drawn(list(map(written.of_line, lines)), regions)
    lines = [" ".join(drawn[place]) if place in drawn else line for place, line in enumerate(lines)]
    return replace(source, text="\n".join(lines)) if drawn else source


def _has_a_mark_among_letters(line: str) -> bool:
    return any(mark in line for mark in _MARKS) and len(set(line) - set(". \t")) > 1


def _drawn(rows: list[list[str]], regions: RegionMap) -> dict[int, list[str]]:
    """The rows of such answers in `.` and `Q`, by their places. A row with a slip is one too."""
    boards = [board for board in _boards(rows, regions.side) if _is_lettered(board)]
    if not boards:
        return {}
    marks = {_mark_of(board, regions) for board in boards}
    known = {sign for board in boards for row in board.values() for sign in row}
    return {
        place: ["Q" if sign in marks else "." for sign in row]
        for place, row in enumerate(rows)
        if 2 * len(row) > regions.side and known.issuperset(row)
    }


def _boards(rows: list[list[str]], side: int) -> list[dict[int, list[str]]]:
    """Each run of `side` rows of `side` signs, by their places. Rules and blanks do not count."""
    shown = [(place, row) for place, row in enumerate(rows) if row]
    boards = []
    for is_a_row, members in groupby(shown, key=lambda member: _is_a_row(member[1], side)):
        run = list(members)
        if is_a_row and len(run) % side == 0:
            boards += [dict(run[top : top + side]) for top in range(0, len(run), side)]
    return boards


def _is_a_row(row: list[str], side: int) -> bool:
    """Whether a line is as long as a row, and is no title such as `Queens` or `Answer`."""
    text = "".join(row)
    return len(row) == side and not (text.rstrip(":").istitle() and text[1:].islower())


def _is_lettered(board: dict[int, list[str]]) -> bool:
    used = {sign for row in board.values() for sign in row}
    is_marked = not used.isdisjoint(_MARKS)
    return is_marked and signs.FREE.isdisjoint(used) and len(used - set(_MARKS)) >= _LEAST_SIGNS


def _mark_of(board: dict[int, list[str]], regions: RegionMap) -> str:
    """The queen's sign: the one without which the board is the puzzle, by whatever names."""
    shown = [sign for row in board.values() for sign in row]
    for mark in (mark for mark in _MARKS if mark in shown):
        pairs = {pair for pair in zip(shown, regions.owners, strict=True) if pair[0] != mark}
        names, owners = zip(*pairs, strict=True)
        if len(set(names)) == len(set(owners)) == len(pairs):
            return mark
    raise ContentError("other-regions", min(board) + 1)
