"""The template of a task's input, such as `{from.row} {from.col}`: what is typed to a program."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from damero.model import limits
from damero.model.cell import NUMBERS, Cell, Notation
from damero.model.notes import OptionError, quoted, suggestion

_FIELD = re.compile(r"\{([^{}]*)\}")
_CELLS = ("from", "to")
_ACROSS, _DOWN = ("file", "col"), ("rank", "row")
FIELDS = ("n", "grid", *_CELLS, *(f"{cell}.{part}" for cell in _CELLS for part in _ACROSS + _DOWN))


class Given(NamedTuple):
    """The values of one case, of which the template shows some."""

    n: int
    source: Cell | None = None
    destination: Cell | None = None
    grid: Sequence[Sequence[int | str]] = ()


class Template(NamedTuple):
    """A text with fields in braces. Its rows and columns are counted from `base`."""

    text: str  # with real line ends
    base: int = 1

    @property
    def written(self) -> str:
        """The text as it is given to `--input`."""
        return self.text.replace("\n", "\\n")

    @property
    def fields(self) -> list[str]:
        return _FIELD.findall(self.text)

    @property
    def subjects(self) -> set[str]:
        """Which of `n`, `from`, `to` and `grid` it shows, whole or in parts."""
        return {field.partition(".")[0] for field in self.fields}

    def has_part(self, *parts: str) -> bool:
        """Whether it shows one of these parts of a cell. A chess name has a file and a rank."""
        shown = {field.partition(".")[2] for field in self.fields}
        if set(_CELLS) & set(self.fields):
            shown |= {"file", "rank"}
        return not shown.isdisjoint(parts)

    @property
    def has_column_first(self) -> bool:
        cells = [field for field in self.fields if field.startswith(_CELLS)]
        return bool(cells) and not cells[0].endswith(_DOWN)

    def notation(self, side: int) -> Notation:
        """How the feedback names cells, which is as the input does."""
        return Notation(side) if self.has_part("file") else NUMBERS

    def lines(self) -> list[list[str]]:
        """Each line's texts and fields in turn, starting and ending with a text."""
        return [_FIELD.split(line) for line in self.text.split("\n")] if self.text else []

    def typed(self, given: Given) -> str:
        """What is typed for a case, but for the last Enter."""
        return _FIELD.sub(lambda field: _as_text(self._value(field[1], given)), self.text)

    def values(self, given: Given) -> list[object]:
        """The fields' values in order, as a function is called with them."""
        return [self._value(field, given) for field in self.fields]

    def _value(self, field: str, given: Given) -> object:
        subject, _, part = field.partition(".")
        if subject == "n":
            return given.n
        if subject == "grid":
            return [list(row) for row in given.grid]
        cell = given.source if subject == "from" else given.destination
        assert cell is not None
        file, rank = chr(ord("a") + cell.col), given.n - cell.row  # either may be off the board
        parts = {"file": file, "rank": rank, "row": cell.row + self.base}
        return {**parts, "col": cell.col + self.base, "": f"{file}{rank}"}[part]


def _as_text(value: object) -> str:
    if not isinstance(value, list):
        return str(value)
    gap = "" if isinstance(value[0][0], str) else " "
    return "\n".join(gap.join(map(str, row)) for row in value)


def parsed(written: object, base: int = 1) -> Template:
    """The template that a user wrote, with `\\n` for Enter. It is refused if it is unclear."""
    if not isinstance(written, str):
        raise OptionError("bad-template", given=quoted(written))
    limits.TEMPLATE.enforce(len(written))
    template = Template(written.replace("\r\n", "\n").replace("\\n", "\n").rstrip("\n"), base)
    fields, texts = template.fields, _FIELD.sub("", template.text).replace("\n", "")
    for field in fields:
        if field not in FIELDS:
            advice = suggestion(f"{{{field}}}", [f"{{{known}}}" for known in FIELDS])
            raise OptionError("bad-template.field", given=quoted(f"{{{field}}}"), advice=advice)
    has_a_repeat = any(fields.count(field) > 1 for field in fields if field != "n")
    if not texts.isprintable() or set(texts) & set("{}\\") or has_a_repeat:
        raise OptionError("bad-template", given=quoted(written))
    for cell in template.subjects & set(_CELLS):
        _require_whole(
            cell, [field.partition(".")[2] for field in fields if field.startswith(cell)]
        )
    for line in template.lines():
        _require_apart(line)
    if "grid" in fields and "n" in fields[fields.index("grid") :]:
        raise OptionError("bad-template.grid", field="{grid}", size="{n}")
    return template


def _require_whole(cell: str, parts: list[str]) -> None:
    """Refuse a cell unless it is a chess name, or has one part across and one down."""
    if parts != [""] and sorted(part in _ACROSS for part in parts if part) != [False, True]:
        names = {part: f"{{{cell}.{part}}}" for part in _ACROSS + _DOWN}
        raise OptionError("bad-template.cell", whole=f"{{{cell}}}", **names)


def _require_apart(line: list[str]) -> None:
    """Refuse a line whose numbers would run together, or that has more than its grid."""
    if "grid" in line[1::2] and line != ["", "grid", ""]:
        raise OptionError("bad-template.grid", field="{grid}", size="{n}")
    for (one, other), between in zip(pairwise(line[1::2]), line[2::2], strict=False):
        starts_with_a_digit = other not in _CELLS and not other.endswith("file")
        if starts_with_a_digit and not one.endswith("file") and not between.strip("0123456789"):
            raise OptionError("bad-template.apart", one=f"{{{one}}}", other=f"{{{other}}}")
