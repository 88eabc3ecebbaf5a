"""`damero rooks`."""

from damero import rooks
from damero.cli.commands import BOARD, CELL, LIMIT, STEPS, TIMEOUT, Argument, Command, Files, Option

COMMANDS = [
    Command(
        "place",
        rooks.place,
        [Files("board", BOARD, required=False), STEPS, TIMEOUT],
        examples=["rooks place 5"],
    ),
    Command("list", rooks.solutions, [Argument("board", BOARD), LIMIT], examples=["rooks list 3"]),
    Command("count", rooks.count, [Argument("board", BOARD)], examples=["rooks count 5"]),
    Command(
        "check",
        rooks.check,
        [Argument("board", BOARD), Option("--rook", CELL, repeats_as="rooks")],
        examples=["rooks check 2 --rook 1,1 --rook 1,2"],
    ),
]

EXAMPLES = ["rooks place 5"]
