"""Loads, stores and atomics on global memory."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from ptxtile.ir import Shape, ops
from ptxtile.language import dtypes, reductions
from ptxtile.language.arithmetic import is_pointer, maximum, minimum, where
from ptxtile.language.casts import convert, reinterpret
from ptxtile.language.context import current, error
from ptxtile.language.dtypes import int1, int8
from ptxtile.language.promotion import common_shape, stretch
from ptxtile.language.regions import loop
from ptxtile.language.shapes import full
from ptxtile.language.tensors import choice, describe, emit, flag, method, tensor, to_tensor

_LOAD_CACHES: Final = ("", ".ca", ".cg", ".cv")
_STORE_CACHES: Final = ("", ".wb", ".cg", ".cs", ".wt")
_EVICTIONS: Final = ("", "evict_normal", "evict_first", "evict_last")
_ORDERS: Final = ("acq_rel", "acquire", "release", "relaxed")
_SCOPES: Final = ("gpu", "cta", "sys")


class BlockAccess:
    """What `load` and `store` need of a block pointer, whose module builds on this one."""

    def read(self, boundary_check: Any, padding_option: Any, **hints: Any) -> tensor:
        raise NotImplementedError

    def write(self, value: Any, boundary_check: Any, **hints: Any) -> None:
        raise NotImplementedError


def _pointee(pointer: Any, name: str, *, writing: bool) -> dtypes.dtype:
    if not is_pointer(pointer):
        remedy = "The argument is None in this launch: test it with `is None`." if pointer is None else ""
        raise error(f"{name} needs a pointer, not {describe(pointer)}", remedy)
    if writing and pointer.dtype.const:
        raise error(f"{name} cannot write through a pointer that is annotated tl.const")
    pointee: dtypes.dtype = pointer.dtype.element_ty
    return pointee


def _mask(mask: Any) -> tensor:
    made = to_tensor(True if mask is None else mask)
    if made.dtype is not int1:
        raise error(f"a mask must be bool, but this is {describe(made)}", "Compare it with 0 first.")
    return made


def _operands(shape: Shape, pointer: tensor, mask: tensor, *values: tensor) -> list[tensor]:
    """What a memory operation takes: all of one shape, with bools as bytes."""
    if pointer.dtype.element_ty is int1:
        pointer = reinterpret(pointer, dtypes.pointer_type(int8))
        values = tuple(convert(value, int8) for value in values)
    stretched = [stretch(value, shape, "the value") for value in values]
    return [stretch(pointer, shape), stretch(mask, shape, "the mask"), *stretched]


def _hints(cache: Any, caches: tuple[str, ...], eviction: Any) -> dict[str, Any]:
    cache, eviction = (
        choice("" if cache is None else cache, "cache_modifier", caches),
        choice("" if eviction is None else eviction, "eviction_policy", _EVICTIONS),
    )
    return {"cache": cache[1:] or None, "eviction": eviction if eviction in _EVICTIONS[2:] else None}


def load(
    pointer: Any,
    mask: Any = None,
    other: Any = None,
    boundary_check: Any = (),
    padding_option: Any = "",
    cache_modifier: Any = "",
    eviction_policy: Any = "",
    volatile: Any = False,
) -> tensor:
    """The values at `pointer`. Where `mask` is false nothing is read, and they are `other` or 0."""
    if isinstance(pointer, BlockAccess):
        if mask is not None or other is not None:
            raise error("a block pointer takes boundary_check and padding_option, not mask and other")
        hints = {"cache_modifier": cache_modifier, "eviction_policy": eviction_policy, "volatile": volatile}
        return pointer.read(boundary_check, padding_option, **hints)
    pointee = _pointee(pointer, "tl.load", writing=False)
    if boundary_check or padding_option:
        raise error("boundary_check and padding_option are for block pointers", "Use mask and other.")
    if mask is None and other is not None:
        raise error("`other` fills what the mask leaves out, but this load has no mask")
    guard = _mask(mask)
    fill = full((), 0, pointee) if other is None else convert(other, pointee)
    shape = common_shape(pointer.shape, guard.shape, fill.shape) if pointer.shape else ()
    operands = _operands(shape, pointer, guard, fill)
    hints = _hints(cache_modifier, _LOAD_CACHES, eviction_policy)
    loaded = emit(ops.LOAD, operands[-1].dtype, *operands, volatile=flag(volatile, "volatile"), **hints)
    return convert(loaded, pointee)


@method
def store(
    pointer: Any,
    value: Any,
    mask: Any = None,
    boundary_check: Any = (),
    cache_modifier: Any = "",
    eviction_policy: Any = "",
) -> None:
    """Write `value`, converted to the pointer's type, wherever `mask` is true."""
    if isinstance(pointer, BlockAccess):
        if mask is not None:
            raise error("a block pointer takes boundary_check, not a mask")
        pointer.write(value, boundary_check, cache_modifier=cache_modifier, eviction_policy=eviction_policy)
        return
    pointee = _pointee(pointer, "tl.store", writing=True)
    if boundary_check:
        raise error("boundary_check is for block pointers", "Use a mask.")
    operands = _operands(pointer.shape, pointer, _mask(mask), convert(value, pointee))
    hints = _hints(cache_modifier, _STORE_CACHES, eviction_policy)
    current().add(ops.STORE, *[operand.handle for operand in operands], **hints)


