"""The instructions of one call: arguments into `.param` space, the call, and results back out."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import attrs

from ptxedsl.errors import PtxError
from ptxedsl.operands import Address, Arguments, Register, Signature, Variable
from ptxedsl.types import TYPES, Type


def emit_call(k: Any, signature: Signature, arguments: Sequence[Any]) -> tuple[list[Variable], list[Any]]:
    """Gives the variables that the call's scope must declare, and the results. `k` is the builder."""
    passed = [_actual(k, formal, f"__argument{i}") for i, formal in enumerate(signature.parameters)]
    returned = [_actual(k, formal, f"__result{i}") for i, formal in enumerate(signature.results)]
    for place, argument in zip(passed, arguments, strict=True):
        if isinstance(place, Register):
            k.mov[_bits(place.type) if place.type.name.startswith("f16") else place.type](argument, out=place)
        elif place.shape:
            _store_fields(k, place, argument, signature.name)
        else:
            k.st["param", _moved_as(place.type)](place, argument)
    k.call(*([Arguments(tuple(returned))] if returned else []), signature, Arguments(tuple(passed)))
    declared = [place for place in (*passed, *returned) if isinstance(place, Variable)]
    return declared, [_load(k, place) for place in returned]


def _actual(k: Any, formal: Variable | Register, name: str) -> Variable | Register:
    if isinstance(formal, Variable):
        return attrs.evolve(formal, name=name, line=None)
    register: Register = k.register(formal.type)
    return register


def _bits(type: Type) -> Type:
    return TYPES[f"b{type.bits}"]


def _moved_as(type: Type) -> Type:
    return _bits(type) if type.name.startswith("f16") else type


def _store_fields(k: Any, struct: Variable, fields: Any, function: str) -> None:
    """Each field is aligned to its own size, as in C."""
    fields = fields if isinstance(fields, Sequence) else (fields,)
    end = 0
    for field in fields:
        if not isinstance(field, Register) or field.type.bits < 8:
            raise PtxError(f"{function} takes a struct of {struct.size} bytes: give its fields in registers")
        size = field.type.bits // 8
        end += -end % size + size
        k.st["param", _bits(field.type)](Address(struct, end - size), field)
    if end + -end % struct.alignment != struct.size + -struct.size % struct.alignment or end > struct.size:
        raise PtxError(f"{function} takes a struct of {struct.size} bytes, and these fields make {end}")


def _load(k: Any, place: Variable | Register) -> Any:
    if isinstance(place, Register):
        return place
    if not place.shape:
        return k.ld["param", _moved_as(place.type)](place)
    word = min(place.alignment, place.size & -place.size, 4)
    return tuple(k.ld["param", f"b{8 * word}"](Address(place, at)) for at in range(0, place.size, word))
