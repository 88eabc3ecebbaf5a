"""A sheet of any puzzle's exercises, and its key."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import numpy as np

from damero.draw.scene import Scene
from damero.files import write
from damero.files.report import Report
from damero.inputs import arguments
from damero.model import levels, limits
from damero.model.budget import Budget, watcher
from damero.model.cell import Array, Cell
from damero.model.notes import Note, printable
from damero.model.outcome import Solution
from damero.model.steps import Step
from damero.results import Found, Impossible, Question, Showing, Unknown, Working, save
from damero.solving.solve import answer

if TYPE_CHECKING:
    from damero.draw.paper import Panel, Paper


class Blank(NamedTuple):
    """A box under an exercise for one more number, such as a square's sum."""

    label: Note
    answer: str
    is_given: bool  # the pupils' copy has it filled in too


class Entry(NamedTuple):
    """One exercise of a sheet, in each form in which it is shown or saved."""

    level: str
    scene: Scene  # as the pupils get it
    solved: Scene
    solution: Array
    for_programs: object  # what the sheet's `exercises` has
    fields: Mapping[str, object]  # in JSON
    blank: Blank | None = None
    working: Sequence[Step] = ()  # the first step only lays out the clues


class SheetContents(NamedTuple):
    """What a puzzle puts on a sheet."""

    entries: Sequence[Entry]
    title: Note  # unless the teacher gives one
    instructions: Sequence[Note]
    method: str
    fields: Mapping[str, object] = {}  # in JSON


class SheetOptions(NamedTuple):
    """What every puzzle's `sheet` takes."""

    levels: list[str]  # one for each exercise
    title: str | None
    key_file: Path | None

    @classmethod
    def of(cls, count: object, level: object, title: object, key: object) -> "SheetOptions":
        chosen, length = level_of(level), arguments.whole(count, "count")
        limits.EXERCISES.enforce(length)
        heading = None if title is None else " ".join(printable(str(title)).split())
        limits.TITLE.enforce(len(heading or ""))
        wanted = levels.rising(length) if chosen is None else [chosen] * length
        return cls(wanted, heading, arguments.file_to_write(key, write.PAPER_FORMATS))


class _Pages(Found):
    """The pages of a sheet or of its key."""

    def __init__(
        self, question: Question, contents: SheetContents, title: str | None, with_steps: bool
    ) -> None:
        solutions = np.stack([entry.solution for entry in contents.entries])
        working = Working(_in_one_run(contents.entries) if with_steps else ())
        super().__init__(question, Solution(solutions, contents.method), working)
        self._contents = contents
        self._title = title

    def _showing(self) -> Showing:
        exercises = [entry.fields for entry in self._contents.entries]
        scene = self._question.scene
        return Showing(scene, None, lambda: {"exercises": exercises}, self._contents.fields)

    def _report(self) -> Report:
        return super()._report()._replace(paper=self._paper)

    def _paper(self) -> "Paper":
        from damero.draw.paper import Paper

        entries, title, instructions, *_ = self._contents
        return Paper(
            self._title or title.message,
            [self._panel(number, entry) for number, entry in enumerate(entries, 1)],
            blanks=[Note("paper.name").message, Note("paper.date").message],
            instructions=" ".join(note.message for note in instructions),
        )

    def _panel(self, number: int, entry: Entry) -> "Panel":
        from damero.draw.paper import AnswerBox, Panel

        heading, box = _heading(number, entry).message, None
        if entry.blank:
            label, text, is_given = entry.blank
            box = AnswerBox(label.message, text if is_given or not self._is_for_pupils else "")
        if self._is_for_pupils:
            return Panel(entry.scene, heading, box)
        return Panel(entry.solved, heading, box, [step.note.message for step in entry.working[1:]])


class _Key(_Pages):
    """A sheet's pages filled in, with the seed and any working."""

    def _paper(self) -> "Paper":
        paper = super()._paper()
        return paper.as_key(paper.panels, self.seed)._replace(
            working_title=Note("paper.working").message, working_note=Note("paper.cells").message
        )


class BaseSheet(_Pages):
    """A page of exercises to print. Each puzzle has a public kind of it."""

    _is_for_pupils = True

    def __init__(self, question: Question, contents: SheetContents, options: SheetOptions) -> None:
        # Steps that are saved on the key would give the sheet away.
        super().__init__(question, contents, options.title, with_steps=options.key_file is None)
        self.exercises: tuple[Any, ...] = tuple(entry.for_programs for entry in contents.entries)
        self.key: Found = _Key(question, contents, options.title, with_steps=True)


S = TypeVar("S", bound=BaseSheet)


def sheet(
    kind: type[S],
    question: Question,
    options: SheetOptions,
    budget: Budget,
    contents: Callable[[], SheetContents],
) -> S | Unknown:
    """Make a sheet in the time allowed, and save its key if the options name a file."""
    question = question._replace(seed=budget.seed)
    result = answer(question, budget, lambda: kind(question, contents(), options))
    assert not isinstance(result, Impossible)
    if not isinstance(result, Unknown):
        save_key(result.key, options.key_file)
    return result


def level_of(value: object) -> str | None:
    return None if value is None else arguments.called(value, "level", levels.LEVELS)


def save_key(key: Found, file: Path | None) -> None:
    if file is not None:
        save(key, file)
        watcher().notice(Note("saved-key", file=file))


def _heading(number: int, entry: Entry) -> Note:
    return Note("paper.heading", number=number, level=Note(f"level.{entry.level}"))


def _in_one_run(entries: Sequence[Entry]) -> tuple[Step, ...]:
    """The steps of one exercise after another. The first of each clears the board."""
    steps: list[Step] = []
    for number, entry in enumerate(entries, 1):
        if entry.working:
            opening, *later = entry.working
            cells = np.ndindex(entry.scene.rows, entry.scene.cols)
            changes = dict.fromkeys(Cell(*cell) for cell in cells) | dict(opening.changes)
            heading = _heading(number, entry)
            steps += [opening._replace(note=heading, changes=tuple(changes.items())), *later]
    return tuple(steps)
