"""A script for the browser's Python, which compiles the modules that the page starts with.

Their bytecode goes in `stdlib.zip` and `library.zip`, under the names where Python seeks it.
"""

import py_compile
import sys
import zipfile
from importlib.util import cache_from_source
from pathlib import Path

from damero.web import in_browser

LIBRARY = "/library/"


def compiled(source: bytes, name: str) -> bytes:
    """Bytecode that is not checked against its source's date, which an archive does not keep."""
    draft = Path("/tmp/module.py")
    draft.write_bytes(source)
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(str(draft), f"{draft}c", name, doraise=True, invalidation_mode=unchecked)
    return Path(f"{draft}c").read_bytes()


def main() -> None:
    in_browser.warm_up()
    files = {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}
    own = set(map(str, Path(LIBRARY, "damero").rglob("*.py")))
    sources = sorted(file for file in files | own if file.endswith(".py"))

    with zipfile.ZipFile("library.zip", "w") as library:
        for file in sources:
            if file.startswith(LIBRARY):
                # damero's sources stay beside their bytecode, for tracebacks.
                name = cache_from_source(file) if file in own else f"{file}c"
                code = compiled(Path(file).read_bytes(), file)
                library.writestr(name.removeprefix(LIBRARY), code)

    archive = next(place for place in sys.path if place.endswith(".zip"))
    with zipfile.ZipFile(archive) as original, zipfile.ZipFile("stdlib.zip", "w") as stdlib:
        for name in original.namelist():
            if f"{archive}/{name}" in sources:
                stdlib.writestr(f"{name}c", compiled(original.read(name), f"{archive}/{name}"))


if __name__ == "__main__":
    main()
