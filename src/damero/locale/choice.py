"""The languages that there are, and which of them is spoken."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib import import_module
from itertools import takewhile

FALLBACK = "en"
# Windows numbers a locale with its language in the low ten bits, and its country above them.
_WINDOWS_LANGUAGE_BITS = 0x3FF
_WINDOWS_FIRST_COUNTRY = 0x400
_chosen: ContextVar[str | None] = ContextVar("language", default=None)


@cache
def languages() -> tuple[str, ...]:
    """The code of each language that has a folder, in alphabetical order."""
    with os.scandir(os.path.dirname(__file__)) as entries:
        folders = [entry.name for entry in entries if entry.is_dir()]
    return tuple(sorted(name for name in folders if name.isalpha()))


def _names(language: str) -> tuple[str, ...]:
    names: tuple[str, ...] = import_module(f"damero.locale.{language}").NAMES
    return names


def own_name(language: str) -> str:
    """What a language calls itself, such as `Español`."""
    return _names(language)[0]


def known(name: str) -> str | None:
    """The code of the language that a name such as `es`, `Spanish` or `es_MX.UTF-8` stands for."""
    name = name.strip().lower()
    if not name:
        return None
    code = "".join(takewhile(str.isalpha, name))
    if code in languages():
        return code
    for language in languages():
        if name in map(str.lower, _names(language)):
            return language
    return None


def current() -> str:
    """The language of the enclosing `speaking`, else that of DAMERO_LANG, else the system's."""
    return _chosen.get() or known(os.environ.get("DAMERO_LANG", "")) or _of_system() or FALLBACK


@contextmanager
def speaking(asked: str | None) -> Iterator[None]:
    """Speak the language that was asked for, or else, if it is none of ours, the current one."""
    token = _chosen.set(known(asked or "") or current())
    try:
        yield
    finally:
        _chosen.reset(token)


def _of_system() -> str | None:
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        setting = os.environ.get(variable, "")
        if not setting:
            continue
        if setting.split(".")[0] not in ("C", "POSIX"):
            return known(os.environ.get("LANGUAGE", "")) or known(setting)
        if sys.platform != "win32":  # on Windows it is a Unix shell's setting, not the user's
            return None
    return _of_windows()


def _of_windows() -> str | None:
    if sys.platform == "win32":
        import ctypes
        from locale import windows_locale

        number = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        # Python's table lacks some countries, but has the first one of every language.
        usual = (number & _WINDOWS_LANGUAGE_BITS) | _WINDOWS_FIRST_COUNTRY
        return known(windows_locale.get(usual, ""))
    return None
