"""Settles which properties of a launch the code may rely on."""

from __future__ import annotations

from ptxtile.analysis.guards import keep_useful_facts
from ptxtile.ir import Function
from ptxtile.passes.context import Context


def drop_unused_specialisation(function: Function, context: Context) -> Function:
    function, specialised, fine = keep_useful_facts(function, context.target)
    context.assumptions.update(specialised=specialised, finely_specialised=fine)
    return function
