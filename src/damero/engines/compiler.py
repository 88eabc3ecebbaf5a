"""Numba's side of a kernel: compile it for its arguments, or load it from the cache."""

import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import llvmlite.binding
import numba
import numpy as np
from llvmlite import ir
from numba.extending import intrinsic, overload, register_jitable

from damero.core.budget import watcher
from damero.core.notes import Note
from damero.engines import bits, kernels
from damero.engines.cache import Shelf

R = TypeVar("R")
_lock = threading.Lock()


def cpu_features() -> set[str]:
    """The instructions that Numba compiles for, which NUMBA_CPU_FEATURES can narrow."""
    listed = numba.config.CPU_FEATURES
    if listed is None:
        listed = llvmlite.binding.get_host_cpu_features().flatten()
        if not numba.config.ENABLE_AVX:
            listed = listed.replace("+avx", "-avx")
    return {feature[1:] for feature in listed.split(",") if feature.startswith("+")}


def build(function: Callable[..., R], args: tuple[Any, ...]) -> Callable[..., R]:
    signature = tuple(map(numba.typeof, args))
    with _lock:
        while kernels.unregistered_helpers:
            register_jitable(_nrt=False, forceinline=True)(kernels.unregistered_helpers.pop())
        shelf = Shelf(
            Path(function.__code__.co_filename),
            function.__name__,
            (signature, sys.version, numba.__version__, numba.config.CPU_NAME),
            sorted(cpu_features()),
        )
        try:
            with shelf.opened() as (folder, stocked):
                if not stocked:
                    watcher().notice(Note("compiling"))
                return _compile(function, signature, folder)
        except (OSError, RuntimeError):  # nowhere to write, or a full disk: do without a cache
            watcher().notice(Note("compiling.uncached"))
            return _compile(function, signature, None)


def _compile(
    function: Callable[..., R], signature: object, folder: Path | None
) -> Callable[..., R]:
    # The setting is global and read at decoration, so it is put back for the user's own kernels.
    theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
    try:
        dispatcher = numba.njit(nogil=True, error_model="numpy", cache=bool(folder))(function)
    finally:
        numba.config.CACHE_DIR = theirs
    dispatcher.compile(signature)
    compiled: Callable[..., R] = dispatcher
    return compiled


def _read_afresh(_: Any, flag: Any) -> Any:
    """Read the flag with an atomic load, which LLVM cannot hoist out of a loop."""

    def emit(context: Any, code: Any, signature: Any, args: Any) -> Any:
        data = context.make_array(signature.args[0])(context, code, args[0]).data
        return code.icmp_signed("!=", code.load_atomic(data, "monotonic", 8), ir.IntType(64)(0))

    return numba.boolean(flag), emit


def _on_a_word(emit: Callable[[Any, Any], Any]) -> Any:
    typed = numba.int64(numba.int64), lambda _, code, __, args: emit(code, args[0])
    return intrinsic(lambda _, word: typed)


def _compile_as(function: Callable[..., Any], instruction: Any) -> None:
    options = {"_nrt": False, "forceinline": True}
    overload(function, strict=False, jit_options=options)(lambda x: lambda x: instruction(x))


overload(kernels.quick, strict=False)(lambda array: lambda array: array)
overload(kernels.integers, strict=False)(lambda length: lambda length: np.zeros(length, np.int64))
_compile_as(kernels.stopped, intrinsic(_read_afresh))
_compile_as(bits.size, _on_a_word(lambda code, word: code.ctpop(word)))
_compile_as(bits.lowest, _on_a_word(lambda code, word: code.cttz(word, ir.IntType(1)(0))))
