"""The section that times building and parsing PTX, beside pyptx. It needs no GPU."""

from __future__ import annotations

import functools
import importlib.util
import time
from collections.abc import Callable
from typing import Any

import attrs

import ptxedsl
from ptxedsl import Address, Kernel, Module, f32
from ptxtools.bench.results import Row
from ptxtools.bench.sheet import Sheet

_STEP = 8  # instructions in one step of the program
_ROUNDS = 5


def ours(steps: int) -> Module:
    k = Kernel("chain")
    at, total = k.pointer("x"), k.register(f32)
    index = k.mov.u32(ptxedsl.special.tid.x)
    for step in range(steps):
        index = k.add.u32(index, step)
        inside = k.setp.lt.u32(k.shl.b32(index, 2), 4096)
        value = k.ld.global_.f32(Address(at, 4 * step))
        total = k.fma.rn.f32(k.mul.f32(value, 0.5), value, total)
        k.st.global_.f32(at, k.selp.f32(total, value, inside))
    return Module.of(k, target="sm_90a")


def theirs(steps: int) -> object:
    from pyptx import kernel, ptx, reg
    from pyptx.types import b32, f32, pred, u32, u64

    def chain() -> None:
        # The registers are reused, because pyptx takes longer over each new one than over the last.
        at, index, shifted, inside = map(reg.scalar, (u64, u32, b32, pred))
        value, half, total, chosen = map(reg.scalar, [f32] * 4)
        for step in range(steps):
            ptx.inst.add.u32(index, index, step)
            ptx.inst.shl.b32(shifted, index, 2)
            ptx.inst.setp.lt.u32(inside, shifted, 4096)
            ptx.inst.ld.global_.f32(value, ptx.addr(at, 4 * step))
            ptx.inst.mul.f32(half, value, 0.5)
            ptx.inst.fma.rn.f32(total, half, value, total)
            ptx.inst.selp.f32(chosen, total, value, inside)
            ptx.inst.st.global_.f32(ptx.addr(at), chosen)

    return kernel(arch="sm_90a")(chain).module()


def _best_rates(count: int, contenders: dict[str, Callable[[], object]]) -> dict[str, float]:
    """Thousands of instructions a second of processor time. The contenders take turns."""
    rates = dict.fromkeys(contenders, 0.0)
    for _ in range(_ROUNDS):
        for name, work in contenders.items():
            start = time.process_time()
            work()
            rates[name] = max(rates[name], count / (time.process_time() - start) / 1000)
    return rates


@attrs.frozen
class Case:
    verb: str
    steps: int

    @property
    def name(self) -> str:
        return f"{self.verb} {self.steps * _STEP} instructions"


def _measure(case: Case) -> Row:
    tools: dict[str, Callable[[Any], object]] = {"ours": ours if case.verb == "build" else ptxedsl.parse}
    if importlib.util.find_spec("pyptx"):
        from pyptx.parser import parse

        tools["pyptx"] = theirs if case.verb == "build" else parse
    given = case.steps if case.verb == "build" else str(ours(case.steps))
    rates = _best_rates(case.steps * _STEP, {name: functools.partial(tools[name], given) for name in tools})
    return Row(case.name, "k/s", "PTX", rates)


def measure(sheet: Sheet) -> None:
    cases = [Case(verb, steps) for steps in (250, 2500) for verb in ("build", "parse")]
    sheet.measure_each(cases, _measure, on_device=False)
