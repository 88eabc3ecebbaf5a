"""`damero regions`."""

from damero import regions
from damero.api.commands import (
    BASE,
    CELL,
    COLUMNS,
    EXERCISE_COUNT,
    KEY,
    LEVEL,
    LIMIT,
    NUMBER,
    PROOF,
    QUEENS_TO_CHECK,
    SEED,
    STEPS,
    TIMEOUT,
    TITLE,
    WHY,
    Argument,
    Command,
    Files,
    Option,
    Value,
)
from damero.formats import write, write_list

_PUZZLE_VALUE = Value("puzzle", names_file=True)
_PUZZLE = Argument("puzzle", _PUZZLE_VALUE, is_spared=True)
_SIDE = Argument("side", NUMBER, required=False)
_MARKS = (Option("--pin", CELL, repeats_as="pins"), Option("--cross", CELL, repeats_as="crosses"))
_LETTERS = Option("--letters")
_THREADS = Option("--threads", NUMBER)

COMMANDS = (
    Command(
        "place",
        regions.place,
        [Files("puzzle", _PUZZLE_VALUE), *_MARKS, STEPS, WHY, PROOF, _LETTERS, TIMEOUT, _THREADS],
        examples=[
            "regions place screenshot.png",
            "regions place ABBB/AACB/DCCC/DDDC --steps",
            "regions place puzzles/ --out levels.csv",
        ],
    ),
    Command(
        "hint",
        regions.hint,
        [_PUZZLE, *_MARKS, _LETTERS, TIMEOUT],
        examples=["regions hint screenshot.png", "regions hint puzzle.txt --pin 1,3 --cross 4,1"],
    ),
    Command(
        "puzzle",
        regions.puzzle,
        [_SIDE, LEVEL, KEY, _LETTERS, SEED, TIMEOUT],
        examples=["regions puzzle 8", "regions puzzle 10 --level hard --out new.png --key key.png"],
    ),
    Command(
        "sheet",
        regions.sheet,
        [_SIDE, EXERCISE_COUNT, LEVEL, TITLE, KEY, _LETTERS, SEED, TIMEOUT],
        examples=["regions sheet --out sheet.pdf --key key.pdf", "regions sheet 6 --level easy"],
        formats=write.PAPER_FORMATS,
    ),
    Command(
        "check",
        regions.check,
        [_PUZZLE, QUEENS_TO_CHECK, COLUMNS, BASE, _LETTERS],
        examples=["regions check puzzle.txt 1,2 2,4 3,1 4,3", "regions check puzzle.txt answers/"],
    ),
    Command(
        "count",
        regions.count,
        [_PUZZLE, *_MARKS, TIMEOUT, _THREADS],
        examples=["regions count puzzle.txt"],
    ),
    Command(
        "list",
        regions.solutions,
        [_PUZZLE, *_MARKS, LIMIT, _LETTERS, TIMEOUT, _THREADS],
        examples=["regions list puzzle.txt --limit 10"],
        formats=write_list.FORMATS,
    ),
    Command(
        "export",
        regions.export,
        [_PUZZLE, *_MARKS],
        examples=["regions export puzzle.txt --out puzzle.cnf"],
        formats=write.FORMULA_FORMATS,
    ),
)
