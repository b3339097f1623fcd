"""Our kernels inside `torch.library.triton_op`, in a program whose Triton is the real one, or absent.

torch cannot put such a kernel in a graph. So the operator stays one opaque node, as a `custom_op` is, and
its body runs when the graph does.
"""

from __future__ import annotations

import functools
import sys
from typing import Any

from ptxedsl.runtime import LaunchError
from ptxtile.launch import torch_internals
from ptxtile.launch.interface import KernelInterface


class _InOperator(KernelInterface):
    def __init__(self, kernel: KernelInterface) -> None:
        self.kernel = kernel

    @torch_internals.untraced
    def run(self, /, *args: Any, grid: Any, warmup: bool, **kwargs: Any) -> Any:
        arrays = [getattr(each, "base", each) for each in (*args, *kwargs.values())]  # also in descriptors
        if not any(map(torch_internals.is_traced, arrays)):
            return self.kernel.run(*args, grid=grid, warmup=warmup, **kwargs)
        torch_internals.keep_triton_ops_opaque()
        if torch_internals.is_recording_graph():
            raise LaunchError(
                "torch is tracing through a launch of a ptxtile kernel, and can record only Triton's: "
                "define the operator with torch.library.custom_op, or let ptxtile stand in for Triton"
            )
        return None  # torch wants only the shapes of the operator's results


def meet_torch() -> None:
    """Called for each new kernel. It does nothing until the program has imported torch."""
    if hasattr(getattr(sys.modules.get("torch"), "library", None), "wrap_triton"):
        _extend_wrap_triton()


@functools.cache
def _extend_wrap_triton() -> None:
    torch_internals.skip_untraced_frames()
    library: Any = sys.modules["torch"].library
    original = library.wrap_triton

    def wrap_triton(kernel: Any, /) -> Any:
        is_foreign = isinstance(kernel, KernelInterface) and not _stands_in()
        return _InOperator(kernel) if is_foreign else original(kernel)

    if not _stands_in():
        library.wrap_triton = functools.wraps(original)(wrap_triton)


def _stands_in() -> bool:
    return getattr(sys.modules.get("triton"), "KernelInterface", None) is KernelInterface
