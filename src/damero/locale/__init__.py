"""Choose the user's language, and word each sentence in it, from gettext catalogues.

A language is a folder here, named for its code. The English is written by hand in `en/*.pot`, and
each other folder translates it in `*.po`. After editing either, run `python -m damero.locale.sync`.
That module describes the entries, and compiles each folder's `damero.mo`, which this one reads.
"""

import json
import os
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations
from itertools import takewhile
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent
ENGLISH = "en"
COMPILED = "damero.mo"
INDEX = "(index)"  # the entry of a compiled catalogue that lists the others, as JSON
_DESCRIBED_LENGTH = 120
# Windows numbers a locale with its language in the low ten bits, and its country above them.
_WINDOWS_LANGUAGE_BITS = 0x3FF
_WINDOWS_FIRST_COUNTRY = 0x400
_WINDOWS_NAME_LENGTH = 85  # the longest name of a locale
_chosen: ContextVar[str | None] = ContextVar("language", default=None)
_is_asked: ContextVar[bool] = ContextVar("a language was asked for", default=False)
_twin_prefixes: ContextVar[tuple[str, ...]] = ContextVar("twin prefixes", default=())


def say(key: str, /, **values: Any) -> str:
    """A key's sentence in the current language, with its values filled in."""
    words = _loaded(current())
    twins = (f"{prefix}.{key}" for prefix in _twin_prefixes.get())
    key = next((twin for twin in twins if twin in words.plural_by), key)
    phrases = {
        name: words.filled(f"{key}:{name}", values)
        for name in values
        if f"{key}:{name}" in words.plural_by
    }
    return words.filled(key, values | phrases)


@contextmanager
def preferring(prefix: str) -> Iterator[None]:
    """Make `say` use a key's twin `PREFIX.KEY` if there is one. An outer block's twin comes first.

    The twins `on-page` name no option or command, and those `on-site` are for the static site.
    """
    token = _twin_prefixes.set((*_twin_prefixes.get(), prefix))
    try:
        yield
    finally:
        _twin_prefixes.reset(token)


def template(language: str, key: str) -> str:
    """A key's sentence, in the singular if it has plurals, with its `{values}` not filled in."""
    words = _loaded(language)
    if key not in words.plural_by:
        raise KeyError(key)
    return words.translations.gettext(key)


def catalogue(language: str) -> dict[str, str]:
    """The `template` of every key in a language."""
    return {key: template(language, key) for key in _loaded(language).plural_by}


def names_in(language: str, key: str) -> list[str]:
    """The names that an entry lists with `; ` between them, the usual one first."""
    return template(language, key).split("; ")


def verbs_in(language: str, command: str) -> list[str]:
    """A command's names in a language, the usual one first. One with no entry keeps its own."""
    key = f"verb.{command}"
    return names_in(language, key) if key in _loaded(language).plural_by else [command]


def described(error: BaseException) -> str:
    """An exception's kind and the start of its message, fit to stand in a sentence."""
    harmless = "".join(letter if letter.isprintable() else " " for letter in str(error))
    text = " ".join(harmless.split())
    if len(text) > _DESCRIBED_LENGTH:
        text = text[:_DESCRIBED_LENGTH] + "…"
    return f"{type(error).__name__}: {text}" if text else type(error).__name__


@cache
def languages() -> tuple[str, ...]:
    """The code of each language that has a folder, in alphabetical order."""
    folders = [entry.name for entry in FOLDER.iterdir() if entry.is_dir()]
    return tuple(sorted(name for name in folders if name.isalpha()))


def own_name(language: str) -> str:
    """What a language calls itself, such as `Español`."""
    return names_in(language, "language")[0]


def known(name: str) -> str | None:
    """The code of the language that a name such as `es`, `Spanish` or `es_MX.UTF-8` stands for."""
    name = name.strip().lower()
    if not name:
        return None
    code = "".join(takewhile(str.isalpha, name))
    if code in languages():
        return code
    for language in languages():
        if name in map(str.lower, names_in(language, "language")):
            return language
    return None


def current() -> str:
    """The language of the enclosing `speaking`, or else the usual one."""
    return _chosen.get() or usual()


def usual() -> str:
    """The language of DAMERO_LANG, or else the system's."""
    return known(os.environ.get("DAMERO_LANG", "")) or _of_system() or ENGLISH


@contextmanager
def speaking(asked: str | None) -> Iterator[None]:
    """Speak the language that was asked for, or else, if it is none of ours, the current one."""
    token = _chosen.set(known(asked or "") or current())
    was_asked = _is_asked.set(_is_asked.get() or asked is not None)
    try:
        yield
    finally:
        _is_asked.reset(was_asked)
        _chosen.reset(token)


def by_default(language: str | None) -> AbstractContextManager[None]:
    """Speak a language that a file names, unless one has been asked for, as with `--lang`."""
    return speaking(None if _is_asked.get() else language)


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


def region() -> str:
    """The code of the country whose paper the system uses, such as `MX`; or "" if it names none."""
    settings = (os.environ.get(variable) for variable in ("LC_ALL", "LC_PAPER", "LANG"))
    name = next(filter(None, settings), "")
    if sys.platform == "win32" and "_" not in name:
        import ctypes

        found = ctypes.create_unicode_buffer(_WINDOWS_NAME_LENGTH)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(found, len(found))
        name = found.value
    country = re.search(r"[_-]([A-Z]{2})\b", name)
    return country[1] if country else ""


def _of_windows() -> str | None:
    if sys.platform == "win32":
        import ctypes
        from locale import windows_locale

        number = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        # Python's table lacks some countries, but has the first one of every language.
        usual = (number & _WINDOWS_LANGUAGE_BITS) | _WINDOWS_FIRST_COUNTRY
        return known(windows_locale.get(usual, ""))
    return None


class CompiledCatalogue:
    """Every sentence of one language, from a `.mo` file whose message ids are the keys."""

    def __init__(self, language: str) -> None:
        with open(FOLDER / language / COMPILED, "rb") as file:
            self.translations = GNUTranslations(file)
        index = json.loads(self.translations.gettext(INDEX))
        # For every key, the name of the value that chooses its plural form, if it has plurals.
        self.plural_by: dict[str, str | None] = index["plural_by"]
        self.checksum: int = index["checksum"]

    def filled(self, key: str, values: dict[str, Any]) -> str:
        if count := self.plural_by[key]:
            return self.translations.ngettext(key, key, int(values[count])).format_map(values)
        return self.translations.gettext(key).format_map(values)


def checksum(language: str) -> int:
    """A CRC of the files that a language is compiled from, or 0 on the static site, with none."""
    files = sorted([*(FOLDER / ENGLISH).glob("*.pot"), *(FOLDER / language).glob("*.po")])
    return zlib.crc32(b"".join(file.read_bytes() for file in files))


@cache
def _loaded(language: str) -> CompiledCatalogue:
    try:
        words = CompiledCatalogue(language)
    except FileNotFoundError:
        _ask_for_sync()
        raise
    if checksum(language) not in (0, words.checksum):
        _ask_for_sync()
    return words


@cache
def _ask_for_sync() -> None:
    """Tell a developer, once. It is in English because no catalogue can be trusted."""
    advice = "damero's compiled sentences are out of date. Run: python -m damero.locale.sync"
    print(advice, file=sys.stderr)
