"""`damero.site`: write the page as static files, into a folder that may hold the user's own.

A *manifest* in the folder has the checksum of each file that damero wrote. Only a file that still
matches it is ever replaced or removed.
"""

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path

from damero.backends import atomic
from damero.inputs import arguments
from damero.model.notes import InputError, Note
from damero.publishing import assembly, runtime
from damero.publishing.archives import Contents

MANIFEST = "damero-site.json"
_MEGABYTE = 10**6


def site(folder: str | os.PathLike[str]) -> None:
    """Write the page as files for any web host, and print where they are.

    Visitors need nothing installed, since Python runs in their browser. The first call fetches
    that Python with `npm` and `pip`, and raises `InputError` if it cannot.

    Args:
        folder: Where to write. It is made if need be. A site that damero wrote there before is
            replaced, and no other file is touched.

    Returns:
        Nothing.
    """
    is_here = isinstance(folder, str | Path) and str(folder) in (".", "./")
    place = Path() if is_here else arguments.path(folder)
    _require_usable(place)
    files = assembly.contents(runtime.with_bytecode(runtime.fetched()))
    write(place, files)
    megabytes = round(sum(map(len, files.values())) / _MEGABYTE)
    print(Note("site.written", folder=place.resolve(), megabytes=megabytes).message)


def _require_usable(folder: Path) -> None:
    """Refuse now, before anything is fetched, a folder that plainly cannot take the site."""
    if os.path.lexists(folder) and not os.path.isdir(folder):
        raise InputError("not-a-folder", folder=folder)
    page = folder / "index.html"
    if os.path.lexists(page) and not os.path.lexists(folder / MANIFEST):
        raise InputError("in-the-way", file=page)


def write(folder: Path, site: Contents) -> None:
    """Make the folder hold these files, in the place of any site that was written there before."""
    own = _own_files(folder)
    checksums = {name: _checksum(content) for name, content in site.items()}
    for name, checksum in checksums.items():
        file = folder / name
        if os.path.lexists(file) and name not in own and _checksum_of(file) != checksum:
            raise InputError("in-the-way", file=file)
    # The service worker goes last, so that a visitor meanwhile keeps no half of each site.
    for name in sorted(site, key=lambda name: name == "offline.js"):
        if own.get(name) != checksums[name]:
            _save(folder / name, site[name])
    for name in own.keys() - site.keys():
        with suppress(OSError):
            (folder / name).unlink()
    _save(folder / MANIFEST, json.dumps({"files": checksums}, indent=2, sort_keys=True).encode())


def _own_files(folder: Path) -> dict[str, str]:
    """The checksums of the files in the folder that are still as damero wrote them."""
    manifest = folder / MANIFEST
    if not os.path.lexists(manifest):
        return {}
    try:
        listed = dict(json.loads(manifest.read_bytes())["files"])
        return {
            name: checksum
            for name, checksum in listed.items()
            if _is_inside(folder / name, folder) and _checksum_of(folder / name) == checksum
        }
    except (OSError, ValueError, LookupError, TypeError):
        raise InputError("in-the-way", file=manifest) from None


def _is_inside(file: Path, folder: Path) -> bool:
    return file.resolve().is_relative_to(folder.resolve())


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _checksum_of(file: Path) -> str:
    """The checksum of an ordinary file that can be read, or else an empty text."""
    with suppress(OSError):
        if file.is_file():
            return _checksum(file.read_bytes())
    return ""


def _save(file: Path, content: bytes) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError("cannot-write", file=file.parent, cause=atomic.cause(error)) from None
    with atomic.replacing(file) as draft:
        draft.write(content)
