WORDS = {
    # Its names, commands and options
    "name.queens": "queens",
    "welcome.queens": "damero queens place         eight queens on a chess board",
    "metavar.cell-or-file": "CELL_OR_FILE",
    "option.queens.queens": "How many queens; by default, the board's shorter side.",
    "option.queens.expected": "How many queens there must be.",
    "help.queens": "Queens that do not attack one another.",
    "help.queens.ask": "Ask for N, and say whether N queens fit on the chess board.",
    "help.queens.place": (
        "Place queens on a board.\nThe board is a size or a file; left out, it is the chess board."
    ),
    "help.queens.count": "Count the placements.",
    "help.queens.check": "Find every pair of queens that attack.",
    "metavar.address": "ADDRESS",
    "option.queens.pin": "A queen that must stay. May be repeated.",
    "option.queens.pin-file": "A file of queens that must stay.",
    "option.queens.block": "A cell where no queen may stand. May be repeated.",
    "option.queens.diagonals": "Exclude only the first N diagonals of a CSPLib file.",
    "option.queens.checkpoint": "Save the work here as it goes, and carry on from it.",
    "option.queens.cluster": "Run on this Dask scheduler; local starts one.",
    "help.queens.list": "List every placement, one a line.",
    "option.queens.columns": "The numbers are one column for each row, from the top.",
    # Answers, reasons, faults and refusals
    "method.pins": "pins",
    "limit.queens": "{most} queens",
    "limit.counting-side": "{most} cells a side for counting",
    "limit.listing-side": "{most} cells a side for listing",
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
    "what.column": "A column",
    # Steps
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
    # Lessons
    "lesson.queens-greedy": (
        "The mistake: give each queen the first free column, mind only the descending "
        "diagonals, and never go back."
    ),
    "moral.queens-greedy": (
        "The right method minds both families of diagonals, and goes back at a dead end."
    ),
    "lesson-step.greedy-first": "The first queen goes on a random cell, {cell}.",
    "lesson-step.greedy-next": (
        "In row {row}, {cell} is the first cell whose column and descending diagonal are "
        "free. Nobody looks at the rising one."
    ),
    "lesson-step.greedy-stuck": "Row {row} has no such cell, and the shortcut cannot go back.",
    # The page
    "hint.queens": "A queen at {cell} leads to a solution.",
    "page.queens": "Queens",
    "page.goal-queens": (
        "Place {total} queens so that none attacks another. Dots mark the attacked cells."
    ),
    "page.progress-queens": "Queens placed: {done} of {total}.",
    "page.a-queen": "queen",
    "page.lit-queens": "attacked",
    "page.show-backtracking": "Backtracking",
    "page.show-queens-greedy": "Lesson: the greedy shortcut",
    "not-full": (
        "The board is not full: it has {placed} of {full} queens. To make that a fault, add "
        "--queens {full}."
    ),
    "option.queens.pin-base": "Where the cells of --pin-file are counted from: {names}.",
    "base-without-file": "Here --base is for the cells of --pin-file, and there is no such file.",
    "form.one-placement": "one placement over several lines",
    "form.placements": "{count} placements",
    "form.from-0": "columns counted from 0, with one too large",
    "form.slip-of-0": "columns counted from 1, with a 0 among them",
}
