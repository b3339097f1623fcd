"""A generated program: a kernel's source, and all that is needed to launch it again."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Mapping
from typing import Any, Final, TypeAlias

import attrs

# What a generated kernel may call. The combiners are associative exactly, as they work on integers.
HELPERS: Final = {
    "affine": "def affine(a, b, c, d):\n    return a * c, b * c + d",
    "segmented": "def segmented(a, f, b, g):\n    return tl.where(g, b, a + b), f | g",
    "latest": "def latest(a, b):\n    return tl.where(b != 0, b, a)",
    "earliest": "def earliest(a, b):\n    if a != 0:\n        b = a\n    return b",
    "extremes": "def extremes(a, b, c, d):\n    return tl.where(a < c, a, c), tl.where(b > d, b, d)",
    "tally": "def tally(a, b, c, d):\n    return a + c, b ^ d",
    "circle": "def circle(a, b):\n    return a + b + a * b",
    "larger": "def larger(a, b):\n    if a > b:\n        b = a\n    return b",
    "conjoin": "def conjoin(a, b):\n    return a & b",
    "product": "def product(a, b):\n    return a * b",
    "halvings": (
        "def halvings(a, b):\n    a = a & 15\n    while a > 0:\n"
        "        a = a >> 1\n        b = b ^ a\n    return b"
    ),
    "ordered": "def ordered(a, b):\n    if a > b:\n        a, b = b, a\n    return a, b",
}
# And what else it may read from its module.
GLOBALS: Final = {
    "PLAIN_SHAPE": "PLAIN_SHAPE = (4, 6)",
    "ANNOTATED_LENGTH": "ANNOTATED_LENGTH: tl.constexpr = 8",
    "Pair": "@ptxtile.aggregate\nclass Pair:\n    first: tl.tensor\n    second: tl.tensor",
}


@attrs.frozen
class Buffer:
    """An allocation, whose contents follow from its seed."""

    dtype: str
    seed: int
    values: range | None  # None for any bits at all
    far: bool = False  # over 2 GiB, with only the elements that the program uses filled in


@attrs.frozen
class Array:
    """A view of a buffer. It ends at the last element that the program uses, so an overrun shows."""

    buffer: Buffer
    start: int = 0


@attrs.frozen
class Descriptor:
    array: Array
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    block_shape: tuple[int, ...]


Argument: TypeAlias = "Array | Descriptor | int | float"


@attrs.frozen
class Program:
    body: str
    arguments: Mapping[str, Argument]  # an integer whose name starts with "u" is not specialised on
    grid: tuple[int, ...]
    options: Mapping[str, Any]  # the launch's keywords
    wide: bool = False  # compile as if every array needed 64-bit offsets

    def with_body(self, body: str) -> Program:
        words = set(re.findall(r"\w+", body))
        arguments = {name: value for name, value in self.arguments.items() if name in words}
        return attrs.evolve(self, body=body, arguments=arguments)

    @property
    def source(self) -> str:
        """A module that defines `kernel`."""
        parts = ["import ptxtile\nimport ptxtile.language as tl"]
        parts += [f"@ptxtile.jit\n{text}" for name, text in HELPERS.items() if name in self.body]
        parts += [text for name, text in GLOBALS.items() if name in self.body]
        plain = [name for name in self.arguments if name.startswith("u")]
        parts.append(
            f"@ptxtile.jit{f'(do_not_specialize={plain})' if plain else ''}\n"
            f"def kernel({', '.join(self.arguments)}):\n{textwrap.indent(self.body, '    ')}"
        )
        return "\n\n\n".join(parts) + "\n"

    @property
    def script(self) -> str:
        """A file that runs the kernel, which may be edited, and compares it with NumPy."""
        arguments = "".join(f"        {name!r}: {value!r},\n" for name, value in self.arguments.items())
        return (
            f"{self.source}\n\n"
            'if __name__ == "__main__":\n'
            "    from ptxtools.tilefuzz.check import replay\n"
            "    from ptxtools.tilefuzz.program import Array, Buffer, Descriptor\n\n"
            f"    arguments = {{\n{arguments}    }}\n"
            f"    replay(kernel, arguments, {self.grid}, {dict(self.options)}, wide={self.wide})\n"
        )
