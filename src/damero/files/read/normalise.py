"""Clean a text of what is no part of any answer: invisible characters, prompts, comment marks.

Its lines keep their numbers throughout.
"""

import math
import re
import unicodedata
from collections.abc import Callable, Sequence

from damero.files.read import signs

_ASKS = r"\b(?:enter|input|type|introdu[cz]|ingres|escrib|tecle|digit[ae]\b|indique)"
_REQUEST = rf"(?=[^\n:?]*?{_ASKS})[^\n:?]*+:"
_QUESTION = r"[^\n:?]*+(?<=[^\W\d_]{2})\?|N\?"
_PROMPT = re.compile(
    rf"^(?:{_REQUEST}|{_QUESTION})(?P<rest>.*+)(?P<number_below>\n\s*+\d++ *+$)?",
    re.MULTILINE | re.IGNORECASE,
)
# What was typed to a shell, Python, R, MATLAB or Prolog. `> Q . .` is a quotation instead.
_COMMAND = re.compile(
    r"^(?:>{1,3}|\$|In \[\d+\]:|(?:\| )?\?-)(?: +(?:\./)?(?:[a-zA-Z]{2}.*|[a-z]\w*+$)| *$)",
    re.MULTILINE,
)
_TYPED_NUMBERS = re.compile(r"\s*+\d{1,3}+(?P<second>[ ,x]++\d++)?\s*+")
_TYPED_CELL = re.compile(r"\(\d+, ?\d+\)|[a-z]\d+")
_TYPED_REPLY = re.compile(r"\s*+(?:[(\[]\w+/\w+[)\]]:?)?\s*+[yns]\s*+", re.IGNORECASE)  # (y/n) y
_LOOK_AHEAD = 200  # characters, which hold the start of the next line


def _without_prompts(text: str) -> str:
    """The text without a program's prompts, what was typed to them, and shell commands.

    A program whose input comes from a pipe prints its first row after the prompt, as in
    `Enter N: . Q . .`, and that row is kept.
    """
    return _COMMAND.sub("", _PROMPT.sub(_after_the_prompt, text))


def _after_the_prompt(prompt: re.Match[str]) -> str:
    """What is left of a prompt's line and the next, without the prompt and what was typed to it."""
    rest, below = prompt["rest"], prompt["number_below"] or ""
    start = prompt.end("rest") if rest.strip() else prompt.end()
    following = prompt.string[start : start + _LOOK_AHEAD].strip().partition("\n")[0]
    typed = _TYPED_NUMBERS.fullmatch(rest if rest.strip() else below)
    if typed is None:
        is_start_again = rest.strip() == following and _TYPED_CELL.fullmatch(following)
        return below if is_start_again or _TYPED_REPLY.fullmatch(rest) else rest + below
    if _is_first_of_a_list(typed, following):
        return rest + below
    return below if rest.strip() else "\n" * below.count("\n")


def _is_first_of_a_list(typed: re.Match[str], following: str) -> bool:
    """Whether numbers that might have been typed are rather the output's own."""
    if not following or following.startswith("SUMA"):  # as a square of order 1 is
        return True
    alike = _TYPED_NUMBERS.fullmatch(following)
    if alike is None or following == typed[0].strip():
        return False
    if typed["second"] or alike["second"]:
        return bool(typed["second"] and alike["second"])
    return len(following) <= 2  # a longer number is a string of digits


_INVISIBLE = re.compile(
    r"\x1b\[[0-9;?]*[a-zA-Z]"  # a terminal's colours
    r"|[\ufeff\u200b-\u200f\u2060\x1a\xad]"
    r"|[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]"  # how to draw the emoji before
)
# Unicode's plain form of `2³` is `23`, and that of `1½` is `11/2`, so these are left as they are.
_RAISED_OR_FRACTION = re.compile(r"([²³¹¼-¾\u2070-\u209f\u2150-\u215f])")
_LOOKALIKES = str.maketrans(
    {**dict.fromkeys("−–—", "-"), **dict.fromkeys("│┃║¦", "|"), "⁄": "/", "“": '"', "”": '"'}
    | dict.fromkeys("‘’", "'")
)
_CODE_FENCE = re.compile(r"^ *(?:```|~~~).*", re.MULTILINE)
_MOST_LINES_ON_BLANKS = 200
_OUTPUT_MARK = re.compile(r"^ *(?:#>|//|>+|Out ?\[\d+\]:)(?= |$)", re.MULTILINE)
_PERCENT_MARK = re.compile(r"^ *%(?= |$)", re.MULTILINE)
_KNITTED_MARK = re.compile(r"^##?(?= +\[,?\d)", re.MULTILINE)  # elsewhere # is a hole
_R_LABEL = re.compile(r"\[,(\d+)\]|\[(\d+),\]")  # R labels a column [,1] and a row [1,]
_R_INDEX = re.compile(r"^ *\[\d+\](?=(?: +-?[\d.]+)+ *$)", re.MULTILINE)  # [1] 2 4 1 3
_TRUTH = re.compile(r"[Tt]rue|[Ff]alse|TRUE|FALSE")
_TRUTHS = re.compile(rf"(?:(?:{_TRUTH.pattern})\b[, \t]*+){{3,}}+")
_DASHED_ROWS = re.compile(r"(?:^ *+\d++(?: ++- ++\d++){2,}+ *+(?:\n|\Z))++", re.MULTILINE)
_QUEENS_ON_BLANKS = re.compile(r"(?:^\|? *+(?:[QX♛♕] *+)++\|?(?:\n|\Z)){4,}", re.MULTILINE)


