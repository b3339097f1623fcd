import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ptxkernels
from ptxkernels.flash import tiling
from ptxkernels.plans import DeviceProperties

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
    slopes = weights * (grad @ v.mT - (grad * result).sum(-1, keepdims=True)) * scale

    def by_key_head(terms):
        return terms.reshape(len(terms), terms.shape[1] // group, group, *terms.shape[2:]).sum(2)

    return result, [slopes @ k, by_key_head(slopes.mT @ q), by_key_head(weights.mT @ grad)]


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
    tiles = tiling.forward(tiling.Head(size, 2), 128, 4096, False, DeviceProperties(132, 232448, True))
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
