WORDS = {
    "subject.queens": "{queens:# queen/# queens} on the {board} board",
    "what.queens": "The number of queens",
    "too-many-queens.rows": "{wanted} queens need {wanted} rows; the board has {lines}.",
    "too-many-queens.columns": "{wanted} queens need {wanted} columns; the board has {lines}.",
    "no-placement": "A complete search found no way to place them.",
    "try-queens": ("For {queens} queens on the chess board: damero queens place --queens {queens}"),
    "try-board": "For a board that holds {queens} queens: damero queens place {queens}",
    "same-row": "The queens at {cell} and {other} share a row.",
    "same-column": "The queens at {cell} and {other} share a column.",
    "same-diagonal": "The queens at {cell} and {other} share a diagonal.",
    "same-cell": "There is more than one queen at {cell}.",
    "missing-pin": "The queen pinned at {cell} is missing.",
    "wrong-number": "There {placed:is # queen/are # queens}, not {wanted}.",
    "queens-placed": "Queens placed: {placed} of {wanted}",
    "free-rows": "Free rows: {lines}",
    "free-columns": "Free columns: {lines}",
    "free-descending": "Free diagonals, row−column: {lines}",
    "free-rising": "Free diagonals, row+column: {lines}",
    "queens-step.start": (
        "To place {wanted:# queen/# queens} on the {board} board, start with every line free."
    ),
    "queens-step.pinned": (
        "The queen at {cell} is pinned; her row, column and two diagonals are no longer free."
    ),
    "queens-step.random": (
        "The first queen goes on a random cell, {cell}; her row, column and two diagonals are"
        " no longer free."
    ),
    "queens-step.lowest": (
        "Row {row} is the first free row, and its lowest safe column gives {cell}."
    ),
    "queens-step.next": "Try the next safe column of row {row}: {cell}.",
    "queens-step.back": "Step back: take the queen off {cell}, which frees her lines again.",
    "queens-step.dead-end": "Dead end: no cell of row {row} is safe.",
    "queens-step.spent": "Dead end: every safe cell of row {row} has been tried.",
    "queens-step.skip": (
        "Row {row} has nothing more to try, but there are rows to spare, so it stays empty."
    ),
    "queens-step.done": (
        "Done: {wanted:# queen stands/# queens stand} on the board, and none attacks another."
    ),
    "queens-step.exhausted": (
        "Every choice has been tried, so there is no way to place {wanted:# queen/# queens}."
    ),
    "queens-step.spare-rows": (
        "The first free rows cannot all take a queen. Search again, now leaving rows empty."
    ),
    "subject.pins": "{subject}, {count} pinned",
    "subject.blocked": "{subject}, {count:# cell/# cells} blocked",
    "what.limit": "The limit",
    "what.diagonals": "The number of diagonals",
    "too-many-pins": "{pins} queens are pinned, which is more than {wanted}.",
    "too-few-lines.rows": (
        "{wanted:# queen is/# queens are} still to be placed, but just {lines:# row has/# "
        "rows have} a safe cell."
    ),
    "too-few-lines.columns": (
        "{wanted:# queen is/# queens are} still to be placed, but just {lines:# column has/# "
        "columns have} a safe cell."
    ),
    "too-few-lines.diagonals": (
        "{wanted:# queen is/# queens are} still to be placed, but the safe cells lie on just "
        "{lines:# diagonal/# parallel diagonals}."
    ),
    "listed.all": "{count:# placement/# placements} in all: {subject}.",
    "listed.first": "{count:# placement/# placements}, and the list goes on: {subject}.",
    "no-diagonals": "--diagonals needs a CSPLib file of excluded diagonals as the board.",
    "too-many-diagonals": "{file} has only {most:# diagonal/# diagonals}.",
    "what.column": "A column",
    "checked-list": "The file lists {count} placements, and each was checked.",
}
