"""The machine code of `lanes`.

LLVM maps the arithmetic to whatever registers the processor has. Only `compress_store` needs a
version for each: AVX-512 has an instruction for it, AVX2 a permutation from a table, and the rest
store lane by lane.

The functions here run while a kernel is compiled. They take `code`, LLVM's builder, to write
instructions with, and their other arguments and results stand for values in the kernel.
"""

import operator
from collections.abc import Callable
from functools import reduce, wraps
from typing import Any, NamedTuple

from llvmlite import ir
from numba import types
from numba.extending import lower_builtin, models, register_model, type_callable

from damero.backends.compiler import cpu_features, data_of, intrinsics


def _best_path() -> str:
    features = cpu_features()
    if "avx512f" in features:
        return "avx512"
    if "avx2" in features:
        return "avx2"
    return "portable"


PATH = _best_path()
LANES = 16 if PATH == "avx512" else 8

# The types as LLVM knows them.
_I32, _I64 = ir.IntType(32), ir.IntType(64)
_VECTOR = ir.VectorType(_I32, LANES)
_ZEROS = ir.Constant(_VECTOR, [0] * LANES)
_WORD_BYTES = 4  # a vector may begin at any word of an array, so it is aligned no further


class LanesType(types.Type):  # type: ignore[misc]
    """Numba's name for the vector."""


# The types as Numba knows them.
_lanes = LanesType("lanes")
_words = types.uint32[::1]
_int = types.int64


def _lanes_model(manager: Any, numba_type: Any) -> Any:
    return models.PrimitiveModel(manager, numba_type, _VECTOR)


register_model(LanesType)(_lanes_model)


def _define_operator(symbol: Callable[..., Any], emit: Callable[..., Any], *operands: Any) -> None:
    """Have an operator on these operands give lanes, by the instruction that `emit` writes."""

    @wraps(symbol)  # Numba reads the number of arguments from the signature
    def result_type(*given: Any) -> Any:
        return _lanes if given == operands else None  # None leaves other types to Numba

    def lower(context: Any, code: Any, signature: Any, args: Any) -> Any:
        return emit(code, *args)

    type_callable(symbol)(lambda context: result_type)
    lower_builtin(symbol, *operands)(lower)


_OPERATORS = [
    (operator.and_, ir.IRBuilder.and_, _lanes, _lanes),
    (operator.or_, ir.IRBuilder.or_, _lanes, _lanes),
    (operator.xor, ir.IRBuilder.xor, _lanes, _lanes),
    (operator.add, ir.IRBuilder.add, _lanes, _lanes),
    (operator.sub, ir.IRBuilder.sub, _lanes, _lanes),
    (operator.mul, ir.IRBuilder.mul, _lanes, _lanes),
    (operator.lshift, ir.IRBuilder.shl, _lanes, _lanes),
    (operator.rshift, ir.IRBuilder.lshr, _lanes, _lanes),
    (operator.invert, ir.IRBuilder.not_, _lanes),
]
for _operator in _OPERATORS:
    _define_operator(*_operator)


class _Instruction(NamedTuple):
    signature: Any
    emit: Callable[..., Any]  # takes `code` and the operands; an array arrives as its address


_INSTRUCTIONS: dict[str, _Instruction] = {}


def _instruction(result: Any, *operands: Any) -> Callable[[Callable[..., Any]], None]:
    """Keep a function as the code of its namesake in `lanes`, which has these types."""

    def keep(emit: Callable[..., Any]) -> None:
        _INSTRUCTIONS[emit.__name__] = _Instruction(result(*operands), emit)

    return keep


def implement(function: Callable[..., Any]) -> None:
    """Have kernels compile one of the functions of `lanes` to its instruction."""
    instruction = _INSTRUCTIONS[function.__name__]

    @wraps(function)  # Numba reads the number of arguments from the signature
    def signature_for(*given: Any) -> Any:
        return instruction.signature

    def lower(context: Any, code: Any, signature: Any, args: Any) -> Any:
        operands = [
            data_of(context, code, _words, arg) if arg_type == _words else arg
            for arg_type, arg in zip(instruction.signature.args, args, strict=True)
        ]
        return instruction.emit(code, *operands)

    # A kernel can get lanes only from these functions, so they answer for the operators too.
    intrinsics[function] = lower, _lanes_model, _define_operator, _OPERATORS
    type_callable(function)(lambda context: signature_for)
    lower_builtin(function, *instruction.signature.args)(lower)


def _vector_address(code: Any, words: Any, at: Any) -> Any:
    return code.bitcast(code.gep(words, [at]), _VECTOR.as_pointer())


def _store_vector(code: Any, words: Any, at: Any, values: Any) -> None:
    code.store(values, _vector_address(code, words, at), align=_WORD_BYTES)


