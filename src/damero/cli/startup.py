"""Set the process up, and load the command line with a sentence ready in case that fails."""

import gc
import os
import signal
import sys
import warnings
from contextlib import suppress

from damero import locale
from damero.cli import errors, streams

_OBJECTS_BETWEEN_COLLECTIONS = 500_000  # loading Numba makes many objects, and no garbage
# Under a lower `ulimit`, loading NumPy can end the process with the exit code for "impossible".
_LEAST_BYTES = 128 * 2**20


def guarded(args: list[str]) -> int:
    """Run a command line in this process, which is about to end, and return its exit code."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    streams.prepare(as_json="--json" in args)
    errors.listen_for_ctrl_c()
    if not errors.is_debugging():
        # What a library mutters as it works or cleans up is no news to the user.
        sys.unraisablehook = lambda _: None
        if not sys.warnoptions:
            warnings.simplefilter("ignore")
    with locale.speaking(errors.chosen_language(args)):
        try:
            code = _loaded_and_run(args)
        except KeyboardInterrupt:
            code = errors.interrupted()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the answer is out, and keeps its exit code
    with suppress(OSError):
        sys.stdout.flush()
    gc.freeze()  # nothing needs collecting on the way out
    return code


def _loaded_and_run(args: list[str]) -> int:
    try:
        _require_memory()
        from damero.cli import main
    except Exception as error:
        key = "internal.no-room" if isinstance(error, MemoryError) else "internal.start"
        return errors.report(error, locale.say(key, cause=locale.described(error)), args)
    return main.completed() if os.environ.get(main.COMPLETE) else main.run(args)


def _require_memory() -> None:
    if sys.platform == "linux":
        import resource

        for kind in (resource.RLIMIT_AS, resource.RLIMIT_DATA):
            most, _ = resource.getrlimit(kind)
            if most != resource.RLIM_INFINITY and most < _LEAST_BYTES:
                raise MemoryError
