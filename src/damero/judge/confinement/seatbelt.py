"""Confinement on macOS: a profile for the system's `sandbox-exec`."""

import subprocess
from typing import Any

from damero.judge.confinement.access import Access

# A later rule overrides an earlier one. The loader reads the root folder itself.
_PROFILE = """
(version 1)
(allow default)
(deny network* signal appleevent-send lsopen file-write* file-read-data)
(allow signal (target same-sandbox))
(allow file-read-data (literal "/") (subpath "/dev") {readable})
(allow file-read-data file-write* (subpath (param "WRITABLE")))
(allow file-write* (literal "/dev/null") (literal "/dev/dtracehelper") (subpath "/dev/fd"))
"""


def start(command: list[str], access: Access, **settings: Any) -> "subprocess.Popen[bytes]":
    """`subprocess.Popen`, for a process that has only this access."""
    return subprocess.Popen([*wrapper(access), *command], **settings)


def wrapper(access: Access) -> list[str]:
    """The words before a command. Paths are parameters, so that none can pass for a rule."""
    paths = {f"READ{place}": path for place, path in enumerate((*access.shared, *access.own))}
    profile = _PROFILE.format(readable=" ".join(f'(subpath (param "{name}"))' for name in paths))
    paths["WRITABLE"] = access.writable
    values = [word for name, path in paths.items() for word in ("-D", f"{name}={path.resolve()}")]
    return ["/usr/bin/sandbox-exec", *values, "-p", profile]
