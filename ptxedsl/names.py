"""Which names PTX takes, and which of them ptxas keeps for itself."""

from __future__ import annotations

import re

from ptxedsl import special
from ptxedsl.errors import PtxError

_IDENTIFIER = re.compile(r"[A-Za-z][A-Za-z0-9_$]*|[_$%][A-Za-z0-9_$]+")
_KEYWORDS = ("WARP_SZ", "function_name", "inlined_at", "__nv_ptx_builtin_ocg_")
# ptxas expands instructions such as div.s64 into calls of functions with these names.
_BUILT_IN_PREFIXES = ("__cuda_sm", "__cuda_cp_", "__cuda_reduxsync_", "__cuda_sanitizer_", "__cuda_scalar_")


def check_name(name: str) -> str:
    """Names are printed as they are, so nothing but an identifier may be one."""
    if not isinstance(name, str) or not _IDENTIFIER.fullmatch(name) or name in _KEYWORDS:
        raise PtxError(
            f"{name!r} is not a PTX name: use ASCII letters, digits, _ and $, no digit first, no keyword"
        )
    return name


def is_reserved(name: str, extern: bool = False) -> bool:
    """Whether ptxas has this name at module scope. A parameter, register or local variable may hide it."""
    if name == "A7" or name in special.BY_NAME:  # A7 is declared with the special registers
        return True
    return not extern and (name.startswith(_BUILT_IN_PREFIXES) or name == "__nv_reservedSMEM_offset_0_alias")


def check_unreserved(name: str, extern: bool = False) -> str:
    if is_reserved(check_name(name), extern):
        raise PtxError(f"ptxas reserves the name {name}: choose another")
    return name


def legal_name(text: str) -> str:
    """A name like this text that anything may have. A legal one with no $ or % stays as it is."""
    plain = re.sub(r"[^A-Za-z0-9_]", "_", text)
    is_legal = _IDENTIFIER.fullmatch(plain) and plain not in _KEYWORDS and not is_reserved(plain)
    return plain if is_legal else f"_{plain}_"
