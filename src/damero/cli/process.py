"""The entry point, which imports no library until it can catch Ctrl-C or a failed import."""

import os
import sys

from damero.cli import exits

_FALLBACK_MESSAGE = b"damero failed and cannot say why; the machine may be out of memory."


def main() -> None:
    try:
        from damero.cli.startup import guarded

        code = guarded(sys.argv[1:])
    except KeyboardInterrupt:  # before the guards stood, or a second time
        code = exits.INTERRUPTED
    except Exception:  # not even the words could be loaded
        if "--json" in sys.argv:
            os.write(
                1, b'{"status": "error", "code": "internal", "message": "%s"}\n' % _FALLBACK_MESSAGE
            )
        else:
            os.write(2, _FALLBACK_MESSAGE + b"\n")
        code = exits.INTERNAL_ERROR
    if code in (exits.UNDECIDED, exits.INTERNAL_ERROR, exits.INTERRUPTED):
        # A thread may still be at work on what was given up, and a normal exit waits for it.
        os._exit(code)
    sys.exit(code)
