"""Decode the bytes of a text file."""

from functools import cache

from damero.files.read.origin import ContentError

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
# The signs that boards are drawn with. Garbled words do no harm, so letters are not among them.
_BOARD_SIGNS = "♛♕♞·−─│═║"
# Between them, these garble those signs as the consoles of Europe and the Americas do.
_CONSOLE_PAGES = ("cp437", "cp850", "cp852", "cp866", "cp1252")


def decoded(data: bytes) -> str:
    """The text of a file in UTF-8, in UTF-16 with its byte order mark, or in cp1252."""
    from charset_normalizer import from_bytes  # it is slow to import, and typed text needs none

    # The library gets no sample to score. It scores text as prose, and so would turn a board of
    # `·` into `Â·`. Without one, it takes the first encoding in which all the bytes are valid.
    match = from_bytes(
        data, steps=1, chunk_size=0, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    ).best()
    if match is None or "\0" in str(match):
        raise ContentError("damaged")
    text = str(match)
    _refuse_garbled_signs(text)
    return text


def _refuse_garbled_signs(text: str) -> None:
    """Windows PowerShell 5.1's `>` takes UTF-8 for the console's code page: `♛` becomes `ΓÖ¢`."""
    if text.isascii():
        return
    for garbled, sign in _garbled_signs().items():
        if garbled in text:
            line = text.count("\n", 0, text.index(garbled)) + 1
            raise ContentError("garbled", line, garbled=garbled, sign=sign)


@cache
def _garbled_signs() -> dict[str, str]:
    """Each way in which a sign can be garbled, with that sign."""
    redirected = {
        sign.encode().decode(page, "replace"): sign
        for sign in _BOARD_SIGNS
        for page in _CONSOLE_PAGES
    }
    # An old C program draws its frames in the console's code page itself.
    return redirected | {rule.encode("cp437").decode("cp1252"): rule for rule in ("───", "═══")}
