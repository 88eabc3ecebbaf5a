"""Numba's side of a kernel: compile it for its arguments, or load it from the cache.

Importing this module imports Numba, and registers the *intrinsics*: the functions of `primitives`
and `bits` whose plain Python it could not compile, or would compile badly. Only Numba's documented
interface is used here. `inlining` has a quicker way to compile helpers, for the tested versions.
"""

import gc
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, ClassVar, Self, TypeVar, cast

import llvmlite.binding
import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils
from numba.extending import lower_builtin, overload, type_callable

from damero.backends import bits, memory, primitives
from damero.backends.cache import KernelCache, build_name
from damero.backends.optional import announced
from damero.model.budget import watcher
from damero.model.notes import Note

R = TypeVar("R")

# The releases of Numba on which `inlining` has been tested.
TESTED_VERSIONS = ("0.62", "0.63", "0.64", "0.65", "0.66", "0.67", "0.68")

# The address space that LLVM needs for one kernel, with a margin.
_COMPILING_BYTES = 100 * memory.MEGABYTE
_LOADING_BYTES = 30 * memory.MEGABYTE
_HUGE_FRAME_WORDS = 2**16

# For each intrinsic, whatever writes its machine code. The cache's keys cover it.
intrinsics: dict[Callable[..., Any], object] = {}


def _overload(
    function: Callable[..., Any], body: Callable[..., Any], allocates: bool = False
) -> None:
    """Have kernels run `body` wherever they call `function`, on any version of Numba."""
    options = {"forceinline": True, "error_model": "numpy", "no_cfunc_wrapper": True}
    overload(function, jit_options=options, strict=False)(lambda *types, **named: body)


def _overload_as_identity(function: Callable[..., Any]) -> None:
    _overload(function, lambda array: array)


if ".".join(numba.__version__.split(".")[:2]) in TESTED_VERSIONS:
    from damero.backends.inlining import register_helper, register_identity
else:
    register_helper, register_identity = _overload, _overload_as_identity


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

    Only one thread may be here at a time, which `optional.run_loader` sees to.
    """
    while primitives.unregistered_helpers:
        helper = primitives.unregistered_helpers.pop()
        register_helper(helper, helper)
    try:
        dispatcher = _build_with_cache(function, args)
    except (OSError, RuntimeError):  # nowhere to write, or a full disk
        dispatcher = _compile(function, args, None)
    return cast(Callable[..., R], dispatcher)


def _build_with_cache(function: Callable[..., Any], args: tuple[Any, ...]) -> Any:
    cache, name = KernelCache(), _name_of_build(function, args)
    if folder := cache.find(name):
        _require_addresses(_LOADING_BYTES)
        dispatcher = _dispatcher(function, folder)
        dispatcher.compile(_signature(args))  # which only loads it
        return dispatcher
    with cache.adding(name) as folder:
        return _compile(function, args, folder)


def _name_of_build(function: Callable[..., Any], args: tuple[Any, ...]) -> str:
    types = _signature(args), _tuple_classes(args)
    versions = sys.version, np.__version__, numba.__version__, llvmlite.__version__
    cpu = numba.config.CPU_NAME or llvmlite.binding.get_host_cpu_name()
    machine = llvmlite.binding.get_process_triple(), cpu, cpu_features()
    return build_name(function, intrinsics, types, versions, machine, _jit, register_helper)


def _signature(args: tuple[Any, ...]) -> tuple[Any, ...]:
    return tuple(map(numba.typeof, args))


def _tuple_classes(values: tuple[Any, ...]) -> list[object]:
    """The classes of the tuples among these values. Numba's types do not show their fields."""
    return [(type(value), _tuple_classes(value)) for value in values if isinstance(value, tuple)]


