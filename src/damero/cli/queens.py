"""`damero queens`."""

from typing import Any

import damero.queens as api
from damero.api.answers import report_of
from damero.cli import terminal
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
    repeated,
)
from damero.cli.dialogue import Dialogue
from damero.cli.grammar import Command, Group
from damero.core.cell import NUMBERS, as_cells
from damero.formats import write_list, write_text

queens = Group("queens", examples=["queens place", "queens count 12"])
POSITION = (
    option("--queens"),
    repeated("--pin", "pins", "cell"),
    option("--pin-file", "file"),
    repeated("--block", "blocks", "cell"),
    option("--diagonals"),
)


def _ask(seed: Any, steps: bool) -> None:
    wanted: Any = Dialogue().last("N?")
    answer = api.ask(wanted, seed=seed)
    if steps:
        for lines in write_text.step_blocks(report_of(answer), terminal.style()):
            terminal.show(lines)
    if isinstance(answer, api.Placement):
        print("Si es posible")
        print(*map(NUMBERS.cell, as_cells(answer.queens)))
    else:
        print("No es posible")


attach(
    queens,
    command(
        "place",
        api.place,
        BOARDS,
        *POSITION,
        RANDOM,
        SEED,
        STEPS,
        *LIMITS,
        examples=["queens place", "queens place 12 --pin 1,1", "queens place 5x8 --queens 4"],
    ),
    command(
        "list",
        api.solutions,
        BOARD,
        *POSITION,
        option("--limit"),
        flag("--up-to-symmetry"),
        *LIMITS,
        examples=["queens list 6", "queens list --up-to-symmetry"],
        formats=write_list.FORMATS,
    ),
    command(
        "count",
        api.count,
        BOARD,
        *POSITION,
        flag("--up-to-symmetry"),
        option("--checkpoint", "file"),
        option("--cluster", "address"),
        *LIMITS,
        examples=["queens count 12", "queens count 20 --checkpoint twenty.json"],
    ),
    command(
        "check",
        api.check,
        argument("cells", "cell-or-file", many=True),
        option("--board", "board"),
        option("--queens", help="queens-expected"),
        flag("--columns"),
        examples=[
            "queens check a1 c2 e3",
            "queens check 2 4 1 3 --columns",
            "queens check homework/",
        ],
    ),
    Command("ask", callback=_ask, params=[SEED, STEPS], examples=["queens ask"]),
)
