"""Tensor maps that a kernel is given as parameters."""

from unittest import mock

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from ptxedsl import KernelFault, emulator, f32, parse
from ptxedsl.emulator.arrays import GlobalMemory

pytestmark = pytest.mark.usefixtures("emulated")
STORE = "cp.async.bulk.tensor.1d.global.shared::cta.bulk_group"
ADD = "cp.reduce.async.bulk.tensor.1d.global.shared::cta.add.bulk_group"


def store_ones(map, other=None, align=64, copy=STORE, where="cvta.param.u64 d, map;"):
    text = f""".version 8.7\n.target sm_90a\n.address_size 64
    .visible .entry k(.param .u64 other, .param .align {align} .b8 map[128]) {{
        .shared .align 128 .f32 s[32]; .reg .b32 t, at; .reg .b64 d; .reg .pred p;
        mov.u32 t, %tid.x; mov.u32 at, s; mad.lo.u32 at, t, 4, at; st.shared.f32 [at], 1.0;
        fence.proxy.async; bar.sync 0; setp.eq.u32 p, t, 0; {where}
        @p {copy} [d, {{0}}], [s]; cp.async.bulk.commit_group; cp.async.bulk.wait_group 0; }}"""
    parse(text).load()["k"][1, 32](np.zeros(1) if other is None else other, map)


def map_of(array, element=f32, extent=32):
    return emulator.encode_tensor_map(array.ctypes.data, element, (extent,), (), (32,))


def in_memory(map):
    memory = np.zeros(256, np.uint8)
    aligned = memory[-memory.ctypes.data % 64 :][:128]
    aligned[:] = np.frombuffer(map, np.uint8)
    return {"other": aligned, "where": "ld.param.u64 d, [other];"}


def test_an_array_may_be_known_only_through_its_map():
    x = np.zeros((3, 32), np.float32)
    store_ones(map_of(x[1]), other=x[2])
    assert_array_equal(x.sum(axis=1), [0, 32, 0])
    store_ones(bytes(128), **in_memory(map_of(x[0])))
    assert_array_equal(x.sum(axis=1), [32, 32, 0])


def test_such_an_array_keeps_its_bounds():
    x = np.zeros(16, np.float32)
    with pytest.raises(KernelFault, match=r"out of bounds.* byte 64 .*given by a tensor map"):
        store_ones(map_of(x))


def test_an_array_that_holds_only_the_base_of_a_map_is_not_taken_for_its_tensor():
    x, unrelated = np.zeros(32, np.float32), np.zeros(32, np.float32)
    finder = mock.Mock(around=lambda base: [emulator.Array.of("y", unrelated)])
    memory = GlobalMemory([emulator.Array.of("x", x)], finder)
    memory.discover(unrelated.ctypes.data, x.ctypes.data - 4)
    assert memory.near(unrelated.ctypes.data).name == "array x"


def test_a_map_must_be_declared_with_its_alignment():
    x = np.zeros(32, np.float32)
    with pytest.raises(KernelFault, match="misaligned"):
        store_ones(map_of(x), x, align=8)


def test_a_reduction_of_floats_needs_a_map_of_floats():
    x = np.ones(32, np.float32)
    store_ones(bytes(128), copy=ADD, **in_memory(map_of(x)))
    assert_array_equal(x, 2)
    with pytest.raises(KernelFault, match=r"would add the floats of .* as integers"):
        store_ones(bytes(128), copy=ADD, **in_memory(map_of(x, 4)))
