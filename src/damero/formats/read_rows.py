"""Cut a text or a sheet into rows of entries, and leave out the prose round them.

A text is first cleaned of what does not show. It is then cut in one of three ways: by its
brackets, if it is a list of lists; as MATLAB writes a matrix; or line by line, at the separator
that most lines have. Titles above the rows and remarks below them are dropped, but words between
two rows are refused, since they may be a row with a slip in it.
"""

import csv
import re
import unicodedata
from collections import Counter
from typing import NamedTuple

from damero.core import limits
from damero.core.notes import quoted
from damero.formats.source import Source
from damero.formats.values import Row

# Cleaning
_INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\ufeff\u200b-\u200f\x1a]")  # colours and hidden marks
_LOOKALIKES = str.maketrans({"−": "-", "–": "-", "│": "|", "┃": "|", "“": '"', "”": '"'})
_CODE_FENCE = re.compile(r"^ *(?:```|~~~).*", re.MULTILINE)
# A dialogue's question and the typed answer. A number just above SUMA is a square of order 1.
_PROMPT = re.compile(r"^(?:N|ORDEN)\?(?:\s*\d+$(?!\nSUMA))?", re.MULTILINE)

# Lists of lists, and MATLAB's matrices
_TWO_OPENING_BRACKETS = re.compile(r"[\[({]\s*[\[({]")
_BRACKET = re.compile(r"[\[\](){}]")
_NUMPY_DETAIL = re.compile(r"dtype=\S+|shape=.*")
_DIGIT_OR_ELLIPSIS = re.compile(r"\d|\.\.\.")
_MATRIX = re.compile(r"(?:[^\[\]]*\n)?[^\[\]\n]*\[(?P<rows>[^\[\]]*)\]\s*;?\s*")  # A = [1 2; 3 4];
_LINE_OF_NUMBERS = re.compile(r"^[\s\d,]*\d", re.MULTILINE)

# Lines
_R_LABEL = re.compile(r"\[,(\d+)\]|\[(\d+),\]")  # R labels a column [,1] and a row [1,]
_RULE_CHARACTERS = re.compile(r"[-=+|:\s\u2500-\u257f]*")  # the range draws boxes
_RULE_STROKE = re.compile(r"--|==|[\u2500-\u257f]|:-|-:|\|-\|")  # a lone - is an empty cell
_ROW_WITH_OUR_SUM = re.compile(r"^(?P<row>[^|]*\S) +\| !?-?\d+$")  # 8 1 6 | 15
# "Row 1:" before a row, or "= 15" after it
_ROW_NAME_OR_SUM = re.compile(
    r"^ *(?:row|fila) *\d+ *: +|(?<=\d) +(?:=|->) *-?\d+ *$", re.IGNORECASE
)
_SEPARATORS = "\t;|,"  # in the order in which they are tried
_SPACED_NUMBERS = re.compile(r"\d +\d")
_PUNCTUATION = re.compile(r'[\[\]!|"]|[;,]\s*$')  # what may stand among entries set apart by spaces

# Prose
_ENTRY = re.compile(
    r"'?[-+]?\d[\d.,]*(?:[eE][-+]?\d+)?"  # a number
    r"|None|nan|NaN|null"  # a program's empty cell
    r"|[-.#·_?xXqQ♛♕]+"  # the symbols of a board
)
_WORD = re.compile(r"[^\W\d_]{2}|[^\x00-\u2fff]")  # two letters, or one character such as Chinese


class Rows(NamedTuple):
    """The rows of a text or a sheet, and the entries of the line of words just above them."""

    rows: list[Row]
    header: list[str]  # empty if there is no such line


def cleaned(text: str) -> str:
    """The text in plain characters, without fences or prompts. Its lines keep their numbers."""
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text)).translate(_LOOKALIKES)
    text = _CODE_FENCE.sub("", "\n".join(text.splitlines()))
    return _PROMPT.sub(lambda prompt: "\n" * prompt[0].count("\n"), text)


