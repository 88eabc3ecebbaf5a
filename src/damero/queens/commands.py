"""`damero queens`."""

from typing import Any

from damero import queens
from damero.cli.commands import (
    ALL_SOLUTIONS,
    BASE,
    BOARD,
    CELL,
    COLUMNS,
    CROSSES,
    ESTIMATING,
    FILE,
    IDLE_THREADS,
    LIMIT,
    NUMBER,
    ON_BOARD,
    PROOF,
    PUZZLE_OPTIONS,
    QUEENS_TO_CHECK,
    RANDOM,
    SEED,
    SHEET_OPTIONS,
    STEPS,
    THREADS,
    TIMEOUT,
    TREE,
    UP_TO_SYMMETRY,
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
)
from damero.files import write
from damero.files.write import to_list
from damero.model.cell import NUMBERS, as_cells
from damero.queens.teaching import textbook

_BOARD = Argument("board", BOARD, required=False)
_PIN = Option("--pin", CELL, repeats_as="pins")
_PIN_FILE = Option("--pin-file", FILE, is_spared=True)
_BLOCK = Option("--block", CELL, repeats_as="blocks")
_POSITION = (
    Option("--queens", NUMBER),
    _PIN,
    _PIN_FILE,
    BASE._replace(help="queens.pin-base"),
    _BLOCK,
    Option("--diagonals", NUMBER),
)
_SET = Option("--set", Value("setting"), repeats_as="settings")
_METHODS = [algorithm.name for algorithm in textbook.TABLE]


def _ask(console: Console, seed: Any = None, steps: bool = False) -> None:
    answer = queens.ask(console.ask_last("N?"), seed=seed)
    if steps:
        console.show_steps(answer)
    if isinstance(answer, queens.Placement):
        console.write("Si es posible")
        console.write(" ".join(map(NUMBERS.cell, as_cells(answer.queens))))
    else:
        console.write("No es posible")


COMMANDS: tuple[Command | Dialogue, ...] = (
    Command(
        "place",
        queens.place,
        [
            Files("board", BOARD, required=False),
            *_POSITION,
            RANDOM,
            SEED,
            method_option(_METHODS),
            STEPS,
            _SET,
            TREE,
            Option("--convergence", FILE),
            WHY,
            PROOF,
            TIMEOUT,
            IDLE_THREADS,
        ],
        examples=[
            "queens place",
            "queens place 12 --pin 1,1",
            "queens place 5x8 --queens 4",
            "queens place --pin 1,1 --pin 2,3 --why",
            "queens place 6 --method forward-checking --tree tree.svg",
        ],
    ),
    Command(
        "puzzle",
        queens.puzzle,
        [Argument("side", NUMBER, required=False), *PUZZLE_OPTIONS],
        examples=["queens puzzle", "queens puzzle 10 --level hard --out new.pdf --key key.pdf"],
    ),
    Command(
        "hint",
        queens.hint,
        [_BOARD, _PIN._replace(help="queens.own"), CROSSES, _BLOCK, TIMEOUT],
        examples=[
            "queens puzzle --out sample.txt",
            "queens hint sample.txt",
            "queens hint 6 --pin 1,2",
        ],
    ),
    Command(
        "sheet",
        queens.sheet,
        [Argument("side", Value("sizes"), required=False), *SHEET_OPTIONS],
        examples=["queens sheet --out sheet.pdf --key key.pdf", "queens sheet 6 --level easy"],
        formats=write.PAPER_FORMATS,
    ),
    Command(
        "count",
        queens.count,
        [
            _BOARD,
            *_POSITION,
            UP_TO_SYMMETRY,
            Option("--checkpoint", FILE),
            *ESTIMATING,
            TIMEOUT,
            THREADS,
        ],
        examples=[
            "queens count 12",
            "queens count 4-12",
            "queens count 17 --checkpoint seventeen.json",
            "queens count 27 --estimate --precision 2%",
        ],
        estimate=queens.estimate,
    ),
    Command(
        "list",
        queens.solutions,
        [_BOARD, *_POSITION, LIMIT, UP_TO_SYMMETRY, TIMEOUT, IDLE_THREADS],
        examples=["queens list 6", "queens list --up-to-symmetry"],
        formats=to_list.FORMATS,
    ),
    Command(
        "check",
        queens.check,
        [
            QUEENS_TO_CHECK,
            ON_BOARD,
            Option("--queens", NUMBER, help="queens.expected"),
            Option("--partial"),
            _PIN,
            _PIN_FILE,
            _BLOCK,
            *ALL_SOLUTIONS,
            COLUMNS,
            BASE,
        ],
        examples=[
            "queens check 2 4 1 3 --columns",
            "queens check a1 c2 e3 --board 8 --partial",
            "queens list 6 --out sample.txt",
            "queens check sample.txt --all",
        ],
        marks_work=True,
    ),
    Dialogue("ask", _ask, [SEED, STEPS._replace(help="queens.ask-steps")], examples=["queens ask"]),
    *judge_commands("queens", queens, "one"),
    Command(
        "compare",
        queens.compare,
        [*compare_parameters(_METHODS), Option("--trials", NUMBER), _SET, SEED],
        examples=[
            "queens compare 6 8",
            "queens compare 8 --method hill-climbing --set restarts=0 --trials 200",
            "queens compare 4-16 --method backtracking --method fewest-first --out plot.png",
        ],
        formats=write.PLOT_FORMATS,
    ),
    Command(
        "export",
        queens.export,
        [_BOARD, *_POSITION],
        examples=["queens export 6 --pin 1,1 --out six.cnf"],
        formats=write.FORMULA_FORMATS,
    ),
)

EXAMPLES = [
    "queens place",
    "queens place 12 --pin 1,1",
    "queens count 12",
    "queens check a2 b4 c1 d3",
]
