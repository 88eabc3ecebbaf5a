"""Find the cells that a program lists, in whichever one way it writes them."""

import re

from damero.files.read.cells import Cells, Counting
from damero.judge.reading.yes_no import in_plain_letters
from damero.model.cell import as_pairs

_NUMBER = r"(?<![\d.])-?\d{1,3}(?!\d|\.\d)"
_ROW, _COLUMN = rf"\b(?:row|fila|f|r)\W{{0,3}}?(?P<row>{_NUMBER})", r"\b(?:col\w*|c)\W{0,3}?"
_AND = r"[^\w\n]+(?:and |y )?"
# A letter before `a` or a number below 1 is a cell too, which is off the board.
_NAMES = (
    r"(?<![\w`])[nc]?(?P<file>[_-z])(?P<rank>-?\d\d?)(?!\w|\.\d)",
    r"""(?:^[^\w\n]*|[(\[:,>] *)['"]?(?P<file>[_-z])['"]?"""
    r"""(?:, ?| |-)['"]?(?P<rank>-?\d\d?)\b(?! \w\w)""",
    rf"\b(?:col\w*|file)\W+(?P<file>[_-z]){_AND}(?:row|fila|rank)\W+?(?P<rank>{_NUMBER})",
    rf"\b(?:row|fila|rank)\W+?(?P<rank>{_NUMBER}){_AND}(?:col\w*|file)\W+(?P<file>[_-z])\b",
)
_PAIRS = (
    rf"{_ROW}{_AND}{_COLUMN}(?P<col>{_NUMBER})",
    rf"{_COLUMN}(?P<col>{_NUMBER}){_AND}{_ROW}",
    rf"{_ROW}\s+{_COLUMN}(?P<col>{_NUMBER})",
    rf"\bx ?[=:] ?(?P<row>{_NUMBER})\W+y ?[=:] ?(?P<col>{_NUMBER})",
    rf"[(\[{{<] *(?P<row>{_NUMBER})(?: *[,;] *| +|\] ?\[)(?P<col>{_NUMBER}) *[)\]}}>]",
    rf"^[^\w\n]*\d+[^\w\n]+?(?P<row>{_NUMBER})[^\w\n]+?(?P<col>{_NUMBER})[^\w\n]*$",  # numbered
    rf"(?<!\d,)(?P<row>{_NUMBER}), ?(?P<col>{_NUMBER})(?!,\d)",
    rf"(?:^|(?<=[^\d\s]))[ \t]*(?P<row>{_NUMBER})(?:[ \t]+|-| - )(?P<col>{_NUMBER})(?![ \t]+-?\d)",
)
_FORMS = [re.compile(form, re.MULTILINE) for form in (*_NAMES, *_PAIRS)]
FORMS = len(_FORMS)
FIRST_BARE_FORM = FORMS - 3  # from here on, any two numbers may pass for a cell


def listed(text: str, side: int, form: int) -> Cells:
    """The cells that a text has in one of the `FORMS`. Pairs are left as they were written."""
    found = list(_FORMS[form].finditer(in_plain_letters(text)))
    if "file" in _FORMS[form].groupindex:
        named = [(side - int(one["rank"]), ord(one["file"]) - ord("a")) for one in found]
        return Cells(as_pairs(named))
    pairs = [(int(one["row"]), int(one["col"])) for one in found]
    return Cells(as_pairs(pairs), counting=Counting.BOTH)
