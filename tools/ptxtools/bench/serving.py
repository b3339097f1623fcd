"""The calls that serve a model, with ragged lengths and uneven routing. It needs torch on a GPU."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Callable, Iterator
from typing import Any, Final

import attrs
import torch
from torch.nn import functional
from torch.nn.attention import SDPBackend, sdpa_kernel

import ptxkernels
from ptxtools.bench import drawing
from ptxtools.bench.results import Row
from ptxtools.bench.sheet import Sheet

Calls = dict[str, Callable[[], Any]]  # ours, and its peers
Prepared = tuple[
    Calls, Callable[[Any], tuple[Any, Any]]
]  # and what picks from our result, beside the right value

_HEADS, _KEY_HEADS, _SIZE = 32, 8, 128
_FP8: Final = torch.float8_e4m3fn
_TOLERANCE: Final = 1e-2


@attrs.frozen
class Case:
    name: str
    group: str
    prepare: Callable[[], Prepared]


def _random(*shape: int, scale: float = 1.0) -> Any:
    return torch.empty(shape, dtype=torch.bfloat16, device="cuda").normal_(0, scale)


def _indices(values: Any) -> Any:
    return torch.tensor(list(values), dtype=torch.int32, device="cuda")


def _ragged(count: int, mean: int) -> list[int]:
    """Lengths from half the mean to one and a half times it."""
    return [mean] if count == 1 else [int(mean * (0.5 + each)) for each in torch.rand(count).tolist()]


def _exact_attention(q: Any, k: Any, v: Any) -> Any:
    """Of one causal sequence, for the first head."""
    scores = q[:, 0].double() @ k[:, 0].double().T / q.shape[2] ** 0.5
    is_hidden = torch.ones_like(scores, dtype=torch.bool).triu(len(k) - len(q) + 1)
    return scores.masked_fill(is_hidden, -torch.inf).softmax(1) @ v[:, 0].double()


def _paged(batch: int, queries: int, keys: int, page: int, dtype: Any, is_latent: bool = False) -> Prepared:
    lengths = [max(queries, each) for each in _ragged(batch, keys)]
    width, key_heads, size = -(-max(lengths) // page), *((1, 576) if is_latent else (_KEY_HEADS, _SIZE))
    table = torch.randperm(batch * width, dtype=torch.int32, device="cuda").view(batch, width)
    k = _random(batch * width, page, key_heads, size).to(dtype)
    v = k[..., :512] if is_latent else _random(*k.shape).to(dtype)
    q = _random(batch * queries, 16 if is_latent else _HEADS, size)
    bounds = _indices(range(0, len(q) + 1, queries)) if queries > 1 else None
    calls: Calls = {
        "ours": functools.partial(ptxkernels.paged_attention, q, k, v, table, _indices(lengths), bounds)
    }
    if queries > 1:  # as many pairs of a query and a key as are visible, with no mask
        visible = sum(lengths) // batch - queries // 2
        dense = _random(batch, _HEADS, queries, size), *[_random(batch, key_heads, visible, size)] * 2

        def cudnn() -> Any:
            with sdpa_kernel(SDPBackend.CUDNN_ATTENTION):
                return functional.scaled_dot_product_attention(*dense, enable_gqa=True)

        calls["cuDNN"] = cudnn
    else:  # a copy of half the bytes reads and writes them all
        half = sum(lengths) * key_heads * size * dtype.itemsize // (1 + is_latent)
        calls["copy"] = torch.empty(half, dtype=torch.uint8, device="cuda").clone
    first = [cache.bfloat16()[table[0]].flatten(0, 1)[: lengths[0]] for cache in (k, v)]
    return calls, lambda out: (out[:queries, 0], _exact_attention(q[:queries], *first))


def _packed(batch: int, length: int, is_backward: bool) -> Prepared:
    lengths = _ragged(batch, length)
    bounds, longest = _indices(itertools.accumulate(lengths, initial=0)), max(lengths)
    inputs = q, k, v = [
        _random(sum(lengths), _HEADS // 2, _SIZE).requires_grad_(is_backward) for _ in range(3)
    ]
    flash = torch.ops.aten._flash_attention_forward
    calls: Calls = {
        "ours": lambda: ptxkernels.varlen_attention(q, k, v, bounds, bounds, True),
        "FlashAttention-2": lambda: flash(*inputs, bounds, bounds, longest, longest, 0.0, True, False)[0],
    }
    exact = _exact_attention(*(each[: lengths[0]] for each in inputs))
    if is_backward:
        grad = _random(*inputs[0].shape)

        def gradient(out: Any, grad: Any = grad) -> Any:
            return torch.autograd.grad(out, inputs, grad, retain_graph=True)[0]

        calls = {name: functools.partial(gradient, call()) for name, call in calls.items()}
        exact = gradient(exact, grad[: lengths[0], 0].double())[: lengths[0], 0]
    return calls, lambda out: (out[: lengths[0], 0], exact)


def _routing(tokens: int, experts: int, top: int) -> Any:
    """Some experts are several times as popular as others."""
    return torch.multinomial((torch.rand(experts, device="cuda") + 0.25).expand(tokens, -1), top)


def _grouped(rows: int, groups: int, n: int, k: int) -> Prepared:
    a, b = _random(rows, k), _random(groups, k, n)
    ends = _routing(rows, groups, 1).flatten().bincount(minlength=groups).cumsum(0).int()
    calls: Calls = {
        "ours": lambda: ptxkernels.grouped_matmul(a, b, ends),
        "torch": lambda: torch._grouped_mm(a, b, ends),
    }
    return calls, lambda out: (out[ends[-2] :], a[ends[-2] :].double() @ b[-1].double())


def _expert_layer(kind: str, tokens: int, experts: int, top: int, inner: int, k: int) -> Prepared:
    x, ids = _random(tokens, k), _routing(tokens, experts, top)
    weights = torch.rand(tokens, top, device="cuda")
    stored = w_in, w_out = _random(experts, k, 2 * inner, scale=k**-0.5), _random(experts, inner, k)
    if kind != "bfloat16":
        stored = ptxkernels.quantize(w_in, kind), ptxkernels.quantize(w_out, kind)
        w_in, w_out = (each.dequantize() for each in stored)

    def in_torch() -> Any:
        chosen, order = ids.flatten().sort()
        ends = torch.searchsorted(chosen, torch.arange(experts, device="cuda"), right=True, out_int32=True)
        gate, up = torch._grouped_mm(x[order // top], w_in, ends).chunk(2, 1)
        results = torch._grouped_mm(functional.silu(gate) * up, w_out, ends)
        return (weights[:, None].bfloat16() @ results[order.argsort()].view(tokens, top, k))[:, 0]

    gate, up = (x[-1].double() @ w_in[ids[-1]].double()).chunk(2, 1)
    exact = weights[-1].double() @ ((functional.silu(gate) * up)[:, None] @ w_out[ids[-1]].double())[:, 0]
    return {"ours": lambda: ptxkernels.moe(x, *stored, ids, weights), "torch": in_torch}, lambda out: (
        out[-1],
        exact,
    )


def _block_fp8(m: int, n: int, k: int) -> Prepared:
    a, b = _random(m, k).to(_FP8), _random(n, k).to(_FP8).T
    scale_a = torch.rand(k // 128, m, device="cuda").T
    scale_b = torch.rand(n // 128, k // 128, device="cuda").T
    calls: Calls = {
        "ours": lambda: ptxkernels.matmul(a, b, scale_a=scale_a, scale_b=scale_b),
        "cuBLAS": lambda: torch._scaled_mm(a, b, scale_a, scale_b, out_dtype=torch.bfloat16),
    }
    left = a[-64:].double() * scale_a[-64:].repeat_interleave(128, 1)
    right = b[:, -128:].double() * scale_b[:, -1:].repeat_interleave(128, 0)
    return calls, lambda out: (out[-64:, -128:], left @ right)


def _quantised(kind: str, m: int, n: int, k: int) -> Prepared:
    a, weight = _random(m, k), ptxkernels.quantize(_random(k, n), kind)
    b = weight.dequantize()
    calls: Calls = {"ours": lambda: ptxkernels.matmul(a, weight), "cuBLAS": lambda: a @ b}
    return calls, lambda out: (out[-16:], a[-16:].double() @ b.double())


def _cases(seed: int | None) -> Iterator[Case]:
    def case(group: str, name: str, prepare: Callable[..., Prepared], *arguments: Any) -> Case:
        return Case(name, group, functools.partial(prepare, *arguments))

    def sizes(listed: tuple[int, ...]) -> list[int]:
        """The listed numbers of tokens or keys, and as many drawn near them."""
        return [size for (size,) in drawing.like("serving", [(each,) for each in listed], seed)]

    for page, keys in itertools.product((16, 256), sizes((3840,))):
        yield case(
            "paged prefill",
            f"prefill 4x2048 on {keys}, page {page}",
            _paged,
            4,
            2048,
            keys,
            page,
            torch.bfloat16,
        )
    for (batch, listed), dtype in itertools.product(
        [(1, 65536), (64, 3600), (256, 1024)], (torch.bfloat16, _FP8)
    ):
        for keys in sizes((listed,)):
            name = f"decoding {batch} on {keys}, {'fp8' if dtype is _FP8 else 'bfloat16'}"
            yield case("paged decoding", name, _paged, batch, 1, keys, 16, dtype)
    yield case("paged decoding", "decoding 64 on 3600, latent", _paged, 64, 1, 3600, 64, torch.bfloat16, True)
    for length, suffix in itertools.product(sizes((2048,)), ("", ", backward")):
        yield case(
            f"packed attention{suffix}", f"packed 8x{length}{suffix}", _packed, 8, length, bool(suffix)
        )
    for listed, groups, n, k in [(8192, 8, 7168, 4096), (16384, 64, 1024, 2048)]:
        for rows in sizes((listed,)):
            yield case(
                "grouped matmul", f"grouped {rows}x{n}x{k}, {groups} groups", _grouped, rows, groups, n, k
            )
    for kind, tokens in itertools.product(("bfloat16", "int4", "fp8"), sizes((32, 2048))):
        yield case(
            "expert layer", f"moe {kind}, {tokens} tokens", _expert_layer, kind, tokens, 8, 2, 3584, 4096
        )
    for m in sizes((4096,)):
        yield case("block fp8", f"block fp8 {m // 4 * 4}x7168x4096", _block_fp8, m // 4 * 4, 7168, 4096)
    for kind, m in itertools.product(("int4", "int8", "fp8", "mxfp4"), (16, 2048)):
        group = f"quantised, {'few' if m <= 16 else 'many'} rows"
        yield case(group, f"{kind} weights {m}x14336x4096", _quantised, kind, m, 14336, 4096)


def _measure(sheet: Sheet, case: Case) -> Row:
    row = Row(case.name, "µs", case.group)
    calls, pick = case.prepare()
    for name, call in calls.items():
        with row.attempt(name):
            if name == "ours":
                found, exact = (each.detach() for each in pick(call()))
                if not (error := float((found.double() - exact).norm() / exact.norm())) <= _TOLERANCE:
                    raise ValueError(f"wrong result: relative error {error:.2g}")
            row.figures[name] = 1000 * sheet.milliseconds(call)
    return row


def measure(sheet: Sheet) -> None:
    torch.manual_seed(sheet.machine["seed"])
    sheet.measure_each(_cases(sheet.draw), functools.partial(_measure, sheet))
