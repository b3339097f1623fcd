"""The tile IR as text, for people to read."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ptxtile.ir import ops
from ptxtile.ir.nodes import Block, Function, Op, Value


def format_function(function: Function) -> str:
    names: dict[Value, str] = {
        value: argument.name
        for value, argument in zip(function.body.arguments, function.arguments, strict=True)
    }

    def used(values: Sequence[Value]) -> list[str]:
        return [names.setdefault(value, f"%{len(names)}") for value in values]

    def defined(values: Sequence[Value]) -> str:
        return ", ".join(f"{name}: {value}" for name, value in zip(used(values), values, strict=True))

    def lines(block: Block, indent: str) -> Iterator[str]:
        for op in block.ops:
            call = f"{op.kind}({', '.join(used(op.operands) + _attributes(op))})"
            yield f"{indent}{defined(op.results)}{' = ' * bool(op.results)}{call}  # line {op.span.line}"
            for region in op.regions:
                yield f"{indent}  region({defined(region.arguments)}):"
                yield from lines(region, indent + "    ")
        if block.yields:
            yield f"{indent}yield {', '.join(used(block.yields))}"

    return "\n".join(
        [f"kernel {function.name}({defined(function.body.arguments)}):", *lines(function.body, "  ")]
    )


def _attributes(op: Op) -> list[str]:
    if op.kind is ops.CONSTANT:
        return [repr(op["element"].decode(op["bits"]))]
    shown = op.attributes.items()
    return [
        f"{key}={value!r}" for key, value in shown if value is not None and key not in ("shape", "element")
    ]
