"""Python functions generated for one kernel, which make a launch cheap.

The *dispatcher* has the kernel's own signature, so Python binds the arguments. It looks up their
types and the constexprs in a table of *launchers*. A launcher serves one specialisation on one GPU: it
tests what that code assumes, fills one buffer and calls the driver. Whatever a launcher does not
recognise or cannot do, errors included, it leaves to the general launch by returning None.

The only text of the user's in this code is parameter names, which Python has parsed as identifiers.
"""

from __future__ import annotations

import functools
import os
import struct
import sys
from collections.abc import Callable, Hashable, Iterator, Sequence
from types import CellType
from typing import TYPE_CHECKING, Any

import attrs
import numpy as np

from ptxedsl.runtime import arrays, memory
from ptxedsl.runtime.devices import MAX_GRID, Launch
from ptxtile.ir import types
from ptxtile.launch import arguments
from ptxtile.launch.arguments import MISSING, Call, KernelParam, Leaf
from ptxtile.launch.options import ENVIRONMENT
from ptxtile.launch.parameters import GRID_AXES, encode_map, scalar_field
from ptxtile.launch.specialisation import Specialisation
from ptxtile.plan import Argument, HostValue, Slot, TensorMap, Term

if TYPE_CHECKING:
    from ptxedsl.runtime.gpu import GpuEntry

Launcher = Callable[..., Any]
_SHARED_OPTIONS = ("num_warps", "num_stages")  # a parameter with one of these names is the option too


class Namespace:
    """The objects that generated code refers to, under names that no parameter has."""

    def __init__(self) -> None:
        self.objects: dict[str, Any] = {"__name__": __name__}

    def __call__(self, value: Any) -> str:
        name = f"_ptx{len(self.objects)}"
        self.objects[name] = value
        return name

    def define(self, source: str, kernel: str) -> Launcher:
        exec(compile(source, f"<launcher of {kernel}>", "exec"), self.objects)
        function: Launcher = self.objects["launch"]
        function.__name__ = function.__qualname__ = kernel
        return function


def make_dispatcher(
    kernel: str, parameters: Sequence[KernelParam], table: dict[Hashable, Launcher], general: Launcher
) -> Launcher:
    """`general` gets the grid, the parameters' values, any surplus, the options, and the table's key."""
    refer = Namespace()
    type_of, attribute = refer(type), refer(getattr)
    # A miss in os.environ takes a microsecond, so go to the dict behind it.
    variable = refer(vars(os.environ)["_data"].get)
    declared: dict[bool, list[str]] = {False: [], True: []}
    key = [f"{variable}({os.environ.encodekey(name)!r})" for name in ENVIRONMENT]
    for parameter in parameters:
        name = parameter.name
        declared[parameter.is_keyword_only].append(
            f"{name}={refer(parameter.default if parameter.has_default else MISSING)}"
        )
        key += [
            f"{type_of}({name})",
            name if parameter.is_constexpr else f"{attribute}({name}, 'dtype', None)",
        ]
    names = [parameter.name for parameter in parameters]
    declared[True] += [f"{name}=None" for name in _SHARED_OPTIONS if name not in names]
    values = "".join(f"{name}, " for name in names)
    header = ["_ptx_grid", "/", *declared[False], "*_ptx_surplus", *declared[True], "**_ptx_options"]
    source = f"""
def launch({", ".join(header)}):
    _ptx_key = ({", ".join(key)}, num_warps, num_stages, (*_ptx_options.items(),) if _ptx_options else None)
    try:
        _ptx_launcher = {refer(table)}[_ptx_key]
    except {refer(Exception)}:
        pass
    else:
        if not _ptx_surplus and (_ptx_compiled := _ptx_launcher(_ptx_grid, {values})) is not None:
            return _ptx_compiled
    _ptx_options |= {{"num_warps": num_warps, "num_stages": num_stages}}
    return {refer(general)}(_ptx_grid, ({values}), _ptx_surplus, _ptx_options, _ptx_key)
"""
    return refer.define(source, kernel)


@attrs.frozen
class _Reader:
    """Expressions that ask an array, `{0}`, what `describe` would, without building the record."""

    address: str
    gpu: str
    span: str
    stream: Callable[[Namespace, int], str]


def _strided_span(array: Any) -> int:
    info = arrays.describe(array)
    if info.bounds[0] != info.address:
        raise ValueError("negative strides are left to the general launch")
    return info.span


def _torch_span(tensor: Any) -> int:
    last = 0
    for extent, stride in zip(tensor.shape, tensor.stride(), strict=True):
        last += (extent - 1) * stride
    span: int = (last + 1) * tensor.itemsize  # a tensor with no elements counts as contiguous
    return span


