"""`triton.backends.compiler`."""

from __future__ import annotations

from ptxtile.compat.signatures import DIVISIBILITY
from ptxtile.compat.target import GPUTarget
from ptxtile.plan import COMMON_DIVISOR

__all__ = ["BaseBackend", "GPUTarget"]


class BaseBackend:
    def __init__(self, target: GPUTarget) -> None:
        self.target = target

    @staticmethod
    def parse_attr(key: str) -> list[list[object]]:
        return [[DIVISIBILITY, COMMON_DIVISOR]] if "D" in key else []
