"""Every command's help. The commands are found by walking, so a new one needs no listing here."""

import re
from itertools import takewhile

import click
import pytest

from damero.cli.main import root
from damero.inputs import arguments
from damero.locale import languages, say, speaking

# The examples of these commands are parsed but not run. Each has tests of its own.
ONLY_PARSED = {
    "serve": "it serves until it is stopped",
    "site": "it needs the network",
    "prepare": "it compiles every kernel",
}
# What is typed when an example asks, if a small number will not do.
TYPED = {"knight ask": "f 1 e 3"}
YES_OR_NO = (0, 1)


def commands(group=root, words=()):
    yield " ".join(words), group
    if isinstance(group, click.Group):
        for name in group.list_commands(None):
            yield from commands(group.get_command(None, name), (*words, name))


COMMANDS = dict(commands())
every_help = pytest.mark.parametrize("line", COMMANDS, ids=lambda line: line or "damero")
every_language = pytest.mark.parametrize("language", languages())


def section(text, heading, language):
    """The lines of a help that stand under one heading."""
    with speaking(language):
        _, _, rest = text.partition(f"\n{say(f'heading.{heading}')}:\n")
    return list(takewhile(str.strip, rest.splitlines()))


def examples(run, line, language):
    text = run(f"{line} --help --lang {language}").out
    return [shown.removeprefix("  damero ") for shown in section(text, "examples", language)]


@every_help
def test_every_help_is_translated(run, line):
    english, spanish = (run(f"{line} --help --lang {language}").out for language in ("en", "es"))
    shared = set(english.splitlines()) & set(spanish.splitlines())
    assert not [text for text in shared if " the " in text or text.endswith(":")]


@every_language
@every_help
def test_a_help_speaks_only_of_options_that_it_lists(run, line, language):
    text = run(f"{line} --help --lang {language}").out
    rows = "\n".join(section(text, "options", language))
    listed = re.findall(r"^  (?:-h, )?(--[a-z-]+)", rows, re.MULTILINE)
    if isinstance(COMMANDS[line], click.Group):
        assert "--" not in "".join(section(text, "commands", language))
    else:
        words = text.partition("\n  damero ")[0]
        unwrapped = re.sub(r"-\n +", "-", words)
        assert set(re.findall(r"--[a-z-]*[a-z]", unwrapped)) == set(listed)


def test_threads_are_offered_only_where_they_are_used_but_are_still_accepted(run):
    assert "--threads" in run("queens count --help").out
    assert "--threads" not in run("queens place --help").out
    assert run("queens place --threads 2").code == 0


def test_a_missing_argument_is_shown_in_an_example_of_its_own_command(run):
    assert '"damero magic check 8 1 6 3 5 7 4 9 2"' in run("magico comprobar").err


@every_help
def test_every_help_has_an_example_of_its_own_and_all_of_them_parse(run, monkeypatch, line):
    shown = examples(run, line, "en")
    assert [example for example in shown if example.startswith(line)]
    monkeypatch.setattr(click.Command, "invoke", lambda command, context: None)
    for example in shown:
        assert run(example) == (0, "", ""), example


@pytest.mark.compile
@pytest.mark.process
@pytest.mark.slow
@every_language
@every_help
def test_the_examples_run_in_order_in_an_empty_folder(run, monkeypatch, line, language):
    if line in ONLY_PARSED:
        pytest.skip(ONLY_PARSED[line])
    monkeypatch.setenv("DAMERO_LANG", language)
    monkeypatch.setattr(arguments, "_SEED_BYTES", 0)  # so that every seed that is drawn is 0
    for example in examples(run, line, language):
        done = run(example, stdin=TYPED.get(line, "4"))
        assert done.code in YES_OR_NO, (example, done.err)