def _call(code: Any, name: str, *args: Any) -> Any:
    """Call one of LLVM's own functions, whose result has the type of its first argument."""
    if name not in code.module.globals:
        ir.Function(code.module, ir.FunctionType(args[0].type, [arg.type for arg in args]), name)
    return code.call(code.module.globals[name], args)


def _nonzero(code: Any, values: Any) -> Any:
    """A vector of flags: for each lane, whether it is not zero."""
    return code.icmp_unsigned("!=", values, _ZEROS)


def _nonzero_bits(code: Any, values: Any) -> Any:
    """An integer with a bit for each lane, which is set if the lane is not zero."""
    return code.zext(code.bitcast(_nonzero(code, values), ir.IntType(LANES)), _I64)


@_instruction(_lanes, _int)
def splat(code: Any, word: Any) -> Any:
    first = code.insert_element(_ZEROS, code.trunc(word, _I32), _I32(0))
    return code.shuffle_vector(first, first, _ZEROS)  # every lane takes lane 0


@_instruction(_lanes, _words, _int)
def load(code: Any, words: Any, at: Any) -> Any:
    return code.load(_vector_address(code, words, at), align=_WORD_BYTES)


@_instruction(types.none, _words, _int, _lanes)
def store(code: Any, words: Any, at: Any, values: Any) -> None:
    _store_vector(code, words, at, values)


@_instruction(_lanes, _lanes, _lanes)
def where(code: Any, condition: Any, values: Any) -> Any:
    return code.select(_nonzero(code, condition), values, _ZEROS)


@_instruction(_lanes, _lanes, _lanes)
def minimum(code: Any, one: Any, other: Any) -> Any:
    return code.select(code.icmp_unsigned("<", one, other), one, other)


@_instruction(_int, _lanes)
def count_nonzero(code: Any, values: Any) -> Any:
    return code.ctpop(_nonzero_bits(code, values))


@_instruction(_lanes, _lanes)
def popcount(code: Any, values: Any) -> Any:
    return _bits_in_each(code, values, 64)  # the cheapest width to count in


@_instruction(_lanes, _lanes)
def byte_counts(code: Any, values: Any) -> Any:
    return _bits_in_each(code, values, 8)


def _bits_in_each(code: Any, values: Any, width: int) -> Any:
    length = LANES * _I32.width // width
    parts = code.bitcast(values, ir.VectorType(ir.IntType(width), length))
    return code.bitcast(_call(code, f"llvm.ctpop.v{length}i{width}", parts), _VECTOR)


@_instruction(_int, _lanes)
def sum_lanes(code: Any, values: Any) -> Any:
    words = [code.zext(code.extract_element(values, _I32(lane)), _I64) for lane in range(LANES)]
    return reduce(code.add, words)


@_instruction(types.none, _words, _int, _lanes, _lanes)
def compress_store(code: Any, words: Any, at: Any, values: Any, keep: Any) -> None:
    _COMPRESSORS[PATH](code, words, at, values, keep)


def _compress_avx512(code: Any, words: Any, at: Any, values: Any, keep: Any) -> None:
    # Merging into `values`, not zeros, spares Zen processors a false dependency.
    compress = "llvm.x86.avx512.mask.compress.v16i32"
    packed = _call(code, compress, values, values, _nonzero(code, keep))
    _store_vector(code, words, at, packed)


def _compress_avx2(code: Any, words: Any, at: Any, values: Any, keep: Any) -> None:
    order = code.load(code.gep(_permutations(code), [_I64(0), _nonzero_bits(code, keep)]))
    packed = _call(code, "llvm.x86.avx2.permd", values, order)
    _store_vector(code, words, at, packed)


def _permutations(code: Any) -> Any:
    """A table in the kernel, with the `_kept_first` order for each set of lanes."""
    if "permutations" in code.module.globals:
        return code.module.globals["permutations"]
    orders = [_VECTOR(_kept_first(kept_bits)) for kept_bits in range(2**LANES)]
    table = ir.GlobalVariable(code.module, ir.ArrayType(_VECTOR, len(orders)), "permutations")
    table.linkage, table.global_constant = "internal", True
    table.initializer = table.value_type(orders)
    return table


def _kept_first(kept_bits: int) -> list[int]:
    """The lanes whose bits are set, and then the others."""
    kept = [lane for lane in range(LANES) if kept_bits & (1 << lane)]
    dropped = [lane for lane in range(LANES) if lane not in kept]
    return kept + dropped


def _compress_portable(code: Any, words: Any, at: Any, values: Any, keep: Any) -> None:
    # Every lane is stored, and `at` moves on only past those that are kept. Whether a lane is kept
    # is all but random, so a branch here would be mispredicted.
    is_kept = _nonzero(code, keep)
    for lane in map(_I32, range(LANES)):
        code.store(code.extract_element(values, lane), code.gep(words, [at]))
        at = code.add(at, code.zext(code.extract_element(is_kept, lane), _I64))


_COMPRESSORS = {"avx512": _compress_avx512, "avx2": _compress_avx2, "portable": _compress_portable}
