"""`torch.cuda` for a machine with no GPU: one device, which is the emulator, and whose work ends at once."""

from __future__ import annotations

import contextlib
import functools
import inspect
import time
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any, Final, NoReturn

import torch

from ptxedsl import runtime
from ptxtools.emulate.torch_placement import GPU, imitate_placement, is_called_by_program, names_gpu

_MEMORY_BYTES: Final = 80 << 30
_NO_EFFECT: Final = """synchronize empty_cache init ipc_collect set_stream set_sync_debug_mode
    reset_peak_memory_stats reset_max_memory_allocated reset_accumulated_memory_stats
    set_per_process_memory_fraction"""
_COUNTERS: Final = "memory_allocated max_memory_allocated memory_reserved max_memory_reserved"
_REFUSED_CLASSES: Final = ("CUDAGraph", "graph", "MemPool", "ExternalStream", "CUDAPluggableAllocator")


class Event:
    def __init__(self, *options: object, **more: object) -> None:
        self._recorded = time.perf_counter()

    def record(self, stream: object = None) -> None:
        self._recorded = time.perf_counter()

    def elapsed_time(self, end_event: Event) -> float:
        return 1e3 * (end_event._recorded - self._recorded)

    def query(self) -> bool:
        return True

    def wait(self, stream: object = None) -> None:
        pass

    synchronize = wait


class Stream(contextlib.AbstractContextManager["Stream"]):
    cuda_stream = device_index = priority = 0
    device = GPU

    def __init__(self, *options: object, **more: object) -> None:
        pass

    def __exit__(self, *exception: object) -> None:
        pass

    def record_event(self, event: Event | None = None) -> Event:
        event = event or Event()
        event.record()
        return event

    def query(self) -> bool:
        return True

    def synchronize(self, other: object = None) -> None:
        pass

    wait_stream = wait_event = synchronize


class _DeviceContext(contextlib.nullcontext[None], contextlib.ContextDecorator):
    def __init__(self, device: object) -> None:
        super().__init__()
        if not (isinstance(device, int) and device < 0):
            names_gpu(device)


class _AnyGenerator(type):
    def __instancecheck__(cls, instance: object) -> bool:
        return isinstance(instance, cls.__mro__[1])


def _properties(device: object = None) -> SimpleNamespace:
    names_gpu(device)
    emulator = runtime.device()
    major, minor = divmod(emulator.target.number, 10)
    return SimpleNamespace(
        name=f"NVIDIA {emulator.target} (emulated)",
        major=major,
        minor=minor,
        multi_processor_count=emulator.multiprocessors,
        total_memory=_MEMORY_BYTES,
        shared_memory_per_block=48 << 10,
        shared_memory_per_block_optin=emulator.shared_bytes,
        shared_memory_per_multiprocessor=emulator.shared_bytes + 1024,
        regs_per_multiprocessor=65_536,
        max_threads_per_multi_processor=2048,
        max_threads_per_block=1024,
        warp_size=32,
        L2_cache_size=50 << 20,
        is_integrated=0,
    )


def _imitations() -> dict[str, Callable[..., object]]:
    stream = Stream()
    return {
        **dict.fromkeys(_NO_EFFECT.split(), lambda *args, **kwargs: None),
        **dict.fromkeys(_COUNTERS.split(), lambda device=None: 0),
        **dict.fromkeys(["is_available", "is_initialized"], lambda: True),
        **dict.fromkeys(["current_stream", "default_stream"], lambda device=None: stream),
        # Random numbers all come from the CPU's generator.
        **dict.fromkeys(["manual_seed", "manual_seed_all"], torch.default_generator.manual_seed),
        **dict.fromkeys(["seed", "seed_all"], torch.default_generator.seed),
        "initial_seed": torch.initial_seed,
        "get_rng_state": lambda device=None: torch.get_rng_state(),
        "get_rng_state_all": lambda: [torch.get_rng_state()],
        "set_rng_state": lambda new_state, device=None: torch.set_rng_state(new_state),
        "set_rng_state_all": lambda new_states: torch.set_rng_state(*new_states),
        "device_count": lambda: 1,
        "current_device": lambda: 0,
        "set_device": lambda device: _DeviceContext(device).enter_result,
        "stream": lambda stream: contextlib.nullcontext(),
        "is_current_stream_capturing": lambda: False,
        "get_device_properties": _properties,
        "get_device_name": lambda device=None: _properties(device).name,
        "get_device_capability": lambda device=None: (_properties(device).major, _properties(device).minor),
        "get_arch_list": lambda: [f"sm_{runtime.device().target.number}"],
        "is_bf16_supported": lambda including_emulation=True: _properties().major >= 8,
        "is_tf32_supported": lambda: _properties().major >= 8,
        "mem_get_info": lambda device=None: (_MEMORY_BYTES, _MEMORY_BYTES),
    }


