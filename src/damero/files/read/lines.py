"""Cut lines of text into entries.

First the rules between rows and the sums beside them come off. Then each line is split at the
separator that most of the lines round it have.
"""

import csv
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from damero.files.read import signs
from damero.files.read.blocks import Row
from damero.files.read.origin import ContentError

_RULE_CHARACTERS = re.compile(r"[-=+|:~\s\u2500-\u257f]*")  # the range draws boxes
_RULE_STROKE = re.compile(r"--|==|~~|[\u2500-\u257f]|:-|-:|\|-\||\+-\+")  # a lone - is a cell
_UNDERLINE = re.compile(r"\s*+[|+]?_{2,}+(?:[|+]_++)*+[|+]?\s*")
_SPACED_UNDERLINE = re.compile(r"[_\s]+")  # the top of a board that is drawn as |_|Q|_|
_STARS = re.compile(r"\s*(?:\* ?){3,}+\s*")
# 8 1 6 | 15
_ROW_WITH_OUR_SUM = re.compile(r"^(?P<row>[^|]*[^|\s]) ++\|(?P<sum> !?-?[\d.,/]++)?$")
_SUM_NUMBER = r"(?P<sum>-?[\d.,/]++) *+"
# 8 1 6 = 15, or 8 1 6 sum: 15
_ROW_AND_SUM = re.compile(rf"(?P<row>[^=>]*[\d\]]) ++(?:=>?|->|(?i:suma?) ?[:=]) *+{_SUM_NUMBER}")
_LIST_AND_SUM = re.compile(rf"(?P<row> *+\[[^\[\]]*+\]) ++{_SUM_NUMBER}")  # [8, 1, 6] 15
SIGNS_OF_A_SUM = re.compile(r"[=>|:\]]")
_ONLY_SUMS = re.compile(r"(?:[\s!]*+-?\d[\d.,/]*+)*+\s*+")
_NUMBERS_IN_A_ROW = re.compile(r"\d[\s,;|+]++-?\d")
_SIGN = re.compile(r"[^|+\s]")
_NO_ROW_OF_A_BOARD = re.compile(r"[2-9]|[^\WQRDXxqoO01_]{2}")  # a number, or a word
_BETWEEN_STARS = re.compile(r"\s*+\*((?:[\s*|]++\d++){2,}+)\s++\*\s*+")  # * 8 1 6 *


def _without_frames(lines: dict[int, str]) -> dict[int, str]:
    """The numbered lines without the rules among them, and the sums that are set off beside."""
    return _rows_and_sums(lines)[0]


def sums_set_off(lines: dict[int, str]) -> dict[int, str]:
    """The sums beside and below the rows, as they are written on each line."""
    return _rows_and_sums(lines)[1]


def _rows_and_sums(lines: dict[int, str]) -> tuple[dict[int, str], dict[int, str]]:
    rules = _rules(lines)
    kept, sums = {}, {}
    for number, line in lines.items():
        if number in rules:
            continue
        kept[number] = _without_stars(line)
        if not SIGNS_OF_A_SUM.search(line):
            continue
        summed = _ROW_AND_SUM.fullmatch(line) or _LIST_AND_SUM.fullmatch(line)
        if summed and _NUMBERS_IN_A_ROW.search(summed["row"]):
            kept[number], sums[number] = summed["row"], summed["sum"]
    for rule in rules:
        # We print a row's sum after a bar, and the columns' sums below a rule.
        above, below = rule - 1, kept.get(rule + 1, "")
        if not _ONLY_SUMS.fullmatch(below) or not _ROW_WITH_OUR_SUM.match(kept.get(above, "")):
            continue
        sums[rule + 1] = kept.pop(rule + 1, "")
        while summed := _ROW_WITH_OUR_SUM.match(kept.get(above, "")):
            kept[above], sums[above] = summed["row"], summed["sum"] or ""
            above -= 1
    return kept, sums


def _without_stars(line: str) -> str:
    """A row without a frame of stars."""
    framed = _BETWEEN_STARS.fullmatch(line)
    return framed[1].replace("*", " ") if framed and _NO_ROW_OF_A_BOARD.search(line) else line


