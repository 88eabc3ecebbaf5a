"""Cut text into rows of entries, however it is laid out, and leave out the prose round them."""

import csv
import re
import unicodedata
from collections import Counter
from typing import NamedTuple

from damero.core import limits
from damero.core.notes import quoted
from damero.formats.source import Source

_INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\ufeff\u200b-\u200f\x1a]")
_LOOKALIKES = str.maketrans({"−": "-", "–": "-", "│": "|", "┃": "|", "“": '"', "”": '"'})
_RULE = re.compile(r"[-=+|:\s\u2500-\u257f]*")
_DRAWN = re.compile(r"--|==|[\u2500-\u257f]|:-|-:|\|-\|")
_ASIDE = re.compile(r"^ *(?:row|fila) *\d+ *: +|(?<=\d) +(?:=|->) *-?\d+ *$", re.IGNORECASE)
_NESTED = re.compile(r"[\[({]\s*[\[({]")
_BRACKET = re.compile(r"[\[\](){}]")
_MATLAB = re.compile(r"(?:[^\[\]]*\n)?[^\[\]\n]*\[([^\[\]]*)\]\s*;?\s*")
_OUR_SUM = re.compile(r"^([^|]*\S) +\| !?-?\d+$")
_R_LABEL = re.compile(r"\[,(\d+)\]|\[(\d+),\]")
_ENTRY = re.compile(r"'?[-+]?\d[\d.,]*(?:[eE][-+]?\d+)?|None|nan|NaN|null|[-.#·_?xXqQ♛♕]+")
_WORD = re.compile(r"[^\W\d_]{2}|[^\x00-\u2fff]")
_FENCE = re.compile(r"^ *(?:```|~~~).*", re.MULTILINE)
_PROMPT = re.compile(r"^(?:N|ORDEN)\?(?:\s*\d+$(?!\nSUMA))?", re.MULTILINE)  # and its typed answer
_SEPARATORS = "\t;|,"


class Row(NamedTuple):
    line: int
    entries: list[str]


class Rows(NamedTuple):
    rows: list[Row]
    header: list[str]  # the line of words just above them, if any


def cleaned(text: str) -> str:
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text)).translate(_LOOKALIKES)
    text = _FENCE.sub("", "\n".join(text.splitlines()))
    return _PROMPT.sub(lambda prompt: "\n" * prompt[0].count("\n"), text)


def rows(source: Source) -> Rows:
    if source.sheet is not None:
        sheet = enumerate(source.sheet, 1)
        return _among_prose(source, [Row(n, list(map(cleaned, row))) for n, row in sheet])
    text = cleaned(source.text)
    if nested := _NESTED.search(text):
        return Rows(_bracketed(source, text, nested.start()), [])
    matlab = _MATLAB.fullmatch(text) if text.count("[") == 1 else None
    if matlab and not re.search(r"^[\s\d,]*\d", text[: matlab.start(1)], re.MULTILINE):
        first = text.count("\n", 0, matlab.start(1)) + 1
        lines = enumerate(matlab[1].split("\n"), first)
        parts = [(number, part) for number, line in lines for part in line.split(";")]
        return Rows([Row(number, _listed(part)) for number, part in parts if part.strip()], [])
    return _among_prose(source, _split(source, text))


def _listed(text: str) -> list[str]:
    text = text.strip().removesuffix(",")
    return [entry.strip(" \n\t'\"") for entry in (text.split(",") if "," in text else text.split())]


def _bracketed(source: Source, text: str, start: int) -> list[Row]:
    """Python's and NumPy's lists of rows: each innermost pair of brackets is a row."""
    found, depth, opened, line, seen = list[Row](), 0, -1, 1, 0
    for bracket in _BRACKET.finditer(text, start):
        line, seen, between = (
            line + text.count("\n", seen, bracket.start()),
            bracket.start(),
            text[max(seen, start) : bracket.start()],
        )
        closes_row = opened >= 0 and bracket[0] in "])}"
        if closes_row:
            found.append(Row(line, _listed(text[opened : bracket.start()])))
        elif re.search(r"\d|\.\.\.", re.sub(r"dtype=\S+|shape=.*", "", between)):
            raise source.error("stray", line, given=quoted(between[1:]))
        depth, opened = (depth + 1, bracket.end()) if bracket[0] in "[({" else (depth - 1, -1)
        if depth > limits.NESTING.most:
            raise source.error("nested", line, most=limits.NESTING.most)
        if depth == 0:
            if _NESTED.search(text, bracket.end()):
                raise source.error("stray", line, given=quoted(text[bracket.end() :]))
            return found
    raise source.error("unclosed", line)


