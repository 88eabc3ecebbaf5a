"""Fill a sentence in with its values."""

import re
import string
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Any

from damero.locale.choice import current
from damero.locale.topics import template

_DESCRIBED_LENGTH = 120
COMMAND_LINE = re.compile(r'--[a-z]|\{option\}|(?:"|: )damero [a-z]')
_is_on_the_page = ContextVar("on the page", default=False)


class _Plurals(string.Formatter):
    """`{n:# queen/# queens}` picks the singular or the plural, with the number at `#`."""

    def format_field(self, value: Any, format_spec: str) -> str:
        if "/" not in format_spec:
            return format(value, format_spec)
        singular, plural = format_spec.split("/")
        form = singular if value == 1 else plural
        return form.replace("#", str(value))


def say(key: str, /, **values: object) -> str:
    """A key's sentence in the current language, with its values filled in."""
    sentence = template(current(), key)
    if _is_on_the_page.get() and COMMAND_LINE.search(sentence):
        with suppress(KeyError):
            sentence = template(current(), f"on-page.{key}")
    return _Plurals().vformat(sentence, (), values)


@contextmanager
def on_the_page() -> Iterator[None]:
    """In the block, a sentence that names an option or a command gives way to `on-page.KEY`."""
    token = _is_on_the_page.set(True)
    try:
        yield
    finally:
        _is_on_the_page.reset(token)


def described(error: BaseException) -> str:
    """An exception's kind and the start of its message, fit to stand in a sentence."""
    harmless = "".join(letter if letter.isprintable() else " " for letter in str(error))
    text = " ".join(harmless.split())
    if len(text) > _DESCRIBED_LENGTH:
        text = text[:_DESCRIBED_LENGTH] + "…"
    return f"{type(error).__name__}: {text}" if text else type(error).__name__
