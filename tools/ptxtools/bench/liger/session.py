"""Liger under one compiler, inside a worker process."""

from __future__ import annotations

import collections
import functools
import importlib
import os
import statistics
import time
from typing import Any
from unittest import mock

import numpy as np
import torch
from numpy.typing import NDArray

import ptxtile
from ptxtools.bench import workspaces
from ptxtools.bench.compilers import load_sources
from ptxtools.bench.liger.operations import OPERATIONS, Inputs
from ptxtools.bench.liger.settings import Variant
from ptxtools.bench.workers import KernelRecord

_LONGEST_SKETCH = 1 << 18
_FLUSH_BYTES = 256 << 20
_LAUNCH_CYCLES = 1_000_000


class Session:
    def __init__(self, compiler: str, on_gpu: bool, configs: int, repeats: int, seed: int) -> None:
        self.on_gpu, self.repeats, self.seed = on_gpu, repeats, seed
        self.workspace = workspaces.for_this_machine(seed)
        if compiler == "ptxtile":
            ptxtile.install_as_triton()
        triton = importlib.import_module("triton")  # Liger sees only the patches that are made to this
        self._kernels: dict[str, KernelRecord] = collections.defaultdict(KernelRecord)
        self._seen: set[Any] = set()
        self._events: list[tuple[str, Any, Any]] | None = None
        if on_gpu:
            self._flush = torch.empty(_FLUSH_BYTES, dtype=torch.uint8, device="cuda")
            # What a compiler does once in a process is not any one kernel's cost.
            load_sources(compiler).scale_kernel[(1,)](self._flush, self._flush, 1, BLOCK=32)
        else:
            torch.set_num_threads(1)
        self._watch_launches(triton)
        _keep_few_configs(triton, configs)

    def check(
        self, operation: str, variant: Variant
    ) -> tuple[dict[str, NDArray[np.float64]], dict[str, KernelRecord]]:
        """A sketch of each output and gradient, and what each kernel took to compile."""
        self._kernels.clear()
        sketches = {name: _sketch(tensor) for name, tensor in self._run(operation, variant).items()}
        if self.on_gpu:
            torch.cuda.empty_cache()  # many workers share the card
        return sketches, dict(self._kernels)

    def time(self, operation: str, variant: Variant) -> dict[str, float]:
        """At equal precision: a float32 dot that names none is in tf32, as it is under Triton."""
        with mock.patch.dict(os.environ, TRITON_F32_DEFAULT="tf32"):
            return self._time(operation, variant)

    def _time(self, operation: str, variant: Variant) -> dict[str, float]:
        runs = collections.defaultdict(list)
        for _ in range(self.repeats + 1):
            events: list[tuple[str, Any, Any]] = []
            self._events = events
            try:
                self._run(operation, variant)
            finally:
                self._events = None
            torch.cuda.synchronize()
            for name in {name for name, _, _ in events}:
                runs[name].append(
                    1e3 * sum(start.elapsed_time(end) for each, start, end in events if each == name)
                )
        torch.cuda.empty_cache()
        return {name: statistics.median(times[1:]) for name, times in runs.items()}

    def _run(self, operation: str, variant: Variant) -> dict[str, Any]:
        inputs = Inputs(variant, self.on_gpu, self.seed)
        returned = OPERATIONS[operation](inputs)
        outputs = [
            each
            for each in (returned if isinstance(returned, tuple | list) else [returned])
            if torch.is_tensor(each)
        ]
        found = {f"output {at}": output.detach().clone() for at, output in enumerate(outputs)}
        if differentiable := [output for output in outputs if output.requires_grad]:
            torch.autograd.backward(differentiable, [torch.randn_like(output) for output in differentiable])
        return found | {
            f"gradient {at}": leaf.grad for at, leaf in enumerate(inputs.leaves) if leaf.grad is not None
        }

    def _watch_launches(self, triton: Any) -> None:
        run = triton.JITFunction.run

        def watched(kernel: Any, *args: Any, **kwargs: Any) -> Any:
            name = kernel.fn.__name__
            if self._events is not None:
                start, end = (torch.cuda.Event(enable_timing=True) for _ in range(2))
                self._flush.zero_()  # empties L2
                torch.cuda._sleep(_LAUNCH_CYCLES)  # so that the host's time to launch is not counted
                start.record()
                compiled = run(kernel, *args, **kwargs)
                end.record()
                self._events.append((name, start, end))
                return compiled
            started = time.perf_counter()
            compiled = run(kernel, *args, **kwargs)
            record = self._kernels[name]
            if compiled.hash not in self._seen:
                self._seen.add(compiled.hash)
                record.compile_ms = (record.compile_ms or 0) + 1e3 * (time.perf_counter() - started)
            tensors = {
                each.data_ptr(): each.nbytes for each in (*args, *kwargs.values()) if torch.is_tensor(each)
            }
            record.bytes += sum(tensors.values())
            return compiled

        triton.JITFunction.run = watched
        triton.JITFunction.__getitem__ = triton.KernelInterface.__getitem__  # which goes through `run`


def _keep_few_configs(triton: Any, count: int) -> None:
    """The same ones under both compilers, evenly spaced from the first."""
    autotune = triton.autotune

    @functools.wraps(autotune)
    def thinned(configs: list[Any], *args: Any, **kwargs: Any) -> Any:
        return autotune(configs[:: max(1, len(configs) // count)][:count], *args, **kwargs)

    triton.autotune = thinned


def _sketch(tensor: Any) -> NDArray[np.float64]:
    """A small tensor whole; of a large one, sums of runs of elements with seeded random signs.

    Every element counts, and the distance between two sketches estimates that between the tensors.
    """
    flat = tensor.detach().double().flatten()
    if flat.numel() > _LONGEST_SKETCH:
        run = -(-flat.numel() // _LONGEST_SKETCH)
        flat = torch.nn.functional.pad(flat, (0, -flat.numel() % run))
        generator = torch.Generator(flat.device).manual_seed(0)
        signs = (
            torch.randint(2, flat.shape, generator=generator, device=flat.device, dtype=torch.int8) * 2 - 1
        )
        flat = (flat * signs).view(-1, run).sum(1)
    return np.asarray(flat.cpu())
