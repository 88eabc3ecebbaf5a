"""The Spanish catalogue, one module a topic."""

from damero.language.es import (
    cli,
    core,
    engines,
    files,
    help,
    knight,
    knight_steps,
    lessons,
    magic,
    magic_steps,
    queens,
    web,
)

WORDS = {
    **cli.WORDS,
    **core.WORDS,
    **engines.WORDS,
    **files.WORDS,
    **help.WORDS,
    **knight.WORDS,
    **knight_steps.WORDS,
    **lessons.WORDS,
    **magic.WORDS,
    **magic_steps.WORDS,
    **queens.WORDS,
    **web.WORDS,
}