def _rules(lines: dict[int, str]) -> set[int]:
    rules = {number for number, line in lines.items() if _looks_like_a_rule(line)}
    if rules:
        empty_rows = _empty_rows(line for number, line in lines.items() if number not in rules)
        rows = {number for number in rules if lines[number].rstrip() in empty_rows}
        rules -= rows - _after_a_square(lines, rows)
    for number, line in lines.items():
        if line.lstrip()[:1] == "_" and _SPACED_UNDERLINE.fullmatch(line):
            is_above_bars = lines.get(number + 1, "").rstrip().endswith("|")
            if is_above_bars:
                rules.add(number)
    return rules


def _looks_like_a_rule(line: str) -> bool:
    if _RULE_CHARACTERS.fullmatch(line):
        return bool(_RULE_STROKE.search(line))
    return bool(_UNDERLINE.fullmatch(line) or _STARS.fullmatch(line))


def _empty_rows(lines: Iterable[str]) -> set[str]:
    """Lines that look like rules but are rows of a board, as `----` is beside `-Q--`."""
    found = set()
    for row in set(map(str.rstrip, lines)):
        if not _NO_ROW_OF_A_BOARD.search(row):
            # A row of stars may be all queens, or all blocked, so it needs no other star.
            strokes = {"*"} | ({"-", "_"} & set(row))
            found |= {_SIGN.sub(stroke, row) for stroke in strokes}
    return found


def _after_a_square(lines: dict[int, str], doubtful: set[int]) -> set[int]:
    """The lines such as `----` that follow a whole square of `-Q--`, and so part two boards."""
    found = set()
    height = 0  # of the rows of one length, just above
    for number, line in lines.items():
        is_next = len(lines.get(number - 1, "")) == len(line) and number - 1 not in found
        height = height + 1 if is_next else 1
        if number in doubtful and height == len(line) + 1 and set(line) == {"-"}:
            found.add(number)
    return found


_SEPARATORS = "\t;|,"  # in the order in which they are tried
_SPACED_ENTRIES = re.compile(r"\d +\d|[^\s|\t] [^\s|\t] [^\s|\t]")
_DECIMAL_COMMAS = re.compile(r"(?:[\s|!]*+(?:-?\d++(?:,\d++)?+|[.·?]|_++)(?![^\s|])){2,}+[\s|]*+")
_PUNCTUATION = re.compile(r"[\[\]{}()!|\"']|[;,]\s*$")  # among entries that spaces set apart
_CELL_IN_BRACKETS = r"[\[({<][^\[\](){}<>,;]{1,8}+[\])}>]"
_LABEL = r"\s*+(?P<label>(?:#?\d++|[a-zA-Z]\d*+)[.:]?)?"
_CELLS_IN_BRACKETS = re.compile(rf"{_LABEL}(?P<cells>(?:\s*+{_CELL_IN_BRACKETS}){{2,}}+)\s*+")
_IN_BRACKETS = re.compile(rf"{_LABEL}\s*+[\[({{](?P<inside>[^\[\](){{}}]*+)[\])}}][\s,;.]*+")
_NUMBER_AND_BRACKET = re.compile(r"^(\s*+#?\d++)\)")  # 1) before an item of a list
_EMPHASISED = re.compile(r"(\*++|_++)(?P<entry>[^*_]++)(\*++|_++)?|(?P<first>[^*_]++)_++")
# Best: [2, 4, 1] ok
_LIST_AMONG_WORDS = re.compile(r"[\[({](?:\s*+(?:[-\d./]++|None)[\s,]*+){3,}+[\])}]")
_LEAD = re.compile(
    r"(?:[^:?=>a-zA-Z]*+[a-zA-Z][^:?=>]*+[:?=>]++(?: ?\d++:)?)++"  # words up to a colon or the like
    r"|[^\[({]*+(?=[\[({](?:[^\[\](){},]*+,){2}[^\[\](){}]*+[\])}][\s.;]*+$)"  # up to a last list
    r"|.*\b[cC]ol(?:umna?)?(?= \d++\.?$)"  # Queen 1 in column 5
)
_NUMBERS_AMONG_WORDS = re.compile(r"(?<=[:=])(?:[ ,]*+-?\d[\d./]*+(?![\w:])){4,}+")  # N: 2 4 1 3 ok
_LEADING_SEPARATOR = re.compile(r"^ *[,;\t]")
_MIXED_NUMBER = re.compile(r"\d \d++/\d++ *+(?=[|\t]|$)")  # 1 1/2, as a whole entry
_VARIABLE = re.compile(r"\s*+[a-zA-Z]\d*+(?:\[\d+\])?\s*+=")


