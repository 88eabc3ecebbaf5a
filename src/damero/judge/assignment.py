"""An assignment: a task as a teacher has set it, by options or in a task file, and its cases."""

import json
import keyword
import math
import os
import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from importlib import import_module
from pathlib import Path
from statistics import median_low
from typing import Any

from damero import locale
from damero.files.read import encoding
from damero.files.read.origin import Origin
from damero.files.read.source import bytes_of
from damero.inputs import arguments
from damero.judge import template as templates
from damero.judge.task import Case, CaseResult, Mistake, Setup, Task
from damero.judge.template import Template
from damero.model import limits
from damero.model.budget import CASE_SECONDS, FULL_MARK
from damero.model.cell import FILES
from damero.model.notes import FileError, InputError, Note, OptionError, quoted, suggestion

REQUIREMENTS = ("normal",)
_FLAGS = ("all", "off_board")
_KEYS = ("task", "sizes", "input", "base", "function", "require", "points", "seconds", *_FLAGS)
_BYTES_A_CELL = 32  # of a board that is printed in colours, with a frame round each cell


def tasks_of(puzzle: str) -> dict[str, Task]:
    """A puzzle's tasks by name. The first is the default."""
    return {task.name: task for task in import_module(f"damero.{puzzle}.tasks").TASKS}


@dataclass(frozen=True)
class Assignment:
    """A task with its sizes, its input and its points, which must go together."""

    puzzle: str
    task: Task
    setup: Setup
    seconds: float = CASE_SECONDS
    points: float = FULL_MARK
    language: str | None = None

    def __post_init__(self) -> None:
        task, (template, sizes, function, *_) = self.task, self.setup
        needed = Template(task.template).subjects - {"n"}
        for subject in sorted(needed - template.subjects):
            example = Template(task.template).written
            raise OptionError("bad-template.lacks", name=f"{{{subject}}}", example=example)
        for subject in sorted(template.subjects - needed - {"n", *task.optional}):
            others = [one.name for one in tasks_of(self.puzzle).values() if subject in one.optional]
            key = "bad-template.extra.others" if others else "bad-template.extra"
            raise OptionError(key, task=task.name, name=f"{{{subject}}}", names=others)
        is_in_its_grid = function and "grid" in template.subjects
        if len(sizes) > 1 and "n" not in template.subjects and not is_in_its_grid:
            raise OptionError("one-size", field="{n}", size=(task.fixed_sizes or sizes)[0])
        if max(sizes) > len(FILES) and template.has_part("file"):
            raise OptionError("no-chess-names", size=max(sizes), most=len(FILES))

    @cached_property
    def cases(self) -> list[Case]:
        """The cases, from the smallest. One that is run several times is the same object."""
        posed: list[Case] = []
        for size in self.setup.sizes:
            for case in self.task.problems(self.setup, size):
                posed.append(case)
                limits.TASK_CASES.enforce(len(posed))
        solved = {case: self.task.checker.solved(case) for case in dict.fromkeys(posed)}
        sizes = {case.given.n for case in solved.values() if case.is_possible}
        whole = {case: self._completed(one, sorted(sizes)) for case, one in solved.items()}
        return [whole[case] for case in posed]

    def _completed(self, case: Case, possible_sizes: Sequence[int]) -> Case:
        template, function = self.setup.template, self.setup.function
        return replace(
            case,
            group=case.group or _group_by_size(case, possible_sizes),
            typed=template.typed(case.given),
            call=(function, template.values(case.given)) if function else None,
        )

    def mistakes(self, results: Sequence[CaseResult]) -> list[Mistake]:
        """The likely causes of a program's failures, the most telling first."""
        found = [*self.task.mistakes(results), *self.task.checker.mistakes(results)]
        telling = [mistake for mistake in found if mistake.results]
        return sorted(telling, key=lambda mistake: not mistake.is_no_attempt)

    @property
    def question(self) -> Note:
        return Note(f"task.{self.puzzle}.{self.task.name}")

    def options(self) -> dict[str, Any]:
        """Every option that sets this assignment, as a task file has them."""
        setup = self.setup
        options = {"task": self.task.name, "sizes": written_sizes(setup.sizes)}
        chosen = {"input": setup.template.text, "base": setup.template.base}
        chosen |= {"function": setup.function, "require": setup.require}
        chosen |= {"off-board": setup.off_board or None, "all": setup.all or None}
        chosen |= {"points": _plain(self.points), "seconds": _plain(self.seconds)}
        return options | {key: value for key, value in chosen.items() if value is not None}

    def arguments(self) -> list[str]:
        """The arguments of a command that sets it, without those that the task has by default."""
        usual = chosen(self.puzzle, {"task": self.task.name}).options()
        words = ["--task", self.task.name]
        for key, value in self.options().items():
            if value is True:
                words.append(f"--{key}")
            elif value != usual.get(key):
                words += [f"--{key}", str(value).replace("\n", "\\n")]
        return words

    def as_toml(self) -> str:
        """Its task file. JSON's way of writing a value is TOML's too."""
        options = {**self.options(), "lang": locale.current()}
        lines = [f"{key} = {json.dumps(one, ensure_ascii=False)}\n" for key, one in options.items()]
        return "".join([f"# damero {self.puzzle}\n", *lines])


def most_output(case: Case) -> int:
    """The bytes that a program may print in a case, which grow with the right answer."""
    for_boards = case.solutions * (case.given.n + 1) ** 2 * _BYTES_A_CELL
    return min(max(limits.PROGRAM_OUTPUT.most, for_boards), limits.TEXT_BYTES.most)


