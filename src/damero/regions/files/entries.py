"""One row of a puzzle, as it is written, cut into the signs of its cells."""

import re

from damero.files.read import normalise

_KEYCAP = "\u20e3"  # which makes a digit into an emoji
# grid = np.array(, Row 3:, a list's dash, or a quotation's mark
_LEAD = re.compile(r"^\s*(?:[^\W\d][\w .]*[=:]\s*(?:[\w.]+(?=\())?|[\w.]+(?=\()|[->] )")
_COMMENT = re.compile(r"\s(?:#|//) [^\W\d]{2}.*")
_OUR_QUEEN = re.compile(r"[♛!](?=[A-Za-z0-9])")  # as it is printed before her region's tag
_WRAPPING = re.compile(r"""[\[\](){}"'`]""")
_RULE = re.compile(r"[-=+|:~_\s\u2500-\u257f]*")
_SEPARATOR = re.compile(r"[,;\t]")
_BETWEEN_ROWS = re.compile(r"/|[\])}][\s,;]*[\[({]")
_WHOLE_DECIMAL = re.compile(r"(?<=\d)\.0*$")
_SCIENTIFIC = re.compile(r"\d(?:\.\d+)?[eE]\+0\d")  # as `numpy.savetxt` writes a small number


def of_line(line: str) -> list[str]:
    """The signs in `AAB`, `A A B`, `A,A,B`, `| A | A | B |` or `["A", "A", "B"],`."""
    if line.isalnum() and line.isascii():
        return list(line)
    line = _COMMENT.sub("", _LEAD.sub("", normalise.plain(line).replace(_KEYCAP, "")))
    line = _WRAPPING.sub(" ", _OUR_QUEEN.sub("", line))
    if _RULE.fullmatch(line):
        return []
    parts = _without_empty_ends([part.strip() for part in _SEPARATOR.split(line)])
    if len(parts) < 2:  # bars may stand between cells or only between regions
        parts = "".join(parts).replace("|", " ").split()
    return of_cells(parts)


def of_cells(cells: list[str]) -> list[str]:
    """The signs in a row's cells. A lone string, perhaps after a number, is spelled out."""
    entries = [sign(cell) for cell in _without_empty_ends(cells)]
    if len(entries) == 1:
        return list(entries[0])
    if len(entries) == 2 and entries[0].rstrip(".:").isdecimal() and len(entries[1]) > 2:
        return [entries[0], *entries[1]]
    return entries


def sign(cell: str) -> str:
    """A cell's text, so that `1`, `1.0` and `1.0e+00` are one region."""
    text = normalise.plain(cell).strip()
    return _WHOLE_DECIMAL.sub("", str(float(text)) if _SCIENTIFIC.fullmatch(text) else text)


def rows_on(line: str) -> list[list[str]]:
    """Each row of a line that has several, as `AAB/ABB/CCC` and `[[1, 2], [1, 2]]` do."""
    return [row for part in _BETWEEN_ROWS.split(line) if (row := of_line(part))]


def _without_empty_ends(cells: list[str]) -> list[str]:
    used = [place for place, cell in enumerate(cells) if cell]
    return cells[used[0] : used[-1] + 1] if used else []
