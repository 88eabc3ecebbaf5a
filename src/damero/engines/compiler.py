"""Numba's side of a kernel: compile it for its arguments, or load it from the cache."""

import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import llvmlite.binding
import numba
import numpy as np
from llvmlite import ir
from numba.extending import intrinsic, overload, register_jitable

from damero.core import memory
from damero.core.budget import watcher
from damero.core.notes import Note
from damero.engines import bits, kernels
from damero.engines.cache import Shelf

R = TypeVar("R")
_COMPILING_BYTES = 100 * memory.MEGABYTE
_LOADING_BYTES = 30 * memory.MEGABYTE


def cpu_features() -> set[str]:
    """The instructions that Numba compiles for, which NUMBA_CPU_FEATURES can narrow."""
    listed = numba.config.CPU_FEATURES
    if listed is None:
        listed = llvmlite.binding.get_host_cpu_features().flatten()
        if not numba.config.ENABLE_AVX:
            listed = listed.replace("+avx", "-avx")
    return {feature[1:] for feature in listed.split(",") if feature.startswith("+")}


def build(function: Callable[..., R], args: tuple[Any, ...]) -> Callable[..., R]:
    """Only one thread may be here at a time, which `optional.loaded` sees to."""
    signature = tuple(map(numba.typeof, args))
    while kernels.unregistered_helpers:
        register_jitable(_nrt=False, forceinline=True)(kernels.unregistered_helpers.pop())
    source = Path(function.__code__.co_filename)
    circumstances = signature, sys.version, numba.__version__, numba.config.CPU_NAME
    try:
        shelf = Shelf(source, function.__name__, circumstances, sorted(cpu_features()))
        with shelf.opened() as (folder, stocked):
            _require_room(_LOADING_BYTES if stocked else _COMPILING_BYTES)
            dispatcher = _dispatcher(function, folder)
            if not stocked:
                # Numba makes the folder again when it saves, so an interrupt leaves nothing.
                shutil.rmtree(folder, ignore_errors=True)
                watcher().notice(Note("compiling"))
            dispatcher.compile(signature)
    except (OSError, RuntimeError):  # nowhere to write, or a full disk: do without a cache
        _require_room(_COMPILING_BYTES)
        watcher().notice(Note("uncached"))
        dispatcher = _dispatcher(function, None)
        dispatcher.compile(signature)
    compiled: Callable[..., R] = dispatcher
    return compiled


def _require_room(size: int) -> None:
    if memory.address_room() < size:  # LLVM would abort
        raise MemoryError


def _dispatcher(function: Callable[..., Any], folder: Path | None) -> Any:
    # The setting is global and read at decoration, so it is put back for the user's own kernels.
    theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
    try:
        return numba.njit(nogil=True, error_model="numpy", cache=bool(folder))(function)
    finally:
        numba.config.CACHE_DIR = theirs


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
