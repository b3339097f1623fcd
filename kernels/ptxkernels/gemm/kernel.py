# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls
"""The matrix product. Each tuple of strides has those of the batch axes, then of rows, then of columns."""

import ptxtile
import ptxtile.language as tl
from ptxkernels.gemm.activations import activate
from ptxkernels.tiles import (
    accumulator_type,
    batch_offset,
    multiply_add,
    store_tile,
    tile_mask,
    tile_pointers,
    transposed_if,
    wait_for_previous_kernel,
)


@ptxtile.jit
def grouped_tile(tile, down, across, GROUP: tl.constexpr):
    """Tiles go down a group of rows before moving right, so that those in flight share what is in L2."""
    first_row = tile // (GROUP * across) * GROUP
    index_in_group = tile % (GROUP * across)
    height = min(down - first_row, GROUP)
    return first_row + index_in_group % height, index_in_group // height


@ptxtile.jit
def scaled(acc, scale, at, inside):
    if scale is not None:
        acc *= tl.load(scale + at, inside) if scale.dtype.is_ptr() else scale
    return acc


@ptxtile.jit
def apply_epilogue(acc, c, bias, a_scale, b_scale, rows, columns, M, N, c_strides, epilogue_strides,
                   ACTIVATION: tl.constexpr, SWAP_AB: tl.constexpr):  # fmt: skip
    """Scale, add the bias, activate and store. `epilogue_strides` are of the bias and the scales."""
    live_rows, live_columns = rows[:, None] < M, columns[None, :] < N
    acc = scaled(acc, a_scale, rows[:, None] * epilogue_strides[1], live_rows)
    acc = scaled(acc, b_scale, columns[None, :] * epilogue_strides[2], live_columns)
    if bias is not None:
        acc += tl.load(bias + columns[None, :] * epilogue_strides[0], live_columns)
    store_tile(
        tile_pointers(c, rows, columns, c_strides),
        activate(acc, ACTIVATION),
        live_rows & live_columns,
        SWAP_AB,
    )


@ptxtile.jit(do_not_specialize=["batch"])
def matmul_kernel(a, b, c, bias, a_scale, b_scale, batch, M, N, K, padded_sizes, steps_per_split, low_offsets,
                  a_strides, b_strides, c_strides, epilogue_strides,
                  BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr, GROUP: tl.constexpr,
                  SWAP_AB: tl.constexpr, PRECISION: tl.constexpr, ACTIVATION: tl.constexpr):  # fmt: skip
    """Three arguments may be None.

    `padded_sizes` has the rows and columns of a and then b, if they are padded with zeros to whole vectors.
    With `steps_per_split`, the last batch axis splits K, and gives each split that many steps of BK.
    With `low_offsets`, each float32 is in two parts, and the low ones of a and b lie that much further on.
    """
    wait_for_previous_kernel()
    a_rows, a_columns, b_rows, b_columns = (M, K, K, N) if padded_sizes is None else padded_sizes
    down, across = tl.cdiv(M, BM), tl.cdiv(N, BN)
    batch_index = tl.program_id(0) // (down * across)
    if BM > BN:  # neighbouring multiprocessors gain most by asking for the same larger operand
        column, row = grouped_tile(tl.program_id(0) % (down * across), across, down, GROUP)
    else:
        row, column = grouped_tile(tl.program_id(0) % (down * across), down, across, GROUP)
    rows, columns = row * BM + tl.arange(0, BM), column * BN + tl.arange(0, BN)
    a += batch_offset(batch_index, batch, a_strides)
    b += batch_offset(batch_index, batch, b_strides)
    start, stop = 0, K
    if steps_per_split is not None:
        start = batch_index % batch[-1] * steps_per_split * BK
        stop = min(start + steps_per_split * BK, K)
    acc = tl.zeros((BM, BN), tl.float64 if PRECISION == "float64" else accumulator_type(a.dtype))
    acc = transposed_if(acc, SWAP_AB)
    for first in range(start, stop, BK):
        inner = first + tl.arange(0, BK)
        left, in_a = tile_pointers(a, rows, inner, a_strides), tile_mask(rows, inner, a_rows, a_columns)
        right, in_b = (
            tile_pointers(b, inner, columns, b_strides),
            tile_mask(inner, columns, b_rows, b_columns),
        )
        x, y = tl.load(left, in_a), tl.load(right, in_b)
        if PRECISION == "float64":
            acc = tl.dot(x.to(tl.float64), y.to(tl.float64), acc)
        elif low_offsets is None:
            acc = multiply_add(x, y, acc, PRECISION, SWAP_AB)
        else:
            x_low, y_low = tl.load(left + low_offsets[0], in_a), tl.load(right + low_offsets[1], in_b)
            # Tensor cores round their sums toward zero, so each step starts afresh, smallest products first.
            small = tl.dot(x, y_low, tl.dot(x_low, y, input_precision="tf32"), input_precision="tf32")
            acc += tl.dot(x, y, small, input_precision="tf32")
    c, acc = (
        c + batch_offset(batch_index, batch, c_strides),
        transposed_if(acc, SWAP_AB).to(accumulator_type(a.dtype)),
    )
    apply_epilogue(
        acc, c, bias, a_scale, b_scale, rows, columns, M, N, c_strides, epilogue_strides, ACTIVATION, SWAP_AB
    )


@ptxtile.jit(do_not_specialize=["batch", "splits"])
def split_k_reduce_kernel(partials, c, bias, a_scale, b_scale, batch, splits, M, N, c_strides,
                          epilogue_strides, BM: tl.constexpr, BN: tl.constexpr,
                          ACTIVATION: tl.constexpr):  # fmt: skip
    """Adds the results of a split K in a fixed order, and applies the epilogue."""
    wait_for_previous_kernel()
    down, across = tl.cdiv(M, BM), tl.cdiv(N, BN)
    tile = tl.program_id(0)
    batch_index = tile // (down * across)
    rows, columns = tile // across % down * BM + tl.arange(0, BM), tile % across * BN + tl.arange(0, BN)
    inside = tile_mask(rows, columns, M, N)
    acc = tl.zeros((BM, BN), partials.dtype.element_ty)
    for first in range(0, splits, 4):
        for split in tl.static_range(4):  # four loads in flight at once
            part = partials + (batch_index * splits + first + split) * M * N
            acc += tl.load(tile_pointers(part, rows, columns, (N, 1)), inside & (first + split < splits))
    out = c + batch_offset(batch_index, batch, c_strides)
    apply_epilogue(
        acc, out, bias, a_scale, b_scale, rows, columns, M, N, c_strides, epilogue_strides, ACTIVATION, False
    )
