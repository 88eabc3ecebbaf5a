"""The entry point. It loads no library until it is ready for that to be interrupted, or to fail."""

import os
import sys

from damero.cli import exits

_WORDLESS = b"damero failed and cannot say why; the machine may be out of memory."


def main() -> None:
    try:
        from damero.cli.startup import guarded

        code = guarded(sys.argv[1:])
    except KeyboardInterrupt:  # before the guards stood, or a second time
        code = exits.INTERRUPTED
    except Exception:  # not even the words could be loaded
        if "--json" in sys.argv:
            os.write(1, b'{"status": "error", "code": "internal", "message": "%s"}\n' % _WORDLESS)
        else:
            os.write(2, _WORDLESS + b"\n")
        code = exits.MISHAP
    if code in (exits.UNDECIDED, exits.MISHAP, exits.INTERRUPTED):
        # A thread may still be at work on what was given up, and a normal exit waits for it.
        os._exit(code)
    sys.exit(code)
