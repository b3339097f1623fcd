"""Launching a hand-built or parsed kernel: `module.load()["name"][grid, block](*arguments)`."""

from __future__ import annotations

import functools
import math
import struct
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, cast

import numpy as np

from ptxedsl.operands import Variable
from ptxedsl.runtime import arrays, devices, tensor_reductions
from ptxedsl.runtime.array_maps import MAP_ALIGNMENT, MAP_BYTES, TensorMap
from ptxedsl.runtime.backend import (
    MAX_BLOCK,
    MAX_CLUSTER,
    MAX_GRID,
    Device,
    Entry,
    Extents,
    Launch,
    Operand,
    Program,
    lay_out,
)
from ptxedsl.runtime.errors import LaunchError
from ptxedsl.runtime.tensor_maps import TensorMapBytes
from ptxedsl.spaces import Space
from ptxedsl.types import Kind, Type

if TYPE_CHECKING:
    from ptxedsl.module import Function, Module

_FLOAT_FORMATS = {"f16": "<e", "f32": "<f", "f64": "<d"}


class LoadedModule(Mapping[str, "LoadedKernel"]):
    """A module's kernels by name. Its variables keep their values from launch to launch, on each device."""

    def __init__(self, module: Module) -> None:
        self.module = module
        self._programs: dict[Device, Program] = {}
        self._kernels = {name: LoadedKernel(self, kernel) for name, kernel in module.kernels.items()}
        device = devices.device()
        self.on(device)
        for kernel in self._kernels.values():  # the driver may not compile until a kernel is asked for
            kernel.on(device)

    def on(self, device: Device) -> Program:
        return self._programs.get(device) or self._programs.setdefault(device, device.load(self.module))

    def __getitem__(self, name: str) -> LoadedKernel:
        if name not in self._kernels:
            if name in self.module.variables:
                raise KeyError(f"{name} is a variable: use read({name!r}) and write({name!r}, values)")
            raise KeyError(f"the module has no kernel {name!r}; it has {', '.join(self) or 'none'}")
        return self._kernels[name]

    def read(self, name: str, dtype: Any = None) -> np.ndarray[Any, Any]:
        """A copy of a `.global` or `.const` variable on the current device, once earlier launches have ended.

        It has the variable's type and shape, or is flat and of `dtype`.
        """
        variable = self._variable(name)
        if dtype is not None and variable.size % np.dtype(dtype).itemsize:
            raise LaunchError(
                f"{name} has {variable.size} bytes, which is no whole number of {np.dtype(dtype)}"
            )
        data = bytearray(self.on(devices.device()).read(name, variable.size))
        if dtype is not None:
            return np.frombuffer(data, dtype)
        return np.frombuffer(data, _dtype_of(variable.type)).reshape(_shape_of(variable))

    def write(self, name: str, values: Any) -> None:
        """Set all of a variable. Numbers are converted to its type; a `.b` type takes an array's bytes."""
        variable = self._variable(name)
        is_raw = variable.type.kind is Kind.BITS and isinstance(values, np.ndarray | np.generic)
        if isinstance(values, bytes | bytearray):
            data = bytes(values)
        elif is_raw:
            data = values.tobytes()
        else:
            given, dtype = np.asarray(values), _dtype_of(variable.type)
            with np.errstate(invalid="ignore"):
                converted = given.astype(dtype) if given.dtype.kind in "biuf" else None
            if converted is None or (dtype.kind != "f" and not np.array_equal(converted, given)):
                raise LaunchError(
                    f"{name} is a {variable.type}, which cannot hold these {given.dtype} values"
                )
            data = converted.tobytes()
        if len(data) != variable.size:
            raise LaunchError(f"{name} has {variable.size} bytes, and these values have {len(data)}")
        self.on(devices.device()).write(name, data)

    def _variable(self, name: str) -> Variable:
        reachable = {
            each.name: each
            for each in self.module.variables.values()
            if each.space in (Space.GLOBAL, Space.CONST) and each.type.kind is not Kind.OPAQUE
        }
        if name not in reachable:
            raise KeyError(
                f"the module has no .global or .const variable {name!r}; "
                f"it has {', '.join(reachable) or 'none'}"
            )
        return reachable[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._kernels)

    def __len__(self) -> int:
        return len(self._kernels)


