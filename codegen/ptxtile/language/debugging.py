"""Printing and assertions, at compile time and on the device."""

from __future__ import annotations

from typing import Any, Final

from ptxtile.diagnostics import CompileTimeAssertionFailure
from ptxtile.ir import ops
from ptxtile.language import dtypes
from ptxtile.language.casts import convert, reinterpret
from ptxtile.language.context import current, error
from ptxtile.language.promotion import broadcast_all
from ptxtile.language.shapes import coordinate, program_id
from ptxtile.language.tensors import compile_time, describe, flag, tensor, to_tensor

_SMALLEST_IN_FULL: Final = 1e-3


def static_print(
    *values: Any, sep: str = " ", end: str = "\n", file: Any = None, flush: bool = False
) -> None:
    """Print while the kernel compiles. A tensor shows as its type."""
    print(*values, sep=sep, end=end, file=file, flush=flush)


def static_assert(cond: Any, msg: Any = "") -> None:
    if not compile_time(cond, "the condition of tl.static_assert"):
        raise CompileTimeAssertionFailure(current().span, f"static assertion failed{': ' * bool(msg)}{msg}")


def device_assert(cond: Any, msg: Any = "", mask: Any = None) -> None:
    """With debug=True, stop the kernel unless `cond` holds wherever `mask` does."""
    if current().options.debug:
        holds = convert(cond, dtypes.int1)
        if mask is not None:
            holds |= ~convert(mask, dtypes.int1)
        current().add(ops.ASSERT, holds.handle, message=str(compile_time(msg, "the message")))


def _printed(x: tensor, in_hex: bool) -> tuple[str, tensor]:
    """A conversion of C's printf, and the value in the type that it takes."""
    if x.dtype.is_ptr():
        return "%p", x
    bits = x.dtype.primitive_bitwidth
    length = "ll" if bits == 64 else ""
    if in_hex:
        raw = reinterpret(x, dtypes.get_int_dtype(bits, False))
        return f"0x%0{-(-bits // 4)}{length}x", convert(raw, dtypes.get_int_dtype(max(bits, 32), False))
    if x.dtype.is_floating():
        return "%f", convert(tensor(x.handle, x.dtype), dtypes.float64)
    signed = x.dtype.is_int_signed()
    return f"%{length}{'i' if signed else 'u'}", convert(x, dtypes.get_int_dtype(max(bits, 32), signed))


def device_print(prefix: Any, *args: Any, hex: Any = False) -> None:
    """Print a line for each element of each argument, with its program and its position."""
    if not isinstance(prefix, str):
        raise error(f"the first argument of device_print must be a string, not {describe(prefix)}")
    text = prefix.replace("%", "%%").strip(" ")
    program = [program_id(axis) for axis in range(3)]
    if not args:
        _print(f"pid (%u, %u, %u) {text}\n", program)
    for number, argument in enumerate(args):
        x = to_tensor(argument)
        conversion, value = _printed(x, flag(hex, "hex"))
        position = ", ".join(f"%{len(str(length))}u" for length in x.shape)
        label = f"{f' {text}'.removesuffix(':').rstrip()}: {f'(operand {number}) ' * (len(args) > 1)}"
        indices = [coordinate(x.shape, axis) for axis in range(len(x.shape))]
        line, values = f"pid (%u, %u, %u) idx ({position}){label}", [*program, *indices, value]
        if conversion == "%f":  # which would show a small number as 0.000000
            is_small = (value != 0) & (value > -_SMALLEST_IN_FULL) & (value < _SMALLEST_IN_FULL)
            _print(f"{line}%f\n", values, ~is_small)
            _print(f"{line}%e\n", values, is_small)
        else:
            _print(f"{line}{conversion}\n", values)


def _print(format: str, values: list[tensor], mask: Any = True) -> None:
    operands = broadcast_all(to_tensor(mask), *values)
    current().add(ops.PRINT, *[operand.handle for operand in operands], format=format)


def expect_zero(x: Any, mask: Any) -> Any:
    """`x`, which the caller knows to be zero wherever `mask` is true. With debug=True that is checked."""
    if current().options.debug:
        device_assert(to_tensor(x) == 0, "tl.expect_zero was given a value that is not zero", mask)
    return x
