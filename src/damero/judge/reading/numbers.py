"""Find the one number that a program gives as its answer, among its sizes, timings and tallies.

The number is chosen by the words round it, and never by its being right.
"""

import re
from enum import IntEnum, auto
from typing import NamedTuple

from damero.judge.reading.yes_no import in_plain_letters
from damero.judge.task import Output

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
_LEADER = re.compile(r" *\.{2,}:? *(?=\d)")
_OUT_OF = re.compile(r"(?<=\d) (?:out of|of|de|entre)(?: the| all| l[ao]s)? \d+")
_WHOLE_FLOAT = re.compile(r"(?<=\d)\.0+\b")
_CLAUSE_END = re.compile(r"[,;|]|\. |\((?!e?s\))| - ")
_NUMBER = re.compile(r"(?<![\w-])-?\d{1,18}(?!\w)")
_TOTAL = re.compile(r"\b(?:total\w*|count|result\w*|answer|respuesta|cantidad|output)\b")
_OTHER_COUNT = re.compile(r"uni[qc]|fundament|distin|s[iy]m+etr|essential|esencial|basic")
_WORK = (
    r"nod[eo]|calls|llamad|attempt|intent|tries|tried|probad|explor|visit|expan|itera|backtracks"
    r"|retroces|check|comprob|compar|evalua|examin|revisad|states|estados|permuta|operat|operac"
    r"|tim(?:e|ing)|tiempo|elapsed|dura[ct]|memor|queue|cola|second|segundo"
)
_PROMPT_END = re.compile(r"[:?>]")
_ONE = r"\b(?:(?:one|una?)(?: single| sol[oa]| unica)?|a single) "


class _Rank(IntEnum):
    """How surely a clause gives the answer."""

    AMONG_NUMBERS = auto()
    IN_A_SENTENCE = auto()
    IN_WORDS = auto()  # such as "a single move"
    BESIDE_WORK = auto()
    ALONE = auto()
    OF_A_KIND = auto()  # such as the solutions that differ by more than a symmetry
    LOOSELY_NAMED = auto()
    NAMED = auto()


class Nouns(NamedTuple):
    """Patterns of the words for what is counted: its own, and those that may name other things."""

    own: str
    loose: str

    @property
    def any(self) -> str:
        return f"{self.own}|{self.loose}"


class Stated(NamedTuple):
    rank: _Rank
    number: int

    @property
    def is_sure(self) -> bool:
        return self.rank >= _Rank.ALONE


def number_in(output: Output, nouns: Nouns, if_none: int) -> int | None:
    """The number that an output states, or `if_none` if it says in words that there is none."""
    prompts = _PROMPT_END.split(output.opening)
    label = prompts[-1] if prompts[-1].strip() or len(prompts) == 1 else f"{prompts[-2]}:"
    stated = _stated(label, output.rest, nouns)
    if stated is None or not stated.is_sure:
        is_denied = output.said is not None and bool(output.said.denials)
        if is_denied or (output.says_no and stated is None):
            return if_none
    return stated.number if stated else None


def _stated(label: str, text: str, nouns: Nouns) -> Stated | None:
    """The number that a text gives of something, or None. `label` is the prompt before the text."""
    if len(text) > 2 * _READ_LETTERS:
        start, end = text[:_READ_LETTERS].rpartition("\n"), text[-_READ_LETTERS:].partition("\n")
        text = f"{start[0]}\n{end[2]}"
    # The words that name the number come first in every output, and so look like a prompt.
    label = re.sub(r"\d+", "", in_plain_letters(label))
    if not re.search(rf"{nouns.any}|{_TOTAL.pattern}|{_WORK}", label):
        label = ""
    plain = label + _THOUSANDS.sub(lambda one: one[0].replace(",", ""), in_plain_letters(text))
    plain = _TABLE.sub(_as_clauses, _OUT_OF.sub("", _LEADER.sub(": ", plain)))
    found = _in_text(plain, nouns) or _in_text(_WHOLE_FLOAT.sub("", plain), nouns)
    if re.search(rf"{_ONE}(?:{nouns.any})", plain):
        found.append(Stated(_Rank.IN_WORDS, 1))
    return max(reversed(found), key=lambda one: one.rank, default=None)


def _in_text(text: str, nouns: Nouns) -> list[Stated]:
    found = []
    for line in _VALUE_BELOW.sub(": ", _NO_ANSWER.sub(" ", text)).split("\n"):
        if _NUMBER.fullmatch(line.strip()):
            found.append(Stated(_Rank.ALONE, int(line)))
        else:
            found += filter(None, (_in_clause(one, nouns) for one in _CLAUSE_END.split(line)))
    return found


def _as_clauses(table: re.Match[str]) -> str:
    """A table's last row, with each number after its column's heading."""
    numbers = re.findall(r"[^\s|]+", table["rows"].strip().rpartition("\n")[2])
    for between in (r"\s*[|\t]\s*|\s{2,}", r"[\s|]+"):
        headings = re.split(between, table["headings"].strip(" |\t"))
        if len(headings) == len(numbers):
            pairs = zip(headings, numbers, strict=True)
            return "".join(f"{heading}: {number}\n" for heading, number in pairs)
    return table[0]


def _in_clause(clause: str, nouns: Nouns) -> Stated | None:
    numbers = list(map(int, _NUMBER.findall(clause)))
    if not numbers:
        return None
    has_work = re.search(rf"\b(?:{_WORK})", clause)
    for words, rank in ((nouns.own, _Rank.NAMED), (nouns.loose, _Rank.LOOSELY_NAMED)):
        if _OTHER_COUNT.search(clause):
            rank = _Rank.OF_A_KIND
        name = rf"(?:[a-z']+ ){{0,2}}?(?:{words})\w*+(?! ?[:=]| (?:{_WORK}))"
        if counted := re.search(rf"({_NUMBER.pattern}) {name}", clause):
            return Stated(rank, int(counted[1]))
        is_total = words is nouns.own and _TOTAL.search(clause)
        if not has_work and (is_total or re.search(words, clause)):
            after_signs = re.findall(rf"[:=] *({_NUMBER.pattern})", clause)
            return Stated(rank, int(after_signs[-1]) if after_signs else numbers[-1])
    if has_work:
        return Stated(_Rank.BESIDE_WORK, numbers[-1]) if re.search(nouns.any, clause) else None
    has_words = re.search("[a-z]", clause)
    return Stated(_Rank.IN_A_SENTENCE if has_words else _Rank.AMONG_NUMBERS, numbers[-1])
