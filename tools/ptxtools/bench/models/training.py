"""Trains one model under torch.compile with whatever `import triton` gives.

It prints the figures of its first steps as JSON, then times more steps for each line that it reads.
"""

from __future__ import annotations

import json
import statistics
import sys
import time
from typing import Any

import torch

from ptxtools.bench.models import networks

_CHECKED_STEPS, _TIMED_STEPS = 5, 20


def train(name: str, mode: str, seed: int) -> None:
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

    losses, seconds = zip(*[step() for _ in range(_CHECKED_STEPS)], strict=True)
    print(json.dumps({"losses": losses, "first_step_s": seconds[0]}), flush=True)
    for _ in sys.stdin:
        step_ms = 1000 * statistics.median(step()[1] for _ in range(_TIMED_STEPS))
        print(json.dumps({"step_ms": step_ms}), flush=True)


if __name__ == "__main__":
    train(sys.argv[1], sys.argv[2], int(sys.argv[3]))
