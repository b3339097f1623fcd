"""The kit's layouts are checked against TMA, wgmma and mma themselves, on the emulator or a GPU."""

import runpy
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest

import ptxedsl
from ptxedsl import Kernel, Module, PtxError, bf16, f16, f32, kit, runtime, s32, special, u32
from ptxedsl.runtime import LaunchError

EXAMPLE = Path(__file__).parents[2] / "examples" / "hopper_matmul.py"
DTYPES = {"f16": np.float16, "tf32": np.float32, "s8": np.int8, "e4m3": ml_dtypes.float8_e4m3fn}

pytestmark = pytest.mark.skipif(runtime.device().native_target.name != "sm_90a", reason="it needs Hopper")


def run(k, grid, *arguments):
    Module.of(k, target="sm_90a").load()[k.name][grid, k.directives["reqntid"]](*arguments)
    runtime.synchronize()


def small_integers(shape, dtype, seed=0):
    return np.random.default_rng(seed).integers(-3, 4, shape).astype(dtype)


def loaded(k, corner=(0, 0), **layouts):
    """Each tile comes through a parameter of its name."""
    pipeline, tiles = kit.Pipeline(k, "mbarriers", 1, consumer_warps=1), []
    with k.only_if(k.setp.eq.u32(kit.thread_index(k), 0)):
        _, full = pipeline.acquire(sum(layout.bytes for layout in layouts.values()))
        for name, layout in layouts.items():
            tiles.append(kit.shared_tile(k, f"{name}_tile", layout))
            kit.tensor_map_parameter(k, name, layout).load(tiles[-1], corner, full)
    pipeline.wait()
    return tiles


def test_the_example_multiplies_ragged_matrices_without_spills(ptxas):
    example = runpy.run_path(str(EXAMPLE))
    assert len(EXAMPLE.read_text("utf-8").splitlines()) < 100
    module = example["hopper_matmul"]()
    a, b = small_integers((260, 200), ml_dtypes.bfloat16), small_integers((200, 264), ml_dtypes.bfloat16, 1)
    c = np.full((260, 264), np.nan, ml_dtypes.bfloat16)  # six tiles, so that the ring wraps between two
    example["multiply"](module.load()["matmul"], a, b, c)
    assert np.array_equal(c, (a.astype(float) @ b.astype(float)).astype(c.dtype))
    assert ptxas.assemble(module).spill_bytes == 0


@pytest.mark.parametrize("swizzle", [0, 32, 64, 128])
def test_addresses_find_what_tma_put_there(swizzle):
    layout, k = kit.TileLayout(s32, (16, 64), swizzle), Kernel("gather", threads=64)
    (tile,) = loaded(k, (1, 3, 4), source=layout)
    out, column = k.pointer("out"), kit.thread_index(k)
    for row in range(8):
        value = k.ld.shared.s32(tile.row_block(1, 8).T.address(column, row))
        k.st.global_.s32(k.mad.wide.u32(k.add.u32(column, 64 * row), 4, out), value)
    k.st.global_.s32(k.mad.wide.u32(k.add.u32(column, 512), 4, out), k.ld.shared.s32(tile.address(13, 37)))
    source, result = (
        np.arange(2 * 20 * 80, dtype=np.int32).reshape(2, 20, 80)[:, :, :72],
        np.zeros((9, 64), "i4"),
    )
    run(k, 1, layout.tensor_map(source), result)
    assert np.array_equal(result[:8], source[1, 11:19, 4:68])
    assert set(result[8]) == {source[1, 16, 41]}


