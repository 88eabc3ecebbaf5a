"""A grid that a program gives as its own values, where a user would give a file."""

from typing import Any

import numpy as np

from damero.api.answers import Found, numbers_of
from damero.core.notes import Note
from damero.reading import values
from damero.reading.origin import Origin
from damero.reading.values import GridForm, Numbers


def the_grid() -> Origin:
    """What a complaint calls the values that a program gave."""
    return Origin(Note("the-grid").message, is_file=False)


def grid_of(value: Any, form: GridForm) -> Numbers:
    """The numbers of a program's list of rows, array or result."""
    if isinstance(value, Found):
        value = numbers_of(value)
    elif hasattr(value, "filled") and np.any(value.mask):
        value = value.tolist()  # the hidden cells of a masked array are empty
    elif hasattr(value, "__array__"):
        value = np.asarray(value)
    with the_grid().blamed():
        return values.numbers(value, form)
