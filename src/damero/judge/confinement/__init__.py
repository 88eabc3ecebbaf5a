"""Keep a program to its own folder, by the system's own means, and find out whether that works.

| Module | Job |
|---|---|
| `access` | Which files and variables a program gets |
| `landlock`, `seatbelt`, `appcontainer` | Start it with just those, on Linux, macOS and Windows |
| `probe` | Try to get out, since none of them is believed until that has failed |
"""

import sys

if sys.platform == "win32":
    from damero.judge.confinement.appcontainer import granted, start
else:
    # Here each start brings its own rules, so nothing has to be granted ahead of it.
    from contextlib import nullcontext as granted

    if sys.platform == "darwin":
        from damero.judge.confinement.seatbelt import start
    else:
        from damero.judge.confinement.landlock import start

__all__ = ["granted", "start"]
