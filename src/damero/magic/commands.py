"""`damero magic`."""

from damero import magic
from damero.cli.commands import (
    ALL_SOLUTIONS,
    ESTIMATING,
    FILE,
    IDLE_THREADS,
    LIMIT,
    NAME,
    NUMBER,
    PUZZLE_OPTIONS,
    RANDOM,
    SEED,
    SHEET_OPTIONS,
    STEPS,
    THREADS,
    TIMEOUT,
    UP_TO_SYMMETRY,
    WHY,
    Argument,
    Command,
    Console,
    Dialogue,
    Files,
    Option,
    Value,
    judge_commands,
    typed_answer,
)
from damero.files import write
from damero.files.report import Grid
from damero.files.write import to_list, to_table
from damero.magic import constructions, properties
from damero.magic.constructions.siamese import DIRECTIONS
from damero.magic.number_set import KINDS
from damero.results import numbers_of

_ORDER = Value("order")
_ORDER_OR_FILE = Value("order-or-file", names_file=True)
_PINS = Option("--pin", Value("pin"), repeats_as="pins")
_SET = [
    Option("--numbers", Value("numbers", names_file=True)),
    Option("--first", NUMBER),
    Option("--increment", NUMBER),
]
_PROPERTIES = [Option("--pandiagonal"), Option("--associative")]
_COMPLETING = [_PINS, *_SET, *_PROPERTIES]


def _ask(console: Console) -> None:
    answer = magic.ask(console.ask_last("ORDEN?"))
    if not isinstance(answer, magic.Square):
        console.write("No es posible")
        return
    for lines in to_table.aligned(Grid(numbers_of(answer))):
        console.write(lines.removesuffix("\n"))
    console.write(f"SUMA: {answer.constant}")


COMMANDS: tuple[Command | Dialogue, ...] = (
    Command(
        "make",
        magic.make,
        [
            Argument("order", _ORDER),
            Option("--method", NAME, choices=[method.name for method in constructions.TABLE]),
            Option("--direction", NAME, choices=list(DIRECTIONS)),
            *_PROPERTIES,
            RANDOM,
            *_SET,
            Option("--sum", NUMBER),
            STEPS,
            SEED,
            TIMEOUT,
            IDLE_THREADS,
        ],
        examples=["magic make 5", "magic make 10 --method lux", "magic make 4 --sum 100"],
    ),
    Command(
        "check",
        magic.check,
        [
            Files("square", typed_out=typed_answer),
            Option("--order", NUMBER),
            Option("--require", NAME, repeats_as="require", choices=properties.NAMES),
            Option("--given", FILE, is_spared=True),
            Option("--repeats"),
            Option("--multiplication"),
            *ALL_SOLUTIONS,
        ],
        examples=[
            "magic check 8 1 6 3 5 7 4 9 2",
            "magic puzzle 4 --out sheet.csv --key key.csv",
            "magic check key.csv --given sheet.csv",
        ],
        marks_work=True,
    ),
    Command(
        "solve",
        magic.solve,
        [
            Files("grid", _ORDER_OR_FILE),
            _PINS,
            Option("--sum", NUMBER, help="magic.known-sum"),
            *_PROPERTIES,
            STEPS,
            WHY,
            TIMEOUT,
            IDLE_THREADS,
        ],
        examples=[
            "magic solve 3 --pin 1,1=7 --pin 2,2=6 --pin 3,2=10 --steps",
            "magic solve 3 --pin 1,1=1/3 --pin 1,2=11/12 --sum 7/4",
            "magic sheet --count 1 --out sample.txt",
            "magic solve sample.txt",
        ],
    ),
    Command(
        "complete",
        magic.complete,
        [Files("grid", _ORDER_OR_FILE), *_COMPLETING, WHY, SEED, TIMEOUT, IDLE_THREADS],
        examples=[
            "magic complete 6 --pin 1,1=25 --pin 1,2=12",
            "magic complete 3 --numbers 7,10,13,17,20,23,27,30,33",
            "magic puzzle 4 --out sample.csv",
            "magic complete sample.csv",
        ],
    ),
    Command(
        "sheet",
        magic.sheet,
        [
            Argument("order", Value("sizes"), required=False),
            Option("--kind", NAME, choices=KINDS),
            Option("--max-sum", NUMBER),
            Option("--clues", NUMBER, help="magic.sheet-clues"),
            *SHEET_OPTIONS,
        ],
        examples=[
            "magic sheet --out sheet.pdf --key key.pdf",
            "magic sheet --kind fraction --level easy",
            "magic sheet --max-sum 20 --versions 4 --outline --out class.pdf --key key.pdf",
        ],
        formats=write.PAPER_FORMATS,
    ),
    Command(
        "puzzle",
        magic.puzzle,
        [Argument("order", _ORDER), Option("--clues", NUMBER), *PUZZLE_OPTIONS, IDLE_THREADS],
        examples=["magic puzzle 4", "magic puzzle 5 --out sheet.csv --key key.csv"],
    ),
    Command(
        "count",
        magic.count,
        [
            Argument("grid", _ORDER_OR_FILE),
            *_COMPLETING,
            UP_TO_SYMMETRY,
            *ESTIMATING,
            TIMEOUT,
            THREADS,
        ],
        examples=[
            "magic count 4 --up-to-symmetry",
            "magic count 4 --pin 1,1=1",
            "magic count 6 --estimate --precision 10%",
        ],
        estimate=magic.estimate,
    ),
    Command(
        "list",
        magic.solutions,
        [
            Argument("grid", _ORDER_OR_FILE),
            *_COMPLETING,
            LIMIT,
            UP_TO_SYMMETRY,
            TIMEOUT,
            IDLE_THREADS,
        ],
        examples=["magic list 3", "magic list 4 --pandiagonal --up-to-symmetry --out all.pdf"],
        formats=to_list.FORMATS,
    ),
    Command(
        "birthday",
        magic.birthday,
        [
            Argument("date", Value("date")),
            Option("--order", NUMBER, help="magic.birthday-order"),
            TIMEOUT,
            IDLE_THREADS,
        ],
        examples=["magic birthday 22/12/1887", "magic birthday 2005-05-05 --order 10"],
    ),
    Command(
        "baizi",
        magic.baizi,
        [RANDOM, SEED, TIMEOUT, IDLE_THREADS],
        examples=["magic baizi --random"],
    ),
    Command(
        "methods",
        magic.methods,
        [Argument("order", _ORDER, required=False)],
        examples=["magic methods", "magic methods 10"],
    ),
    Dialogue("ask", _ask, [], examples=["magic ask"]),
    *judge_commands(
        "magic",
        magic,
        "odd",
        [Option("--require", NAME, help="magic.task-require", choices=["normal"])],
    ),
)

EXAMPLES = [
    "magic make 5",
    "magic solve 3 --pin 1,1=7 --pin 2,2=6 --pin 3,2=10",
    "magic sheet --out sheet.pdf --key key.pdf",
    "magic birthday 22/12/1887",
]
