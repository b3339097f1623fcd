"""Typed PTX on tiles: a Python function that is written with ptxedsl's builder, and applied elementwise.

It runs once for each call in the kernel, on registers that stand for any elements. The instructions that it
emits are all that the compiler sees of it, so they are also its key in the cache.
"""

from __future__ import annotations

import contextlib
import hashlib
import linecache
import traceback
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Final

from ptxedsl import Instruction, Location, Module, PtxError, Register, Space, Type, Variable, types
from ptxedsl.inlining import InlineFunction
from ptxedsl.isa.match import Role
from ptxedsl.names import legal_name
from ptxedsl.operands import Signature, SpecialRegister, leaves
from ptxtile.diagnostics import CompilationError, Span
from ptxtile.ir.inline_ptx import InlinePtx
from ptxtile.language import dtypes
from ptxtile.language.assembly import apply_assembly, checked_pack
from ptxtile.language.context import current, error
from ptxtile.language.promotion import broadcast_all
from ptxtile.language.tensors import checked_dtype, describe, tensor

_DTYPES: Final = {
    types.pred: dtypes.int1,
    **{types.TYPES[f"s{bits}"]: dtypes.dtype(f"int{bits}") for bits in (8, 16, 32, 64)},
    **{types.TYPES[f"u{bits}"]: dtypes.dtype(f"uint{bits}") for bits in (8, 16, 32, 64)},
    **{types.TYPES[f"f{bits}"]: dtypes.dtype(f"fp{bits}") for bits in (16, 32, 64)},
}
_TYPES: Final = {dtype: type for type, dtype in _DTYPES.items()}
_LETTERS: Final = {1: "b", 32: "r", 64: "l"}
# They have effects, but none that is seen outside the function.
_CONTAINED: Final = frozenset(
    {"bra", "brx", "call", "ret", "shfl", "vote", "match", "redux", "elect"}
    | {"add", "sub", "mad", "addc", "subc", "madc"}  # which may set the carry flag
)
_PRIVATE_SPACES: Final = (Space.CONST, Space.LOCAL, Space.PARAM)


