"""The usual ways in which a puzzle's tasks are set, for trying on a program that fails its own."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property
from itertools import product
from typing import Any

from damero.judge.assignment import Assignment, chosen, tasks_of
from damero.judge.task import Task
from damero.judge.template import Template
from damero.model.notes import InputError

# The usual ways to type a cell, the commonest first.
_CELL_FORMS = (
    *("{#}", "{#.row} {#.col}", "{#.row}\n{#.col}", "{#.file}\n{#.rank}"),
    *("{#.col} {#.row}", "{#.col}\n{#.row}", "{#.file} {#.rank}", "{#.row},{#.col}"),
)
_FIXED_SIZES_WITH_INPUT = 3  # so many of a task's fixed sizes are tried with each template
_FORMS_WITH_A_SIZE = 3  # and so many of the forms after a size, in a task that usually has none
_OPTIONAL_RANK = 2  # what a further condition adds to a template's rank


class Usual:
    """The other assignments that a class may have done. Each is made once, with its cases."""

    def __init__(self, own: Assignment) -> None:
        self._own = own
        # A program that lists every solution passes the tasks of one and of their number too.
        tasks = tasks_of(own.puzzle).values()
        self._tasks = sorted(tasks, key=lambda task: not task.checker.asks_for_all)
        self.calling = cache(self._calling)

    @cached_property
    def with_the_same_input(self) -> list[Assignment]:
        """The teacher's task counted from the other base, and the other tasks on her template."""
        template, sizes, *_ = self._own.setup
        found = []
        if _has_a_base(template.text):
            found.append(_varied(self._own, template=template._replace(base=1 - template.base)))
        for task in self._tasks:
            if task is not self._own.task:
                found.append(self._of(task, template, None if "n" in template.subjects else sizes))
        return list(filter(None, found))

    @cached_property
    def _every(self) -> list[Assignment]:
        ranked = [
            (rank, self._of(task, Template(text, base), sizes))
            for task in self._tasks
            for rank, text, sizes in _inputs(task)
            for base in ((1, 0) if _has_a_base(text) else (1,))
        ]
        ranked.sort(key=lambda one: one[0])
        return [*self.with_the_same_input, *(one for _, one in ranked if one)]

    def _calling(self, function: str | None, arguments: range) -> list[Assignment]:
        """Those for a whole program, or for a function that takes so many arguments."""
        found: dict[object, Assignment | None] = {}
        for usual in self._every:
            template, sizes, *_ = usual.setup
            given = tuple(template.fields) if function else template.text
            key = usual.task.name, given, template.base, sizes
            if key not in found and (function is None or len(given) in arguments):
                found[key] = _varied(usual, function=function)
        return list(filter(None, found.values()))

    def _of(self, task: Task, template: Template, sizes: Sequence[int] | None) -> Assignment | None:
        own = self._own
        options = {"task": task.name, "input": template.text, "base": template.base, "sizes": sizes}
        options |= {"function": own.setup.function}
        with suppress(InputError):
            return replace(chosen(own.puzzle, options), seconds=own.seconds, points=own.points)
        return None


def _varied(assignment: Assignment, **changes: Any) -> Assignment | None:
    with suppress(InputError):
        return replace(assignment, setup=assignment.setup._replace(**changes))
    return None


def _has_a_base(text: str) -> bool:
    return re.search(r"\.row|\.col|grid", text) is not None


def _inputs(task: Task) -> Iterator[tuple[int, str, tuple[int, ...] | None]]:
    """A task's usual templates and their sizes, each with a rank that is low if it is common."""
    usual = Template(task.template).subjects
    cells = [cell for cell in ("from", "to") if cell in usual]
    bodies = list(_of_cells(cells)) if cells else [(0, "{grid}" if "grid" in usual else "")]
    if "from" in task.optional:
        bodies += [(rank + _OPTIONAL_RANK, text) for rank, text in _of_cells(["from"])]
    if "grid" in task.optional:
        bodies.append((_OPTIONAL_RANK, "{grid}"))
    yield 0, task.template, None
    for rank, body in bodies:
        with_a_size = f"{{n}}\n{body}".strip()
        if "n" in usual:
            yield rank + 1, with_a_size, None
        else:
            yield rank, body, None
            if rank < _FORMS_WITH_A_SIZE:
                yield rank + len(_CELL_FORMS), with_a_size, None
        for size in task.fixed_sizes[: _FIXED_SIZES_WITH_INPUT if body else None]:
            yield rank + 1, body, (size,)


def _of_cells(cells: Sequence[str]) -> Iterator[tuple[int, str]]:
    """The ways to type one cell or two. Two that are both turned make the same question."""
    for (rank, form), between in product(enumerate(_CELL_FORMS), ("\n", " ")):
        is_turned = len(cells) > 1 and form.startswith("{#.col")
        if not is_turned and (between == "\n" or (len(cells) > 1 and "\n" not in form)):
            yield rank, between.join(form.replace("#", cell) for cell in cells)