def _split(source: Source, text: str) -> list[Row]:
    lines = dict(enumerate(_R_LABEL.sub(r"\1\2", text).split("\n"), 1))
    lines = {
        n: line
        for n, line in lines.items()
        if line.strip(" ") and line.lower().strip('"')[:4] != "sep="
    }
    rules = [n for n, line in lines.items() if _RULE.fullmatch(line) and _DRAWN.search(line)]
    # Our own sums stand after a bar, and below a rule.
    ours = rules and (above := lines.get(rules[-1] - 1)) and _OUR_SUM.match(above)
    for number in (*rules, *([rules[-1] + 1] if ours else [])):
        lines.pop(number, None)
    lines = {
        n: _OUR_SUM.sub(r"\1", line) if ours else _ASIDE.sub("", line) for n, line in lines.items()
    }
    separator = _separator(
        [line for line in lines.values() if not _WORD.search(line)] or list(lines.values())
    )
    try:
        return [Row(number, _entries(line, separator)) for number, line in lines.items()]
    except csv.Error:
        raise source.error("damaged") from None


def _separator(lines: list[str]) -> str | None:
    """The first that most lines have between entries; None for spaces."""
    for separator in _SEPARATORS:
        inner = [line for line in lines if separator in line.strip().rstrip(";,")]
        bare = [line for line in lines if separator in line and not line.strip(separator + ' "')]
        spaced = separator in "\t|" and any(re.search(r"\d +\d", line) for line in inner)
        if 2 * (len(inner) + len(bare)) >= max(1, len(lines)) and not spaced:
            return separator
    commas = [line for line in lines if "," in line and not re.search(r"\d +\d", line)]
    return "," if lines and len(commas) == len(lines) else None


def _entries(line: str, separator: str | None) -> list[str]:
    if separator is None:
        return re.sub(r'[\[\]!|"]|[;,]\s*$', " ", line).split()
    if separator == "|":
        line = line.strip().removeprefix("|").removesuffix("|")
    if separator == ",":
        line = line.rstrip().removesuffix(";")
    entries = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    return [entry.strip().strip("[]()*").strip() for entry in entries]


def is_entry(text: str) -> bool:
    return bool(_ENTRY.fullmatch(text))


def _is_prose(row: Row, width: int) -> bool:
    filled = [entry for entry in row.entries if entry]
    words = [entry for entry in filled if not is_entry(entry)]
    if not words:
        return False
    if all(len(entry) == 1 and entry.isalpha() for entry in filled):
        return len(set(filled)) == len(filled) > 1  # the letters of the columns
    if not any(map(_WORD.search, words)):
        return len(words) == len(filled) > 1 or filled[-1].endswith("=")
    if len(words) == 1 and 2 * sum(map(".#".count, words[0])) >= len(words[0]):
        return False  # a board's row with a slip in it
    entries = len(filled) - len(words)
    slip_in_a_pair = entries == len(words) == 1 and width == 2 and not words[0].endswith(":")
    return not (slip_in_a_pair or entries > len(words))


def _among_prose(source: Source, every: list[Row]) -> Rows:
    widths = Counter(
        len(filled)
        for row in every
        if all(map(is_entry, filled := list(filter(None, row.entries))))
    )
    width = max(widths, key=lambda w: (w > 0, widths[w]), default=0)
    prose = [_is_prose(row, width) for row in every]
    data = [k for k, row in enumerate(every) if any(row.entries) and not prose[k]]
    if not data:
        return Rows([row for row, is_prose in zip(every, prose, strict=True) if not is_prose], [])
    for k in range(data[0], data[-1]):
        if prose[k]:
            raise source.error("stray", every[k].line, given=quoted(" ".join(every[k].entries)))
    top = max((k + 1 for k in range(data[0]) if prose[k]), default=0)
    bottom = next((k for k in range(data[-1], len(every)) if prose[k]), len(every))
    return Rows(every[top:bottom], every[top - 1].entries if top else [])
