# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-decorators, allow-untyped-calls
"""The other ways that people write kernels with a dot. Like `sources.py`, it runs under either compiler."""

import math

import triton
import triton.language as tl
from triton.tools.tensor_descriptor import TensorDescriptor


@triton.jit
def corner(M, N, BM: tl.constexpr, BN: tl.constexpr):
    """The first row and column of this program's tile, in bands of eight tile rows."""
    per_band = 8 * tl.cdiv(N, BN)
    top = tl.program_id(0) // per_band * 8
    within = tl.program_id(0) % per_band
    height = min(tl.cdiv(M, BM) - top, 8)
    return (top + within % height) * BM, within // height * BN


@triton.jit
def store_tile(c, total, rows, columns, M, N):
    inside = (rows[:, None] < M) & (columns[None, :] < N)
    tl.store(c + rows[:, None] * N + columns[None, :], total.to(c.dtype.element_ty), mask=inside)


@triton.jit
def wrapped_kernel(a, b, c, M, N, K, a_row, a_column, b_row, b_column,
                   BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr):  # fmt: skip
    top, left = corner(M, N, BM, BN)
    rows, columns, inner = top + tl.arange(0, BM), left + tl.arange(0, BN), tl.arange(0, BK)
    # Indices past the edge wrap round, so only the inner axis needs a mask.
    a_tile = a + (rows % M)[:, None] * a_row + inner[None, :] * a_column
    b_tile = b + inner[:, None] * b_row + (columns % N)[None, :] * b_column
    total = tl.zeros((BM, BN), tl.float32)
    for step in range(tl.cdiv(K, BK)):
        x = tl.load(a_tile, mask=inner[None, :] < K - step * BK, other=0.0)
        y = tl.load(b_tile, mask=inner[:, None] < K - step * BK, other=0.0)
        total += tl.dot(x, y)
        a_tile += BK * a_column
        b_tile += BK * b_row
    store_tile(c, total, rows, columns, M, N)


@triton.jit
def block_pointers_kernel(a, b, c, M, N, K, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr):
    top, left = corner(M, N, BM, BN)
    a_block = tl.make_block_ptr(a, (M, K), (K, 1), (top, 0), (BM, BK), (1, 0))
    b_block = tl.make_block_ptr(b, (K, N), (N, 1), (0, left), (BK, BN), (1, 0))
    total = tl.zeros((BM, BN), tl.float32)
    for _ in range(0, K, BK):
        x = tl.load(a_block, boundary_check=(0, 1), padding_option="zero")
        y = tl.load(b_block, boundary_check=(0, 1), padding_option="zero")
        total = tl.dot(x, y, total)
        a_block = tl.advance(a_block, (0, BK))
        b_block = tl.advance(b_block, (BK, 0))
    c_block = tl.make_block_ptr(c, (M, N), (N, 1), (top, left), (BM, BN), (1, 0))
    tl.store(c_block, total.to(c.dtype.element_ty), boundary_check=(0, 1))


@triton.jit
def descriptors_kernel(a, b, c, M, N, K, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr):
    top, left = corner(M, N, BM, BN)
    total = tl.zeros((BM, BN), tl.float32)
    for done in range(0, K, BK):
        total = tl.dot(a.load([top, done]), b.load([done, left]), total)
    c.store([top, left], total.to(c.dtype))


@triton.jit
def epilogue_kernel(a, weight, bias, c, M, N, K, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr):
    """A linear layer, whose weight is N×K, with its bias and SiLU."""
    top, left = corner(M, N, BM, BN)
    rows, columns = top + tl.arange(0, BM), left + tl.arange(0, BN)
    total = tl.zeros((BM, BN), tl.float32)
    for done in range(0, K, BK):
        inner = (done + tl.arange(0, BK))[None, :]
        x = tl.load(a + rows[:, None] * K + inner, mask=(rows[:, None] < M) & (inner < K), other=0.0)
        y = tl.load(
            weight + columns[:, None] * K + inner, mask=(columns[:, None] < N) & (inner < K), other=0.0
        )
        total = tl.dot(x, tl.trans(y), total)
    total += tl.load(bias + columns, mask=columns < N, other=0.0).to(tl.float32)[None, :]
    store_tile(c, total * tl.sigmoid(total), rows, columns, M, N)