class Line(NamedTuple):
    """A line's entries, and the words before them if it has such, as `Row 1: 8 1 6` does."""

    row: Row
    lead: str = ""


def of_text(text: str) -> list[Line]:
    """Each line that is not blank or a rule."""
    written = {
        number: line
        for number, line in enumerate(text.split("\n"), 1)
        if line.strip(" ") and not _names_the_separator(line)
    }
    found: list[Line] = []
    try:
        for passage in _passages(_without_frames(written)):
            found += _of_passage(passage)
    except csv.Error:
        raise ContentError("damaged") from None
    return found


def _names_the_separator(line: str) -> bool:
    """Whether the line is Excel's `sep=;`."""
    return line[:5].lower().lstrip('"').startswith("sep=")


def _passages(lines: dict[int, str]) -> Iterator[dict[int, str]]:
    """The lines in parts, each of which starts with its words, and may have its own separator."""
    passage: dict[int, str] = {}
    has_rows = False
    for number, line in lines.items():
        is_words = signs.has_word(line) and not _is_labelled_row(line, passage, number)
        if is_words and has_rows:
            yield passage
            passage, has_rows = {}, False
        passage[number] = line
        has_rows |= not is_words
    if passage:
        yield passage


def _is_labelled_row(line: str, passage: dict[int, str], number: int) -> bool:
    """Whether a line with a word, such as `Sum,15,15,15`, goes on with the rows above it."""
    above = passage.get(number - 1, "")
    return any(0 < above.count(mark) == line.count(mark) for mark in _SEPARATORS)


def _of_passage(lines: dict[int, str]) -> Iterator[Line]:
    wordless = [line for line in lines.values() if not signs.has_word(line)]
    separator = _separator(wordless or list(lines.values()))
    for number, line in lines.items():
        parts = line.split(separator)
        if _are_plain(parts):  # the quick way, which a large grid needs
            yield Line(Row(number, parts))
        else:
            yield _after_words(number, line) or Line(Row(number, _entries(line, separator)))


def _are_plain(parts: list[str]) -> bool:
    joined = "".join(parts)
    return all(parts) and (joined.isdecimal() or not joined.strip(".#Q"))


def _after_words(number: int, line: str) -> Line | None:
    """The line as words and then entries, if that is what it is. More words may follow a list."""
    for lead, rest in _leads_and_rests(line):
        is_before_words = not lead.strip() and rest.startswith("[") and signs.has_word(line)
        if signs.has_word(lead) or _VARIABLE.match(lead) or is_before_words:
            rest = _LEADING_SEPARATOR.sub("", rest)
            entries = _entries(rest, _separator([rest]))
            if _are_a_row(entries):
                return Line(Row(number, entries), lead.strip() and lead)
    return None


def _leads_and_rests(line: str) -> Iterator[tuple[str, str]]:
    """Each way of cutting a line into its first words and what may be a row, the surest first."""
    yield from _before_the_only(_LIST_AMONG_WORDS, line)
    if lead := _LEAD.match(line):
        yield lead[0], line[lead.end() :]
    yield from _before_the_only(_NUMBERS_AMONG_WORDS, line)


def _before_the_only(pattern: re.Pattern[str], line: str) -> Iterator[tuple[str, str]]:
    found = list(pattern.finditer(line))
    if len(found) == 1:
        yield line[: found[0].start()], found[0][0]


