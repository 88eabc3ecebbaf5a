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
    "magic-step.ring-row": "{low} goes at {cell} and {high} faces it, adding {pair} to their row.",
}
