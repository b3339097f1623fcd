"""Long sums by tl.dot, on tiles for wgmma (64 a side) and for mma.sync (32)."""

import pytest

# The operands' type, input_precision, a huge and a tiny scale, and the bound on the error.
# A long positive sum is off by many roundings: tensor cores cut each step toward zero, and "ieee" adds
# one term at a time.
TYPES = {
    "float16": ("float16", None, 1e4, 1e-6, 2e-4),
    "bfloat16": ("bfloat16", None, 1e16, 1e-15, 2e-4),
    "tf32": ("float32", "tf32", 1e16, 1e-15, 1e-3),
    "default float32": ("float32", None, 1e16, 1e-15, 1e-5),
    "tf32x3": ("float32", "tf32x3", 1e16, 1e-15, 1e-5),
    "ieee": ("float32", "ieee", 1e16, 1e-15, 3e-4),
    "float64": ("float64", None, 1e150, 1e-140, 5e-13),
    "e4m3": ("float8_e4m3fn", None, 100, 0.02, 1e-2),
    "e5m2": ("float8_e5m2", None, 1e4, 1e-4, 1e-2),
}
forms = pytest.mark.parametrize("added", [False, True], ids=["accumulator", "added"])
sides = pytest.mark.parametrize("side", [64, 32])


@pytest.fixture
def k(on_gpu):
    return 16384 if on_gpu else 2048


def run(compilers, name, out, *arguments):
    """The kernel's result under each compiler. `out` stands for a poisoned copy of itself."""
    results = {}
    for compiler, kernels in compilers.items():
        results[compiler] = out.new_full(out.shape, 12345)
        getattr(kernels, name)[1,](*[results[compiler] if each is out else each for each in arguments])
    return results


@forms
@sides
@pytest.mark.parametrize("name", TYPES)
def test_floats(torch, compilers, draw, judge, k, name, side, added):
    dtype, precision, huge, tiny, bound = TYPES[name]
    dtype = getattr(torch, dtype)
    cases = [("normal", 1), ("positive", 1), ("constant", 1), ("positive", huge), ("positive", tiny)]
    for kind, scale in cases:
        a, b = (draw(kind, (side, k), dtype, scale, seed) for seed in (0, 1))
        c = a.new_empty((side, side), dtype=torch.float64 if dtype.itemsize == 8 else torch.float32)
        results = run(compilers, "dot", c, a, b, c, k, side, 128 // dtype.itemsize, added, precision)
        judge(f"{kind} × {scale}", results, a.double() @ b.double().T, bound, 4 * torch.finfo(c.dtype).eps)
    judge.conclude()


@forms
@sides
def test_int8_is_exact(torch, compilers, draw, k, side, added):
    for kind, scale in [("normal", 31), ("positive", 127), ("constant", -128 / 0.7)]:
        a, b = (draw(kind, (side, k), torch.int8, scale, seed) for seed in (0, 1))
        c = a.new_full((side, side), 12345, dtype=torch.int32)
        compilers["ours"].dot[1,](a, b, c, k, side, 128, added, None)
        assert torch.equal(c.double(), a.double() @ b.double().T)


@forms
def test_dot_scaled(torch, compilers, draw, judge, k, added):
    side = 128
    for kind, lowest in [("normal", 123), ("positive", 123), ("positive", 170), ("positive", 75)]:
        a, b = (draw(kind, (side, k), torch.float8_e4m3fn, 1, seed) for seed in (0, 1))
        scales = [draw("positive", (side, k // 32), torch.uint8, 8, seed) + lowest for seed in (2, 3)]
        x, y = (
            values.double() * (2 ** (exponents.double() - 127)).repeat_interleave(32, 1)
            for values, exponents in zip((a, b), scales, strict=True)
        )
        c = a.new_empty((side, side), dtype=torch.float32)
        results = run(compilers, "scaled_dot", c, a, scales[0], b, scales[1], c, k, side, added)
        judge(f"{kind} × 2^{lowest - 127}", results, x @ y.T, 2e-4, 5e-7)
    judge.conclude()
