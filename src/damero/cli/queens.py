"""`damero queens`."""

from typing import Any

import damero.queens as api
from damero.api.answers import Verdict
from damero.cli.commands import LIMITS, SEED, argument, attach, command, option
from damero.cli.dialogue import Dialogue
from damero.cli.grammar import Command, Group
from damero.core.cell import NUMBERS, as_cells

queens = Group("queens", examples=["queens place", "queens count 12"])
BOARD = argument("board", "board", required=False)


def _ask(seed: Any) -> None:
    wanted: Any = Dialogue().last("N?")
    answer = api.ask(wanted, seed=seed)
    if isinstance(answer, api.Placement):
        print("Si es posible")
        print(*map(NUMBERS.cell, as_cells(answer.queens)))
    else:
        print("No es posible")


def _check(cells: tuple[str, ...], **options: Any) -> Verdict:
    return api.check(cells[0] if len(cells) == 1 else cells, **options)


attach(queens, Command("ask", callback=_ask, params=[SEED], examples=["queens ask"]))
attach(
    queens,
    command(
        "place",
        api.place,
        BOARD,
        option("--queens"),
        *LIMITS,
        examples=["queens place", "queens place 12", "queens place 5x8 --queens 4"],
    ),
)
attach(queens, command("count", api.count, BOARD, *LIMITS, examples=["queens count 12"]))
attach(
    queens,
    command(
        "check",
        _check,
        argument("cells", "cell-or-file", many=True),
        option("--board", "board"),
        option("--queens", help="queens-expected"),
        examples=["queens check a1 c2 e3", "queens check 1,2 2,4 3,1 4,3 --queens 4"],
    ),
)
