"""Runs one call of the language for the interpreter, as a kernel of its own on the emulator.

That gives inline PTX, and the rarer functions of libdevice, the results that they have when compiled.
"""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Hashable, Iterator
from typing import Any, Final

import attrs
import numpy as np

from ptxedsl.runtime import describe
from ptxedsl.runtime.emulation import emulator_for
from ptxedsl.targets import Target
from ptxtile import language as tl
from ptxtile.diagnostics import CompilationError
from ptxtile.interpreter import numbers
from ptxtile.interpreter.errors import Mistake
from ptxtile.interpreter.memory import Array
from ptxtile.interpreter.state import running
from ptxtile.interpreter.tiles import Tile
from ptxtile.ir import ops
from ptxtile.language.constants import plain
from ptxtile.language.context import current, error
from ptxtile.launch.compiled import CompiledKernel
from ptxtile.plan import Options

_MOST_KERNELS: Final = 256
_ALIGNMENT: Final = 16
_COMMENT: Final = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)
# Its result depends on which thread or block runs it, or on state that outlasts the call.
_OF_THREADS: Final = re.compile(
    r"%(n?tid|laneid|warpid|lanemask_\w\w|n?ctaid|n?clusterid|cluster_\w+)\b"
    r"|\b(shfl|vote|match|redux|elect|activemask|w?mma|wgmma|ldmatrix|stmatrix|movmatrix)\b|\.shared\b"
)


@attrs.frozen
class _Operand:
    """Stands for a tile in a call's arguments or result."""

    element: numbers.Type
    shape: tuple[int, ...]
    has_origin: bool = False

    @property
    def bytes(self) -> int:
        return math.prod(self.shape) * self.element.bytes

    def pointers(self, array: Any) -> Any:
        places = tl.reshape(tl.arange(0, math.prod(self.shape)), self.shape) if self.shape else 0
        return array.to(tl.pointer_type(self.element.dtype)) + places


def _mapped(function: Callable[[Any], Any], kind: type, value: Any) -> Any:
    if isinstance(value, tuple | list):
        return tuple(_mapped(function, kind, each) for each in value)
    return function(value) if isinstance(value, kind) else value


@attrs.define(eq=False)
class _Outlined:
    """A kernel that loads the operands, makes the call, and stores the results one after another."""

    compiled: CompiledKernel
    results: Any
    size: int


_KERNELS: Final[dict[Hashable, _Outlined]] = {}


@attrs.frozen
class Emulation:
    jit: Callable[..., Any]
    options: Options
    arrays: list[Array]

    def __call__(self, function: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        inputs: list[numbers.Data] = []

        def take(tile: Tile) -> _Operand:
            data = tile.low_half().data if tile.element is numbers.INT32 else tile.data
            if origin := tile.origin or self._array_behind(
                tile
            ):  # the emulator is given the array, and offsets into it
                inputs.append(origin.contents)
                origin.is_written |= origin.writable
                data = data - origin.low
            inputs.append(np.array(data, order="C").reshape(-1).view(np.uint8))
            return _Operand(tile.element, tile.shape, bool(origin))

        kwargs.pop("_semantic", None)
        call = _mapped(take, Tile, plain((args, tuple(kwargs.items()))))
        key = function, repr(call), self.options
        if key not in _KERNELS:
            if len(_KERNELS) >= _MOST_KERNELS:
                _KERNELS.clear()
            _KERNELS[key] = self._outline(function, call, inputs)
        outlined = _KERNELS[key]
        output = np.zeros(outlined.size + _ALIGNMENT, np.uint8)
        device = emulator_for(Target.parse(self.options.target))
        outlined.compiled.launch(list(map(describe, [output, *inputs])), (1, 1, 1), device, None, False)
        running().polls += any(each.pointee for each in _elements(call))
        start = 0

        def give(result: _Operand) -> Tile:
            nonlocal start
            data, start = output[start:][: result.bytes], _after(start, result)
            return Tile(data.view(result.element.stored).reshape(result.shape), result.element)

        return _mapped(give, _Operand, outlined.results)

    def _array_behind(self, tile: Tile) -> Array | None:
        """Of a pointer that was made from an integer. The emulator finds any other array for itself."""
        known = self.arrays if tile.element.pointee else ()
        return next((each for each in known if each.spans(tile.data, 1).any()), None)

    def _outline(self, function: Callable[..., Any], call: Any, inputs: list[numbers.Data]) -> _Outlined:
        results, size = None, 0

        @tl.constexpr_function
        def make_call(output: Any, arrays: Any) -> None:
            nonlocal results, size
            remaining, size = iter(arrays), 0

            def load(operand: _Operand) -> Any:
                if not operand.has_origin:
                    return tl.load(operand.pointers(next(remaining)))
                base, offsets = next(remaining), attrs.evolve(operand, element=numbers.INT64)
                return (base + load(attrs.evolve(offsets, has_origin=False))).to(operand.element.dtype)

            def store(value: Any) -> _Operand:
                nonlocal size
                result = _Operand(numbers.named_type(value.dtype), value.shape)
                tl.store(result.pointers(output + size), value)
                size = _after(size, result)
                return result

            args, keywords = _mapped(load, _Operand, call)
            results = _mapped(store, tl.tensor, function(*args, **dict(keywords)))
            for op in current().body.walk():
                if op.kind is ops.ASSEMBLY and (found := _OF_THREADS.search(_COMMENT.sub("", op["text"]))):
                    raise error(
                        f"the interpreter has no threads, so it cannot run PTX that uses `{found[0]}`"
                    )

        def outlined(output: Any, arrays: Any) -> None:
            make_call(output, arrays)

        options = self.options
        kernel = self.jit(outlined, do_not_specialize=["arrays"])
        try:
            compiled = kernel.warmup(
                np.zeros(_ALIGNMENT, np.uint8),
                tuple(inputs),
                target=options.target,
                num_warps=options.num_warps,
                strict_floats=options.strict_floats,
            )
        except CompilationError as refusal:
            raise Mistake(f"{refusal.diagnostic.problem}\n{refusal.diagnostic.remedy}".strip()) from None
        return _Outlined(compiled, results, size)


def _after(start: int, result: _Operand) -> int:
    return start + -(-result.bytes // _ALIGNMENT) * _ALIGNMENT


def _elements(value: Any) -> Iterator[numbers.Type]:
    if isinstance(value, _Operand):
        yield value.element
    elif isinstance(value, tuple):
        for each in value:
            yield from _elements(each)
