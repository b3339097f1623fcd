"""`triton.backends.compiler`."""

from __future__ import annotations

from ptxtile.compat.signatures import DIVISIBILITY, native_specialize_impl
from ptxtile.compat.target import GPUTarget
from ptxtile.plan import COMMON_DIVISOR

__all__ = ["BaseBackend", "GPUTarget"]


class BaseBackend:
    def __init__(self, target: GPUTarget) -> None:
        self.target = target

    @staticmethod
    def parse_attr(key: str) -> list[list[object]]:
        return [[DIVISIBILITY, COMMON_DIVISOR]] if "D" in key else []

    @staticmethod
    def get_arg_specialization(value: object, kind: str, align: bool = False) -> str:
        key = native_specialize_impl(None, value, False, True, align)[1]
        return "D" if key == "D" else ""
