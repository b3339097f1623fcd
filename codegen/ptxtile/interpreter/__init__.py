"""The tile language in NumPy, for running a kernel as ordinary Python.

It serves TRITON_INTERPRET=1, and the tile fuzzer, which compares the compiler with it. So it takes nothing
from the compiler but the objects that name types and constexprs.
"""

# Each of these adds its functions to FUNCTIONS.
from ptxtile.interpreter import (  # noqa: F401
    accesses,
    blocks,
    debugging,
    dots,
    elementwise,
    operators,
    python_rules,
    random,
    reductions,
    shapes,
)
from ptxtile.interpreter.tiles import FUNCTIONS

__all__ = ["FUNCTIONS"]
