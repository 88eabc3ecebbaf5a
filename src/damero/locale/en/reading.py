WORDS = {
    "read-as": "Read as: {notes}.",
    "read-answers": "{count} answers",
    "read-base": "rows and columns counted from {first}",
    "read-words": "{count:# line/# lines} of words passed over",
    "read-aside": "what starts on line {line} is no answer, and is passed over",
    "read-retold": "the list on line {line} is the same answer again",
    "read-labels": "the rows and the columns have labels",
    "read-row-labels": "the first column is row labels",
    "read-column-labels": "one row is column labels",
    "read-sums": "the numbers in the margin are sums",
    "read-queen": "{sign} is a queen",
    "read-blocked": "{sign} is a blocked cell",
    "read-extent": "the board is {rows}×{cols}, as far as the file shows",
    "read-fen": "a position in FEN",
    "read-field": 'the field "{name}"',
    "read-digits": "each digit is one number",
    "read-by-number": "the cells are taken in the order of their numbers",
    "read-hidden-sheet": 'the hidden sheet "{name}" is not read',
    "read-formulas": "{count:# formula/# formulas} in the margin, never calculated, passed over",
    "form.cells": "a list of cells",
    "form.pairs": "a row and a column on each line",
    "form.columns": "one column for each row",
    "form.drawing": "a drawn board",
    "form.grid": "a grid of numbers",
    "form.counts": "a table of sizes and counts",
    "form.line": "a square on one line",
    "form.digits": "a square with one digit in each cell",
    "form.one-board": "one {rows}×{cols} board",
    "form.boards": "{count} boards of {rows}×{cols}",
    "file.two-readings": "this could be {one}, or {another}; {option} says which",
    "file.several": "it holds {count} boards, grids or lists, and this takes one",
    "file.broken-cell": 'a cell in "{given}" cannot be read',
    "file.other-piece": "{given} is not a queen, and no other piece is read",
    "file.bits": (
        "{given} could be a free cell, a blocked one or a queen; write . for free, # for blocked "
        "and Q for a queen"
    ),
    "file.board-extent": (
        "it is not clear where the board ends; write a dot in each free cell, or give its cells "
        "borders"
    ),
    "file.hidden-sheet": (
        'nothing was handed in on its visible sheets, and the hidden sheet "{name}" is not read'
    ),
    "file.formula": (
        "the formula in {name} was never calculated; open the file in a spreadsheet program and "
        "save it, or write the number"
    ),
    "file.not-exact": (
        'cell ({row},{col}) holds "{given}", which is not an exact number; an empty cell is a '
        "dot or ?"
    ),
    "bad-base": '--base must be 0 or 1, not "{given}".',
    "limit.denominator-digits": "{most} digits in the common denominator of a grid",
    "file.no-columns": "with --columns it must hold a list of numbers for each answer",
    "file.long-digits": (
        '"{given}" has too many digits for each to be a column; put spaces between the columns'
    ),
    "file.digit-strings": "write each string of digits on a line of its own",
    "read-square-extent": "the square is {order}×{order}, as far as the file shows",
    "file.two-sums": "it states two different sums; keep the one that is meant",
    "form.one-placement": "one placement over several lines",
    "form.placements": "{count} placements",
    "form.from-0": "columns counted from 0, with one too large",
    "form.slip-of-0": "columns counted from 1, with a 0 among them",
    "what.column": "A column",
    "option.all-solutions": "The file must hold every solution, once each.",
    "option.all-timeout": "With --all, give up undecided after this long.",
    "read-question": "the question is the one that was saved with the answer",
    "read-sizes": "the lists are for boards of {count} sizes",
    "file.one-cell": (
        "it holds only one number or cell; if that is the answer for a board of 1×1, add {option} 1"
    ),
    "file.counts": (
        "it has one number for each of several sizes, which is a table of counts and no answer to "
        "check"
    ),
    "file.bad-steps": 'the numbers under "{name}" do not go up one by one',
    "read-size": "the file gives the board's side as {side}",
    "file.program": (
        "it is a program, and check takes what a program prints; judge runs one and marks it"
    ),
    "file.other-regions": "the regions written here are not those of the puzzle",
    "read-line-numbers": "one column numbers the answers",
    "read-flat": "each line is a whole board, row by row",
    "read-model": "a SAT solver's model, whose first variables are the cells of a board of {board}",
    "file.model-board": (
        "it is a SAT solver's model, which does not show the size of its board; add --board"
    ),
    "on-page.file.model-board": (
        "it is a SAT solver's model, which does not show the size of its board"
    ),
    "file.bad-model": "it is no SAT model, since a variable in it is both true and false",
    "file.unsatisfiable": "the solver found no model, so there is no answer to check",
    "file.ragged-table": "{length:# entry/# entries}, but the header has {others}",
    "file.empty-entry": 'there is nothing under "{name}"',
    "file.bad-entry": '"{given}" under "{name}" is not an exact whole number',
    "file.answer-column": (
        'the column "{name}" may tell several answers apart; if so, call it "solution", and if '
        "not, remove it"
    ),
    "file.figures": '"{given}" heads a table of counts or times, which is no answer to check',
    "file.other-format": (
        "it is in the format {name}, which is not read here; save it as text, CSV, JSON, xlsx or "
        ".npy"
    ),
    "file.hidden-cell": (
        "{name} is not empty, but is in a hidden row or column; unhide it, or delete it"
    ),
    "file.hidden-part": "a part of this table is hidden; show it, or delete it",
}
