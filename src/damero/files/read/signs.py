"""The signs and the words by which an answer is told from what stands round it."""

import re
import unicodedata

# On a board
QUEENS = frozenset("Qq♛♕👑👸")
INITIALS = frozenset("RrDd")  # of reina and dama
FREE = frozenset(["", *".·_-•∙⋅□▢▫◻◽⬜☐░"])
DARK = frozenset("■▪◼◾⬛█▓▒")  # the other colour of a chequered board
FILLERS = frozenset("0oO*+○◯")  # which people write in free cells, and now and then for a piece
BLOCKED = frozenset("#xX")

PLACEHOLDER = "\ue000"  # a character of no meaning, where a part of a text has been extracted

# Parts of patterns: a size such as `5x8` or `5 × 8`, and that of a square, which has its `side`.
SIZE = r"\d++ ?[x×] ?\d++"
SQUARE_SIZE = r"\b(?P<side>\d++) ?[x×] ?(?P=side)\b"

_NUMBERED = re.compile(r"(?P<name>[^\W\d_]++)[ _]?(?P<number>[0-9]{1,9})$")
_LEAST_NUMBERED = 3
_IN_A_DRAWN_ROW = "".join(sorted(QUEENS | FREE | DARK | FILLERS | BLOCKED | set("RDK@?")))
_ENTRY = re.compile(
    r"'?[-+]?\.?\d[\d.,]*+(?:[eE][-+]?\d+|(?: \d+)?/\d+)?"  # a number
    r"|[-+]?\d+[¼-¾\u2150-\u215e]"  # 1½
    r"|None|nan|NaN|null|NA|<NA>"  # a program's empty cell
    rf"|[{re.escape(_IN_A_DRAWN_ROW)}1]+"  # a board's cell, or a row of them
    r"|[QR][1-9]\d{0,2}"  # a queen with her number
)
_SYMBOLS = ("So", "No")  # Unicode's categories of emoji, and of ½
# Two letters, or one that is Chinese or TAKEN_OUT
_WORD = re.compile(r"[^\W\d_]{2}|[\u3040-\ue000]")
_DIGIT = re.compile(r"\d")
_LETTERS = re.compile(r"[^\W\d_]+")
_TITLE = re.compile(
    r"\b(?:soluci[oó]n|solution|answer|respuesta|poss?ible|case|caso|placement|"
    r"board|tablero|tour|recorrido|square|cuadrado)\b|^\s*N\s*=",
    re.IGNORECASE,
)
_STATISTIC = re.compile(r"\b(?:conflict|attack|ataque|fitness|time|tiempo|date|fecha)")
_COUNT = re.compile(r"\b(?:count|cantidad|number of|n[uú]mero de)\b(?!.*(?:queens|reinas))")
_TOTAL = re.compile(r"\b(?:sum|total|σ)", re.IGNORECASE)


def is_entry(text: str) -> bool:
    """Whether the text could stand in a cell of a grid, or be a row of a board."""
    if text.isdecimal() or _ENTRY.fullmatch(text):
        return True
    return not text.isascii() and all(map(_is_sign, text))


def _is_sign(character: str) -> bool:
    return character in _IN_A_DRAWN_ROW or unicodedata.category(character) in _SYMBOLS


def has_word(text: str) -> bool:
    """Whether the text has two letters in a row."""
    return bool(_WORD.search(text))


def has_digit(text: str) -> bool:
    return bool(_DIGIT.search(text))


def wording(text: str) -> str:
    """The letters of a line, by which `Queen 1:` and `Queen 2:` are known to be of a kind."""
    return " ".join(_LETTERS.findall(text.lower()))


def are_numbers(entries: list[str]) -> bool:
    """Whether each entry that is not empty has a digit."""
    return all(has_digit(entry) for entry in entries if entry)


def numbered_headings(entries: list[str]) -> list[int]:
    """The places of `q1`, `q2`, `q3`… among some headings, in that order, if there are such."""
    found = [(match, place) for place, one in enumerate(entries) if (match := _NUMBERED.match(one))]
    if len(found) < _LEAST_NUMBERED or len({match["name"].lower() for match, _ in found}) > 1:
        return []
    found.sort(key=lambda one: int(one[0]["number"]))
    return [place for _, place in found] if count_up([one["number"] for one, _ in found]) else []


def is_title(text: str) -> bool:
    """Whether the words announce an answer."""
    return bool(_TITLE.search(text))


def is_statistic(text: str) -> bool:
    """Whether the words announce figures about an answer, such as its sums or its attacks."""
    if is_total(text) or _COUNT.search(text.lower()):
        return True
    return bool(_STATISTIC.search(text.lower()) and not is_title(text))


def count_up(labels: list[str]) -> bool:
    """Whether the labels are 0, 1, 2… or 1, 2, 3…"""
    if not labels or labels[0].rstrip(".") not in ("0", "1"):
        return False
    first = int(labels[0][0])
    return all(label.rstrip(".") == str(number) for number, label in enumerate(labels, first))


def is_total(text: str) -> bool:
    """Whether the words announce a sum."""
    return bool(_TOTAL.search(text))
