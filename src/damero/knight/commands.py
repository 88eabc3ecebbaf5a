"""`damero knight`."""

from damero import knight
from damero.cli.commands import (
    ALL_SOLUTIONS,
    BASE,
    BOARD,
    CELL,
    ESTIMATING,
    IDLE_THREADS,
    LIMIT,
    ON_BOARD,
    PUZZLE_OPTIONS,
    RANDOM,
    SEED,
    SHEET_OPTIONS,
    STEPS,
    THREADS,
    TIMEOUT,
    TREE,
    WHY,
    Argument,
    Command,
    Console,
    Dialogue,
    Files,
    Option,
    Value,
    compare_parameters,
    judge_commands,
    method_option,
    typed_answer,
)
from damero.files import write
from damero.files.write import to_list
from damero.knight.teaching import textbook

_SOURCE = Argument("source", Value("from"))
_DESTINATION = Argument("destination", Value("to"), required=False)
_METHODS = [algorithm.name for algorithm in textbook.TABLE]
_CLOSED = Option("--closed")
_BLOCK = Option("--block", CELL, repeats_as="blocks")
_CONDITIONS = [
    Option("--start", CELL),
    Option("--end", CELL),
    _BLOCK,
    Option("--pin", Value("step-pin"), repeats_as="pins"),
]

# So that `f1-e3` is four answers. A dash is a minus sign only where no number comes before it.
_LETTERS = r"[^\W\d]+"
_NUMBER = r"(?:(?<!\d)-)?\d[\d.]*"
_ANYTHING_ELSE = r"[^\s,;-]+"


def _ask(console: Console) -> None:
    console.write("INPUT")
    source_col = console.ask("SOURCE COL?")
    source_row = console.ask("SOURCE ROW?")
    dest_col = console.ask("DEST COL?")
    dest_row = console.ask_last("DEST ROW?")
    is_legal = knight.ask(source_col, source_row, dest_col, dest_row)
    console.write("OUTPUT")
    console.write("RESULT: 1" if is_legal else "RESULT: 0")


COMMANDS: tuple[Command | Dialogue, ...] = (
    Command(
        "move",
        knight.move,
        [_SOURCE, _DESTINATION, ON_BOARD, _BLOCK, STEPS],
        examples=["knight move f1 e3", "knight move 1,1 2,3 --board 5x8"],
    ),
    Command(
        "path",
        knight.path,
        [_SOURCE, _DESTINATION, ON_BOARD, _BLOCK, TIMEOUT, IDLE_THREADS, STEPS],
        examples=["knight path a1 h8", "knight path d4"],
    ),
    Command(
        "tour",
        knight.tour,
        [
            Files("board", BOARD, required=False),
            _CLOSED,
            *_CONDITIONS,
            Option("--played", Value("cells")),
            RANDOM,
            SEED,
            TIMEOUT,
            IDLE_THREADS,
            method_option(_METHODS),
            STEPS,
            TREE,
            WHY,
        ],
        examples=[
            "knight tour",
            "knight tour 5x6 --closed",
            "knight tour 7 --start d4",
            "knight tour 7 --closed --block d4",
            'knight tour 5 --played "a1 b3 c5 d3 c1" --why',
            "knight tour 3x4 --method backtracking --steps",
            "knight tour 5 --pin a1=1 --pin c3=13 --pin e5=25",
        ],
    ),
    Command(
        "puzzle",
        knight.puzzle,
        [Argument("board", BOARD, required=False), _BLOCK, *PUZZLE_OPTIONS],
        examples=[
            "knight puzzle 6 --level medium --out sample.txt",
            "knight tour sample.txt --steps",
            "knight puzzle --out new.pdf --key key.pdf",
        ],
    ),
    Command(
        "sheet",
        knight.sheet,
        [Argument("board", BOARD, required=False), _BLOCK, *SHEET_OPTIONS],
        examples=["knight sheet --out sheet.pdf --key key.pdf", "knight sheet 5 --level easy"],
        formats=write.PAPER_FORMATS,
    ),
    Command(
        "count",
        knight.count,
        [
            Argument("board", BOARD, required=False),
            Option("--closed", help="knight.closed-count"),
            *_CONDITIONS,
            *ESTIMATING,
            TIMEOUT,
            THREADS,
        ],
        examples=[
            "knight count 3x8",
            "knight count 6 --closed",
            "knight count 5 --start a1",
            "knight count 9 --estimate --precision 5%",
        ],
        estimate=knight.estimate,
    ),
    Command(
        "list",
        knight.solutions,
        [
            Argument("board", BOARD, required=False),
            Option("--closed", help="knight.closed-list"),
            *_CONDITIONS,
            LIMIT,
            TIMEOUT,
            IDLE_THREADS,
        ],
        examples=["knight list 3x4", "knight list --closed --start a1 --limit 3"],
        formats=to_list.FORMATS,
    ),
    Command(
        "check",
        knight.check,
        [
            Files("tour", typed_out=typed_answer),
            ON_BOARD,
            _CLOSED,
            *_CONDITIONS,
            *ALL_SOLUTIONS,
            BASE,
        ],
        examples=[
            "knight check a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2",
            "knight tour --closed --start a1 --out sample.csv",
            "knight check sample.csv --closed --start a1",
        ],
        marks_work=True,
    ),
    Dialogue(
        "ask",
        _ask,
        [],
        examples=["knight ask"],
        answer_pattern=f"{_LETTERS}|{_NUMBER}|{_ANYTHING_ELSE}",
    ),
    *judge_commands("knight", knight, "tour", [Option("--off-board")]),
    Command(
        "compare",
        knight.compare,
        [*compare_parameters(_METHODS), _CLOSED, _BLOCK],
        examples=["knight compare 3x4 5", "knight compare 5-8 --timeout 1 --out plot.png"],
        formats=write.PLOT_FORMATS,
    ),
)

EXAMPLES = ["knight move f1 e3", "knight path a1 h8", "knight tour", "knight count 5"]
