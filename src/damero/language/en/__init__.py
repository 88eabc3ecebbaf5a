"""The English catalogue, one module a topic."""

from damero.language.en import cli, core, files, help, knight, magic, magic_steps, queens

WORDS = {
    **cli.WORDS,
    **core.WORDS,
    **files.WORDS,
    **help.WORDS,
    **knight.WORDS,
    **magic.WORDS,
    **magic_steps.WORDS,
    **queens.WORDS,
}
