"""A position as the fragment of a URL: `#v=1&puzzle=NAME&board=5x6&FIELD=VALUE…`.

A number is written as it is, true as `1`, and a list as `1,1;2,3`. What is false, or holds nothing
but zeros, is left out. Users keep links, so what a field once meant it must always mean.
"""

from urllib.parse import parse_qsl

from damero.model import limits
from damero.web.fields import Fields
from damero.web.position import Position
from damero.web.tab import tab_for

VERSION = "1"
_SIZE = ("rows", "cols")


def written(puzzle: str, fields: Fields) -> str:
    """The link to a position."""
    parts = [f"v={VERSION}", f"puzzle={puzzle}", f"board={fields['rows']}x{fields['cols']}"]
    for name, value in fields.items():
        if name in _SIZE or not value:
            continue
        if isinstance(value, int):
            parts.append(f"{name}={value:d}")
        elif any(any(row) for row in value):
            parts.append(f"{name}=" + ";".join(",".join(map(str, row)) for row in value))
    return "#" + "&".join(parts)


def read(link: str, puzzle: str) -> Position | None:
    """The position in a link, or None if it does not hold one of this puzzle."""
    try:
        parts = parse_qsl(link.removeprefix("#"), keep_blank_values=True)
        texts = dict(reversed(parts))  # of a field that is there twice, the first counts
        if texts.get("v") != VERSION or texts.get("puzzle") != puzzle:
            return None
        rows, cols, *_ = map(_number, texts.get("board", "").split("x"))
        limits.PAGE_SIDE.enforce(max(rows, cols))
        fields: Fields = {"rows": rows, "cols": cols}
        kind: type[Position] = tab_for(puzzle, dict.fromkeys(texts, True)).position
        # The fields of an empty board show what kind of value each takes.
        for name, usual in kind.parse(fields).as_fields().items():
            if name in _SIZE or name not in texts:
                continue
            if isinstance(usual, bool):
                fields[name] = True
            elif isinstance(usual, int):
                fields[name] = _number(texts[name])
            elif texts[name]:
                lists = texts[name].split(";")
                fields[name] = [list(map(_number, row.split(","))) for row in lists]
        return kind.parse(fields)
    except ValueError:  # a text that is no whole number, or a position that is refused
        return None


def _number(text: str) -> int:
    """A number in a link. People edit links, so a blank is 0, and a full stop may cling to it."""
    number = float(text.strip() or 0)
    if not number.is_integer():
        raise ValueError(text)
    return int(number)
