"""Find a key's sentence among a language's modules, loading no more of them than it takes."""

import os
import sys
from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module

from damero import registry


def _words(language: str, topic: str) -> Mapping[str, str]:
    words: Mapping[str, str] = import_module(f"damero.locale.{language}.{topic}").WORDS
    return words


@cache
def _shared_topics(language: str) -> list[str]:
    files = os.listdir(os.path.join(os.path.dirname(__file__), language))
    modules = [name.removesuffix(".py") for name in files if name.endswith(".py")]
    return sorted(name for name in modules if name[0].isalpha())


def topics(language: str) -> Iterator[Mapping[str, str]]:
    """The words of each topic, loaded as they are reached. No key is in two topics."""
    for topic in _shared_topics(language):
        yield _words(language, topic)
    # A key that is not shared is nearly always that of a puzzle in use, so those come first.
    in_use = [name for name in registry.PUZZLES if f"damero.{name}" in sys.modules]
    others = [name for name in registry.PUZZLES if name not in in_use]
    for puzzle in in_use + others:
        yield _words(language, f"puzzles.{puzzle}")


@cache
def template(language: str, key: str) -> str:
    """A key's sentence in one language, with its `{values}` still to be filled in."""
    for words in topics(language):
        if key in words:
            return words[key]
    raise KeyError(key)


def names_in(language: str, key: str, puzzle: str) -> list[str]:
    """What a puzzle's words list under a key, with `;` between: the usual name, then others."""
    return _words(language, f"puzzles.{puzzle}")[key].split("; ")


def verbs_in(language: str, command: str) -> list[str]:
    """A command's names in a language, the usual one first. It may have just its own."""
    return _words(language, "verbs").get(f"verb.{command}", command).split("; ")


def catalogue(language: str) -> dict[str, str]:
    """Every sentence of a language, by its key."""
    return {key: sentence for words in topics(language) for key, sentence in words.items()}
