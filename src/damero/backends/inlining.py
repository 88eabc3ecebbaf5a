"""A quicker way to compile helpers, which needs Numba's private parts.

Numba's own way makes each helper a function in its own right: with wrappers for Python and for C,
optimised and turned into machine code, and so again inside each caller all the way up. None of that
code ever runs, and making it takes half of a compile. Here a helper exists only inside the kernels
that call it. `compiler` imports this module only on its `TESTED_VERSIONS`.
"""

import inspect
from collections.abc import Callable
from functools import cache
from typing import Any

from numba import types
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Flags, compile_extra
from numba.core.imputils import impl_ret_borrowed
from numba.core.registry import cpu_target
from numba.extending import lower_builtin, type_callable


class _UnfinishedCode(JITCodeLibrary):  # type: ignore[misc]
    """LLVM's code for a helper. The kernel that links it in optimises it, once."""

    def _optimize_final_module(self) -> None:
        """Leave the optimising to the kernel."""

    def _finalize_final_module(self) -> None:
        """Make no machine code."""
        self._finalized = True


def register_helper(
    function: Callable[..., Any], body: Callable[..., Any], allocates: bool = False
) -> None:
    """Have kernels inline `body` wherever they call `function`. The two may be the same."""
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


def register_identity(function: Callable[..., Any]) -> None:
    """Have kernels take a call of this function on an array as the array itself."""

    def same_array(context: Any, code: Any, signature: Any, args: Any) -> Any:
        return impl_ret_borrowed(context, code, signature.return_type, args[0])

    type_callable(function)(lambda context: lambda array: array)
    lower_builtin(function, types.Array)(same_array)


def _widened(argument_type: Any) -> Any:
    """The type to pass an argument as: int64 for any signed integer, so one compile serves all."""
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
