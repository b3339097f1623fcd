"""Which calls generated code can read the arrays of. Each framework's module has the expressions."""

from __future__ import annotations

from typing import Any, Final

from ptxedsl import runtime
from ptxedsl.runtime import arrays
from ptxedsl.runtime.frameworks.base import Reader
from ptxtile.launch.arguments import Call

__all__ = ["HELPERS", "Reader", "reader_for", "runs_backwards"]

# The functions that the readers' expressions name.
HELPERS: Final[dict[str, Any]] = {"device": runtime.device} | {
    name: helper
    for framework in (runtime.NUMPY, runtime.TORCH, runtime.CUPY, runtime.OWN)
    if framework.reader
    for name, helper in framework.reader.helpers.items()
}


def runs_backwards(array: runtime.ArrayInfo) -> bool:
    """A launcher takes each array to begin at its address, so these are left to the general launch."""
    return array.bounds[0] != array.address


def reader_for(call: Call) -> Reader | None:
    """There is one if the arrays are all of one kind, and lie where that kind's reader takes them to."""
    frameworks = {arrays.FRAMEWORKS.get(type(leaf.given)) for leaf in call.arrays}
    framework = frameworks.pop() if len(frameworks) == 1 else None
    reader = framework and framework.reader
    if reader and all((leaf.value.gpu is None) == (reader.stream is None) for leaf in call.arrays):
        return reader
    return None