def _atomic(operation: str, pointer: tensor, values: list[Any], mask: Any, sem: Any, scope: Any) -> tensor:
    pointee = pointer.dtype.element_ty
    guard, converted = _mask(mask), [convert(value, pointee) for value in values]
    operands = _operands(pointer.shape, pointer, guard, *converted)
    order = choice(sem or "acq_rel", "sem", _ORDERS)
    scope = choice(scope or "gpu", "scope", _SCOPES)
    attributes = {"operation": operation, "order": order, "scope": scope, "default_order": not sem}
    old = emit(ops.ATOMIC, operands[-1].dtype, *operands, **attributes)
    return convert(old, pointee)


def _float_extreme(operation: str, pointer: tensor, value: Any, mask: Any, sem: Any, scope: Any) -> tensor:
    """Floats are ordered as signed integers when positive, and in reverse as unsigned when negative."""
    pointee = pointer.dtype.element_ty
    signed, unsigned = (dtypes.get_int_dtype(pointee.primitive_bitwidth, sign) for sign in (True, False))
    bits = reinterpret(convert(value, pointee), signed)
    negative, guard = bits < 0, _mask(mask)
    reverse = "min" if operation == "max" else "max"
    olds = [
        _atomic(name, reinterpret(pointer, dtypes.pointer_type(view)), [bits], guard & chosen, sem, scope)
        for name, view, chosen in ((reverse, unsigned, negative), (operation, signed, ~negative))
    ]
    return where(negative, *[reinterpret(old, pointee) for old in olds])


def _narrow_extreme(operation: str, pointer: tensor, value: Any, mask: Any, sem: Any, scope: Any) -> tensor:
    """No instruction orders 16-bit floats, so each element retries a swap until it is undisturbed."""
    pointee = pointer.dtype.element_ty
    offered, choose = convert(value, pointee), maximum if operation == "max" else minimum

    def attempt(seen: tensor, pending: tensor) -> list[tensor]:
        found = _atomic("cas", pointer, [seen, choose(seen, offered)], pending, sem, scope)
        disturbed = reinterpret(found, dtypes.int16) != reinterpret(seen, dtypes.int16)
        return [where(pending, found, seen), pending & disturbed]

    start = full(pointer.shape, 0, pointee), stretch(_mask(mask), pointer.shape, "the mask")
    return loop(lambda _, pending: reductions.max(pending) != 0, attempt, *start)[0]


def _read_modify_write(name: str, operation: str, float_bits: tuple[int, ...]) -> Callable[..., tensor]:
    def atomic(pointer: Any, val: Any, mask: Any = None, sem: Any = None, scope: Any = None) -> tensor:
        pointee = _pointee(pointer, f"tl.{name}", writing=True)
        if pointee.primitive_bitwidth not in (float_bits if pointee.is_floating() else (32, 64)):
            raise error(f"tl.{name} cannot act on {pointee}")
        if pointee.is_floating() and operation in ("min", "max"):
            extreme = _narrow_extreme if pointee.primitive_bitwidth == 16 else _float_extreme
            return extreme(operation, pointer, val, mask, sem, scope)
        return _atomic(operation, pointer, [val], mask, sem, scope)

    atomic.__name__ = atomic.__qualname__ = name
    atomic.__doc__ = f"Apply `{operation}` to each element in memory, indivisibly, and give the old value."
    return method(atomic)


atomic_add: Final = _read_modify_write("atomic_add", "add", (16, 32, 64))
atomic_max: Final = _read_modify_write("atomic_max", "max", (16, 32, 64))
atomic_min: Final = _read_modify_write("atomic_min", "min", (16, 32, 64))
atomic_and: Final = _read_modify_write("atomic_and", "and", ())
atomic_or: Final = _read_modify_write("atomic_or", "or", ())
atomic_xor: Final = _read_modify_write("atomic_xor", "xor", ())
atomic_xchg: Final = _read_modify_write("atomic_xchg", "exch", (32, 64))


@method
def atomic_cas(pointer: Any, cmp: Any, val: Any, sem: Any = None, scope: Any = None) -> tensor:
    """Write `val` where memory holds the bits of `cmp`, and give the old value."""
    pointee = _pointee(pointer, "tl.atomic_cas", writing=True)
    if pointee.primitive_bitwidth < 16:
        raise error(f"tl.atomic_cas takes 16, 32 or 64 bits, not {pointee}")
    return _atomic("cas", pointer, [cmp, val], None, sem, scope)


@method
def atomic_load(pointer: Any, mask: Any = None, sem: Any = None, scope: Any = None) -> tensor:
    _pointee(pointer, "tl.atomic_load", writing=False)
    order = choice(sem or "acquire", "sem", ("acquire", "relaxed"))
    return _atomic("load", pointer, [full((), 0, pointer.dtype.element_ty)], mask, order, scope)


@method
def atomic_store(pointer: Any, val: Any, mask: Any = None, sem: Any = None, scope: Any = None) -> None:
    _pointee(pointer, "tl.atomic_store", writing=True)
    _atomic("store", pointer, [val], mask, choice(sem or "release", "sem", ("release", "relaxed")), scope)


def debug_barrier() -> None:
    """Wait for all of the program's threads. Never needed for memory order, which is kept anyway."""
    current().add(ops.BARRIER)
