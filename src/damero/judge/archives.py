"""Unpack a ZIP file of submissions, within limits, and never outside the folder that is given."""

import re
import zipfile
import zlib
from pathlib import Path, PurePosixPath, PureWindowsPath

from damero.backends.atomic import cause
from damero.files.read.origin import Origin
from damero.judge.languages import DATA_EXTENSIONS, prebuilt
from damero.model import limits
from damero.model.notes import FileError, InputError, quoted

# The others can swell without bound in one step.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_MOST_PROGRAM_BYTES, _MOST_INNER_ARCHIVE_BYTES = 2**24, 2**27
_NOT_IN_A_NAME, _LONGEST_NAME = re.compile(r"[^\w.-]"), 60
_ENCRYPTED = 1  # a bit of a member's flags


def is_archive(file: Path) -> bool:
    return file.suffix.lower() == ".zip" and file.is_file()


class Unpacker:
    """The archives of one call, which share one limit, as some lie inside others."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._archives = self._files = self._bytes = 0

    def unpacked(self, archive: Path, name: str) -> dict[PurePosixPath, Path]:
        """Where each of an archive's files now is, by its path in there. `name` is for errors."""
        try:
            with zipfile.ZipFile(archive) as opened:
                members = [member for member in opened.infolist() if not member.is_dir()]
                members = [member for member in members if _path_of(member).name]
                self._admit(members, name)
                self._archives += 1
                folder = self._folder / str(self._archives)
                return {_path_of(one): _extracted(opened, one, folder) for one in members}
        except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError) as error:
            if isinstance(error, InputError):
                raise
            raise FileError("bad-archive", file=name) from None
        except OSError as error:
            raise FileError("cannot-read", file=name, cause=cause(error)) from None

    def _admit(self, members: list[zipfile.ZipInfo], name: str) -> None:
        for member in members:
            if PureWindowsPath(member.filename).anchor or ".." in _path_of(member).parts:
                raise FileError("bad-archive.outside", file=name, given=quoted(member.filename))
            if member.flag_bits & _ENCRYPTED or member.compress_type not in _METHODS:
                raise FileError("bad-archive.locked", file=name)
        files = self._files + len(members)
        size = self._bytes + sum(map(_kept_bytes, members))
        with Origin(name).naming_errors():
            limits.ARCHIVE_FILES.enforce(files)
            limits.ARCHIVE_BYTES.enforce(size)
        self._files, self._bytes = files, size


def _kept_bytes(member: zipfile.ZipInfo) -> int:
    """How much of a member is unpacked. Of a video or a report, it is enough to see what it is."""
    path = _path_of(member)
    if path.suffix.lower() == ".zip":
        return min(member.file_size, _MOST_INNER_ARCHIVE_BYTES)
    if prebuilt.is_document(path) and path.suffix.lower() not in DATA_EXTENSIONS:
        return 0
    is_huge = member.file_size > _MOST_PROGRAM_BYTES
    return limits.SOURCE_BYTES.most + 1 if is_huge else member.file_size


def _extracted(archive: zipfile.ZipFile, member: zipfile.ZipInfo, folder: Path) -> Path:
    """A member as a plain file, even if it was a link, in a folder of our own naming."""
    name = _NOT_IN_A_NAME.sub("_", _path_of(member).name)[-_LONGEST_NAME:]
    file = folder / str(member.header_offset) / name
    file.parent.mkdir(parents=True)
    with archive.open(member) as packed:
        file.write_bytes(packed.read(_kept_bytes(member)))
    return file


def _path_of(member: zipfile.ZipInfo) -> PurePosixPath:
    return PurePosixPath(member.filename.replace("\\", "/"))
