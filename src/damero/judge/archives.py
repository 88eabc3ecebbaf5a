"""Unpack a ZIP file of submissions, within limits, and never outside the folder that is given."""

import zipfile
import zlib
from pathlib import Path, PurePosixPath, PureWindowsPath

from damero.backends.atomic import cause
from damero.model import limits
from damero.model.notes import FileError, InputError, quoted

_METHODS = (
    zipfile.ZIP_STORED,
    zipfile.ZIP_DEFLATED,
)  # the others can swell without bound in one step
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
                self._admit(members, name)
                self._archives += 1
                folder = self._folder / str(self._archives)
                # A link becomes a plain file, and no member gets more bytes than it declares.
                return {_path_of(one): Path(opened.extract(one, folder)) for one in members}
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
        size = self._bytes + sum(member.file_size for member in members)
        limits.ARCHIVE_FILES.enforce(files)
        limits.ARCHIVE_BYTES.enforce(size)
        self._files, self._bytes = files, size


def _path_of(member: zipfile.ZipInfo) -> PurePosixPath:
    return PurePosixPath(member.filename.replace("\\", "/"))
