"""C's maths library and CUDA's intrinsics, under libdevice's names. Each is loaded when first used."""

import importlib
from collections.abc import Iterator
from typing import Any, Final

from ptxtile.language.extra.libdevice.primitives import FUNCTIONS

_MODULES: Final = ("exponentials", "intrinsics", "trigonometry", "exact", "special", "bessel")


def _load() -> Iterator[None]:
    for module in _MODULES:
        importlib.import_module(f"{__name__}.{module}")
        yield


def __getattr__(name: str) -> Any:
    if name == "__all__":
        return __dir__()
    if name not in (*_MODULES, "fits") and not name.startswith("_"):
        for _ in _load():
            if name in FUNCTIONS:
                return globals().setdefault(name, FUNCTIONS[name])
    raise AttributeError(f"libdevice has no function {name!r}", name=name)


def __dir__() -> list[str]:
    list(_load())
    return sorted(FUNCTIONS)