def _register_types(dtype: dtypes.dtype, pack: int) -> list[Type]:
    """Of the registers that hold so many elements. Narrow ones share, the first in the lowest bits."""
    bits = dtype.element.bits
    if pack == 1 or bits in _LETTERS:
        return [types.u64 if dtype.is_ptr() else _TYPES.get(dtype) or types.TYPES[f"b{bits}"]] * pack
    if pack * bits == 16:
        return [types.b16]
    return [types.f16x2 if dtype is dtypes.float16 else types.b32] * -(-pack * bits // 32)


def _word_type(type: Type) -> Type:
    """In which the compiler keeps a register of this type."""
    return type if type is types.pred else types.b64 if type.bits == 64 else types.b32


def _copy(k: InlineFunction, source: Register, out: Register) -> Register:
    old, new = source.type.bits, out.type.bits
    if old == new:
        k.op("mov")["pred" if old == 1 else f"b{old}"](source, out=out)
    elif source.type is types.f16:
        _copy(k, k.mov.b16(source), out)
    elif out.type is types.f16:
        k.mov.b16(k.cvt.u16.u32(source), out=out)
    else:
        k.op("cvt")[f"u{new}", f"u{old}"](source, out=out)
    return out


def _span_at(location: Location | None) -> Span:
    call = current().span
    if location is None or (location.file, location.line) == (call.file, call.line):
        return call
    text = linecache.getline(location.file, location.line)
    return Span(location.file, location.line, len(text) - len(text.lstrip()), caller=call)


@contextlib.contextmanager
def _blamed(function: Callable[..., Any]) -> Iterator[None]:
    """A mistake is reported at its own line, with the kernel's call below it."""
    try:
        yield
    except (CompilationError, RecursionError):
        raise
    except Exception as failure:
        file = getattr(getattr(function, "__code__", None), "co_filename", None)
        lines = [each.lineno for each in traceback.extract_tb(failure.__traceback__) if each.filename == file]
        location = Location(file, lines[-1] or 0) if file and lines else None
        if isinstance(failure, PtxError):
            raise CompilationError(_span_at(failure.location or location), failure.message) from None
        raise CompilationError(_span_at(location), f"{type(failure).__name__}: {failure}") from failure


def _flattened(returned: Any, name: str) -> list[Register]:
    if isinstance(returned, tuple | list):
        return [register for each in returned for register in _flattened(each, name)]
    if not isinstance(returned, Register):
        raise error(f"{name} must return registers, not {describe(returned)}")
    return [returned]


def _result_dtypes(registers: Sequence[Register], declared: Any, pack: int, name: str) -> list[dtypes.dtype]:
    results = []
    if declared is not None:
        results = [checked_dtype(each) for each in (declared if isinstance(declared, tuple) else (declared,))]
    while declared is None and (done := sum(len(_register_types(x, pack)) for x in results)) < len(registers):
        type = registers[done].type
        if (dtype := dtypes.float16 if type is types.f16x2 and pack > 1 else _DTYPES.get(type)) is None:
            raise error(
                f"{name} returns a {type} register, which could hold several dtypes", "Give it dtype=."
            )
        results.append(dtype)
    wanted = [type for dtype in results for type in _register_types(dtype, pack)]
    if len(wanted) != len(registers) or not all(map(_holds, registers, wanted)):
        raise error(
            f"{name} returns registers of {[each.type for each in registers]}, but with pack={pack} "
            f"results of {', '.join(map(str, results))} need {wanted}"
        )
    return results


def _holds(register: Register, wanted: Type) -> bool:
    held = register.type
    is_alike = types.Kind.BITS in (held.kind, wanted.kind) or (held.is_integer and wanted.is_integer)
    return held is wanted or (held.bits == wanted.bits and is_alike)


def _is_contained(instruction: Instruction) -> bool:
    """Whether it may be repeated, dropped, moved, or run on a tile's padding."""
    if instruction.is_pure or instruction.opcode in _CONTAINED:
        return True
    accessed = [use.space for use in instruction.uses if use.memory is not Role.NONE]
    if accessed:
        return all(space in _PRIVATE_SPACES for space in accessed)
    is_clock = any(isinstance(leaf, SpecialRegister) for leaf in leaves(instruction.operands))
    return not instruction.has_side_effects and not is_clock


def _check(module: Module, name: str, is_pure: bool) -> None:
    *body, _ = module[name].instructions()
    for instruction in module.instructions():
        where = _span_at(instruction.location)
        symbols = list(leaves(instruction.operands)) if instruction.match.names_symbols else []
        if any(isinstance(each, Variable) and each.space is Space.SHARED for each in symbols):
            raise CompilationError(
                where, "a PTX function cannot use shared memory, which the compiler lays out"
            )
        if instruction.opcode == "ret" and instruction in body:
            raise CompilationError(where, f"{name} is inlined, so it cannot use `ret`", "Branch to its end.")
        callees = [module.functions.get(each.name) for each in symbols if isinstance(each, Signature)]
        is_unknown_call = instruction.opcode == "call" and not (
            callees and all(f and f.body for f in callees)
        )
        if is_pure and (is_unknown_call or not _is_contained(instruction)):
            raise CompilationError(
                where,
                f"{instruction.mnemonic} has effects or reads more than its operands, but {name} is pure",
                "Declare it as @ptx_function(is_pure=False).",
            )


def call(
    function: Callable[..., Any],
    args: Sequence[Any],
    kwargs: dict[str, Any],
    dtype: Any,
    pack: Any,
    is_pure: bool,
) -> Any:
    """Build `function` for these arguments, and apply it. Those that are not tensors reach it as they are."""
    context = current("a ptx_function can only be called inside a jit function")
    name, count = getattr(function, "__name__", "function"), checked_pack(pack)
    k, tiles, letters = InlineFunction(legal_name(f"{name}$inlined")), list[tensor](), list[str]()
    at_call = Location(context.span.file, context.span.line, context.span.column + 1)

    def as_registers(value: Any) -> Any:
        if isinstance(value, tuple) and type(value) is tuple:
            return tuple(map(as_registers, value))
        if not isinstance(value, tensor):
            return value
        tiles.append(value)
        held = [
            _copy(k, k.input(_word_type(type)), k.register(type))
            for type in _register_types(value.dtype, count)
        ]
        letters.extend(_LETTERS[_word_type(each.type).bits] for each in held)
        return held[0] if len(held) == 1 else tuple(held)

    try:
        k.location = at_call
        args, kwargs = as_registers(tuple(args)), {key: as_registers(value) for key, value in kwargs.items()}
        k.location = None
        with _blamed(function):
            returned = function(k, *args, **kwargs)
        k.location = at_call
        registers = [] if returned is None else _flattened(returned, name)
        results = _result_dtypes(registers, dtype, count, name)
        with _blamed(function):
            # The operation needs a result, to have a layout.
            outputs = [_copy(k, each, k.output(_word_type(each.type))) for each in registers] or [
                k.mov.b32(0, out=k.output(types.b32)) for _ in range(count)
            ]
            module = Module.of(k, target=context.options.target)
    finally:
        k.finish()
    _check(module, k.name, is_pure)

    lines = [(each.location.file, each.location.line) for each in module.instructions() if each.location]
    digest = hashlib.sha256(f"{module}{lines}".encode(errors="backslashreplace")).hexdigest()
    made = apply_assembly(
        broadcast_all(*tiles) if tiles else [],
        results or [dtypes.int32],
        count,
        not is_pure,
        text="\n".join(str(each) for each in module.instructions()),
        constraints=(*(_LETTERS[each.type.bits] for each in outputs), *letters),
        function=InlinePtx(k.name, digest, module),
    )
    if not results:
        return None
    return made if len(made) > 1 or isinstance(dtype, tuple) else made[0]
