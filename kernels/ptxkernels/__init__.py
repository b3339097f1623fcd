"""Matrix products, attention, expert layers, convolution and row kernels, written in the tile language.

Arguments are as in torch and torch.nn.functional. Each function takes NumPy, torch, CuPy or JAX
arrays, and returns the kind that it was given.
"""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ptxkernels import custom_ops as custom_ops
    from ptxkernels.convolution import conv2d
    from ptxkernels.experts import grouped_matmul, grouped_matmul_backward, moe
    from ptxkernels.flash import (
        attention,
        attention_backward,
        paged_attention,
        varlen_attention,
        varlen_attention_backward,
    )
    from ptxkernels.gemm import matmul
    from ptxkernels.quantization import QuantizedWeight, from_awq, from_block_fp8, from_gptq, quantize
    from ptxkernels.rows import (
        layer_norm,
        layer_norm_backward,
        rms_norm,
        rms_norm_backward,
        softmax,
        softmax_backward,
    )

__all__ = [
    "QuantizedWeight",
    "attention",
    "attention_backward",
    "conv2d",
    "from_awq",
    "from_block_fp8",
    "from_gptq",
    "grouped_matmul",
    "grouped_matmul_backward",
    "layer_norm",
    "layer_norm_backward",
    "matmul",
    "moe",
    "paged_attention",
    "quantize",
    "rms_norm",
    "rms_norm_backward",
    "softmax",
    "softmax_backward",
    "varlen_attention",
    "varlen_attention_backward",
]
_PACKAGES = {
    "attention": "flash",
    "conv2d": "convolution",
    "layer_norm": "rows",
    "matmul": "gemm",
    "paged_attention": "flash",
    "rms_norm": "rows",
    "softmax": "rows",
    "varlen_attention": "flash",
    **dict.fromkeys(("grouped_matmul", "moe"), "experts"),
    **dict.fromkeys(
        ("QuantizedWeight", "from_awq", "from_block_fp8", "from_gptq", "quantize"), "quantization"
    ),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name == "custom_ops":
            return importlib.import_module(f"{__name__}.{name}")
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}", name=name)
        package = importlib.import_module(f"{__name__}.{_PACKAGES[name.removesuffix('_backward')]}")
        return globals().setdefault(name, getattr(package, name))

    def __dir__() -> list[str]:
        return __all__
