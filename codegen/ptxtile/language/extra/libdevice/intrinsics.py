"""The functions that are one or two instructions."""

from __future__ import annotations

import functools
import math
from typing import Any, Final

from ptxtile.ir import ops
from ptxtile.language import dtypes
from ptxtile.language import math as common
from ptxtile.language.arithmetic import maximum, minimum, native
from ptxtile.language.casts import convert, reinterpret
from ptxtile.language.dtypes import float32, float64, int32, int64, uint32
from ptxtile.language.extra.libdevice.exponentials import tanh
from ptxtile.language.extra.libdevice.primitives import (
    TYPES,
    define,
    fma,
    instruction,
    like,
    magnitude,
    nearest,
    public,
    reciprocal_root,
    root,
    select,
    truncate,
    width,
)
from ptxtile.language.tensors import emit, tensor

_ROUNDINGS: Final = {"rn": "rn", "rz": "rz", "rd": "rm", "ru": "rp"}  # as CUDA and as PTX spell them
_INTEGERS: Final = {"int": "i", "uint": "u", "ll": "l", "ull": "w"}
_FLOATS: Final = {"float": "f", "double": "d"}


def _spelled(dtype: dtypes.dtype) -> str:
    return (
        f"{'f' if dtype.is_floating() else 's' if dtype.is_int_signed() else 'u'}{dtype.primitive_bitwidth}"
    )


def _convert(rounding: str, target: dtypes.dtype, x: tensor) -> tensor:
    # An unsigned result comes in the signed type of its width, as it does in Triton.
    given = dtypes.get_int_dtype(target.int_bitwidth, True) if target.is_int() else target
    return reinterpret(native(f"cvt.{rounding}.{_spelled(target)}.{_spelled(x.dtype)}", target, x), given)


for _suffix, _mode in _ROUNDINGS.items():
    for _name, _count in (
        ("add", 2),
        ("sub", 2),
        ("mul", 2),
        ("div", 2),
        ("fma", 3),
        ("rcp", 1),
        ("sqrt", 1),
    ):
        _body = functools.partial(instruction, f"{_name}.{_mode}")
        define(f"{_name}_{_suffix}", f"{'f' * _count} {'d' * _count}", _body)
    define(f"double2float_{_suffix}", "d", functools.partial(_convert, _mode, float32))
    for _integer, _letter in _INTEGERS.items():
        for _float, _wide in _FLOATS.items():
            define(
                f"{_float}2{_integer}_{_suffix}",
                _wide,
                functools.partial(_convert, f"{_mode}i", TYPES[_letter]),
            )
            if _suffix == "rn" or _wide == "f" or _letter in "lw":  # the others are exact
                define(
                    f"{_integer}2{_float}_{_suffix}",
                    _letter,
                    functools.partial(_convert, _mode, TYPES[_wide]),
                )

for _name, _letter, _target in (
    ("int_as_float", "i", float32),
    ("uint_as_float", "u", float32),
    ("float_as_int", "f", int32),
    ("float_as_uint", "f", int32),
    ("longlong_as_double", "l", float64),
    ("double_as_longlong", "d", int64),
):
    define(_name, _letter, functools.partial(reinterpret, target=_target))
define("double2loint", "d", lambda x: convert(reinterpret(x, int64), int32))
define("double2hiint", "d", lambda x: convert(reinterpret(x, int64) >> 32, int32))


@public("ii")
def hiloint2double(high: tensor, low: tensor) -> tensor:
    return reinterpret(convert(high, int64) << 32 | convert(convert(low, uint32), int64), float64)


define("abs", "i l f d", magnitude)
define("fma", "fff ddd", fma)
define("floor", "f d", functools.partial(instruction, "cvt.rmi"))
define("ceil", "f d", functools.partial(instruction, "cvt.rpi"))
define("trunc", "f d", truncate)
define("rint", "f d", nearest)
define("nearbyint", "f d", nearest)
define("llrint", "f d", functools.partial(_convert, "rni", int64))
define("sqrt", "f d", root)
define("rcp64h", "d", functools.partial(instruction, "rcp.approx.ftz"))
define("saturatef", "f", lambda x: select(x > 0, minimum(x, 1), 0))


@public()
def rsqrt(x: tensor) -> Any:
    if x.dtype is float32:
        return common.rsqrt(x)
    scale = select(magnitude(x) < 2.0**-900, like(x, 2.0**100), 1)  # lifts subnormals
    return reciprocal_root(x * scale * scale) * scale


@public("f", in_float64=True)
def rsqrt_rn(x: tensor) -> Any:
    return 1 / root(x)


_exp2: Final = functools.partial(instruction, "ex2.approx.ftz")
_log2: Final = functools.partial(instruction, "lg2.approx.ftz")
_sin: Final = functools.partial(instruction, "sin.approx.ftz")
_cos: Final = functools.partial(instruction, "cos.approx.ftz")
_divide: Final = functools.partial(instruction, "div.approx.ftz")
define("fast_sinf", "f", _sin)
define("fast_cosf", "f", _cos)
define("fast_tanf", "f", lambda x: _divide(_sin(x), _cos(x)))
define("fast_tanhf", "f", tanh)
define("fast_log2f", "f", _log2)
define("fast_logf", "f", lambda x: _log2(x) * math.log(2))
define("fast_log10f", "f", lambda x: _log2(x) * math.log10(2))
define("fast_expf", "f", lambda x: _exp2(x * math.log2(math.e)))
define("fast_exp10f", "f", lambda x: _exp2(x * math.log2(10)))
define("fast_powf", "ff", lambda x, y: _exp2(y * _log2(x)))
define("fast_dividef", "ff", _divide)


@public("i l")
def clz(x: tensor) -> tensor:
    return native(f"clz.b{width(x)}", int32, x)


@public("i l")
def brev(x: tensor) -> tensor:
    return native(f"brev.b{width(x)}", x.dtype, x)


define("popc", "i l", lambda x: native(f"popc.b{width(x)}", int32, x))
define("ffs", "i l", lambda x: select(x == 0, 0, clz(brev(x)) + 1))
define("byte_perm", "iii", lambda x, y, selector: native("prmt.b32", int32, x, y, selector & 0x7777))
define("mulhi", "ii uu ll ww", lambda x, y: emit(ops.MUL_HIGH, x.dtype, x, y))
define("mul24", "ii uu", lambda x, y: (x << 8 >> 8) * (y << 8 >> 8))
define("sad", "iiu uuu", lambda x, y, total: maximum(x, y) - minimum(x, y) + convert(total, x.dtype))
define("hadd", "ii uu", lambda x, y: (x & y) + ((x ^ y) >> 1))
define("rhadd", "ii uu", lambda x, y: (x | y) - ((x ^ y) >> 1))
