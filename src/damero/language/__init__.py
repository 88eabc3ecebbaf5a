"""The choice of language, and the wording of a code in it."""

import os
import string
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from importlib import import_module
from typing import Any

LANGUAGES = ("en", "es")
_WINDOWS_SPANISH = 0x0A
_WINDOWS_PRIMARY_LANGUAGE = 0x3FF
_DESCRIBED_LENGTH = 120
_chosen: ContextVar[str | None] = ContextVar("language", default=None)


def known(name: str) -> str | None:
    """The language that a name such as `es`, `ES` or `es_MX.UTF-8` stands for."""
    name = name.strip().lower()
    if name in ("english", "spanish", "español"):
        return "en" if name == "english" else "es"
    return name[:2] if name[:2] in LANGUAGES and not name[2:3].isalpha() else None


def current() -> str:
    """The chosen language, else that of DAMERO_LANG, else the system's."""
    return _chosen.get() or known(os.environ.get("DAMERO_LANG", "")) or _of_system()


def _of_system() -> str:
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        setting = os.environ.get(variable, "")
        if setting and setting.split(".")[0] not in ("C", "POSIX"):
            return known(os.environ.get("LANGUAGE", "")) or known(setting) or "en"
        if setting and sys.platform != "win32":
            break
    if sys.platform == "win32":
        import ctypes

        chosen = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        if chosen & _WINDOWS_PRIMARY_LANGUAGE == _WINDOWS_SPANISH:
            return "es"
    return "en"


@contextmanager
def speaking(language: str | None) -> Iterator[None]:
    token = _chosen.set(language)
    try:
        yield
    finally:
        _chosen.reset(token)


def catalogue(language: str) -> Mapping[str, str]:
    words: Mapping[str, str] = import_module(f"damero.language.{language}").WORDS
    return words


class _Plurals(string.Formatter):
    """`{n:# queen/# queens}` picks the singular or the plural, with the number at `#`."""

    def format_field(self, value: Any, format_spec: str) -> str:
        if "/" not in format_spec:
            return format(value, format_spec)
        one, many = format_spec.split("/")
        return (one if value == 1 else many).replace("#", str(value))


def say(key: str, /, **values: object) -> str:
    return _Plurals().vformat(catalogue(current())[key], (), values)


def described(error: BaseException) -> str:
    """An exception's kind and the start of its message, fit to stand in a sentence."""
    text = " ".join("".join(c if c.isprintable() else " " for c in str(error)).split())
    if len(text) > _DESCRIBED_LENGTH:
        text = text[:_DESCRIBED_LENGTH] + "…"
    return f"{type(error).__name__}: {text}" if text else type(error).__name__
