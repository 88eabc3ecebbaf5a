"""`damero magic`."""

import sys
from typing import Any

import damero.magic as api
from damero.api.answers import report_of
from damero.cli.commands import (
    LIMITS,
    RANDOM,
    SEED,
    STEPS,
    argument,
    attach,
    choosing,
    command,
    flag,
    option,
    repeated,
)
from damero.cli.dialogue import Dialogue
from damero.cli.grammar import Command, Group
from damero.formats import write_table
from damero.formats.report import Grid
from damero.puzzles.magic import methods, properties
from damero.puzzles.magic.methods.siamese import DIRECTIONS

magic = Group("magic", examples=["magic make 5", "magic baizi"])
ORDER = argument("order", "order")
PINS = repeated("--pin", "pins", "pin", help="pin-number")


def _ask() -> None:
    order: Any = Dialogue().last("ORDEN?")
    answer = api.ask(order)
    if isinstance(answer, api.Square) and isinstance(grid := report_of(answer).data, Grid):
        sys.stdout.writelines(write_table.aligned(grid))
        print(f"SUMA: {answer.constant}")
    else:
        print("No es posible")


attach(
    magic,
    command(
        "make",
        api.make,
        ORDER,
        choosing([entry.name for entry in methods.TABLE], option("--method", "name")),
        choosing(list(DIRECTIONS), option("--direction", "name")),
        flag("--pandiagonal"),
        flag("--associative"),
        RANDOM,
        option("--first"),
        option("--increment"),
        option("--sum"),
        STEPS,
        SEED,
        *LIMITS,
        examples=["magic make 5", "magic make 10 --method lux", "magic make 4 --sum 100"],
    ),
    command("baizi", api.baizi, RANDOM, SEED, *LIMITS, examples=["magic baizi --random"]),
    command(
        "complete",
        api.complete,
        argument("grid", "order-or-file", many=True),
        PINS,
        SEED,
        *LIMITS,
        examples=["magic complete 6 --pin 1,1=25 --pin 1,2=12", "magic complete grid.csv"],
    ),
    command(
        "count",
        api.count,
        argument("grid", "order-or-file"),
        PINS,
        flag("--up-to-symmetry"),
        *LIMITS,
        examples=["magic count 4 --up-to-symmetry", "magic count 4 --pin 1,1=1"],
    ),
    command(
        "puzzle",
        api.puzzle,
        ORDER,
        option("--clues"),
        option("--key", "file"),
        SEED,
        *LIMITS,
        examples=["magic puzzle 4", "magic puzzle 5 --out sheet.csv --key key.csv"],
    ),
    command(
        "check",
        api.check,
        argument("square", "file", many=True),
        choosing(properties.NAMES, repeated("--require", "require", "name")),
        option("--given", "file"),
        examples=["magic check square.csv", "magic check answer.csv --given sheet.csv"],
    ),
    command(
        "methods",
        api.methods,
        argument("order", "order", required=False),
        examples=["magic methods", "magic methods 10"],
    ),
    Command("ask", callback=_ask, examples=["magic ask"]),
)
