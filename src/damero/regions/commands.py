"""`damero regions`."""

from damero import regions
from damero.cli.commands import (
    ALL_SOLUTIONS,
    BASE,
    CELL,
    COLUMNS,
    CROSSES,
    IDLE_THREADS,
    LIMIT,
    NUMBER,
    PROOF,
    PUZZLE_OPTIONS,
    QUEENS_TO_CHECK,
    SHEET_OPTIONS,
    STEPS,
    TIMEOUT,
    WHY,
    Argument,
    Command,
    Files,
    Option,
    Value,
)
from damero.files import write
from damero.files.write import to_list

_PUZZLE_VALUE = Value("puzzle", names_file=True)
_PUZZLE = Argument("puzzle", _PUZZLE_VALUE, is_spared=True)
_MARKS = (Option("--pin", CELL, repeats_as="pins"), CROSSES)
_LETTERS = Option("--letters")

COMMANDS = (
    Command(
        "place",
        regions.place,
        [
            Files("puzzle", _PUZZLE_VALUE),
            *_MARKS,
            STEPS,
            WHY,
            PROOF,
            _LETTERS,
            TIMEOUT,
            IDLE_THREADS,
        ],
        examples=[
            "regions place ABBB/AACB/DCCC/DDDC --steps",
            "regions puzzle 8 --out sample.png",
            "regions place sample.png",
        ],
    ),
    Command(
        "hint",
        regions.hint,
        [_PUZZLE, *_MARKS, _LETTERS, TIMEOUT],
        examples=[
            "regions hint ABBB/AACB/DCCC/DDDC --pin 1,3 --cross 4,1",
            "regions puzzle 8 --out sample.png",
            "regions hint sample.png",
        ],
    ),
    Command(
        "puzzle",
        regions.puzzle,
        [Argument("side", NUMBER, required=False), _LETTERS, *PUZZLE_OPTIONS],
        examples=["regions puzzle 8", "regions puzzle 10 --level hard --out new.png --key key.png"],
    ),
    Command(
        "sheet",
        regions.sheet,
        [Argument("side", Value("sizes"), required=False), _LETTERS, *SHEET_OPTIONS],
        examples=[
            "regions sheet --out sheet.pdf --key key.pdf",
            "regions sheet 5-7 --book --count 12 --paper a5 --out book.pdf",
        ],
        formats=write.PAPER_FORMATS,
    ),
    Command(
        "check",
        regions.check,
        [_PUZZLE, QUEENS_TO_CHECK, *ALL_SOLUTIONS, COLUMNS, BASE, _LETTERS],
        examples=[
            "regions check ABBB/AACB/DCCC/DDDC 1,3 2,1 3,4 4,2",
            "regions puzzle 8 --out sample.txt --key key.txt",
            "regions check sample.txt key.txt",
        ],
        marks_work=True,
    ),
    Command(
        "count",
        regions.count,
        [_PUZZLE, *_MARKS, TIMEOUT, IDLE_THREADS],
        examples=["regions count AAABB/ACCBB/CCCDD/EECDD/EEEDD"],
    ),
    Command(
        "list",
        regions.solutions,
        [_PUZZLE, *_MARKS, LIMIT, _LETTERS, TIMEOUT, IDLE_THREADS],
        examples=["regions list AAABB/ACCBB/CCCDD/EECDD/EEEDD"],
        formats=to_list.FORMATS,
    ),
    Command(
        "export",
        regions.export,
        [_PUZZLE, *_MARKS],
        examples=["regions export ABBB/AACB/DCCC/DDDC --out puzzle.cnf"],
        formats=write.FORMULA_FORMATS,
    ),
)

EXAMPLES = [
    "regions puzzle 8",
    "regions puzzle 8 --out sample.png",
    "regions place sample.png",
    "regions place ABBB/AACB/DCCC/DDDC --steps",
]
