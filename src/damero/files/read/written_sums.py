"""The sums that a file gives for a grid: in its margins, or in words such as `Sum: 15`.

A number that is wrongly taken for a line's sum would fail a right square. So words count only if
each of them is one that such a claim uses, which rules out `Sum of the corners: 20`.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from damero.files.read import normalise, signs, values
from damero.files.read.blocks import Block, Row, WrittenSum
from damero.files.read.lines import SIGNS_OF_A_SUM, sums_set_off
from damero.files.read.source import Source
from damero.files.read.values import Numbers
from damero.model.notes import Note

LEAST_CLEAR_SIDE = 3  # a smaller grid too easily looks like sums by chance
_SAMPLE_LINES = 20  # if none of so many has its sum, the rest of a large grid is not added up


class _SummedLine(NamedTuple):
    """A row or a column of a grid, and what is written after it, where its sum would be."""

    entries: Sequence[str]
    stated: str


def without_sums(block: Block, is_square: bool, may_be_unfilled: bool) -> Block:
    """The block without a last column, a last row, or both, that hold the sums of the rest."""
    for sums_below, sums_beside in ((True, True), (False, True), (True, False)):
        height = block.height - 1 if sums_below else block.height
        width = block.width - 1 if sums_beside else block.width
        if min(height, width) < 2 or (is_square and height != width):
            continue
        rows = block.rows[:height]
        if any(len(row.entries) < width for row in rows):
            continue
        lines = []
        if sums_beside:
            lines += [_SummedLine(row.entries[:width], _entry_at(row, width)) for row in rows]
        if sums_below:
            columns = zip(*(row.entries[:width] for row in rows), strict=True)
            below = block.rows[-1]
            lines += [_SummedLine(col, _entry_at(below, at)) for at, col in enumerate(columns)]
        # Beside a line with empty cells stands the sum that 1 to n² will give it.
        target = height * (height**2 + 1) // 2 if may_be_unfilled else None
        if _are_sums(lines, target):
            return block.with_rows(block.rows, Note("read-sums")).without_margin(height, width)
    return block


def numbers_in(entries: Sequence[str]) -> list[int | Fraction]:
    """The entries as numbers, with 0 for each that is none."""
    return [values.exact(entry) or 0 for entry in entries]


def _are_sums(lines: list[_SummedLine], target: int | None) -> bool:
    """Whether each line has a number after it, and enough of those are its sum or the target."""
    if any(values.exact(line.stated) is None for line in lines):
        return False

    def is_summed(line: _SummedLine) -> bool:
        stated = values.exact(line.stated)
        return stated != 0 and stated in (target, sum(numbers_in(line.entries)))

    if not any(map(is_summed, lines[:: 1 + len(lines) // _SAMPLE_LINES])):
        return False
    correct = sum(map(is_summed, lines))
    # Most will do, since a pupil may have written the sum that a line ought to have.
    is_clear = min(len(line.entries) for line in lines) >= LEAST_CLEAR_SIDE
    return correct == len(lines) or (is_clear and 2 * correct > len(lines))


def _entry_at(row: Row, col: int) -> str:
    return row.entries[col] if col < len(row.entries) else ""


_LONGEST_CLAIM = 2000  # characters in its line
_NUMBER = r"-?\d++(?:[./]\d++)?+"
_NUMBERS = rf"(?P<sums>{_NUMBER}(?:[ ,;|]++{_NUMBER})*+)"
_LINE = r"(?:rows?|filas?|col(?:umna?)?s?|(?:anti-?)?diag(?:onal(?:e?s)?)?|l[ií]nes?|l[ií]neas?)"
_SUM = r"(?:sum(?:s|a[sn]?)?|constante?|adds? up|totals?|totales|σ)"
_FILLER = (
    rf"(?:{_LINE}|{_SUM}|magic|m[aá]gic[ao]s?|square|cuadrado|main|principal|secondary|secundaria"
    r"|other|otra|first|second|third|primera|segunda|tercera|both|ambas|each|every|all|any|cada"
    r"|todas|of|the|this|its|for|in|per|to|and|or|is|are|an?|de|del|las?|el|su|en|por|y|o|es|son"
    r"|should|must|be|debe|ser|expected|target|common|esperada|value|valor|with|con|whose|cuya"
    r"|m|s|k|it|has|tiene|enter|equal|igual)"
)
_WORDS = rf"(?:{_FILLER}\b[^\w+*^/\n-]*+)"
# Other ways to write a claim, each with its plain form.
_RESPELLINGS = [
    (re.compile(r"magic ?(?:number|sum|constant)|n[uú]mero m[aá]gico"), "sum"),
    (re.compile(r"[-=]+>"), ":"),
    (re.compile(r"= ?[a-z(][^=:]*="), "="),  # a formula, before its value
    (re.compile(r"(?<=\d) (?:y|and) (?=\d)"), " "),
    (
        re.compile(r"(?<=\d) (?:for|in|on|en|para) (?:all|each|every|cada|todas|n|orde[rn])\b.*"),
        "",
    ),
]
# It starts its line or follows a sign or a number, and no arithmetic goes on from it.
_CLAIM = re.compile(
    rf"(?:^|(?<=[^\w\s])|(?<=\d)|(?=\b(?:with|con|whose|cuya)\b)) *+"
    rf"(?P<words>(?={_WORDS}{{0,12}}?{_SUM}\b){_WORDS}{{1,24}}+)"
    rf"{_NUMBERS}(?! *+(?:[-+*/^×·=]|\.\.|: *+\d)| ?\w|\()"
)
# Rows: 15 15 15, or Row 2: 15, or Diagonal: 15
_BARE_CLAIM = re.compile(
    rf"\W*+(?P<words>{_WORDS}?{_LINE}\b *+{_WORDS}?)(?P<index>#?\d++)? *+[:=]?\W*?{_NUMBERS}\W*+"
)
# The numbers that name a line or a size. In `each row or column 175`, the number is the sum.
_INDEX = re.compile(
    rf"(?<!\bor )(?<!\beach )\b(?P<line>{_LINE}|square|cuadrado) ?#?\d++(?![\d.,/]*+ *+\d)"
    r"|\b(?:order|orden|size|tamaño|n) ?=? ?\d++|\b" + signs.SIZE
)
_ADDITION = re.compile(rf"(?P<terms>{_NUMBER}(?: ?\+ ?{_NUMBER}){{2,}}+) ?= ?(?P<sum>{_NUMBER})")
_MAY_CLAIM = re.compile(rf"{_SUM}|{_LINE}|\+|m[aá]gic")
_OF_SEVERAL_LINES = re.compile(r"total|\b(?:rows|filas|columna?s|diagonale?s|all|todas)\b")
_DECIMAL_COMMA = re.compile(r"(-?\d+),(?!\1$)\d+")  # 15,15 is two sums


class WrittenSquare(NamedTuple):
    """A square to check, and the sums that its file claims for it."""

    numbers: Numbers
    sums: tuple[WrittenSum, ...] = ()
    top: int = 0  # the line of its first row
    bottom: int = 0  # and that of its last

    @classmethod
    def of(cls, numbers: Numbers, block: Block) -> "WrittenSquare":
        return cls(numbers, block.sums, block.line, block.rows[-1].line)


def with_claims(squares: list[WrittenSquare], source: Source) -> list[WrittenSquare]:
    """The squares of a file, each with all the sums that are claimed for it."""
    if source.sheet is not None:
        lines = [normalise.plain(" ".join(row)) for row in source.sheet.rows]
    else:
        lines = normalise.normalised(source.text).split("\n")
    tops = [square.top for square in squares]
    claims = [list(square.sums) for square in squares]
    if SIGNS_OF_A_SUM.search(source.text):
        written = {number: line for number, line in enumerate(lines, 1) if line.strip(" ")}
        for number, sums in sums_set_off(written).items():
            place = max(0, bisect_right(tops, number) - 1)
            _, _, top, bottom = squares[place]
            is_below_a_rule = number == bottom + 2 and not set("=>") & set(lines[number - 1])
            if top <= number <= bottom or is_below_a_rule:
                claims[place] += [WrittenSum(number, text) for text in _split_numbers(sums)]
    # `Total: 8` may count the squares.
    worded = [
        one for one in _in_words(lines) if (one.text, one.may_be_total) != (str(len(tops)), True)
    ]
    for claim, place in zip(worded, _owners(worded, squares, tops), strict=True):
        claims[place].append(claim)
    return [one._replace(sums=_numeric(sums)) for one, sums in zip(squares, claims, strict=True)]


def _numeric(sums: list[WrittenSum]) -> tuple[WrittenSum, ...]:
    """The sums that are surely numbers, each once. A margin may hold ticks too."""
    numbers = (one for one in dict.fromkeys(sums) if values.exact(one.text) is not None)
    return tuple(one for one in numbers if not values.doubtful([one.text]))


def _owners(
    claims: Sequence[WrittenSum], squares: Sequence[WrittenSquare], tops: list[int]
) -> Iterator[int]:
    """The place of each claim's square. The file's ends show whether claims come first."""
    come_first = any(claim.line < squares[0].top for claim in claims[:1])
    come_last = any(claim.line > squares[-1].bottom for claim in claims[-1:])
    for claim in claims:
        above = max(0, bisect_right(tops, claim.line) - 1)
        below = min(above + 1, len(squares) - 1)
        distance = claim.line - squares[above].bottom
        if distance <= 0:
            yield above
        elif come_first != come_last:
            yield below if come_first else above
        else:
            yield below if squares[below].top - claim.line < distance else above


def _in_words(lines: list[str]) -> Iterator[WrittenSum]:
    for number, written in enumerate(lines, 1):
        if len(written) > _LONGEST_CLAIM or not _MAY_CLAIM.search(written.lower()):
            continue
        below = "".join(lines[number : number + 1]).strip()
        if written.rstrip().endswith(":") and re.fullmatch(_NUMBER, below):
            written += below
        line = " ".join(written.lower().replace("_", " ").replace("**", " ").split())
        for pattern, plain in _RESPELLINGS:
            line = pattern.sub(plain, line)
        for addition in _ADDITION.finditer(line):
            terms = [values.exact(term.strip()) or 0 for term in addition["terms"].split("+")]
            if sum(terms) != values.exact(addition["sum"]):
                yield WrittenSum(number, addition["sum"])
        claims = list(_CLAIM.finditer(_INDEX.sub(r"\g<line>", line))) or _bare_claim(line)
        for claim in claims:
            *others, last = _split_numbers(claim["sums"])
            yield from (WrittenSum(number, text) for text in others)
            # Under a grid's columns, the last may stand in its corner.
            may_be_total = len(others) > 2 or (
                not others and _OF_SEVERAL_LINES.search(claim["words"])
            )
            yield WrittenSum(number, last, bool(may_be_total))


def _bare_claim(line: str) -> list[re.Match[str]]:
    """A claim with no word for a sum, unless it could be a size or the numbers of a line."""
    claim = _BARE_CLAIM.fullmatch(line)
    if claim is None or not set(":=") & set(line):
        return []
    sums = _split_numbers(claim["sums"])
    if len(sums) == 1:
        is_a_row_of_digits = len(set(sums[0])) > 2
        is_claim = "diag" in claim["words"] or (claim["index"] and not is_a_row_of_digits)
    else:
        is_claim = not claim["index"] and 2 * len(set(sums)) <= len(sums) + 2
    return [claim] if is_claim else []


def _split_numbers(sums: str) -> list[str]:
    """The numbers of a list, in which a comma may part them or be a decimal mark."""
    parts = [part.strip(",.") for part in re.split(r"[ \t;|!]+", sums)]
    return [
        number
        for part in parts
        for number in ([part] if _DECIMAL_COMMA.fullmatch(part) else part.split(","))
        if number
    ]
