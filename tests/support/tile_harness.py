"""Runs a Python function of tiles as a kernel, so that a test can state an operation in one line."""

import ml_dtypes
import numpy as np

import ptxtile
import ptxtile.language as tl

bfloat16, float8_e4m3, float8_e5m2 = ml_dtypes.bfloat16, ml_dtypes.float8_e4m3fn, ml_dtypes.float8_e5m2


@ptxtile.jit
def traced(body: tl.constexpr, arguments):
    body(*arguments)


def launch(body, *arguments, grid=(1,), **options):
    return traced[grid](body, arguments, **options)


def positions(shape):
    """Each element's row-major position."""
    total = tl.to_tensor(0)
    for length in shape:
        total = tl.expand_dims(total, -1) * length + tl.arange(0, length)
    return total


def evaluate(function, *arrays, room=1 << 17, **options):
    """What `function` gives for tiles that hold `arrays`, in the types and shapes that it gave."""
    memory, layout, several = np.full(room, 0xAB, np.uint8), [], []

    def body(out, *pointers):
        tiles = [tl.load(at + positions(array.shape)) for at, array in zip(pointers, arrays, strict=True)]
        results, start = function(*tiles), 0
        layout.clear()
        several[:] = [isinstance(results, tuple | list)]
        for result in map(tl.to_tensor, results if several[0] else [results]):
            dtype = np.dtype(getattr(ml_dtypes, name := result.dtype.element.name, name))
            end = start + result.numel * dtype.itemsize
            assert end <= room
            tl.store((out + start).to(tl.pointer_type(result.dtype)) + positions(result.shape), result)
            layout.append((slice(start, end), dtype, result.shape))
            start = -(-end // 16) * 16

    launch(body, memory, *[np.array(array, order="C") for array in arrays], **options)
    results = [memory[part].view(dtype).reshape(shape) for part, dtype, shape in layout]
    return results if several[0] else results[0]


def assert_same(got, expected):
    """Equal in type, shape and value, signs of zeros included. Every NaN equals every other."""
    expected = np.asarray(expected)
    assert (got.dtype, got.shape) == (expected.dtype, expected.shape)
    if got.dtype.kind in "biu":
        np.testing.assert_array_equal(got, expected)
        return
    with np.errstate(invalid="ignore"):
        got, expected = got.astype(np.float64), expected.astype(np.float64)
    np.testing.assert_array_equal(got, expected)
    np.testing.assert_array_equal(np.signbit(got[got == 0]), np.signbit(expected[got == 0]))


def check(cases, *arrays, **options):
    """`cases` maps a name to a function of the tiles and the array that it must give. One launch."""
    results = evaluate(lambda *tiles: [make(*tiles) for make, _ in cases.values()], *arrays, **options)
    for (name, (_, expected)), got in zip(cases.items(), results, strict=True):
        try:
            assert_same(got, expected)
        except AssertionError as failure:
            raise AssertionError(f"{name}: {failure}") from None


def random(shape, dtype=np.float32, seed=0):
    generator = np.random.default_rng(seed)
    if np.dtype(dtype).kind in "iu":
        return generator.integers(np.iinfo(dtype).min, np.iinfo(dtype).max, shape, dtype, endpoint=True)
    return generator.random(shape) < 0.5 if dtype is bool else generator.standard_normal(shape).astype(dtype)


def small(shape, dtype, seed=0, low=-8, high=9):
    """Whole numbers, whose sums and products are exact in any order."""
    return np.random.default_rng(seed).integers(low, high, shape).astype(dtype)
