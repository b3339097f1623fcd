"""Rounds every axis up to a power of two, and keeps what is added from ever showing."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Final

from ptxtile.analysis.combiners import identity_of
from ptxtile.analysis.side_effects import runs_once_per_element
from ptxtile.arithmetic import next_power_of_2
from ptxtile.ir import Block, Function, IllFormed, Op, Shape, Value, ops, types
from ptxtile.ir.folding import constant_bits
from ptxtile.passes.context import PassContext
from ptxtile.passes.rewriter import Rewriter

# No unpadded element of their results comes from the padding.
_IGNORING_PADDING: Final = (ops.PERMUTE, ops.TAKE, ops.BUTTERFLY, ops.GATHER, ops.WHILE)


def pad(function: Function, context: PassContext) -> Function:
    return Pad(function).run()


class Pad(Rewriter):
    def shape(self, old: Shape) -> Shape:
        return tuple(map(next_power_of_2, old))

    def rewrite(self, op: Op, operands: list[Value]) -> Sequence[Value]:
        b, kind = self.b, op.kind
        if kind is ops.ARANGE or kind is ops.RESIZE:
            return b.add(kind, *operands, **{**op.attributes, "size": next_power_of_2(op["size"])})
        if kind is ops.BROADCAST:
            return [b.broadcast(operands[0], self.shape(op["shape"]))]
        if kind is ops.RESHAPE:
            return [self._reshape(operands[0], op.operands[0].shape, op["shape"])]
        if kind is ops.DOT:
            return [self._dot(op, *operands)]
        if kind is ops.HISTOGRAM:
            counted = self._or_else(operands[0], op.operands[0].shape, -1)
            return b.add(kind, counted, bins=next_power_of_2(op["bins"]))
        if not operands or (shape := op.operands[0].shape) == operands[0].shape:
            return super().rewrite(op, operands)
        if kind in (ops.LOAD, ops.STORE, ops.ATOMIC, ops.PRINT):
            place = 0 if kind is ops.PRINT else 1
            operands[place] = b(ops.AND, operands[place], self._unpadded(shape))
            return b.add(kind, *operands, **op.attributes, unpadded=shape)
        if kind is ops.ASSERT:
            operands[0] = self._or_else(operands[0], shape, 1)
        elif kind is ops.MAP or kind is ops.ASSEMBLY:
            if runs_once_per_element(op):
                regions = [self.copy_region(region) for region in op.regions]
                b.span = op.span
                return b.add(kind, *operands, regions=regions, **op.attributes, unpadded=shape)
            # The user's code may loop or trap on values that it was never meant to see.
            unpadded = self._unpadded(shape)
            operands = [
                b(ops.SELECT, unpadded, tile, b.broadcast(self._first(tile), tile.shape)) for tile in operands
            ]
        elif kind is ops.REDUCE or kind is ops.SCAN:
            if (kind is ops.REDUCE or op["reverse"]) and shape[op["axis"]].bit_count() > 1:
                return self._combine(op, operands)
        elif not kind.elementwise and kind not in _IGNORING_PADDING:
            raise IllFormed(op, "has a padded operand, and passes/pad.py has no rule for it")
        return super().rewrite(op, operands)

    def _unpadded(self, shape: Shape, axes: Sequence[int] | None = None) -> Value:
        """True of the elements that the user's tile has."""
        b, padded = self.b, self.shape(shape)
        unpadded = b.true(padded)
        for axis in range(len(shape)) if axes is None else axes:
            if shape[axis] != padded[axis]:
                at = b.coordinate(padded, axis)
                unpadded = b(ops.AND, unpadded, b(ops.LT, at, b.like(at, shape[axis])))
        return unpadded

    def _or_else(self, tile: Value, shape: Shape, filler: float, axes: Sequence[int] | None = None) -> Value:
        return self.b(ops.SELECT, self._unpadded(shape, axes), tile, self.b.like(tile, filler), pads=True)

    def _first(self, tile: Value) -> Value:
        return self.b(ops.TAKE, self.b.reshape(tile, (tile.size,)), axis=0, index=0)

    def _reshape(self, tile: Value, old: Shape, new: Shape) -> Value:
        b, padded = self.b, self.shape(new)
        if _odd_runs(old) == _odd_runs(new):
            return b.reshape(tile, padded)
        # Elements change places within the padded tile, so look each one up by its true flat index.
        flat = source = b.constant(0, types.int32, padded)
        for axis, length in enumerate(new):
            flat = b(ops.ADD, b(ops.MUL, flat, b.like(flat, length)), b.coordinate(padded, axis))
        for axis, length in enumerate(old):
            at = b(ops.REM, b(ops.DIV, flat, b.like(flat, math.prod(old[axis + 1 :]))), b.like(flat, length))
            source = b(ops.ADD, b(ops.MUL, source, b.like(flat, tile.shape[axis])), at)
        found = b(ops.GATHER, b.reshape(tile, (tile.size,)), b.reshape(source, (source.size,)), axis=0)
        return b.reshape(found, padded)

    def _dot(self, op: Op, left: Value, right: Value, addend: Value) -> Value:
        b, k_length = self.b, op.operands[0].shape[-1]
        step = ops.K_STEP_BYTES // left.element.bytes
        size, operands = max(left.shape[-1], step), []
        axes = (len(left.shape) - 1, len(right.shape) - 2)
        for old, tile, axis in zip(op.operands, (left, right), axes, strict=False):
            # No instruction takes a step that is all padding.
            if k_length % step and not (size == tile.shape[axis] and self._loads_zeros(old)):
                tile = b(ops.RESIZE, tile, axis=axis, size=size)
                at = b.coordinate(tile.shape, axis)
                tile = b(ops.SELECT, b(ops.LT, at, b.like(at, k_length)), tile, b.like(tile, 0))
            operands.append(tile)
        return b(ops.DOT, *operands, addend, **op.attributes, unpadded=(*op.result.shape[-2:], k_length))

    def _loads_zeros(self, tile: Value) -> bool:
        """Is it a load or its transpose, whose padding is masked off and so already zero?"""
        transpose = tile.made_by(ops.PERMUTE)
        source = transpose.operands[0] if transpose else tile
        load = self.new[source].made_by(ops.LOAD)  # which may be a wider one that `source` is a slice of
        return load is not None and load["unpadded"] == source.shape and constant_bits(load.operands[2]) == 0

    def _combine(self, op: Op, tiles: list[Value]) -> Sequence[Value]:
        shape, axis = op.operands[0].shape, op["axis"]
        identity = identity_of(op.regions[0])
        if identity is not None:
            return super().rewrite(op, [self._or_else(tiles[0], shape, identity, [axis])])
        combiner = self._skipping_padding(op.regions[0])
        unpadded = self._unpadded(shape, [axis])
        return self.b.add(op.kind, *tiles, unpadded, regions=[combiner], **op.attributes)[:-1]

    def _skipping_padding(self, combiner: Block) -> Block:
        """The user's combiner has no identity, so each value travels with a flag: is it the user's?"""
        b = self.b
        side = [*((value.element, ()) for value in combiner.yields), (types.bool_, ())]
        with b.region(side * 2) as region:
            *lefts, has_left = region.arguments[: len(side)]
            *rights, has_right = region.arguments[len(side) :]
            both = self.inline(combiner, lefts + rights)
            region.yields = [
                b(ops.SELECT, has_left, b(ops.SELECT, has_right, joint, left), right)
                for left, right, joint in zip(lefts, rights, both, strict=True)
            ]
            region.yields.append(b(ops.OR, has_left, has_right))
        return region


def _odd_runs(shape: Shape) -> list[tuple[int, int]]:
    """Where a shape's padding lies: for each uneven axis, the elements in and inside it.

    Even axes inside an uneven one merge with it, so shapes with equal runs are padded alike.
    """
    runs = []
    for axis, length in enumerate(shape):
        if length.bit_count() > 1:
            runs.append((math.prod(shape[axis:]), math.prod(map(next_power_of_2, shape[axis:]))))
    return runs
