"""Every private name of torch's compiler that ptxtile relies on. Importing this does not import torch."""

from __future__ import annotations

import functools
import importlib
import inspect
import re
import sys
import textwrap
from collections.abc import Iterator
from typing import Any

from ptxtile.frontend import Source
from ptxtile.frontend.bindings import is_ours
from ptxtile.language import constexpr, dtype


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
            if inspect.isfunction(value):  # a constexpr function, which Inductor asks for its source
                vars(value).setdefault("src", textwrap.dedent(Source(vars(value)["fn"]).text))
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
