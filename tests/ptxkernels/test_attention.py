import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ptxkernels
from ptxkernels.flash import tiling
from ptxkernels.hardware import DeviceProperties
from ptxtile.targets.capabilities import capabilities

LENGTHS = st.sampled_from([37, 1, 2, 64, 71, 0])


def reference(grad, q, k, v, causal, scale):
    """The result, and the gradients of q, k and v."""
    group = q.shape[1] // k.shape[1]
    grad, q, k, v = (each.astype(float) for each in (grad, q, k.repeat(group, 1), v.repeat(group, 1)))
    scale = q.shape[3] ** -0.5 if scale is None else scale
    scores = q @ k.mT * scale
    if causal:
        scores = np.where(np.tri(*scores.shape[2:], dtype=bool), scores, -np.inf)
    weights = np.exp(scores - scores.max(-1, keepdims=True, initial=-np.inf))
    weights /= weights.sum(-1, keepdims=True)
    result = weights @ v
    score_grads = weights * (grad @ v.mT - (grad * result).sum(-1, keepdims=True)) * scale

    def by_key_head(x):
        return x.reshape(len(x), x.shape[1] // group, group, *x.shape[2:]).sum(2)

    return result, [score_grads @ k, by_key_head(score_grads.mT @ q), by_key_head(weights.mT @ grad)]


def check_both_ways(samples, grad, q, k, v, causal=False, scale=None):
    expected, gradients = reference(grad, q, k, v, causal, scale)
    dtype, roundings = q.dtype.name, 4 if q.itemsize == 2 else 64
    samples.check(ptxkernels.attention(q, k, v, causal, scale), expected, dtype, roundings)
    found = ptxkernels.attention_backward(grad, q, k, v, causal, scale)
    size = max(np.abs(each).max(initial=0) for each in gradients)
    for gradient, exact in zip(found, gradients, strict=True):
        samples.check(gradient, exact, dtype, roundings, size / 2)


def shapes(batch, heads, key_heads, length, keys, size, value_size):
    query, key = (batch, heads, length), (batch, key_heads, keys)
    return (*query, value_size), (*query, size), (*key, size), (*key, value_size)


def inputs(samples, dtype, *sizes):
    return [samples.values(shape, dtype, seed) for seed, shape in enumerate(shapes(*sizes))]


@settings(max_examples=9)
@given(
    data=st.data(),
    heads=st.sampled_from([(1, 1, 1), (2, 2, 1), (1, 2, 2), (0, 1, 1)]),
    lengths=st.tuples(LENGTHS, LENGTHS),
    sizes=st.sampled_from([(16, 16), (1, 1), (13, 40), (64, 64)]),
    dtype=st.sampled_from(["float16", "bfloat16", "float32", "float64"]),
    causal=st.booleans(),
)
def test_any_shape_and_strides(samples, data, heads, lengths, sizes, dtype, causal):
    arrays = [samples.view(data, shape, dtype) for shape in shapes(*heads, *lengths, *sizes)]
    check_both_ways(samples, *arrays, causal)


@pytest.mark.parametrize(
    ("length", "size", "causal"),
    [(192, 64, False), (150, 128, True), (70, 256, True), (130, 80, False), (70, 192, True)],
)
def test_several_blocks_and_large_heads(samples, target, length, size, causal):
    check_both_ways(samples, *inputs(samples, "bfloat16", 1, 2, 1, length, length, size, size), causal)


@pytest.mark.parametrize("size", [64, 128])
def test_the_tiles_of_long_sequences(samples, monkeypatch, size):
    tiles = tiling.forward(
        tiling.Head(size, 2), 128, 4096, False, DeviceProperties(132, capabilities("sm_90a"))
    )
    monkeypatch.setattr(tiling, "forward", lambda *_: tiles)
    grad, *qkv = inputs(samples, "bfloat16", 1, 1, 1, 300, 300, size, size)
    samples.check(ptxkernels.attention(*qkv, True), reference(grad, *qkv, True, None)[0], "bfloat16", 4)


def test_no_keys_give_zeros_whatever_the_layout(samples):
    q, k = samples.values((1, 1, 3, 5), "float16"), np.ones((1, 1, 5, 4), np.float16).mT[:, :, :0]
    assert not ptxkernels.attention(q, k, k).any()


def test_more_heads_than_run_together(samples):
    check_both_ways(samples, *inputs(samples, "float16", 2, 5, 5, 20, 20, 16, 16), causal=True)


@pytest.mark.parametrize("scale", [0.0, -0.3])
def test_any_scale(samples, scale):
    check_both_ways(samples, *inputs(samples, "float16", 1, 1, 1, 40, 128, 16, 16), scale=scale)


def test_gradients_after_a_split_of_the_keys(samples):
    check_both_ways(samples, *inputs(samples, "bfloat16", 1, 1, 1, 2, 520, 16, 16))


@pytest.mark.parametrize(("heads", "length", "keys"), [(8, 1, 1500), (4, 3, 1025)])
def test_decoding_splits_the_keys(samples, heads, length, keys):
    grad, q, k, v = inputs(samples, "bfloat16", 1, heads, 2, length, 1600, 32, 32)
    k, v = k[:, :, :keys], v[:, :, :keys]
    samples.check(ptxkernels.attention(q, k, v), reference(grad, q, k, v, False, None)[0], "bfloat16", 4)


def check_finite_and_close(samples, grad, q, k, v, causal=False, scale=None):
    """A gradient of the scores is a difference that may cancel, and is then multiplied by a huge q or k."""
    expected, gradients = reference(grad, q, k, v, causal, scale)
    dtype, roundings = q.dtype.name, 4 if q.itemsize == 2 else 64
    samples.check(ptxkernels.attention(q, k, v, causal, scale), expected, dtype, roundings)
    found = ptxkernels.attention_backward(grad, q, k, v, causal, scale)
    sizes = [float(np.abs(each).max()) * abs(scale or q.shape[3] ** -0.5) for each in (k, q)]
    for gradient, exact, size in zip(found, gradients, [*sizes, None], strict=True):
        samples.check(gradient, exact, dtype, roundings, size)


@pytest.mark.parametrize(("length", "keys", "causal"), [(70, 70, True), (20, 128, False), (2, 600, False)])
@pytest.mark.parametrize(
    ("dtype", "size"), [("float16", 1.5e4), ("bfloat16", 1e17), ("float32", 1e5), ("float64", 1e100)]
)
def test_the_best_key_wins_among_huge_scores(samples, dtype, size, length, keys, causal):
    grad, q, k, v = inputs(samples, "float64", 1, 2, 1, length, keys, 16, 16)
    arrays = [each.astype(dtype) for each in (grad, q.clip(-4, 4) * size, k.clip(-4, 4) * size, v)]
    for scale in (None, -0.7):
        check_finite_and_close(samples, *arrays, causal, scale)


@pytest.mark.parametrize(("length", "keys"), [(20, 70), (1, 600)])
@pytest.mark.parametrize("dtype", ["float16", "float32", "float64"])
def test_equal_scores_of_every_size_share_the_weight(samples, dtype, length, keys):
    """The sizes lie on both sides of those at which the kernels change their method."""
    grad, q, k, v = inputs(samples, dtype, 1, 1, 1, length, keys, 16, 16)
    powers = {"float16": [7, 10, 13, 14], "float32": [5, 13, 14, 60], "float64": [5, 28, 29, 500]}[dtype]
    for turn, power in enumerate(powers):
        q[...], k[...] = 2.0**power, (-1) ** turn * 1.25 * 2.0**power
        k[:, :, ::3] *= 2 ** (turn % 2 * 2 - 1)  # these lose
        check_finite_and_close(samples, grad, q, k, v)


@pytest.mark.parametrize("scale", [1e30, -1e30, 1e-42, 1e-60])
def test_extreme_scales(samples, scale):
    check_finite_and_close(samples, *inputs(samples, "bfloat16", 1, 1, 1, 20, 70, 16, 16), True, scale)


def test_only_the_heads_with_large_scores_are_done_again(samples):
    grad, q, k, v = inputs(samples, "bfloat16", 2, 2, 2, 40, 40, 16, 16)
    plain = ptxkernels.attention_backward(grad, q, k, v)
    q[1, 0, 33] *= 2**40
    found = ptxkernels.attention_backward(grad, q, k, v)
    samples.check(found[2], reference(grad, q, k, v, False, None)[1][2], "bfloat16", 4)
    for gradient, before in zip(found, plain, strict=True):
        np.testing.assert_array_equal(gradient[[0, 0, 1], [0, 1, 1]], before[[0, 0, 1], [0, 1, 1]])
