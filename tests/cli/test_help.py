import click
import pytest

from damero.cli.main import root


def commands(group=root, words=()):
    yield " ".join(words)
    if isinstance(group, click.Group):
        for name in group.list_commands(None):
            yield from commands(group.get_command(None, name), (*words, name))


@pytest.mark.parametrize("line", list(commands()))
def test_every_help_has_an_example_and_is_translated(run, line):
    english, spanish = (run(f"{line} --help --lang {language}").out for language in ("en", "es"))
    assert f"Examples:\n  damero {line}" in english
    shared = set(english.splitlines()) & set(spanish.splitlines())
    assert not [text for text in shared if " the " in text or text.endswith(":")]
