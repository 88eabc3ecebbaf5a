WORDS = {
    # Its names, commands and options
    "name.regions": "regions",
    "welcome.regions": "damero regions puzzle 8     a new puzzle of queens on coloured regions",
    "metavar.puzzle": "PUZZLE",
    "help.regions": (
        "Queens on coloured regions.\nEach row, column and region gets one queen, and no two "
        "queens touch, not even at a corner. Long diagonals do not count.\nA puzzle is a "
        "screenshot, a spreadsheet of coloured cells, JSON, or a grid of letters, numbers or "
        "emoji. It can also be typed, with / between its rows."
    ),
    "help.regions.place": "Solve a puzzle, and say whether its solution is the only one.",
    "help.regions.hint": (
        "Give the next deduction, or the first wrong queen or cross.\nThe marks on a screenshot "
        "are not read: give yours with --pin and --cross."
    ),
    "help.regions.puzzle": (
        "Make a puzzle of side 5 to 14 with one solution.\nBy default its side is 8, and it is "
        "easy."
    ),
    "help.regions.sheet": (
        "Make a page of puzzles to print, and its key.\nThe side is from 5 to 14; by default 7. "
        "Without --level they rise from easy to hard."
    ),
    "help.regions.check": "Find every fault of an answer.",
    "help.regions.count": "Count the solutions.",
    "help.regions.list": "List every solution, one a line.",
    "help.regions.export": "Write the position as a formula for SAT solvers, in DIMACS.",
    "option.regions.pin": "A queen that must stay. May be repeated.",
    "option.regions.cross": "A cell where no queen may stand. May be repeated.",
    "option.regions.letters": "In pictures, write its region's letter in each cell.",
    # What the regions are called
    "colour.blue": "blue",
    "colour.yellow": "yellow",
    "colour.red": "red",
    "colour.green": "green",
    "colour.purple": "purple",
    "colour.orange": "orange",
    "colour.pink": "pink",
    "colour.grey": "grey",
    "colour.turquoise": "turquoise",
    "colour.brown": "brown",
    "colour.white": "white",
    "colour.magenta": "magenta",
    "colour.lime": "lime",
    "colour.beige": "beige",
    "colour.olive": "olive",
    "colour.lilac": "lilac",
    "colour.teal": "teal",
    "colour.indigo": "indigo",
    "colour.black": "black",
    "shade.light": "light {colour}",
    "shade.dark": "dark {colour}",
    "colour-and-tag": "{colour} ({tag})",
    "the-region": "the {colours} region",
    "the-region.several": "the {colours} regions",
    # Reading
    "the-puzzle": "The puzzle",
    "limit.regions-side": "{most} cells a side for regions",
    "size-for-regions": (
        '"{given}" is a size, and this takes a puzzle; "damero regions puzzle" makes one.'
    ),
    "file.no-regions": (
        "it holds no regions: one line a row, with a letter, a number or a coloured square for "
        "each cell"
    ),
    "file.uneven-row": "row {row} has {length:# cell/# cells}, but the other rows have {others}",
    "file.board-not-square": (
        "its board has {rows:# row/# rows} and {cols:# column/# columns}, and must have as many"
        " of each; a part may be missing"
    ),
    "file.region-count": (
        "a board of {rows:# row/# rows} needs as many regions, but this has {count}: {signs}"
    ),
    "file.colour-count": (
        "a board of {rows:# row/# rows} needs as many colours, but this has {colours}"
    ),
    "file.no-region-in-cell": (
        "cell ({row},{col}) does not show its region; write that in every cell, with no queens "
        "or crosses"
    ),
    "file.fills-and-signs": (
        "its colours make one puzzle, and what is written in its cells another; keep the one "
        "that is meant"
    ),
    "file.damaged-picture": "the picture is damaged or cut short; save it again",
    "file.no-board-in-picture": (
        "no board was found in the picture; it needs a whole grid of coloured cells, seen "
        "straight on"
    ),
    "file.unclear-colours": (
        "the colours of its board cannot be told apart for certain, or a cell is covered; take "
        "a sharper screenshot, or type the regions"
    ),
    "file.hover-or-region": (
        "cell ({row},{col}) is a darker shade of a region, and may be under the mouse or in "
        "another region; take the screenshot with the mouse off the board, or type the regions"
    ),
    "file.margin-or-region": (
        "its white or grey outer cells could be a region, or a spreadsheet's headings or empty "
        "cells; crop the picture to the board, or type the regions"
    ),
    "read-hover": "cell ({row},{col}) is darker only because the mouse was over it",
    "read-colours.picture": (
        "the colours of the {side}×{side} board in the picture, without any marks on it"
    ),
    "read-colours.fills": "the fills of {side}×{side} cells",
    "read-no-fills": "what is written in the cells, since their fills make no puzzle",
    "read-region": "{sign} is region {tag}",
    # Answers, reasons and faults
    "subject.regions": "one queen for each region of the {board} board",
    "subject.crosses": "{subject}, {count:# cell/# cells} crossed out",
    "level.expert": "expert",
    "uniqueness": "It is the only solution. Level: {level}.",
    "uniqueness.several": "There is more than one solution.",
    "uniqueness.unknown": (
        "Time ran out before it was known whether this is the only solution; --timeout allows more."
    ),
    "uniqueness.ungraded": (
        "It is the only solution. Time ran out before its level was known; --timeout allows more."
    ),
    "other-solution": "Another has queens at {theirs}, each marked o, in place of those at {ours}.",
    "same-region": "The queens at {cell} and {other} share {region}.",
    "touching": "The queens at {cell} and {other} touch at a corner.",
    "on-a-cross": "The queen at {cell} is on a cell that is crossed out.",
    "no-queen": "There is no queen in {unit}.",
    "no-open-cell": "There is no open cell left in {unit}, which needs a queen.",
    "crowded": (
        "The open cells of {inner} all lie within {outer}: that is {queens} queens, with room "
        "for {room}."
    ),
    "wrong-queen": "The queen at {cell} is wrong: no solution has one there.",
    "wrong-queen.with-others": (
        "The queen at {cell} is wrong: no solution has her along with the queens before her."
    ),
    "wrong-queen.clash": "The queen at {cell} is wrong. {why}",
    "wrong-cross": "The cross at {cell} is wrong: a queen has to stand there.",
    "wrong-cross.with-others": (
        "The cross at {cell} is wrong: with the queens and the crosses before it, a queen has "
        "to stand there."
    ),
    "wrong-cross.on-a-queen": "The cross at {cell} is wrong: one of the queens stands there.",
    "why-regions.open": "In {unit} there {count:is just # open cell/are # open cells}: {names}.",
    "cnf.crosses": "Any crosses come first, as false, and then any pins, as true.",
    "cnf.regions": (
        "A clause for each region gives it a queen. The last clauses forbid each two cells of "
        "one row, column or region, and each two that touch at a corner."
    ),
    # Steps
    "regions-step.start": (
        "Each row, column and region needs one queen, and no two queens may touch."
    ),
    "regions-step.start.marked": (
        "Start from the queens and the crosses that are given. A queen rules out the rest of "
        "her row, column and region, and the cells that touch her."
    ),
    "regions-step.last-cell": "The only open cell of {unit} is {cell}, so a queen stands there.",
    "regions-step.region": (
        "The {colours} region lies within {outer}, so no other queen can stand there."
    ),
    "regions-step.regions": (
        "The {colours} regions lie within {outer}, so no other queen can stand there."
    ),
    "regions-step.lines": (
        "The open cells of {inner} lie within {outer}, so no other queen can stand in {outer}."
    ),
    "regions-step.blocker": (
        "A queen at {names} would leave no open cell in {unit}, so that cell is out."
    ),
    "regions-step.blockers": (
        "A queen on any one of {names} would leave no open cell in {unit}, so those cells are out."
    ),
    "regions-step.trial": "The cell {cell} is out, since a queen there leads to a dead end.",
    "supposed.last-cell": "- The queen of {unit} would have to be at {cell}.",
    "supposed.blockers": "- To leave room in {unit}, {names} would have to stay empty.",
    "supposed.within": (
        "- The open cells of {inner} would lie within {outer}, which rules out {names}."
    ),
    "supposed.crowded": (
        "- Then the queens of {inner} would all be within {outer}, which is too little room."
    ),
    "supposed.shut": "- Then there would be no open cell in {unit}.",
    "regions-step.chosen": (
        "No deduction is left, as there is more than one solution. One of them has a queen at "
        "{cell}."
    ),
    "regions-step.searched": (
        "No deduction is left. A complete search shows that a queen stands at {cell}."
    ),
    "regions-step.searched.none": (
        "No deduction is left. A complete search shows that there is no solution."
    ),
    "regions-step.done": "Solved: each row, column and region has its queen, and no two touch.",
    "regions-step.no-time": "Time ran out before the last steps; --timeout allows more.",
    # New puzzles
    "what.side": "The side",
    "bad-regions-side": "New puzzles have a side from {least} to {most}, not {given}.",
    "subject.regions-puzzle": "a puzzle of regions, {side}×{side}, at the level {level}",
    "subject.regions-sheet": "a sheet of {count:# puzzle/# puzzles} of regions, {side}×{side}",
    "regions-title": "Queens on coloured regions",
    "regions-rule": (
        "Put one queen in each row, column and region. No two may touch, not even at a corner."
    ),
    # The page
    "hint.regions": "A queen at {cell} leads to a solution.",
    "page.regions": "Regions",
    "page.goal-regions": (
        "One queen in each row, column and region, and no two may touch. Click once for a "
        "cross, and twice for a queen."
    ),
    "page.progress-regions": "Queens placed: {done} of {total}.",
    "page.lit-regions": "ruled out",
    "page.new-side": "Side",
    "page.show-deductions": "A player's deductions",
    "page.new-regions": "New puzzle",
    "limit.regions-bytes": "{most} bytes for a text of regions",
    "file.no-regions.listed": (
        "it holds no regions: a list of rows, each with a letter or a number for each cell, by "
        'itself or in a field "regions" or "grid"'
    ),
    "file.no-regions.painted": (
        "it has neither cells with solid fills of several colours, nor anything written"
    ),
    "file.labels-or-regions": (
        "its first row and column could be labels or regions; leave out labels, or give the "
        "regions other signs"
    ),
    "file.labels-or-row": (
        "this line could be labels or one row too many, since its signs are those of the regions; "
        "if it is labels, remove it"
    ),
    "file.labels-or-column": (
        "its first column could be labels or one column too many, since its signs are those of "
        "the regions; if it is labels, remove it"
    ),
    "file.answer-for-puzzle": (
        'it looks like an answer, with "{sign}" for the queens; a puzzle shows the region of '
        "every cell"
    ),
    "file.colour-count.extra": (
        "a board of {rows:# row/# rows} needs as many colours, but this has {colours}; the "
        "rarest is in cell ({row},{col})"
    ),
    "read-headings": "the cells with a title or with labels are no part of the board",
    "column.hint": "hint",
    "column.unique": "only solution",
    "column.level": "level",
    "is-unique": "yes",
    "is-not-unique": "no",
    "file.cut-board": (
        "the board in it is cut off, or is not square: {rows:# row/# rows} and {cols:# column/#"
        " columns} can be seen; of a spreadsheet, take only the coloured cells"
    ),
    "page.keys-regions": (
        "A click or Enter gives a cross, then a queen, then nothing. A drag crosses many cells."
        " Shift-click or Q gives a queen at once, and X a cross. Ctrl+V reads a screenshot."
    ),
    "page.screenshot": "Read a screenshot (or paste one)",
    "page.own-regions": "Type your own puzzle",
    "page.written-regions": "One line a row: letters, numbers or coloured squares",
    "page.read-regions": "Play it",
    "page.compare-regions": "Compare the board with your screenshot.",
    "the-picture": "The picture",
    "page.letters": "Letters",
    "page.choice-with": "With",
    "page.choice-without": "Without",
    "on-page.regions-step.no-time": "Time ran out before the last steps.",
}
