"""The JSON that goes beside a kernel's PTX."""

from __future__ import annotations

from typing import Any

import attrs

from ptxtile.launch import guards
from ptxtile.launch.compiled import CompiledKernel
from ptxtile.plan import HostValue, TensorMap


def describe_launch(compiled: CompiledKernel) -> dict[str, Any]:
    """All that another program needs to launch the PTX, and what it must make sure of first."""
    plan, arguments = compiled.plan, compiled.arguments
    parameters = []
    for slot, offset in zip(plan.slots, compiled.parameters.offsets, strict=True):
        entry: dict[str, Any] = {"offset": offset, "format": slot.format}
        if isinstance(slot.source, HostValue):
            parameters.append({"value": slot.source.value, **entry})
        elif isinstance(slot.source, TensorMap):
            parameters.append({"tensor_map": attrs.asdict(slot.source), **entry})
        else:
            parameters.append({"argument": arguments[slot.source].name, **entry})
    requirements: dict[str, dict[str, Any]] = {each.name: {"type": each.element.name} for each in arguments}
    needs = [requirements[each.name] for each in arguments]
    for each in arguments:
        if each.element.is_pointer:
            needs[each.index]["written"] = each.index in plan.written
    must_not_overlap, must_not_wrap = [], []
    for guard in guards.required(compiled.product.guards):
        match guard:
            case guards.IsOne(index):
                needs[index]["equals"] = 1
            case guards.InRange(index, low=0):
                needs[index]["at_least"] = 0
            case guards.MultipleOf(indices, divisor):
                for index in indices:
                    needs[index]["multiple_of"] = divisor
            case guards.SpanBelow(index, limit):
                needs[index]["bytes_below"] = limit
            case guards.Disjoint(first, second):
                must_not_overlap.append([arguments[first].name, arguments[second].name])
            case guards.IndicesInRange(ranges, failed):
                assumed = [each for at, each in enumerate(ranges.assumptions) if not failed >> at & 1]
                must_not_wrap += [{"line": each.line, "at_least": each.floor} for each in assumed]
            case guards.InRange() | guards.Not(guards.InRange()):
                pass  # the range of the integer's type, which is listed
            case _:
                raise NotImplementedError(f"the description has no key for {guard}")
    return {
        "entry": plan.entry,
        "target": compiled.options.target,
        "threads": plan.threads,
        "dynamic_shared_bytes": plan.shared_bytes,
        "programs_per_block": plan.programs_per_block,
        "persistent": plan.persistent,
        "cluster": plan.cluster,
        "parameters": parameters,
        "arguments": requirements,
        "must_not_overlap": must_not_overlap,
        "must_not_wrap": must_not_wrap,
    }
