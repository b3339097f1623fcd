"""One kernel, with the arguments of one launch, as a function of the tile IR."""

from __future__ import annotations

import contextlib
import inspect
from collections.abc import Mapping

import attrs

from ptxtile.diagnostics import CompilationError
from ptxtile.frontend.arguments import declare
from ptxtile.frontend.bindings import Binding
from ptxtile.frontend.extra_carried import ExtraCarried, TranslateAgain
from ptxtile.frontend.source import Source
from ptxtile.frontend.statements import Frame, Inliner
from ptxtile.ir import Block, Function
from ptxtile.language.context import ACTIVE, Context, error
from ptxtile.plan import Options


@attrs.frozen
class Translation:
    function: Function
    bindings: tuple[Binding, ...]  # the function is right for as long as all of these hold
    lookalikes: tuple[object, ...]  # outside objects of the same class as a part of a constexpr argument


def translate(source: Source, arguments: Mapping[str, object], options: Options) -> Translation:
    """An argument is an `Argument`, a `DescriptorArgument`, a constexpr, or a tuple of these."""
    extra_carried = ExtraCarried()
    while True:
        with contextlib.suppress(TranslateAgain):
            return _translate(source, arguments, options, Inliner(extra_carried))


def _translate(
    source: Source, arguments: Mapping[str, object], options: Options, inliner: Inliner
) -> Translation:
    function = Function(source.function.__name__, [], Block(), source.span)
    context = Context(function.body, function.span, options, inliner)
    token = ACTIVE.set(context)
    try:
        scope = {}
        for parameter in source.parameters:
            given = arguments.get(parameter.name, parameter.default)
            if given is inspect.Parameter.empty:
                raise error(f"{function.name}() is missing its argument `{parameter.name}`")
            scope[parameter.name] = declare(function, given, parameter)
        Frame(context, inliner, source, None).run(scope)
    except RecursionError:
        raise CompilationError(
            context.span,
            "expressions, branches, early returns and calls are nested too deeply here",
            "The limit is Python's own, which sys.setrecursionlimit raises.",
        ) from None
    finally:
        ACTIVE.reset(token)
    surroundings = inliner.surroundings
    return Translation(function, surroundings.finish(source, arguments), surroundings.lookalikes())


def build(source: Source, arguments: Mapping[str, object], options: Options) -> Function:
    return translate(source, arguments, options).function
