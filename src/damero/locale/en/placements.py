WORDS = {
    # What every puzzle with queens can say
    "same-row": "The queens at {cell} and {other} share a row.",
    "same-column": "The queens at {cell} and {other} share a column.",
    "same-cell": "There is more than one queen at {cell}.",
    "missing-pin": "The queen pinned at {cell} is missing.",
    "no-placement": "A complete search found no way to place them.",
    "why-queens.tried": "Suppose that the queen of {line} is at {cell}.",
    "why-queens.forced": "So the queen of {line} is at {cell}.",
    "cnf.cells": (
        "Variable (row - 1) * {cols} + column is a queen on that cell. Rows and columns count "
        "from 1 at the top left, so these are 1 to {last}."
    ),
    "cnf.rows": "A clause for each row gives it a queen.",
    "cnf.columns": "A clause for each column gives it a queen.",
    "page.a-queen": "queen",
}
