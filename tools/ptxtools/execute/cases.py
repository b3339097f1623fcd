"""Running snippets of PTX on a device, and comparing what two devices made of them.

A case is PTX text whose register names say what they are. `i0_f32` is the first input, with edge and random
values of that type; `inputs.KINDS` lists the letters of the other kinds of input. `o0_f32` is an
output and `t0_f32` a temporary. A case also has `thread`, `lane`, and three addresses: `tile`, of 32 KiB of
shared memory; `scratch`, of 16 KiB of global memory for its block; and `slot`, of 16 of those bytes.
"""

from __future__ import annotations

import functools
import re
import zlib
from collections.abc import Iterator, Sequence
from typing import Any

import attrs
import numpy as np

import ptxedsl
from ptxedsl.runtime.arrays import describe
from ptxedsl.runtime.backend import Device, Launch, Operand
from ptxedsl.types import TYPES, Kind, Type
from ptxtools.execute import inputs
from ptxtools.execute.inputs import Bits

BLOCK = 128
_SCRATCH = 16384
_NAME = re.compile(rf"\b([{''.join(inputs.KINDS)}ot])(\d+)_([a-z]\w+)")
_KERNEL = """.version 8.7
.target sm_90a
.address_size 64
.visible .entry cases(.param .u64 inputs, .param .u64 outputs, .param .u64 workspace) {cluster}
{{
.shared .align 1024 .b8 shared_tile[32768];
.reg .b32 thread, lane, tile, block;
.reg .b64 from, to, scratch, slot, word;
mov.u32 thread, %tid.x; mov.u32 lane, %laneid; mov.u32 block, %ctaid.x; mov.u32 tile, shared_tile;
ld.param.u64 from, [inputs]; ld.param.u64 to, [outputs]; ld.param.u64 scratch, [workspace];
add.u64 scratch, scratch, 255; and.b64 scratch, scratch, -256;
mad.wide.u32 scratch, block, {scratch}, scratch; mad.wide.u32 slot, thread, 16, scratch;
mad.lo.u32 block, block, {block}, thread;
mad.wide.u32 from, block, 8, from; mad.wide.u32 to, block, 8, to;
{body}
}}
"""
# (relative, absolute) differences between the H100 and correct rounding that PTX allows.
_APPROXIMATIONS = {
    r"(sin|cos)\.approx": (0, 2**-19),
    r"lg2\.approx": (2**-21, 2**-22),
    r"tanh\.approx.*bf16": (2**-7, 2**-8),
    r"tanh\.approx": (2**-10, 2**-24),
    r"ex2\.approx.*bf16": (2**-7, 0),
    r"ex2\.approx.*f16": (2**-9.9, 2**-24),
    r"approx\.ftz\.f64": (2**-19, 0),
    r"approx\.f64": (2**-51, 0),
    r"\.approx|div\.full": (2**-21.9, 2**-148),
}


@attrs.frozen
class Name:
    kind: str
    number: int
    type: Type

    def __str__(self) -> str:
        return f"{self.kind}{self.number}_{self.type.name}"

    @property
    def width(self) -> int:
        return 64 if self.kind == "w" else self.type.bits if self.kind in "iot" else max(self.type.bits, 32)

    @property
    def declared(self) -> str:
        return "pred" if self.type.kind is Kind.PREDICATE else f"b{self.width}"