def rows(source: Source) -> Rows:
    """The rows of entries in a text or a sheet. Their labels and sums may still be on them."""
    if source.sheet is not None:
        every = [Row(line, list(map(cleaned, row))) for line, row in enumerate(source.sheet, 1)]
        return _among_prose(source, every)
    text = cleaned(source.text)
    if opening := _TWO_OPENING_BRACKETS.search(text):
        return Rows(_nested_rows(source, text, opening.start()), [])
    matrix = _matrix_rows(text)
    if matrix is not None:
        return Rows(matrix, [])
    return _among_prose(source, _line_rows(source, text))


def is_entry(text: str) -> bool:
    """Whether this could stand in a cell of a grid or a board."""
    return bool(_ENTRY.fullmatch(text))


def _line_at(text: str, place: int) -> int:
    return text.count("\n", 0, place) + 1


def _listed(text: str) -> list[str]:
    """The entries of one row of a program's list, between commas or else between spaces."""
    text = text.strip().removesuffix(",")
    entries = text.split(",") if "," in text else text.split()
    return [entry.strip(" \n\t'\"") for entry in entries]


def _nested_rows(source: Source, text: str, start: int) -> list[Row]:
    """The rows of Python's or NumPy's list of lists: one for each innermost pair of brackets."""
    found: list[Row] = []
    depth = 0
    line = _line_at(text, start)
    after_last = start  # where the text after the last bracket begins
    last_opened = False
    for bracket in _BRACKET.finditer(text, start):
        between = text[after_last : bracket.start()]
        line += between.count("\n")
        opens = bracket[0] in "[({"
        if last_opened and not opens:
            found.append(Row(line, _listed(between)))
        elif _DIGIT_OR_ELLIPSIS.search(_NUMPY_DETAIL.sub("", between)):
            raise source.error("stray", line, given=quoted(between))
        after_last = bracket.end()
        last_opened = opens
        depth += 1 if opens else -1
        if depth > limits.NESTING.most:
            raise source.error("nested", line, most=limits.NESTING.most)
        if depth == 0:
            if _TWO_OPENING_BRACKETS.search(text, after_last):  # a second grid
                raise source.error("stray", line, given=quoted(text[after_last:]))
            return found
    raise source.error("unclosed", line)


def _matrix_rows(text: str) -> list[Row] | None:
    """The rows of a MATLAB matrix, which end at `;` or with the line. None for any other text."""
    matrix = _MATRIX.fullmatch(text) if text.count("[") == 1 else None
    if not matrix:
        return None
    start = matrix.start("rows")
    if _LINE_OF_NUMBERS.search(text[:start]):  # the grid is above, and the bracket only a remark
        return None
    found = []
    for number, line in enumerate(matrix["rows"].split("\n"), _line_at(text, start)):
        found += [Row(number, _listed(part)) for part in line.split(";") if part.strip()]
    return found


def _line_rows(source: Source, text: str) -> list[Row]:
    """A row for each line that is not blank or a rule."""
    lines = {
        number: line
        for number, line in enumerate(_R_LABEL.sub(r"\1\2", text).split("\n"), 1)
        if line.strip(" ") and not _names_the_separator(line)
    }
    lines = _without_frame(lines)
    wordless = [line for line in lines.values() if not _WORD.search(line)]
    separator = _separator(wordless or list(lines.values()))
    try:
        return [Row(number, _entries(line, separator)) for number, line in lines.items()]
    except csv.Error:
        raise source.error("damaged") from None


def _names_the_separator(line: str) -> bool:
    """Whether this is the line `sep=;` that Excel understands."""
    return line.lower().strip('"').startswith("sep=")


def _is_rule(line: str) -> bool:
    return bool(_RULE_CHARACTERS.fullmatch(line) and _RULE_STROKE.search(line))


