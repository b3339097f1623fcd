"""Decides once for each shape, so that a repeated call only allocates and launches.

A *plan* is a function of arrays. It is made from their metadata, and kept under a key that is cheap
to read.
"""

from __future__ import annotations

import functools
import sys
from collections.abc import Callable, Hashable, Sequence
from typing import Any, Final, NoReturn, TypeVar

import ptxkernels
from ptxedsl import runtime
from ptxedsl.runtime import LaunchError
from ptxkernels import autocast
from ptxkernels.metadata import TensorMeta
from ptxtile import JITFunction, environment
from ptxtile.launch import torch_internals

Plan = Callable[..., Any]
Made = TypeVar("Made")

_MOST_PLANS: Final = 4096
_DEVICE, _TARGET = map(environment.key_of, ("PTXEDSL_DEVICE", "PTXEDSL_TARGET"))
_variable = environment.variables.get
_is_autocasting: Callable[[], bool] = bool  # torch's own test, once torch has been seen


def _plain_key(value: Any) -> Any:
    return TensorMeta.of(value) if runtime.is_array(value) else (type(value), value)


class _Keys(dict[type, Callable[[Any], Hashable]]):
    """How to read the key of each type of argument."""

    def __missing__(self, kind: type) -> Callable[[Any], Hashable]:
        is_simple = kind in (type(None), bool, int, str)
        return self.setdefault(kind, runtime.key_reader(kind) or (repr if is_simple else _plain_key))


_KEYS: Final = _Keys({float: float.hex})


def cached_plan(
    make: Callable[..., Made],
    detour: Callable[..., Made | None] | None = None,
    shortcut: Callable[..., Made | None] | None = None,
) -> Callable[..., Made]:
    """Remember what `make` returns. It is called with a TensorMeta in place of each array.

    `detour` first sees the arguments that have no plan yet. What it returns serves that one call.
    So does what `shortcut` returns, which also sees their key: the settings', and then one for each of them.
    """
    plans: dict[Hashable, Made] = {}

    def fresh(arguments: tuple[Any, ...]) -> Made:
        return make(*[TensorMeta.of(each) if runtime.is_array(each) else each for each in arguments])

    def find(*arguments: Any) -> Made:
        key: tuple[Hashable, ...] = (_variable(_DEVICE), _variable(_TARGET))
        if detour and _is_autocasting():
            key += (autocast.settings(),)
        try:
            for each in arguments:
                key += (_KEYS[type(each)](each),)
            if (plan := plans.get(key)) is not None:
                return plan
        except (TypeError, RuntimeError):  # a list, or a tensor with no memory: planning says what is wrong
            key = ()
        if detour and (plan := detour(*arguments)):
            return plan
        if shortcut and key and (plan := shortcut(key, arguments)):
            return plan
        plan = fresh(arguments)
        if key:
            if len(plans) >= _MOST_PLANS:
                plans.clear()
            plans[key] = plan
        return plan

    return find


def entry_point(
    make: Callable[..., Plan],
    out: int | None = None,
    operator: str | None = None,
    shortcut: Callable[..., Plan | None] | None = None,
) -> Callable[..., Plan]:
    """Like `cached_plan`, for a public function, whose plan takes an array first and returns its results.

    `out` is the place, among the plan's arguments, of an array that it may fill and return.
    `operator` names the function of `custom_ops` that takes the same arguments, for torch.compile.
    """

    def make_anywhere(*arguments: Any) -> Plan:
        metas = [each for each in arguments if isinstance(each, TensorMeta)]
        kinds = {(meta.framework, meta.gpu, meta.needs_autograd) for meta in metas}
        on_host = kinds in ({(runtime.NUMPY, None, False)}, {(runtime.TORCH, None, False)})
        if not on_host or runtime.device().gpu is None:
            return make(*arguments)
        from ptxkernels.hosts import through_gpu

        return through_gpu(make, arguments, out)

    if operator is None:
        return cached_plan(make_anywhere)

    def in_graph(*arguments: Any) -> Plan:
        plan: Plan = ptxkernels.custom_ops.plan(operator, arguments)
        return plan

    def under_torch(*arguments: Any) -> Plan | None:
        global _is_autocasting
        if (torch := sys.modules.get("torch")) is None:
            return None
        if torch_internals.is_traced(arguments[0]):
            return in_graph(*arguments)
        _is_autocasting = torch_internals.autocast_test()
        converted = autocast.cast(torch, operator, arguments)
        casts = {id(old): new for old, new in zip(arguments, converted, strict=True) if new is not old}
        if not casts:
            return None
        plan = find(*converted)
        return lambda *given: plan(*[casts.get(id(each), each) for each in given])

    find = cached_plan(make_anywhere, under_torch, shortcut)
    torch_internals.trace_as(find, in_graph)
    return find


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
    return kernel.pin_unchecked((programs,), *fixed, launch_pdl=True, **options)


def differentiable(plan: Plan, arguments: Sequence[object], make_recorded: Callable[[], Plan]) -> Plan:
    """Runs `make_recorded()` in place of `plan` whenever torch wants derivatives through an argument."""
    metas = [each for each in arguments if isinstance(each, TensorMeta) and each.needs_autograd]
    if not metas:
        return plan
    recorded, is_recording = make_recorded(), sys.modules["torch"].is_grad_enabled
    if any(meta.has_tangent for meta in metas):  # torch.no_grad() does not stop forward mode
        return recorded
    return lambda *given: recorded(*given) if is_recording() else plan(*given)


def without_derivatives(plan: Plan, arguments: Sequence[object], problem: str) -> Plan:
    """A forward pass that refuses, at once, to be differentiated."""

    def refuse(*given: Any) -> NoReturn:
        raise LaunchError(
            f"{problem}, and an argument requires a gradient or has a tangent: "
            "detach it, or for a gradient use torch.no_grad()"
        )

    return differentiable(plan, arguments, lambda: refuse)


def last_derivative(plan: Plan, arguments: Sequence[object], function: str) -> Plan:
    """A backward pass. It runs under `create_graph=True`, and refuses only to be differentiated in turn."""

    def make_recorded() -> Plan:
        from ptxkernels.autograd import NotDifferentiable

        return functools.partial(NotDifferentiable.apply, f"{function} has no second derivative", plan)

    return differentiable(plan, arguments, make_recorded)
