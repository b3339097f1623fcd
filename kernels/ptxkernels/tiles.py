# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls
"""Helpers in the tile language that several kernels use."""

import ptxtile
import ptxtile.language as tl
from ptxtile.language.extra import cuda

# wgmma sums 8-bit floats in about 14 bits. cuBLAS adds that sum to a float32 one after this much of K.
_PROMOTE_EVERY = tl.constexpr(128)
_NEVER = tl.constexpr(2**30)


@ptxtile.constexpr_function
def accumulator_type(pointer_type):
    """The type in which to add up what a pointer points to."""
    element = pointer_type.element_ty
    return tl.int32 if element.is_int() else tl.float64 if element.is_fp64() else tl.float32


@ptxtile.jit
def wait_for_previous_kernel():
    """Programmatic dependent launch: a kernel may start before the last has finished, and so may the next."""
    cuda.gdc_wait()
    cuda.gdc_launch_dependents()


@ptxtile.jit
def transposed_if(tile, SWAP_AB: tl.constexpr):
    return tl.trans(tile) if SWAP_AB else tile


@ptxtile.jit
def multiply_add(x, y, acc, PRECISION: tl.constexpr, SWAP_AB: tl.constexpr):
    """acc + x @ y. With SWAP_AB, `acc` is transposed: wgmma takes rows by 64, but columns by 16.

    PRECISION is tl.dot's `input_precision`, or for 8-bit floats "fp8" or "fp8_fast".
    """
    left, right = (tl.trans(y), tl.trans(x)) if SWAP_AB else (x, y)
    if PRECISION == "fp8" or PRECISION == "fp8_fast":
        return tl.dot(
            left, right, acc, max_num_imprecise_acc=_PROMOTE_EVERY if PRECISION == "fp8" else _NEVER
        )
    return tl.dot(left, right, acc, input_precision=PRECISION)


@ptxtile.jit
def store_tile(pointers, values, mask, SWAP_AB: tl.constexpr):
    tl.store(transposed_if(pointers, SWAP_AB), transposed_if(values, SWAP_AB), transposed_if(mask, SWAP_AB))


@ptxtile.jit
def batch_offset(index, shape, strides):
    """The offset of the index-th position in `shape`, counted in row-major order."""
    offset = 0
    for axis in tl.static_range(len(shape) - 1, -1, -1):
        offset += (index % shape[axis] if axis else index) * strides[axis]
        index //= shape[axis]
    return offset


@ptxtile.jit
def tile_pointers(base, rows, columns, strides):
    """Pointers to a tile of a matrix whose strides are the last two of `strides`."""
    return base + rows[:, None] * strides[-2] + columns[None, :] * strides[-1]


@ptxtile.jit
def tile_mask(rows, columns, height, width):
    return (rows[:, None] < height) & (columns[None, :] < width)
