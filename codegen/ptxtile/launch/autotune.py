"""`@autotune` and `@heuristics`: wrappers that supply some of a kernel's arguments."""

from __future__ import annotations

import functools
import itertools
import math
import threading
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import attrs

from ptxedsl.runtime import LaunchError, is_array
from ptxtile.launch.dispatcher import Launcher, launches
from ptxtile.launch.jit import JITFunction, KernelInterface

if TYPE_CHECKING:
    from ptxtile.launch.tuning import Tuning

Hook = Callable[..., object]


@attrs.define(eq=False, slots=False)  # libraries hang attributes of their own on a config
class Config:
    """One way to run a kernel: values for some of its constexprs, and launch options."""

    kwargs: dict[str, Any]
    num_warps: int = 4
    num_stages: int = 3
    num_ctas: int = 1
    maxnreg: int | None = None
    pre_hook: Hook | None = None  # gets all the arguments by name, before each trial and launch
    ir_override: None = None

    def all_kwargs(self) -> dict[str, Any]:
        every = {
            **self.kwargs,
            "num_warps": self.num_warps,
            "num_ctas": self.num_ctas,
            "num_stages": self.num_stages,
        }
        if self.maxnreg is not None:
            every["maxnreg"] = self.maxnreg
        return every

    def __str__(self) -> str:
        return ", ".join(f"{name}: {value}" for name, value in self.all_kwargs().items())

    def __hash__(self) -> int:
        return hash((*sorted(self.all_kwargs()), self.num_warps, self.num_stages, self.pre_hook))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Config) and (self.all_kwargs(), self.pre_hook) == (
            other.all_kwargs(),
            other.pre_hook,
        )


class _DtypeNames(dict[Any, str]):
    def __missing__(self, dtype: Any) -> str:
        return self.setdefault(dtype, str(dtype))


_dtype_name = _DtypeNames().__getitem__
_DTYPE, _NONE = itertools.repeat("dtype"), itertools.repeat(None)


class _PerThread(threading.local):
    nargs: dict[str, Any] | None = None
    tuning: Tuning | None = None


