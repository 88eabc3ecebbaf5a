"""`damero knight`."""

from typing import Any

import damero.knight as api
from damero.cli.commands import argument, attach, command, option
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


attach(knight, Command("ask", callback=_ask, examples=["knight ask"]))
attach(
    knight,
    command(
        "move",
        api.move,
        argument("source", "from"),
        argument("destination", "to"),
        option("--board", "board"),
        examples=["knight move f1 e3", "knight move 1,1 2,3 --board 5x8"],
    ),
)
