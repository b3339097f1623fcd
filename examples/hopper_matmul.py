"""A persistent, warp-specialised bfloat16 matrix product for Hopper, written by hand with the kit.

One warpgroup loads tiles by TMA, and two multiply them by wgmma. N and K must be multiples of 8.
"""

import ml_dtypes
import numpy as np

from ptxedsl import Kernel, Module, bf16, kit, runtime, special, u32

M, N, K, STAGES, BAND = 128, 256, 64, 4, 16  # blocks walk bands of 16 rows of tiles, which stay in L2
A, B, C = kit.TileLayout(bf16, (M, K)), kit.TileLayout(bf16, (K, N)), kit.TileLayout(bf16, (64, 128))


def hopper_matmul() -> Module:
    k = Kernel("matmul", threads=384, min_blocks=1)
    a, b, c = (kit.tensor_map_parameter(k, *each) for each in (("a", A), ("b", B), ("c", C)))
    rows, columns, depth = (k.parameter(name, u32) for name in ("tile_rows", "tile_columns", "depth"))
    a_tiles, b_tiles = kit.shared_tiles(k, "a_tiles", A, STAGES), kit.shared_tiles(k, "b_tiles", B, STAGES)
    c_tiles = kit.shared_tiles(k, "c_tiles", C, 2)
    pipeline = kit.Pipeline(k, "mbarriers", STAGES, consumer_warps=8)
    group = kit.warpgroup_index(k)
    is_leader = k.setp.eq.u32(k.and_.b32(kit.thread_index(k), 127), 0)
    own_tiles = k.mov.u32(special.ctaid.x), k.mul.lo.u32(rows, columns), k.mov.u32(special.nctaid.x)

    def corner(tile):
        band_tiles = k.mul.lo.u32(columns, BAND)
        first, place = k.mul.lo.u32(k.div.u32(tile, band_tiles), BAND), k.rem.u32(tile, band_tiles)
        height = k.min.u32(k.sub.u32(rows, first), BAND)
        row, column = k.add.u32(first, k.rem.u32(place, height)), k.div.u32(place, height)
        return k.mul.lo.u32(row, M), k.mul.lo.u32(column, N)

    with k.only_if(k.setp.eq.u32(group, 2)):
        k.setmaxnreg.dec.sync.aligned.u32(40)
        with k.only_if(is_leader), k.for_range(*own_tiles) as tile:
            top, left = corner(tile)
            with k.for_range(0, depth, K) as at:
                stage, full = pipeline.acquire(A.bytes + B.bytes)
                a.load(a_tiles[stage], (top, at), full)
                b.load(b_tiles[stage], (at, left), full)
    with k.otherwise():
        k.setmaxnreg.inc.sync.aligned.u32(232)
        total, c_tile, barrier = [k.mov.f32(0.0) for _ in range(N // 2)], c_tiles[group], k.add.u32(group, 1)
        with k.for_range(*own_tiles) as tile:
            top, left = corner(tile)
            with k.for_range(0, depth, K) as at:
                stage, is_later = pipeline.wait(), k.setp.ne.u32(at, 0)
                kit.wgmma(k, total, a_tiles[stage].row_block(group, 64), b_tiles[stage], accumulate=is_later)
                k.wgmma.wait_group.sync.aligned(1)  # the product before this one has finished with its stage
                pipeline.release(when=is_later, proxy_fence=False)
            k.wgmma.wait_group.sync.aligned(0)
            pipeline.release(proxy_fence=False)
            for column in range(0, N, C.shape[1]):
                k.cp.async_.bulk.wait_group.read(0)  # the last store has read c_tile
                k.bar.sync(barrier, 128)
                kit.store_accumulator(k, c_tile, total[column // 2 : (column + C.shape[1]) // 2])
                k.fence.proxy.async_.shared__cta()
                k.bar.sync(barrier, 128)
                with k.only_if(is_leader):
                    c.store(c_tile, (k.mad.lo.u32(group, 64, top), k.add.u32(left, column)))
        k.cp.async_.bulk.wait_group.read(0)
    return Module.of(k)


def multiply(kernel: runtime.LoadedKernel, a, b, c) -> None:
    """c = a @ b, for row-major arrays of NumPy, torch or CuPy."""
    rows, columns = -(-c.shape[0] // M), -(-c.shape[1] // N)
    blocks = min(rows * columns, runtime.device().multiprocessors)
    kernel[blocks, 384](A.tensor_map(a), B.tensor_map(b), C.tensor_map(c), rows, columns, a.shape[1])


if __name__ == "__main__":
    random = np.random.default_rng(0)
    a, b = (random.standard_normal(shape).astype(ml_dtypes.bfloat16) for shape in ((300, 200), (200, 520)))
    c = np.zeros((300, 520), ml_dtypes.bfloat16)
    multiply(hopper_matmul().load()["matmul"], a, b, c)
    np.testing.assert_allclose(c.astype(float), a.astype(float) @ b.astype(float), rtol=2**-8, atol=1e-4)
    print(f"300×200 by 200×520 matches NumPy on {runtime.device().name}")
