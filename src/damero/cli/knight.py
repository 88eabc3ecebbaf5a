"""`damero knight`."""

from typing import Any

import damero.knight as api
from damero.cli.commands import (
    BOARD,
    BOARDS,
    LIMITS,
    RANDOM,
    SEED,
    STEPS,
    argument,
    attach,
    command,
    flag,
    option,
)
from damero.cli.dialogue import Dialogue
from damero.cli.grammar import Command, Group

knight = Group("knight", examples=["knight move f1 e3"])
_LETTERS_OR_NUMBER = r"[^\W\d]+|(?:(?<!\d)-)?\d[\d.]*|[^\s,;-]+"


def _ask() -> None:
    print("INPUT")
    dialogue = Dialogue(_LETTERS_OR_NUMBER)
    answers: list[Any] = [dialogue.ask(p) for p in ("SOURCE COL?", "SOURCE ROW?", "DEST COL?")]
    answers.append(dialogue.last("DEST ROW?"))
    legal = api.ask(*answers)
    print("OUTPUT")
    print(f"RESULT: {legal:d}")


attach(
    knight,
    command(
        "move",
        api.move,
        argument("source", "from"),
        argument("destination", "to", required=False),
        option("--board", "board"),
        STEPS,
        examples=["knight move f1 e3", "knight move 1,1 2,3 --board 5x8"],
    ),
    command(
        "path",
        api.path,
        argument("source", "from"),
        argument("destination", "to", required=False),
        option("--board", "board"),
        *LIMITS,
        STEPS,
        examples=["knight path a1 h8", "knight path d4"],
    ),
    command(
        "tour",
        api.tour,
        BOARDS,
        flag("--closed"),
        option("--start", "cell"),
        option("--end", "cell"),
        RANDOM,
        SEED,
        *LIMITS,
        STEPS,
        examples=["knight tour", "knight tour 5x6 --closed", "knight tour 7 --start d4"],
    ),
    command(
        "count",
        api.count,
        BOARD,
        flag("--closed", help="closed-count"),
        *LIMITS,
        examples=["knight count 3x8", "knight count 6 --closed"],
    ),
    command(
        "check",
        api.check,
        argument("tour", "file", many=True),
        option("--board", "board"),
        flag("--closed"),
        examples=["knight check tour.csv --closed"],
    ),
    Command("ask", callback=_ask, examples=["knight ask"]),
)
