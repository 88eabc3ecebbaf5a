"""A puzzle's commands, as data. The command line builds its own from these, with their help.

A command is one public function, and each of its parameters is one keyword of that function.
"""

import os
from collections.abc import Callable, Mapping, Sequence
from types import ModuleType
from typing import Any, NamedTuple, Protocol

from damero.files import write
from damero.files.read import typed
from damero.inputs import arguments
from damero.judge import EXAMPLE_LANGUAGES, GRADERS, PLATFORMS
from damero.model.levels import LEVELS
from damero.results import Result


class Value(NamedTuple):
    """A kind of thing to type."""

    word: str  # the help shows it as `metavar.WORD`
    names_file: bool = False  # if it can, shells complete files, and `--out` must name another


NUMBER = Value("number")
NAME = Value("name")
CELL = Value("cell")
FILE = Value("file", names_file=True)
BOARD = Value("board", names_file=True)
FOLDER = Value("folder", names_file=True)


class Option(NamedTuple):
    spelling: str  # such as `--up-to-symmetry`
    value: Value | None = None  # None for a flag
    repeats_as: str | None = None  # it may be repeated, and its values go to this keyword
    help: str | None = None  # it is worded by `option.HELP`; by default, by `option.PUZZLE.NAME`
    choices: Sequence[str] = ()  # for the help and the shell; the function itself refuses others
    is_spared: bool = False  # its file is left out of a batch, as a worksheet is from its answers
    is_hidden: bool = False  # it is accepted, but the help and the shell do not offer it

    @property
    def name(self) -> str:
        return self.spelling.removeprefix("--")

    @property
    def keyword(self) -> str:
        return self.repeats_as or self.name.replace("-", "_")


class Argument(NamedTuple):
    keyword: str
    value: Value
    required: bool = True
    choices: Sequence[str] = ()
    is_repeated: bool = False  # it may be several words, which the function gets as one tuple
    is_spared: bool = False  # as for an option


class Files(NamedTuple):
    """An argument that makes a batch, when it is several files, a folder or a wildcard."""

    keyword: str
    value: Value = FILE
    required: bool = True
    # For an argument that can also be typed out, as cells can. Given the words and the options, it
    # returns the value to pass to the function, or None if the words are the names of files.
    typed_out: Callable[[Sequence[str], Mapping[str, Any]], object | None] | None = None


def shared(spelling: str, value: Value | None = None) -> Option:
    """An option that means the same for every puzzle, and so is worded once, by `option.NAME`."""
    option = Option(spelling, value)
    return option._replace(help=option.name)


ON_BOARD = shared("--board", BOARD)
BASE = shared("--base", NUMBER)._replace(choices=["0", "1"])
COLUMNS = shared("--columns")
CROSSES = shared("--cross", CELL)._replace(repeats_as="crosses")
LIMIT = shared("--limit", NUMBER)
RANDOM = shared("--random")
SEED = shared("--seed", NUMBER)
STEPS = shared("--steps")
TIMEOUT = shared("--timeout", Value("seconds"))
THREADS = shared("--threads", NUMBER)
# For a command that works on one thread. A script may still pass `--threads` to every command.
IDLE_THREADS = THREADS._replace(is_hidden=True)
TREE = shared("--tree", FILE)
WHY = shared("--why")
PROOF = shared("--proof", FILE)
KEY = shared("--key", FILE)
UP_TO_SYMMETRY = shared("--up-to-symmetry")
ESTIMATE = shared("--estimate")
ESTIMATING = (ESTIMATE, shared("--precision", NUMBER), SEED, shared("--cluster", Value("address")))
# What every `check` takes to demand every solution.
ALL_SOLUTIONS = (Option("--all", help="all-solutions"), TIMEOUT._replace(help="all-timeout"))
_EXERCISE = (
    shared("--level", NAME)._replace(choices=LEVELS),
    KEY,
    shared("--title", Value("text")),
    shared("--paper", Value("paper")),
    shared("--show-levels"),
    shared("--outline"),
)
# What every `puzzle` takes, and every `sheet`.
PUZZLE_OPTIONS = (*_EXERCISE, STEPS, SEED, TIMEOUT)
SHEET_OPTIONS = (
    shared("--count", NUMBER),
    *_EXERCISE,
    shared("--per-page", NUMBER),
    shared("--versions", NUMBER),
    shared("--book"),
    shared("--blank"),
    Option("--steps", help="working"),
    SEED,
    TIMEOUT,
    THREADS,
)


def typed_answer(words: Sequence[str], _options: Mapping[str, Any]) -> str | None:
    """A square or a tour that is typed on the line itself; None for files."""
    if any(word != "/" and os.path.lexists(word) for word in words):
        return None
    # A word with more numbers than a cell has is a row, as in `8,1,6 3,5,7 4,9,2`.
    are_rows = any(len(word.replace(",", " ").split()) > 2 for word in words)
    text = (typed.BETWEEN_ROWS if are_rows and "/" not in words else " ").join(words)
    return text if typed.is_answer(text) else None


