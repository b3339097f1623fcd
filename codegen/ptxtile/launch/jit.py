"""`@jit`: a kernel that compiles itself for the arguments that it is launched with."""

from __future__ import annotations

import functools
import inspect
import os
import textwrap
import threading
from collections.abc import Callable, Hashable, Iterable, Sequence
from types import GenericAlias, MethodType
from typing import TYPE_CHECKING, Any, cast, overload

import attrs

from ptxedsl.runtime import LaunchError, cache, devices
from ptxedsl.runtime.devices import Operand
from ptxtile import frontend
from ptxtile.launch import store
from ptxtile.launch.arguments import Call, KernelParam
from ptxtile.launch.compiled import CompiledKernel
from ptxtile.launch.dispatcher import Launcher, make_dispatcher
from ptxtile.launch.options import read_options
from ptxtile.launch.specialisation import Specialisation
from ptxtile.plan import Options

if TYPE_CHECKING:
    from ptxedsl.runtime.gpu import Gpu
    from ptxtile.launch.launcher import LauncherSource

_MAX_LAUNCHERS = 4096
_ALSO_OPTIONS = ("num_warps", "num_stages")  # a constexpr parameter with one of these names is the option too
# Compiling is all Python, so one lock costs no speed, and threads never do the same work twice.
_compiling = threading.RLock()
os.register_at_fork(
    before=_compiling.acquire, after_in_parent=_compiling.release, after_in_child=_compiling.release
)


class KernelInterface:
    """Anything launched as `kernel[grid](...)`: a jit function, or a wrapper round one."""

    __class_getitem__ = classmethod(GenericAlias)  # type: ignore[var-annotated]

    def __getitem__(self, grid: Any) -> Callable[..., Any]:
        return functools.partial(self.run, grid=grid, warmup=False)

    def run(self, /, *args: Any, grid: Any, warmup: bool, **kwargs: Any) -> Any:
        raise NotImplementedError

    def __deepcopy__(self, memo: object) -> KernelInterface:
        return self  # as for a function, so that a model that holds a kernel can be copied

    def warmup(self, /, *args: Any, grid: Any = None, **kwargs: Any) -> Any:
        """Compile without launching. A dtype may stand in for an array."""
        return self.run(*args, grid=grid, warmup=True, **kwargs)


