"""Reads `--signature` into example arguments, which promise the compiler no more than it does."""

from __future__ import annotations

import ast
import re
from collections.abc import Mapping, Sequence
from typing import Any

import attrs
import typer

from ptxtile.language import constexpr, dtypes
from ptxtile.launch.arguments import KernelParam

_COMMA_OUTSIDE_BRACKETS = re.compile(r",(?![^(\[]*[)\]])")


def bind(
    signature: str, parameters: Sequence[KernelParam], config: Mapping[str, Any]
) -> tuple[dict[str, Any], list[KernelParam]]:
    """The values to warm up with, beyond the config's, and the parameters to specialise by."""
    given = _split(signature, [parameter.name for parameter in parameters])
    values, specialised = {}, []
    for parameter in parameters:
        name = parameter.name
        if name in given:
            values[name], parameter = _example(parameter, given[name])
        elif name in config:
            pass
        elif parameter.declared is not None:
            values[name], parameter = _typed(parameter, dtypes.of_element(parameter.declared), "")
        elif parameter.has_default:
            parameter = attrs.evolve(parameter, do_not_specialize=True)
        else:
            raise _mistake(f"it gives nothing for {name}. {_form(parameters)}")
        specialised.append(parameter)
    return values, specialised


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


def _example(parameter: KernelParam, text: str) -> tuple[Any, KernelParam]:
    name, _, promise = text.partition(":")
    try:
        dtype = dtypes.str_to_ty(name)
    except (KeyError, ValueError):
        try:
            return constexpr(ast.literal_eval(text)), parameter
        except (SyntaxError, TypeError, ValueError):
            if parameter.is_constexpr:
                return text, parameter
            raise _mistake(f"{text!r} is no type such as *fp16 or i32") from None
    element = dtype.element
    held = dtype.element_ty if element.is_pointer else dtype
    if not parameter.is_constexpr and dtypes.of_element(held.element) != held:
        raise _mistake(f"{text}: an argument cannot be of type {held}")
    promises = ("", "16", "1") if element.is_integer else ("", "16") if element.is_pointer else ("",)
    if promise not in promises:
        raise _mistake(f"{text}: the promises are :16 for an array or an integer, and :1 for an integer")
    return _typed(parameter, dtype, promise)


def _typed(parameter: KernelParam, dtype: dtypes.dtype, promise: str) -> tuple[Any, KernelParam]:
    parameter = attrs.evolve(parameter, do_not_specialize=not promise, do_not_specialize_on_alignment=False)
    if parameter.is_constexpr or dtype.element.is_pointer:
        return dtype, parameter
    return int(promise or 0), attrs.evolve(parameter, declared=None if promise == "1" else dtype.element)


def _form(parameters: Sequence[KernelParam]) -> str:
    items = [f"{each.name}={'VALUE' if each.is_constexpr else 'TYPE'}" for each in parameters]
    return f'Write "{", ".join(items)}", with types such as *fp16:16 and i32.'
