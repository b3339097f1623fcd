"""Which calls generated code can read the arrays of. Each framework's module has the expressions."""

from __future__ import annotations

from typing import Any, cast

import attrs

from ptxedsl import runtime
from ptxedsl.runtime import arrays
from ptxedsl.runtime.frameworks.base import Reader
from ptxtile.launch.arguments import Call, Leaf

__all__ = ["Reader", "helpers", "reader_for", "reader_of", "runs_backwards"]


def runs_backwards(array: runtime.ArrayInfo) -> bool:
    """A launcher takes each array to begin at its address, so these are left to the general launch."""
    return array.bounds[0] != array.address


def reader_of(leaf: Leaf) -> Reader:
    return cast(Reader, leaf.value.framework.reader)


def helpers(call: Call) -> dict[str, Any]:
    """The functions that the readers' expressions name."""
    named = {name: each for leaf in call.arrays for name, each in reader_of(leaf).helpers.items()}
    return {"device": runtime.device, **named}


def reader_for(call: Call) -> Reader | None:
    """The reader for the call as a whole, if its arrays follow one stream and lie where it takes them to."""
    frameworks = {arrays.FRAMEWORKS.get(type(leaf.given)) for leaf in call.arrays}
    if None in frameworks:
        reader = _with_pointers(call)
    else:
        reader = cast(runtime.Framework, frameworks.pop()).reader if len(frameworks) == 1 else None
    if reader and all((leaf.value.gpu is None) == (reader.stream is None) for leaf in call.arrays):
        return reader
    return None


def _with_pointers(call: Call) -> Reader | None:
    """Objects with `data_ptr()`, alone or among torch's tensors."""
    from ptxedsl.runtime.frameworks.pointers import POINTERS

    frameworks = {type(leaf.given) is not runtime.ArrayInfo and leaf.value.framework for leaf in call.arrays}
    if frameworks == {POINTERS, runtime.TORCH}:
        return attrs.evolve(POINTERS.reader, stream=cast(Reader, runtime.TORCH.reader).stream)
    return POINTERS.reader if frameworks == {POINTERS} else None
