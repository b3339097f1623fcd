"""Decides once for each shape, so that a repeated call only allocates and launches.

A *plan* is a function of arrays. It is made from their forms, and kept under a key that is cheap to read.
"""

from __future__ import annotations

import operator
import os
import sys
from collections.abc import Callable, Hashable
from typing import Any, Final, TypeVar

import attrs
import numpy as np

from ptxedsl import runtime
from ptxedsl.runtime import arrays, memory
from ptxedsl.runtime.arrays import numpy_address
from ptxkernels.metadata import VECTOR_BYTES, TensorMeta
from ptxtile import JITFunction
from ptxtile.capabilities import capabilities
from ptxtile.launch.options import environment

Plan = Callable[..., Any]
Made = TypeVar("Made")

_MOST_PLANS: Final = 4096
_DEVICE, _TARGET = map(os.environ.encodekey, ("PTXEDSL_DEVICE", "PTXEDSL_TARGET"))
_variable = environment.get


def _torch_key(tensor: Any) -> Hashable:
    misalignment, marks = tensor.data_ptr() % VECTOR_BYTES, tensor.requires_grad + 2 * tensor.is_neg()
    return tensor.shape, tensor.stride(), tensor.dtype, tensor.device, misalignment, marks


def _numpy_key(array: Any) -> Hashable:
    return array.shape, array.strides, array.dtype, numpy_address(array) % VECTOR_BYTES


def _plain_key(value: Any) -> Any:
    return TensorMeta.of(value) if runtime.is_array(value) else (type(value), value)


class _Keys(dict[type, Callable[[Any], Hashable]]):
    """How to read the key of each type of argument."""

    def __missing__(self, kind: type) -> Callable[[Any], Hashable]:
        if issubclass(kind, getattr(sys.modules.get("torch"), "Tensor", ())):
            return self.setdefault(kind, _torch_key)
        return self.setdefault(kind, repr if kind in (type(None), bool, int, str) else _plain_key)


_KEYS: Final = _Keys({float: float.hex, np.ndarray: _numpy_key})


def cached_plan(make: Callable[..., Made]) -> Callable[..., Made]:
    """Remember what `make` returns. It is called with a Form in place of each array."""
    plans: dict[Hashable, Made] = {}

    def fresh(arguments: tuple[Any, ...]) -> Made:
        return make(*[TensorMeta.of(each) if runtime.is_array(each) else each for each in arguments])

    def find(*arguments: Any) -> Made:
        key: tuple[Hashable, ...] = (_variable(_DEVICE), _variable(_TARGET))
        try:
            for each in arguments:
                key += (_KEYS[type(each)](each),)
            if (plan := plans.get(key)) is not None:
                return plan
        except (TypeError, RuntimeError):  # a list, or a tensor with no memory: planning says what is wrong
            key = ()
        plan = fresh(arguments)
        if key:
            if len(plans) >= _MOST_PLANS:
                plans.clear()
            plans[key] = plan
        return plan

    return find


def entry_point(make: Callable[..., Plan], out: int | None = None) -> Callable[..., Plan]:
    """Like `planned`, for a public function, whose plan takes an array first and returns its results.

    `out` is the place, among the plan's arguments, of an array that it may fill and return.
    """

    def make_anywhere(*arguments: Any) -> Plan:
        metas = [each for each in arguments if isinstance(each, TensorMeta)]
        kinds = {(meta.framework, meta.gpu, meta.needs_autograd) for meta in metas}
        on_host = kinds in ({(arrays.NUMPY, None, False)}, {(arrays.TORCH, None, False)})
        if not on_host or runtime.device().gpu is None:
            return make(*arguments)
        from ptxkernels.hosts import through_gpu

        return through_gpu(make, arguments, out)

    return cached_plan(make_anywhere)


def no_launch(*given: Any) -> None:
    """The launch for an empty result."""


def bind_launch(
    kernel: JITFunction,
    programs: int,
    *sizes: Any,
    num_warps: int = 4,
    num_stages: int = 1,
    num_ctas: int = 1,
    maxnreg: int | None = None,
    **constants: Any,
) -> Plan:
    """A launch that lacks only its leading arguments, the arrays."""
    fixed = (
        *sizes,
        *[constants[name] for name in kernel.arg_names[len(kernel.arg_names) - len(constants) :]],
    )
    if not programs:
        return no_launch
    options = {"num_warps": num_warps, "num_stages": num_stages, "num_ctas": num_ctas, "maxnreg": maxnreg}
    return kernel.pin((programs,), *fixed, launch_pdl=True, **options)


def differentiable(plan: Plan, metas: tuple[object, ...], needs_autograd: Callable[[Any], Plan]) -> Plan:
    """Give a plan to torch's autograd, if an input needs that. `tracked` is passed our autograd module."""
    if not any(isinstance(meta, TensorMeta) and meta.needs_autograd for meta in metas):
        return plan
    from ptxkernels import autograd

    recorded, is_recording = needs_autograd(autograd), sys.modules["torch"].is_grad_enabled
    return lambda *given: recorded(*given) if is_recording() else plan(*given)


@attrs.frozen
class DeviceProperties:
    """What tile sizes are chosen from."""

    multiprocessors: int
    shared_bytes: int
    wgmma: bool  # whether dots run on wgmma, fed by the copy engine
    fast_float64: bool = False  # whether tensor cores multiply it as fast as plain cores do float32

    @staticmethod
    def of(meta: TensorMeta) -> DeviceProperties:
        device = runtime.device(meta.gpu)
        target = capabilities(device.target.name)
        shared_bytes = min(device.shared_bytes, target.shared_bytes)
        return DeviceProperties(device.multiprocessors, shared_bytes, target.warpgroups, target.fast_float64)


def address_reader(meta: TensorMeta) -> Callable[[Any], int]:
    """The quickest way to ask an array of this form where its first element is."""
    if meta.framework is arrays.TORCH:
        reader: Callable[[Any], int] = sys.modules["torch"].Tensor.data_ptr
        return reader
    if meta.framework is arrays.NUMPY:
        return numpy_address
    if meta.framework is memory.OWN:
        return operator.attrgetter("address")
    return lambda array: arrays.describe(array).address
