"""The machine code of `lanes`.

LLVM maps the arithmetic to whatever registers the processor has. Only `pack` needs a version for
each: AVX-512 has an instruction for it, AVX2 a permutation from a table, and the rest store lane
by lane.
"""

import operator
from collections.abc import Callable
from functools import reduce
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, models, register_model, type_callable

from damero.engines.compiler import cpu_features

_features = cpu_features()
PATH = "avx512" if "avx512f" in _features else "avx2" if "avx2" in _features else "portable"
LANES = 16 if PATH == "avx512" else 8
_I32, _I64 = ir.IntType(32), ir.IntType(64)
_VECTOR = ir.VectorType(_I32, LANES)
_ZEROS = ir.Constant(_VECTOR, [0] * LANES)


class LanesType(types.Type):  # type: ignore[misc]
    """Numba's name for the vector."""


_lanes = LanesType("lanes")
register_model(LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))


def _define(symbol: Callable[..., Any], instruction: str) -> None:
    type_callable(symbol)(lambda _: lambda a, b: _lanes if a == b == _lanes else None)
    lower_builtin(symbol, _lanes, _lanes)(lambda _, code, __, ab: getattr(code, instruction)(*ab))


_define(operator.and_, "and_")
_define(operator.or_, "or_")
_define(operator.xor, "xor")
_define(operator.add, "add")
_define(operator.sub, "sub")
_define(operator.lshift, "shl")
_define(operator.rshift, "lshr")
type_callable(operator.invert)(lambda _: lambda a: _lanes if a == _lanes else None)
lower_builtin(operator.invert, _lanes)(lambda _, code, __, args: code.not_(args[0]))


_words, _int = types.uint32[::1], types.int64
_INSTRUCTIONS: dict[str, tuple[Any, Callable[..., Any]]] = {}


def _instruction(result: Any, *operands: Any) -> Callable[[Callable[..., Any]], None]:
    """Keep `emit(code, *values)` as the code of its namesake. An array arrives as its address."""

    def declare(emit: Callable[..., Any]) -> None:
        _INSTRUCTIONS[emit.__name__] = result(*operands), emit

    return declare


def implement(function: Callable[..., Any]) -> None:
    """Have kernels compile one of the functions of `lanes` to its instruction."""
    signature, emit = _INSTRUCTIONS[function.__name__]

    def lower(context: Any, code: Any, _: Any, args: Any) -> Any:
        values = [
            context.make_array(kind)(context, code, arg).data if kind == _words else arg
            for kind, arg in zip(signature.args, args, strict=True)
        ]
        return emit(code, *values)

    by_arity = [
        lambda a: signature,
        lambda a, b: signature,
        lambda a, b, c: signature,
        lambda a, b, c, d: signature,
    ]
    type_callable(function)(lambda _: by_arity[len(signature.args) - 1])
    lower_builtin(function, *signature.args)(lower)


def _address(code: Any, words: Any, at: Any, kind: Any) -> Any:
    return code.bitcast(code.gep(words, [at]), kind.as_pointer())


def _call(code: Any, name: str, *args: Any) -> Any:
    kind = ir.FunctionType(args[0].type, [arg.type for arg in args])
    return code.call(cgutils.get_or_insert_function(code.module, kind, name), args)


def _spread(code: Any, word: Any) -> Any:
    first = code.insert_element(_ZEROS, code.trunc(word, _I32), _I32(0))
    return code.shuffle_vector(first, first, _ZEROS)


def _live(code: Any, values: Any) -> Any:
    return code.icmp_unsigned("!=", values, _ZEROS)


def _bits(code: Any, values: Any) -> Any:
    return code.zext(code.bitcast(_live(code, values), ir.IntType(LANES)), _I64)


@_instruction(_lanes, _int)
def splat(code: Any, word: Any) -> Any:
    return _spread(code, word)


@_instruction(_lanes, _words, _int)
def load(code: Any, words: Any, at: Any) -> Any:
    return code.load(_address(code, words, at, _VECTOR), align=4)


@_instruction(types.none, _words, _int, _lanes)
def store(code: Any, words: Any, at: Any, values: Any) -> None:
    code.store(values, _address(code, words, at, _VECTOR), align=4)


@_instruction(_lanes, _lanes, _lanes)
def where(code: Any, condition: Any, values: Any) -> Any:
    return code.select(_live(code, condition), values, _ZEROS)


@_instruction(_int, _lanes)
def alive(code: Any, values: Any) -> Any:
    return code.ctpop(_bits(code, values))


@_instruction(_lanes, _lanes)
def ones(code: Any, values: Any) -> Any:
    wide = code.bitcast(values, ir.VectorType(_I64, LANES // 2))  # the cheapest width to count in
    return code.bitcast(_call(code, f"llvm.ctpop.v{LANES // 2}i64", wide), _VECTOR)


@_instruction(_int, _lanes)
def added(code: Any, values: Any) -> Any:
    words = [code.zext(code.extract_element(values, _I32(lane)), _I64) for lane in range(LANES)]
    return reduce(code.add, words)


@_instruction(types.none, _words, _int, _lanes, _lanes)
def pack(code: Any, words: Any, at: Any, values: Any, keep: Any) -> None:
    _PACKERS[PATH](code, words, at, values, keep)


def _pack_avx512(code: Any, words: Any, at: Any, values: Any, keep: Any) -> None:
    # Merging into `values`, not zeros, spares Zen processors a false dependency.
    packed = _call(code, "llvm.x86.avx512.mask.compress.v16i32", values, values, _live(code, keep))
    code.store(packed, _address(code, words, at, _VECTOR), align=4)


def _pack_avx2(code: Any, words: Any, at: Any, values: Any, keep: Any) -> None:
    order = code.load(code.gep(_permutations(code), [_I64(0), _bits(code, keep)]))
    packed = _call(code, "llvm.x86.avx2.permd", values, order)
    code.store(packed, _address(code, words, at, _VECTOR), align=4)


def _permutations(code: Any) -> Any:
    """For each set of eight lanes, the order that brings its members to the front."""
    if "permutations" in code.module.globals:
        return code.module.globals["permutations"]
    orders = [sorted(range(LANES), key=lambda k: ~mask >> k & 1) for mask in range(2**LANES)]
    table = ir.ArrayType(_VECTOR, len(orders))([_VECTOR(order) for order in orders])
    return cgutils.global_constant(code.module, "permutations", table)


def _pack_portable(code: Any, words: Any, at: Any, values: Any, keep: Any) -> None:
    live = _live(code, keep)
    for lane in map(_I32, range(LANES)):
        code.store(code.extract_element(values, lane), code.gep(words, [at]))
        at = code.add(at, code.zext(code.extract_element(live, lane), _I64))


_PACKERS = {"avx512": _pack_avx512, "avx2": _pack_avx2, "portable": _pack_portable}
