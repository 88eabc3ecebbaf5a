import ast
import re
from importlib import import_module
from string import Formatter

import pytest

from damero.locale import catalogue, known, languages, say, speaking
from damero.locale.topics import topics
from damero.registry import PUZZLES
from tests.locale.calls import calls, keys_in, patterns_in

ENGLISH, SPANISH = catalogue("en"), catalogue("es")


def fields(sentence):
    return {name for _, name, _, _ in Formatter().parse(sentence) if name}


@pytest.mark.parametrize("language", languages())
def test_each_language_has_the_same_keys_and_fields_once(language):
    wanted = {key: fields(sentence) for key, sentence in ENGLISH.items()}
    assert {key: fields(sentence) for key, sentence in catalogue(language).items()} == wanted
    assert sum(len(words) for words in topics(language)) == len(wanted)


@pytest.mark.parametrize(
    ("name", "code"),
    [("ES", "es"), ("es_MX.UTF-8", "es"), ("es:en", "es"), ("Español", "es"), ("english", "en")],
)
def test_a_languages_names(name, code):
    assert (known(name), known("x" + name)) == (code, None)


def test_no_sentence_is_left_in_english():
    same = [s for key, s in SPANISH.items() if s == ENGLISH[key]]
    assert not [s for s in same if sum(word.isalpha() for word in s.split()) > 2]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("first", [1, 7001])
def test_every_key_is_worded_with_each_of_its_values(language, first):
    """With 1 for every value the singulars are used, and otherwise the plurals."""
    for key, template in catalogue(language).items():
        names = sorted(fields(template))
        values = {name: first + (place if first > 1 else 0) for place, name in enumerate(names)}
        with speaking(language):
            sentence = say(key, **values)
        assert sentence.strip(), key
        assert not re.search(r"[{}]", sentence), key
        assert sentence.count("#") == re.sub(r"{.*?}", "", template).count("#"), key
        if first > 1:
            assert [value for value in values.values() if str(value) not in sentence] == [], key


def test_every_call_names_a_key_and_gives_its_values():
    found = list(calls())
    assert len(found) > 250
    for place, call, prefix, given in found:
        keys = keys_in(call.args[0], prefix)
        assert len(keys) >= len(patterns_in(call.args[0])), place
        if None in given:  # the values come from a mapping, which cannot be read here
            continue
        served = [key for key in keys if fields(ENGLISH[key]) <= given]
        # A key with a variable part may match sentences that this call never asks for.
        is_exact = not any(isinstance(node, ast.JoinedStr) for node in ast.walk(call.args[0]))
        assert len(served) == len(keys) if is_exact else served, place


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_a_puzzles_own_words_are_used_by_it_alone(puzzle):
    own = import_module(f"damero.locale.en.puzzles.{puzzle}").WORDS
    for place, call, prefix, _ in calls():
        if puzzle not in place and isinstance(call.args[0], ast.Constant):
            assert prefix + call.args[0].value not in own, place