def normalised(text: str) -> str:
    """The text after every step of cleaning."""
    text = "\n".join(plain(text).splitlines())
    for step, triggers in _STEPS:
        if any(trigger in text for trigger in triggers):
            text = step(text)
    return text


def plain(text: str) -> str:
    """The text in plain characters, and without those that do not show."""
    if text.isascii() and "\x1b" not in text and "\x1a" not in text:
        return text
    text = _INVISIBLE.sub("", text)
    parts = _RAISED_OR_FRACTION.split(text)
    parts[::2] = [unicodedata.normalize("NFKC", part) for part in parts[::2]]
    return "".join(parts).translate(_LOOKALIKES)


def blanked(text: str) -> str:
    """A part of a text with nothing left but its line ends."""
    return "\n" * text.count("\n")


def placeholder(text: str) -> str:
    """The text that replaces an extracted part. It keeps the rows on its two sides apart."""
    return signs.PLACEHOLDER + blanked(text)


def _without_fences(text: str) -> str:
    return _CODE_FENCE.sub("", text)


def _without_comment_marks(text: str) -> str:
    """The text without the marks of a comment or a quotation, such as R's `#>`."""
    if "\\" not in text:  # in LaTeX, a comment is what its author took out
        text = _PERCENT_MARK.sub("", text)
    return _KNITTED_MARK.sub("", _OUTPUT_MARK.sub("", text))


def _with_plain_labels(text: str) -> str:
    return _R_INDEX.sub("", _R_LABEL.sub(r"\1\2", text))


def _with_bits_for_truths(text: str) -> str:
    """The text with 1 and 0 for a board's `True` and `False`."""
    return _TRUTHS.sub(lambda truths: _TRUTH.sub(_as_bit, truths[0]), text)


def _as_bit(truth: re.Match[str]) -> str:
    return "1" if truth[0].lower() == "true" else "0"


def _without_dashes(text: str) -> str:
    """The text without the dashes between numbers, as in `8 - 1 - 6`."""

    def undashed(rows: re.Match[str]) -> str:
        lines = rows[0].splitlines()
        are_empty_cells = len(lines) == len(lines[0].split())  # as it stands it is a square
        is_clear = len(lines) > 2 and not are_empty_cells
        return rows[0].replace(" - ", "   ") if is_clear else rows[0]

    return _DASHED_ROWS.sub(undashed, text)


def _with_dots_for_blanks(text: str) -> str:
    """The text with a dot in each free cell of a board that shows only its queens."""
    return _QUEENS_ON_BLANKS.sub(lambda board: _dotted(board[0]), text)


def _dotted(board: str) -> str:
    lines = board.splitlines()
    places = [{at for at, sign in enumerate(line) if sign not in " |"} for line in lines]
    used = set().union(*places)
    left = min(used)
    pitch = math.gcd(*(at - left for at in used)) or 1
    is_too_wide = (max(used) - left) // pitch >= len(lines)
    if is_too_wide or len(lines) > _MOST_LINES_ON_BLANKS:
        return board
    columns = range(left, left + pitch * len(lines), pitch)
    rows = [
        "".join(line[at] if at in taken else "." for at in columns)
        for line, taken in zip(lines, places, strict=True)
    ]
    return "\n".join(rows) + ("\n" if board.endswith("\n") else "")


# Each step, and the parts of a text without one of which it has nothing to do.
_STEPS: list[tuple[Callable[[str], str], Sequence[str]]] = [
    (_without_fences, ["```", "~~~"]),
    (_without_prompts, [":", "?", ">", "$"]),
    (_without_comment_marks, ["#", "//", "%", ">", "Out"]),
    (_with_plain_labels, ["["]),
    (_with_bits_for_truths, ["alse", "ALSE"]),
    (_without_dashes, [" - "]),
    (_with_dots_for_blanks, ["Q", "X", "♛", "♕"]),
]
