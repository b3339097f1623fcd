# ruff: noqa: E402
"""Run by test_torch_compile.py, in a process where ptxtile stands in for Triton."""

import logging

import ptxtile

ptxtile.install_as_triton()

import torch
import triton
import triton.language as tl
from torch._inductor import config
from triton.language.extra.libdevice import rsqrt

DEVICE = triton.runtime.driver.active.get_active_torch_device()
SCALE: tl.constexpr = tl.constexpr(3.0)
WIDE = tl.float32
config.cpu_backend, config.compile_threads = "triton", 1


@triton.constexpr_function
def same(number):
    return number


@triton.jit
def scaled_root(value):
    return rsqrt(value.to(WIDE)) * same(SCALE)


@triton.autotune([triton.Config({"BLOCK": 64})], key=["n"])
@triton.jit
def weigh(x, n, weights, out, KIND: tl.constexpr, BLOCK: tl.constexpr):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    value = scaled_root(tl.load(x + at, at < n, 1)) * tl.load(weights)
    if n > 10:
        tl.store(out + at, value.to(KIND), at < n)


def step(x, weights, total):
    out, n = torch.empty_like(x), x.numel()
    weigh[lambda meta: (triton.cdiv(n, meta["BLOCK"]),)](x, n, weights, out, tl.float32)
    total.add_(out.softmax(-1))
    return out + 1


class Fail(logging.Handler):
    def emit(self, record):
        raise AssertionError(self.format(record))


logging.getLogger("torch._dynamo").addHandler(Fail(logging.WARNING))
compiled = torch.compile(step, fullgraph=True, dynamic=True)
for shape in ((3, 50), (5, 7)):
    x, total = torch.rand(shape, device=DEVICE) + 1, torch.ones(shape, device=DEVICE)
    weights = torch.full((1,), 2.0, device=DEVICE).expand(9)  # torch could not copy back into this
    expected = 6 * x.rsqrt()
    torch.testing.assert_close((compiled(x, weights, total), total), (expected + 1, expected.softmax(-1) + 1))
    assert x._version == 0
