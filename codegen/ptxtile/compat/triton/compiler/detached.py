"""A jit function on its way from one of Inductor's compile workers to the program.

Inductor sets `fn` to None and pickles the rest. The kernel's module is a file of its own, which the program
has not imported, so the usual pickling by name cannot serve.
"""

from __future__ import annotations

import copyreg
import functools
from pathlib import Path
from typing import Any

from ptxtile.launch.interface import jit_function
from ptxtile.launch.jit import JITFunction

# What Inductor reads of a function whose `fn` is None.
_KEPT = ("__name__", "arg_names", "cache_key", "constexprs", "file", "fn", "params", "repr", "src")


class DetachedFunction:
    __name__: str
    file: str

    def __init__(self, kept: dict[str, Any]) -> None:
        vars(self).update(kept, __globals__=None, used_global_vals=None)

    def __reduce__(self) -> tuple[Any, ...]:
        return DetachedFunction, ({name: getattr(self, name) for name in _KEPT},)

    @functools.cached_property
    def kernel(self) -> Any:
        names = {"__name__": Path(self.file).stem, "__file__": self.file}
        exec(compile(Path(self.file).read_bytes(), self.file, "exec", dont_inherit=True), names)
        return jit_function(names[self.__name__])


def attached(kernel: JITFunction | DetachedFunction) -> JITFunction:
    found: JITFunction = kernel.kernel if isinstance(kernel, DetachedFunction) else kernel
    return found


def _reduce(kernel: JITFunction) -> Any:
    return DetachedFunction.__reduce__(kernel) if kernel.fn is None else kernel.__reduce__()  # type: ignore[arg-type]


copyreg.pickle(JITFunction, _reduce)
