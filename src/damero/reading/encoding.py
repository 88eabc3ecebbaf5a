"""Bytes as text."""

import codecs
import re

from damero.reading.origin import ContentError

# UTF-32 comes first, since its mark starts with UTF-16's.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# The code pages of Windows' consoles, the commonest first.
_CONSOLE_PAGES = (437, 850, 852, 858, 866, 857, 860, 861, 863, 865, 737, 775, 855, 862, 720, 1252)
_CONSOLE_FRAME = re.compile(rb"\xc4{3}|\xcd{3}")  # ─── or ═══, as a C program prints them there


def decoded(data: bytes) -> str:
    """The text of a file, in whichever of the usual encodings its bytes make sense."""
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return _before_redirection(text)
    raise ContentError("damaged")


def _encodings(data: bytes) -> list[str]:
    """The encodings to try, in order, as the bytes suggest."""
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return [encoding]
    if data[:1] == b"\0":
        return ["utf-16-be"]
    if data[1:2] == b"\0":
        return ["utf-16-le"]
    return ["utf-8-sig", "cp437" if _CONSOLE_FRAME.search(data) else "cp1252"]


def _before_redirection(text: str) -> str:
    """Undo Windows PowerShell 5.1's `>`, which takes UTF-8 for the console's code page.

    That turns `♛` into `ΓÖ¢`. Text that was never so treated does not give UTF-8 when it is undone.
    """
    if text.isascii():
        return text
    for page in _CONSOLE_PAGES:
        try:
            return text.encode(f"cp{page}").decode("utf-8-sig")
        except UnicodeError:
            continue
    return text