class JITFunction(frontend.Source, KernelInterface):
    __name__: str

    def __init__(
        self,
        fn: Callable[..., Any],
        version: object = None,
        do_not_specialize: Iterable[int | str] | None = None,
        do_not_specialize_on_alignment: Iterable[int | str] | None = None,
        debug: bool | None = None,
        noinline: bool | None = None,
        repr: Callable[..., str] | None = None,
        launch_metadata: Callable[..., Any] | None = None,
    ) -> None:
        if not inspect.isfunction(inspect.unwrap(fn)):
            raise TypeError(f"@jit goes directly on a function, not on {fn!r}")
        super().__init__(fn)
        self.__name__, self.__qualname__, self.__doc__ = fn.__name__, fn.__qualname__, fn.__doc__
        self.__module__ = self.module = fn.__module__
        self.__globals__ = self.function.__globals__
        self.version, self.debug, self.noinline, self.launch_metadata = (
            version,
            debug,
            noinline,
            launch_metadata,
        )
        self.do_not_specialize = list(do_not_specialize or ())
        self.do_not_specialize_on_alignment = list(do_not_specialize_on_alignment or ())
        self.arg_names = [parameter.name for parameter in self.parameters]
        self._specialisations: dict[Hashable, list[Specialisation]] = {}
        self._launchers: dict[Hashable, list[Launcher]] = {}
        self._written: set[Hashable] = set()  # what tells those launchers apart

    def __init_subclass__(cls) -> None:
        if "run" in vars(cls) and "__getitem__" not in vars(cls):
            cls.__getitem__ = KernelInterface.__getitem__  # type: ignore[method-assign]

    def __repr__(self) -> str:
        return f"JITFunction({self.module}:{self.__qualname__})"

    def __reduce__(self) -> str:
        return self.__qualname__

    def __getitem__(self, grid: Any) -> Callable[..., Any]:
        return MethodType(self.latest, () if grid is None else grid)  # the cheapest partial application

    def run(self, /, *args: Any, grid: Any, warmup: bool, **kwargs: Any) -> Any:
        return (self._warmup_dispatcher if warmup else self.latest)(grid, *args, **kwargs)

    def pin(self, grid: Any, *trailing: Any, **options: Any) -> Callable[..., None]:
        """A launch that lacks only its leading arguments, and tests almost nothing about them.

        The caller promises that every call is like the first in all but the arrays' addresses and the
        floats' values: in kind, dtype, span, device and overlap, and in the globals and environment.
        """
        from ptxtile.launch.pinning import pin

        return pin(self, grid, trailing, options)

    @functools.cached_property
    def params(self) -> list[KernelParam]:
        return [
            KernelParam(
                num=num,
                name=parameter.name,
                default=parameter.default,
                has_default=parameter.default is not inspect.Parameter.empty,
                annotation=parameter.annotation,
                is_constexpr=parameter.is_constexpr,
                is_keyword_only=self.signature.parameters[parameter.name].kind
                is inspect.Parameter.KEYWORD_ONLY,
                declared=None if parameter.declared is None else parameter.declared.element,
                do_not_specialize=bool({num, parameter.name} & {*self.do_not_specialize}),
                do_not_specialize_on_alignment=bool(
                    {num, parameter.name} & {*self.do_not_specialize_on_alignment}
                ),
            )
            for num, parameter in enumerate(self.parameters)
        ]

    @property
    def constexprs(self) -> list[int]:
        return [parameter.num for parameter in self.params if parameter.is_constexpr]

    @property
    def src(self) -> str:
        return textwrap.dedent(self.text)

    @functools.cached_property
    def cache_key(self) -> str:
        """A hash of its source, for wrappers that key on one. Our own cache is keyed on the tile IR."""
        return cache.key("source", self.text).partition(".")[0]

    @functools.cached_property
    def latest(self) -> Launcher:
        """The launcher that served last, which the dispatcher assigns."""
        return self.dispatcher

    @functools.cached_property
    def dispatcher(self) -> Launcher:
        return self._make_dispatcher(self._launchers, self._launch)

    @functools.cached_property
    def _warmup_dispatcher(self) -> Launcher:
        return self._make_dispatcher({}, functools.partial(self._launch, warmup=True))

    def _make_dispatcher(self, table: dict[Hashable, list[Launcher]], general: Launcher) -> Launcher:
        if self.function.__code__.co_flags & (inspect.CO_VARARGS | inspect.CO_VARKEYWORDS):
            raise LaunchError(f"{self.__name__} takes * or ** arguments, so it can only be a helper")
        return make_dispatcher(self, table, general)

    def _launch(
        self,
        grid: Any,
        values: Sequence[Any],
        surplus: Sequence[Any],
        keywords: dict[str, Any],
        table_key: Hashable,
        warmup: bool = False,
    ) -> CompiledKernel:
        """The general launch: any array, any device, and every error."""
        name = self.__name__
        if surplus:
            names = ", ".join(each.name for each in self.params if not each.is_keyword_only)
            raise LaunchError(f"{name}({names}) was given {len(surplus)} more by position than it takes")
        call = Call(name, self.params, values, warmup)
        given = {key: value for key, value in keywords.items() if value is not None}
        also = {each: call.by_name[each] for each in _ALSO_OPTIONS if isinstance(call.by_name.get(each), int)}
        options = read_options({"debug": self.debug, **also, **given}, name, self.arg_names)
        placed = [Operand(leaf.argument.name, leaf.value, False) for leaf in call.arrays]
        device = None if warmup and options.target else devices.device_for(placed)
        for_compiler = options.for_compiler(options.target or cast(devices.Device, device).target.name)
        if warmup or device is None:
            return self._specialise(call, (1, 1, 1), for_compiler, keywords, None).compiled
        programs = grid(dict(zip(self.arg_names, values, strict=True))) if callable(grid) else grid
        extents = devices.extents(programs, "grid", devices.MAX_GRID)
        specialisation = self._specialise(call, extents, for_compiler, keywords, device)
        compiled = specialisation.compiled
        launch = compiled.run(call.values(), extents, device, options.stream, bool(options.launch_pdl))
        specialisation.launches += 1
        # A kernel that runs only once is not worth a launcher, and has its first result the sooner.
        if specialisation.launches > 1 and table_key is not None and device.gpu is not None:
            from ptxtile.launch import launcher, readers

            reader = readers.reader_for(call)
            if reader and not any(readers.runs_backwards(leaf.value) for leaf in call.arrays):
                gpu = cast("Gpu", device)
                source = launcher.LauncherSource(specialisation, call, reader, keywords, launch, gpu)
                self._add_launcher(table_key, specialisation, source)
        return compiled

    def _specialise(
        self,
        call: Call,
        grid: devices.Extents,
        options: Options,
        keywords: dict[str, Any],
        device: devices.Device | None,
    ) -> Specialisation:
        known = self._specialisations.setdefault((call.signature(), options), [])
        numbers, overlapping = call.numbers(grid), call.overlapping()

        def find() -> Specialisation | None:
            return next((each for each in tuple(known) if each.serves(call, numbers, overlapping)), None)

        if found := find():
            return found
        with _compiling:
            if found := find():
                return found
            options = attrs.evolve(options, overlapping=overlapping)
            translation = frontend.translate(self, call.by_name, options)
            product = store.produce(translation.function, options, numbers, device)
            compiled = CompiledKernel(self, product, call, numbers, options, keywords)
            if any(each.is_stale for each in known):
                known[:] = [each for each in known if not each.is_stale]
                self._forget_launchers()
            known.append(Specialisation(compiled, translation.bindings))
            return known[-1]

    def _add_launcher(self, key: Hashable, specialisation: Specialisation, source: LauncherSource) -> None:
        with _compiling:
            if len(self._written) > _MAX_LAUNCHERS:
                self._forget_launchers()
            # An empty grid or an error comes this way though its launcher exists.
            if (identity := (key, specialisation, source.text)) not in self._written:
                self._written.add(identity)
                specialisation.launchers += 1
                self.latest = source.define()
                self._launchers[key] = [self.latest, *self._launchers.get(key, ())]

    def _forget_launchers(self) -> None:
        self._launchers.clear()
        self._written.clear()


@overload
def jit(fn: Callable[..., Any], **options: Any) -> JITFunction: ...
@overload
def jit(fn: None = None, **options: Any) -> Callable[[Callable[..., Any]], JITFunction]: ...
def jit(fn: Callable[..., Any] | None = None, **options: Any) -> Any:
    """Make a function in the tile language a kernel or a helper. Takes the keywords of JITFunction."""
    return functools.partial(JITFunction, **options) if fn is None else JITFunction(fn, **options)
