"""The browser's Python and its packages: pinned versions, fetched by `npm` and `pip`, and kept."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from damero.backends import atomic, cache
from damero.model.budget import watcher
from damero.model.notes import InputError, Note, printable

_FETCH_SECONDS = 600
_CAUSE_LENGTH = 200  # characters of a program's complaint that a sentence repeats


class Package(NamedTuple):
    name: str  # with its version, as its client spells it
    client: str
    arguments: Sequence[str]  # with which the client saves it in the current folder
    file: str
    sha256: str


# The two go together: a wheel is built for one version of Python and of Pyodide's platform.
PYODIDE = Package(
    name="pyodide@314.0.8",
    client="npm",
    arguments=["pack", "--ignore-scripts"],
    file="pyodide-314.0.8.tgz",
    sha256="9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
)
NUMPY = Package(
    name="numpy==2.6.0rc1",
    client="pip",
    arguments=[
        "download",
        "--no-deps",
        "--only-binary=:all:",
        "--python-version=3.14",
        "--platform=pyemscripten_2026_0_wasm32",
    ],
    file="numpy-2.6.0rc1-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
    sha256="e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8",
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
        content = _kept(package).read_bytes()
        if _is_right(package, content):
            return content
    content = _fetch(package)
    if not _is_right(package, content):
        raise InputError("cannot-fetch.other", client=package.client, package=package.name)
    with suppress(OSError, InputError):  # without a cache it is fetched again next time
        _kept(package).parent.mkdir(parents=True, exist_ok=True)
        with atomic.replacing(_kept(package)) as file:
            file.write(content)
    return content


def complaint(output: str) -> str:
    """The first line of a program's output that names an error, or else its last line."""
    lines = [line for line in output.strip().splitlines() if "Traceback" not in line] or ["?"]
    errors = [line for line in lines if "error" in line.lower() and len(line) <= _CAUSE_LENGTH]
    return printable((errors[0] if errors else lines[-1])[:_CAUSE_LENGTH]).strip()


def _kept(package: Package) -> Path:
    return cache.home() / "site" / package.file


def _is_right(package: Package, content: bytes) -> bool:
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
            raise InputError("cannot-fetch", cause=complaint(error.stderr), **names) from None
        except subprocess.TimeoutExpired:
            raise InputError("cannot-fetch.slow", seconds=_FETCH_SECONDS, **names) from None
        except OSError as error:
            raise InputError("cannot-fetch", cause=atomic.cause(error), **names) from None
