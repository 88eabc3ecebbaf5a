WORDS = {
    # Its names, commands and options
    "name.queens": "queens",
    "welcome.queens": "damero queens place         eight queens on a chess board",
    "option.queens.queens": "How many queens; by default, the board's shorter side.",
    "option.queens.ask-steps": "Show each step of the backtracking.",
    "option.queens.expected": (
        "How many queens there must be; by default, the board's shorter side."
    ),
    "option.queens.partial": "Any number of queens from one up will do.",
    "help.queens": "Queens that do not attack one another.",
    "help.queens.ask": "Ask for N, and say whether N queens fit on the chess board.",
    "help.queens.place": (
        "Place queens on a board.\nThe board is a size or a file; left out, it is the chess board."
    ),
    "help.queens.count": "Count the placements.",
    "help.queens.check": "Check an answer: that it has all its queens, and that none attack.",
    "metavar.address": "ADDRESS",
    "option.queens.pin": "A queen that must stay. May be repeated.",
    "option.queens.pin-file": "A file of queens that must stay.",
    "option.queens.block": "A cell where no queen may stand. May be repeated.",
    "option.queens.diagonals": "Exclude only the first N diagonals of a CSPLib file.",
    "option.queens.checkpoint": "Save the work here as it goes, and carry on from it.",
    "option.queens.cluster": "Run on this Dask scheduler; local starts one.",
    "help.queens.list": "List every placement, one a line.",
    # Answers, reasons, faults and refusals
    "method.pins": "pins",
    "limit.queens": "{most} queens",
    "limit.counting-side": "{most} cells a side for counting",
    "limit.listing-side": "{most} cells a side for listing",
    "subject.queens": "{queens:# queen/# queens} on the {board} board",
    "subject.queens.any": "any number of queens on the {board} board",
    "what.queens": "The number of queens",
    "too-many-queens.rows": "{wanted} queens need {wanted} rows; the board has {lines}.",
    "too-many-queens.columns": "{wanted} queens need {wanted} columns; the board has {lines}.",
    "try-queens": ("For {queens} queens on the chess board: damero queens place --queens {queens}"),
    "try-board": "For a board that holds {queens} queens: damero queens place {queens}",
    "same-diagonal": "The queens at {cell} and {other} share a diagonal.",
    "wrong-number": "There {placed:is # queen/are # queens}, not {wanted}.",
    "wrong-number.none": "There is no queen.",
    "wrong-number.few": (
        "There {placed:is # queen/are # queens}, not {wanted}; if that is meant, add --queens "
        "{placed} or --partial, or give the --board."
    ),
    "on-page.wrong-number.few": "There {placed:is # queen/are # queens}, not {wanted}.",
    "queens-placed": "Queens placed: {placed} of {wanted}",
    "left-empty": "Left empty, and shaded: {lines}",
    "free-rows": "Still free: rows {lines}",
    "free-rows.one": "Still free: row {lines}",
    "free-rows.none": "No row is free",
    "free-columns": "Still free: columns {lines}",
    "free-columns.one": "Still free: column {lines}",
    "free-columns.none": "No column is free",
    "free-descending": "Free diagonals, row−column: {lines}",
    "free-descending.chess": "Free diagonals, rank+file (a is 1): {lines}",
    "free-rising": "Free diagonals, row+column: {lines}",
    "free-rising.chess": "Free diagonals, rank−file (a is 1): {lines}",
    "too-many-pins": "{pins} queens are pinned, which is more than {wanted}.",
    "too-few-lines.rows": (
        "{wanted:# queen is/# queens are} still to be placed, but there is no safe cell in "
        "{shut}, which leaves {lines:# row/# rows}."
    ),
    "too-few-lines.columns": (
        "{wanted:# queen is/# queens are} still to be placed, but there is no safe cell in "
        "{shut}, which leaves {lines:# column/# columns}."
    ),
    "too-few-lines.diagonals": (
        "{wanted:# queen is/# queens are} still to be placed, but the safe cells lie on just "
        "{lines:# diagonal/# diagonals} going {way}, through {through}."
    ),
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
    "queens-step.lowest": "The next row to fill is {row}, and its lowest safe column gives {cell}.",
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
    "lesson-step.greedy-stuck": (
        "In row {row} no cell has its column and its descending diagonal free, and the shortcut "
        "cannot go back."
    ),
    # The page
    "hint.queens": "A queen at {cell} leads to a solution.",
    "page.queens": "Queens",
    "page.goal-queens": (
        "Place {total:# queen/# queens} so that none attacks another. Dots mark the attacked cells."
    ),
    "page.progress-queens": "Queens placed: {done} of {total}.",
    "page.lit-queens": "attacked",
    "page.show-queens-greedy": "Lesson: the greedy shortcut",
    "not-full": "The board is not full: it has {placed} of {full} queens.",
    "option.queens.pin-base": "Where the cells of --pin-file are counted from: {names}.",
    "base-without-file": "Here --base is for the cells of --pin-file, and there is no such file.",
    # The laboratory
    "help.queens.compare": (
        "Compare the textbook methods.\nA size is such as 8 or 5x8, or a range such as 4-12. It "
        "prints a table of nodes and time; with --out, a picture is a plot on a log scale."
    ),
    "compared.queens": "Queens: the work of each method, to its first solution",
    "method.forward-checking": "forward-checking",
    "method.fewest-first": "fewest-first",
    "method.min-conflicts": "min-conflicts",
    "method.annealing": "annealing",
    "method.genetic": "genetic",
    "safe-cells": "Safe cells left: {counts}",
    "safe-cells.row": "{count} in row {row}",
    "queens-step.foreseen": "Dead end, seen ahead: row {row} has no safe cell left.",
    "queens-step.fewest": (
        "Of the rows to fill, none had fewer safe cells than row {row}, and its first is {cell}."
    ),
    "conflicts": "Conflicts, or pairs of queens on one line: {count}",
    "local-step.min-conflicts": (
        "Min-conflicts: again and again, move a queen that is attacked to the cell of her row "
        "with the fewest attacks."
    ),
    "local-step.annealing": (
        "Simulated annealing: try random moves. Take any that does no harm, and a harmful one "
        "with a chance that falls with the temperature."
    ),
    "local-step.genetic": (
        "A genetic algorithm: each new board takes its upper rows from one good board and its "
        "lower rows from another, and may have one queen moved."
    ),
    "local-step.restart": "That has led nowhere, so start again.",
    "local-step.greedy-start": (
        "To start, each queen in turn takes a cell of her row with the fewest attacks."
    ),
    "local-step.random-start": "To start, each queen takes a random cell of her row.",
    "local-step.least-attacked": (
        "The queen at {cell} is in conflict, and moves to {other}: no cell of her row has fewer"
        " attacks."
    ),
    "local-step.stays": (
        "The queen at {cell} is in conflict, but stays: no cell of her row has fewer attacks."
    ),
    "local-step.no-worse": (
        "The queen at {cell} moves to {other}, which does no harm. The temperature is "
        "{temperature}."
    ),
    "local-step.worse": (
        "The queen at {cell} moves to {other}. That is worse, but chance allows it at a "
        "temperature of {temperature}."
    ),
    "local-step.generation": (
        "Generation {generation}: this is the best of its {population} boards."
    ),
    # The classroom
    "help.queens.judge": (
        "Mark a student's program, or a folder of them.\nThe program reads N, and says whether N "
        "queens fit on the chess board, and where. It may be a source in Python, C, C++ or Java, "
        "or an executable.\nEach program is confined to a folder of its own, unless you add "
        "--trust."
    ),
    "help.queens.example": (
        "Show a model program for the ask dialogue.\nThe language is one of {names}; by default "
        "Python, or that of --out."
    ),
    "option.queens.all": "Try each N ten times as often.",
    "group.few-queens": "1 to 3 queens",
    "group.more-queens": "4 to 7 queens",
    "group.eight-queens": "8 queens",
    "group.too-many-queens": "9 and 10 queens",
    "expected.queens": "the queens, as cells such as (1,3) or c8, or as a drawn board",
    "wrong-yes.queens": (
        "That is a yes, but {wanted} queens do not fit: each needs a row of her own, and there "
        "are 8."
    ),
    "wrong-no.queens": "That is a no, but {wanted:# queen fits/# queens fit} on the 8×8 board.",
    "mistake.always-no": "it says no to every number, which earns no marks.",
    "mistake.board-of-n": "it uses a board of N×N, but the board is always 8×8, whatever N is.",
    "mistake.refuses-eight": (
        "it never places 8 queens. Either its limit has < for <=, or it does not go back at a "
        "dead end."
    ),
    "mistake.no-going-back": (
        "it gives up at a row with no safe cell. It must take the last queen back, free her "
        "lines, and try her next column."
    ),
    "mistake.allows-nine": "the limit is off by one: 8 is the most queens that fit.",
    "mistake.no-limit": "it does not check that N is at most 8, the side of the board.",
    "mistake.one-short": (
        "it lists one queen too few. Check where the loop that prints them starts and ends."
    ),
    "mistake.always-eight": "it lists 8 queens whatever N is.",
    "mistake.queen-off-board": (
        "rows and columns must both run from 1 to 8, or both from 0 to 7. Check the limits of "
        "the loops, and of the random numbers."
    ),
    "mistake.one-diagonal": (
        "only one family of diagonals is checked. Two queens attack if they have the same row −"
        " column, and also if they have the same row + column."
    ),
    "mistake.shared-column": "it does not check that the column is free.",
    "mistake.shared-row": "it does not check that the row is free.",
    "mistake.first-queen": (
        "the first queen's lines are not all marked as taken: she is in every attack."
    ),
    "mistake.previous-row": (
        "each queen is checked only against the one in the row before. She must be checked "
        "against all of them."
    ),
    "mistake.no-diagonals": (
        "the diagonals are not checked, or not rightly. Two queens attack if they have the same"
        " row − column, or the same row + column."
    ),
    "example.queens.about": (
        "Read N, and place N queens on the chess board so that none attacks another. Rows and "
        "columns go from 1 to 8."
    ),
    "example.queens.lists": (
        "The lines that have no queen yet. All the cells of a descending diagonal have the same"
        " row - column, and all those of a rising one have the same row + column."
    ),
    "example.queens.flags": (
        "Each list has true for a free line. SIDE is added to row - column, since an index "
        "cannot be negative."
    ),
    "example.queens.safe": "A cell is safe if all four of its lines are free.",
    "example.queens.rest": (
        "Try each safe cell of the first free row, and then place the other queens. Say whether"
        " they all fit."
    ),
    "example.queens.back": "The others did not fit, so go back and try the next column.",
    "example.queens.limit": "Each queen needs a row of her own, so no more than 8 fit.",
    "example.queens.all-free": "At first, every line is free.",
    "example.queens.first": (
        "The first queen goes on a random cell. Wherever that is, the others fit."
    ),
    "shown-from-one": "The program counts rows and columns from 0. Here they are counted from 1.",
    "mistake.attacks": (
        "its test of a safe cell lets attacks through. A queen's row, column and two diagonals "
        "must all be free."
    ),
    # Reasons and proofs
    "help.queens.export": (
        "Write the position in DIMACS, for SAT solvers.\nThe formula's models are exactly the "
        "placements."
    ),
    "way.descending": "down to the right",
    "way.rising": "up to the right",
    "no-placement.confined": (
        "Each of {lines} needs a queen, which makes {count}. But all their safe cells lie in "
        "{within}, where there is room for just {most}."
    ),
    "no-placement.confined.spare": (
        "All the safe cells of {lines} lie in {within}, where there is room for just {most}. "
        "The other free lines like them can take {others} more, and that is short of the "
        "{wanted} queens to place."
    ),
    "why-queens.safe.needed": (
        "No more such lines can stay empty, so {lines} needs a queen. It has {count:# safe "
        "cell/# safe cells}: {names}."
    ),
    "why-queens.safe.or-empty": (
        "In {lines} there {count:is # safe cell/are # safe cells}: {names}. It could also stay "
        "empty."
    ),
    "why-queens.shut.spare": (
        "There is no safe cell in {lines}, which leaves too few for the queens: a dead end."
    ),
    "why-queens.empty": "Suppose that {line} stays empty.",
    "cnf.counter": (
        "The variables from {first} count the rows that have a queen, which must be {wanted}. "
        'The first of them is false. Then each row has one for "it has a queen", and one for '
        'each "so far at least j rows have". The cells fix them all.'
    ),
    "cnf.shut": (
        "A line that needs a queen is wholly blocked. The clauses 1 and -1 stand for its empty one."
    ),
    "cnf.rivals": "The last clauses forbid each two free cells of one row, column or diagonal.",
    "no-proof.spare-rows": (
        "proofs are for positions in which every row needs a queen, and here some may stay empty."
    ),
    "why-queens.shut": "There is no safe cell in {lines}: a dead end.",
    "why-queens.safe": "In {lines} there {count:is just # safe cell/are # safe cells}: {names}.",
    "cnf.units": "Any blocked cells come first, as false, and then any pins, as true.",
    "no-safe-cell": "Every cell that is left is attacked, so no more queens fit.",
    "page.show-forward-checking": "Forward checking",
    "page.show-fewest-first": "Forward checking, tightest row first",
    "page.show-min-conflicts": "Min-conflicts",
    "page.show-annealing": "Simulated annealing",
    "page.show-genetic": "A genetic algorithm",
}
