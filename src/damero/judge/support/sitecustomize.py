"""Give a Python program its case's clock and random numbers. Any Python 3 loads this as it starts.

`judge/runner.py` says what the numbers are.
"""

from __future__ import annotations

import os
import sys
import time

TYPE_CHECKING = False  # `typing` is slow to import, and this runs for every case
if TYPE_CHECKING:
    from typing import Any

_FIRST_SECOND = 1_700_000_000
_CONSTANT_SEED = rb"(?:seed|Random) *\( *[A-Z_\d]+ *\)"
_draws: list[int] = []
_seed = 0
_first_reading: list[int] = []
_generators: list[Any] = []  # the one stream, and the generator behind `random`'s functions


def start_case() -> None:
    """Take the case's numbers. A forked case calls this again, with its own."""
    global _seed
    *_draws[:], _seed = map(int, os.environ["DAMERO_DRAWS"].split())
    _first_reading.clear()
    if _generators:
        shared, default = _generators
        shared.seed(_seed)
        default.seed()


def _time_ns() -> int:
    """The clock starts when it is first read, so that a slow start changes nothing."""
    now = time.monotonic_ns()
    if not _first_reading:
        _first_reading.append(now)
    return (_FIRST_SECOND + _seed) * 10**9 + now - _first_reading[0]


def _has_a_constant_seed() -> bool:
    import re

    try:
        with open(sys.argv[0], "rb") as script:
            return re.search(_CONSTANT_SEED, script.read()) is not None
    except OSError:
        return False


def _replace_generators(random: Any) -> None:
    real = random.Random
    shared = real(_seed)

    class Generator(real):  # type: ignore[misc, valid-type]
        """A generator that draws from the case's one stream, unless it has a constant seed."""

        has_own_seed = False

        def seed(self, a: Any = None, version: int = 2) -> None:
            self.has_own_seed = a is not None and _has_a_constant_seed()
            super().seed(a if self.has_own_seed else _seed, version)

        def random(self) -> Any:
            if self.has_own_seed:
                return super().random()
            return _draws.pop(0) / 2**32 if _draws else shared.random()

        def getrandbits(self, k: int) -> Any:
            return super().getrandbits(k) if self.has_own_seed else shared.getrandbits(k)

        def _randbelow(self, n: int) -> Any:
            if self.has_own_seed:
                return super()._randbelow(n)
            return (_draws.pop(0) * n) >> 32 if _draws else shared.randrange(n)

    default = Generator()
    _generators[:] = shared, default
    for name in random.__all__:
        if isinstance(getattr(getattr(random, name), "__self__", None), real):
            setattr(random, name, getattr(default, name))
    random.Random = random.SystemRandom = Generator  # NumPy seeds itself from the second


class _WhenRandomIsImported:
    """A finder of modules, which spares most programs the import of `random`."""

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        if name != "random":
            return None
        from importlib.machinery import PathFinder

        spec: Any = PathFinder.find_spec(name)
        execute = spec.loader.exec_module

        def execute_and_replace(module: Any) -> None:
            execute(module)
            if hasattr(module, "SystemRandom"):  # and is not a student's own random.py
                _replace_generators(module)

        spec.loader.exec_module = execute_and_replace
        return spec


start_case()
time.time_ns = _time_ns
time.time = lambda: _time_ns() / 10**9
if "random" in sys.modules:
    _replace_generators(sys.modules["random"])
else:
    sys.meta_path.insert(0, _WhenRandomIsImported())
