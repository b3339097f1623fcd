"""A TMA reduction does its arithmetic in the tensor map's type."""

import numpy as np
import pytest

import ptxedsl
from ptxedsl import Coordinates, Kernel, Module, runtime, special
from ptxedsl.runtime import LaunchError


@pytest.fixture
def hopper(either_device):
    if either_device.target.number < 90:
        pytest.skip("this needs sm_90")
    return either_device


def reducer(operation):
    """`kernel(array, word, unused_map, map)` reduces 32 copies of the word into the tensor."""
    k = Kernel("reduce")
    k.pointer("array")
    word = k.parameter("word", ptxedsl.b32)
    k.struct_parameter("unused", 128, 64)
    tensor = k.cvta.param.u64(k.struct_parameter("map", 128, 64))
    tile, thread = k.mov.u32(k.shared("tile", ptxedsl.b32, 32, 128)), k.mov.u32(special.tid.x)
    k.st.shared.b32(k.mad.lo.u32(thread, 4, tile), word)
    k.fence.proxy.async_()
    k.bar.sync(0)
    with k.only_if(k.setp.eq.u32(thread, 0)):
        reduce = getattr(k.cp.reduce.async_.bulk.tensor._1d.global_.shared__cta, operation)
        reduce.bulk_group(Coordinates(tensor, (0,)), tile)
        k.cp.async_.bulk.commit_group()
        k.cp.async_.bulk.wait_group(0)
    return Module.of(k).load()["reduce"][1, 32]


def reduced(device, operation, start, value, wrap=lambda made: made, **stated):
    array = runtime.to_device(np.full(128 // start.itemsize, start))
    untyped, made = (
        device.tensor_map(array.address, start.itemsize, array.shape, (), array.shape, **each)
        for each in ({}, stated)
    )
    reducer(operation)(array, np.full(4 // start.itemsize, value, start.dtype).tobytes(), untyped, wrap(made))
    return set(array.to_host().tolist())


@pytest.mark.parametrize(
    ("operation", "start", "dtype", "value", "expected"),
    [
        ("add", np.float32(1), ptxedsl.f32, 1.5, 2.5),
        ("add", np.float32(1), "float32", 1.5, 2.5),
        ("add", np.float16(1), np.float16, 1.5, 2.5),
        ("max", np.float16(1), np.dtype("float16"), -2, 1),
        ("min", np.int32(1), "int32", -2, -2),
        ("add", np.int32(1), None, -2, -1),
        ("max", np.uint32(1), None, 7, 7),
        ("xor", np.float32(1), None, -0.0, -1),
    ],
)
def test_a_reduction_is_right(hopper, operation, start, dtype, value, expected):
    assert reduced(hopper, operation, start, value, dtype=dtype) == {expected}


@pytest.mark.parametrize(("operation", "start"), [("add", np.float32(1)), ("min", np.int32(1))])
def test_a_reduction_that_needs_the_type_is_refused_without_it(hopper, operation, start):
    with pytest.raises(
        LaunchError, match=f"reduces with .{operation} through a tensor map that has no dtype"
    ):
        reduced(hopper, operation, start, 1)


def test_a_copy_of_the_bytes_does_not_hide_the_lack_of_a_type(gpu):
    with pytest.raises(LaunchError, match="may have no dtype"):
        reduced(gpu, "add", np.float32(1), 1, bytes)


@pytest.mark.parametrize(
    ("dtype", "message"), [("float16", "has 2 bytes, not 4"), ("complex64", "one of uint8")]
)
def test_a_wrong_type_is_refused(hopper, dtype, message):
    with pytest.raises(LaunchError, match=message):
        reduced(hopper, "add", np.float32(1), 1, dtype=dtype)
