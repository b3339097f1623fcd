"""The library as operators of torch, `torch.ops.ptxkernels`, which is how a compiled function calls it.

It imports torch, and is itself imported only when torch first traces a call. An operator's body is the eager
call, and so makes the same checks.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import torch

from ptxkernels import autocast
from ptxkernels.custom_ops import attentions, convolutions, mixtures, norms, products
from ptxkernels.plans import Plan

# By the `operator` of an entry point, each takes that entry point's arguments.
_TRACED: dict[str, Plan] = {
    "softmax": lambda x: norms.traced_rows("softmax", x),
    "rms_norm": lambda x, weight, eps: norms.traced_rows("rms_norm", x, weight, None, eps),
    "layer_norm": lambda *arguments: norms.traced_rows("layer_norm", *arguments),
    "rows_backward": norms.traced_rows_backward,
    "attention": lambda q, k, v, *rest: attentions.traced_attention(q, k, v, (), *rest),
    "attention_backward": lambda grad, q, k, v, *rest: attentions.traced_attention_backward(
        grad, q, k, v, (), *rest
    ),
    "varlen_attention": lambda q, k, v, *rest: attentions.traced_attention(q, k, v, rest[:2], *rest[2:]),
    "varlen_attention_backward": lambda grad, q, k, v, *rest: attentions.traced_attention_backward(
        grad, q, k, v, rest[:2], *rest[2:]
    ),
    "conv2d": convolutions.traced_conv2d,
    "grouped_matmul": mixtures.traced_grouped_matmul,
    "grouped_matmul_backward": lambda *arguments: mixtures.grouped_matmul_backward(*arguments),
    "moe": mixtures.traced_moe,
    "reorder": lambda a, order: a.index_select(-1, order),
}
# These first take the last two arguments of the plan's call, which alone hold the values of float scales.
_SCALED: dict[str, Plan] = {
    "matmul": products.traced_matmul,
    "quantized_matmul": products.traced_matmul,
    "paged_attention": attentions.traced_paged_attention,
}


def plan(operator: str, arguments: Sequence[Any]) -> Plan:
    """What torch traces in place of the look-up of a plan for these arguments."""
    converted = autocast.cast(torch, operator, arguments)
    if operator in _SCALED:
        return lambda *given: _SCALED[operator](given[-2:], *converted)
    return lambda *given: _TRACED[operator](*converted)
