"""Whether confinement works on this machine, as a program that tries to get out shows."""

import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

from damero.judge import confinement
from damero.judge.confinement import access
from damero.judge.confinement.access import Access, Rights

_SECONDS = 60
# It reports in its own folder, so one that could not even run does not pass for confined.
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
            probe = confinement.start(command, allowed, stdout=output, stderr=output, **settings)
            try:
                probe.wait(_SECONDS)
            finally:
                probe.kill()
            return (own / "report").read_text() == str(False) and not new.exists()
        except (OSError, subprocess.TimeoutExpired):
            return False
