import ast
import re
import subprocess
from string import Formatter

import pytest

from damero.locale import catalogue, known, languages, preferring, say, speaking, sync
from damero.registry import PUZZLES
from tests.locale.calls import calls, keys_in, patterns_in, unused

ENGLISH, SPANISH = catalogue("en"), catalogue("es")
NAMES_AN_OPTION = re.compile(r'--[a-z]|\{option\}|(?:"|: )damero [a-z]')
# Sentences that only the command line, or a command that the page has not, can give.
NOT_ON_THE_PAGE = re.compile(
    r"(help|option|usage|welcome|cluster|engine|get|conflict|hopeless|limit|prepare|site|uniqueness)\b"
    r"|(no-program|not-a-program|not-one-program|steps-in-batch|out-in-use|steps-cut|no-diagonals"
    r"|too-big-to-print|gallery-too-long|no-tree|bad-base|try-.*|no-proof.*|port-busy|not-full"
    r"|compiling|protected\..*|own-program|cannot-confine|was-elsewhere|no-compiler.broken|file.garbled|file.one-cell|long-count.open|read-extent.blocks"
    r"|no-convergence|no-settings|pictures-cut|one-size|marked-for|model-too-slow|not-for-task|bad-template.*"
    r"|bad-precision|base-without-file|same-ends|baizi-design|size-for-regions|page.offline|page.site.*)$"
)


def fields(sentence):
    return {name for _, name, _, _ in Formatter().parse(sentence) if name}


def test_every_translation_is_complete_and_current():
    assert list(sync.faults()) == []


@pytest.mark.toolchain("msgfmt")
def test_gnu_gettext_accepts_the_catalogues(tmp_path):
    files = list(sync.FOLDER.glob("*/*.po*"))
    assert len(files) == len(languages()) * (1 + len(PUZZLES))
    for file in files:
        subprocess.run(["msgfmt", "--check", "-o", tmp_path / "checked.mo", file], check=True)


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
        assert key.endswith(".input") or not re.search(r"[{}]", sentence), key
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
    own = sync.templates()[puzzle]
    for place, call, prefix, _ in calls():
        if puzzle not in place and isinstance(call.args[0], ast.Constant):
            assert prefix + call.args[0].value not in own, place


def test_every_key_is_used():
    strays = ["no-such-fault", "page.no-such-button", "limit.zebras", "on-page.gone", "gone:count"]
    assert unused([*ENGLISH, *strays]) == strays


@pytest.mark.parametrize("language", languages())
def test_no_sentence_on_the_page_names_an_option(language):
    words = catalogue(language)
    for key in filter(lambda key: not NOT_ON_THE_PAGE.match(key), words):
        shown = words.get(f"on-page.{key}", words[key])
        assert not NAMES_AN_OPTION.search(shown), f"{key} needs a twin, on-page.{key}"
        assert fields(shown) <= fields(words[key]), key


def test_only_the_page_gets_a_sentences_twin():
    assert "--" in say("timeout", seconds=2, option="--time")
    with preferring("on-page"):
        assert say("timeout", seconds=2) == "No answer within 2 s, which proves nothing."
        assert say("seed", seed=2) == "Seed: 2"
    with preferring("on-site"), preferring("on-page"):
        assert say("timeout", seconds=2).endswith("damero is much faster.")
