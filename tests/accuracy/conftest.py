"""Accuracy on biased and extreme data, against float64.

Every result has a fixed bound, and must also be no worse than its peers': torch everywhere, and Triton
on a GPU. `pytest tests/accuracy -rP` prints all the errors.
"""

import importlib.util
import math
import sys
from pathlib import Path

import pytest

from ptxedsl import runtime

SLACK = 1.5  # two right methods round differently


@pytest.fixture(scope="session")
def torch():
    return pytest.importorskip("torch")


@pytest.fixture(scope="session")
def on_gpu():
    return runtime.device().gpu is not None


@pytest.fixture(scope="session")
def place(torch, on_gpu):
    if on_gpu and not torch.cuda.is_available():
        pytest.skip("this torch cannot use the GPU")
    return "cuda" if on_gpu else "cpu"


@pytest.fixture(scope="session")
def compilers(tmp_path_factory, on_gpu):
    """The kernels of sources.py, under each compiler that can run them here."""
    has_triton = on_gpu and importlib.util.find_spec("triton") is not None
    text, modules = (Path(__file__).parent / "sources.py").read_text(), {}
    for name, package in [("ours", "ptxtile"), *[("Triton", "triton")] * has_triton]:
        path = tmp_path_factory.mktemp("sources") / f"accuracy_under_{package}.py"
        path.write_text(text.replace("ptxtile", package))
        spec = importlib.util.spec_from_file_location(path.stem, path)
        modules[name] = sys.modules[path.stem] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(modules[name])
    return modules


@pytest.fixture(scope="session")
def draw(torch, place):
    def draw(kind, shape, dtype, scale=1.0, seed=0):
        generator = torch.Generator(place).manual_seed(seed)
        normal, uniform = (
            make(shape, generator=generator, device=place, dtype=torch.float64)
            for make in (torch.randn, torch.rand)
        )
        values = {
            "normal": lambda: normal.clamp(-4, 4),
            "positive": lambda: uniform,
            "offset": lambda: 1 + normal / 64,
            "spread": lambda: normal.clamp(-4, 4) * 2 ** (-12 * uniform),
            "constant": lambda: torch.full_like(normal, 0.7),
        }[kind]()
        return (values * scale).to(dtype)

    return draw


class Judge:
    """Notes every result of a test that errs too much, so that a failure lists them all."""

    def __init__(self, name):
        self.name, self.failures = name, []

    @staticmethod
    def error(found, exact):
        """In norm, relative to the exact result. It is infinite if anything found is not finite."""
        size = float(exact.abs().max()) or 1.0
        error = float(((found.double() - exact) / size).norm() / ((exact / size).norm() or 1.0))
        return error if math.isfinite(error) else math.inf

    def __call__(self, case, results, exact, bound, floor):
        """`results` has "ours" and the peers'. An error under `floor` is too small to compare."""
        errors = {name: self.error(found, exact) for name, found in results.items()}
        ours, line = errors.pop("ours"), " ".join(f"{name} {error:.2e}" for name, error in errors.items())
        limit = min([bound, *(max(SLACK * error, floor) for error in errors.values())])
        line = f"{self.name} {case}: ours {ours:.2e} {line} (limit {limit:.2e})"
        print("ok " if ours <= limit else "BAD", line)
        if ours > limit:
            self.failures.append(line)

    def conclude(self):
        assert not self.failures, "\n".join(self.failures)


@pytest.fixture
def judge(request):
    return Judge(request.node.name.partition("[")[2].rstrip("]"))
