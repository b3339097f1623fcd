"""Paged and packed attention, and the options that all three calls share."""

import ml_dtypes  # noqa: F401
import numpy as np
import pytest

import ptxkernels
from ptxkernels.flash import forward

torch = pytest.importorskip("torch")
pytestmark = pytest.mark.usefixtures("poisoned")


def exact(q, k, v, position, causal=False, scale=None, window=None, softcap=None, sinks=None):
    """One sequence of float64 (tokens, heads, size), whose first query is at `position`."""
    k, v = (each.repeat_interleave(q.shape[1] // k.shape[1], 1) for each in (k, v))
    scores = torch.einsum("qhd,khd->hqk", q, k) * (q.shape[2] ** -0.5 if scale is None else scale)
    scores = softcap * (scores / softcap).tanh() if softcap else scores
    ahead = torch.arange(len(k)) - torch.arange(len(q))[:, None] - position
    left, right = window if isinstance(window, tuple) else [(window or 10**6) - 1] * 2
    scores = scores.masked_fill((ahead < -left) | (ahead > (0 if causal else right)), -1e300)
    sink = torch.full((q.shape[1],), -1e200, dtype=float) if sinks is None else sinks
    scores = torch.cat([scores, sink[:, None, None].expand(-1, len(q), 1)], 2)
    return torch.einsum("hqk,khd->qhd", scores.softmax(2)[..., :-1], v), scores.logsumexp(2)


def bounds(lengths, start=0):
    return np.cumsum([start, *lengths], dtype="int32")


def wide(array):
    return torch.from_numpy(array.astype(float))


def assert_close(found, expected, tolerance):
    found, expected = found.detach().cpu().double(), expected.detach()
    expected = expected.masked_fill(expected < -1e199, -np.inf)
    size = float(expected.nan_to_num(0, 0, 0).abs().max())
    torch.testing.assert_close(found, expected, rtol=0, atol=tolerance * size)


def paged(samples, lengths, page, heads, size, dtype, first_used=None):
    """A shuffled cache with NaN in every unused slot; its table; and each sequence's keys."""
    width = -(-max(lengths) // page) + 1
    table = np.random.default_rng(0).permutation(len(lengths) * width).reshape(-1, width).astype("int32")
    cache, sequences = np.full((table.size, page, heads, size), np.nan, dtype), []
    for at, length in enumerate(lengths):
        sequences.append(samples.values((length, heads, size), dtype, at + size))
        used = np.arange(first_used[at] if first_used else 0, length)
        cache[table[at, used // page], used % page] = sequences[-1][used]
        table[at, -(-length // page) :] = 2**31 - 1
    return cache, table, sequences


@pytest.mark.parametrize(
    ("queries", "keys", "page", "cache_type", "options"),
    [
        (None, [1, 0, 70], 16, "bfloat16", {}),
        (None, [530, 3], 64, "float8_e4m3fn", {"k_scale": 0.5, "v_scale": np.float32([2, 3]), "sinks": True}),
        (None, [600], 5, "bfloat16", {"window": 530, "softcap": 2.0}),
        ([70, 1, 0], [200, 20, 9], 64, "bfloat16", {"window": 150, "sinks": True}),
        ([1, 80], [33, 140], 7, "bfloat16", {}),
    ],
)
def test_paged(samples, queries, keys, page, cache_type, options):
    counts, options = queries or [1] * len(keys), dict(options)
    if options.get("sinks"):
        options["sinks"] = samples.values((4,), "float32") + 3
    first_used = [max(0, n - m - options.get("window", n) + 1) for m, n in zip(counts, keys, strict=True)]
    (k, table, ks), (v, _, vs) = (paged(samples, keys, page, 2, d, cache_type, first_used) for d in (32, 16))
    cu = bounds(counts)
    q = samples.values((cu[-1] + 2 * bool(queries), 4, 32), "bfloat16")  # a server pads its batch
    out, lse = ptxkernels.paged_attention(
        q, k, v, table, np.int32(keys), cu if queries else None, return_lse=True, **options
    )
    k_scale, v_scale = (
        torch.as_tensor(options.pop(name, 1.0)).view(-1, 1) for name in ("k_scale", "v_scale")
    )
    options["sinks"] = wide(options["sinks"]) if "sinks" in options else None
    for at in np.nonzero(counts)[0]:
        rows, position = slice(cu[at], cu[at + 1]), keys[at] - counts[at]
        expected = exact(
            wide(q[rows]), wide(ks[at]) * k_scale, wide(vs[at]) * v_scale, position, True, **options
        )
        assert_close(wide(out[rows]), expected[0], 0.01)
        assert_close(wide(lse[:, rows]), expected[1], 1e-5)
    assert not out[cu[-1] :].any()


@pytest.mark.parametrize(("heads", "shares"), [(4, False), (40, True)])
def test_latent_sizes(samples, heads, shares):
    k, table, (keys,) = paged(samples, [40], 32, 1, 576, "float16")
    q, v = samples.values((1, heads, 576), "float16"), k[..., :512] if shares else (2 * k)[..., :512]
    out = ptxkernels.paged_attention(q, k, v, table, np.int32([40]))
    assert_close(wide(out), exact(wide(q), wide(keys), wide(keys)[..., :512] * (2 - shares), 39)[0], 0.002)


@pytest.mark.parametrize("page", [8, 64])
def test_wrong_tables_and_lengths_read_nothing_else(samples, page):
    room = np.full((4, page, 1, 16), np.nan, "float16")
    room[1:3] = 1
    table, lengths = (
        np.int64([[0, -1], [2, 2**32], [1, 0], [0, 1]]),
        np.int64([2 * page, 2 * page, 2**40, -5]),
    )
    q = np.zeros((4, 1, 16), "float16")
    out = ptxkernels.paged_attention(q, room[1:3], room[1:3], table, lengths)
    assert out[:, 0, 0].tolist() == [0.5, 0, 1, 0]
    out = ptxkernels.paged_attention(
        q, room[1:3], room[1:3], table, lengths, np.int32([-9, 3, 1, 2**31 - 1, 4])
    )
    assert np.isfinite(out).all()


@pytest.mark.parametrize(
    ("queries", "keys", "dtype", "options", "tolerance"),
    [
        ([70, 0, 9], [100, 5, 4], torch.float16, {"causal": True}, 3e-3),
        ([100, 3], [130, 0], torch.float32, {"window": (70, 3), "softcap": 3.0, "sinks": True}, 3e-6),
        ([5, 20], [9, 18], torch.float64, {"window": 7, "scale": 300.0, "sinks": True}, 1e-10),
        (40, 50, torch.bfloat16, {"causal": True, "window": 9, "softcap": 2.0, "sinks": True}, 2e-2),
    ],
    ids=["causal", "every option", "large scores", "dense"],
)
def test_results_and_gradients(samples, place, queries, keys, dtype, options, tolerance):
    is_dense, options = isinstance(queries, int), dict(options)
    cu_q, cu_k = ([0, queries], [0, keys]) if is_dense else (bounds(queries, 1), bounds(keys, 2))
    shapes = [(cu_q[-1] + (not is_dense), 2, 16), (cu_k[-1], 1, 16), (cu_k[-1], 1, 24), (2,)]
    drawn = [
        wide(samples.values(shape, "float32")).to(dtype) for shape in shapes[: 3 + options.pop("sinks", 0)]
    ]
    ours = [each.to(place, copy=True).requires_grad_() for each in drawn]
    theirs = [each.to(torch.float64, copy=True).requires_grad_() for each in drawn]
    given = {"sinks": ours[3] if ours[3:] else None, "return_lse": True, **options}
    if is_dense:
        out, lse = ptxkernels.attention(*(each.transpose(0, 1)[None] for each in ours[:3]), **given)
        out, lse = out[0].transpose(0, 1), lse[0]
    else:
        out, lse = ptxkernels.varlen_attention(
            *ours[:3], *(torch.tensor(x, device=place) for x in (cu_q, cu_k)), **given
        )
        assert not out[0].any() and not out[-1].any()
    weights, our_loss, their_loss = wide(samples.values(out.shape, "float16")).to(dtype), 0, 0
    for q_rows, k_rows in zip(map(slice, cu_q, cu_q[1:]), map(slice, cu_k, cu_k[1:]), strict=True):
        q, k, v = theirs[0][q_rows], theirs[1][k_rows], theirs[2][k_rows]
        if len(q):
            position, sinks = 0 if is_dense else len(k) - len(q), theirs[3] if theirs[3:] else None
            expected, expected_lse = exact(q, k, v, position, sinks=sinks, **options)
            assert_close(out[q_rows], expected, tolerance)
            assert_close(lse[:, q_rows], expected_lse, tolerance)
            our_loss += (out[q_rows] * weights[q_rows].to(place)).sum() + lse[:, q_rows].clamp(min=-1e9).sum()
            their_loss += (expected * weights[q_rows]).sum() + expected_lse.clamp(min=-1e9).sum()
    for pair in zip(
        torch.autograd.grad(our_loss, ours), torch.autograd.grad(their_loss, theirs), strict=True
    ):
        assert_close(*pair, tolerance)


def test_backward_function_agrees_with_dense(samples):
    grad, q, k, v = (samples.values((20, 1, 16), "float16", seed) for seed in range(4))
    packed = ptxkernels.varlen_attention_backward(grad, q, k, v, bounds([20]), bounds([20]), True)
    dense = ptxkernels.attention_backward(*(each.reshape(1, 1, 20, 16) for each in (grad, q, k, v)), True)
    np.testing.assert_allclose(np.ravel(packed), np.ravel(dense), atol=2e-3)


def test_calls_that_share_their_tiles_may_differ_in_the_type_of_their_bounds(samples):
    """On a GPU, a launch is pinned after its third call."""
    q, bounds = samples.values((9, 2, 16), "float16"), np.array([0, 2, 9], np.int32)
    first = ptxkernels.varlen_attention(q, q, q, bounds, bounds)
    for each in [bounds] * 3 + [bounds.astype(np.int64)]:
        np.testing.assert_array_equal(ptxkernels.varlen_attention(q, q, q, each, each), first)


def test_a_growing_dense_cache_compiles_and_plans_nothing(samples, place, monkeypatch):
    q, cache = samples.values((1, 2, 1, 48), "float16"), samples.values((1, 1, 577, 48), "float16")
    q, cache = (torch.from_numpy(each).to(place) for each in (q, cache))
    ptxkernels.attention(q, *[cache[:, :, :1].contiguous()] * 2)
    monkeypatch.setattr(type(forward.packed_kernel), "_draft", None)
    for keys in (2, 16, 577):
        if keys > 2:
            monkeypatch.setattr(ptxkernels.flash, "plan_forward", None)
        k = cache[:, :, :keys].contiguous()
        expected = exact(*(each[0].cpu().double().transpose(0, 1) for each in (q, k, k)), 0)[0]
        assert_close(ptxkernels.attention(q, k, k)[0].transpose(0, 1), expected, 0.002)
