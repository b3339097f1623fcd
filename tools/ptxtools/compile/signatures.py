"""Reads `--signature` into the types that a kernel is compiled from."""

from __future__ import annotations

import ast
import re
from collections.abc import Mapping, Sequence
from typing import Any

import typer

from ptxtile.language import constexpr, dtypes
from ptxtile.launch.interface import KernelParam
from ptxtile.launch.signature import ArrayType, ScalarType

_COMMA_OUTSIDE_BRACKETS = re.compile(r",(?![^(\[]*[)\]])")


def declared_types(
    signature: str, parameters: Sequence[KernelParam], config: Mapping[str, Any]
) -> dict[str, Any]:
    """A type or a constexpr for each parameter, but for those that keep their default."""
    given = _split(signature, [parameter.name for parameter in parameters])
    types = {}
    for parameter in parameters:
        name = parameter.name
        if name in given:
            types[name] = _read(parameter, given[name])
        elif name in config:
            types[name] = config[name]
        elif parameter.declared is not None:
            types[name] = _typed(parameter, dtypes.of_element(parameter.declared), "")
        elif not parameter.has_default:
            raise _mistake(f"it gives nothing for {name}. {_form(parameters)}")
    return types


def _mistake(problem: str) -> typer.BadParameter:
    return typer.BadParameter(problem, param_hint="--signature")


def _split(signature: str, names: Sequence[str]) -> dict[str, str]:
    items = _COMMA_OUTSIDE_BRACKETS.split(signature.rstrip(", ")) if signature.strip() else []
    given = {}
    for position, item in enumerate(items):
        name, _, text = (part.strip() for part in item.rpartition("="))
        name = name or (names[position] if position < len(names) else f"number {position + 1}")
        if name not in names:
            raise _mistake(f"argument {name} is not one of {', '.join(names)}")
        if name in given or not text:
            raise _mistake(f"argument {name} is {'given twice' if text else 'empty'}")
        given[name] = text
    return given


def _read(parameter: KernelParam, text: str) -> Any:
    name, _, promise = text.partition(":")
    try:
        dtype = dtypes.str_to_ty(name)
    except (KeyError, ValueError):
        try:
            return constexpr(ast.literal_eval(text))
        except (SyntaxError, TypeError, ValueError):
            if parameter.is_constexpr:
                return text
            raise _mistake(f"{text!r} is no type such as *fp16 or i32") from None
    element = dtype.element
    held = dtype.element_ty if element.is_pointer else dtype
    if not parameter.is_constexpr and dtypes.of_element(held.element) != held:
        raise _mistake(f"{text}: an argument cannot be of type {held}")
    promises = ("", "16", "1") if element.is_integer else ("", "16") if element.is_pointer else ("",)
    if promise not in promises:
        raise _mistake(f"{text}: the promises are :16 for an array or an integer, and :1 for an integer")
    return _typed(parameter, dtype, promise)


def _typed(parameter: KernelParam, dtype: dtypes.dtype, promise: str) -> Any:
    divisor = 16 if promise == "16" else 1
    if parameter.is_constexpr:
        return dtype
    if dtype.element.is_pointer:
        return ArrayType(dtype.element_ty, divisor)
    return ScalarType(dtype, divisor, nonnegative=bool(promise), is_one=promise == "1")


def _form(parameters: Sequence[KernelParam]) -> str:
    items = [f"{each.name}={'VALUE' if each.is_constexpr else 'TYPE'}" for each in parameters]
    return f'Write "{", ".join(items)}", with types such as *fp16:16 and i32.'
