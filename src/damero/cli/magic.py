"""`damero magic`."""

import sys
from typing import Any

import damero.magic as api
from damero.api.answers import report_of
from damero.cli.commands import argument, attach, command
from damero.cli.dialogue import Dialogue
from damero.cli.grammar import Command, Group
from damero.formats import write_table
from damero.formats.report import Grid

magic = Group("magic", examples=["magic make 5", "magic baizi"])


def _ask() -> None:
    order: Any = Dialogue().last("ORDEN?")
    answer = api.ask(order)
    if isinstance(answer, api.Square) and isinstance(grid := report_of(answer).data, Grid):
        sys.stdout.writelines(write_table.aligned(grid))
        print(f"SUMA: {answer.constant}")
    else:
        print("No es posible")


attach(magic, Command("ask", callback=_ask, examples=["magic ask"]))
attach(magic, command("make", api.make, argument("order", "order"), examples=["magic make 5"]))
attach(magic, command("baizi", api.baizi, examples=["magic baizi"]))
attach(
    magic,
    command("check", api.check, argument("square", "file"), examples=["magic check square.csv"]),
)
