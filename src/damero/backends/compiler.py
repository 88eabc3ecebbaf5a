"""Numba's side of a kernel: compile it for its arguments, or load it from the cache.

Importing this module imports Numba, and tells it how to compile the functions of `primitives` and
`bits`, whose plain Python it could not compile or would compile badly.
"""

import gc
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import llvmlite.binding
import numba
import numpy as np
from llvmlite import ir
from numba.core.imputils import impl_ret_borrowed
from numba.extending import lower_builtin, type_callable

from damero.backends import bits, memory, primitives
from damero.backends.cache import Shelf
from damero.backends.inlining import compile_in_line
from damero.backends.waiting import announced
from damero.model.budget import watcher
from damero.model.notes import Note

R = TypeVar("R")

# The address space that LLVM needs for one kernel, with a margin.
_COMPILING_BYTES = 100 * memory.MEGABYTE
_LOADING_BYTES = 30 * memory.MEGABYTE
_HUGE_FRAME_WORDS = 2**16


def cpu_features() -> set[str]:
    """The instructions that Numba compiles for, which NUMBA_CPU_FEATURES can narrow."""
    listed = numba.config.CPU_FEATURES
    if listed is None:
        listed = llvmlite.binding.get_host_cpu_features().flatten()
        if not numba.config.ENABLE_AVX:
            listed = listed.replace("+avx", "-avx")
    return {feature[1:] for feature in listed.split(",") if feature.startswith("+")}


def build(function: Callable[..., R], args: tuple[Any, ...]) -> Callable[..., R]:
    """The function as machine code for arguments of these types, from the cache if it is there.

    Only one thread may be here at a time, which `optional.loaded` sees to.
    """
    signature = tuple(map(numba.typeof, args))
    while primitives.unregistered_helpers:
        helper = primitives.unregistered_helpers.pop()
        compile_in_line(helper, helper)
    try:
        dispatcher = _build_with_cache(function, signature)
    except (OSError, RuntimeError):  # nowhere to write, or a full disk
        dispatcher = _build_without_cache(function, signature)
    return cast(Callable[..., R], dispatcher)


def _build_with_cache(function: Callable[..., Any], signature: tuple[Any, ...]) -> Any:
    source = Path(function.__code__.co_filename)
    circumstances = signature, sys.version, numba.__version__, numba.config.CPU_NAME
    shelf = Shelf(source, function.__name__, circumstances, sorted(cpu_features()))
    with shelf.opened() as (folder, stocked):
        _require_addresses(_LOADING_BYTES if stocked else _COMPILING_BYTES)
        dispatcher = _dispatcher(function, folder)
        if stocked:
            dispatcher.compile(signature)  # which only loads it
        else:
            # Numba makes the folder again when it saves, so an interrupt leaves nothing.
            shutil.rmtree(folder, ignore_errors=True)
            _compile(dispatcher, signature, Note("compiling"))
    return dispatcher


def _build_without_cache(function: Callable[..., Any], signature: tuple[Any, ...]) -> Any:
    _require_addresses(_COMPILING_BYTES)
    dispatcher = _dispatcher(function, None)
    _compile(dispatcher, signature, Note("uncached"))
    return dispatcher


def _compile(dispatcher: Any, signature: tuple[Any, ...], notice: Note) -> None:
    # Collecting garbage would take a tenth of the time, to save some 20 MB for a few seconds.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        with announced(notice, watcher()):
            _on_a_roomy_stack(lambda: dispatcher.compile(signature))
    finally:
        if was_collecting:
            gc.enable()


def _on_a_roomy_stack(work: Callable[[], object]) -> None:
    """Do some deeply recursive work from a frame that has room for all of it.

    CPython keeps its frames in small chunks, and maps and unmaps one each time that a call crosses
    an edge. That can take a third of a compile. The chunk that it makes for a huge frame is
    rounded up to a power of two, and the work's frames fit in what is left over.
    """

    def call() -> None:
        work()

    call.__code__ = call.__code__.replace(co_stacksize=_HUGE_FRAME_WORDS)
    call()


def _require_addresses(size: int) -> None:
    if memory.address_room() < size:  # LLVM would abort
        raise MemoryError


def _dispatcher(function: Callable[..., Any], cache_folder: Path | None) -> Any:
    """Numba's wrapper for the function, with nothing compiled yet."""
    # The setting is global and read at decoration, so it is put back for the user's own kernels.
    users_folder = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(cache_folder)
    try:
        return numba.njit(
            function,
            nogil=True,
            error_model="numpy",
            no_cfunc_wrapper=True,
            cache=cache_folder is not None,
        )
    finally:
        numba.config.CACHE_DIR = users_folder


def _compile_as_instruction(
    function: Callable[..., Any], signature: Any, emit: Callable[..., Any]
) -> None:
    """Wherever a kernel calls this function of one argument, put the code that `emit` writes."""
    type_callable(function)(lambda context: lambda argument: signature)
    lower_builtin(function, *signature.args)(emit)


def _same_array(context: Any, code: Any, signature: Any, args: Any) -> Any:
    return impl_ret_borrowed(context, code, signature.return_type, args[0])


def _zeros(length: int) -> Any:
    return np.zeros(length, np.int64)


def _read_stop_flag(context: Any, code: Any, signature: Any, args: Any) -> Any:
    """Read the flag with an atomic load, which LLVM cannot hoist out of a loop."""
    flag = context.make_array(signature.args[0])(context, code, args[0])
    value = code.load_atomic(flag.data, ordering="monotonic", align=8)
    return code.icmp_signed("!=", value, ir.IntType(64)(0))


def _count_ones(context: Any, code: Any, signature: Any, args: Any) -> Any:
    return code.ctpop(args[0])


def _count_trailing_zeros(context: Any, code: Any, signature: Any, args: Any) -> Any:
    zero_is_undefined = ir.IntType(1)(0)
    return code.cttz(args[0], zero_is_undefined)


type_callable(primitives.quick)(lambda context: lambda array: array)
lower_builtin(primitives.quick, numba.types.Array)(_same_array)
compile_in_line(primitives.integers, _zeros, allocates=True)
_compile_as_instruction(primitives.stopped, numba.boolean(numba.int64[::1]), _read_stop_flag)
_compile_as_instruction(bits.size, numba.int64(numba.int64), _count_ones)
_compile_as_instruction(bits.lowest, numba.int64(numba.int64), _count_trailing_zeros)
