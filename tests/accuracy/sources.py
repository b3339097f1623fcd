"""Kernels that run under both compilers. For Triton, the package's name is replaced in this text."""

import ptxtile
import ptxtile.language as tl


@ptxtile.jit
def dot(a, b, c, K, SIDE: tl.constexpr, BK: tl.constexpr, ADDED: tl.constexpr, PRECISION: tl.constexpr):
    """a @ b.T"""
    at = tl.arange(0, SIDE)[:, None] * K + tl.arange(0, BK)[None, :]
    acc = tl.zeros((SIDE, SIDE), c.dtype.element_ty)
    for k in range(0, K, BK):
        x, y = tl.load(a + at + k), tl.trans(tl.load(b + at + k))
        if ADDED:
            acc += tl.dot(x, y, input_precision=PRECISION, out_dtype=acc.dtype)
        else:
            acc = tl.dot(x, y, acc, input_precision=PRECISION, out_dtype=acc.dtype)
    tl.store(c + tl.arange(0, SIDE)[:, None] * SIDE + tl.arange(0, SIDE)[None, :], acc)


@ptxtile.jit
def scaled_dot(a, a_scales, b, b_scales, c, K, SIDE: tl.constexpr, ADDED: tl.constexpr):
    rows = tl.arange(0, SIDE)[:, None]
    at, groups = rows * K + tl.arange(0, 128)[None, :], rows * (K // 32) + tl.arange(0, 4)[None, :]
    acc = tl.zeros((SIDE, SIDE), tl.float32)
    for k in range(0, K, 128):
        x, y = tl.load(a + at + k), tl.trans(tl.load(b + at + k))
        x_scales, y_scales = tl.load(a_scales + groups + k // 32), tl.load(b_scales + groups + k // 32)
        if ADDED:
            acc += tl.dot_scaled(x, x_scales, "e4m3", y, y_scales, "e4m3")
        else:
            acc = tl.dot_scaled(x, x_scales, "e4m3", y, y_scales, "e4m3", acc)
    tl.store(c + rows * SIDE + tl.arange(0, SIDE)[None, :], acc)


@ptxtile.jit
def add(x, y):
    return x + y


@ptxtile.jit
def along(x, out, ROWS: tl.constexpr, COLUMNS: tl.constexpr, AXIS: tl.constexpr, NAME: tl.constexpr):
    """A reduction or scan of each program's tile. A reduction's result is repeated along the axis."""
    at = (tl.program_id(0) * ROWS + tl.arange(0, ROWS)[:, None]) * COLUMNS + tl.arange(0, COLUMNS)[None, :]
    tile = tl.load(x + at)
    if NAME == "sum":
        result = tl.sum(tile, AXIS, keep_dims=True)
    elif NAME == "reduce":
        result = tl.reduce(tile, AXIS, add, keep_dims=True)
    elif NAME == "max":
        result = tl.max(tile, AXIS, keep_dims=True)
    elif NAME == "min":
        result = tl.min(tile, AXIS, keep_dims=True)
    elif NAME == "cumsum":
        result = tl.cumsum(tile, AXIS)
    elif NAME == "reversed cumsum":
        result = tl.cumsum(tile, AXIS, reverse=True)
    elif NAME == "associative_scan":
        result = tl.associative_scan(tile, AXIS, add)
    else:
        result = tl.cumprod(tile, AXIS)
    tl.store(out + at, tl.broadcast_to(result, (ROWS, COLUMNS)))
