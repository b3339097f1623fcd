"""A scan, a gather and a transpose."""

import ptxtile
import ptxtile.language as tl


@ptxtile.jit
def own_block(n, BLOCK: tl.constexpr):
    """The offsets of this program's elements, and their mask."""
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    return at, at < n


@ptxtile.jit
def own_row(N, BLOCK: tl.constexpr):
    columns = tl.arange(0, BLOCK)
    return tl.program_id(0) * N + columns, columns < N


@ptxtile.jit
def tile_at(top, left, M, N, BM: tl.constexpr, BN: tl.constexpr):
    rows, columns = top + tl.arange(0, BM), left + tl.arange(0, BN)
    return rows[:, None] * N + columns[None, :], (rows[:, None] < M) & (columns[None, :] < N)


@ptxtile.jit
def cumsum_rows(x, out, N, BLOCK: tl.constexpr):
    at, inside = own_row(N, BLOCK)
    tl.store(out + at, tl.cumsum(tl.load(x + at, mask=inside, other=0.0), 0), mask=inside)


@ptxtile.jit
def take(table, places, out, n, BLOCK: tl.constexpr):
    at, inside = own_block(n, BLOCK)
    source = tl.load(places + at, mask=inside, other=0).to(tl.int32)
    tl.store(out + at, tl.load(table + source, mask=inside), mask=inside)


@ptxtile.jit
def transpose(x, out, M, N, BM: tl.constexpr, BN: tl.constexpr):
    top, left = tl.program_id(0) * BM, tl.program_id(1) * BN
    at, inside = tile_at(top, left, M, N, BM, BN)
    to, wanted = tile_at(left, top, N, M, BN, BM)
    tl.store(out + to, tl.trans(tl.load(x + at, mask=inside)), mask=wanted)
