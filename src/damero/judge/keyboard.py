"""A program's input as a keyboard gives it: one line at a time, with no way back to an earlier one.

So a program that throws away the rest of a line, or reads through two buffers, loses no other.
"""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_LOOK_MILLISECONDS = 50  # between looks at whether the run is over
_POLL_SECONDS = 0.001  # where the system does not tell when a pipe becomes empty


@contextmanager
def typed_in(text: str, pause: float) -> Iterator[int]:
    """The reading end of a pipe. It gets each line `pause` seconds after the last one is read."""
    reading, writing = os.pipe()
    is_over = threading.Event()

    def type_each(lines: list[bytes]) -> None:
        with suppress(OSError):  # the program has ended without them
            for line in lines:
                _wait_until_read(reading, writing, is_over)
                if is_over.wait(pause):
                    break
                os.write(writing, line)
        os.close(writing)

    first, *others = text.encode().splitlines(keepends=True) or [b""]
    os.write(writing, first)
    typist = threading.Thread(target=type_each, args=[others], daemon=True)
    typist.start()
    try:
        yield reading
    finally:
        is_over.set()
        os.close(reading)
        typist.join()


if sys.platform == "win32":

    def _wait_until_read(reading: int, writing: int, is_over: threading.Event) -> None:
        os.fsync(writing)  # which on a pipe returns once it is empty

elif sys.platform == "linux":
    import fcntl
    import select

    def _wait_until_read(reading: int, writing: int, is_over: threading.Event) -> None:
        fcntl.fcntl(writing, fcntl.F_SETPIPE_SZ, 1)  # one page, which any byte in it keeps busy
        poll = select.poll()
        poll.register(writing, select.POLLOUT)
        while not poll.poll(_LOOK_MILLISECONDS) and not is_over.is_set():
            continue

else:
    import select

    def _wait_until_read(reading: int, writing: int, is_over: threading.Event) -> None:
        while select.select([reading], [], [], 0)[0] and not is_over.wait(_POLL_SECONDS):
            continue
