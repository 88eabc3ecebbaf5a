"""Files in memory, by their names with `/` between folders, and the archives that hold them."""

import io
import tarfile
import zipfile
from pathlib import Path
from typing import TypeAlias

Contents: TypeAlias = dict[str, bytes]


def of_folder(folder: Path) -> Contents:
    """A folder's files at any depth, without Python's caches."""
    files = (file for file in sorted(folder.rglob("*")) if file.is_file())
    return {
        file.relative_to(folder).as_posix(): file.read_bytes()
        for file in files
        if "__pycache__" not in file.relative_to(folder).parts
    }


def of_tar(archive: bytes) -> Contents:
    with tarfile.open(fileobj=io.BytesIO(archive)) as opened:
        return {
            member.name: file.read() for member in opened if (file := opened.extractfile(member))
        }


def of_zip(archive: bytes) -> Contents:
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


def zipped(contents: Contents) -> bytes:
    """A ZIP file with no dates, so that the same contents always give the same bytes."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as opened:
        for name, content in sorted(contents.items()):
            opened.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return archive.getvalue()