def _without_frame(lines: dict[int, str]) -> dict[int, str]:
    """The numbered lines without the rules among them, and the names and sums set off beside."""
    rules = [number for number, line in lines.items() if _is_rule(line)]
    dropped = set(rules)
    # We print a row's sum after a bar, and the columns' sums below a rule.
    has_our_sums = bool(rules and _ROW_WITH_OUR_SUM.match(lines.get(rules[-1] - 1, "")))
    if has_our_sums:
        dropped.add(rules[-1] + 1)
    kept = {number: line for number, line in lines.items() if number not in dropped}
    if has_our_sums:
        return {number: _ROW_WITH_OUR_SUM.sub(r"\g<row>", line) for number, line in kept.items()}
    return {number: _ROW_NAME_OR_SUM.sub("", line) for number, line in kept.items()}


def _separator(lines: list[str]) -> str | None:
    """The character that stands between the entries of these lines, or None for spaces."""
    if not lines:
        return None
    for separator in _SEPARATORS:
        if _separates(separator, lines):
            return separator
    # A comma at the end of every line is enough, unless spaces set the numbers apart.
    if all("," in line and not _SPACED_NUMBERS.search(line) for line in lines):
        return ","
    return None


def _separates(separator: str, lines: list[str]) -> bool:
    """Whether half the lines or more have this character between their entries."""
    with_entries = [line for line in lines if separator in line.strip().rstrip(";,")]
    # Tabs and bars also frame or group numbers that are set apart by spaces.
    if separator in "\t|" and any(map(_SPACED_NUMBERS.search, with_entries)):
        return False
    empty_rows = [line for line in lines if separator in line and not line.strip(separator + ' "')]
    return 2 * (len(with_entries) + len(empty_rows)) >= len(lines)


def _entries(line: str, separator: str | None) -> list[str]:
    if separator is None:
        return _PUNCTUATION.sub(" ", line).split()
    if separator == "|":
        line = line.strip().removeprefix("|").removesuffix("|")
    if separator == ",":
        line = line.rstrip().removesuffix(";")
    entries = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    return [entry.strip().strip("[]()*").strip() for entry in entries]


def _among_prose(source: Source, every: list[Row]) -> Rows:
    """The rows between the prose above and the prose below. Prose among them is refused."""
    width = _usual_width(every)
    is_prose = [_is_prose(row, width) for row in every]
    prose = [place for place in range(len(every)) if is_prose[place]]
    others = [place for place in range(len(every)) if not is_prose[place]]
    data = [place for place in others if any(every[place].entries)]
    if not data:
        return Rows([every[place] for place in others], [])
    above = [place for place in prose if place < data[0]]
    bottom = next((place for place in prose if place > data[0]), len(every))
    if bottom < data[-1]:
        stray = every[bottom]
        raise source.error("stray", stray.line, given=quoted(" ".join(stray.entries)))
    if not above:
        return Rows(every[:bottom], [])
    header = above[-1]
    return Rows(every[header + 1 : bottom], every[header].entries)


def _usual_width(every: list[Row]) -> int:
    """The commonest number of entries in a row that holds nothing else; 0 if there is none."""
    widths: Counter[int] = Counter()
    for row in every:
        filled = [entry for entry in row.entries if entry]
        if filled and all(map(is_entry, filled)):
            widths[len(filled)] += 1
    return max(widths, key=widths.__getitem__, default=0)


def _is_prose(row: Row, usual_width: int) -> bool:
    """Whether this is a title, a header or a remark, rather than a row that may have a slip."""
    filled = [entry for entry in row.entries if entry]
    others = [entry for entry in filled if not is_entry(entry)]
    if not others:
        return False
    if all(len(entry) == 1 and entry.isalpha() for entry in filled):
        return len(filled) > 1 and len(set(filled)) == len(filled)  # the letters of the columns
    entry_count = len(filled) - len(others)
    if not any(map(_WORD.search, others)):
        return (entry_count == 0 and len(others) > 1) or filled[-1].endswith("=")
    if len(others) == 1 and _is_mostly_board(others[0]):
        return False
    if usual_width == 2 and entry_count == len(others) == 1:
        return others[0].endswith(":")  # "Sum: 15" is a remark, but "3 one" a pair with a slip
    return len(others) >= entry_count


def _is_mostly_board(text: str) -> bool:
    """Whether half the characters or more are a board's free or blocked cells."""
    return 2 * (text.count(".") + text.count("#")) >= len(text)
