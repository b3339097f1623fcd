"""Running a function on single elements: the combiner of a reduction, or the body of a map."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from ptxtile.ir import Block, Effect, Value, ops
from ptxtile.language import dtypes
from ptxtile.language.context import current, error
from ptxtile.language.promotion import broadcast_all
from ptxtile.language.shapes import item, join, reshaped, split
from ptxtile.language.tensors import describe, integer, tensor, to_tensor


def scalar_region(function: Any, parameters: Sequence[dtypes.dtype]) -> tuple[Block, list[tensor]]:
    """A block that applies `function` to scalars of the given types, and what it returns."""
    if not callable(function):
        raise error(f"expected a jit function, not {describe(function)}")
    context = current()
    with context.region([(parameter.element, ()) for parameter in parameters]) as block, context.wrapping():
        returned = function(*map(tensor, block.arguments, parameters))
        if returned is None:
            raise error("the function that is applied to each element must return a value")
        results = [item(value) for value in (returned if isinstance(returned, tuple) else (returned,))]
    block.yields = [result.handle for result in results]
    _drop_unused(block, set())  # such as a tile that was made only to ask for its type
    for op in block.walk():
        if (op.kind.effect is not Effect.NONE and op.kind is not ops.ASSERT) or any(
            value.shape for value in op.results
        ):
            context.span = op.span
            raise error("a function that is applied to single elements cannot use memory, tiles or printing")
    return block, results


def drop_assertions(block: Block) -> bool:
    """Gives whether it had any."""
    if not any(op.kind is ops.ASSERT for op in block.walk()):
        return False
    for each in [block, *(region for op in block.walk() for region in op.regions)]:
        each.ops = [op for op in each.ops if op.kind is not ops.ASSERT]
    _drop_unused(block, set())
    return True


def _drop_unused(block: Block, used: set[Value]) -> None:
    used.update(block.yields)
    kept = []
    for op in reversed(block.ops):
        if not used.isdisjoint(op.results) or op.effect is not Effect.NONE:
            kept.append(op)
            used.update(op.operands)
            for region in op.regions:
                _drop_unused(region, used)
    block.ops = kept[::-1]


def map_scalars(function: Callable[..., Any], *operands: tensor) -> list[tensor]:
    inputs = broadcast_all(*operands)
    block, results = scalar_region(function, [x.dtype for x in inputs])
    values = current().add(ops.MAP, *[x.handle for x in inputs], regions=[block])
    return [tensor(value, result.dtype) for value, result in zip(values, results, strict=True)]


def map_elementwise(scalar_fn: Any, *args: Any, pack: Any = 1) -> Any:
    """Apply a jit function, which may branch and loop, to `pack` elements of each tile at a time."""
    count = integer(pack, "pack")
    if not args:
        raise error("tl.map_elementwise needs at least one tensor")
    inputs = broadcast_all(*map(to_tensor, args))
    shape, size = inputs[0].shape, inputs[0].numel
    if count < 1 or count & (count - 1) or size % count:
        raise error(f"pack must be a power of two that divides the {size} elements, not {count}")
    if count == 1:
        results = map_scalars(scalar_fn, *inputs)
    else:
        parts = [part for x in inputs for part in _deinterleave(reshaped(x, (size,)), count)]
        mapped = map_scalars(scalar_fn, *parts)
        if len(mapped) % count:
            raise error(f"with pack={count}, the function must return {count} values for each result")
        results = [reshaped(_interleave(mapped[i : i + count]), shape) for i in range(0, len(mapped), count)]
    return results[0] if len(results) == 1 else tuple(results)


def _deinterleave(line: tensor, count: int) -> list[tensor]:
    """line[0::count], line[1::count] and so on."""
    if count == 1:
        return [line]
    even, odd = (_deinterleave(half, count // 2) for half in split(reshaped(line, (line.numel // 2, 2))))
    return [part for pair in zip(even, odd, strict=True) for part in pair]


def _interleave(parts: list[tensor]) -> tensor:
    if len(parts) == 1:
        return parts[0]
    pairs = join(_interleave(parts[0::2]), _interleave(parts[1::2]))
    return reshaped(pairs, (pairs.numel,))


def branch(condition: tensor, *sides: Callable[[], Sequence[tensor]]) -> list[tensor]:
    """A run-time `if`, for the language's own functions: what the first side gives, or else the second."""
    context, blocks = current(), []
    for side in sides:
        with context.region() as block:
            results = side()
        block.yields = [result.handle for result in results]
        blocks.append(block)
    values = context.add(ops.IF, condition.handle, regions=blocks)
    return [tensor(value, result.dtype) for value, result in zip(values, results, strict=True)]


def loop(condition: Callable[..., Any], step: Callable[..., Sequence[Any]], *state: Any) -> list[tensor]:
    """A run-time `while`, for the language's own functions: `state = step(*state)` while it holds."""
    context, blocks, initial = current(), [], [to_tensor(value) for value in state]
    types = [value.dtype for value in initial]
    for part in (lambda *values: [condition(*values)], step):
        with context.region([(value.handle.element, value.shape) for value in initial]) as block:
            block.yields = [to_tensor(value).handle for value in part(*map(tensor, block.arguments, types))]
        blocks.append(block)
    return list(map(tensor, context.add(ops.WHILE, *[x.handle for x in initial], regions=blocks), types))