def _compile(function: Callable[..., Any], args: tuple[Any, ...], folder: Path | None) -> Any:
    """Compile a function, and save it in the folder if there is one."""
    _require_addresses(_COMPILING_BYTES)
    dispatcher = _dispatcher(function, folder)
    notice = Note("compiling") if folder else Note("uncached")
    # Collecting garbage would take a tenth of the time, to save some 20 MB for a few seconds.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        with announced(notice, watcher(), is_saved=folder is not None):
            _on_a_roomy_stack(lambda: dispatcher.compile(_signature(args)))
    finally:
        if was_collecting:
            gc.enable()
    return dispatcher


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


def _jit(function: Callable[..., Any], cache: bool) -> Any:
    return numba.njit(function, nogil=True, error_model="numpy", no_cfunc_wrapper=True, cache=cache)


def _dispatcher(function: Callable[..., Any], folder: Path | None) -> Any:
    """Numba's wrapper for the function, with nothing compiled yet, and this folder as its cache."""
    if folder is None:
        return _jit(function, cache=False)
    # The setting is global and read at decoration, so it is put back for the user's own kernels.
    users_locators = numba.config.CACHE_LOCATOR_CLASSES
    numba.config.CACHE_LOCATOR_CLASSES = f"{__name__}.{_CacheLocator.__name__}"
    _CacheLocator.folders[function] = folder
    try:
        return _jit(function, cache=True)
    finally:
        numba.config.CACHE_LOCATOR_CLASSES = users_locators


class _CacheLocator:
    """Tells Numba a build's folder. Numba's own would go by the source file and the line number."""

    folders: ClassVar[dict[Callable[..., Any], Path]] = {}

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @classmethod
    def from_function(cls, function: Callable[..., Any], source_file: str) -> Self:
        return cls(cls.folders.pop(function))

    def ensure_cache_path(self) -> None:
        self._folder.mkdir(0o700, exist_ok=True)

    def get_cache_path(self) -> str:
        return str(self._folder)

    def get_source_stamp(self) -> int:
        return 0

    def get_disambiguator(self) -> str:
        return "0"


def data_of(context: Any, code: Any, array_type: Any, array: Any) -> Any:
    """The address of an array's first item, for use in an intrinsic."""
    return cgutils.create_struct_proxy(array_type)(context, code, value=array).data


def _register_intrinsic(
    function: Callable[..., Any], signature: Any, emit: Callable[..., Any]
) -> None:
    """Wherever a kernel calls this function of one argument, put the code that `emit` writes."""
    intrinsics[function] = signature, emit
    type_callable(function)(lambda context: lambda argument: signature)
    lower_builtin(function, *signature.args)(emit)


def _zeros(length: int) -> Any:
    return np.zeros(length, np.int64)


def _read_stop_flag(context: Any, code: Any, signature: Any, args: Any) -> Any:
    """Read the flag with an atomic load, which LLVM cannot hoist out of a loop."""
    flag = data_of(context, code, signature.args[0], args[0])
    value = code.load_atomic(flag, ordering="monotonic", align=8)
    return code.icmp_signed("!=", value, ir.IntType(64)(0))


def _as_it_is(context: Any, code: Any, signature: Any, args: Any) -> Any:
    return args[0]


def _count_ones(context: Any, code: Any, signature: Any, args: Any) -> Any:
    return code.ctpop(args[0])


def _count_trailing_zeros(context: Any, code: Any, signature: Any, args: Any) -> Any:
    zero_is_undefined = ir.IntType(1)(0)
    return code.cttz(args[0], zero_is_undefined)


register_identity(primitives.fast_view)
intrinsics[primitives.fast_view] = register_identity
register_helper(primitives.int_zeros, _zeros, allocates=True)
intrinsics[primitives.int_zeros] = _zeros
_register_intrinsic(primitives.stopped, numba.boolean(numba.int64[::1]), _read_stop_flag)
_register_intrinsic(primitives.unsigned, numba.uint64(numba.int64), _as_it_is)
_register_intrinsic(bits.size, numba.int64(numba.int64), _count_ones)
_register_intrinsic(bits.lowest, numba.int64(numba.int64), _count_trailing_zeros)