_READERS = {
    arrays.TORCH: _Reader(
        "{0}.data_ptr()",
        "{0}.get_device()",
        "{0}.nbytes if {0}.is_contiguous() else torch_span({0})",
        lambda refer, gpu: f"{refer(sys.modules['torch']._C._cuda_getCurrentRawStream)}({gpu})",
    ),
    arrays.CUPY: _Reader(
        "{0}.data.ptr",
        "{0}.data.device_id",
        "{0}.nbytes if {0}.flags.c_contiguous else strided_span({0})",
        lambda refer, gpu: f"{refer(sys.modules['cupy'].cuda.get_current_stream)}({gpu}).ptr",
    ),
    memory.OWN: _Reader("{0}.address", "{0}.gpu", "{0}.nbytes", lambda refer, gpu: "0"),
}


def has_launcher(call: Call) -> bool:
    """Whether the arrays are all on the GPU, and of one kind that a launcher can read."""
    frameworks = {arrays.FRAMEWORKS.get(type(leaf.given)) for leaf in call.arrays}
    on_gpu = all(leaf.value.gpu is not None for leaf in call.arrays)
    return on_gpu and len(frameworks) == 1 and frameworks <= _READERS.keys()


class LauncherSource:
    """Writes the launcher for calls like this one. In its code, `a3` is argument 3 and `s3` its span."""

    def __init__(self, specialisation: Specialisation, call: Call, launch: Launch, entry: GpuEntry) -> None:
        from ptxedsl.runtime.gpu import CONFIG_FORMAT

        self._refer = refer = Namespace()
        self._reader = _READERS[call.arrays[0].value.framework]
        self._specialisation, self._call, self._device = specialisation, call, entry.gpu
        compiled = specialisation.compiled
        plan, parameters = compiled.plan, compiled.kernel.params
        refer.objects.update(
            torch_span=_torch_span,
            strided_span=_strided_span,
            fingerprint=arguments.fingerprint,
            buffers=entry.buffers,
            pack=struct.Struct(CONFIG_FORMAT + compiled.parameters.format).pack_into,
            send=entry.gpu.launch_function,
            handle=entry.handle,
            send_in_context=entry.send,
            compiled=compiled,
        )
        values = "".join(f"v{parameter.num}, " for parameter in parameters)
        by_name = ", ".join(f"{parameter.name!r}: v{parameter.num}" for parameter in parameters)
        blocks = "x, y, z" if plan.programs_per_block == 1 else f"-(-x // {plan.programs_per_block}), y, z"
        in_range = f"0 < x <= {MAX_GRID[0]} and y and z"  # the driver refuses the rest
        if plan.persistent:
            blocks = f"min(x * y * z, {compiled.resident_blocks(entry.gpu)}), 1, 1"
            in_range = f"0 < y <= {MAX_GRID[1]} and 0 < z <= {MAX_GRID[2]} and 0 < x * y * z <= {MAX_GRID[0]}"
        stream = self._reader.stream(refer, entry.gpu.gpu) if launch.stream is None else launch.stream
        config = [blocks, *launch.block, launch.shared_bytes, stream, *entry.attributes(launch)]
        fields = ", ".join(map(str, [*config, *map(self._field, plan.slots)]))
        self.text = f"""
def launch(grid, {values}):
    try:
        {"; ".join(self._reads())}
        serves = {" and ".join(self._guards())}
    except Exception:
        serves = False
    if not serves:
        return otherwise and otherwise(grid, {values})
    if type(grid) is not tuple:
        grid = grid({{{by_name}}}) if callable(grid) else grid
    buffer, config, pointers = buffers.parts
    try:
        if len(grid) == 1:
            x, = grid
            y = z = 1
        else:
            x, y, z = (*grid, 1) if len(grid) == 2 else grid
        pack(buffer, 0, {fields})
    except Exception:
        return None
    if {in_range} and not (send(config, handle, pointers, None) and send_in_context()):
        return compiled
"""

    def define(self, otherwise: Launcher | None) -> Launcher:
        """`otherwise` is the launcher to try for calls that this one does not serve."""
        self._refer.objects["otherwise"] = otherwise
        return self._refer.define(self.text, self._specialisation.compiled.name)

    def _reads(self) -> Iterator[str]:
        for leaf in self._call.leaves:
            index, path = leaf.argument.index, leaf.path
            if leaf.argument.element.is_pointer:
                yield f"a{index} = {self._reader.address.format(path)}"
                yield f"s{index} = {self._reader.span.format(path)}"
            else:
                yield f"a{index} = {path}{'.item()' * isinstance(leaf.given, np.generic)}"

    def _guards(self) -> Iterator[str]:
        refer, compiled = self._refer, self._specialisation.compiled
        keyed = {f"v{each.num}" for each in compiled.kernel.params if each.is_constexpr}
        for constant in self._call.constants:
            if not arguments.is_exact(constant.value):
                yield f"fingerprint({constant.path}) == {refer(constant.fingerprint)}"
            elif constant.path not in keyed:
                yield f"type({constant.path}) is {refer(type(constant.value))}"
                yield f"{constant.path} == {refer(constant.value)}"
        multiples: dict[int, list[str]] = {}
        for assumed, leaf in zip(compiled.arguments, self._call.leaves, strict=True):
            if not leaf.path.isidentifier():  # the dispatcher's key covers only the parameters themselves
                yield f"type({leaf.path}) is {refer(type(leaf.given))}"
                if assumed.element.is_pointer:
                    yield f"{leaf.path}.dtype == {refer(leaf.given.dtype)}"
            yield from self._bounds(assumed, leaf)
            if assumed.index in compiled.plan.specialised and _has_divisor(assumed, leaf):
                if assumed.divisor >= (cap := self._specialisation.divisor_cap(assumed.index)):
                    multiples.setdefault(cap, []).append(f"a{assumed.index}")
                else:
                    yield f"a{assumed.index} & {2 * assumed.divisor - 1} == {assumed.divisor}"
            elif assumed.element.is_pointer:
                multiples.setdefault(assumed.element.target.bytes, []).append(f"a{assumed.index}")
        yield from (f"not ({' | '.join(names)}) & {divisor - 1}" for divisor, names in multiples.items())
        for (first, second), must in self._specialisation.overlaps.items():
            overlap = f"(a{first} < a{second} + s{second} and a{second} < a{first} + s{first})"
            yield overlap if must else f"not {overlap}"
        for binding in self._specialisation.bindings:
            owner = refer(binding.owner)
            is_cell = isinstance(binding.owner, CellType)
            held = f"{owner}.cell_contents" if is_cell else f"{owner}.get({refer(binding.name)})"
            yield f"{held} is {refer(binding.value)}"

    def _bounds(self, assumed: Argument, leaf: Leaf) -> Iterator[str]:
        element, value, parameter = assumed.element, f"a{assumed.index}", leaf.parameter
        if element.is_pointer:
            yield f"{self._reader.gpu.format(leaf.path)} == {self._device.gpu}"
            yield f"s{assumed.index} {'>=' if assumed.large else '<'} {arguments.large_span(element.target)}"
        elif assumed.is_one:
            yield f"{value} == 1"
        elif element.is_integer:
            held = arguments.integer_range(element)
            low, high = held.start, held.stop
            if (
                assumed.index in self._specialisation.compiled.plan.specialised
                and not parameter.do_not_specialize
            ):
                low, high = (0, high) if assumed.nonnegative else (low, 0)
                if assumed.divisor == 1 and parameter.declared is None:
                    yield f"{value} != 1"
            yield f"{low} <= {value} < {high}"
            if parameter.declared is None and element is not types.int32:
                narrower = arguments.integer_range(
                    arguments.INTEGER_TYPES[arguments.INTEGER_TYPES.index(element) - 1]
                )
                yield f"not {narrower.start} <= {value} < {narrower.stop}"

    def _field(self, slot: Slot) -> str:
        if isinstance(slot.source, HostValue):
            return "xyz"[GRID_AXES[slot.source]]
        if isinstance(slot.source, TensorMap):
            encode = functools.lru_cache(256)(functools.partial(encode_map, self._device, slot.source))
            strides = [" + ".join(map(_product, terms)) or "0" for terms in slot.source.strides]
            return f"{self._refer(encode)}({', '.join(strides)})"
        leaf, value = self._call.leaves[slot.source], f"a{slot.source}"
        element = leaf.argument.element
        if (
            element.is_pointer
            or slot.format in "fd"
            or (element.is_integer and element.is_signed == slot.format.islower())
        ):
            return value
        return f"{self._refer(scalar_field)}({slot.format!r}, {self._refer(element)}, {value})"


def _product(term: Term) -> str:
    return " * ".join([str(term.factor), *[f"a{index}" for index in term.arguments]])


def _has_divisor(assumed: Argument, leaf: Leaf) -> bool:
    element = assumed.element
    return (element.is_pointer or element.is_integer) and arguments.specialises_divisor(leaf.parameter)