def _group_by_size(case: Case, possible_sizes: Sequence[int]) -> str:
    if not case.is_possible:
        return "no-solution"
    if len(possible_sizes) == 1:
        return "solutions"
    return "small-boards" if case.given.n <= median_low(possible_sizes) else "large-boards"


def written_sizes(sizes: Sequence[int]) -> str:
    """Some rising sizes as `--sizes` takes them."""
    step = sizes[1] - sizes[0] if len(sizes) > 2 else 0
    if not step or list(sizes) != list(range(sizes[0], sizes[-1] + 1, step)):
        return ",".join(map(str, sizes))
    return f"{sizes[0]}-{sizes[-1]}" + (f":{step}" if step > 1 else "")


def _plain(amount: float) -> int | float:
    return int(amount) if amount == int(amount) else float(amount)


def chosen(puzzle: str, given: Mapping[str, Any]) -> Assignment:
    """The assignment that a caller's options set. They override those of a task file."""
    unset = (None, False, CASE_SECONDS, FULL_MARK)
    options = {key: one for key, one in given.items() if not any(one is no for no in unset)}
    task = options.get("task")
    if not isinstance(task, os.PathLike) and not str(task).lower().endswith(".toml"):
        return _of_options(puzzle, options)
    file = arguments.path(options.pop("task"))
    return _of_options(puzzle, {**_of_file(puzzle, file), **options})


def _of_file(puzzle: str, file: Path) -> dict[str, Any]:
    origin, data = Origin(quoted(file.name)), bytes_of(file)
    try:
        with origin.naming_errors():
            limits.TASK_BYTES.enforce(len(data))
            table = tomllib.loads(encoding.decoded(bytes(data)))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        line = re.search(r"line (\d+)", str(error))
        number = line[1] if line else data[:].count(b"\n") + 1
        raise FileError("bad-task-file", file=origin.name, line=number) from None
    except ValueError as error:
        if isinstance(error, InputError):
            raise
        raise FileError("bad-task-file.number", file=origin.name) from None
    if not table:
        raise FileError("bad-task-file.empty", file=origin.name, task=next(iter(tasks_of(puzzle))))
    options = {key.replace("-", "_"): value for key, value in table.items()}
    for key, value in options.items():
        if key not in (*_KEYS, "lang"):
            advice = suggestion(key, [known.replace("_", "-") for known in (*_KEYS, "lang")])
            raise FileError("bad-task-file.key", file=origin.name, given=quoted(key), advice=advice)
        if key in _FLAGS and not isinstance(value, bool):
            raise FileError("bad-task-file.flag", file=origin.name, name=key.replace("_", "-"))
    return options


def _of_options(puzzle: str, options: Mapping[str, Any]) -> Assignment:
    tasks = tasks_of(puzzle)
    task = tasks[arguments.choice(options.get("task", next(iter(tasks))), "task", list(tasks))]
    for own in ("off_board", "require"):
        if options.get(own) and own not in task.options:
            raise OptionError("not-for-task", option=f"--{own.replace('_', '-')}", task=task.name)
    base, require = arguments.base(options.get("base")), options.get("require")
    setup = Setup(
        templates.parsed(options.get("input", task.template), 1 if base is None else base),
        tuple(sorted(set(_sizes(options.get("sizes", task.sizes), task)))),
        _function(options.get("function")),
        bool(options.get("all")),
        bool(options.get("off_board")),
        None if require is None else arguments.choice(require, "requirement", REQUIREMENTS),
    )
    seconds = _amount(options.get("seconds", CASE_SECONDS), "seconds", limits.PROGRAM_SECONDS)
    points = _amount(options.get("points", FULL_MARK), "points", limits.POINTS)
    return Assignment(puzzle, task, setup, seconds, points, _language(options.get("lang")))


def _sizes(value: object, task: Task) -> Iterator[int]:
    """The sizes, less those that the task skips, as `odd` does the even ones."""
    bounds = task.bounds
    listed = [str(size).strip() for size in arguments.sizes(value)]
    if not listed or not all(size.isascii() and size.isdigit() for size in listed):
        raise OptionError("bad-sizes", given=quoted(value))
    sizes = [arguments.whole(size, "size", least=None) for size in listed]
    outside = [size for size in sizes if not bounds[0] <= size <= bounds[-1]]
    if outside or not any(size in bounds for size in sizes):
        given = quoted((outside or sizes)[0])
        raise OptionError("bad-sizes.bounds", task=task.name, sizes=in_words(bounds), given=given)
    return (size for size in sizes if size in bounds)


def in_words(sizes: Sequence[int]) -> object:
    """Some rising sizes, for a sentence."""
    written = written_sizes(sizes)
    if "-" not in written:
        return Note("or", some=sizes[:-1], last=sizes[-1]) if len(sizes) > 1 else sizes[0]
    if ":" in written:
        return Note("sizes.spaced", first=sizes[0], second=sizes[1], last=sizes[-1])
    return Note("sizes.run", first=sizes[0], last=sizes[-1])


def _function(name: object) -> str | None:
    if name is None:
        return None
    if not isinstance(name, str) or not name.isidentifier() or keyword.iskeyword(name):
        raise OptionError("bad-function", given=quoted(name))
    limits.TEMPLATE.enforce(len(name))
    return name


def _language(name: object) -> str | None:
    if name is not None and not locale.known(str(name)):
        raise OptionError("bad-language", given=quoted(name), names=locale.languages())
    return None if name is None else locale.known(str(name))


def _amount(value: object, what: str, limit: limits.Limit) -> float:
    amount = arguments.real(value)
    if not 0 < amount < math.inf:
        raise OptionError("bad-amount", what=Note(f"what.{what}"), given=quoted(value))
    limit.enforce(math.ceil(amount))
    return amount
