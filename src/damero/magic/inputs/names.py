"""Methods, by the names that people call them in any language."""

from damero import locale
from damero.inputs import arguments
from damero.magic import constructions
from damero.magic.constructions import Construction


def title(method: Construction, spoken: str) -> str:
    """A method's usual name in one language."""
    return locale.names_in(spoken, f"construction.{method.name}")[0]


def method_called(name: str) -> Construction | None:
    """The method with this name, however it is spelled."""
    if exact := constructions.named(name):
        return exact
    fillers = {
        arguments.unaccented(word)
        for spoken in locale.languages()
        for word in locale.names_in(spoken, "filler-words")
    }
    sought = _bare(name, fillers)
    for method in constructions.TABLE:
        names = [method.name, method.chinese]
        for spoken in locale.languages():
            names += locale.names_in(spoken, f"construction.{method.name}")
        if sought in [_bare(other, fillers) for other in names]:
            return method
    return None


def _bare(name: str, fillers: set[str]) -> str:
    """A name without its case, accents, punctuation, spaces and filler words."""
    words = "".join(
        letter if letter.isalnum() else " " for letter in arguments.unaccented(name)
    ).split()
    return "".join(word for word in words if word not in fillers)
