"""Numba's options for a helper, which exists only inside the kernels that call it.

Numba would make each helper a function in its own right: with wrappers for Python and C, optimised
and turned into machine code, and so again inside each caller all the way up. None of that code
ever runs, and making it takes more than half of a compile.
"""

from typing import Any

from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler


class _UnfinishedCode(JITCodeLibrary):  # type: ignore[misc]
    """LLVM's code for a helper. The kernel that links it in optimises it, once."""

    def _optimize_final_module(self) -> None:
        """Leave that to the kernel."""

    def _finalize_final_module(self) -> None:
        """Make no machine code."""
        self._finalized = True


def _no_entry_point(*_: object) -> object:
    """Numba files each function under a built-in one of its own, which nothing here calls."""
    return object().__sizeof__


class _HelperCompiler(Compiler):  # type: ignore[misc]
    def define_pipelines(self) -> Any:
        state = self.state
        state.library = _UnfinishedCode(state.targetctx.codegen(), state.func_id.func_qualname)
        state.targetctx = state.targetctx.subtarget(get_executable=_no_entry_point)
        return super().define_pipelines()


UNFINISHED = {
    "pipeline_class": _HelperCompiler,
    "no_cpython_wrapper": True,
    "no_cfunc_wrapper": True,
}
# Without `_nrt` a function counts no references to its arrays, so that calling it costs nothing.
IN_LINE = {**UNFINISHED, "_nrt": False, "forceinline": True}
