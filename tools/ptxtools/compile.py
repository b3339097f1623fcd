"""`ptxedsl compile`: a kernel's PTX and launch description, with no GPU."""

from __future__ import annotations

import ast
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from ptxtile.language import dtypes
    from ptxtile.launch.arguments import KernelParam
    from ptxtile.launch.compiled import CompiledKernel

_SIGNATURE_HELP = (
    "The arguments, with commas between, by position or as NAME=...: *fp16 for an array, i32 or fp32 for "
    "a number, a value for a constexpr. Add :16 to promise a multiple of 16, and to an integer that it "
    "is not negative; :1 promises the value 1. Annotations, defaults and an autotuner's first config "
    "give the rest."
)


def compile(
    kernel: Annotated[str, typer.Argument(metavar="FILE::KERNEL")],
    signature: Annotated[str, typer.Option("--signature", "-s", help=_SIGNATURE_HELP)] = "",
    target: Annotated[str, typer.Option(help="The architecture, from sm_75 up.")] = "sm_90a",
    num_warps: int = 4,
    num_stages: int = 3,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The PTX file; default KERNEL.ptx.")
    ] = None,
    ir: Annotated[bool, typer.Option("--ir", help="Print the tile IR.")] = False,
    explain: Annotated[bool, typer.Option("--explain", help="Say what each load and store became.")] = False,
) -> None:
    """Write a tile kernel's PTX, and beside it a JSON description of its launch. Needs no GPU."""
    import attrs

    from ptxtile import JITFunction, LaunchError
    from ptxtile.language.dtypes import of_element
    from ptxtile.launch.autotune import Autotuner, jit_function

    wrapper = _find(kernel)
    function = jit_function(wrapper)
    given = _split(signature, function.arg_names)
    tuned = wrapper.configs[0].kwargs if isinstance(wrapper, Autotuner) else {}
    values, parameters = {}, []
    for parameter in function.params:
        name = parameter.name
        if name in given:
            values[name], parameter = _example(parameter, given[name])
        elif name in tuned:
            values[name] = tuned[name]
        elif parameter.declared is not None:
            values[name], parameter = _typed(parameter, of_element(parameter.declared), "")
        elif parameter.has_default:
            parameter = attrs.evolve(parameter, do_not_specialize=True)
        else:
            raise typer.BadParameter(
                f"it gives nothing for {name}. {_form(function.params)}", param_hint="--signature"
            )
        parameters.append(parameter)
    ahead = JITFunction(function.fn, debug=function.debug)
    ahead.params = parameters
    options = {"target": target, "num_warps": num_warps, "num_stages": num_stages}
    try:
        compiled = ahead.warmup(**options | values)
    except LaunchError as error:  # whose line is ours, not the user's
        raise typer.BadParameter(error.problem) from None
    output = output or Path(f"{function.__name__}.ptx")
    description = output.with_name(f"{output.name.removesuffix('.ptx')}.json")
    output.write_text(compiled.asm["ptx"])
    description.write_text(json.dumps(describe_launch(compiled), indent=2) + "\n")
    if ir:
        print(compiled.asm["ir"])
    if explain:
        print(compiled.explain())
    print(f"Wrote {output} and {description}", file=sys.stderr)


def describe_launch(compiled: CompiledKernel) -> dict[str, Any]:
    """All that another program needs to launch the PTX, and what it must make sure of first."""
    import attrs

    from ptxtile.launch.arguments import large_span
    from ptxtile.plan import HostValue, TensorMap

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
    }


def _find(place: str) -> Any:
    import runpy
    import traceback

    import ptxtile

    file, separator, name = place.rpartition("::")
    if not separator or not Path(file).is_file():
        raise typer.BadParameter(f"there is no file {file}" if separator else "write it as FILE::KERNEL")
    ptxtile.install_as_triton()
    sys.path.insert(0, str(Path(file).parent))
    try:
        names = runpy.run_path(file, run_name=Path(file).stem)
    except Exception as error:
        lines = [
            frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == file
        ]
        where = f"{file}:{lines[-1]}" if lines else file
        raise typer.BadParameter(f"{where} raised {type(error).__name__}: {error}") from None
    kernels = {key: value for key, value in names.items() if isinstance(value, ptxtile.KernelInterface)}
    if name not in kernels:
        raise typer.BadParameter(f"{file} has no kernel {name}; it has {', '.join(kernels) or 'none'}")
    return kernels[name]


def _split(signature: str, names: list[str]) -> dict[str, str]:
    import re

    given = {}
    for position, item in enumerate(re.findall(r"(?:\([^()]*\)|[^,])+", signature)):
        name, _, text = (part.strip() for part in item.rpartition("="))
        name = name or (names[position] if position < len(names) else f"number {position + 1}")
        if name not in names or name in given:
            problem = "is given twice" if name in given else f"is not one of {', '.join(names)}"
            raise typer.BadParameter(f"argument {name} {problem}", param_hint="--signature")
        given[name] = text
    return given


def _example(parameter: KernelParam, text: str) -> tuple[Any, KernelParam]:
    """A value that the text describes, and the parameter specialised on no more than it promises."""
    from ptxtile.language import constexpr, dtypes

    name, _, promise = text.partition(":")
    try:
        dtype = dtypes.str_to_ty(name)
    except (KeyError, ValueError):
        try:
            return constexpr(ast.literal_eval(text)), parameter
        except (SyntaxError, ValueError):
            if parameter.is_constexpr:
                return text, parameter
            raise typer.BadParameter(
                f"{text!r} is no type such as *fp16 or i32", param_hint="--signature"
            ) from None
    if promise not in ("", "16") and (promise != "1" or not dtype.element.is_integer):
        raise typer.BadParameter(
            f"{text}: the promises are :16, and :1 for an integer", param_hint="--signature"
        )
    return _typed(parameter, dtype, promise)


def _typed(parameter: KernelParam, dtype: dtypes.dtype, promise: str) -> tuple[Any, KernelParam]:
    import attrs

    parameter = attrs.evolve(parameter, do_not_specialize=not promise, do_not_specialize_on_alignment=False)
    if parameter.is_constexpr or dtype.element.is_pointer:
        return dtype, parameter
    return int(promise or 0), attrs.evolve(parameter, declared=None if promise == "1" else dtype.element)


def _form(parameters: list[KernelParam]) -> str:
    items = [f"{each.name}={'VALUE' if each.is_constexpr else 'TYPE'}" for each in parameters]
    return f'Write "{", ".join(items)}", with types such as *fp16:16 and i32.'
