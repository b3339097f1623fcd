"""`triton._utils`: paths into nested tuples."""

from __future__ import annotations

import functools
import operator
from collections.abc import Callable, Iterator
from typing import Any

Path = tuple[int, ...]


def get_iterable_path(nested: Any, path: Path) -> Any:
    return functools.reduce(operator.getitem, path, nested)


def find_paths_if(nested: Any, is_wanted: Callable[[Path, Any], bool]) -> list[Path]:
    def search(value: Any, path: Path) -> Iterator[Path]:
        if isinstance(value, list | tuple):
            for at, part in enumerate(value):
                yield from search(part, (*path, at))
        elif is_wanted(path, value):
            yield path

    return list(search(nested, ()))
