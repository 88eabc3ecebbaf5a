"""The text of a student's source: reading it, and rewriting its code but not its strings."""

import re
from pathlib import Path

from damero.files.read import encoding
from damero.files.read.origin import ContentError, Origin
from damero.model import limits
from damero.model.notes import printable

_PLAIN_NAME = re.compile(r"\w[\w.-]{0,60}", re.ASCII)  # which no compiler takes for an option
# A comment, a string or a character, in C, C++ or Java
_NON_CODE = rb"""//[^\n]*+|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*+"|'(?:\\.|[^'\\\n])*+'"""


def source_of(file: Path) -> bytes:
    with Origin(printable(str(file))).blamed():
        limits.SOURCE_BYTES.enforce(file.stat().st_size)
    with file.open("rb") as opened:
        return opened.read(limits.SOURCE_BYTES.most)


def as_utf8(source: bytes) -> bytes:
    try:
        return encoding.decoded(source).encode()
    except ContentError:  # it is no text, as its compiler will say
        return source


def plain_stem(file: Path) -> str:
    return file.stem if _PLAIN_NAME.fullmatch(file.stem) else "program"


def code_of(source: bytes) -> bytes:
    """A source without its comments and its strings."""
    return re.sub(_NON_CODE, b" ", source)


def replaced(source: bytes, pattern: bytes, replacement: bytes) -> bytes:
    """`re.sub`, but for the matches that start in a comment or a string."""

    def one(match: re.Match[bytes]) -> bytes:
        return match[0] if match["non_code"] else match.expand(replacement)

    return re.sub(rb"(?P<non_code>%b)|%b" % (_NON_CODE, pattern), one, source)


def changed_lines(source: bytes, adapted: bytes) -> dict[str, str]:
    """Each line that was adapted, with the form in which a compiler's errors should quote it."""
    before, after = (text.decode(errors="replace").splitlines() for text in (source, adapted))
    return {new.strip(): old.strip() for old, new in zip(before, after, strict=True) if new != old}
