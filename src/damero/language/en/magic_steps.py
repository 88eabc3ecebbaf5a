WORDS = {
    "direction.up-right": "up and to the right",
    "direction.up-left": "up and to the left",
    "direction.down-right": "down and to the right",
    "direction.down-left": "down and to the left",
    "direction.above": "above",
    "direction.below": "below",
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
}
