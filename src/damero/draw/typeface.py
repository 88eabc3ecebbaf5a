"""The one font that pictures carry with them, and the letters that it has."""

import re
import unicodedata
from functools import lru_cache
from pathlib import Path
from textwrap import wrap

FILE = Path(__file__).with_name("font") / "DejaVuSans-Latin.ttf"
LETTER = 0.58  # a letter's usual width, in text sizes
LINE = 1.45  # and a line's height
_LAST_LATIN = 0x17F  # the end of Latin Extended-A
_PUNCTUATION = "–—‘’“”•…€−π√"
_SIGN_IN_A_SUM = re.compile(" ([+−×÷=]) ")
_NO_BREAK = "\N{NO-BREAK SPACE}"


@lru_cache(1024)  # the frames of one show repeat their sentences
def lines(text: str, size: float, width: float) -> list[str]:
    """A paragraph's lines. A sum that fits on one is not broken."""
    letters = int(width / (LETTER * size))
    unbroken = _SIGN_IN_A_SUM.sub(rf"{_NO_BREAK}\1{_NO_BREAK}", text)
    if any(len(word) > letters for word in unbroken.split(" ")):
        unbroken = text
    return [
        line.replace(_NO_BREAK, " ") for line in wrap(unbroken, letters, break_on_hyphens=False)
    ]


def has(letter: str) -> bool:
    """Whether the font can draw the letter."""
    return ord(letter) <= _LAST_LATIN or letter in _PUNCTUATION


def drawn(text: str) -> str:
    """The text with each accent joined to its letter, and `?` for what the font lacks."""
    return "".join(one if has(one) else "?" for one in unicodedata.normalize("NFC", text))
