"""The sandbox: keep a program to its own folder by the system's means, and probe that it works.

| Module | Job |
|---|---|
| `access` | Which files and variables a program gets |
| `landlock`, `seatbelt`, `appcontainer` | Start it with just those, on Linux, macOS and Windows |

None of the three is believed until the probe in `can_confine` has failed to get out.
"""

import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

from damero.judge.confinement import access
from damero.judge.confinement.access import Access, Rights

if sys.platform == "win32":
    from damero.judge.confinement.appcontainer import granted, start
else:
    # Here each start brings its own rules, so nothing has to be granted ahead of it.
    from contextlib import nullcontext as granted

    if sys.platform == "darwin":
        from damero.judge.confinement.seatbelt import start
    else:
        from damero.judge.confinement.landlock import start

__all__ = ["can_confine", "granted", "start"]

_PROBE_SECONDS = 60
# The probe reports in its own folder, so one that could not even run does not pass for confined.
_ESCAPES = """
import sys
def can_open(name, mode):
    try:
        open(name, mode).close()
    except OSError:
        return False
    return True
old, new = sys.argv[1:]
escapes = [can_open(old, "r"), can_open(old, "a"), can_open(new, "w")]
with open("report", "w") as report:
    report.write(str(any(escapes)))
"""


@cache
def can_confine() -> bool:
    """Whether a confined program runs, and can neither read nor write outside its folder."""
    with (
        TemporaryDirectory(prefix="damero-", ignore_cleanup_errors=True) as name,
        TemporaryFile() as output,
    ):
        own, old, new = (Path(name, part) for part in ("own", "old", "new"))
        own.mkdir()
        old.touch()
        command = [sys.executable, "-I", "-S", "-c", _ESCAPES, str(old), str(new)]
        allowed = Access(access.shared([], access.private_folders([])), [], own)
        settings = {"cwd": own, "env": access.variables(Rights.CONFINED, own)}
        try:
            probe = start(command, allowed, stdout=output, stderr=output, **settings)
            try:
                probe.wait(_PROBE_SECONDS)
            finally:
                probe.kill()
            return (own / "report").read_text() == str(False) and not new.exists()
        except (OSError, subprocess.TimeoutExpired):
            return False
