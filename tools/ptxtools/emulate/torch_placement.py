"""Makes CPU tensors pass for CUDA tensors. This module alone holds the private names of torch that it takes.

Every tensor is in host memory, and its storage remembers where the program believes it to be. So `.cuda()`
and `.cpu()` copy exactly when they would with a GPU. torch and the runtime are always told the truth.
"""

from __future__ import annotations

import functools
import sys
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Final

import torch
import torch.utils._device

from ptxedsl.runtime import DeviceError

GPU: Final = torch.device("cuda", 0)
_CPU: Final = torch.device("cpu")
_TOLD_THE_TRUTH: Final = ("torch", "ptxedsl", __name__.partition(".")[0])
_FORWARDING: Final = ("__torch_function__", "handle_torch_function", "_on_default_device")
_Tensor: Any = torch.Tensor
_ON_GPU: Final[dict[Any, object]] = {
    _Tensor.device.__get__: GPU,
    _Tensor.is_cuda.__get__: True,
    _Tensor.is_cpu.__get__: False,
    _Tensor.get_device: 0,
}
_MOVES: Final = (_Tensor.to, _Tensor.cuda, _Tensor.cpu, _Tensor.type_as)
_CONVERSIONS: Final = (torch.as_tensor, torch.asarray)
# Under autocast, CUDA runs these in float32. The CPU's autocast leaves most of them as they are.
_FLOAT32_NAMES: Final = """__pow__ __rdiv__ __rpow__ __rtruediv__ acos asin cosh cosine_similarity cumprod
    cumsum dist erfinv exp expm1 group_norm layer_norm log log10 log1p log2 log_softmax logsumexp norm
    normalize pdist pow prod reciprocal renorm rsqrt sinh softmax softmin softplus sum tan"""
_IN_FLOAT32: Final = frozenset(_FLOAT32_NAMES.split())


def is_called_by_program() -> bool:
    """Whether the caller of the function that asks is neither torch nor the runtime."""
    frame = sys._getframe(2)
    while frame.f_back and frame.f_code.co_name in _FORWARDING:
        frame = frame.f_back
    return frame.f_globals.get("__name__", "").partition(".")[0] not in _TOLD_THE_TRUTH


def names_gpu(device: object) -> bool:
    if not isinstance(device, str | int | torch.device):
        return False
    found = torch.device("cuda", device) if isinstance(device, int) else torch.device(device)
    if found.type == "cuda" and found.index:
        raise DeviceError(f"the emulator stands in for one GPU, cuda:0, and there is no {found}")
    return bool(found.type == "cuda")


def _storage(tensor: torch.Tensor) -> Any:
    try:
        return tensor.untyped_storage() if tensor.is_cpu else None
    except (RuntimeError, NotImplementedError):  # sparse, or a wrapper of another tensor
        return None


def _is_on_gpu(tensor: torch.Tensor) -> bool:
    """One that no Python call made, such as a gradient, is taken to be."""
    return tensor.is_cpu and getattr(_storage(tensor), "is_on_emulated_gpu", True)


def _tensors(value: object) -> Iterator[torch.Tensor]:
    if isinstance(value, torch.Tensor):
        yield value
    elif isinstance(value, list | tuple) and not (value and isinstance(value[0], int | float)):
        for item in value:
            yield from _tensors(item)


def _placed(result: Any, on_gpu: bool) -> Any:
    """A view, or the result of an operation in place, stays where it was."""
    with torch._C.DisableTorchFunction():
        for tensor in _tensors(result):
            if (storage := _storage(tensor)) is not None:
                vars(storage).setdefault("is_on_emulated_gpu", on_gpu)
    return result


