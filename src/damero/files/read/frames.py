"""Take the frames off lines of text: rules between the rows, and sums written beside them."""

import re
from collections.abc import Iterable

_RULE_CHARACTERS = re.compile(r"[-=+|:~\s\u2500-\u257f]*")  # the range draws boxes
_RULE_STROKE = re.compile(r"--|==|~~|[\u2500-\u257f]|:-|-:|\|-\||\+-\+")  # a lone - is a cell
_UNDERLINE = re.compile(r"\s*+[|+]?_{2,}+(?:[|+]_++)*+[|+]?\s*")
_SPACED_UNDERLINE = re.compile(r"[_\s]+")  # the top of a board that is drawn as |_|Q|_|
_STARS = re.compile(r"\s*(?:\* ?){3,}+\s*")
# 8 1 6 | 15
_ROW_WITH_OUR_SUM = re.compile(r"^(?P<row>[^|]*[^|\s]) ++\|(?P<sum> !?-?[\d.,/]++)?$")
_SUM = r"(?P<sum>-?[\d.,/]++) *+"
# 8 1 6 = 15, or 8 1 6 sum: 15
_ROW_AND_SUM = re.compile(rf"(?P<row>[^=>]*[\d\]]) ++(?:=>?|->|(?i:suma?) ?[:=]) *+{_SUM}")
_LIST_AND_SUM = re.compile(rf"(?P<row> *+\[[^\[\]]*+\]) ++{_SUM}")  # [8, 1, 6] 15
SIGNS_OF_A_SUM = re.compile(r"[=>|:\]]")
_ONLY_SUMS = re.compile(r"(?:[\s!]*+-?\d[\d.,/]*+)*+\s*+")
_NUMBERS_IN_A_ROW = re.compile(r"\d[\s,;|+]++-?\d")
_SIGN = re.compile(r"[^|+\s]")
_NO_ROW_OF_A_BOARD = re.compile(r"[2-9]|[^\WQRDXxqoO01_]{2}")  # a number, or a word
_BETWEEN_STARS = re.compile(r"\s*+\*((?:[\s*|]++\d++){2,}+)\s++\*\s*+")  # * 8 1 6 *


def without_frames(lines: dict[int, str]) -> dict[int, str]:
    """The numbered lines without the rules among them, and the sums that are set off beside."""
    return _parted(lines)[0]


def sums_set_off(lines: dict[int, str]) -> dict[int, str]:
    """The sums that `without_frames` takes off, as they are written on each line."""
    return _parted(lines)[1]


def _parted(lines: dict[int, str]) -> tuple[dict[int, str], dict[int, str]]:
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
    """Those lines such as `----` that follow a whole square of `-Q--`, and so part two boards."""
    found = set()
    height = 0  # of the rows of one length, just above
    for number, line in lines.items():
        is_next = len(lines.get(number - 1, "")) == len(line) and number - 1 not in found
        height = height + 1 if is_next else 1
        if number in doubtful and height == len(line) + 1 and set(line) == {"-"}:
            found.add(number)
    return found
