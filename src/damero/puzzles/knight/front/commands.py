"""`damero knight`."""

from damero import knight
from damero.api.commands import (
    BASE,
    BOARD,
    CELL,
    ON_BOARD,
    RANDOM,
    SEED,
    STEPS,
    THREADS,
    TIMEOUT,
    Argument,
    Command,
    Console,
    Dialogue,
    Files,
    Option,
    Value,
)

_SOURCE = Argument("source", Value("from"))
_DESTINATION = Argument("destination", Value("to"), required=False)
_CLOSED = Option("--closed")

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


COMMANDS = (
    Command(
        "move",
        knight.move,
        [_SOURCE, _DESTINATION, ON_BOARD, STEPS],
        examples=["knight move f1 e3", "knight move 1,1 2,3 --board 5x8"],
    ),
    Command(
        "path",
        knight.path,
        [_SOURCE, _DESTINATION, ON_BOARD, TIMEOUT, THREADS, STEPS],
        examples=["knight path a1 h8", "knight path d4"],
    ),
    Command(
        "tour",
        knight.tour,
        [
            Files("board", BOARD, required=False),
            _CLOSED,
            Option("--start", CELL),
            Option("--end", CELL),
            RANDOM,
            SEED,
            TIMEOUT,
            THREADS,
            STEPS,
        ],
        examples=["knight tour", "knight tour 5x6 --closed", "knight tour 7 --start d4"],
    ),
    Command(
        "count",
        knight.count,
        [
            Argument("board", BOARD, required=False),
            Option("--closed", help="knight.closed-count"),
            TIMEOUT,
            THREADS,
        ],
        examples=["knight count 3x8", "knight count 6 --closed"],
    ),
    Command(
        "check",
        knight.check,
        [Files("tour"), ON_BOARD, _CLOSED, BASE],
        examples=["knight check tour.csv --closed"],
    ),
    Dialogue(
        "ask",
        _ask,
        [],
        examples=["knight ask"],
        answer_pattern=f"{_LETTERS}|{_NUMBER}|{_ANYTHING_ELSE}",
    ),
)
