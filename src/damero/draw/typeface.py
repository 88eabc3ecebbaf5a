"""The one font that pictures carry with them, and the letters that it has."""

import unicodedata
from pathlib import Path

FILE = Path(__file__).with_name("font") / "DejaVuSans-Latin.ttf"
LETTER = 0.58  # a letter's usual width, in text sizes
LINE = 1.45  # and a line's height
_LAST_LATIN = 0x17F  # the end of Latin Extended-A
_PUNCTUATION = "–—‘’“”•…€−"


def has(letter: str) -> bool:
    return ord(letter) <= _LAST_LATIN or letter in _PUNCTUATION


def drawn(text: str) -> str:
    """The text with each accent joined to its letter, and `?` for what the font lacks."""
    return "".join(one if has(one) else "?" for one in unicodedata.normalize("NFC", text))
