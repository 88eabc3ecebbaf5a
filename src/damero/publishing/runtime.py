"""What runs in the browser's workers: Pyodide, and a library of damero and what it needs."""

import shutil
import subprocess
import tempfile
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from damero.model.budget import watcher
from damero.model.notes import Note
from damero.publishing import archives, packages
from damero.publishing.archives import Contents

_HERE = Path(__file__).parent
_BYTECODE_SECONDS = 300
STDLIB = "python_stdlib.zip"
_UNUSED_FOLDERS = {"tests", "f2py", "include", "_examples", "_pyinstaller"}  # NumPy's
_UNUSED_SUFFIXES = {".pyi", ".pxd", ".a"}
_NOT_FOR_BROWSERS = ("cli/", "publishing/", "web/static/", "web/hosted/", "locale/sync.py")
_CATALOGUE_SOURCES = (".po", ".pot")


class Runtime(NamedTuple):
    pyodide: Contents  # the files of its npm package
    library: Contents  # what goes on Python's path


def fetched() -> Runtime:
    """The pinned packages, with the damero that is running now."""
    pyodide = archives.of_tar(packages.archive(packages.PYODIDE))
    wheels: Contents = {}
    for package in (packages.NUMPY, packages.CHARSET_NORMALIZER):
        wheels |= archives.of_zip(packages.archive(package))
    library = {name: content for name, content in wheels.items() if _is_used(PurePosixPath(name))}
    for name, content in archives.of_folder(_HERE.parent).items():
        if not name.startswith(_NOT_FOR_BROWSERS) and not name.endswith(_CATALOGUE_SOURCES):
            library[f"damero/{name}"] = content
    return Runtime(
        {name.removeprefix("package/"): content for name, content in pyodide.items()}, library
    )


def _is_used(file: PurePosixPath) -> bool:
    return _UNUSED_FOLDERS.isdisjoint(file.parts) and file.suffix not in _UNUSED_SUFFIXES


def run_in_node(runtime: Runtime, script: Path, folder: Path, seconds: float) -> str:
    """Run a script on the browser's Python, with `folder` as its own, and return what it prints.

    It raises what `subprocess.run` does if Node.js is missing, or if the script fails.
    """
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as staged:
        for name, content in runtime.pyodide.items():
            Path(staged, name).write_bytes(content)
        Path(staged, "library.zip").write_bytes(archives.zipped(runtime.library))
        node = shutil.which("node") or "node"
        done = subprocess.run(
            [node, str(_HERE / "node" / "python.mjs"), staged, str(script), str(folder)],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=seconds,
            check=True,
        )
    return done.stdout


def with_bytecode(runtime: Runtime) -> Runtime:
    """The same with its modules compiled, which a visitor's browser would do at every start.

    Only the browser's version of Python can compile them. If that fails, the user is warned.
    """
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        try:
            run_in_node(runtime, _HERE / "node" / "bytecode.py", Path(folder), _BYTECODE_SECONDS)
        except (OSError, subprocess.SubprocessError) as error:
            said = error.stderr if isinstance(error, subprocess.CalledProcessError) else str(error)
            watcher().warn(Note("no-bytecode", cause=packages.complaint(said)))
            return runtime
        stdlib_code = archives.of_zip(Path(folder, "stdlib.zip").read_bytes())
        library_code = archives.of_zip(Path(folder, "library.zip").read_bytes())
    stdlib = archives.zipped(_merged(archives.of_zip(runtime.pyodide[STDLIB]), stdlib_code))
    return Runtime(runtime.pyodide | {STDLIB: stdlib}, _merged(runtime.library, library_code))


def _merged(files: Contents, bytecode: Contents) -> Contents:
    """A module's source is left out where its bytecode lies beside it, since Python needs one."""
    return {name: file for name, file in files.items() if f"{name}c" not in bytecode} | bytecode
