"""A template that is magic whatever its letters stand for: Lucas's at order 3, Bergholt's at 4."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from damero.magic.constructions.common import NUMBER, block_step, write_step
from damero.model.cell import Array, Cell
from damero.model.notes import Note
from damero.model.steps import Step


class Template(NamedTuple):
    """A square of formulas, each of which adds and subtracts letters."""

    author: str
    total: str  # the formula of every line's sum
    cells: str  # a line of text for each row
    letters: dict[str, int]  # values that make the square normal

    def formulas(self) -> list[list[str]]:
        return [line.split() for line in self.cells.strip().splitlines()]

    def value(self, formula: str) -> int:
        """What a formula such as `c-a+b` comes to."""
        value = 0
        for sign, letter in re.findall(r"([+-]?)(\w)", formula):
            if sign == "-":
                value -= self.letters[letter]
            else:
                value += self.letters[letter]
        return value


TEMPLATES = {
    3: Template(
        "Lucas",
        "3c",
        """
        c-b    c+a+b  c-a
        c-a+b  c      c+a-b
        c+a    c-a-b  c+b
        """,
        {"a": 3, "b": 1, "c": 5},
    ),
    4: Template(
        "Bergholt",
        "A+B+C+D",
        """
        A-a    C+a+c  B+b-c  D-b
        D+a-d  B      C      A-a+d
        C-b+d  A      D      B+b-d
        B+b    D-a-c  A-b+c  C+a
        """,
        {"A": 3, "B": 13, "C": 8, "D": 10, "a": -4, "b": -4, "c": 8, "d": 4},
    ),
}


def covers(order: int) -> bool:
    return order in TEMPLATES


def build(order: int) -> Array:
    template = TEMPLATES[order]
    rows = [[template.value(formula) for formula in row] for row in template.formulas()]
    return np.array(rows, NUMBER)


def steps(order: int) -> Iterator[Step]:
    template = TEMPLATES[order]
    formulas = np.array(template.formulas(), np.str_)
    yield block_step("pattern-template", formulas, author=template.author, total=template.total)
    values = [f"{letter} = {value}" for letter, value in template.letters.items()]
    yield Step("note", Note("magic-step.pattern-values", values=values))
    for (row, col), formula in np.ndenumerate(formulas):
        number = template.value(formula)
        yield write_step("pattern-cell", [(Cell(row, col), number)], formula=formula, number=number)
