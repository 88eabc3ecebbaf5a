"""The pupil's copy of some exercises, and their key, as paper."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from damero.draw.paper import AnswerBox, Panel, Paper, Part
from damero.draw.scene import Scene
from damero.files import write
from damero.model.cell import Array
from damero.model.notes import Note
from damero.model.steps import Step
from damero.results import Printed, Question, Working
from damero.solving.sheets.options import SheetOptions

# No vowels, so that a code is no word, and no signs that could be misread.
_CODE_LETTERS, _CODE_DIGITS = "BCDFHJKLMNPRTVWX", "34679"
_PAGE_PICTURES = ("tex", "svg", "png")


class Blank(NamedTuple):
    """A box beside an exercise for one more answer, such as a square's sum."""

    label: Note
    answer: str | Note = ""
    is_given: bool = False  # the pupils' copy has it filled in too


class Entry(NamedTuple):
    """One exercise, in each form in which it is shown or saved."""

    scene: Scene  # as the pupils get it
    solved: Scene
    solution: Array
    level: str | None = None
    fields: Mapping[str, object] = {}  # in JSON
    blank: Blank | None = None
    working: Sequence[Step] = ()  # the first step only lays out the clues


def codes(versions: int, seed: int) -> list[str]:
    """A code for each version, in alphabetical order, so that its key is soon found."""
    rng, found = Random(f"{seed}/codes"), set[str]()
    while len(found) < versions:
        found.add("".join(rng.choices(_CODE_LETTERS, k=2) + rng.choices(_CODE_DIGITS, k=2)))
    return sorted(found)


class Copies(NamedTuple):
    """The exercises of one file, and all that is printed round them."""

    entries: Sequence[Entry]
    usual_title: Note
    instructions: Sequence[Note]
    options: SheetOptions
    seed: int
    codes: Sequence[str] = ()  # of the versions, each of which has as many of the entries

    def for_pupils(self) -> Paper:
        options, told = self.options, " ".join(note.message for note in self.instructions)
        if not options.style.is_book:
            blanks = Note("paper.name").message, Note("paper.date").message
            parts = self._parts(Part(self._title(), (), told, blanks), is_key=False)
            return Paper(parts, options.style)
        parts = [Part(self._title(), (), told), *self._parts(Part(self._title()), is_key=False)]
        if not options.is_blank:
            (solved,) = self._parts(Part(Note("paper.solutions").message), is_key=True)
            small = [panel._replace(box=None, working=()) for panel in solved.panels]
            parts.append(solved._replace(panels=small, is_gallery=True))
        return Paper(parts, options.style)

    def key(self) -> Paper:
        """The teacher's copy: the same boards filled in, the working, and the seed."""
        title = Note("paper.key", title=self._title()).message
        told = " ".join(note.message for note in self.instructions)
        is_book = self.options.style.is_book
        parts = self._parts(Part(title, (), "" if is_book else told, is_gallery=is_book), True)
        return Paper(parts, self.options.style, Note("seed", seed=self.seed).message)

    def heading(self, number: int, entry: Entry, with_level: bool) -> Note:
        """What stands over an exercise. A book's are puzzles, and need only their numbers."""
        name = Note("paper.number" if self.options.style.is_book else "paper.exercise", n=number)
        if not with_level or entry.level is None:
            return name
        return Note("paper.heading", name=name, level=Note(f"level.{entry.level}"))

    def versions(self) -> list[tuple[str, Sequence[Entry]]]:
        """Each version's code and entries. A plain sheet is one version, whose code is empty."""
        count = self.options.length
        codes = enumerate(self.codes or [""])
        return [(code, self.entries[at * count : (at + 1) * count]) for at, code in codes]

    def _title(self) -> str:
        return self.options.title or ("" if self.options.is_blank else self.usual_title.message)

    def _parts(self, head: Part, is_key: bool) -> list[Part]:
        return [
            head._replace(
                panels=[self._panel(*one, is_key) for one in enumerate(entries, 1)],
                code=code and Note("paper.version", code=code).message,
            )
            for code, entries in self.versions()
        ]

    def _panel(self, number: int, entry: Entry, is_key: bool) -> Panel:
        options, box = self.options, None
        scene = (entry.solved if is_key else entry.scene)._replace(labels=None)
        if options.style.is_outline:
            scene = scene.outlined()
        with_level = bool(entry.level) and (is_key or options.shows_levels)
        heading = self.heading(number, entry, with_level).message
        if options.is_blank or options.length == 1:  # there is nothing to tell apart
            heading = (
                Note("paper.level", level=Note(f"level.{entry.level}")).message
                if with_level
                else ""
            )
        if entry.blank:
            label, answer, is_given = entry.blank
            box = AnswerBox(label.message, str(answer) if is_given or is_key else "")
        if not is_key:
            return Panel(scene, heading, box)
        return Panel(scene, heading, box, [step.note.message for step in entry.working[1:]])

    # A single puzzle

    def working(self, is_key: bool) -> Working:
        """The steps of one puzzle. Those that are saved on its key would give the puzzle away."""
        file = self.options.key_file
        is_hidden = not is_key and file and write.extension_of(file) in write.STEP_FORMATS
        return Working(() if is_hidden else tuple(self.entries[0].working))

    def asked(self, question: Question, is_key: bool, formats: Sequence[str] = ()) -> Question:
        """The question of one puzzle or of its key, which is saved as a page in some formats.

        Those are the given ones; PDF, unless that has the steps as slides; and the other pictures,
        if the options ask for a page.
        """
        if is_key or not self.working(is_key).steps:
            formats = (*formats, write.SLIDES_FORMAT)
        if self.options.asks_for_paper:
            formats = (*formats, *_PAGE_PICTURES)
        scene = question.scene.outlined() if self.options.style.is_outline else question.scene
        printed = Printed(self.key if is_key else self.for_pupils, formats, self.usual_title)
        return question._replace(scene=scene, printed=printed, seed=self.seed)