class LoadedKernel:
    def __init__(self, module: LoadedModule, function: Function) -> None:
        self.module, self.function, self.name = module, function, function.name
        self.parameters = cast(tuple[Variable, ...], function.parameters)
        self._offsets, self._size = lay_out([(each.size, each.alignment) for each in self.parameters])
        self._entries: dict[Device, Entry] = {}

    def __getitem__(self, shape: tuple[Any, Any]) -> Callable[..., None]:
        if not isinstance(shape, tuple) or len(shape) != 2:
            raise LaunchError(f"launch it as {self.name}[grid, block](...), each an integer or a tuple")
        grid = devices.extents(shape[0], "grid", MAX_GRID)
        block = devices.extents(shape[1], "block", MAX_BLOCK)
        self._check_block(block)
        if "reqnctapercluster" in self.function.directives:
            self._cluster(grid, None)
        return functools.partial(self._launch, grid, block)

    def __call__(self, *arguments: Any, **options: Any) -> None:
        raise LaunchError(f"a launch needs a grid and a block: write {self.name}[grid, block](...)")

    def on(self, device: Device) -> Entry:
        if device not in self._entries:
            self._entries[device] = self.module.on(device).entry(self.name, self._offsets, self._size)
        return self._entries[device]

    @functools.cached_property
    def _reductions(self) -> list[tensor_reductions.Reduction]:
        return tensor_reductions.find(self.function, self.module.module)

    def _check_block(self, block: Extents) -> None:
        directives = {name: (*values, 1, 1, 1)[:3] for name, values in self.function.directives.items()}
        if block != directives.get("reqntid", block):
            raise LaunchError(f"{self.name} requires a block of {directives['reqntid']}, not {block}")
        if math.prod(block) > (most := math.prod(directives.get("maxntid", block))):
            raise LaunchError(f"{self.name} allows {most} threads a block, not {math.prod(block)}")

    def _cluster(self, grid: Extents, given: Any) -> Extents | None:
        """The size that the launch must state, which it need not if the kernel does."""
        directives = self.function.directives
        fixed = directives.get("reqnctapercluster")
        required = None if fixed is None else (*fixed, 1, 1)[:3]
        chosen = None if given is None else devices.extents(given, "cluster", MAX_GRID)
        cluster = chosen or required
        if cluster is None:
            if "explicitcluster" in directives:
                raise LaunchError(
                    f"{self.name} must run in clusters, and has no .reqnctapercluster to size them: "
                    "give cluster="
                )
            return None
        if required not in (None, cluster):
            raise LaunchError(f"{self.name} requires clusters of {required}, not {cluster}")
        most = min(MAX_CLUSTER, *directives.get("maxclusterrank", (MAX_CLUSTER,)))
        if not 0 < (asked := math.prod(cluster)) <= most:
            raise LaunchError(f"a cluster can have {most} blocks, and {self.name} asks for {asked}")
        if any(blocks % size for blocks, size in zip(grid, cluster, strict=True)):
            raise LaunchError(
                f"{self.name} runs in clusters of {cluster}, which do not divide the grid {grid}"
            )
        return None if required else chosen

    def _launch(
        self,
        grid: Extents,
        block: Extents,
        *arguments: Any,
        shared_bytes: int = 0,
        stream: Any = None,
        cooperative: bool = False,
        cluster: Any = None,
    ) -> None:
        cluster = self._cluster(grid, cluster)
        if len(arguments) != len(self.parameters):
            names = ", ".join(parameter.name for parameter in self.parameters)
            raise LaunchError(
                f"{self.name}({names}) takes {len(self.parameters)} arguments, not {len(arguments)}"
            )
        if not isinstance(shared_bytes, int | np.integer) or shared_bytes < 0:
            raise LaunchError(f"shared_bytes must be a whole number of bytes, not {shared_bytes!r}")
        buffer, operands, pointer_offsets = bytearray(self._size), [], []
        maps: dict[int, TensorMap] = {}  # by offset
        for parameter, offset, value in zip(self.parameters, self._offsets, arguments, strict=True):
            try:
                if isinstance(value, TensorMap):
                    if parameter.size != MAP_BYTES or parameter.alignment < MAP_ALIGNMENT:
                        raise LaunchError(
                            f"a tensor map needs {MAP_BYTES} bytes that are aligned to {MAP_ALIGNMENT}"
                        )
                    operands.append(Operand(parameter.name, value.array, written=True))
                    pointer_offsets.append(offset)
                    maps[offset] = value
                elif arrays.is_array(value) and _holds_address(parameter):
                    operands.append(Operand(parameter.name, arrays.describe(value), written=True))
                    pointer_offsets.append(offset)
                else:
                    buffer[offset : offset + parameter.size] = _bytes_for(parameter, value)
            except LaunchError as error:
                raise LaunchError(f"argument {parameter.name} of {self.name}: {error.problem}") from None

        def pack(addresses: Sequence[int]) -> bytes:
            for offset, operand, address in zip(pointer_offsets, operands, addresses, strict=True):
                if offset not in maps:
                    struct.pack_into("<Q", buffer, offset, address)
                    continue
                try:
                    buffer[offset : offset + MAP_BYTES] = maps[offset].encode(device, address)
                except LaunchError as error:
                    raise LaunchError(f"argument {operand.name} of {self.name}: {error.problem}") from None
            return bytes(buffer)

        device = devices.device_for(operands, self.name)
        if cluster and device.native_target.number < 90:
            raise LaunchError(f"clusters need sm_90 or later, and {device.name} is {device.native_target}")
        for reduction in self._reductions:
            reduction.check([_as_checked(each) for each in arguments], operands, device)
        launch = Launch(
            grid,
            block,
            int(shared_bytes),
            operands,
            pack,
            devices.stream_handle(stream),
            cooperative,
            cluster=cluster,
        )
        device.launch(self.name, self.on(device), launch)


