"""What torch.autocast does to a call's arguments, which is what it does to those of torch's own function."""

from __future__ import annotations

import sys
from collections.abc import Hashable, Sequence
from typing import Any, Final

# For each operator, the places of the arguments that are cast, among those of its plan.
_TO_16_BITS: Final = {
    "matmul": (0, 1, 3),
    "attention": (0, 1, 2),
    "varlen_attention": (0, 1, 2),
    "conv2d": (0, 1, 2),
}
_TO_FLOAT32: Final = {"softmax": (0,), "rms_norm": (0, 1), "layer_norm": (0, 1, 2)}
_MATMUL_RESULT: Final = (2, 7)  # `out` and `out_dtype`. As in torch, a call that names its type is left alone


def settings() -> Hashable:
    torch = sys.modules["torch"]
    return (*[torch.is_autocast_enabled(on) and torch.get_autocast_dtype(on) for on in ("cuda", "cpu")],)


def cast(torch: Any, operator: str, arguments: Sequence[Any]) -> list[Any]:
    first, result = arguments[0], list(arguments)
    if not isinstance(first, torch.Tensor) or not torch.is_autocast_enabled(first.device.type):
        return result
    floats = (torch.float16, torch.bfloat16, torch.float32)
    named = [arguments[at] for at in _MATMUL_RESULT if operator == "matmul" and at < len(arguments)]
    if first.dtype not in floats or any(each is not None for each in named):
        return result
    dtype = torch.get_autocast_dtype(first.device.type) if operator in _TO_16_BITS else torch.float32
    places = _TO_16_BITS.get(operator) or _TO_FLOAT32.get(operator, ())
    for at, each in enumerate(arguments):
        if at in places and isinstance(each, torch.Tensor) and each.dtype in floats:
            result[at] = each.to(dtype)
    return result
