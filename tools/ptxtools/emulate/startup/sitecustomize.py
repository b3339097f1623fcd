"""Python runs this as it starts, in every process under `ptxedsl run --emulate`."""

from __future__ import annotations

import importlib.machinery
import importlib.util
import os
import sys
from types import ModuleType
from typing import Any


class _AfterTorch:
    """Gives torch a stand-in for a GPU as soon as it has been imported, unless it has a real one."""

    def find_spec(self, name: str, path: Any, target: Any = None) -> importlib.machinery.ModuleSpec | None:
        if name != "torch":
            return None
        others = (finder.find_spec(name, path, target) for finder in sys.meta_path if finder is not self)
        spec: Any = next(filter(None, others), None)
        if spec is not None and spec.loader is not None:
            execute = spec.loader.exec_module

            def execute_and_imitate(module: ModuleType) -> None:
                execute(module)
                from ptxtools.emulate.torch_cuda import imitate_gpu

                imitate_gpu()

            spec.loader.exec_module = execute_and_imitate
        return spec  # type: ignore[no-any-return]


def _run_the_one_that_this_hides() -> None:
    here = os.path.dirname(__file__)
    later = [folder for folder in sys.path if os.path.abspath(folder) != here]
    spec = importlib.machinery.PathFinder.find_spec("sitecustomize", later)
    if spec is not None and spec.loader is not None:
        spec.loader.exec_module(importlib.util.module_from_spec(spec))


sys.meta_path.insert(0, _AfterTorch())
_run_the_one_that_this_hides()