@triton.jit
def quantised_kernel(a, weight, scales, c, M, N, K, GROUP: tl.constexpr,
                     BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr):  # fmt: skip
    """Weights of 8 bits with a scale a column; or, given GROUP, of 4 bits with a scale for that many rows."""
    top, left = corner(M, N, BM, BN)
    rows, columns = top + tl.arange(0, BM), left + tl.arange(0, BN)
    total = tl.zeros((BM, BN), tl.float32)
    for done in range(0, K, BK):
        inner = done + tl.arange(0, BK)
        x = tl.load(
            a + rows[:, None] * K + inner[None, :], mask=(rows[:, None] < M) & (inner[None, :] < K), other=0.0
        )
        inside = (inner[:, None] < K) & (columns[None, :] < N)
        if GROUP is None:
            y = tl.load(weight + inner[:, None] * N + columns[None, :], mask=inside, other=0).to(x.dtype)
        else:
            pairs = tl.load(weight + inner[:, None] // 2 * N + columns[None, :], mask=inside, other=0)
            scale = tl.load(scales + done // GROUP * N + columns, mask=columns < N, other=0.0)
            y = (((pairs >> (inner[:, None] % 2 * 4)) & 15) - 8).to(x.dtype) * scale[None, :]
        total = tl.dot(x, y, total)
    if GROUP is None:
        total *= tl.load(scales + columns, mask=columns < N, other=0.0).to(tl.float32)[None, :]
    store_tile(c, total, rows, columns, M, N)


@triton.jit
def load_rows(base, rows, length, D: tl.constexpr):
    return tl.load(
        base + rows[:, None] * D + tl.arange(0, D)[None, :], mask=rows[:, None] < length, other=0.0
    )


@triton.jit
def store_rows(base, values, rows, length, D: tl.constexpr):
    at = base + rows[:, None] * D + tl.arange(0, D)[None, :]
    tl.store(at, values.to(base.dtype.element_ty), mask=rows[:, None] < length)


@triton.jit
def key_gradients_kernel(
    q,
    k,
    v,
    grad,
    logsumexp,
    drift,
    out,
    size,
    length,
    scale,
    D: tl.constexpr,
    CAUSAL: tl.constexpr,
    BM: tl.constexpr,
    BN: tl.constexpr,
):
    """A program holds BM keys and walks over the queries. Scores are transposed: a row is a key."""
    head, first = tl.program_id(1) * length, tl.program_id(0) * BM
    own = first + tl.arange(0, BM)
    keys, values = load_rows(k + head * D, own, length, D), load_rows(v + head * D, own, length, D)
    k_total, v_total = tl.zeros((BM, D), tl.float32), tl.zeros((BM, D), tl.float32)
    for start in range(first // BN * BN if CAUSAL else 0, length, BN):
        rows = start + tl.arange(0, BN)
        queries, grads = load_rows(q + head * D, rows, length, D), load_rows(grad + head * D, rows, length, D)
        tops = tl.load(logsumexp + head + rows, mask=rows < length, other=0.0)
        weights = tl.exp(tl.dot(keys, tl.trans(queries)) * scale - tops[None, :])
        if CAUSAL:
            weights = tl.where(own[:, None] <= rows[None, :], weights, 0.0)
        v_total = tl.dot(weights.to(grads.dtype), grads, v_total)
        drifts = tl.load(drift + head + rows, mask=rows < length, other=0.0)
        pulls = weights * (tl.dot(values, tl.trans(grads)) - drifts[None, :])
        k_total = tl.dot(pulls.to(queries.dtype), queries, k_total)
    store_rows(out + size + head * D, k_total * scale, own, length, D)
    store_rows(out + 2 * size + head * D, v_total, own, length, D)


@triton.jit
def query_gradients_kernel(
    q,
    k,
    v,
    grad,
    logsumexp,
    drift,
    out,
    length,
    scale,
    D: tl.constexpr,
    CAUSAL: tl.constexpr,
    BM: tl.constexpr,
    BN: tl.constexpr,
):
    head, first = tl.program_id(1) * length, tl.program_id(0) * BM
    own = first + tl.arange(0, BM)
    queries, grads = load_rows(q + head * D, own, length, D), load_rows(grad + head * D, own, length, D)
    tops = tl.load(logsumexp + head + own, mask=own < length, other=0.0)
    drifts = tl.load(drift + head + own, mask=own < length, other=0.0)
    total = tl.zeros((BM, D), tl.float32)
    for start in range(0, min(first + BM, length) if CAUSAL else length, BN):
        rows = start + tl.arange(0, BN)
        keys, values = load_rows(k + head * D, rows, length, D), load_rows(v + head * D, rows, length, D)
        weights = tl.exp(tl.dot(queries, tl.trans(keys)) * scale - tops[:, None])
        if CAUSAL:
            weights = tl.where(rows[None, :] <= own[:, None], weights, 0.0)
        pulls = weights * (tl.dot(grads, tl.trans(values)) - drifts[:, None])
        total = tl.dot(pulls.to(keys.dtype), keys, total)
    store_rows(out + head * D, total * scale, own, length, D)


def launch(kernel, arrays, a, out, *more, **config):
    (m, k), n = a.shape, out.shape[1]
    kernel[(triton.cdiv(m, config["BM"]) * triton.cdiv(n, config["BN"]),)](*arrays, m, n, k, *more, **config)
    return out


def wrapped(a, b, out, **config):
    return launch(wrapped_kernel, (a, b, out), a, out, a.shape[1], 1, b.shape[1], 1, **config)


def block_pointers(a, b, out, **config):
    return launch(block_pointers_kernel, (a, b, out), a, out, **config)


def descriptors(a, b, out, **config):
    blocks = [[config[axis] for axis in axes] for axes in (("BM", "BK"), ("BK", "BN"), ("BM", "BN"))]
    described = map(TensorDescriptor.from_tensor, (a, b, out), blocks)
    return launch(descriptors_kernel, described, a, out, **config)


def epilogue(a, weight, bias, out, **config):
    return launch(epilogue_kernel, (a, weight, bias, out), a, out, **config)


def quantised(a, weight, scales, out, group, **config):
    return launch(quantised_kernel, (a, weight, scales, out), a, out, group, **config)


def attention_backward(q, k, v, grad, logsumexp, drift, out, causal, **config):
    """`out` is the gradients of q, k and v, stacked."""
    batch, heads, length, width = q.shape
    grid, arrays = (triton.cdiv(length, config["BM"]), batch * heads), (q, k, v, grad, logsumexp, drift, out)
    key_gradients_kernel[grid](*arrays, math.prod(q.shape), length, width**-0.5, width, causal, **config)
    query_gradients_kernel[grid](*arrays, length, width**-0.5, width, causal, **config)
    return out


def configurations(operation, sizes):
    names: tuple[str, ...]
    choices: list[tuple[int, ...]]
    if operation == "attention_backward":
        names, choices = ("BM", "BN"), [(128, 64, 8, 3), (64, 64, 4, 3), (128, 32, 8, 3)]
    elif sizes[0] <= 64:
        names, choices = ("BM", "BN", "BK"), [(16, 64, 128, 4, 4), (16, 32, 128, 2, 4), (64, 64, 128, 4, 3)]
    else:
        names, choices = (
            ("BM", "BN", "BK"),
            [(128, 128, 64, 8, 3), (128, 256, 64, 8, 3), (128, 128, 64, 4, 3)],
        )
    return [dict(zip((*names, "num_warps", "num_stages"), each, strict=True)) for each in choices]
