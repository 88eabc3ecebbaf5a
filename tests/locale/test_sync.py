"""The command that merges, checks and compiles the catalogues, and what is then spoken."""

import pytest

from damero import locale
from damero.locale import say, speaking, sync
from tests.locale.editing import copy_of_damero, run_sync, translate
from tests.support import spawn

TEMPLATE = """
msgctxt "greeting"
msgid "Hello, {name}."
msgstr ""

#. Plural by {rows}
msgctxt "size"
msgid "{rows} row of {cols}"
msgid_plural "{rows} rows of {cols}"
msgstr[0] ""
msgstr[1] ""

#. Plural by {cols}
msgctxt "size:cols"
msgid "{cols} cell"
msgid_plural "{cols} cells"
msgstr[0] ""
msgstr[1] ""
"""
OBSOLETE = '#~ msgctxt "a"\n#~ msgid "b"\n#~ msgstr "c"\n'


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A small set of catalogues in place of damero's, whole in Polish and in Japanese."""
    for language in ("en", "ja", "pl"):
        (tmp_path / language).mkdir()
    (tmp_path / "en" / "damero.pot").write_text(TEMPLATE, "utf-8")
    for module in (locale, sync):
        monkeypatch.setattr(module, "FOLDER", tmp_path)
    forget()
    assert sync.main() == 1
    polish, japanese = tmp_path / "pl" / "damero.po", tmp_path / "ja" / "damero.po"
    translate(polish, "greeting", "Cześć, {name}.")
    rows = ("jeden wiersz po {cols}", "{rows} wiersze po {cols}", "{rows} wierszy po {cols}")
    translate(polish, "size", *rows)
    translate(polish, "size:cols", "{cols} pole", "{cols} pola", "{cols} pól")
    translate(japanese, "greeting", "こんにちは、{name}。")
    translate(japanese, "size", "{rows}行、{cols}")
    translate(japanese, "size:cols", "{cols}マス")
    assert sync.main() == 0
    yield tmp_path
    forget()


def forget():
    locale.languages.cache_clear()
    locale._loaded.cache_clear()


def edit(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), "utf-8")


@pytest.mark.parametrize(
    ("language", "rows", "cols", "sentence"),
    [
        ("en", 1, 0, "1 row of 0 cells"),
        ("en", 2, 1, "2 rows of 1 cell"),
        ("pl", 1, 5, "jeden wiersz po 5 pól"),
        ("pl", 22, 1, "22 wiersze po 1 pole"),
        ("pl", 12, 3, "12 wierszy po 3 pola"),
        ("ja", 1, 2, "1行、2マス"),
    ],
)
def test_each_count_follows_its_languages_rule(folder, language, rows, cols, sentence):
    with speaking(language):
        assert say("size", rows=rows, cols=cols) == sentence


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        ("en/damero.pot", "Hello", "Welcome", "greeting is stale"),
        ("en/damero.pot", "{cols} cells", "{cols} squares", "size:cols is stale"),
        ("en/damero.pot", '"greeting"', '"welcome"', "greeting is obsolete"),
        ("en/damero.pot", '"greeting"', '"welcome"', "welcome is not translated"),
        ("pl/damero.po", '"{cols} pól"', '""', "size:cols is not translated"),
        ("pl/damero.po", 'msgctxt "greeting"', '#, fuzzy\nmsgctxt "greeting"', "greeting is fuzzy"),
        ("pl/damero.po", "Cześć, {name}", "Cześć, {imię}", "greeting must have these placeholders"),
        ("pl/damero.po", "wierszy po {cols}", "wierszy", "size must have these placeholders"),
        ("pl/damero.po", "#, p", f"{OBSOLETE}#, p", "a is obsolete"),
    ],
)
def test_a_fault_is_found(folder, file, old, new, fault):
    edit(folder / file, old, new)
    assert f"{folder / 'pl' / 'damero.po'}: {fault}" in "\n".join(sync.faults())
    assert not sync.is_compiled()


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("en/damero.pot", "#. Plural by {rows}", "", "size must name its count"),
        ("en/damero.pot", '"greeting"', '"size"', "a msgctxt of its own (size)"),
        ("en/damero.pot", "Hello, {name}", "Hello, {name", "The braces do not match"),
        ("pl/damero.po", 'msgctxt "size"', '=======\nmsgctxt "size"', "damero.po: Unknown"),
    ],
)
def test_a_broken_file_gets_one_line(folder, capsys, file, old, new, complaint):
    edit(folder / file, old, new)
    capsys.readouterr()
    assert sync.main() == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert complaint in line


def test_changed_english_is_spoken_until_its_translation_is_checked(folder):
    edit(folder / "en" / "damero.pot", "Hello", "Welcome")
    assert sync.main() == sync.main() == 1
    assert "Cześć" in (folder / "pl" / "damero.po").read_text("utf-8")
    assert locale.template("pl", "greeting") == "Welcome, {name}."
    for language in ("ja", "pl"):
        translate(folder / language / "damero.po", "greeting", "Witaj, {name}.")
    assert sync.main() == 0
    forget()
    assert locale.template("pl", "greeting") == "Witaj, {name}."


@pytest.mark.process
def test_a_checkout_says_when_its_compiled_sentences_are_stale_or_missing(tmp_path):
    folder = copy_of_damero(tmp_path) / "locale"
    advice = "Run: python -m damero.locale.sync"

    def place():
        return spawn("queens", "place", "--lang", "es", PYTHONPATH=str(tmp_path))

    edit(folder / "es" / "damero.po", "Resultado: {subject}", "Hallado: {subject}")
    assert place().stderr.count(advice) == 1
    (folder / "es" / "damero.mo").unlink()
    assert place().stderr.count(advice) == 1
    assert run_sync(folder) == ""
    placed = place()
    assert (placed.stdout[:8], placed.stderr) == ("Hallado:", "")
