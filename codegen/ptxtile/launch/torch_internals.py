"""Every private name of torch's compiler that ptxtile relies on. Importing this does not import torch."""

from __future__ import annotations

import contextlib
import functools
import importlib
import inspect
import re
import sys
from collections.abc import Callable, Iterator
from types import CodeType
from typing import Any, TypeVar

from ptxtile.frontend.bindings import is_ours
from ptxtile.language import constexpr, dtype

_Function = TypeVar("_Function", bound=Callable[..., Any])
_NOT_YET_SKIPPED: list[CodeType] = []


def untraced(function: _Function) -> _Function:
    """Make Dynamo break its graph at a call of this, and run it and all that it calls as plain Python.

    `torch.compiler.disable` would import Dynamo, and add a wrapper to every launch.
    """
    vars(function)["_torchdynamo_disable"] = True
    if "torch" in sys.modules or not function.__code__.co_filename.startswith("<"):
        _NOT_YET_SKIPPED.append(function.__code__)
    skip_untraced_frames()
    return function


def skip_untraced_frames() -> None:
    """Dynamo also compiles the frames that plain Python enters. That can be stopped once torch is loaded."""
    with contextlib.suppress(AttributeError, IndexError):  # no torch, or another thread took the last
        frames = sys.modules.get("torch")._C._dynamo.eval_frame  # type: ignore[union-attr]
        skip = frames._FrameExecStrategy(frames._FrameAction.SKIP, frames._FrameAction.SKIP)
        while _NOT_YET_SKIPPED:
            frames.set_code_exec_strategy(_NOT_YET_SKIPPED.pop(), skip)


def trace_as(function: Callable[..., Any], stand_in: Callable[..., Any]) -> None:
    """Make Dynamo trace `stand_in` wherever `function` is called. An eager call pays nothing."""
    vars(function)["_torchdynamo_inline"] = stand_in


def is_traced(value: object) -> bool:
    """Whether it is one of the tensors with no memory that torch's compiler passes around."""
    fakes = sys.modules.get("torch._subclasses.fake_tensor")
    return fakes is not None and bool(fakes.is_fake(value))


def is_recording_graph() -> bool:
    proxies = sys.modules.get("torch.fx.experimental.proxy_tensor")
    return proxies is not None and proxies.get_proxy_mode() is not None


def keep_triton_ops_opaque() -> None:
    """torch otherwise replaces each `triton_op` with a trace of its body, which would lack our kernels."""
    config: Any = importlib.import_module("torch._functorch.config")
    config.decompose_custom_triton_ops = False


def autocast_test() -> Callable[[], bool]:
    """A function that tells, in one quick call, whether autocast is on for any device."""
    test: Callable[[], bool] = sys.modules["torch"]._C._is_any_autocast_enabled
    return test


@functools.cache
def mend_kernel_sources() -> None:
    """Inductor copies a user's kernel into a module of its own, with the globals that it reads.

    It copies a function or a dtype of the language only if its `__module__` starts with "triton", and ours
    start with "ptxtile". No name of Triton's reaches that test, so this is a patch.
    """
    if "torch" not in sys.modules:
        return
    wrapper: Any = importlib.import_module("torch._inductor.codegen.wrapper")
    original = wrapper.user_defined_triton_kernel_transitive_closure_source_code

    @functools.wraps(original)
    def with_our_names(kernel: Any, *arguments: Any, **keywords: Any) -> str:
        imports = dict.fromkeys(_language_imports(kernel, set()))
        annotation = re.escape(f": {constexpr.__module__}.constexpr = ")
        source = re.sub(rf"(?m)^(\w+){annotation}", r"\1 = ", original(kernel, *arguments, **keywords))
        return "\n".join([source, *imports, ""])

    wrapper.user_defined_triton_kernel_transitive_closure_source_code = with_our_names


def _language_imports(kernel: Any, seen: set[int]) -> Iterator[str]:
    seen.add(id(kernel))
    for name in kernel.fn.__code__.co_names:
        value = kernel.fn.__globals__.get(name)
        if isinstance(value, dtype):
            yield f"{name} = tl.dtype({value.name!r})"
        elif callable(value) and not isinstance(value, constexpr) and (home := _home(value)):
            yield f"from {home[0]} import {home[1]} as {name}"
        elif inspect.isfunction(getattr(value, "fn", None)) and id(value) not in seen:
            yield from _language_imports(value, seen)


def _home(value: object) -> tuple[str, str] | None:
    """Where the language exports it. A generated function is not always in the module that it names."""
    if not is_ours(value):
        return None
    modules = [
        (path, each) for path, each in list(sys.modules.items()) if path.startswith("ptxtile.language")
    ]
    return next(
        ((path, name) for path, each in modules for name, it in vars(each).items() if it is value), None
    )
