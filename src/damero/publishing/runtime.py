"""What runs in the browser's workers: Pyodide, and a library of damero and what it needs.

The packages have pinned versions and checksums. `npm` and `pip` fetch them once, into the cache.
"""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from damero.backends import atomic, cache
from damero.model.budget import watcher
from damero.model.notes import InputError, Note, printable
from damero.publishing import archives
from damero.publishing.archives import Contents

_FETCH_SECONDS = 600
_CAUSE_LENGTH = 200  # characters of a program's complaint that a sentence repeats
_HERE = Path(__file__).parent
_BYTECODE_SECONDS = 300
STDLIB = "python_stdlib.zip"
_UNUSED_FOLDERS = {"tests", "f2py", "include", "_examples", "_pyinstaller"}  # NumPy's
_UNUSED_SUFFIXES = {".pyi", ".pxd", ".a"}
_NOT_FOR_BROWSERS = ("cli/", "publishing/", "web/static/", "web/hosted/", "locale/sync.py")
_CATALOGUE_SOURCES = (".po", ".pot")


class Package(NamedTuple):
    """A pinned package, and how its client fetches it."""

    name: str  # the name and the version, as the client spells them
    client: str
    arguments: Sequence[str]  # these make the client save it in the current folder
    file: str
    sha256: str


# Pyodide and NumPy go together: a wheel is built for one version of Python and of Pyodide.
PYODIDE = Package(
    name="pyodide@314.0.8",
    client="npm",
    arguments=["pack", "--ignore-scripts"],
    file="pyodide-314.0.8.tgz",
    sha256="9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
)
NUMPY = Package(
    name="numpy==2.6.0",
    client="pip",
    arguments=[
        "download",
        "--no-deps",
        "--only-binary=:all:",
        "--python-version=3.14",
        "--platform=pyemscripten_2026_0_wasm32",
    ],
    file="numpy-2.6.0-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
    sha256="25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc",
)
CHARSET_NORMALIZER = Package(
    name="charset-normalizer==3.5.3",
    client="pip",
    arguments=["download", "--no-deps", "--only-binary=:all:", "--platform=any"],
    file="charset_normalizer-3.5.3-py3-none-any.whl",
    sha256="96e268b0cbda016ac519513294fcd17032264085b600abaac58b93049477e132",
)


def archive(package: Package) -> bytes:
    """The package's file, from damero's cache or else from its client."""
    with suppress(OSError):
        content = _cached_file(package).read_bytes()
        if _has_its_checksum(package, content):
            return content
    content = _fetch(package)
    if not _has_its_checksum(package, content):
        raise InputError("cannot-fetch.other", client=package.client, package=package.name)
    with suppress(OSError, InputError):  # without a cache it is fetched again next time
        _cached_file(package).parent.mkdir(parents=True, exist_ok=True)
        with atomic.replacing(_cached_file(package)) as file:
            file.write(content)
    return content


def _complaint(output: str) -> str:
    """The first line of a program's output that names an error, or else its last line."""
    lines = [line for line in output.strip().splitlines() if "Traceback" not in line] or ["?"]
    errors = [line for line in lines if "error" in line.lower() and len(line) <= _CAUSE_LENGTH]
    return printable((errors[0] if errors else lines[-1])[:_CAUSE_LENGTH]).strip()


def _cached_file(package: Package) -> Path:
    return cache.home() / "site" / package.file


def _has_its_checksum(package: Package, content: bytes) -> bool:
    return hashlib.sha256(content).hexdigest() == package.sha256


def _client(package: Package) -> list[str]:
    if package.client == "pip" and find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    program = shutil.which(package.client)
    if program is None:
        raise InputError(f"no-client.{package.client}", package=package.name)
    return [program]


def _fetch(package: Package) -> bytes:
    line = [*_client(package), *package.arguments, package.name]
    names = {"client": package.client, "package": package.name}
    watcher().notice(Note("site.fetching", **names))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        try:
            subprocess.run(
                line,
                cwd=folder,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                errors="replace",
                timeout=_FETCH_SECONDS,
                check=True,
            )
            return Path(folder, package.file).read_bytes()
        except subprocess.CalledProcessError as error:
            raise InputError("cannot-fetch", cause=_complaint(error.stderr), **names) from None
        except subprocess.TimeoutExpired:
            raise InputError("cannot-fetch.slow", seconds=_FETCH_SECONDS, **names) from None
        except OSError as error:
            raise InputError("cannot-fetch", cause=atomic.cause(error), **names) from None


class Runtime(NamedTuple):
    """The browser's Python, as files in memory."""

    pyodide: Contents  # the files of its npm package
    library: Contents  # what goes on Python's path


def fetched() -> Runtime:
    """The pinned packages, with the damero that is running now."""
    pyodide = archives.of_tar(archive(PYODIDE))
    wheels: Contents = {}
    for package in (NUMPY, CHARSET_NORMALIZER):
        wheels |= archives.of_zip(archive(package))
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

    This raises what `subprocess.run` does if Node.js is missing, or if the script fails.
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
    """The runtime with its modules compiled, which a visitor's browser would do at every start.

    Only the browser's version of Python can compile them. If that fails, the user is warned.
    """
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        try:
            run_in_node(runtime, _HERE / "node" / "bytecode.py", Path(folder), _BYTECODE_SECONDS)
        except (OSError, subprocess.SubprocessError) as error:
            said = error.stderr if isinstance(error, subprocess.CalledProcessError) else str(error)
            watcher().warn(Note("no-bytecode", cause=_complaint(said)))
            return runtime
        stdlib_code = archives.of_zip(Path(folder, "stdlib.zip").read_bytes())
        library_code = archives.of_zip(Path(folder, "library.zip").read_bytes())
    stdlib = archives.zipped(_merged(archives.of_zip(runtime.pyodide[STDLIB]), stdlib_code))
    return Runtime(runtime.pyodide | {STDLIB: stdlib}, _merged(runtime.library, library_code))


def _merged(files: Contents, bytecode: Contents) -> Contents:
    """Files with their bytecode. A source whose bytecode lies beside it is left out."""
    return {name: file for name, file in files.items() if f"{name}c" not in bytecode} | bytecode
