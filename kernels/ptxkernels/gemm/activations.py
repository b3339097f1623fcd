# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls
"""The activations that a matrix product can end with, and their derivatives."""

import math
from typing import Final

import ptxtile
import ptxtile.language as tl
from ptxkernels.tiles import accumulator_type, wait_for_previous_kernel

ACTIVATIONS: Final = (None, "relu", "gelu", "gelu_tanh", "silu")
_ROOT_HALF = tl.constexpr(math.sqrt(0.5))
_DENSITY_AT_ZERO = tl.constexpr(1 / math.sqrt(2 * math.pi))
# gelu_tanh is x·(1 + tanh(u))/2, which is x·sigmoid(2u), and 2u is LINEAR·x + CUBIC·x³.
_LINEAR = tl.constexpr(2 * math.sqrt(2 / math.pi))
_CUBIC = tl.constexpr(2 * math.sqrt(2 / math.pi) * 0.044715)


@ptxtile.jit
def gate(x, NAME: tl.constexpr):
    """The smooth activations are x·g(x). Returns g and its derivative."""
    if NAME == "gelu":
        return 0.5 + 0.5 * tl.erf(x * _ROOT_HALF), tl.exp(-0.5 * x * x) * _DENSITY_AT_ZERO
    inner, slope = x, 1
    if NAME == "gelu_tanh":  # beyond 100 the derivative is zero, and must not become zero times infinity
        inner, slope = x * (_LINEAR + _CUBIC * x * x), _LINEAR + 3 * _CUBIC * tl.minimum(x * x, 1e4)
    gated = tl.sigmoid(inner)
    return gated, gated * tl.sigmoid(-inner) * slope  # 1 - gated would cancel


@ptxtile.jit
def activate(x, NAME: tl.constexpr):
    if NAME is None:
        return x
    return tl.where(x < 0, 0, x) if NAME == "relu" else x * gate(x, NAME)[0]


@ptxtile.jit
def activation_kernel(x, grad, out, size, NAME: tl.constexpr, BLOCK: tl.constexpr):
    """The activation of x or, given the gradient of that, the gradient of x."""
    wait_for_previous_kernel()
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    values = tl.load(x + at, at < size).to(accumulator_type(x.dtype))
    if grad is None:
        result = activate(values, NAME)
    elif NAME == "relu":
        result = tl.where(values <= 0, 0, tl.load(grad + at, at < size))
    else:
        gated, slope = gate(values, NAME)
        result = tl.load(grad + at, at < size) * (gated + values * slope)
    tl.store(out + at, result, at < size)