def _refusal(name: str) -> Callable[..., NoReturn]:
    def refuse(*args: object, **kwargs: object) -> NoReturn:
        raise runtime.DeviceError(f"torch.cuda.{name} needs a GPU: the emulator cannot stand in for it")

    return refuse


def _replace(owner: object, name: str, imitation: Callable[..., object]) -> None:
    """For the program. torch's own code, told that there is a GPU, would go on to what only a GPU has."""
    original = getattr(owner, name)

    @functools.wraps(original)
    def either(*args: Any, **kwargs: Any) -> object:
        return (imitation if is_called_by_program() else original)(*args, **kwargs)

    setattr(owner, name, either)


def _on_cpu(device: Any) -> Any:
    return "cpu" if isinstance(device, str | torch.device) and names_gpu(device) else device


def _imitate_autocast() -> None:
    """CUDA's autocast becomes the CPU's, with float16 as its default."""
    start, is_enabled, dtype_of = torch.autocast.__init__, torch.is_autocast_enabled, torch.get_autocast_dtype
    scaler: Any = torch.amp.GradScaler
    start_scaler = scaler.__init__

    def start_on_cpu(self: Any, device_type: str, dtype: Any = None, *args: Any, **kwargs: Any) -> None:
        start(self, _on_cpu(device_type), dtype or get_autocast_dtype(device_type), *args, **kwargs)

    def get_autocast_dtype(device_type: str) -> torch.dtype:
        return dtype_of("cpu" if device_type == "cuda" and is_enabled("cpu") else device_type)

    scaler.__init__ = lambda self, device="cuda", *rest, **more: start_scaler(
        self, _on_cpu(device), *rest, **more
    )
    torch.autocast.__init__ = start_on_cpu
    vars(torch).update(
        is_autocast_enabled=lambda device_type="cuda": is_enabled(_on_cpu(device_type)),
        get_autocast_dtype=get_autocast_dtype,
        get_autocast_gpu_dtype=lambda: get_autocast_dtype("cuda"),
    )


def _imitate_generators() -> None:
    real: Any = torch.Generator
    both = type("Metaclass", (_AnyGenerator, type(real)), {})

    def new(cls: type, device: Any = "cpu") -> Any:
        return real(_on_cpu(device))

    vars(torch)["Generator"] = both("Generator", (real,), {"__new__": new})


def imitate_gpu() -> None:
    if torch.version.cuda and torch.cuda.device_count():  # a real one, whose tensors the emulator copies
        return
    imitate_placement()
    _imitate_autocast()
    _imitate_generators()
    imitations, cuda = _imitations(), vars(torch.cuda)
    for name in torch.cuda.__all__:
        if inspect.isroutine(inspect.unwrap(cuda.get(name, ""))):
            _replace(torch.cuda, name, imitations.get(name) or _refusal(name))
    for name in cuda.keys() & _REFUSED_CLASSES:
        cuda[name].__new__ = _refusal(name)
    cuda.update(Event=Event, Stream=Stream, device=_DeviceContext, device_of=lambda tensor: _DeviceContext(0))
    for name in ("range_push", "range_pop", "mark"):
        setattr(torch.cuda.nvtx, name, lambda *message: 0)
    for name in ("is_available", "device_count", "synchronize", "current_stream"):
        _replace(torch.accelerator, name, imitations[name])
    _replace(torch.accelerator, "current_accelerator", lambda check_available=False: torch.device("cuda"))
    _replace(torch.accelerator, "current_device_index", imitations["current_device"])
    vars(torch.version)["cuda"] = torch.version.cuda or "13.0"
    torch.Tensor.record_stream = lambda self, stream: None
