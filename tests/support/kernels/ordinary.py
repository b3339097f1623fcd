"""Kernels as a Triton user writes them. Each launcher takes contiguous inputs, the output and a config."""

import math

import ptxtile
import ptxtile.language as tl


@ptxtile.jit
def add_kernel(x, y, out, n, BLOCK: tl.constexpr):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    inside = at < n
    tl.store(out + at, tl.load(x + at, mask=inside) + tl.load(y + at, mask=inside), mask=inside)


@ptxtile.jit
def softmax_kernel(x, out, x_stride, out_stride, width, BLOCK: tl.constexpr):
    row = tl.program_id(0)
    columns = tl.arange(0, BLOCK)
    inside = columns < width
    values = tl.load(x + row * x_stride + columns, mask=inside, other=float("-inf")).to(tl.float32)
    weights = tl.exp(values - tl.max(values, axis=0))
    tl.store(out + row * out_stride + columns, weights / tl.sum(weights, axis=0), mask=inside)


@ptxtile.jit
def rms_norm_kernel(x, weight, out, x_stride, out_stride, width, eps, BLOCK: tl.constexpr):
    row = tl.program_id(0)
    columns = tl.arange(0, BLOCK)
    inside = columns < width
    values = tl.load(x + row * x_stride + columns, mask=inside, other=0.0).to(tl.float32)
    scale = tl.rsqrt(tl.sum(values * values, axis=0) / width + eps)
    gains = tl.load(weight + columns, mask=inside, other=0.0).to(tl.float32)
    tl.store(out + row * out_stride + columns, values * scale * gains, mask=inside)


@ptxtile.jit
def matmul_kernel(
    a, b, c, M, N, K, a_row, a_column, b_row, b_column, c_row, c_column,
    BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr, GROUP: tl.constexpr = 8,
):  # fmt: skip
    # Programs walk down a band of GROUP tile rows before moving right, so they share what is in L2.
    per_band = GROUP * tl.cdiv(N, BN)
    top = tl.program_id(0) // per_band * GROUP
    within = tl.program_id(0) % per_band
    height = min(tl.cdiv(M, BM) - top, GROUP)
    rows = (top + within % height) * BM + tl.arange(0, BM)
    columns = within // height * BN + tl.arange(0, BN)
    inner = tl.arange(0, BK)
    a_tile = a + rows[:, None] * a_row + inner[None, :] * a_column
    b_tile = b + inner[:, None] * b_row + columns[None, :] * b_column
    total = tl.zeros((BM, BN), dtype=tl.float32)
    for done in range(0, K, BK):
        left = tl.load(a_tile, mask=(rows[:, None] < M) & (inner[None, :] < K - done), other=0.0)
        right = tl.load(b_tile, mask=(inner[:, None] < K - done) & (columns[None, :] < N), other=0.0)
        total = tl.dot(left, right, total)
        a_tile += BK * a_column
        b_tile += BK * b_row
    c_tile = c + rows[:, None] * c_row + columns[None, :] * c_column
    tl.store(c_tile, total.to(c.dtype.element_ty), mask=(rows[:, None] < M) & (columns[None, :] < N))


@ptxtile.jit
def attend(queries, k, v, rows, top, mass, total, start, stop, length, scale,
           D: tl.constexpr, BN: tl.constexpr, EDGE: tl.constexpr, CAUSAL: tl.constexpr):  # fmt: skip
    for first in range(start, stop, BN):
        columns = first + tl.arange(0, BN)
        at = columns[:, None] * D + tl.arange(0, D)[None, :]
        keys = tl.load(k + at, mask=columns[:, None] < length, other=0.0)
        scores = tl.dot(queries, tl.trans(keys)) * scale
        if EDGE:
            seen = columns[None, :] <= rows[:, None] if CAUSAL else columns[None, :] < length
            scores = tl.where(seen, scores, float("-inf"))
        new_top = tl.maximum(top, tl.max(scores, axis=1))
        weights = tl.exp2(scores - new_top[:, None])
        decay = tl.exp2(top - new_top)
        values = tl.load(v + at, mask=columns[:, None] < length, other=0.0)
        total = tl.dot(weights.to(values.dtype), values, total * decay[:, None])
        mass = mass * decay + tl.sum(weights, axis=1)
        top = new_top
    return top, mass, total


@ptxtile.jit
def attention_kernel(q, k, v, out, length, scale,
                     D: tl.constexpr, CAUSAL: tl.constexpr, BM: tl.constexpr, BN: tl.constexpr):  # fmt: skip
    head = tl.program_id(1) * length * D
    first_row = tl.program_id(0) * BM
    rows = first_row + tl.arange(0, BM)
    at = head + rows[:, None] * D + tl.arange(0, D)[None, :]
    queries = tl.load(q + at, mask=rows[:, None] < length, other=0.0)
    top = tl.full((BM,), float("-inf"), tl.float32)
    mass = tl.zeros((BM,), tl.float32)
    total = tl.zeros((BM, D), tl.float32)
    stop = min(first_row + BM, length) if CAUSAL else length
    whole = (first_row if CAUSAL else length) // BN * BN  # every query sees all the keys before this
    k, v = k + head, v + head
    top, mass, total = attend(
        queries, k, v, rows, top, mass, total, 0, whole, length, scale, D, BN, False, CAUSAL
    )
    top, mass, total = attend(
        queries, k, v, rows, top, mass, total, whole, stop, length, scale, D, BN, True, CAUSAL
    )
    tl.store(out + at, (total / mass[:, None]).to(out.dtype.element_ty), mask=rows[:, None] < length)


def add(x, y, out, **config):
    add_kernel[(ptxtile.cdiv(x.shape[0], config["BLOCK"]),)](x, y, out, x.shape[0], **config)
    return out


def softmax(x, out, **config):
    rows, width = x.shape
    softmax_kernel[(rows,)](x, out, width, width, width, ptxtile.next_power_of_2(width), **config)
    return out


def rms_norm(x, weight, out, eps, **config):
    rows, width = x.shape
    rms_norm_kernel[(rows,)](
        x, weight, out, width, width, width, eps, ptxtile.next_power_of_2(width), **config
    )
    return out


def matmul(a, b, out, kernel=matmul_kernel, **config):
    (m, k), n = a.shape, b.shape[1]

    def grid(meta):
        return (ptxtile.cdiv(m, meta["BM"]) * ptxtile.cdiv(n, meta["BN"]),)

    kernel[grid](a, b, out, m, n, k, k, 1, n, 1, n, 1, **config)
    return out


def attention(q, k, v, out, causal, **config):
    batch, heads, length, width = q.shape
    grid = (ptxtile.cdiv(length, config["BM"]), batch * heads)
    attention_kernel[grid](
        q, k, v, out, length, math.log2(math.e) / math.sqrt(width), width, causal, **config
    )
    return out
