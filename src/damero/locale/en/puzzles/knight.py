WORDS = {
    # Its names, commands and options
    "name.knight": "knight",
    "welcome.knight": "damero knight move f1 e3    is this move legal?",
    "metavar.from": "FROM",
    "metavar.to": "TO",
    "help.knight": "The knight: its move, routes and tours.",
    "help.knight.ask": "Ask for two cells, and say whether they make a knight's move.",
    "help.knight.move": "Say whether a move is legal, and if not, why.",
    "option.knight.closed": "The tour must end one move from its start.",
    "option.knight.closed-count": "Count closed tours, each cycle once.",
    "option.knight.closed-list": "List closed tours, each cycle once.",
    "option.knight.block": "A hole: a cell where the knight may not land. May be repeated.",
    "option.knight.start": "The first cell.",
    "option.knight.end": "The last cell.",
    "help.knight.path": "Find a shortest route, or the distance to every cell.",
    "help.knight.tour": "Visit every free cell once.",
    "help.knight.count": (
        "Count the tours.\nA tour and its reverse are two, unless --closed is given."
    ),
    "help.knight.list": (
        "List the tours, one to a line, as they are found.\n"
        "It gives the same tours that the command count counts."
    ),
    "help.knight.check": "Check a numbered grid or a list of cells, and name each broken step.",
    # Answers, reasons, faults and refusals
    "method.merge": "merge",
    "method.cover": "cover",
    "limit.counting-cells": "{most} cells for counting tours",
    "limit.listing-cells": "{most} cells for listing tours",
    "limit.route": "{most} moves in a route",
    "subject.move": "a knight's move from {cell} to {other} on the {board} board",
    "what.row": "The row",
    "bad-file-letter": 'The column must be one letter, such as e, not "{given}".',
    "not-a-move": (
        "From {cell} to {other} is {rows:# row/# rows} and {cols:# column/# columns}; a "
        "knight goes 2 one way and 1 the other."
    ),
    "not-a-move.still": "The knight must leave {cell}: staying put is not a move.",
    "subject.route": "a shortest route from {cell} to {other} on the {board} board",
    "subject.distances": "the fewest moves from {cell} to each cell of the {board} board",
    "subject.tour": "a knight's tour of the {board} board",
    "subject.closed-tour": "a closed knight's tour of the {board} board",
    "subject.from": "{subject}, from {cell}",
    "subject.to": "{subject}, to {cell}",
    "subject.cycles": "closed tours of the {board} board, each cycle counted once",
    "subject.numbered-tours": "numbered tours of the {board} board",
    "route-length": "{moves:# move/# moves}.",
    "farthest": "The farthest cell that can be reached is {moves:# move/# moves} away.",
    "tour-ends": "It starts at {cell} and ends at {other}.",
    "tour-ends.closed": (
        "It starts at {cell} and ends at {other}, one move away, so it is closed."
    ),
    "queen-on-board": "The board has a queen at {cell}; for the knight, mark a hole with #.",
    "other-board": "The grid is {grid}, but the board is {board}.",
    "unreachable": "No sequence of moves leads from {cell} to {other}.",
    "illegal-step": (
        "From step {step} at {cell} to step {next} at {other} is not a knight's move."
    ),
    "repeated-cell": "{cell} is visited again.",
    "repeated-number": "Step {number} is at both {cell} and {other}.",
    "missing-number": "Step {number} is missing.",
    "missing-cell": "{cell} is never visited.",
    "bad-step-number": "{number} at {cell} is not a step from 1 to {last}.",
    "not-closed": "The end at {cell} is not a knight's move from the start at {other}.",
    "wrong-end": "It does not start or end where it should.",
    "wrong-end.first": "It starts at {cell}, not at {other}.",
    "wrong-end.last": "It ends at {cell}, not at {other}.",
    "wrong-distance": "The distance to {cell} is wrong.",
    "property.closed": "closed",
    "too-few-cells": "With {cells:# free cell/# free cells} there is no such tour.",
    "same-ends": (
        "A tour visits {cell} once, so it cannot both start and end there; --closed with "
        "--start alone comes back to it."
    ),
    "too-narrow": "On a board {width:# cell/# cells} wide the knight cannot reach every cell.",
    "schwenk": "By Schwenk's theorem (1991), a board of 3 by {length} has no closed tour.",
    "four-wide.closed": (
        "On a board 4 wide, the outer lines lead only to the inner ones, so a closed tour "
        "would alternate between them; as it alternates colours too, it would reach outer "
        "cells of one colour only (Schwenk's theorem)."
    ),
    "four-wide.end": (
        "On a board 4 wide, the outer lines lead only to the inner ones. A tour needs one "
        "move between inner cells to reach both colours of outer cell, so both its ends are "
        "outer cells, and {cell} is not."
    ),
    "colours": (
        "Each move changes colour, but {more} free cells have one colour and only {fewer} the"
        " other."
    ),
    "colours.closed": (
        "Each move changes colour, so a closed tour needs as many cells of each; here they "
        "are {more} and {fewer}."
    ),
    "colours.end": (
        "Each move changes colour, so with {more} cells of one colour and {fewer} of the "
        "other both ends are on the first, and {cell} is not."
    ),
    "colours.same": (
        "Each move changes colour, so a tour of {cells} cells has ends of different colours, "
        "but {cell} and {other} have the same."
    ),
    "dead-end": (
        "A cell with one neighbour must be an end, and the tour has too few ends to spare for"
        " {cells}."
    ),
    "dead-end.alone": "No move reaches {cell}.",
    "dead-end.closed": (
        "{cell} has one neighbour, and a closed tour needs two to pass through it."
    ),
    "in-pieces": "The board is in pieces: no moves lead from {cell} to {other}.",
    "cut-cell": (
        "Every route between two parts of the board uses {cell}, so a closed tour would need "
        "it twice."
    ),
    "forced-moves": (
        "Cells with no neighbour to spare force some moves, which rule out others. {why}"
    ),
    "forced-moves.crowded": (
        "Cells with no neighbour to spare force more moves at {cell} than a tour makes there."
    ),
    "no-cover": (
        "In a closed tour each cell has two neighbours, the one before it and the one after. "
        "Here they cannot all be given two at once, not even in several separate loops."
    ),
    "no-cover.open": (
        "In a tour each cell has two neighbours, the one before it and the one after, and an "
        "end has one. Here they cannot all be given theirs at once, not even if some formed "
        "separate loops."
    ),
    "no-tour": "A complete search found no such tour.",
    "read-extent.blocks": "the holes are on a board of {rows}×{cols}, which --board can change",
    "hopeless.tours": (
        "The {board} board is too wide for its tours to be counted in any computer's memory."
    ),
    "hopeless.memory.about": (
        "This count needs about {needed} {unit} of memory and only {free} {unit} is free; {advice}"
    ),
    "hopeless.memory.roughly": (
        "This count needs roughly {needed} {unit} of memory and only {free} {unit} is free; "
        "{advice}"
    ),
    "hopeless.smaller": "try a narrower board.",
    "hopeless.smaller-or-closed": "try a narrower board, or --closed, which needs far less.",
    "long-count": "This count takes minutes, or more. Ctrl-C stops it.",
    "long-count.open": (
        "This count takes minutes, or more. Counting only the closed tours, with --closed, is "
        "about ten times quicker."
    ),
    "listed.all.tours": "{count:# tour/# tours} in all: {subject}.",
    "listed.first.tours": "{count:# tour/# tours}, and the list goes on: {subject}.",
    "wrong-tour-in-list": "One of the listed paths is not a tour of the kind that was asked for.",
    "bad-move": '"{given}" is not a move: give two cells, as in f1 e3, f1e3 or Nf1-e3.',
    "from-one": "If that cell has a 0 as the first step, add --base 0.",
    # Steps
    "true": "true",
    "false": "false",
    "knight-step.offset": (
        "From {cell} to {other} the row changes by {down:+} and the column by {right:+}."
    ),
    "knight-step.two_up": "From {cell}, {other} is two up and one sideways: {value}.",
    "knight-step.two_down": "From {cell}, {other} is two down and one sideways: {value}.",
    "knight-step.two_left": "From {cell}, {other} is two left and one up or down: {value}.",
    "knight-step.two_right": "From {cell}, {other} is two right and one up or down: {value}.",
    "knight-step.on_the_board": "Both {cell} and {other} are on the board: {value}.",
    "knight-step.legal": (
        "(Two up, or two down, or two left, or two right) and on the board: {value}."
    ),
    "knight-step.allowed": "So the move from {cell} to {other} is legal.",
    "knight-step.refused": "So the move from {cell} to {other} is not legal. {why}",
    "leads-to": "That would lead to what is shaded: {cells}",
    "leads-to.nowhere": "That would lead off the board",
    "knight-step.source": "The knight is at {cell}, which takes 0 moves.",
    "goal": "The goal is shaded: {cell}",
    "knight-step.wave": (
        "Every new cell one move from any {n} is {wave:# move/# moves} away: a shorter way "
        "would have reached it already."
    ),
    "knight-step.back": "Trace back: {other} is reached from {cell}, which holds {n}.",
    "knight-step.route": "That is a shortest route, of {moves:# move/# moves}.",
    "knight-step.by-construction": (
        "A small board is covered with cycles, which are then merged; a larger one is made of"
        " such blocks, joined by changing two moves. Now follow the result."
    ),
    "knight-step.by-merge": (
        "Each cell is given two moves, which covers the board with cycles, and neighbouring "
        "cycles are merged by changing two moves. Now follow the result."
    ),
    "knight-step.by-search": (
        "A search tried moves in turn, going back whenever a cell was cut off. Now follow the"
        " result."
    ),
    "knight-step.by-cp-sat": (
        "The exact solver chose a way in and a way out for every cell. Now follow the result."
    ),
    "knight-step.by-warnsdorff": (
        "Warnsdorff's rule: always move to the cell that has the fewest ways onward, and "
        "never go back."
    ),
    "knight-step.first": "The knight starts at {cell}, with {onward:# way/# ways} onward.",
    "knight-step.move": "Step {number}: to {cell}, which leaves {onward:# way/# ways} onward.",
    "knight-step.fewest": (
        "Step {number}: to {cell}, since no choice has fewer ways onward than its {onward}."
    ),
    "ways": "Ways onward from each choice, with the others shaded: {counts}",
    "ways.cell": "{count} from {cell}",
    "knight-step.last": "Step {number}: to {cell}, the last free cell. The tour is complete.",
    "knight-step.last.closed": (
        "Step {number}: to {cell}, the last free cell. One more move leads back to {other}, so "
        "the tour is closed."
    ),
    # Lessons
    "lesson.knight-warnsdorff": (
        "The mistake: follow Warnsdorff's rule, and say that there is no tour when it gets stuck."
    ),
    "moral.knight-warnsdorff": (
        "A rule of thumb that gets stuck proves nothing: from the same start there is a tour."
    ),
    "lesson-step.stuck": (
        "The knight is stuck at {cell}: every cell one move away has been visited, and {left:# "
        "cell is/# cells are} still left."
    ),
    # The page
    "hint.knight": "Going to {cell} leads to a tour.",
    "page.knight": "Knight",
    "page.closed": "Closed tour",
    "page.goal-knight": ("Choose a start, then visit every cell once. Rings mark the legal moves."),
    "page.progress-knight": "Cells visited: {done} of {total}.",
    "page.a-knight": "knight",
    "page.lit-knight": "legal move",
    "page.show-tour": "A tour",
    "page.show-path": "A shortest route",
    "page.show-move": "The rule of the move",
    "page.show-knight-warnsdorff": "Lesson: Warnsdorff gets stuck",
    "read-steps-from-0": "steps counted from 0, and shown here from 1",
    "read-returns": "the start is written again at the end, so the tour must be closed",
    "file.no-tour": "it holds no tour: a grid of step numbers, or cells in order",
    "file.one-line": (
        '"{given}" starts a single line or column of numbers, which could mean many things; '
        "write the steps in the rows of the board, or list its cells in order"
    ),
    # The laboratory
    "help.knight.compare": (
        "Compare the textbook methods for tours.\nA size is such as 6 or 5x6, or a range such as"
        " 5-8. It prints a table of nodes and time; with --out, a picture is a plot on a log "
        "scale."
    ),
    "compared.tours": "Knight's tours: the work of each method, to its first tour",
    "compared.closed-tours": "Closed tours: the work of each method, to its first tour",
    "method.warnsdorff": "warnsdorff",
    "method.warnsdorff-backtracking": "warnsdorff-backtracking",
    "stuck": (
        "Warnsdorff's rule is stuck at {cell}, after {visited} of the {total} cells. That "
        "proves nothing: there may still be a tour."
    ),
    "stuck.unclosed": (
        "Warnsdorff's rule visits every cell, but ends at {cell}, which is no move from the "
        "start. That proves nothing: there may still be a closed tour."
    ),
    "knight-step.ranks": (
        "From {cell} to {other} the rank changes by {up:+} and the file by {right:+}."
    ),
    "knight-step.by-backtracking": (
        "Backtracking: try each move in turn, from the top row and the left, and go back at a "
        "dead end."
    ),
    "knight-step.by-warnsdorff-backtracking": (
        "Backtracking in Warnsdorff's order: try first the cell with the fewest ways onward, "
        "and go back at a dead end."
    ),
    "knight-step.dead-end": "Dead end: there is nowhere to go from {cell}. Back to {other}.",
    "knight-step.spent": "Every move from {cell} has been tried. Back to {other}.",
    "knight-step.unclosed": (
        "Every cell is visited, but {cell} is no move from the start. Back to {other}."
    ),
    "knight-step.no-start": (
        "Every move from the start has been tried, so no such tour starts at {cell}."
    ),
    # The classroom
    "help.knight.judge": (
        "Mark a student's program, or a folder of them.\nThe program reads the source's column and "
        "row, then the destination's, and says whether that is a knight's move. It may be a source "
        "in Python, C, C++ or Java, or an executable.\nEach program is confined to a folder of its "
        "own, unless you add --trust."
    ),
    "help.knight.example": (
        "Show a model program for the ask dialogue.\nThe language is one of {names}; by default "
        "Python, or that of --out."
    ),
    "option.knight.all": (
        "Try every source with every destination on the board or just past it: 6,400 cases."
    ),
    "group.moves": "The eight moves",
    "group.edges": "Moves at the edges",
    "group.near-misses": "Near misses",
    "group.staying": "Staying put",
    "group.off-board": "Off the board",
    "expected.yes-or-no": 'a yes or a no, such as "RESULT: 1", "false" or "Invalid move"',
    "wrong-no.move": "That is a no, but {source} to {destination} is a knight's move.",
    "wrong-yes.move": "That is a yes, but the move is not legal.",
    "wrong-yes.off-board": (
        "That is a yes, but {destination} is off the board, which runs from a1 to h8."
    ),
    "mistake.no-move-at-all": (
        'it refuses every move, which earns no marks. Print what it has read: in C, scanf("%c")'
        ' takes the Enter of the line before, unless it is written scanf(" %c").'
    ),
    "mistake.any-move": (
        'it accepts every move, which earns no marks. Look for an "or" that should be "and", or'
        " = in place of ==."
    ),
    "mistake.move-missing": (
        "one of the eight moves is missing: the one shown. Look for a wrong sign in its condition."
    ),
    "mistake.moves-missing": (
        "several of the eight moves are missing. A knight goes 2 one way and 1 the other, and "
        "each of those may be negative."
    ),
    "mistake.edge-refused": (
        "a cell at the edge is taken to be off the board. Look for < in place of <=: a, h, 1 "
        "and 8 are all on it."
    ),
    "mistake.off-board": (
        "it accepts a destination off the board. The column must be from a to h, and the row "
        "from 1 to 8."
    ),
    "mistake.past-top": "it accepts a destination off the board, in row 9. The last row is 8.",
    "mistake.past-bottom": "it accepts a destination off the board, in row 0. The first row is 1.",
    "mistake.past-left": (
        "it accepts a destination off the board, left of column a. The character before a is `."
    ),
    "mistake.past-right": (
        "it accepts a destination off the board, in column i. The last column is h."
    ),
    "mistake.three-straight": (
        "it accepts three cells in a straight line. The two lengths add up to 3, but neither "
        "may be 0."
    ),
    "mistake.other-shapes": (
        "it accepts moves that are not a knight's. One length must be exactly 2, and the other "
        "exactly 1."
    ),
    "mistake.stays-put": "it accepts staying on the same cell, where both lengths are 0.",
    "mistake.no-answer-off-board": (
        "it gives no answer for a destination off the board. The answer there is just no."
    ),
    "example.knight.about": (
        "Read two cells of the chess board, and say whether they make a knight's move: 1 means "
        "yes, and 0 means no. Columns go from a to h, and rows from 1 to 8."
    ),
    "example.knight.scanf": 'The space in " %c" skips the Enter that ended the line before.',
    "example.knight.change": (
        "How far the knight goes each way. Each letter has a code, and b minus a is 1."
    ),
    "example.knight.shape": "A knight goes two cells one way, and one cell the other.",
    "example.knight.board": "It must land on the board.",
    "example.knight.digit": "Compared with false, true gives 1 and false gives 0.",
    # Reasons
    "metavar.cells": "CELLS",
    "option.knight.played": "The cells that the tour must begin with, in order and in quotes.",
    "subject.played": "{subject}, with the knight at {cell} after {count:# move/# moves}",
    "end-too-soon": "The tour must end at {cell}, but the knight has been there already.",
    "no-tour.played": (
        "No way on from {cell} finishes this tour, which has {left:# cell/# cells} left to visit."
    ),
    "no-tour.played.closed": (
        "No way on from {cell} visits all of the {left:# cell that is/# cells that are} left, "
        "and then comes back to the start."
    ),
    "no-tour.confined": (
        "The {count} cells {names} reach only {others} others: {reached}. A closed tour goes "
        "into and out of each of the first, which uses up every move of the others, so it could"
        " never leave them for the rest of the board."
    ),
    "no-tour.confined.open": (
        "The {count} cells {names} reach only {others} others: {reached}. Going into and out of"
        " each of the first uses up every move of the others, wherever this tour can end, so it"
        " could never leave them for the rest of the board."
    ),
    "why-knight.key.short": (
        "A tour links each cell to the one before it and the one after; an end has just one link."
    ),
    "why-knight.key": (
        "A tour links each cell to the one before it and the one after; an end has just one "
        "link. Below, a letter marks both tips of a stretch that is settled, and × a cell "
        "inside one. No link may join two tips of one stretch."
    ),
    "why-knight.options": "has {count:# cell/# cells} to link to: {names}",
    "why-knight.no-options": "has no cell left to link to",
    "why-knight.needs": "{cell} needs {needs:# more link/# more links}, and {has}.",
    "why-knight.needs.or-end": (
        "Unless it is an end, {cell} needs {needs:# more link/# more links}, and it {has}."
    ),
    "why-knight.stranded": (
        "{cell} is stranded: the tour needs another move to or from it, and none is left."
    ),
    "why-knight.stuck": "The knight at {cell} has no move left.",
    "why-knight.cut-off": "No move that is left joins {names} to the rest of the board.",
    "why-knight.forced.link": "So {cell} is linked to {names}.",
    "why-knight.tried.link": "Suppose that {cell} is linked to {names}.",
    "why-knight.forced.end": "So {cell} is an end.",
    "why-knight.tried.end": "Suppose that {cell} is an end.",
    "too-long.board": (
        "An argument would be too long to read on a board of over {most} cells a side."
    ),
    "blame.move": (
        "A tour could still be finished after step {number}, at {cell}. The move from there to "
        "{other} spoilt it."
    ),
    "blame.move.start": "The start is to blame: no such tour begins at {cell}.",
    "blame.move.none": "No move is to blame: the board has no such tour from any start.",
    "blame.move.unfinished": (
        "It was impossible already at step {number}, at {cell}. There was no time to tell "
        "whether it was so earlier."
    ),
    "of-the-whole-board": "Count the cells that have been visited as free. {why}",
    "why-knight.stranded.one-way": (
        "{cell} is stranded: the tour must go into it and out again, and only {names} is left "
        "for both."
    ),
    "why-knight.no-end.same": (
        "It cannot be an end: each move changes colour, so this tour's ends differ in colour, "
        "and it has that of the other end."
    ),
    "why-knight.no-end.commoner": (
        "It cannot be an end: each move changes colour, so both ends have the colour of most of"
        " the board's cells, and it has the other."
    ),
    "dead-end.played": "Too few moves are left at {names} for the tour to be finished.",
    "page.move-mode": "Is this move legal?",
    "page.tour-mode": "A tour",
    "page.goal-question": (
        "Choose two cells, to see whether a knight can go from one to the other, and how."
    ),
    "page.from": "From",
    "page.to": "To",
    "page.numbered": "Name cells by numbers",
    "page.pick-from": "Choose or type the cell where the knight stands, such as f1.",
    "page.pick-to": "Now choose the cell that it is to reach. Rings mark its moves.",
    "page.legal": "From {cell} to {other} is a legal move.",
    "page.route": "A shortest route takes {moves} moves: {cells}.",
    "no-move-left": "The knight at {cell} has no move left, and some cells are not visited.",
    "cannot-close": (
        "The tour can go back to its start, {cell}, only by a knight's move, after every other "
        "cell."
    ),
    "misnumbered": "Its steps are not numbered in order. {why}",
    "unfinished-tour": "It is no tour: it visits {done} of the {total} cells.",
    "page.show-warnsdorff": "Warnsdorff's rule",
    "page.show-warnsdorff-backtracking": "Warnsdorff's rule, with backtracking",
    "on-page.from-one": "Steps are counted from 1.",
    "page.illegal": "Not a legal move. {why}",
}
