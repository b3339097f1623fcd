"""The common functions of floats. The fast ones are here; the accurate ones come from libdevice."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any, Final

from ptxtile.language import reductions
from ptxtile.language.arithmetic import abs, divide, fma, from_libdevice, mul, native, umulhi
from ptxtile.language.casts import convert
from ptxtile.language.context import current, error
from ptxtile.language.dtypes import float32, float64
from ptxtile.language.promotion import promote, result_type
from ptxtile.language.tensors import flag, literal, method, tensor, to_tensor

__all__ = [
    "abs", "ceil", "cos", "div_rn", "erf", "exp", "exp2", "fdiv", "floor", "fma", "log", "log2", "rsqrt",
    "sigmoid", "sin", "softmax", "sqrt", "sqrt_rn", "tanh", "umulhi",
]  # fmt: skip
_Unary = Callable[[Any], tensor]


def _function(name: str, in_float32: _Unary | None = None, in_float64: _Unary | None = None) -> _Unary:
    """A function of one float, which is libdevice's wherever no other form is given."""

    def function(x: Any) -> tensor:
        x = to_tensor(x)
        if not x.dtype.is_floating():
            raise error(f"tl.{name} takes floats, not {x.dtype}", "Convert with `.to(tl.float32)`.")
        if x.dtype.primitive_bitwidth < 32:
            return convert(function(convert(x, float32)), x.dtype)
        form = in_float32 if x.dtype is float32 else in_float64
        return form(x) if form else from_libdevice(name, x)

    function.__name__ = function.__qualname__ = name
    return method(function)


def _instruction(fast: str, strict: str = "") -> _Unary:
    return lambda x: native((current().options.strict_floats and strict) or fast, float32, x)


exp: Final = _function("exp", lambda x: native("ex2.approx.f32", float32, x * math.log2(math.e)))
exp2: Final = _function("exp2", _instruction("ex2.approx.ftz.f32", "ex2.approx.f32"))
sqrt: Final = _function("sqrt", _instruction("sqrt.approx.ftz.f32", "sqrt.rn.f32"))
sqrt_rn: Final = _function("sqrt_rn", _instruction("sqrt.rn.f32"))
rsqrt: Final = _function("rsqrt", _instruction("rsqrt.approx.ftz.f32", "rsqrt.approx.f32"))
floor: Final = _function("floor", _instruction("cvt.rmi.f32.f32"))
ceil: Final = _function("ceil", _instruction("cvt.rpi.f32.f32"))
log: Final = _function("log")
log2: Final = _function("log2")
sin: Final = _function("sin")
cos: Final = _function("cos")
erf: Final = _function("erf")
tanh: Final = _function("tanh")


def _logistic(x: tensor) -> tensor:
    if x.dtype is float64 or current().options.strict_floats:
        return divide(1, 1 + exp(-x))
    # A quarter of the sum has a normal reciprocal, so the instructions that flush subnormals will do.
    quarter = literal(0.25, float32, x.shape)
    scaled_sum = fma(exp2(x * -math.log2(math.e)), quarter, quarter)
    return mul(native("rcp.approx.ftz.f32", float32, scaled_sum), quarter)


sigmoid: Final = _function("sigmoid", _logistic, _logistic)


def fdiv(x: Any, y: Any, ieee_rounding: Any = False) -> tensor:
    if not result_type(x, y).is_floating():
        raise error("tl.fdiv takes floats", "Use `/` or `//` on integers.")
    return div_rn(x, y) if flag(ieee_rounding, "ieee_rounding") else divide(x, y)


def div_rn(x: Any, y: Any) -> tensor:
    """The quotient, correctly rounded."""
    if result_type(x, y) is float64:
        return divide(x, y)
    return native("div.rn.f32", float32, *promote(float32, x, y))


@method
def softmax(x: Any, dim: Any = None, keep_dims: Any = False, ieee_rounding: Any = False) -> tensor:
    """Normalised exponentials along `dim`, by default the first axis. The shape is kept."""
    axis = 0 if dim is None else dim
    weights = exp(x - reductions.max(x, axis, keep_dims=True))
    return fdiv(weights, reductions.sum(weights, axis, keep_dims=True), ieee_rounding)
