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
    "option.magic.clues": "How many numbers to show; with few, it may need a guess.",
    "option.magic.require": "A property that the square must have: {names}.",
    "option.magic.given": (
        "The worksheet. Its clues must be kept; a repeat that they force is no fault."
    ),
    "option.magic.repeats": "Numbers may repeat.",
    "help.magic.complete": (
        "Complete a square of 1 to N², or of chosen numbers.\nIn a file, an empty cell is blank, "
        "a dot, _ or ?; or 0, unless that is one of the numbers."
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
    "bad-puzzle-order": "A new puzzle's order must be from 3 to 8, not {order}.",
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
        "The cell {way}, {taken}, is taken, so {number} goes just {back} the last number, at "
        "{cell}."
    ),
    "magic-step.natural": (
        "Write 1 to {last} in reading order. The diagonals are right already; the upper rows "
        "are too small and the lower ones too large."
    ),
    "magic-step.diagonal-mark": (
        "Shade both diagonals of every 4×4 block. These cells, half of each row and column, stay "
        "as they are."
    ),
    "magic-step.exchange": (
        "{low} is not shaded, so it changes places with {high}, its opposite through the centre."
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
    "magic-step.staircase-run.inside": (
        "Write {first} to {last} on a slant, up and to the right. This one fits in the square."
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
        "Shade the diamond between the middles of the sides: it has room for just the odd numbers."
    ),
    "magic-step.lozenge-odd": "Write {numbers} in the diamond, up and to the right.",
    "magic-step.lozenge-even": (
        "Carry the slant of {odd} on round the edges, into the corners, with {numbers}."
    ),
    "magic-step.symmetry-mark": (
        "In the top left quadrant, shade half the cells of each row and column."
    ),
    "magic-step.symmetry-mirror": (
        "Mirror the shading into the other quadrants, so that every line will take as many low "
        "numbers as high ones."
    ),
    "magic-step.symmetry-forwards": (
        "Counting forwards from the first cell, fill the unshaded cells of row {row}."
    ),
    "magic-step.symmetry-backwards": (
        "Counting backwards from the last cell, fill the shaded cells of row {row}."
    ),
    "magic-step.lux-letters": (
        "Give each 2×2 block a letter: {rows} rows of blocks take L, one takes U, and the rest X."
    ),
    "magic-step.lux-letters.no-x": (
        "Give each 2×2 block a letter: {rows} rows of blocks take L, and the last takes U."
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
        "To tell them apart, lay out 0 to 3 in every block so that all lines get the same total. "
        "Each block's number stays in its corner."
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
    "magic-step.hire-root.odd": (
        "The root square is its mirror image, less 1 and times {order}. The primary numbers stay "
        "in the corners."
    ),
    "magic-step.hire-root.even": (
        "The root square is its transpose, less 1 and times {order}. The primary numbers stay in "
        "the corners."
    ),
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
    "magic-step.sums": "Done: every row, column and diagonal adds up to {constant}.",
    "reckoning": "That is: {sums}",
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
        "The shortcut: shade only the two long diagonals, to stay as they are."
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
    "show-direction": "{method}, {direction}",
    "bad-date": "Choose a date first.",
    "designed": "A magic square of order 10 with {date} at its centre.",
    "hint.magic": "{number} at {cell} leads to a magic square.",
    "page.magic": "Magic squares",
    "page.order": "Order",
    "page.new-puzzle": "New puzzle",
    "page.baizi": "Macao's Baizi square",
    "page.date": "A date",
    "page.design": "At the centre",
    "page.goal-magic": (
        "Type {to_type} so that every row, column and diagonal adds up to {constant}."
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
    "repeats.only": "{fault} If numbers may repeat, add --repeats.",
    "on-page.repeats.only": "{fault}",
    "written-sum": "The written sum is wrong: it is {sum}, not {written}.",
    "written-sum.line": (
        "The sum written on line {line} is wrong: it should be {sum}, not {written}."
    ),
    "other-sum": "The lines add up to {sum}, but the worksheet asks for {wanted}.",
    "read-one-line": "the numbers of one line are the square's, row by row",
    "read-of-worksheet": "in the worksheet, {note}",
    "limit.repeats-order": "order {most}, to tell whether a worksheet forces a square's repeats",
    "in-line.row": "row {n}",
    "in-line.column": "column {n}",
    "in-line.descending": "the diagonal from the top left",
    "in-line.rising": "the diagonal from the top right",
    "line.broken": "The broken diagonal through {cell} and {other}",
    "in-line.broken": "the broken diagonal through {cell} and {other}",
    "line.pair": "The pair of {cell} and {other}",
    "in-line.pair": "the pair of {cell} and {other}",
    "line.centre": "The centre",
    "in-line.centre": "the centre",
    "line-times": "{line} ({times} times)",
    "metavar.date": "DATE",
    "metavar.numbers": "A,B,…",
    "help.magic.solve": (
        "Solve an exercise with any numbers.\nThey may be whole, negative, decimals or "
        "fractions. In a file, an empty cell is blank, a dot, _ or ?; 0 is a number."
    ),
    "help.magic.sheet": (
        "Make a page of exercises to print, with its key.\nThey are of order N, from 3 to 8; by "
        "default 3."
    ),
    "help.magic.birthday": (
        "Make a magic square with a date in it.\nWrite the date as 22/12/1887 or 1887-12-22."
    ),
    "help.magic.list": (
        "List the squares that keep the given numbers.\nWith --out, x.pdf, x.svg, x.png or x.tex "
        "is a gallery of them."
    ),
    "option.magic.numbers": "The numbers to use, or a file of them. They may repeat.",
    "option.magic.known-sum": "The sum of each line, if it is known.",
    "option.magic.kind": "The numbers: {names}. The last is 1 to N².",
    "option.magic.working": "Add the working to the key; or with no --key, print it.",
    "option.magic.birthday-order": (
        "4, with the date as the top row; or 6, 8, 10, …, with it at the centre."
    ),
    "method.algebra": "algebra",
    "method.relabelling": "relabelling",
    "condition.numbers": "with {numbers}",
    "condition.sum": "with the sum {sum}",
    "condition.any": "with any numbers",
    "condition.different": "of different whole numbers",
    "condition.clues": "with {clues:# clue/# clues}",
    "condition.given": "with the clues given",
    "condition.repeats": "in which numbers may repeat",
    "numbers.one": "the number {least}",
    "numbers.run": "the numbers {least} to {largest}",
    "numbers.progression": "the numbers {least} to {largest} in steps of {step}",
    "numbers.many": "{count} chosen numbers from {least} to {largest}",
    "numbers.listed": "the numbers {numbers}",
    "subject.sheet": "a sheet of {count:# exercise/# exercises} of order {order}",
    "subject.birthday.top": "a magic square with the date {date} as its top row",
    "subject.birthday": "a magic square of order {order} with the date {date} at its centre",
    "solutions.one": "This is the only solution.",
    "solutions.many": "There are infinitely many solutions, and this is one of them.",
    "try-solve": "Other numbers would work: {command}",
    "try-solve.file": (
        'Other numbers would work: write a dot in each empty cell, and give the file to "damero '
        'magic solve".'
    ),
    "contradiction": (
        "These lines contradict one another. On one side take {one}; on the other, {another}. "
        "Both sides have the same empty cells, so their given numbers should add up alike; but "
        "they come to {first} and {second}."
    ),
    "contradiction.full": (
        "Two full lines contradict each other: {one} adds up to {first}, but {another} to {second}."
    ),
    "contradiction.sum": "{line} is full and adds up to {n}, not {sum}.",
    "contradiction.lacking": (
        "These lines contradict one another. On one side take {one}; on the other, {another}. "
        "Both sides have the same empty cells; but for every line to add up to {sum}, those must "
        "come to {first} on one side and to {second} on the other."
    ),
    "contradiction.pairs": (
        "Whatever fills the empty cells, these cannot all have their sums: {lines}."
    ),
    "uneven-total": (
        "The numbers add up to {total}, so each row would have to add up to {share}; and no "
        "{order} of them do."
    ),
    "unpaired": (
        "Opposite cells must all add up alike, so the least number goes with the largest, and so "
        "on inwards; but {least} and {largest} do not add up to the same as {one} and {partner}."
    ),
    "out-of-range.set": "{number} at {cell} is not one of the numbers.",
    "number-twice.more": (
        "{number} is given at {cells}, but the numbers have it only {times} times."
    ),
    "line-sum.absent": "{line} needs {n} to reach {constant}, and that is not one of the numbers.",
    "other-numbers": "The numbers are not those that were asked for.",
    "beyond-the-searches": (
        "No search here takes a pandiagonal square of such numbers with more than {most} empty "
        "cells."
    ),
    "too-few-clues.level": (
        "A line with one gap fills just one cell, so at this level there must be {least} clues "
        "or more."
    ),
    "no-such-worksheet": (
        "None of {tries} tries gave that level with that many clues; change --clues, or leave it "
        "out."
    ),
    "puzzle-task.no-sum": (
        "Use 1 to {last}, once each, so that every row, column and diagonal has the same sum."
    ),
    "what.numbers": "Each of the numbers",
    "bad-numbers": '"{given}" is neither a list of numbers, such as 2,3,5, nor a file.',
    "number-count": "A square of order {order} takes {cells:# number/# numbers}, not {given}.",
    "conflict.numbers": (
        "A method needs numbers in equal steps; leave --method and --direction out."
    ),
    "file.no-numbers": "it holds no list of numbers",
    "file.zeros": (
        "it has {count} zeros and no empty cell, and here 0 is a number; write a dot (None in "
        "Python) in each empty cell"
    ),
    "read-zeros-empty": "each 0 is an empty cell",
    "read-day-first": "the date is day first: day {day} of month {month}",
    "bad-date.form": (
        '"{given}" cannot be read as a date; write it in figures with its whole year, as '
        "22/12/1887 or 1887-12-22."
    ),
    "bad-date.day": 'The calendar has no date "{given}".',
    "bad-birthday-order": "A date's square must have an even order from 4 up, not {order}.",
    "birthday.quarters": "So does each of the four quarters.",
    "birthday.not-positive": (
        "This date leaves too little room for different numbers that are all above 0."
    ),
    "birthday.centre": "The centre reads century, year, month and day, as on Macao's monument.",
    "birthday.normal": "It holds 1 to {last}, once each.",
    "birthday.changed": (
        "With this date it cannot hold just 1 to {last}: it has {added} in place of {dropped}."
    ),
    "birthday.changed.many": (
        "With this date it cannot hold just 1 to {last}: its numbers run from {least} to {largest}."
    ),
    "bad-choice.number-kind": 'There is no kind of number "{given}"; {advice}',
    "number-kind.whole": "whole",
    "number-kind.negative": "negative",
    "number-kind.decimal": "decimal",
    "number-kind.fraction": "fraction",
    "number-kind.normal": "normal",
    "sheet.title": "Magic squares",
    "sheet.sum": "Sum",
    "sheet.rule.whole": (
        "Fill in the empty cells so that every row, every column and both diagonals have the "
        "same sum."
    ),
    "sheet.rule.negative": (
        "Fill in the empty cells so that every row, every column and both diagonals have the "
        "same sum. The numbers may be positive, negative or zero."
    ),
    "sheet.rule.decimal": (
        "Fill in the empty cells with decimals, so that every row, every column and both "
        "diagonals have the same sum."
    ),
    "sheet.rule.fraction": (
        "Fill in the empty cells with fractions, so that every row, every column and both "
        "diagonals have the same sum. Simplify your answers."
    ),
    "sheet.rule.normal": (
        "Use each number from 1 to {last} once, so that every row, every column and both "
        "diagonals have the same sum."
    ),
    "sheet.find-the-sum": "Where the sum is not given, work it out too.",
    "working.start": "Start from the given numbers.",
    "working.start.empty": "No number is given.",
    "working.sum": "The sum is {sum}.",
    "working.full": "{line} is full: {sum}. So every line must add up to {number}.",
    "working.full.pair": (
        "{line} is known: {sum}. Every pair adds up alike, so every line must add up to {number}."
    ),
    "working.gap": "{line} has one gap, so {cell} is {sum}.",
    "working.two": (
        "{line} and {second} have the same sum and share {other}, so their other cells add up "
        "alike: {cell} is {sum}."
    ),
    "working.three": (
        "{line} lacks {lack} and {second} lacks {its}. They share {cell}, and their other gaps "
        "are the two of {third}, which lacks {last}. So twice {cell} is {sum}, and it is "
        "{number}."
    ),
    "working.unused": (
        "{line} lacks {lack}, which the unused numbers make only as {ways}. And {second} lacks "
        "{its}: {its_ways}. They share {cell}, and only {number} suits both."
    ),
    "working.centre": "In a 3×3 square the centre is a third of the sum: {sum} ÷ 3 = {number}.",
    "working.centre.sum": (
        "In a 3×3 square the centre is a third of the sum, so the sum is 3 × {centre} = {number}."
    ),
    "working.centre.ends": (
        "In a 3×3 square the centre is a third of the sum, so the ends of {line} add up to twice "
        "the centre: {sum}. The centre is {number}."
    ),
    "working.elimination": (
        "No simple rule helps, so set many lines against each other: {one} against {another}. "
        "Every other empty cell cancels out, and {cell} is {number}."
    ),
    "working.elimination.sum": (
        "No simple rule helps, so set many lines against each other: {one} against {another}. "
        "Every empty cell cancels out, and the sum is {number}."
    ),
    "working.choose": "Nothing fixes {cell}, so choose a number for it: {number}.",
    "working.choose.many": "Nothing fixes these {count} cells, so choose numbers for them.",
    "working.try": (
        "No rule helps here, so try each unused number at {cell}. Only {number} leads to a square."
    ),
    "working.wrong": "But now {line} adds up to {total}, not {target}. So there is no solution.",
    "magic-step.whole-search": (
        "No method suits these numbers, so this square was found by a search."
    ),
    "limit.listed-numbers": "{most} numbers in a set",
    "limit.number-spread": "{most} steps from the least of a set's numbers to the largest",
    "limit.property-order": "order {most}, to complete a square with a property",
    "limit.solving-order": "order {most}, for a square of any numbers",
    "limit.solving-pandiagonal": "order {most}, for a pandiagonal square of any numbers",
    "limit.listing-empty": "{most} empty cells, to go through every square; pin more numbers",
    "read-sum": "the file gives the sum as {sum}",
    "solutions.repeats": "Some numbers come more than once, as they must here.",
    "contradiction.centre": (
        "{line} adds up to {sum}. But the middle row, the middle column and both diagonals make "
        "the sum of a 3×3 square three times its centre, and three times {centre} is {thrice}."
    ),
    "contradiction.centre.sum": (
        "The middle row, the middle column and both diagonals make the sum of a 3×3 square three "
        "times its centre; and three times {centre} is {thrice}, not {sum}."
    ),
    "working.gap.pair": (
        "Opposite cells add up to twice the mean of a line, 2 × {constant} ÷ {order}, so {cell} "
        "is {sum}."
    ),
    "working.gap.centre": (
        "The centre is its own opposite, so it is the mean of a line: {constant} ÷ {order} = {sum}."
    ),
    # The classroom
    "help.magic.judge": (
        "Mark a student's program, or a folder of them.\nThe program reads an order N, and prints "
        "a magic square of 1 to N², or that there is none. It may be a source in Python, C, C++ or "
        "Java, or an executable.\nEach program is confined to a folder of its own, unless you add "
        "--trust."
    ),
    "help.magic.example": (
        "Show a model program for the ask dialogue.\nThe language is one of {names}; by default "
        "Python, or that of --out."
    ),
    "option.magic.all": "Try each order five times, for a program that uses chance.",
    "group.order-1": "Order 1",
    "group.order-2": "Order 2",
    "group.odd": "Odd orders",
    "group.doubly-even": "Orders 4, 8, 12, 16 and 20",
    "group.singly-even": "Orders 6, 10, 14 and 18",
    "expected.square": "a square of order {order}, one row a line, with spaces between its numbers",
    "wrong-yes.square": "That is a yes, but there is no magic square of order 2.",
    "wrong-no.square": "That is a no, but there is a magic square of order {order}.",
    "not-normal.lacks": (
        "A square of order {order} must hold the number {number}, and this one does not."
    ),
    "mistake.no-square-at-all": (
        "it says no to every order, which earns no marks. Only order 2 has no square."
    ),
    "mistake.from-zero": "its numbers start at 0. Add 1 to each, so that they run from 1 to N².",
    "mistake.run-together": (
        "its numbers run together, or some cell was never filled. Print a space after each, "
        "since they have up to three digits."
    ),
    "mistake.too-small": (
        "it works only up to some order. Look for an array or a limit that is too small for "
        "order 20."
    ),
    "mistake.order-one": (
        "it refuses order 1, but the number 1 alone is a magic square. Only order 2 has none."
    ),
    "mistake.order-two": "order 2 needs a case of its own, which says that there is no square.",
    "mistake.only-odd": (
        "it builds only odd orders. Every even order from 4 has a square too: multiples of 4 by"
        " one method, and the rest by another."
    ),
    "mistake.odd-for-even": (
        "its method works only for odd orders. Multiples of 4 need a second method, and the "
        "other even orders a third."
    ),
    "mistake.two-diagonals": (
        "it treats only the two long diagonals apart, which works at order 4 alone. From order "
        "8, it takes the diagonals of every 4×4 block."
    ),
    "mistake.diagonals-off": (
        "its rows and columns are right, but the diagonals must add up too. Check where the "
        "method starts, and what it does in the middle row."
    ),
    "mistake.family.odd": "its method for odd orders is missing or wrong.",
    "mistake.family.doubly-even": "its method for multiples of 4 is missing or wrong.",
    "mistake.family.singly-even": (
        "its method for orders such as 6 and 10 is missing or wrong. They are even but not "
        "multiples of 4, and need one of their own."
    ),
    "example.magic.about": (
        "Read an order n, and print a magic square: the numbers from 1 to n * n, with the same "
        "sum in each row, column and long diagonal. Rows and columns count from 0."
    ),
    "example.magic.odd": (
        "An odd order. Start in the middle of the top row, and go up and to the right, coming "
        "back in at the opposite edge. After every n numbers that cell is taken, so go down "
        "instead."
    ),
    "example.magic.fours": (
        "A multiple of 4. Write the numbers in reading order, and keep those on the diagonals "
        "of each 4 by 4 block. Change each other one for its complement, n * n + 1 - number."
    ),
    "example.magic.core": (
        "To fit inside a border, it can leave a margin round it, and have all its numbers raised."
    ),
    "example.magic.border": (
        "The border, for orders 6, 10, 14 and so on. It takes the smallest and the largest "
        "numbers, in pairs that add up to n * n + 1 and face each other across the square."
    ),
    "example.magic.letters": (
        "A letter says where each small number goes: P and Q are the two top corners, and T, B,"
        " L and R the top, bottom, left and right sides. Ten letters make the border of order "
        "6. Each eight more add as much to one side as to the opposite one."
    ),
    "example.magic.two": "Order 2 is the only one with no magic square.",
    "example.magic.inside": (
        "Inside goes a square of order n - 2, above the small numbers of the border."
    ),
    "mistake.every-family": (
        "every family of orders goes wrong, so look first at what they share: how the grid is "
        "made, filled and printed."
    ),
    # Reasons
    "too-few-clues.two": (
        "Two clues are never enough at this order: of its {count} squares, any two numbers that"
        " one has in two cells, another has there too."
    ),
    "no-completion.low": (
        "Together, {lines} still need {need}. With the largest numbers that are left, their "
        "empty cells give only {reach}{shared}."
    ),
    "no-completion.high": (
        "Together, {lines} need only {need} more. Even with the least numbers that are left, "
        "their empty cells give {reach}{shared}."
    ),
    "shared-cells": ", counting a cell once for each of these lines that it is in",
    "no-completion.forced": (
        "The sums force {n:# more number/# more numbers}, and then there is a contradiction. {why}"
    ),
    "why-magic.lack": "{line} needs {need} in its {gaps:# empty cell/# empty cells} to make {sum}.",
    "why-magic.stuck": "{lacks} The numbers that are left cannot make that up: a dead end.",
    "why-magic.no-number": (
        "{lacks} None of the numbers that are left suits all that at {cell}: a dead end."
    ),
    "why-magic.one-number": "{lacks} Of the numbers that are left, only {names} can be at {cell}.",
    "why-magic.numbers": (
        "{lacks} Of the numbers that are left, {cell} can only hold one of {names}."
    ),
    "why-magic.forced": "So {cell} is {n}.",
    "why-magic.tried": "Suppose that {cell} is {n}.",
    "why-magic.full": "{lacks} That is a dead end.",
    "page.method-siamese": "The Siamese method",
    "page.method-staircase": "Bachet's terraces",
    "page.method-lozenge": "The lozenge method",
    "page.method-symmetry": "The symmetry method",
    "page.method-diagonal": "The diagonal method",
    "page.method-enlargement": "Enlargement",
    "page.method-strachey": "Strachey's method",
    "page.method-lux": "Conway's LUX method",
    "page.method-de-la-hire": "De la Hire's method",
    "page.method-concentric": "Concentric squares",
    "page.method-product": "The product of two squares",
    "page.method-pattern": "The pattern method",
    "page.method-border": "Adding a border",
    "page.square-mode": "Fill a square",
    "page.exercise-mode": "Solve my exercise",
    "page.goal-exercise": (
        'Type the numbers that your exercise gives, such as 7, -2, 0.5 or 3/4. "Finish it" '
        "works out the rest."
    ),
    "page.progress-exercise": "Numbers written: {done} of {total}.",
    "page.known-sum": "The sum, if it is given",
    "page.show-working": "A pupil's working",
    "page.keys-typing": (
        "Type a number in a cell. Tab or Enter goes to the next, the arrows move about, and "
        "Escape leaves the square."
    ),
    "page.birthday-title": "Birthday squares",
    "page.birthday": "In the top row",
    "page.number-kind": "Numbers",
    "page.choice-whole": "Whole",
    "page.choice-negative": "Negative too",
    "page.choice-decimal": "Decimals",
    "page.choice-fraction": "Fractions",
    "page.choice-normal": "1 to N²",
    "designed.top-row": (
        "A magic square with {date} in its top row. Every line adds up to {constant}."
    ),
    "line-sum.over": "{line} adds up to {n} already, so it will go over {constant}.",
    "too-many-digits": "That needs a number of more than nine digits, which the page cannot hold.",
    "on-page.no-such-worksheet": "None of {tries} tries gave that level.",
    "what.pin.typed": "The number in {cell}",
    "page.with-repeats": "Some numbers come more than once.",
}
