WORDS = {
    "subject.move": "a knight's move from {cell} to {other} on the {board} board",
    "what.row": "The row",
    "bad-file-letter": 'The column must be one letter, such as e, not "{given}".',
    "not-a-move": (
        "From {cell} to {other} is {rows:# row/# rows} and {cols:# column/# columns}; a "
        "knight goes 2 one way and 1 the other."
    ),
    "not-a-move.still": "The knight must leave {cell}: staying put is not a move.",
}