def _as_checked(value: Any) -> Any:
    if not isinstance(value, TensorMap):
        return value
    return TensorMapBytes(b"", value.array.address, is_typed=isinstance(value.element, Type))


def _dtype_of(type: Type) -> np.dtype[Any]:
    letter = {Kind.FLOAT: "f", Kind.SIGNED: "i"}.get(type.kind, "u")
    return np.dtype(f"<{letter}{min(type.bits // type.lanes // 8, 8)}")


def _shape_of(variable: Variable) -> tuple[int, ...]:
    parts = variable.element_size // _dtype_of(variable.type).itemsize  # of a vector, an f16x2 or a b128
    return variable.shape + (parts,) * (parts > 1)


def _holds_address(parameter: Variable) -> bool:
    return not parameter.shape and parameter.type.bits == 64 and parameter.type.kind is not Kind.FLOAT


def _bytes_for(parameter: Variable, value: Any) -> bytes:
    type, size = parameter.type, parameter.size
    is_record = isinstance(value, np.ndarray) and (value.dtype.names is not None or bool(parameter.shape))
    if is_record or isinstance(value, np.generic | bytes | bytearray):
        data = bytes(value) if isinstance(value, bytes | bytearray) else value.tobytes()
        if len(data) != size:
            raise LaunchError(
                f"the parameter has {size} bytes, and this {value.__class__.__name__} has {len(data)}"
            )
        return data
    if parameter.shape or parameter.vector > 1:
        raise LaunchError(f"expected {size} bytes or a NumPy record, not {value.__class__.__name__}")
    if isinstance(value, int | float) and type.name in _FLOAT_FORMATS:
        try:
            return struct.pack(_FLOAT_FORMATS[type.name], float(value))
        except OverflowError:
            raise LaunchError(f"{value} does not fit {type}") from None
    if isinstance(value, int) and type.kind is not Kind.FLOAT:
        low = 0 if type.kind is Kind.UNSIGNED else -(1 << type.bits - 1)
        high = (1 << type.bits - (type.kind is Kind.SIGNED)) - 1
        if not low <= value <= high:
            raise LaunchError(f"{value} does not fit {type}, which holds {low} to {high}")
        return (value % (1 << type.bits)).to_bytes(size, "little")
    wanted = "a number" if type.kind is Kind.FLOAT else "an integer"
    wanted = f"an array or {wanted}" if _holds_address(parameter) else wanted
    raise LaunchError(f"expected {wanted} for {type}, not {value.__class__.__name__}")


def load(module: Module) -> LoadedModule:
    """Make a module ready to run: the driver compiles it, or the emulator decodes it."""
    return LoadedModule(module)
