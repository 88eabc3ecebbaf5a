"""`damero magic`."""

from damero import magic
from damero.api.answers import numbers_of
from damero.api.commands import (
    FILE,
    NAME,
    NUMBER,
    RANDOM,
    SEED,
    STEPS,
    THREADS,
    TIMEOUT,
    UP_TO_SYMMETRY,
    Argument,
    Command,
    Console,
    Dialogue,
    Files,
    Option,
    Value,
)
from damero.formats import write_table
from damero.formats.report import Grid
from damero.puzzles.magic import methods, properties
from damero.puzzles.magic.methods.siamese import DIRECTIONS

_ORDER = Value("order")
_ORDER_OR_FILE = Value("order-or-file", names_file=True)
_PINS = Option("--pin", Value("pin"), repeats_as="pins")


def _ask(console: Console) -> None:
    answer = magic.ask(console.ask_last("ORDEN?"))
    if not isinstance(answer, magic.Square):
        console.write("No es posible")
        return
    for lines in write_table.aligned(Grid(numbers_of(answer))):
        console.write(lines.removesuffix("\n"))
    console.write(f"SUMA: {answer.constant}")


COMMANDS = (
    Command(
        "make",
        magic.make,
        [
            Argument("order", _ORDER),
            Option("--method", NAME, choices=[method.name for method in methods.TABLE]),
            Option("--direction", NAME, choices=list(DIRECTIONS)),
            Option("--pandiagonal"),
            Option("--associative"),
            RANDOM,
            Option("--first", NUMBER),
            Option("--increment", NUMBER),
            Option("--sum", NUMBER),
            STEPS,
            SEED,
            TIMEOUT,
            THREADS,
        ],
        examples=["magic make 5", "magic make 10 --method lux", "magic make 4 --sum 100"],
    ),
    Command(
        "baizi", magic.baizi, [RANDOM, SEED, TIMEOUT, THREADS], examples=["magic baizi --random"]
    ),
    Command(
        "complete",
        magic.complete,
        [Files("grid", _ORDER_OR_FILE), _PINS, SEED, TIMEOUT, THREADS],
        examples=["magic complete 6 --pin 1,1=25 --pin 1,2=12", "magic complete grid.csv"],
    ),
    Command(
        "count",
        magic.count,
        [Argument("grid", _ORDER_OR_FILE), _PINS, UP_TO_SYMMETRY, TIMEOUT, THREADS],
        examples=["magic count 4 --up-to-symmetry", "magic count 4 --pin 1,1=1"],
    ),
    Command(
        "puzzle",
        magic.puzzle,
        [
            Argument("order", _ORDER),
            Option("--clues", NUMBER),
            Option("--key", FILE),
            SEED,
            TIMEOUT,
            THREADS,
        ],
        examples=["magic puzzle 4", "magic puzzle 5 --out sheet.csv --key key.csv"],
    ),
    Command(
        "check",
        magic.check,
        [
            Files("square"),
            Option("--order", NUMBER),
            Option("--require", NAME, repeats_as="require", choices=properties.NAMES),
            Option("--given", FILE, is_spared=True),
        ],
        examples=["magic check square.csv", "magic check answer.csv --given sheet.csv"],
    ),
    Command(
        "methods",
        magic.methods,
        [Argument("order", _ORDER, required=False)],
        examples=["magic methods", "magic methods 10"],
    ),
    Dialogue("ask", _ask, [], examples=["magic ask"]),
)
