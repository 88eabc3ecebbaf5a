"""What a confined program may read and write, and which of the user's variables it gets."""

import os
import site
import sys
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

_OF_MACOS = (
    *("/System", "/Library", "/usr", "/bin", "/sbin", "/private/etc", "/private/var/db"),
    *("/private/var/select", "/opt/homebrew", "/opt/local", "/Applications/Xcode.app"),
)
_OF_LINUX = (
    *("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/proc", "/sys", "/snap"),
    *("/nix/store", "/home/linuxbrew/.linuxbrew"),
)
# An AppContainer may read Windows and Program Files already.
_SYSTEM_FOLDERS = {"linux": _OF_LINUX, "darwin": _OF_MACOS}.get(sys.platform, ())
_TOOL_FOLDERS = ("bin", "shims", "Scripts")
_LIBRARY_FOLDERS = ("lib", "Lib", "lib64", "libexec")
# What a language needs of a folder that holds other things too, as the home folder does.
_PARTS = (*_TOOL_FOLDERS, *_LIBRARY_FOLDERS, "include", "pyvenv.cfg")
_NEEDED_VARIABLES = (
    *("PATH", "LD_LIBRARY_PATH", "JAVA_HOME", "PYENV_VERSION", "RBENV_VERSION"),
    *("SDKROOT", "DEVELOPER_DIR"),  # macOS
    *("SYSTEMROOT", "COMSPEC", "PATHEXT", "LOCALAPPDATA"),  # Windows
)


class Rights(Enum):
    """How far the programs of one call are trusted."""

    CONFINED = auto()
    IN_GRADER = auto()  # they cannot be confined, but run in a grader's own sandbox
    TRUSTED = auto()  # they run with the user's own rights and variables


class Access(NamedTuple):
    """The files and folders that one process may use, with all that is in them."""

    shared: Sequence[Path]  # read-only: the system's files, and the language's
    own: Sequence[Path]  # read-only: the program's own files
    writable: Path


def variables(rights: Rights, folder: Path) -> dict[str, str]:
    """The environment of a process that works in this folder."""
    temporary = dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(folder))
    if rights is Rights.TRUSTED:
        return {**os.environ, **temporary}
    needed = {name: os.environ[name] for name in _NEEDED_VARIABLES if name in os.environ}
    home = dict.fromkeys(("HOME", "USERPROFILE"), str(folder))
    return {**needed, **temporary, **home, "PYTHONUSERBASE": site.getuserbase()}


def private_folders(programs: Iterable[Path]) -> list[Path]:
    """The folders that hold the user's and the students' files, even inside the system's."""
    home = Path(os.path.expanduser("~"))
    folders = {home, home / ".local", Path(tempfile.gettempdir()), Path.cwd()}
    folders |= {program.absolute().parent for program in programs}
    resolved = {folder.resolve() for folder in folders}
    return [one for one in resolved if one.name not in _PARTS and str(one) not in _SYSTEM_FOLDERS]


def shared(tools: Iterable[Path], private: Sequence[Path]) -> list[Path]:
    """The system's files, those of damero's Python and those of these compilers or interpreters."""
    roots = [Path(folder) for folder in _SYSTEM_FOLDERS]
    roots += [Path(site.getusersitepackages()), Path(__file__).parents[3]]
    for prefix in (sys.prefix, sys.base_prefix):
        roots += _of_installation(Path(prefix).resolve(), private)
    for tool in (Path(sys.executable), *tools):
        for path in (tool.absolute(), tool.resolve()):
            roots += _round_a_tool(path, private)
    existing = dict.fromkeys(root.resolve() for root in roots if os.path.exists(root))
    return [part for root in existing for part in _without(root, private)]


def _round_a_tool(tool: Path, private: Sequence[Path]) -> list[Path]:
    folder = tool.parent.resolve()
    is_installed = any(os.path.isdir(folder.parent / name) for name in _LIBRARY_FOLDERS)
    if folder.name in _TOOL_FOLDERS and is_installed:
        return _of_installation(folder.parent, private)
    is_on_the_path = str(tool.parent) in os.get_exec_path()
    return [tool, folder] if is_on_the_path else [tool]


def _of_installation(prefix: Path, private: Sequence[Path]) -> list[Path]:
    if any(folder.is_relative_to(prefix) for folder in private):
        return [prefix / part for part in _PARTS]
    return [prefix]


def _without(root: Path, private: Sequence[Path]) -> Iterator[Path]:
    """A folder whole, or else those of its parts that lead to no private folder."""
    if not any(folder.is_relative_to(root) for folder in private):
        yield root
    elif root not in private:
        with suppress(OSError):
            for part in root.iterdir():
                if not part.is_symlink():  # it could lead anywhere
                    yield from _without(part, private)
