"""The user's own PTX, applied to each element."""

from __future__ import annotations

import math
import re
from typing import Any, Final

from ptxtile.ir import Shape, ops
from ptxtile.language import dtypes
from ptxtile.language.context import current, error
from ptxtile.language.promotion import broadcast_all
from ptxtile.language.shapes import reshaped
from ptxtile.language.tensors import checked_dtype, describe, flag, integer, tensor, to_tensor

MAX_PACK: Final = 256
_REGISTER_LETTERS: Final = "bchrlfd"
_IMMEDIATE_LETTERS: Final = ("n", "i")
# `$$` is a dollar, and `${:uid}` keeps labels apart, as each copy of the text does here by itself.
_PLACEHOLDER: Final = re.compile(r"\$(?:(\$)|(\d+)|\{(\d+)\}|\{:uid\})")
_COMMENT: Final = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)
_THREAD_INDEX: Final = re.compile(r"%(tid|laneid|warpid|lanemask_\w\w)\b")
# Instructions that all threads of a warp or block must reach, and those that act on the issuing thread.
_COLLECTIVE: Final = re.compile(
    r"(?<![\w.%$])(bar|barrier)\.|\b(activemask|griddepcontrol)\b|\.(sync|aligned)\b"
)
_THREAD_ORDERING: Final = re.compile(r"\b(fence|membar)\.[^;]*|\.(commit_group|wait_group|wait_all)\b")


def _runs_per_thread(code: str, shape: Shape, pack: int) -> bool:
    """Whether impure assembly must run in every thread, and not once for each element."""
    context, accesses_memory = current(), "[" in _THREAD_ORDERING.sub("", code)
    per_thread = bool(
        _COLLECTIVE.search(code)
        or _THREAD_INDEX.search(code)
        or (context.scalars_diverge and not shape)
        or (_THREAD_ORDERING.search(code) and not accesses_memory)
    )
    size = math.prod(shape)
    if accesses_memory and per_thread and size.bit_count() > 1:
        raise error(
            f"this assembly runs in every thread, so it would also act on the padding of {list(shape)}",
            "Use a tile whose lengths are powers of two.",
        )
    if accesses_memory and not per_thread and size % pack:
        raise error(
            f"impure assembly acts once on each element, but pack={pack} does not divide the {size} elements"
        )
    return per_thread or size % pack != 0


def _registers(operands: list[dtypes.dtype], pack: int) -> int:
    """Narrow elements share 32-bit registers; each wider one has its own."""
    widths = [operand.primitive_bitwidth for operand in operands]
    return sum(pack if bits >= 32 else -(-pack * bits // 32) for bits in widths)


def _spelled_out(text: str, immediates: dict[int, int]) -> str:
    def replacement(found: re.Match[str]) -> str:
        number = found[2] or found[3]
        return str(immediates.get(int(number), f"${number}")) if number else found[1] or "0"

    return _PLACEHOLDER.sub(replacement, text)


def inline_asm_elementwise(asm: Any, constraints: Any, args: Any, dtype: Any, is_pure: Any, pack: Any) -> Any:
    """Run PTX on `pack` elements of `args` at a time. `$0`, `$1`… are the results, then the inputs."""
    for text in (asm, constraints):
        if not isinstance(text, str):
            raise error(f"the assembly and its constraints must be strings, not {describe(text)}")
    count = checked_pack(pack)
    results = [checked_dtype(one) for one in (dtype if isinstance(dtype, tuple) else (dtype,))]
    given = args if isinstance(args, tuple | list) else (args,)
    inputs = broadcast_all(*map(to_tensor, given)) if given else []
    # What follows a ~ is clobbered: memory, which an impure call may touch anyway.
    written = [one.strip() for one in constraints.split(",") if one.strip()[:1] not in ("", "~")]
    outputs = _registers(results, count)
    expected = [True] * outputs + [False] * _registers([x.dtype for x in inputs], count)
    if [one.startswith("=") for one in written] != expected:
        raise error(
            f"the constraints {constraints!r} do not fit: the results fill {outputs} registers, "
            f"each marked with =, and then the arguments fill {len(expected) - outputs}"
        )
    letters = [one.lstrip("=&") for one in written]
    sources = [one for one, x in zip(given, inputs, strict=True) for _ in range(_registers([x.dtype], count))]
    immediates = {}
    for place, letter in enumerate(letters):
        if place >= outputs and letter in _IMMEDIATE_LETTERS:
            immediates[place] = integer(
                sources[place - outputs], f"an argument under the constraint {letter}"
            )
            letters[place] = "r"
        elif place >= outputs and letter in map(str, range(outputs)):
            if letters.count(letter) > 1:
                raise error(f"two arguments are tied to the result ${letter}")
        elif len(letter) != 1 or letter not in _REGISTER_LETTERS:
            raise error(
                f"{letter!r} is not a constraint",
                f"Use one of {', '.join(_REGISTER_LETTERS)} or, for an argument, n or a result's number.",
            )
    volatile, text = not flag(is_pure, "is_pure"), _spelled_out(asm, immediates)
    made = apply_assembly(inputs, results, count, volatile, text, constraints=tuple(letters))
    return made if isinstance(dtype, tuple) else made[0]


def checked_pack(pack: Any) -> int:
    count = integer(pack, "pack")
    if not 1 <= count <= MAX_PACK:
        raise error(f"pack must be from 1 to {MAX_PACK}, not {count}")
    return count


def apply_assembly(
    inputs: list[tensor],
    results: list[dtypes.dtype],
    count: int,
    volatile: bool,
    text: str,
    **attributes: Any,
) -> tuple[tensor, ...]:
    """Add the operation, on inputs of one shape."""
    code, shape = _COMMENT.sub(" ", text), inputs[0].shape if inputs else ()
    per_thread = volatile and _runs_per_thread(code, shape, count)
    if not shape and _THREAD_INDEX.search(code):
        current().scalars_diverge = True
    if volatile and not per_thread and count > 1 and (shape[-1] % count or count.bit_count() > 1):
        inputs = [reshaped(x, (x.numel // count, count)) for x in inputs]  # no group may hold padding
    values = current().add(
        ops.ASSEMBLY,
        *[x.handle for x in inputs],
        text=text,
        elements=tuple(result.element for result in results),
        pack=count,
        volatile=volatile,
        per_thread=per_thread,
        **attributes,
    )
    return tuple(reshaped(x, shape) for x in map(tensor, values, results))
