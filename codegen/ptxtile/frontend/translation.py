"""One kernel, with the arguments of one launch, as a function of the tile IR."""

from __future__ import annotations

import contextlib
import inspect
import sys
import threading
from collections.abc import Iterator, Mapping
from typing import Final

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

_MORE_FRAMES: Final = 4000  # of Python's stack: enough for the deepest calls around the deepest branches
_DEEP_TRANSLATION: Final = threading.RLock()  # the recursion limit is the whole process's


@attrs.frozen
class Translation:
    function: Function
    bindings: tuple[Binding, ...]  # the function is right for as long as all of these hold
    lookalikes: tuple[object, ...]  # outside objects of the same class as a part of a constexpr argument


def translate(source: Source, arguments: Mapping[str, object], options: Options) -> Translation:
    """An argument is an `Argument`, a `DescriptorArgument`, a constexpr, or a tuple of these."""
    extra_carried = ExtraCarried()

    def attempt() -> Translation:
        while True:
            with contextlib.suppress(TranslateAgain):
                return _translate(source, arguments, options, Inliner(extra_carried))

    with contextlib.suppress(_NestedTooDeeply):
        return attempt()
    with _deeper_stack():
        try:
            return attempt()
        except _NestedTooDeeply as nested:
            raise CompilationError(
                nested.args[0],
                "expressions, branches, early returns and calls are nested too deeply here",
                "The limit is Python's own, which sys.setrecursionlimit raises.",
            ) from None


class _NestedTooDeeply(Exception):
    """Python's stack ran out at this span."""


@contextlib.contextmanager
def _deeper_stack() -> Iterator[None]:
    with _DEEP_TRANSLATION:
        limit = sys.getrecursionlimit()
        sys.setrecursionlimit(limit + _MORE_FRAMES)
        try:
            yield
        finally:
            sys.setrecursionlimit(limit)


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
        raise _NestedTooDeeply(context.span) from None
    finally:
        ACTIVE.reset(token)
    surroundings = inliner.surroundings
    return Translation(function, surroundings.finish(source, arguments), surroundings.lookalikes())


def build(source: Source, arguments: Mapping[str, object], options: Options) -> Function:
    return translate(source, arguments, options).function
