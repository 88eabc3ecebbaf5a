"""Confinement on Windows: an AppContainer with no capabilities, and so with no network.

The container can use only the files whose permissions name it. `subprocess` cannot start a process
in one, so `support/in_container.py` does that.
"""

import ctypes
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from ctypes.wintypes import LPVOID, LPWSTR
from functools import cache
from pathlib import Path
from typing import Any

from damero.judge.confinement.access import Access

assert sys.platform == "win32"

_NAME = "damero.judge"
_LAUNCHER = Path(__file__).parents[1] / "support" / "in_container.py"
_READ, _MODIFY = "RX", "M"  # as `icacls` spells them


@contextmanager
def granted(paths: Iterable[Path]) -> Iterator[None]:
    """Let the container read one student's files inside the block, and not for the next one."""
    own = list(paths)
    try:
        for path in own:
            _grant(path, _READ)
        yield
    finally:
        for path in own:
            _icacls(path, "/remove:g", f"*{_identifier()}")


def start(command: list[str], access: Access, **settings: Any) -> "subprocess.Popen[bytes]":
    """`subprocess.Popen`, for a process that has only this access, of which `own` is `granted`."""
    for path in access.shared:
        _share(path)
    _grant(access.writable, _MODIFY)
    line = subprocess.list2cmdline(command)
    return subprocess.Popen(
        [sys.executable, "-I", "-S", _LAUNCHER, _identifier(), line], **settings
    )


@cache
def _identifier() -> str:
    """The container's security identifier. Its profile is made the first time."""
    profiles, sid, text = ctypes.WinDLL("userenv"), LPVOID(), LPWSTR()
    try:
        profiles.CreateAppContainerProfile(_NAME, _NAME, _NAME, None, 0, ctypes.byref(sid))
        if not sid:  # it exists already
            profiles.DeriveAppContainerSidFromAppContainerName(_NAME, ctypes.byref(sid))
    except AttributeError as missing:
        raise OSError(str(missing)) from None
    if not sid or not ctypes.WinDLL("advapi32").ConvertSidToStringSidW(sid, ctypes.byref(text)):
        raise ctypes.WinError()
    return str(text.value)


@cache
def _share(path: Path) -> None:
    """Let the container read a language's folder for good, since changing that takes long."""
    if _identifier().encode() not in _icacls(path):
        _grant(path, _READ)


def _grant(path: Path, rights: str) -> None:
    inherited = "(OI)(CI)" if path.is_dir() else ""
    _icacls(path, "/grant", f"*{_identifier()}:{inherited}({rights})")


def _icacls(path: Path, *words: str) -> bytes:
    """Run `icacls`. It may fail on the system's folders, which the container can read anyway."""
    return subprocess.run(["icacls", path, *words], capture_output=True, check=False).stdout
