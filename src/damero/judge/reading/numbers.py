"""Find the one number that a program gives as its answer, among its sizes, timings and tallies.

The number is chosen by the words round it, and never by its being right.
"""

import re
from enum import IntEnum, auto
from typing import NamedTuple

from damero.judge.reading.yes_no import in_plain_letters

_READ_LETTERS = 4000  # at each end of an output, between which there may be a long list
_UNITS = r"[mnuμ]?s|se[cg]\w*|(?:mil+i|micro|nano)\w*|ticks|minut\w*|[km]b|%"
_NO_ANSWER = re.compile(  # numbers that are a part of something else
    r"\d+(?:\.\d+)?e[-+]?\d+|\d+(?:[.:]\d+)+|\b0,\d+"
    rf"|\d+(?:,\d+)? ?(?:{_UNITS})(?!\w)"
    r"|\d+ ?(?:x|×|\*|by|por) ?\d+"
    r"|\d+[- ]?(?:queens?|reinas?|damas?)"
    r"|\b(?:n|size|side|order|orden|lado|tamano|dimension|width)(?: ?= ?|: ?| of | de | )\d+\b(?!$)"
    r"|\bn ?= ?\d+|\b[a-z]+\(\d+\)"
    r"|[(\[]-?\d+(?:(?:, ?| |\]\[)-?\d+)+[)\]]|\b\d\d?,\d\d?\b"
    r"|^\W*(?:solution|solucion|board|tablero|step|paso|move|movimiento|salto|case|caso)"
    r" ?(?:no\.|#|n\W|number|numero)? ?\d+",
    re.MULTILINE,
)
_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})+(?![\d,])")
_TABLE = re.compile(
    r"^(?P<headings>[^\d\n:]*[a-z]{3}[^\d\n:]*)\n(?:[-=+| ]+\n)?"
    r"(?P<rows>(?:[ |\t]*+[\d.]++(?:[ |\t]++[\d.]++){1,4}[ |\t]*+(?:\n|\Z))++)",
    re.MULTILINE,
)
_VALUE_BELOW = re.compile(r"[:=] *\n\s*(?=-?\d+ *$)", re.MULTILINE)
_CLAUSE_END = re.compile(r"[,;|\n]|\. |\((?!e?s\))| - ")
_NUMBER = re.compile(r"(?<![\w-])-?\d{1,18}(?!\w)")
_TOTAL = re.compile(r"\b(?:total\w*|count|result\w*|answer|respuesta|cantidad|output)\b")
_OTHER_COUNT = re.compile(r"uni[qc]|fundament|distin|s[iy]m+etr|essential|esencial|basic")
_WORK = (
    r"nod[eo]|calls|llamad|attempt|intent|tries|tried|probad|explor|visit|expan|itera|backtracks"
    r"|retroces|check|comprob|compar|evalua|examin|revisad|states|estados|permuta|operat|operac"
    r"|tim(?:e|ing)|tiempo|elapsed|dura[ct]|memor|queue|cola|second|segundo"
)
_ONE = r"\b(?:(?:one|una?)(?: single| sol[oa]| unica)?|a single) "


class _Rank(IntEnum):
    """How surely a clause gives the answer."""

    AMONG_NUMBERS = auto()
    IN_A_SENTENCE = auto()
    BESIDE_WORK = auto()
    ALONE = auto()
    OF_A_KIND = auto()  # such as the solutions that differ by more than a symmetry
    NAMED = auto()


class Stated(NamedTuple):
    rank: _Rank
    number: int

    @property
    def is_sure(self) -> bool:
        return self.rank >= _Rank.ALONE


def stated(text: str, nouns: str) -> Stated | None:
    """The number that a text gives of something, or None. `nouns` is a pattern of its names."""
    if len(text) > 2 * _READ_LETTERS:
        start, end = text[:_READ_LETTERS].rpartition("\n"), text[-_READ_LETTERS:].partition("\n")
        text = f"{start[0]}\n{end[2]}"
    plain = _THOUSANDS.sub(lambda number: number[0].replace(",", ""), in_plain_letters(text))
    plain = _TABLE.sub(_as_clauses, plain)
    clauses = _CLAUSE_END.split(_VALUE_BELOW.sub(": ", _NO_ANSWER.sub(" ", plain)))
    found = [one for clause in clauses if (one := _in_clause(clause, nouns))]
    if found:
        return Stated(*max(reversed(found), key=lambda one: one[0]))
    return Stated(_Rank.IN_A_SENTENCE, 1) if re.search(rf"{_ONE}(?:{nouns})", plain) else None


def _as_clauses(table: re.Match[str]) -> str:
    """A table's last row, with each number after its column's heading."""
    numbers = re.findall(r"[^\s|]+", table["rows"].strip().rpartition("\n")[2])
    for between in (r"\s*[|\t]\s*|\s{2,}", r"[\s|]+"):
        headings = re.split(between, table["headings"].strip(" |\t"))
        if len(headings) == len(numbers):
            pairs = zip(headings, numbers, strict=True)
            return "".join(f"{heading}: {number}\n" for heading, number in pairs)
    return table[0]


def _in_clause(clause: str, nouns: str) -> tuple[_Rank, int] | None:
    numbers = _NUMBER.findall(clause)
    if not numbers:
        return None
    named = _Rank.OF_A_KIND if _OTHER_COUNT.search(clause) else _Rank.NAMED
    before_its_name = (
        rf"({_NUMBER.pattern}) (?:[a-z']+ ){{0,2}}?(?:{nouns})\w*+(?! ?[:=]| (?:{_WORK}))"
    )
    if counted := re.search(before_its_name, clause):
        return named, int(counted[1])
    has_noun, has_work = re.search(nouns, clause), re.search(rf"\b(?:{_WORK})", clause)
    if has_work:
        return (_Rank.BESIDE_WORK, int(numbers[-1])) if has_noun else None
    if has_noun or _TOTAL.search(clause):
        after_signs = re.findall(rf"[:=] *({_NUMBER.pattern})", clause)
        return named, int((after_signs or numbers)[-1])
    if re.search("[a-z]", clause):
        return _Rank.IN_A_SENTENCE, int(numbers[-1])
    is_alone = clause.strip() == numbers[0]
    return _Rank.ALONE if is_alone else _Rank.AMONG_NUMBERS, int(numbers[-1])
