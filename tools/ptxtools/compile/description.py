"""The JSON that goes beside a kernel's PTX."""

from __future__ import annotations

from typing import Any

import attrs

from ptxtile.launch.arguments import large_span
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
    requirements: dict[str, dict[str, Any]] = {}
    for argument in arguments:
        needs = requirements[argument.name] = {"type": argument.element.name}
        if argument.is_one:
            needs["equals"] = 1
        elif argument.index in plan.specialised:
            needs |= {"multiple_of": argument.divisor} | ({"at_least": 0} if argument.nonnegative else {})
        if argument.element.is_pointer:
            needs |= {
                "bytes_below": large_span(argument.element.target),
                "written": argument.index in plan.written,
            }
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
        "must_not_overlap": [[arguments[index].name for index in pair] for pair in plan.disjoint],
        "must_not_wrap": [
            {"line": claim.line, "at_least": claim.floor}
            for at, claim in enumerate(plan.ranges.claims)
            if not plan.doubts >> at & 1
        ],
    }
