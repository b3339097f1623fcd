"""`triton.language.core`: the whole language again, and what libraries use to extend it."""

from __future__ import annotations

from typing import Any, Final

from ptxtile import language
from ptxtile.language import *  # noqa: F403
from ptxtile.language.constants import aggregate, constexpr, constexpr_function, must_use_result, plain
from ptxtile.language.context import error
from ptxtile.language.dtypes import get_int_dtype
from ptxtile.language.promotion import type_of
from ptxtile.language.shapes import item

__all__ = [
    "CONSTEXPR_0",
    "builtin",
    "extern",
    "extern_elementwise",
    "get_int_dtype",
    "item",
    "must_use_result",
]
__all__ += language.__all__

CONSTEXPR_0: Final = constexpr(0)
# The language's functions are plain Python on tensors, so a library's own need nothing more.
builtin = extern = constexpr_function
_aggregate = aggregate
_unwrap_if_constexpr = plain


def extern_elementwise(
    lib_name: str, lib_path: str, args: Any, arg_type_symbol_dict: Any, is_pure: bool, _semantic: None = None
) -> Any:
    """Call one of libdevice's symbols, chosen by the arguments' types. Other bitcode cannot be linked."""
    from ptxtile.language.extra import libdevice

    args = plain(args)
    given = language.tuple(map(type_of, args))
    if given not in arg_type_symbol_dict:
        raise error(f"this external function does not take ({', '.join(map(str, given))})")
    symbol, result = arg_type_symbol_dict[given]
    stem = symbol.removeprefix("__nv_")
    for name in (stem, stem.removesuffix("f")) if stem != symbol else ():
        if hasattr(libdevice, name):
            return language.cast(getattr(libdevice, name)(*args), result)
    raise error(f"the symbol {symbol} would have to be linked from bitcode, which this compiler cannot do")
