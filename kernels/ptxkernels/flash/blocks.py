# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls
"""Loads and stores of blocks of a head's positions, and the order in which programs take the blocks."""

import ptxtile
import ptxtile.language as tl


@ptxtile.constexpr_function
def padded(size: int) -> int:
    """Tensor cores take K in multiples of 16."""
    return max(1, ptxtile.cdiv(size, 16)) * 16


@ptxtile.jit
def row_pointers(starts, live, SIZE: tl.constexpr):
    """Pointers to a row of SIZE elements at each of `starts`, and the mask of those that exist."""
    features = tl.arange(0, padded(SIZE))[None, :]
    mask = live[:, None] if padded(SIZE) == SIZE else live[:, None] & (features < SIZE)
    return starts[:, None] + features, mask


@ptxtile.jit
def load_rows(starts, live, SIZE: tl.constexpr):
    return tl.load(*row_pointers(starts, live, SIZE))


@ptxtile.jit
def load_block(head, first, stride, length, ROWS: tl.constexpr, SIZE: tl.constexpr):
    """This mask cannot wrap, so TMA can load the block even if `first` and `length` come from memory."""
    rows = tl.arange(0, ROWS)
    return load_rows(head + (first + rows) * stride, rows < length - first, SIZE)


@ptxtile.jit
def store_block(starts, live, values, SIZE: tl.constexpr):
    pointers, mask = row_pointers(starts, live, SIZE)
    tl.store(pointers, values, mask)


@ptxtile.jit
def inner_products(x, y, acc=None):
    """x @ yᵀ. Three tf32 products are off by about two roundings, which shows in a short float32 sum."""
    is_short: tl.constexpr = x.dtype.is_fp32() and x.shape[1] <= 32
    return tl.dot(x, tl.trans(y), acc, input_precision="ieee" if is_short else None)


@ptxtile.jit
def longest_first(program, blocks, batch_heads, GROUP: tl.constexpr):
    """A program's head and block. Under a causal mask, the low blocks should be the long ones.

    GROUP heads run together: few enough that their keys stay in L2, and enough that the short blocks
    at the end even out the long ones.
    """
    first = program // (GROUP * blocks) * GROUP
    within = program % (GROUP * blocks)
    size = min(batch_heads - first, GROUP)
    return first + within % size, within // size


@ptxtile.jit
def query_block(batch_heads, heads, length, BM: tl.constexpr, CAUSAL: tl.constexpr):
    """This program's index among batch × heads, its batch, its head, and its first query."""
    blocks = tl.cdiv(length, BM)
    batch_head, block = longest_first(tl.program_id(0), blocks, batch_heads, 8 if CAUSAL else 1)
    return batch_head, batch_head // heads, batch_head % heads, (blocks - 1 - block if CAUSAL else block) * BM