@attrs.frozen
class Case:
    text: str
    threads: int = 2048
    alone: bool = False  # whether it needs the memory to itself

    @functools.cached_property
    def names(self) -> list[Name]:
        found = {
            Name(kind, int(number), TYPES[type]): None for kind, number, type in _NAME.findall(self.text)
        }
        return sorted(found, key=lambda name: name.number)

    @property
    def inputs(self) -> list[Name]:
        return [name for name in self.names if name.kind in inputs.KINDS]

    @property
    def outputs(self) -> list[Name]:
        return [name for name in self.names if name.kind == "o"]

    @functools.cached_property
    def tolerance(self) -> tuple[float, float] | None:
        return next(
            (room for pattern, room in _APPROXIMATIONS.items() if re.search(pattern, self.text)), None
        )

    def values(self) -> list[Bits]:
        seed = zlib.crc32(self.text.encode()) << 8
        return [
            inputs.values(name.kind, name.type, name.width, seed + position, position, self.threads)
            for position, name in enumerate(self.inputs)
        ]

    def canonical(self, results: Bits) -> Bits:
        """With every NaN the same, since PTX leaves their payloads open."""
        results = results.copy()
        for row, name in zip(results, self.outputs, strict=True):
            if name.type.kind is Kind.FLOAT:
                width = inputs.element_of(name.type).bits
                for lane, nans in enumerate(np.isnan(inputs.as_numbers(row, name.type)).T):
                    row[nans] |= np.uint64(((1 << width) - 1) << (lane * width))
        return results

    def differences(self, got: Bits, wanted: Bits) -> Any:
        """Which outputs of which threads disagree. Once a NaN's payload differs, all that follows may."""
        wrong = self.canonical(got) != self.canonical(wanted)
        excused = np.logical_or.accumulate((got != wanted) & ~wrong)
        if self.tolerance:
            for row, name in enumerate(self.outputs):
                ours, theirs = (inputs.as_numbers(bits[row], name.type) for bits in (got, wanted))
                wrong[row] &= ~self._close(ours, theirs, inputs.element_of(name.type)).all(axis=1)
        return wrong & ~excused if "// chained" in self.text else wrong

    def _close(self, ours: Any, theirs: Any, type: Type) -> Any:
        assert self.tolerance is not None
        relative, absolute = self.tolerance
        tiny, largest = inputs.limits(type)
        if ".ftz" in self.text:  # one may be flushed and the other just not
            absolute = max(absolute, tiny * (1 + relative))
        with np.errstate(all="ignore"):
            ours, theirs = (np.clip(x, -largest, largest) for x in (ours, theirs))
            return np.isclose(ours, theirs, rtol=relative, atol=absolute, equal_nan=True)


def module_text(cases: Sequence[Case]) -> str:
    lines, read, written = [], 0, 0
    for case in cases:
        pitch = 8 * case.threads
        lines += ["{", *(f".reg .{name.declared} {name};" for name in case.names)]
        for name in case.inputs:
            if name.declared == "pred":
                lines.append(f"ld.global.u64 word, [from+{read}]; setp.ne.u64 {name}, word, 0;")
            else:
                lines.append(f"ld.global.{name.declared} {name}, [from+{read}];")
            read += pitch
        lines.append(case.text)
        for name in case.outputs:
            if name.declared == "pred":
                lines.append(f"selp.u64 word, 1, 0, {name}; st.global.u64 [to+{written}], word;")
            else:
                lines.append(f"st.global.{name.declared} [to+{written}], {name};")
            written += pitch
        lines.append("}")
    cluster = ".reqnctapercluster 2" if any("barrier.cluster" in case.text for case in cases) else ""
    return _KERNEL.format(body="\n".join(lines), scratch=_SCRATCH, block=BLOCK, cluster=cluster)


def batches(cases: Sequence[Case]) -> Iterator[list[Case]]:
    """Those that can share a kernel, in order."""
    batch: list[Case] = []
    for case in cases:
        if batch and (case.alone or batch[0].alone or case.threads != batch[0].threads or len(batch) == 64):
            yield batch
            batch = []
        batch.append(case)
    if batch:
        yield batch


def run(batch: Sequence[Case], device: Device) -> list[Bits]:
    """For each case, a row for each output and a column for each thread."""
    threads, counts = batch[0].threads, [len(case.outputs) for case in batch]
    arrays: dict[str, Any] = {
        "inputs": np.array([*(row for case in batch for row in case.values()), np.zeros(threads, np.uint64)]),
        "outputs": np.zeros((sum(counts), threads), np.uint64),
        "workspace": np.zeros(threads // BLOCK * _SCRATCH + 256, np.uint8),
    }
    # As bytes, or the runtime would take random 64-bit words for a table of pointers.
    operands = [Operand(name, describe(array.view(np.uint8)), True) for name, array in arrays.items()]
    entry = device.load(ptxedsl.parse(module_text(batch))).entry("cases", (0, 8, 16), 24)
    launch = Launch(
        (threads // BLOCK, 1, 1), (BLOCK, 1, 1), 0, operands, lambda at: np.array(at, np.uint64).tobytes()
    )
    device.launch("cases", entry, launch)
    return np.split(arrays["outputs"], np.cumsum(counts)[:-1])
