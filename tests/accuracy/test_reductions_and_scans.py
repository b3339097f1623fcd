"""Reductions and scans of long axes, across a block's threads and within each thread."""

import numpy as np
import pytest

EXACT = {
    "sum": lambda x, axis: x.sum(axis, keepdims=True),
    "reduce": lambda x, axis: x.sum(axis, keepdims=True),
    "max": lambda x, axis: x.max(axis, keepdims=True),
    "min": lambda x, axis: x.min(axis, keepdims=True),
    "cumsum": lambda x, axis: x.cumsum(axis),
    "reversed cumsum": lambda x, axis: np.flip(np.flip(x, axis).cumsum(axis), axis),
    "associative_scan": lambda x, axis: x.cumsum(axis),
    "cumprod": lambda x, axis: x.cumprod(axis),
}
SCALES = {
    "float16": (4, 1e-4),
    "bfloat16": (1e33, 1e-33),
    "float32": (1e33, 1e-33),
    "float64": (1e300, 1e-300),
}
CASES = [
    (name, dtype)
    for name in EXACT
    for dtype in (SCALES if name in ("sum", "cumsum") else ["float32", "bfloat16"][: 1 + (name == "cumprod")])
]


@pytest.mark.parametrize(("shape", "axis"), [((1, 8192), 1), ((128, 64), 0)], ids=["row", "columns"])
@pytest.mark.parametrize(("name", "dtype"), CASES)
def test_along_an_axis(torch, compilers, draw, judge, name, dtype, shape, axis):
    cases = [("normal", 1), ("positive", 1), ("constant", 1), *(("positive", each) for each in SCALES[dtype])]
    dtype, programs = getattr(torch, dtype), 4
    eps = torch.finfo(dtype).eps
    for kind, scale in [("offset", 1)] if name == "cumprod" else cases:
        x, results = draw(kind, (programs, *shape), dtype, scale), {}
        for compiler, kernels in compilers.items():
            results[compiler] = torch.full_like(x, torch.nan)
            kernels.along[programs,](x, results[compiler], *shape, axis, name)
        longer = x.double().cpu().numpy().astype(np.longdouble)  # a float64 running sum errs more than ours
        exact = torch.from_numpy(EXACT[name](longer, axis + 1).astype(float, "C")).to(x.device).expand_as(x)
        # Every factor's rounding stays in a product, whatever the order.
        roundings = 1 if dtype.itemsize == 2 else shape[axis] ** 0.5 if name == "cumprod" else 8
        judge(
            f"{kind} × {scale}", results, exact, roundings * eps, eps / 2 if dtype.itemsize == 2 else 2 * eps
        )
    judge.conclude()
