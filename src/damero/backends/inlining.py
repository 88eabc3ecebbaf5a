"""How Numba compiles a helper, which exists only inside the kernels that call it.

Numba's own way makes each helper a function in its own right: with wrappers for Python and for C,
optimised and turned into machine code, and so again inside each caller all the way up. None of that
code ever runs, and making it takes half of a compile.
"""

import inspect
from collections.abc import Callable
from functools import cache
from typing import Any

from numba import types
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Flags, compile_extra
from numba.core.registry import cpu_target
from numba.extending import lower_builtin, type_callable


class _UnfinishedCode(JITCodeLibrary):  # type: ignore[misc]
    """LLVM's code for a helper. The kernel that links it in optimises it, once."""

    def _optimize_final_module(self) -> None:
        """Leave that to the kernel."""

    def _finalize_final_module(self) -> None:
        """Make no machine code."""
        self._finalized = True


def compile_in_line(
    function: Callable[..., Any], body: Callable[..., Any], allocates: bool = False
) -> None:
    """Wherever a kernel calls the function, have Numba put the body, which may be the same."""
    parameters = inspect.signature(body)

    @cache
    def compiled(argument_types: tuple[Any, ...]) -> Any:
        typing, target = cpu_target.typing_context, cpu_target.target_context
        code = _UnfinishedCode(target.codegen(), body.__qualname__)
        flags = _flags(allocates)
        return compile_extra(typing, target, body, argument_types, None, flags, {}, code)

    def signature_for(*given: Any, **named: Any) -> Any:
        arguments = parameters.bind(*given, **named).arguments
        return compiled(tuple(map(_widened, arguments.values()))).signature

    def call(context: Any, code: Any, signature: Any, args: Any) -> Any:
        helper = compiled(signature.args)
        context.add_linking_libs([helper.library])
        return context.call_internal(code, helper.fndesc, signature, args)

    signature_for.pysig = parameters  # type: ignore[attr-defined]
    type_callable(function)(lambda context: signature_for)
    lower_builtin(function, types.VarArg(types.Any))(call)


def _widened(argument_type: Any) -> Any:
    """Every signed integer is passed as an int64, so that one compile serves them all."""
    plain = types.unliteral(argument_type)
    if isinstance(plain, types.Integer) and plain.signed:
        return types.int64
    return plain


def _flags(allocates: bool) -> Any:
    flags = Flags()
    flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
    flags.forceinline = True
    flags.error_model = "numpy"
    flags.nrt = allocates  # without it no references are counted, so that a call costs nothing
    return flags
