import re
from string import Formatter

from damero.language import catalogue
from tests.support import ROOT

ENGLISH, SPANISH = catalogue("en"), catalogue("es")


def fields(sentence):
    return {name for _, name, _, _ in Formatter().parse(sentence) if name}


def test_the_catalogues_have_the_same_keys_and_fields():
    assert {k: fields(v) for k, v in ENGLISH.items()} == {k: fields(v) for k, v in SPANISH.items()}


def test_no_sentence_is_left_in_english():
    same = [s for key, s in SPANISH.items() if s == ENGLISH[key]]
    assert not [s for s in same if sum(word.isalpha() for word in s.split()) > 2]


def test_every_key_that_the_source_spells_out_is_worded():
    source = "".join(file.read_text(encoding="utf-8") for file in ROOT.glob("src/**/*.py"))
    keys = re.findall(r'\b(?:Note|InputError|Faults\.at|say)\(\s*"([^"]+)"[,)]', source)
    keys += ["file." + key for key in re.findall(r'\.error\(\s*"([^"]+)"[,)]', source)]
    assert len(keys) > 100
    assert set(keys) <= set(ENGLISH)