class Autotuner(KernelInterface):
    """Times each config at the first launch with a new key, and from then on uses the fastest."""

    best_config: Config
    configs_timings: dict[Config, list[float]]
    bench_time: float

    def __init__(
        self,
        fn: Any,
        arg_names: Sequence[str],
        configs: Sequence[Config],
        key: Sequence[str],
        reset_to_zero: Sequence[str] | None = None,
        restore_value: Sequence[str] | None = None,
        pre_hook: Hook | None = None,
        post_hook: Hook | None = None,
        prune_configs_by: Mapping[str, Any] | None = None,
        warmup: float | None = None,
        rep: float | None = None,
        use_cuda_graph: bool = False,
        do_bench: Callable[..., Any] | None = None,
        cache_results: bool = True,
    ) -> None:
        self.fn, self.arg_names, self.keys = fn, arg_names, key
        self.configs = list(configs) or [Config({})]
        self.reset_to_zero, self.restore_value = list(reset_to_zero or ()), list(restore_value or ())
        self.user_defined_pre_hook, self.user_defined_post_hook = bool(pre_hook), bool(post_hook)
        # Trials zero and restore arrays themselves, so only a user's hooks have work to do.
        self.pre_hook = pre_hook or (lambda arguments, reset_only=False: None)
        self.post_hook = post_hook or (lambda arguments, exception=None: None)
        pruning = prune_configs_by or {}
        self.early_config_prune = pruning.get("early_config_prune")
        self.perf_model, self.configs_top_k = pruning.get("perf_model"), pruning.get("top_k", 1.0)
        self.num_warmups, self.num_reps, self.use_cuda_graph = warmup, rep, use_cuda_graph
        self.custom_bench, self.cache_results = do_bench, cache_results
        self.cache: dict[Hashable, Config] = {}
        self.base_fn = jit_function(fn).fn
        self._thread = _PerThread()
        self._latest: tuple[list[Any], Hashable, Config, Launcher | None] = [], (), self.configs[0], None
        self._places = {name: at for at, name in enumerate(arg_names)}

    @property
    def nargs(self) -> dict[str, Any] | None:
        """The positional arguments, by name, of the call that this thread is tuning."""
        return self._thread.nargs

    @nargs.setter
    def nargs(self, arguments: dict[str, Any] | None) -> None:
        self._thread.nargs = arguments

    @functools.cached_property
    def do_bench(self) -> Callable[..., Any]:
        from ptxtile import testing

        return self.custom_bench or testing.do_bench

    def run(self, /, *args: Any, **kwargs: Any) -> Any:
        values = []
        for name in self.keys:
            if (place := self._places.get(name, len(args))) < len(args):
                values.append(args[place])
            elif name in kwargs:
                values.append(kwargs[name])
        # The dtypes take longest to read. A launcher tests them anyway, so try the last one first.
        last_values, key, config, launcher = self._latest
        if launcher and values == last_values and self.cache.get(key) is config and not kwargs.get("warmup"):
            keywords = self.configured(config, args, kwargs)
            keywords.pop("warmup", None)
            if compiled := launcher(keywords.pop("grid"), *args, _dispatched=True, **keywords):
                self.best_config = config
                return compiled
        config = self.configs[0]
        if len(self.configs) > 1:
            dtypes = map(getattr, (*args, *kwargs.values()), _DTYPE, _NONE)
            key = (*values, *map(_dtype_name, filter(None, dtypes)))
            try:
                found = self.cache.get(key)
            except TypeError:
                raise LaunchError(
                    f"the autotuner's key, {list(self.keys)}, must name numbers, not arrays or lists"
                ) from None
            config = found or self._tune(key, args, kwargs)
        self.best_config = config
        compiled = self.fn.run(*args, **self.configured(config, args, kwargs, hook=True))
        if (
            type(self.fn) is JITFunction
            and config.pre_hook is None
            and self.cache.get(key) is config
            and launches(latest := self.fn.latest, compiled)
            and not any(map(is_array, values))  # `==` on them gives no answer
        ):
            self._latest = values, key, config, latest
        return compiled

    def warmup(self, /, *args: Any, grid: Any = None, **kwargs: Any) -> list[Any]:
        """Compile every config that pruning leaves."""
        self.nargs = dict(zip(self.arg_names, args, strict=False))
        try:
            configs = self.prune_configs(kwargs)
        finally:
            self.nargs = None
        return [
            self.fn.warmup(*args, grid=grid, **self.configured(config, args, kwargs)) for config in configs
        ]

    def prune_configs(self, kwargs: dict[str, Any]) -> list[Config]:
        configs = self.configs
        if self.early_config_prune:
            configs = list(self.early_config_prune(configs, self.nargs, **kwargs))
        if not configs:
            raise LaunchError(f"early_config_prune left {self.base_fn.__name__} with no config")
        top_k = self.configs_top_k
        count = max(
            1, int(len(self.configs) * top_k) if isinstance(top_k, float) and top_k <= 1 else int(top_k)
        )
        if (model := self.perf_model) and len(configs) > count:
            named = {**(self.nargs or {}), **kwargs}
            configs = sorted(configs, key=lambda config: model(**named, **config.all_kwargs()))[:count]
        return configs

    def configured(
        self, config: Config, args: Sequence[Any], kwargs: dict[str, Any], hook: bool = False
    ) -> dict[str, Any]:
        """The keywords of a launch with this config, after running its hook if asked to."""
        chosen = config.all_kwargs()
        keywords = {**kwargs, **chosen}
        if len(keywords) < len(kwargs) + len(chosen):
            twice = ", ".join(sorted(kwargs.keys() & chosen))
            raise LaunchError(
                f"the autotuner of {self.base_fn.__name__} chooses {twice}, so a launch cannot give it"
            )
        if hook and config.pre_hook is not None:
            config.pre_hook(dict(zip(self.arg_names, args, strict=False), **keywords))
        return keywords

    def _tune(self, key: Hashable, args: Sequence[Any], kwargs: dict[str, Any]) -> Config:
        from ptxtile.launch import tuning

        with tuning.one_at_a_time:
            if key in self.cache:
                return self.cache[key]
            self.nargs = dict(zip(self.arg_names, args, strict=False))
            try:
                with tuning.Tuning(self, args, kwargs) as self._thread.tuning:
                    return self._thread.tuning.choose(key)
            finally:
                self.nargs = self._thread.tuning = None

    def _bench(self, /, *args: Any, config: Config, **kwargs: Any) -> list[float]:
        """The median, 20th and 80th percentile of a config's time in ms: infinite if it cannot run."""
        from ptxtile.launch import tuning

        if self._thread.tuning is not None:
            return self._thread.tuning.time(config)
        with tuning.Tuning(self, args, kwargs) as alone:
            return alone.time(config) if alone.compile([config]) else [math.inf] * 3


class Heuristics(KernelInterface):
    def __init__(self, fn: Any, arg_names: Sequence[str], values: Mapping[str, Callable[..., Any]]) -> None:
        self.fn, self.arg_names, self.values = fn, arg_names, values

    def run(self, /, *args: Any, **kwargs: Any) -> Any:
        named = dict(zip(self.arg_names, args, strict=False), **kwargs)
        for name, rule in self.values.items():
            kwargs[name] = named[name] = rule(named)
        return self.fn.run(*args, **kwargs)


def jit_function(kernel: Any) -> JITFunction:
    """What lies under any wrappers."""
    while not isinstance(kernel, JITFunction):
        if not hasattr(kernel, "fn"):
            raise TypeError("@autotune and @heuristics go above @jit")
        kernel = kernel.fn
    return kernel


def autotune(
    configs: Sequence[Config],
    key: Sequence[str],
    prune_configs_by: Mapping[str, Any] | None = None,
    reset_to_zero: Sequence[str] | None = None,
    restore_value: Sequence[str] | None = None,
    pre_hook: Hook | None = None,
    post_hook: Hook | None = None,
    warmup: float | None = None,
    rep: float | None = None,
    use_cuda_graph: bool = False,
    do_bench: Callable[..., Any] | None = None,
    cache_results: bool = True,
) -> Callable[[Any], Autotuner]:
    """Choose among `configs` by timing, for each value of the arguments that `key` names."""
    options = dict(locals())
    return lambda fn: Autotuner(fn, jit_function(fn).arg_names, **options)


def heuristics(values: Mapping[str, Callable[..., Any]]) -> Callable[[Any], Heuristics]:
    """Work out arguments at each launch. Each function gets the dict of the arguments so far."""
    return lambda fn: Heuristics(fn, jit_function(fn).arg_names, values)
