"""From the files, folders and archives that a teacher names to each student's submission."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from damero.files.write.recognise import is_table_of_marks
from damero.inputs import folders
from damero.judge import languages
from damero.judge.archives import Unpacker, is_archive
from damero.judge.languages import prebuilt
from damero.judge.languages.toolchain import Sources
from damero.judge.projects import Project
from damero.model.notes import InputError, Note, printable, quoted

# Moodle names a student's folder so, or else starts the name of each of her files with it.
_MOODLE = re.compile(
    r"(?P<student>.+?)_(?P<id>[0-9]+)_assignsubmission_(?:file|onlinetext)_?(?P<rest>.*)", re.DOTALL
)
_TOOLS_FOLDER = re.compile(r"venv|site-packages|__pycache__|node_modules|CMakeFiles|cmake-build-.*")
_NESTED_ARCHIVES = 2  # the class's, and a student's own in it


class Student(NamedTuple):
    name: str
    id: str | None = None  # the number that Moodle gives her


class Submission(NamedTuple):
    """What one student handed in."""

    student: Student
    name: str  # its file or its folder, as the teacher knows it
    programs: dict[str, Sources]  # by the names of their entry points. The best is what counts
    trouble: Note | None = None  # why there is none


class HandedIn(NamedTuple):
    """All that the teacher named: one submission, or a class."""

    submissions: list[Submission]
    is_a_class: bool
    left_out: Sequence[str] = ()


class _File(NamedTuple):
    parts: tuple[str, ...]  # its place below the folder in hand, through any archives
    name: str  # as the teacher knows it
    path: Path
    is_named: bool = False  # by the teacher, and so it is tried whatever it looks like
    trouble: Note | None = None  # of an archive that cannot be unpacked

    def inside(self) -> "_File":
        """The file as it is seen from its top folder."""
        return self._replace(parts=self.parts[1:])


class Gathering:
    """Sorts files into submissions. With a command, each file is a program by itself."""

    def __init__(self, scratch: Path, function: str | None, has_command: bool) -> None:
        self._unpacker = Unpacker(scratch)
        self._function, self._has_command = function, has_command

    def handed_in(self, names: Sequence[str], is_one_student: bool = False) -> HandedIn:
        title = printable(names[0])
        found = folders.files(names, spared=())
        if found is None and not is_archive(Path(names[0])):
            alone = {title: Sources.alone(Path(names[0]))}
            return HandedIn([Submission(Student(Path(title).stem), title, alone)], is_a_class=False)
        root, files = self._listed(names, found or [Path(names[0])])
        student = _student_of(root)
        if is_one_student:
            programs = self._programs(files, root)
            if len(programs) != 1:
                raise InputError("not-one-program", count=len(programs))
            return HandedIn([Submission(student, title, programs)], is_a_class=False)
        has_students = any(_MOODLE.match(part) for file in files for part in file.parts)
        if not has_students and not self._has_command and self._project(files, root).is_one_program:
            return HandedIn([Submission(student, title, self._programs(files, root))], False)

        submissions = list(self._of_a_class(files))
        if not any(submission.programs for submission in submissions):
            raise InputError("no-programs", given=quoted(names[0]))
        programs_used = (one for submission in submissions for one in submission.programs.values())
        used = {path for sources in programs_used for path in sources.files.values()}
        left_out = [one.name for one in files if one.path not in used and not one.trouble]
        return HandedIn(submissions, True, left_out)

    def _listed(self, names: Sequence[str], found: list[Path]) -> tuple[str, list[_File]]:
        """The name of the folder that holds all the files, and their places in it."""
        named = set(map(Path, names))
        places = [Path(os.path.abspath(path)) for path in found]
        is_whole = len(names) == 1 and os.path.lexists(names[0])
        root = Path(os.path.abspath(names[0])).parts if is_whole else _shared_folder(places)
        listed = [
            _File(place.parts[len(root) :], printable(str(path)), path, path in named)
            for path, place in zip(found, places, strict=True)
        ]
        files = [one for file in listed for one in self._opened(file, _NESTED_ARCHIVES)]
        if is_whole and files and files[0].trouble and not files[0].parts:
            raise InputError.of(files[0].trouble)
        files = [file._replace(parts=tuple(_by_student(file.parts))) for file in files]
        files = [file for file in files if not any(map(_TOOLS_FOLDER.fullmatch, file.parts[:-1]))]
        # An earlier run's table and feedback are nobody's work.
        files = [file for file in files if not is_table_of_marks(file.path)]
        return root[-1] if root else "", files

    def _opened(self, file: _File, depth: int) -> Iterator[_File]:
        """A file itself, or those of an archive."""
        if not depth or not is_archive(file.path):
            yield file
            return
        try:
            members = self._unpacker.unpacked(file.path, file.name)
        except InputError as error:
            yield file._replace(trouble=error.reason, is_named=False)
            return
        for place in sorted(members, key=folders.natural_order):
            if not any(map(folders.is_litter, place.parts)):
                name = printable(os.path.join(file.name, *place.parts))
                yield from self._opened(
                    _File((*file.parts, *place.parts), name, members[place]), depth - 1
                )

    def _of_a_class(self, files: list[_File]) -> Iterator[Submission]:
        """A submission for each file and each folder in a class's folder."""
        by_top: dict[str, list[_File]] = {}
        for file in files:
            by_top.setdefault(file.parts[0], []).append(file)
        for top, own in by_top.items():
            first, student = own[0], _student_of(top)
            if len(first.parts) > 1:
                yield from self._of_a_folder(student, top, [file.inside() for file in own])
            elif first.trouble:
                yield Submission(student, first.name, {}, first.trouble)
            elif self._is_program(first):
                student = Student(printable(Path(top).stem))
                headers = [
                    one for one in files if languages.is_header(one.path) and one is not first
                ]
                yield Submission(student, first.name, self._programs([first, *headers], ""))

    def _of_a_folder(self, student: Student, top: str, files: list[_File]) -> Iterator[Submission]:
        """One student's submission, unless the folder is that of a group of them."""
        has_students = any(_MOODLE.match(part) for file in files for part in file.parts)
        programs = {} if has_students else self._programs(files, top)
        is_a_group = len(programs) > 1 and all(
            len(one.entry.parts) > 1 for one in programs.values()
        )
        if has_students or (is_a_group and student.id is None):
            yield from self._of_a_class(files)
        elif not programs:
            troubles = [file.trouble for file in files if file.trouble]
            folder = files[0].name.removesuffix(os.path.join(*files[0].parts)).rstrip(os.sep)
            trouble = troubles[0] if troubles else Note("no-programs.student")
            yield Submission(student, folder or student.name, {}, trouble)
        elif student.id is not None:
            yield Submission(student, next(iter(programs)), programs)
        else:  # the programs may be those of several students, so each keeps its mark
            yield from (Submission(student, name, {name: one}) for name, one in programs.items())

    def _programs(self, files: list[_File], folder: str) -> dict[str, Sources]:
        """The programs among one student's files. An editor leaves its .exe beside the source."""
        names = {file.path: file.name for file in files}
        found = [] if self._has_command else self._project(files, folder).programs()
        found = found or [
            Sources.alone(file.path, file.parts[-1]) for file in files if self._is_program(file)
        ]
        return {names[sources.entry_file]: sources for sources in found}

    def _project(self, files: list[_File], folder: str) -> Project:
        # A link could bring in a file of the teacher's.
        own = {PurePosixPath(*one.parts): one.path for one in files if not one.path.is_symlink()}
        return Project(own, Path(folder).stem, self._function)

    def _is_program(self, file: _File) -> bool:
        if file.is_named or file.trouble:
            return file.is_named
        return (
            not prebuilt.is_document(file.path)
            if self._has_command
            else languages.is_program(file.path)
        )


def _shared_folder(files: Sequence[Path]) -> tuple[str, ...]:
    """The deepest folder that holds all these files. On Windows there may be none."""
    shared = set.intersection(*(set(file.parents) for file in files))
    return max((folder.parts for folder in shared), key=len, default=())


def _by_student(parts: Sequence[str]) -> Iterator[str]:
    """A place in which a student of Moodle's has one folder, however her files were downloaded."""
    for part in parts:
        moodle = _MOODLE.fullmatch(part)
        if moodle is None:
            yield part
            continue
        yield f"{moodle['student']}_{moodle['id']}_assignsubmission_file_"
        if moodle["rest"].strip("."):
            yield moodle["rest"]


def _student_of(folder: str) -> Student:
    moodle = _MOODLE.match(folder)
    if moodle:
        return Student(printable(moodle["student"]), moodle["id"])
    return Student(printable(folder[: -len(".zip")] if folder.lower().endswith(".zip") else folder))