def _are_a_row(entries: list[str]) -> bool:
    """Whether all the parts are entries; or all but one inside a long list, which is a slip."""
    others = [entry for entry in entries if entry and not signs.is_entry(entry)]
    has_a_slip = len(entries) > 3 and len(others) == 1 and others[0] in entries[1:-1]
    return any(entries) and (not others or has_a_slip)


def _separator(lines: list[str]) -> str | None:
    """The character that stands between the entries of these lines, or None for spaces."""
    for separator in _SEPARATORS:
        if _separates(separator, lines):
            return separator
    # A comma at the end of every line is enough, unless spaces set the entries apart.
    is_spaced = [_SPACED_ENTRIES.search(line) or _DECIMAL_COMMAS.fullmatch(line) for line in lines]
    if all("," in line for line in lines) and not any(is_spaced):
        return ","
    return None


def _separates(separator: str, lines: list[str]) -> bool:
    """Whether half the lines or more have this character between their entries."""
    having = [line for line in lines if separator in line]
    between = [line for line in having if _has_between_entries(separator, line)]
    # Tabs and bars also frame or group entries that are set apart by spaces.
    if separator in "\t|" and any(map(_has_spaced_entries, between)):
        return False
    if separator == "," and all(map(_DECIMAL_COMMAS.fullmatch, between)):
        return False
    empty_rows = [line for line in having if line.strip(' "') == separator]
    # A number on a line of its own, such as a size, has no say.
    voters = [line for line in lines if separator in line or not line.strip().isdigit()]
    return bool(having) and 2 * (len(between) + len(empty_rows)) >= len(voters)


def _has_between_entries(separator: str, line: str) -> bool:
    """Whether the line has more of the separator than one at its end. An entry may be empty."""
    return separator in line.strip().rstrip(";,") or line.count(separator) > 1


def _has_spaced_entries(line: str) -> bool:
    return bool(_SPACED_ENTRIES.search(_MIXED_NUMBER.sub("1", line)))


def _entries(line: str, separator: str | None) -> list[str]:
    line = _NUMBER_AND_BRACKET.sub(r"\1:", line)
    if boxed := _CELLS_IN_BRACKETS.fullmatch(line):  # [Q][ ][ ]
        cells = [cell[1:-1].strip() for cell in re.findall(_CELL_IN_BRACKETS, boxed["cells"])]
        return _label(boxed) + cells
    if listed := _IN_BRACKETS.fullmatch(line):  # a program's list has its own separator
        inside = listed["inside"]
        return _label(listed) + _split_entries(
            inside, "," if "," in inside.rstrip(", ") else separator
        )
    return _split_entries(line, separator)


def _label(row: re.Match[str]) -> list[str]:
    return [row["label"]] if row["label"] else []


def _split_entries(line: str, separator: str | None) -> list[str]:
    if separator is None or (separator not in line and not signs.has_word(line)):
        entries = _PUNCTUATION.sub(" ", line).split()
    else:
        if separator == "|":
            line = line.strip().removeprefix("|").removesuffix("|")
        if separator == ",":
            line = line.rstrip().removesuffix(";")
        written = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
        entries = [_unquoted(entry.strip().strip("[](){}").strip()) for entry in written]
    # **1** may be a whole row of a board, alone on its line or in a list of as many rows.
    filled = [entry for entry in entries if entry]
    is_alone = len(filled) == 1 and len(entries) <= 2
    are_rows = len(filled) > 3 and set(map(len, filled)) == {len(filled)}
    return entries if is_alone or are_rows else list(map(_without_emphasis, entries))


def _unquoted(entry: str) -> str:
    is_quoted = len(entry) > 1 and entry[0] == entry[-1] == "'"
    return entry[1:-1].strip() if is_quoted else entry


def _without_emphasis(entry: str) -> str:
    """An entry without the stars or underscores that set a number off."""
    if entry.isdecimal():
        return entry
    emphasised = _EMPHASISED.fullmatch(entry)
    inner = (emphasised["entry"] or emphasised["first"]) if emphasised else entry
    return inner if signs.has_digit(inner) else entry
