"""A `ptx_function` as it was built for the types of one call."""

from __future__ import annotations

from typing import TYPE_CHECKING, NoReturn

import attrs

if TYPE_CHECKING:
    from ptxedsl import Module


@attrs.frozen(repr=False)
class InlinePtx:
    """Two are equal if their instructions and source lines are, whatever Python did to arrive at them."""

    name: str
    digest: str
    module: Module = attrs.field(eq=False)  # has the function of that name, after whatever it uses

    def __repr__(self) -> str:
        return f"{self.name}#{self.digest}"

    def __reduce__(self) -> NoReturn:
        raise TypeError("a module is pickled as text, which would lose its Python source lines")
