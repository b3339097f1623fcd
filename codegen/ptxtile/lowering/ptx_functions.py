"""Copies a `ptx_function` into the kernel, and declares what it uses."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ptxedsl import Function, Variable
from ptxedsl.inlining import inline
from ptxedsl.linking import Substitution
from ptxedsl.printer import definitions
from ptxtile.diagnostics import CompilationError
from ptxtile.ir import Op
from ptxtile.lowering.builder_calls import builder_calls
from ptxtile.lowering.emitter import Emitter
from ptxtile.lowering.scalars import Reg


def _declared(e: Emitter, op: Op, item: Function | Variable, text: str, symbols: dict[Any, Any]) -> Any:
    """Each call builds its own tables and callees. Those of one name and definition are one thing."""
    is_prototype = isinstance(item, Function) and item.body is None
    if isinstance(item, Function) and item.linkage == "extern":
        parameters, results = (
            [x.type for x in formals] for formals in (item.parameters, item.signature.results)
        )
        return e.k.extern(item.name, parameters, results)
    known: dict[object, Any] = e.tables
    if (key := ("declared", item.name, is_prototype)) not in known:
        substitution = Substitution(symbols)
        if isinstance(item, Variable):
            known[key] = text, e.k.use(substitution.variable(item))
        else:
            known[key] = text, e.k.use(substitution.function(item)).signature
    if known[key][0] != text:
        problem = f"this kernel's PTX functions define {item.name} in two ways"
        raise CompilationError(op.span, problem, "Give each a name of its own.")
    return known[key][1]


def inline_function(e: Emitter, op: Op, registers: Sequence[Reg]) -> None:
    """`registers` are its outputs, and then its inputs."""
    known: dict[object, Any] = e.tables
    if (built := op["function"]) not in known:
        symbols: dict[Any, Any] = {}
        for item, text in definitions(built.module):
            if item.name != built.name:
                symbol = item if isinstance(item, Variable) else item.signature
                symbols[symbol] = _declared(e, op, item, text, symbols)
        known[built] = built.module[built.name], symbols
    function, symbols = known[built]
    with builder_calls(e) as k:
        inline(k, function, registers, symbols)
