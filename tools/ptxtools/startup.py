"""Makes `import triton` give ptxtile, whatever the path holds. A `.pth` file runs this as Python starts.

Nothing else is imported until a program asks for Triton.
"""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False  # `typing` would add milliseconds to every start
if TYPE_CHECKING:
    from collections.abc import Iterator
    from importlib.machinery import ModuleSpec
    from typing import Any

VARIABLE = "PTXEDSL_AS_TRITON"  # 1 stands in, and 0 does not, even in an environment that is enabled
FOLDER = os.path.join(os.path.dirname(__file__), "as_triton")


class _Finder:
    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name != "triton":
            return None
        from importlib.machinery import PathFinder

        return PathFinder.find_spec(name, [FOLDER])

    @staticmethod
    def find_distributions(context: Any) -> Iterator[Any]:
        """Libraries read Triton's version before they import it."""
        if context.name == "triton":
            from ptxtile.compat.distribution import TritonDistribution

            yield TritonDistribution()


def stand_in() -> None:
    if _Finder not in sys.meta_path:
        sys.meta_path.insert(0, _Finder)


def step_aside() -> None:
    """For the commands that compare ptxtile with the real Triton, and for their children."""
    os.environ[VARIABLE] = "0"
    sys.meta_path[:] = [finder for finder in sys.meta_path if finder is not _Finder]


def pth_line(by_default: bool) -> str:
    """One that is left behind when ptxedsl is uninstalled does nothing."""
    wanted = f"os.environ.get({VARIABLE!r}, {str(int(by_default))!r}) == '1'"
    found = "__import__('importlib.util').util.find_spec('ptxtools')"
    return f"import os; {wanted} and {found} and __import__('ptxtools.startup').startup.stand_in()\n"
