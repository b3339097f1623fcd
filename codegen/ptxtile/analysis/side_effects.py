"""How often the user's impure assembly may run."""

from __future__ import annotations

from ptxtile.ir import Op, ops


def impure_assembly(op: Op) -> list[Op]:
    """The operation itself if it is impure assembly, or all such in its regions."""
    inside = [op, *(inner for region in op.regions for inner in region.walk())]
    return [each for each in inside if each.kind is ops.ASSEMBLY and each["volatile"]]


def runs_once_per_element(op: Op) -> bool:
    """Of an ASSEMBLY or a MAP. Any other runs in every thread that holds an element, padding too."""
    impure = impure_assembly(op)
    return bool(impure) and not any(each["per_thread"] for each in impure)
