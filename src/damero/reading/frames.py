"""Take the frames off lines of text: rules between the rows, and sums written beside them."""

import re
from collections import defaultdict

_RULE_CHARACTERS = re.compile(r"[-=+|:~\s\u2500-\u257f]*")  # the range draws boxes
_RULE_STROKE = re.compile(r"--|==|~~|[\u2500-\u257f]|:-|-:|\|-\||\+-\+")  # a lone - is a cell
_UNDERLINE = re.compile(r"\s*+[|+]?_{2,}+(?:[|+]_++)*+[|+]?\s*")
_SPACED_UNDERLINE = re.compile(r"[_\s]+")  # the top of a board that is drawn as |_|Q|_|
_STARS = re.compile(r"\s*(?:\* ?){3,}+\s*")
_ROW_WITH_OUR_SUM = re.compile(r"^(?P<row>[^|]*[^|\s]) ++\|(?: !?-?[\d.,/]++)?$")  # 8 1 6 | 15
_ROW_AND_SUM = re.compile(r"(?P<row>[^=>]*[\d\]]) ++(?:=|->) *+-?[\d.,/]++ *+")  # 8 1 6 = 15
_ONLY_SUMS = re.compile(r"(?:[\s!]*+-?\d[\d.,/]*+)*+\s*+")
_TWO_NUMBERS = re.compile(r"\d[\s,;|+]++-?\d")
_FRAME_OR_STROKE = re.compile(r"[-_*|+\s]")


def without_frames(lines: dict[int, str]) -> dict[int, str]:
    """The numbered lines without the rules among them, and the sums that are set off beside."""
    rules = _rules(lines)
    kept = {number: _without_sum(line) for number, line in lines.items() if number not in rules}
    for rule in rules:
        # We print a row's sum after a bar, and the columns' sums below a rule.
        above, below = rule - 1, kept.get(rule + 1, "")
        if not _ONLY_SUMS.fullmatch(below) or not _ROW_WITH_OUR_SUM.match(kept.get(above, "")):
            continue
        kept.pop(rule + 1, None)
        while summed := _ROW_WITH_OUR_SUM.match(kept.get(above, "")):
            kept[above] = summed["row"]
            above -= 1
    return kept


def _without_sum(line: str) -> str:
    summed = _ROW_AND_SUM.fullmatch(line) if "=" in line or ">" in line else None
    return summed["row"] if summed and _TWO_NUMBERS.search(summed["row"]) else line


def _rules(lines: dict[int, str]) -> set[int]:
    rules = {number for number, line in lines.items() if _looks_like_a_rule(line)}
    if rules:
        drawn_rows = _drawn_rows([line for number, line in lines.items() if number not in rules])
        is_row = {line: _is_empty_row(line, drawn_rows) for line in {lines[n] for n in rules}}
        rules = {number for number in rules if not is_row[lines[number]]}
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


def _drawn_rows(lines: list[str]) -> dict[int, set[str]]:
    """The different lines that have no numbers, by their length."""
    by_length = defaultdict(set)
    for line in set(map(str.rstrip, lines)):
        if not re.search(r"[02-9]", line):
            by_length[len(line)].add(line)
    return by_length


def _is_empty_row(rule: str, drawn_rows: dict[int, set[str]]) -> bool:
    """Whether `----` is a row of a board, as it is beside `-Q--`. Stars may be blocked cells."""
    rule = rule.rstrip()
    stroke = next((sign for sign in rule if sign in "-_*"), None)
    if stroke is None:
        return False
    for row in drawn_rows.get(len(rule), ()):
        emptied = "".join(sign if _FRAME_OR_STROKE.match(sign) else stroke for sign in row)
        if emptied == rule and (stroke in row or stroke == "*"):
            return True
    return False
