"""Trains one model under torch.compile with whatever `import triton` gives, and prints its figures."""

from __future__ import annotations

import json
import statistics
import sys
import time
from typing import Any

import torch

from ptxtools.bench.models import networks

_CHECKED_STEPS, _TIMED_STEPS = 5, 20


def train(name: str, mode: str, seed: int) -> dict[str, Any]:
    torch.manual_seed(seed)
    device = "cuda" if torch.cuda.is_available() else "cpu"
    network, inputs, classes = (each.to(device) for each in networks.build(name, device, device == "cpu"))
    optimiser = torch.optim.SGD(network.parameters(), lr=0.1)

    def loss_of(inputs: Any, classes: Any) -> Any:
        with torch.autocast(device, torch.bfloat16):
            return torch.nn.functional.cross_entropy(network(inputs).flatten(0, -2), classes)

    compiled = torch.compile(loss_of, mode=mode, fullgraph=True)

    def step() -> tuple[float, float]:
        started = time.perf_counter()
        optimiser.zero_grad()
        loss = compiled(inputs, classes)
        loss.backward()
        optimiser.step()
        return loss.item(), time.perf_counter() - started  # reading the loss waits for the whole step

    losses, seconds = zip(*[step() for _ in range(_CHECKED_STEPS + _TIMED_STEPS)], strict=True)
    step_ms = 1000 * statistics.median(seconds[_CHECKED_STEPS:])
    return {"losses": losses[:_CHECKED_STEPS], "first_step_s": seconds[0], "step_ms": step_ms}


if __name__ == "__main__":
    print(json.dumps(train(sys.argv[1], sys.argv[2], int(sys.argv[3]))))
