"""The one rule that chooses between plain Python (or NumPy) and compiled code.

Loading Numba and a kernel takes about a third of a second, and compiling one takes seconds, so a
small job is better off without. The choice depends on the job and on what the host has declared.
It never asks what is loaded or cached, so a call takes the same route whatever ran before it.
"""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar

# The break-even of a search whose length cannot be foreseen: how long one call may run one kernel
# as plain Python before it starts again compiled. It is about what loading the kernel costs.
PLAIN_SECONDS = 0.25

# Each break-even is multiplied by one of these.
_USUAL = 1.0  # the job may be the only one, so it must repay the loading by itself
_SERVER = 0.04  # the loading is shared, but the lightest requests must never wait for a compile
_ALWAYS = 0.0

_scale = ContextVar("scale of the break-even", default=_USUAL)


def prefers_compiled(work: float, break_even: float) -> bool:
    """Whether a job should run compiled, if there is a compiler.

    `break_even` is how much work the plain code does in the time that loading takes. The two may be
    in any unit, such as cells, nodes, or the seconds that a search has taken so far.
    """
    scale = _ALWAYS if os.environ.get("DAMERO_COMPILE") == "always" else _scale.get()
    return work >= scale * break_even


def always_compiling() -> AbstractContextManager[None]:
    """Run even the smallest job compiled inside the block."""
    return _scaled(_ALWAYS)


def serving() -> AbstractContextManager[None]:
    """Run all but the lightest jobs compiled inside the block, as suits a long-lived server."""
    return _scaled(_SERVER)


def shared_by(jobs: int) -> AbstractContextManager[None]:
    """Have each of so many jobs inside the block repay just its share of the loading."""
    return _scaled(max(_SERVER, _USUAL / jobs))


@contextmanager
def _scaled(scale: float) -> Iterator[None]:
    token = _scale.set(scale)
    try:
        yield
    finally:
        _scale.reset(token)
