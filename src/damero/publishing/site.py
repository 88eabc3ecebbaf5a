"""`damero.site`: write the page as static files."""

import os
from pathlib import Path

from damero.inputs import arguments
from damero.model.notes import Note
from damero.publishing import assembly, destination, runtime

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
    destination.require_usable(place)
    files = assembly.contents(runtime.with_bytecode(runtime.fetched()))
    destination.write(place, files)
    megabytes = round(sum(map(len, files.values())) / _MEGABYTE)
    print(Note("site.written", folder=place.resolve(), megabytes=megabytes).message)
