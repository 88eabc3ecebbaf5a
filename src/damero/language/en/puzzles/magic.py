WORDS = {
    # Its names, commands and options
    "name.magic": "magic",
    "welcome.magic": "damero magic make 5         a magic square of order 5",
    "metavar.order": "N",
    "help.magic": "Magic squares of every order.",
    "help.magic.ask": "Ask for an order, and print a magic square.",
    "help.magic.make": "Make a magic square of order N.",
    "help.magic.baizi": "Show the Baizi square of Macao, and its inscription.",
    "help.magic.check": "Check a square, and name each line that is off.",
    "metavar.order-or-file": "N_OR_FILE",
    "metavar.pin": "ROW,COL=N",
    "option.magic.method": "The construction: {names}.",
    "option.magic.direction": "The way that the Siamese method walks: {names}.",
    "option.magic.pandiagonal": "The broken diagonals have the same sum too.",
    "option.magic.associative": "Cells that are opposite through the centre have one sum.",
    "option.magic.first": "The first number, instead of 1.",
    "option.magic.increment": "The step from each number to the next, instead of 1.",
    "option.magic.sum": "The sum of each line; the numbers are distinct integers.",
    "option.magic.pin": "A number that must stand in a cell. May be repeated.",
    "option.magic.clues": "How many numbers to show; by default, about half.",
    "option.magic.key": "Save the answer key; the extension picks the format.",
    "option.magic.require": "A property that the square must have: {names}.",
    "option.magic.given": (
        "The worksheet. Its clues must be kept, and no number repeated unless they force it."
    ),
    "help.magic.complete": (
        "Complete a square around chosen numbers.\nIn a file, an empty cell is blank, a dot, "
        "_, ? or 0."
    ),
    "help.magic.count": "Count the squares that keep the given numbers.",
    "help.magic.puzzle": "Make a worksheet of order 3 to 8 with exactly one solution.",
    "help.magic.methods": "List the constructions, or those that cover order N.",
    # Answers, reasons, faults and refusals
    "method.forced": "forced",
    "file.clue-count": "it announces {stated} clues, but has {found}",
    "subject.square": "a magic square of order {order}",
    "subject.baizi": "the Baizi square (百子回归图) of Macao, a magic square of order 10",
    "what.order": "The order",
    "constant": "Every row, column and diagonal adds up to {constant}.",
    "order-two": (
        "At order 2 the top row and the left column share a cell, so their other two numbers "
        "would have to be equal."
    ),
    "row-sum": "Row {line} adds up to {sum}, not {wanted} ({off}).",
    "column-sum": "Column {line} adds up to {sum}, not {wanted} ({off}).",
    "diagonal-sum.descending": (
        "The diagonal from the top left adds up to {sum}, not {wanted} ({off})."
    ),
    "diagonal-sum.rising": (
        "The diagonal from the top right adds up to {sum}, not {wanted} ({off})."
    ),
    "not-normal": "The numbers are not 1 to {last}, once each.",
    "property.normal": "normal",
    "baizi-date": ("At the centre, 19·99·12·20 is the date of Macao's handover: 20 December 1999."),
    "baizi-area": "Below, 23·50 is Macao's area: 23.50 km².",
    "baizi-design": (
        "No formula gives this square: the chosen numbers are fixed and the rest are searched"
        ' for. "damero magic make 10" builds a plain one by adding a border.'
    ),
    "subject.square.pinned": (
        "a magic square of order {order} around {pins:# given number/# given numbers}"
    ),
    "subject.baizi.random": "a new magic square of order 10 with the Baizi inscription",
    "subject.puzzle": "a worksheet of order {order} with one solution",
    "subject.key": "the key to a worksheet of order {order}",
    "puzzle-task": (
        "Use 1 to {last}, once each, so that every row, column and diagonal adds up to {constant}."
    ),
    "what.first": "The first number",
    "what.increment": "The increment",
    "what.sum": "The sum",
    "what.clues": "The number of clues",
    "what.pin": "The number pinned at {cell}",
    "bad-order": '"{given}" is neither an order, such as 5, nor a file.',
    "bad-pin": '"{given}" is not a pin: write ROW,COL=NUMBER, such as 1,2=15.',
    "bad-puzzle-order": "A worksheet's order must be from 3 to 8, not {order}.",
    "too-many-clues": "A square of order {order} has room for {cells} clues at most.",
    "too-few-clues": (
        "One clue is never enough: some rearrangement of the square always keeps it."
    ),
    "bad-choice.method": 'There is no method "{given}"; {advice}',
    "bad-choice.direction": 'There is no direction "{given}"; {advice}',
    "bad-choice.property": 'There is no property "{given}"; {advice}',
    "not-covered": "The method {method} does not cover order {order}; these do: {names}.",
    "zero-increment": "An increment of 0 would make all the numbers equal; choose another.",
    "conflict.sum": (
        "With a method or a property, the sum must be {constant} plus or minus a multiple of "
        "{order}."
    ),
    "conflict.method": "The square of the method {method} is not {name}; leave --method out.",
    "no-pandiagonal": (
        "No square of order {order} in progression is pandiagonal: at orders 4m+2 a quarter "
        "of its cells would need a sum that is not whole (Planck, 1919)."
    ),
    "no-associative": (
        "No square of order {order} in progression is associative: at orders 4m+2 a quadrant "
        "would need a sum that is not whole (Planck, 1919)."
    ),
    "no-pandiagonal.three": (
        "At order 3 the centre is a third of the sum; in a pandiagonal square any cell can be"
        " rolled to the centre, so all would be equal."
    ),
    "no-pandiagonal.associative": (
        "In a pandiagonal square of order 4 each number's complement is two cells along its "
        "diagonal, so it cannot also be opposite through the centre."
    ),
    "sum-not-thrice": (
        "At order 3 the sum is three times the centre, and {total} is not a multiple of 3."
    ),
    "out-of-range": "{number} at {cell} is not between 1 and {last}.",
    "cell-twice": "{cell} cannot hold both {first} and {second}.",
    "number-twice": "{number} is given twice, at {cell} and at {other}.",
    "line.row": "Row {n}",
    "line.column": "Column {n}",
    "line.descending": "The diagonal from the top left",
    "line.rising": "The diagonal from the top right",
    "line-sum.full": "{line} is full and adds up to {n}, not {constant}.",
    "line-sum.used": "{line} needs {n} to reach {constant}, and that number is taken.",
    "line-sum.high": (
        "{line} adds up to at least {n} with the numbers that are left, which is over {constant}."
    ),
    "line-sum.low": (
        "{line} adds up to at most {n} with the numbers that are left, which is short of "
        "{constant}."
    ),
    "line-sum.forced": (
        "The sums force {n:# more number/# more numbers}, and then there is a contradiction. {why}"
    ),
    "no-completion": "A complete search found no square that keeps these numbers.",
    "hopeless.squares": (
        "There are too many squares of order {order} for this count to end; pin more numbers,"
        " or count order 5 or below."
    ),
    "repeats": "A number appears twice.",
    "missing-property": "The square is not {name}.",
    "changed-clue": "The clue at {cell} is {clue}, but the square has {number}.",
    "wrong-order": "The square has order {order}, but the worksheet has order {wanted}.",
    "property.magic": "magic",
    "property.associative": "associative",
    "property.pandiagonal": "pandiagonal",
    "property.most-perfect": "most-perfect",
    "property.bordered": "bordered",
    "property.concentric": "concentric",
    "property.bimagic": "bimagic",
    "orders.odd": "odd",
    "orders.4m": "4, 8, 12, …",
    "orders.4m+2": "6, 10, 14, …",
    "orders.even": "even, from 6",
    "orders.all": "all but 2",
    "orders.not-4": "all but 2 and 4",
    "orders.product": "a×b, both from 3",
    "orders.3-4": "3 and 4",
    "column.name": "method",
    "column.orders": "orders",
    "column.spanish": "in Spanish",
    "column.chinese": "in Chinese",
    "direction.up-right": "up and to the right",
    "direction.up-left": "up and to the left",
    "direction.down-right": "down and to the right",
    "direction.down-left": "down and to the left",
    "direction.above": "above",
    "direction.below": "below",
    # Each method's name, and then others that people search by
    "filler-words": "method",
    "construction.siamese": "siamese",
    "construction.staircase": "staircase",
    "construction.lozenge": "lozenge",
    "construction.symmetry": "symmetry",
    "construction.diagonal": "diagonal",
    "construction.enlargement": "enlargement",
    "construction.strachey": "strachey",
    "construction.lux": "lux",
    "construction.de-la-hire": "de-la-hire",
    "construction.concentric": "concentric",
    "construction.product": "product",
    "construction.pattern": "pattern",
    "construction.border": "border",
    # Steps
    "magic-step.siamese-start": "Put 1 in the middle of the outer row, at {cell}.",
    "magic-step.siamese-move": "Move one cell {way}: {number} goes at {cell}.",
    "magic-step.siamese-wrap": (
        "Moving {way} leaves the square, so come in on the opposite side: {number} goes at {cell}."
    ),
    "magic-step.siamese-drop": (
        "The cell {way} is taken, so {number} goes just {back} the last number, at {cell}."
    ),
    "magic-step.natural": (
        "Write 1 to {last} in reading order. The diagonals are right already; the upper rows "
        "are too small and the lower ones too large."
    ),
    "magic-step.diagonal-mark": (
        "Mark both diagonals of every 4×4 block. These cells, half of each row and column, "
        "stay as they are."
    ),
    "magic-step.exchange": (
        "{low} is not marked, so it changes places with {high}, its opposite through the centre."
    ),
    "magic-step.core": "Start with a magic square of order {order} in the middle.",
    "magic-step.raise": (
        "Add {raised} to every number, which keeps it magic and frees the {raised} smallest "
        "and the {raised} largest for the ring."
    ),
    "magic-step.ring-corner": (
        "{low} and {high} go in opposite corners, adding {pair} to their diagonal."
    ),
    "magic-step.ring-column": (
        "{low} goes at {cell} and {high} faces it, adding {pair} to their column."
    ),
    "magic-step.ring-row": (
        "{low} goes at {cell} and {high} faces it, adding {pair} to their row."
    ),
    "magic-step.staircase-run": (
        "Write {first} to {last} on a slant, up and to the right. What sticks out of the "
        "square waits in a terrace."
    ),
    "magic-step.staircase-top": (
        "Slide the top terrace ({numbers}) down {order} cells, into the gaps."
    ),
    "magic-step.staircase-bottom": "Slide the bottom terrace ({numbers}) up {order} cells.",
    "magic-step.staircase-left": ("Slide the left terrace ({numbers}) {order} cells to the right."),
    "magic-step.staircase-right": (
        "Slide the right terrace ({numbers}) {order} cells to the left."
    ),
    "magic-step.lozenge-mark": (
        "Mark the diamond between the middles of the sides: it has room for just the odd numbers."
    ),
    "magic-step.lozenge-odd": "Write {numbers} in the diamond, up and to the right.",
    "magic-step.lozenge-even": (
        "Carry that slant on round the edges, into the corners, with {numbers}."
    ),
    "magic-step.symmetry-mark": (
        "In the top left quadrant, mark half the cells of each row and column."
    ),
    "magic-step.symmetry-mirror": (
        "Mirror the marks into the other quadrants, so that every line will take as many low "
        "numbers as high ones."
    ),
    "magic-step.symmetry-forwards": (
        "Counting forwards from the first cell, fill the unmarked cells of row {row}."
    ),
    "magic-step.symmetry-backwards": (
        "Counting backwards from the last cell, fill the marked cells of row {row}."
    ),
    "magic-step.lux-letters": (
        "Give each 2×2 block a letter: {rows} rows of L, one of U, and the rest X."
    ),
    "magic-step.lux-exchange": (
        "Exchange the central L with the U below it, which balances the diagonals."
    ),
    "magic-step.lux-block": (
        "The next block in Siamese order takes {first} to {last}, in the order in which "
        "{letter} is drawn."
    ),
    "magic-step.small-square": "Start with a magic square of order {order} at the top left.",
    "magic-step.enlargement-copy": (
        "Blow up each number into a 2×2 block. The sums are equal, but each number comes four"
        " times."
    ),
    "magic-step.enlargement-digits": (
        "To tell them apart, lay out 0 to 3 in every block so that all lines get the same total."
    ),
    "magic-step.enlargement-add": (
        "In the block of {number}, each cell becomes {number} plus {factor} times its digit."
    ),
    "magic-step.strachey-quadrant": (
        "Copy the square of order {order} into the next quadrant, adding {raised}."
    ),
    "magic-step.strachey-left": (
        "The upper rows are too small on the left: exchange the first cells of rows {row} and"
        " {lower}."
    ),
    "magic-step.strachey-middle": (
        "In rows {row} and {lower} the exchange starts one column further in, which puts the "
        "diagonals right."
    ),
    "magic-step.strachey-right": (
        "That was a little too much: exchange the last cells of rows {row} and {lower} to "
        "even it out."
    ),
    "magic-step.hire-primary": (
        "The primary square holds 1 to {order}, with the same sum in every line."
    ),
    "magic-step.hire-root.odd": "The root square is its mirror image, less 1 and times {order}.",
    "magic-step.hire-root.even": "The root square is its transpose, less 1 and times {order}.",
    "magic-step.hire-pairs": (
        "Lay one on the other. No pair comes twice, so neither will any sum."
    ),
    "magic-step.hire-add": "Add the pairs of row {row}.",
    "magic-step.product-outer": (
        "Cut the square into blocks of {inner}×{inner}, numbered as a magic square of order "
        "{outer}."
    ),
    "magic-step.product-inner": "Block 1 takes a magic square of order {inner}.",
    "magic-step.product-copy": "Block {turn} takes the same square, with {raised} added.",
    "magic-step.pattern-template": (
        "In {author}'s template every line adds up to {total}, whatever the letters stand for."
    ),
    "magic-step.pattern-values": "Choose values that make the numbers consecutive: {values}.",
    "magic-step.pattern-cell": "At {cell}, {formula} = {number}.",
    "magic-step.progression": (
        "Put {first} for 1, and go on in steps of {increment}. Every line changes alike, so "
        "the square stays magic."
    ),
    "magic-step.whole-pandiagonal": (
        "Each number is made of two digits, and each digit is laid out to balance the broken "
        "diagonals too."
    ),
    "magic-step.whole-random": (
        "This square was drawn at random, so no rule gives it cell by cell."
    ),
    "magic-step.whole-remainder": (
        "All the numbers are shifted alike, and one cell in each line takes what remains of "
        "the sum."
    ),
    "magic-step.long-diagonals": (
        "The shortcut: mark only the two long diagonals, to stay as they are."
    ),
    # Lessons
    "lesson.magic-two-diagonals": (
        "The mistake: keep only the two long diagonals and exchange the rest. It works at "
        "order 4, and fails at order 8."
    ),
    "moral.magic-two-diagonals": (
        "The right method keeps the diagonals of every 4×4 block, which is half of each row "
        "and column."
    ),
    "lesson-step.four-works": (
        "At order 4 the checker passes it, since the long diagonals are half of every line. "
        "Now the same at order 8."
    ),
    # The page
    "show-method": "{method}",
    "show-direction": "{method}, {direction}",
    "bad-date": "Choose a date first.",
    "designed": "A magic square of order 10 with {date} at its centre.",
    "designed.repeats": (
        "A square holds each number once, so the number that {date} repeats is pinned only once."
    ),
    "hint.magic": "{number} at {cell} leads to a magic square.",
    "page.magic": "Magic squares",
    "page.baizi-title": "The Baizi square",
    "page.order": "Order",
    "page.new-puzzle": "New puzzle",
    "page.baizi": "Show Macao's square",
    "page.date": "A date to pin",
    "page.design": "Design your own",
    "page.goal-magic": (
        "Type 1 to {total} so that every row, column and diagonal adds up to {constant}."
    ),
    "page.progress-magic": "Numbers written: {done} of {total}.",
    "page.row-sum": "Sum of row {n}",
    "page.col-sum": "Sum of column {n}",
    "page.diagonal-sum": "Sum of the diagonal",
    "page.show-magic-two-diagonals": "Lesson: only two diagonals",
    "option.magic.order": "The order that the square must have.",
    "wrong-order.asked": "The square has order {order}, not {wanted}.",
    "empty-cells": "The square is not finished: {count:# cell is/# cells are} empty, at {named}.",
    "repeats.number": "{number} appears {times} times, at {named}.",
    "repeats.more": "More numbers are repeated.",
    "read-one-line": "the numbers of one line are the square's, row by row",
    "read-of-worksheet": "in the worksheet, {note}",
    "limit.repeats-order": "order {most}, to tell whether a worksheet forces a square's repeats",
}