def _typed_cells(words: Sequence[str], options: Mapping[str, Any]) -> object | None:
    """Cells or columns typed on the line itself, as `check` takes them; None for files."""
    if not all(map(arguments.is_typed_out, words)):
        return None
    if all(map(typed.is_cell, words)) and COLUMNS.keyword not in options:
        return words
    return " ".join(words)


QUEENS_TO_CHECK = Files("cells", Value("cell-or-file", names_file=True), typed_out=_typed_cells)


def method_option(names: Sequence[str]) -> Option:
    """The option `--method`, with the names of a puzzle's textbook methods."""
    return Option("--method", NAME, help="textbook-method", choices=names)


def compare_parameters(names: Sequence[str]) -> list[Option | Argument]:
    """What every puzzle's `compare` takes."""
    return [
        Argument("sizes", Value("size"), is_repeated=True),
        Option("--method", NAME, repeats_as="methods", help="compared-method", choices=names),
        TIMEOUT._replace(help="compared-timeout"),
    ]


class Command(NamedTuple):
    """A command that calls one function and prints its result.

    `--json`, `--out` and `--lang` are added to its parameters. Its help is `help.PUZZLE.NAME`.
    Its examples must run in an empty folder, so an earlier one makes any file that one reads.
    """

    name: str
    function: Callable[..., object]  # it gets only what was typed, as text, and returns a result
    parameters: Sequence[Option | Argument | Files]
    examples: Sequence[str]
    formats: Sequence[str] = write.FORMATS  # of `--out`; with none, it names a folder
    marks_work: bool = False  # `--out` saves a table of faults or marks, as it does for a batch
    # Of a `count`: the function that `--estimate` calls instead. Its first argument may be sizes.
    estimate: Callable[..., object] | None = None


def judge_commands(
    puzzle: str, functions: ModuleType, task: str, own: Sequence[Option] = ()
) -> list[Command]:
    """The commands `homework`, `judge` and `example`. Their examples are of the given task."""
    setting = [
        Option("--task", Value("task", names_file=True)),
        shared("--sizes", Value("sizes")),
        Option("--input", Value("template")),
        BASE._replace(help="input-base"),
        shared("--function", NAME),
        *own,
    ]
    marking = [Option("--all"), shared("--seconds", Value("seconds")), shared("--points", NUMBER)]
    running = [
        shared("--feedback", FOLDER),
        shared("--report", NAME)._replace(choices=PLATFORMS),
        shared("--run", Value("command")),
        shared("--trust"),
        THREADS,
    ]
    # The function itself goes through a folder, so this is never a batch.
    programs = Files("programs", Value("program", names_file=True), False, lambda words, _: words)
    graders = Option("--for", NAME, repeats_as="graders", help="for", choices=GRADERS)
    language = Argument("language", NAME, required=False, choices=list(EXAMPLE_LANGUAGES))
    return [
        Command(
            "homework",
            functions.homework,
            [*setting, *marking, graders],
            [f"{puzzle} homework --task {task}", f"{puzzle} homework --task {task} --out week-3"],
            formats=(),
        ),
        Command(
            "judge",
            functions.judge,
            [programs, *setting, *marking, *running],
            [
                f"{puzzle} example --task {task} --out model.py",
                f"{puzzle} judge model.py --task {task}",
                f"{puzzle} judge model.py --task {task} --points 100 --out marks.xlsx",
            ],
            write.TABLE_FORMATS,
            marks_work=True,
        ),
        Command(
            "example",
            functions.example,
            [language, *setting],
            [f"{puzzle} example", f"{puzzle} example c --task {task} --out model.c"],
            [*EXAMPLE_LANGUAGES.values(), "txt", "json"],
        ),
    ]


class Console(Protocol):
    """The user's side of a dialogue."""

    def ask(self, prompt: str) -> Any:
        """Print the prompt, and return the next answer as it was typed."""

    def ask_last(self, prompt: str) -> Any:
        """Ask the last question, and refuse anything typed after its answer."""

    def write(self, line: str) -> None:
        """Print a line just as it is."""

    def show_steps(self, result: Result) -> None:
        """Print a result's steps, as `--steps` does."""


class Dialogue(NamedTuple):
    """A command that asks its questions itself, and prints in a fixed wording."""

    name: str
    function: Callable[..., None]  # it gets a `Console`, and then the options that were typed
    parameters: Sequence[Option]
    examples: Sequence[str]
    answer_pattern: str = r"\S+"  # one answer, since several may share a line