@pytest.mark.parametrize(
    ("type", "depth", "columns", "swizzle", "transposes", "result"),
    [
        ("f16", 128, 128, 128, "", f16),
        ("f16", 32, 64, 64, "a", f32),
        ("f16", 32, 48, 32, "ab", bf16),
        ("f16", 64, 24, 128, "b", f16),
        ("tf32", 32, 16, 64, "b", f32),
        ("s8", 64, 16, 64, "b", s32),
        ("e4m3", 32, 8, 32, "b", f32),
    ],
)
def test_wgmma_multiplies_tiles_that_lie_either_way(type, depth, columns, swizzle, transposes, result):
    a, b = small_integers((64, depth), DTYPES[type]), small_integers((depth, columns), DTYPES[type], 1)
    stored = {name: each.T.copy() if name in transposes else each for name, each in (("a", a), ("b", b))}
    layouts = {name: kit.TileLayout(getattr(ptxedsl, type), x.shape, swizzle) for name, x in stored.items()}
    k, c_layout = Kernel("product", threads=128), kit.TileLayout(result, (64, columns))
    tiles = [
        tile.T if name in transposes else tile for name, tile in zip("ab", loaded(k, **layouts), strict=True)
    ]
    total = [k.register(s32 if result is s32 else f32) for _ in range(columns // 2)]
    kit.wgmma(k, total, *tiles, accumulate=False)
    k.wgmma.wait_group.sync.aligned(0)
    kit.store_accumulator(k, c_tile := kit.shared_tile(k, "c_tile", c_layout), total)
    k.fence.proxy.async_.shared__cta()
    k.bar.sync(0)
    with k.only_if(k.setp.eq.u32(kit.thread_index(k), 0)):
        kit.tensor_map_parameter(k, "c", c_layout).store(c_tile, (0, 0), reduce="add")
        k.cp.async_.bulk.wait_group(0)
    c = np.ones((64, columns), {f16: "f2", f32: "f4", s32: "i4", bf16: ml_dtypes.bfloat16}[result])
    run(k, 1, *(layouts[name].tensor_map(stored[name]) for name in "ab"), c_layout.tensor_map(c))
    assert np.array_equal(c.astype(float), 1 + a.astype(float) @ b.astype(float))


@pytest.mark.parametrize("warpgroup", [False, True])
def test_fragment_coordinates_are_those_of_the_tensor_cores(warpgroup):
    rows = 64 if warpgroup else 16
    a, b = small_integers((rows, 16), "f2"), small_integers((16, 8), "f2", 1)
    layouts = {"a": kit.TileLayout(f16, (rows, 16)), "b": kit.TileLayout(f16, (8, 16))}
    k = Kernel("fragments", threads=(32, rows // 16))
    a_tile, b_tile = loaded(k, **layouts)
    places = kit.fragment_coordinates(k, "a", f16, 4, warpgroup=warpgroup)
    left, total = [k.ld.shared.b32(a_tile.address(*at)) for at in places], [k.mov.f32(1.0) for _ in range(4)]
    if warpgroup:
        kit.wgmma(k, total, left, b_tile.T)
        k.wgmma.wait_group.sync.aligned(0)
    else:
        right = [k.ld.shared.b32(b_tile.T.address(*at)) for at in kit.fragment_coordinates(k, "b", f16, 2)]
        total = k.mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32(left, right, total)
    out, places = k.pointer("c"), kit.fragment_coordinates(k, "accumulator", f32, 4, warpgroup=warpgroup)
    for (row, column), value in zip(places, total, strict=True):
        k.st.global_.f32(k.mad.wide.u32(k.mad.lo.u32(row, 8, column), 4, out), value)
    c = np.zeros((rows, 8), "f4")
    run(k, 1, layouts["a"].tensor_map(a), layouts["b"].tensor_map(b.T.copy()), c)
    assert np.array_equal(c, 1 + a.astype(float) @ b)


def test_a_cluster_shares_a_pipeline_by_multicast():
    half, k = kit.TileLayout(u32, (8, 32)), Kernel("sums", threads=64, cluster=2)
    source, out = kit.tensor_map_parameter(k, "source", half), k.pointer("out")
    tiles = kit.shared_tiles(k, "tiles", kit.TileLayout(u32, (16, 32)), 2)
    pipeline = kit.Pipeline(k, "mbarriers", 2, consumer_warps=1, cluster=2)
    rank, thread = k.mov.u32(special.cluster_ctarank), kit.thread_index(k)
    with k.only_if(k.setp.ge.u32(thread, 32)), k.only_if(kit.elect(k)), k.for_range(0, 80, 16) as row:
        stage, full = pipeline.acquire(2 * half.bytes)
        source.load(tiles[stage].row_block(rank, 8), (k.mad.lo.u32(rank, 8, row), 0), full, multicast=0b11)
    with k.otherwise():
        total = k.mov.u32(0)
        with k.for_range(0, 5):
            tile = tiles[pipeline.wait()]
            for row in range(16):
                k.add.u32(total, k.ld.shared.u32(tile.address(row, thread)), out=total)
            pipeline.release()
        k.st.global_.u32(k.mad.wide.u32(k.mad.lo.u32(rank, 32, thread), 4, out), total)
    pipeline.close()
    values, sums = np.arange(80 * 32, dtype="u4").reshape(80, 32) ** 2, np.zeros((2, 32), "u4")
    run(k, 2, half.tensor_map(values), sums)
    assert np.array_equal(sums, [values.sum(0)] * 2)


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda k, tile: kit.TileLayout(f16, (64, 24), 32), "must divide a row"),
        (lambda k, tile: tile.address(64, 0), "no row 64"),
        (lambda k, tile: tile.row_block(0, 4), "in eights"),
        (lambda k, tile: tile.descriptor(0, 4), "cannot start at"),
        (lambda k, tile: kit.wgmma(k, [k.register(f32)] * 8, tile, tile), "cannot multiply"),
        (lambda k, tile: kit.wgmma(k, [k.register(f32)] * 32, tile, tile), "K to run along memory"),
        (
            lambda k, tile: kit.tensor_map_parameter(k, "m", kit.TileLayout(f16, (64, 64))).store(
                tile, (0, 0)
            ),
            "cannot copy",
        ),
        (lambda k, tile: tile.address(k.mov.f32(0.0), 0), r"test_kit.py:\d+: mad"),
    ],
)
def test_mistakes_are_refused_while_building(mistake, message):
    k = Kernel("mistaken")
    with pytest.raises(PtxError, match=message):
        mistake(k, kit.shared_tile(k, "tile", kit.TileLayout(ptxedsl.tf32, (64, 64))))
    Module.of(k)


def test_an_array_that_tma_cannot_describe_is_refused():
    layout, k = kit.TileLayout(f16, (8, 16)), Kernel("unused", threads=32)
    kit.tensor_map_parameter(k, "source", layout)
    with pytest.raises(LaunchError, match=r"has no \.f16 tiles"):
        layout.tensor_map(np.zeros((8, 16), "i2"))
    with pytest.raises(LaunchError, match="last axis must be contiguous"):
        layout.tensor_map(np.zeros((16, 16), "f2").T)
    with pytest.raises(LaunchError, match=r"argument source of unused.*16"):
        run(k, 1, layout.tensor_map(np.zeros((8, 17), "f2")))
    with pytest.raises(LaunchError, match=r"use runtime\.tensor_map"):
        runtime.device().tensor_map(np.zeros(32, "f4"), 4, (32,), (), (32,))