def _move(function: Any, tensor: torch.Tensor, *args: Any, **kwargs: Any) -> Any:
    device: object
    if function is _Tensor.cuda:
        device = args[0] if args else kwargs.get("device")
        device, args, kwargs = device or 0, (), {"memory_format": kwargs.get("memory_format")}
    elif function is _Tensor.cpu:
        device, args, kwargs = _CPU, (), {"memory_format": args[0] if args else kwargs.get("memory_format")}
    elif isinstance(like := args[0] if args else kwargs.get("other"), torch.Tensor):
        kwargs.pop("other", None)
        device, args = GPU if _is_on_gpu(like) else like.device, (like.dtype, *args[1:])
    elif args and not isinstance(args[0], torch.dtype):
        device, args = args[0], args[1:]
    else:
        device = kwargs.pop("device", None)
    was_on_gpu = _is_on_gpu(tensor)
    on_gpu = was_on_gpu if device is None else names_gpu(device)
    moved = _Tensor.to(tensor, _CPU if on_gpu else device, *args, **kwargs)
    if on_gpu != was_on_gpu and _storage(moved) is _storage(tensor):
        _placed(tensor, was_on_gpu)
        moved = moved.clone()
    return _placed(moved, on_gpu)


def _widened(value: object) -> object:
    is_half = isinstance(value, torch.Tensor) and value.dtype in (torch.float16, torch.bfloat16)
    return _Tensor.float(value) if is_half else value


def _call(function: Any, args: Sequence[Any], kwargs: Mapping[str, Any], by_program: bool) -> Any:
    if function in _MOVES:
        return _move(function, *args, **kwargs)
    inputs = list(_tensors([*args, *kwargs.values()]))
    if kwargs.get("pin_memory"):
        kwargs = {**kwargs, "pin_memory": False}
    if function is _Tensor.pin_memory:
        return _placed(args[0].clone(), False)
    if function is torch._C._nn._parse_to or function is torch.device:
        return function(*args, **kwargs)
    device = kwargs.get("device")
    if names_gpu(device):
        on_gpu, kwargs = True, {**kwargs, "device": _CPU}
    elif device is not None and not by_program:  # torch has read it off a tensor, and was told "cpu"
        on_gpu = True
    else:
        on_gpu = device is None and any(map(_is_on_gpu, inputs))
    is_autocast = on_gpu and torch.is_autocast_enabled("cpu") and kwargs.get("out") is None
    if is_autocast and getattr(function, "__name__", "") in _IN_FLOAT32:
        args, kwargs = [*map(_widened, args)], {name: _widened(value) for name, value in kwargs.items()}
    result = function(*args, **kwargs)
    if function in _CONVERSIONS and device is not None and (inputs or on_gpu):  # they may share memory
        return _move(_Tensor.to, _placed(result, any(map(_is_on_gpu, inputs))), device)
    return _placed(result, on_gpu)


class _EmulatedGpu(torch.overrides.TorchFunctionMode):  # type: ignore[misc]
    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if getattr(func, "__name__", "") in ("__get__", "__set__", "get_device"):
            if func in _ON_GPU and is_called_by_program() and _is_on_gpu(args[0]):
                return _ON_GPU[func]
            return func(*args, **kwargs or {})
        return _call(func, args, kwargs or {}, is_called_by_program())


def _with_emulated_gpu(function: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        with _EmulatedGpu():
            return function(*args, **kwargs)

    return call


def _on_default_device(self: Any, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
    """For `torch.set_default_device` and `with torch.device(...)`, whose mode may come first or last."""
    kwargs = kwargs or {}
    if func in torch.utils._device._device_constructors() and kwargs.get("device") is None:
        with torch._C.DisableTorchFunction():
            return _call(func, args, {**kwargs, "device": self.device}, True)
    return func(*args, **kwargs)


def imitate_placement() -> None:
    _EmulatedGpu().__enter__()
    autograd: Any = torch.autograd
    thread: Any = threading.Thread
    # A mode belongs to one thread, and is off inside the calls that it handles, `backward` among them.
    thread._bootstrap_inner = _with_emulated_gpu(thread._bootstrap_inner)
    autograd._engine_run_backward = _with_emulated_gpu(autograd._engine_run_backward)
    torch.utils._device.DeviceContext.__torch_function__ = _on_default_device
    from_numpy = torch.from_numpy
    torch.from_numpy = lambda ndarray: _placed(from_numpy(ndarray), False)
