"""The parts of ptxkernels that only torch has a peer for. It must be on a GPU."""

from __future__ import annotations

import contextlib
import functools
import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Final

import attrs
import torch
from torch.nn import functional
from torch.nn.attention import sdpa_kernel

import ptxkernels
from ptxtools.bench import drawing
from ptxtools.bench.options import Section
from ptxtools.bench.peers import ATTENTION_BACK_ENDS, in_torch
from ptxtools.bench.results import Row
from ptxtools.bench.sheet import Sheet

Function = Callable[..., Any]
Shape = tuple[int, ...]

# With their tolerances.
_TYPES: Final = {"float64": 1e-13, "float32": 3e-6, "tf32": 2e-3, "int8": 0, "float8_e4m3fn": 1e-2}
# Batch, image side, filters, channels, filter side, stride.
_LAYERS: Final = [
    *[(128, 3584 // channels, channels, channels, 3, 1) for channels in (64, 128, 256, 512)],
    (128, 224, 64, 3, 7, 2),
]
_ROWS: Final = [(65536, 768), (16384, 4096), (1024, 50257)]
_ATTENTIONS: Final = [(4, 16, 4096, 128, 0), (4, 32, 4096, 64, 1)]
# Batch, key heads, keys, size, query heads for each key head.
_DECODINGS: Final = [(8, 8, 8192, 128, 4), (1, 8, 32768, 128, 4), (32, 32, 2048, 128, 1)]
# How many vectors each takes, and its default epsilon.
_ROW_KERNELS: Final = {"softmax": (0, 0.0), "rms_norm": (1, 2**-23), "layer_norm": (2, 1e-5)}


@attrs.frozen
class Case:
    name: str
    group: str
    unit: str
    work: float  # operations or bytes
    shapes: Sequence[Shape]
    ours: Function
    peers: dict[str, Function]
    reference: Function  # of float64 tensors
    arrange: Function = lambda *inputs: inputs  # from random bfloat16 to the layout and type under test
    backward: bool = False
    tolerance: float = 1e-2


def _name(*sizes: int) -> str:
    return "x".join(map(str, sizes))


def _attend(q: Any, k: Any, v: Any, causal: bool = False, back_end: Any = None) -> Any:
    with contextlib.nullcontext() if back_end is None else sdpa_kernel(back_end):
        return functional.scaled_dot_product_attention(q, k, v, is_causal=causal, enable_gqa=True)


def _attention(name: str, unit: str, work: float, q: Shape, k: Shape, causal: bool, backward: bool) -> Case:
    attend = functools.partial(_attend, causal=causal)
    peers: dict[str, Function] = {
        key: functools.partial(attend, back_end=each) for key, each in ATTENTION_BACK_ENDS.items()
    }
    ours = functools.partial(ptxkernels.attention, causal=causal)
    return Case(
        name,
        "backward" if backward else "decoding",
        unit,
        work,
        [q, k, k],
        ours,
        peers,
        attend,
        backward=backward,
    )


def _typed_product(kind: str, m: int, n: int, k: int) -> Case:
    dtype = getattr(torch, kind, torch.float32)
    one = functools.cache(lambda: torch.ones((), device="cuda"))

    def arrange(a: Any, b: Any) -> tuple[Any, Any]:
        a, b = ((each.float() * 20.1).to(dtype) for each in (a, b))
        return a, b.T.contiguous().T if dtype.itemsize == 1 else b  # cuBLAS takes 8 bits no other way

    def peer(a: Any, b: Any) -> Any:
        if dtype.itemsize == 1:
            return (
                torch._int_mm(a, b)
                if kind == "int8"
                else torch._scaled_mm(a, b, one(), one(), out_dtype=torch.bfloat16)
            )
        torch.backends.cuda.matmul.allow_tf32 = kind == "tf32"
        product = a @ b
        torch.backends.cuda.matmul.allow_tf32 = False
        return product

    ours = functools.partial(ptxkernels.matmul, precision="tf32" if kind == "tf32" else "float32")
    name, shapes = f"{kind} {_name(m, n, k)}", [(m, k), (k, n)]
    return Case(
        name,
        f"matmul, {kind if kind in ('float32', 'float64') else 'tf32 and 8 bits'}",
        "TFLOP/s",
        2 * m * n * k,
        shapes,
        ours,
        {"cuBLAS": peer},
        torch.matmul,
        arrange,
        False,
        _TYPES[kind],
    )


def _convolution(
    layout: str, batch: int, side: int, filters: int, channels: int, taps: int, stride: int
) -> Case:
    ours, peer = (
        functools.partial(each, stride=stride, padding=taps // 2)
        for each in (ptxkernels.conv2d, functional.conv2d)
    )
    shapes = [(batch, channels, side, side), (filters, channels, taps, taps)]
    work = 2 * batch * math.prod(shapes[1]) * math.ceil(side / stride) ** 2
    order = torch.channels_last if layout == "NHWC" else torch.contiguous_format

    def arrange(*inputs: Any) -> list[Any]:
        return [each.contiguous(memory_format=order) for each in inputs]

    name = f"{layout} {_name(*shapes[0])} to {filters}"
    group = f"conv2d, {'3 channels' if channels == 3 else layout}"
    return Case(name, group, "TFLOP/s", work, shapes, ours, {"cuDNN": peer}, peer, arrange)


def _cases(section: Section, fresh: int | None) -> Iterator[Case]:
    if section is Section.TYPES:
        yield from (
            _typed_product(kind, *each)
            for kind in _TYPES
            for each in drawing.like(kind, [(4096,) * 3], fresh)
        )
    elif section is Section.CONV2D:
        layers = drawing.like("conv2d", _LAYERS, fresh)
        yield from (_convolution(layout, *layer) for layout in ("NHWC", "NCHW") for layer in layers)
    elif section is Section.BACKWARD:
        for rows in drawing.like("rows", _ROWS, fresh):
            for name, (vectors, eps) in _ROW_KERNELS.items():
                peer, work = in_torch(name, rows, eps), 6.0 * math.prod(rows)
                parts = ([rows] + [rows[1:]] * vectors, getattr(ptxkernels, name), {"torch": peer}, peer)
                yield Case(f"{name} {_name(*rows)}", "backward", "GB/s", work, *parts, backward=True)
        for each in drawing.like("attention", _ATTENTIONS, fresh):
            shape, causal = each[:4], bool(each[4])
            name, work = f"attention {_name(*shape)}{' causal' * causal}", 10 * math.prod(shape) * shape[2]
            yield _attention(name, "TFLOP/s", work / (1 + causal), shape, shape, causal, True)
    else:
        for each in drawing.like("decoding", _DECODINGS, fresh):
            cache, queries = each[:4], (each[0], each[1] * each[4], 1, each[3])
            name = f"{queries[1]} heads on {_name(*cache)}"
            yield _attention(name, "GB/s", 4 * math.prod(cache), queries, cache, False, False)


def _prepared(case: Case, function: Function, inputs: Sequence[Any]) -> Callable[[], Any]:
    """The call to time. Of a backward pass it gives the first gradient."""
    if not case.backward:
        return functools.partial(function, *inputs)
    leaves = [each.detach().requires_grad_() for each in inputs]
    result = function(*leaves)
    grad = inputs[0].detach().flip(-1)
    return lambda: torch.autograd.grad(result, leaves, grad, retain_graph=True)[0]


def _measure(sheet: Sheet, case: Case) -> Row:
    row = Row(case.name, case.unit, case.group)
    inputs = case.arrange(
        *(sheet.workspace.random(shape, "bfloat16", at) for at, shape in enumerate(case.shapes))
    )
    # Attention's reference holds every score, so it takes only the last of the batch.
    part = slice(-1 if [len(shape) for shape in case.shapes] == [4, 4, 4] else 0, None)
    expected = _prepared(case, case.reference, [each[part].double() for each in inputs])()
    for name, function in {"ours": case.ours, **case.peers}.items():
        with row.attempt(name):
            call = _prepared(case, function, inputs)
            error = float((call()[part].double() - expected).norm() / expected.norm())
            if not error <= case.tolerance:
                raise ValueError(f"wrong result: relative error {error:.2g}")
            row.figures[name] = (
                case.work / sheet.milliseconds(call) / (1e9 if case.unit == "TFLOP/s" else 1e6)
            )
    return row


def measure(section: Section, sheet: Sheet) -> None:
    torch.backends.cudnn.benchmark = True
    sheet.measure_each(_cases(section, sheet.draw), functools.partial(_measure, sheet))
