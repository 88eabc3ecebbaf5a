"""Queens, the knight, magic squares and coloured regions: checked, explained, and fast.

>>> import damero
>>> damero.queens.count(8)
92
"""

from damero.registry import PUZZLES as _PUZZLES

# Not `typing`'s, so that no library is imported before the command line is ready for Ctrl-C.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from damero import knight as knight
    from damero import magic as magic
    from damero import queens as queens
    from damero import regions as regions
    from damero.io import read, write
    from damero.model.board import Board
    from damero.model.cell import Cell
    from damero.model.notes import InputError, Note
    from damero.model.steps import Step
    from damero.publishing.site import site
    from damero.results import Found, Impossible, Unknown, Verdict
    from damero.solving.estimating import Estimate
    from damero.solving.lessons import Lesson, lesson
    from damero.solving.preparation import prepare
    from damero.web.server import serve

__version__ = "1.2.0"
__all__ = [
    "Board",
    "Cell",
    "Estimate",
    "Found",
    "Impossible",
    "InputError",
    "Lesson",
    "Note",
    "Step",
    "Unknown",
    "Verdict",
    "lesson",
    "prepare",
    "read",
    "serve",
    "site",
    "write",
]
__all__ += _PUZZLES

# Names load on first use, so that one puzzle does not pay for importing the others.
_HOMES = {
    "Board": "model.board",
    "Cell": "model.cell",
    "Estimate": "solving.estimating",
    "Found": "results",
    "Impossible": "results",
    "InputError": "model.notes",
    "Lesson": "solving.lessons",
    "Note": "model.notes",
    "Step": "model.steps",
    "Unknown": "results",
    "Verdict": "results",
    "lesson": "solving.lessons",
    "prepare": "solving.preparation",
    "read": "io",
    "serve": "web.server",
    "site": "publishing.site",
    "write": "io",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name in _HOMES:
            return getattr(import_module(f"damero.{_HOMES[name]}"), name)
        if name in _PUZZLES:
            return import_module(f"damero.{name}")
        raise AttributeError(f"module 'damero' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
