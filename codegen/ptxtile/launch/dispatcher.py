"""Python functions generated with a kernel's own signature, so that Python binds the arguments.

`kernel[grid]` goes straight to the launcher that served last. If its guards fail, the *dispatcher* looks
for another, by the arguments' types and the constexprs. Whatever no launcher recognises or can do,
errors included, is left to the general launch.

None of the user's text is in the generated source. It calls parameter 3 `v3` and option 0 `w0`, and
their real names are put in after it is compiled.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import Any, cast

from ptxtile import environment
from ptxtile.launch.arguments import MISSING
from ptxtile.launch.guards import Scope
from ptxtile.launch.interface import Kernel
from ptxtile.launch.options import VARIABLES
from ptxtile.launch.torch_internals import untraced

Launcher = Callable[..., Any]
Refer = Callable[[Any], str]  # gives an object a name in generated code
# Given this keyword, a launcher whose guards fail returns None, and does not go on to the dispatcher.
_ALONE = "__alone__"


class Writer:
    """A function that takes a grid, a kernel's parameters and the named options."""

    def __init__(self, kernel: Kernel, scope: Scope, options: Sequence[str] = ()) -> None:
        self.kernel, self.scope = kernel, scope
        scope.objects.update(kernel=kernel)
        self._names = {f"v{each.num}": each.name for each in kernel.params}
        self._names |= {f"w{at}": name for at, name in enumerate(options)}
        self._positional = [f"v{each.num}" for each in kernel.params if not each.is_keyword_only]
        self._by_keyword = [name for name in self._names if name not in self._positional]
        keywords = [f"**{self.as_dict(self._by_keyword)}"] if self._by_keyword else []
        self.passed_on = ", ".join(["grid", *self._positional, "*surplus", *keywords, "**options"])

    def as_dict(self, variables: Sequence[str]) -> str:
        """A dict of these variables, under their real names."""
        return "{" + ", ".join(f"{self.scope.refer(self._names[each])}: {each}" for each in variables) + "}"

    def define(self, body: str) -> Launcher:
        name, parameters = self.kernel.__name__, self.kernel.params
        header = ", ".join(["grid", "/", *self._positional, "*surplus", *self._by_keyword, _ALONE])
        exec(
            compile(f"def launch({header}, **options):{body}", f"<launch of {name!r}>", "exec"),
            objects := dict(self.scope.objects),
        )
        function = objects.pop("launch")
        code, names = function.__code__, {**self._names, _ALONE: _ALONE}
        function.__code__ = code.replace(
            co_varnames=tuple(names.get(each, f".{each}") for each in code.co_varnames)
        )
        defaults = {each.name: each.default if each.has_default else MISSING for each in parameters}
        function.__defaults__ = tuple(defaults[self._names[each]] for each in self._positional)
        keywords = [self._names[each] for each in self._by_keyword]
        function.__kwdefaults__ = {each: defaults.get(each) for each in [*keywords, _ALONE]}
        function.__qualname__ = name
        return cast(Launcher, untraced(function))


def make_dispatcher(kernel: Kernel, table: dict[Hashable, list[Launcher]], general: Launcher) -> Launcher:
    """`general` gets the grid, the parameters' values, any surplus, the options, and the table's key.

    The key only narrows the search. Each launcher that it finds tests its own guards.
    """
    scope = Scope(table=table, general=general, environment=environment.variables, attributes=vars(kernel))
    writer = Writer(kernel, scope)
    key = [f"environment.get({name!r})" for name in VARIABLES]
    for each in kernel.params:
        key += [
            f"type(v{each.num})",
            f"v{each.num}" if each.is_constexpr else f"getattr(v{each.num}, 'dtype', None)",
        ]
    values = "".join(f"v{each.num}, " for each in kernel.params)
    return writer.define(f"""
    key = ({", ".join(key)}, (*options.items(),) if options else None)
    try:
        launchers = table.get(key, ())
    except TypeError:
        key, launchers = None, ()
    for launcher in launchers:
        if (compiled := launcher({writer.passed_on}, __alone__=True)) is not None:
            attributes["latest"] = launcher
            return compiled
    return general(grid, ({values}), surplus, options, key)
""")


def launches(launcher: Launcher, compiled: object) -> bool:
    return launcher.__globals__.get("compiled", launcher) is compiled
