"""A launch under TRITON_INTERPRET=1, which runs the kernel's own Python on `ptxtile.interpreter`."""

from __future__ import annotations

import functools
import inspect
import linecache
import traceback
from collections.abc import Callable, Container
from types import CodeType
from typing import Any

import numpy as np

from ptxedsl.errors import KernelFault
from ptxedsl.runtime import devices
from ptxedsl.runtime.backend import MAX_GRID
from ptxedsl.runtime.emulation import emulator_for
from ptxtile.diagnostics import CompilationError, CompileTimeAssertionFailure, Span
from ptxtile.frontend import DescriptorArgument, Source
from ptxtile.interpreter import numbers
from ptxtile.interpreter.blocks import Descriptor
from ptxtile.interpreter.errors import Fault, StaticAssertion, Stop
from ptxtile.interpreter.memory import CheckedMemory
from ptxtile.interpreter.scheduling import Scheduler
from ptxtile.interpreter.state import Running
from ptxtile.interpreter.tiles import Tile
from ptxtile.interpreter.translation import Translator
from ptxtile.ir import Block
from ptxtile.language import dtypes
from ptxtile.language.constants import same_sequence
from ptxtile.language.context import ACTIVE, Context
from ptxtile.launch.arguments import Call, Leaf
from ptxtile.launch.interface import Kernel
from ptxtile.launch.interpreted.arrays import HostCopies
from ptxtile.launch.interpreted.emulated import Emulation
from ptxtile.launch.options import LaunchOptions
from ptxtile.plan import Argument


def launch(kernel: Kernel, call: Call, grid: Any, chosen: LaunchOptions, jit: Callable[..., Any]) -> None:
    """`jit` makes the small kernels that run on the emulator what NumPy lacks."""
    extents = devices.extents(grid, "grid", MAX_GRID)
    with HostCopies(call.arrays) as copies:
        options = chosen.for_compiler(copies.gpu or emulator_for(None))
        memory = CheckedMemory(list(copies.arrays.values()), copies.find)
        translate = Translator(Source, Emulation(jit, options, memory.arrays))

        def value_of(given: Any) -> Any:
            if isinstance(given, Argument):
                return _scalar(call.leaves[given.index], copies)
            if isinstance(given, DescriptorArgument):
                parts = map(value_of, (given.base, given.shape, given.strides))
                return Descriptor(*parts, given.block_shape, given.padding)  # type: ignore[call-arg]
            return (
                same_sequence(given, list(map(value_of, given)))
                if isinstance(given, tuple)
                else translate(given)
            )

        function = translate(kernel)

        @functools.cache
        def arguments() -> inspect.BoundArguments:
            values = {name: value_of(given) for name, given in call.by_name.items()}
            return inspect.BoundArguments(kernel.signature, values)

        bound = functools.cache(lambda: functools.partial(function, *arguments().args, **arguments().kwargs))
        is_large = any(leaf.argument.large for leaf in call.arrays)
        run = Running(memory, extents, debug=options.debug, widens=is_large, f32_default=options.f32_default)
        run.translate = translate
        # The language's own functions of constexprs read the target and the options from this.
        token = ACTIVE.set(
            Context(
                Block(), kernel.span, options, lambda source, args, kwargs: translate(source)(*args, **kwargs)
            )
        )
        scheduler = Scheduler(lambda: bound()(), run)
        try:
            scheduler.run()
        except Stop as stop:
            error = _explained(stop, kernel, scheduler.failed, translate.codes)
            raise error.with_traceback(stop.__traceback__) from None
        except Exception as error:
            error.add_note(f"in program {scheduler.failed} of kernel {kernel.__name__}")
            raise
        finally:
            ACTIVE.reset(token)


def _scalar(leaf: Leaf, copies: HostCopies) -> Tile:
    element = numbers.named_type(dtypes.of_element(leaf.argument.element))
    if element.pointee:
        made = Tile(np.int64(leaf.value.address), element)
        made.origin = copies.arrays[leaf]
        return made
    made = Tile(numbers.literal(leaf.value, element), element)
    if element is numbers.FLOAT32 and not str(leaf.parameter.annotation).endswith("32"):
        made.exact = leaf.value
    return made


def _explained(stop: Stop, kernel: Kernel, program: tuple[int, ...], codes: Container[CodeType]) -> Exception:
    """The error that a compiled kernel gives for the same cause, at the user's line."""
    span = None
    for code, line in stop.lines or [
        (frame.f_code, at) for frame, at in traceback.walk_tb(stop.__traceback__)
    ]:
        if code in codes:
            span = Span(code.co_filename, line, caller=span)
    span = span or kernel.span
    if not isinstance(stop, Fault):
        return (CompileTimeAssertionFailure if isinstance(stop, StaticAssertion) else CompilationError)(
            span, str(stop)
        )
    lines, relation = [f"kernel {kernel.__name__}, program {program}: {stop}"], "at"
    while span:
        lines.append(
            f"  {relation} {span.file}:{span.line}: {linecache.getline(span.file, span.line).strip()}"
        )
        span, relation = span.caller, "called from"
    return KernelFault("\n".join(lines))
