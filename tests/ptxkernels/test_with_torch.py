import runpy
from pathlib import Path

import pytest

import ptxkernels
from ptxedsl.runtime import LaunchError

torch = pytest.importorskip("torch")
F = torch.nn.functional

# Ours, torch's, and the shapes of the arguments.
CASES = {
    "matmul": (ptxkernels.matmul, torch.matmul, [(70, 200), (200, 40)]),
    "shared b": (ptxkernels.matmul, torch.matmul, [(3, 20, 40), (40, 24)]),
    "shared a": (ptxkernels.matmul, torch.matmul, [(20, 40), (3, 40, 24)]),
    "broadcast": (ptxkernels.matmul, torch.matmul, [(2, 1, 20, 40), (3, 40, 24)]),
    "vector a": (ptxkernels.matmul, torch.matmul, [(40,), (3, 40, 24)]),
    "vector b": (ptxkernels.matmul, torch.matmul, [(3, 24, 40), (40,)]),
    **{
        name: (
            lambda a, b, bias, name=name: ptxkernels.matmul(a, b, bias=bias, activation=name),
            lambda a, b, bias, activate=activate: activate(a @ b + bias),
            [(2, 20, 8), (8, 48), (48,)],
        )
        for name, activate in {
            "relu": F.relu,
            "gelu": F.gelu,
            "gelu_tanh": lambda x: F.gelu(x, approximate="tanh"),
            "silu": F.silu,
        }.items()
    },
    "softmax": (ptxkernels.softmax, lambda x: x.softmax(-1), [(3, 7, 333)]),
    "rms_norm": (ptxkernels.rms_norm, lambda x, w: F.rms_norm(x, (333,), w, 2**-23), [(21, 333), (333,)]),
    "layer_norm": (
        ptxkernels.layer_norm,
        lambda x, *w: F.layer_norm(x, (333,), *w),
        [(21, 333), (333,), (333,)],
    ),
    "attention": (
        lambda *qkv: ptxkernels.attention(*qkv, causal=True),
        lambda *qkv: F.scaled_dot_product_attention(*qkv, is_causal=True, enable_gqa=True),
        [(1, 2, 70, 32), (1, 1, 70, 32), (1, 1, 70, 32)],
    ),
}


def with_gradients(function, inputs, dtype):
    inputs = [each.to(dtype).requires_grad_() for each in inputs]
    result = function(*inputs)
    grad = torch.randn(result.shape, generator=torch.Generator().manual_seed(1)).bfloat16().to(result)
    return result.detach(), *torch.autograd.grad(result, inputs, grad)


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float32], ids=str)
@pytest.mark.parametrize("name", CASES)
def test_results_and_gradients_err_at_most_twice_as_much_as_torchs(place, name, dtype):
    ours, theirs, shapes = CASES[name]
    torch.manual_seed(0)
    inputs = [torch.randn(shape).to(place, dtype) for shape in shapes]
    runs = [with_gradients(*run) for run in ((ours, inputs, dtype), (theirs, inputs, dtype))]
    for found, peer, exact in zip(*runs, with_gradients(theirs, inputs, torch.float64), strict=True):
        assert (found.shape, found.dtype, found.device) == (peer.shape, peer.dtype, peer.device)
        assert (found - exact).norm() <= 2 * (peer - exact).norm()


def test_only_wanted_gradients_are_made_from_an_expanded_one(place):
    x, weight, bias = (torch.randn(shape, device=place) for shape in ((5, 40), (40,), (40,)))
    ptxkernels.layer_norm(x, weight, bias.requires_grad_()).sum().backward()
    assert x.grad is weight.grad is None and (bias.grad == 5).all()


def test_what_has_no_backward_pass_says_so(place):
    x, weight = torch.ones(1, 8, 4, 4, device=place), torch.ones(8, 8, 1, 1, device=place, requires_grad=True)
    with pytest.raises(ValueError, match="conv2d has no backward pass"):
        ptxkernels.conv2d(x, weight)
    with pytest.raises(ValueError, match="out="):
        ptxkernels.matmul(weight, weight, out=torch.empty_like(weight))
    with torch.no_grad():
        result = ptxkernels.conv2d(x.contiguous(memory_format=torch.channels_last), weight)
    assert (result == 8).all() and result.is_contiguous(memory_format=torch.channels_last)


def test_a_subclass_gets_its_own_kind_back_and_inference_mode_is_kept(place):
    class Marked(torch.Tensor):
        pass

    x = torch.ones(4, 8, device=place)
    for given in (x, x.as_subclass(Marked), x):
        result = ptxkernels.softmax(given)
        assert (type(result), result.device, result.is_inference()) == (type(given), x.device, False)
    with torch.inference_mode():
        assert ptxkernels.softmax(x).is_inference()


def test_the_transformer_block_example_agrees_with_torch(place):
    example = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "transformer_block.py"))
    errors = example["errors"](*example["random_block"](1, 24, 32, 2, place))
    assert len(errors) == 11 and all(ours <= 2 * theirs for ours, theirs in errors.values()), errors


def test_the_llama_example_agrees_with_torch(place, capsys):
    if place == "cuda":
        pytest.skip("on a GPU it also runs torch.compile, which takes minutes")
    runpy.run_path(str(Path(__file__).parents[2] / "examples" / "llama_decode.py"), run_name="__main__")
    assert capsys.readouterr().out.count("the logits differ") == 2  # it asserts by how little


@pytest.mark.parametrize(("name", "width"), [("rms_norm", 70), ("layer_norm", 2051)])
def test_norms_take_float32_weights_with_16_bit_rows(torch, place, name, width):
    torch.manual_seed(0)
    x, grad = torch.randn(2, 32, width, device=place).bfloat16()
    inputs = [x, *torch.randn(1 + (name == "layer_norm"), width, device=place)]
    ours, theirs = [each.requires_grad_() for each in inputs], [each.double() for each in inputs]
    found = getattr(ptxkernels, name)(*ours, eps=1e-5)
    exact = getattr(torch.nn.functional, name)(theirs[0], (width,), *theirs[1:], eps=1e-5)
    torch.testing.assert_close(found, exact.bfloat16())
    gradients = (torch.autograd.grad(each, ours, grad.to(each.dtype)) for each in (found, exact))
    torch.testing.assert_close(*gradients)


def check_both_ends(ours, theirs, x):
    found = ours(x)
    for part in (slice(4), slice(-4, None)):
        torch.testing.assert_close(
            found[part], theirs(x[part]), rtol=2e-2, atol=found[part].std().item() / 20
        )


def check_huge_arrays():
    huge = torch.randn(2**19 + 3, 4104, device="cuda", dtype=torch.bfloat16)
    small = torch.randn(4104, 64, device="cuda", dtype=torch.bfloat16) / 64
    filters = small[:72, :8].reshape(8, 72, 1, 1)
    check_both_ends(lambda x: ptxkernels.matmul(x, small), lambda x: x @ small, huge)
    check_both_ends(lambda x: ptxkernels.matmul(x, small[1:]), lambda x: x @ small[1:], huge[:, 1:])
    for width in (4104, 4099, 50257):
        rows = huge.view(-1)[: huge.numel() // width * width].view(-1, width)
        check_both_ends(ptxkernels.softmax, lambda x: x.softmax(-1), rows)
        check_both_ends(ptxkernels.layer_norm, lambda x: F.layer_norm(x, x.shape[1:]), rows)
    heads = huge.view(-1, 1, 57, 72)
    check_both_ends(
        lambda x: ptxkernels.attention(x, x, x), lambda x: F.scaled_dot_product_attention(x, x, x), heads
    )
    check_both_ends(
        lambda x: ptxkernels.conv2d(x, filters), lambda x: F.conv2d(x, filters), huge.view(-1, 72, 3, 19)
    )


def test_arrays_past_two_billion_elements(place):
    if place == "cpu" or torch.cuda.mem_get_info()[0] < 24 << 30:
        pytest.skip("needs a GPU with 24 GiB free")
    try:
        check_huge_arrays()
    finally:
        torch.cuda.empty_cache()


def test_a_lazily_negated_tensor_is_refused_though_its_layout_has_a_plan():
    z = torch.ones(2, 8, dtype=torch.complex64)
    ptxkernels.softmax(z.imag)
    with pytest.raises(LaunchError, match="resolve_neg"):
        ptxkernels.softmax(z.conj().imag)


def test_autograd_notices_that_out_was_overwritten():
    leaf, saved = torch.ones(16, 16, requires_grad=True), torch.ones(16, 16)
    loss = (leaf * saved).sum()
    ptxkernels.matmul(torch.ones(16, 16), torch.ones(16, 16), out=saved)
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        loss.backward()
    with torch.inference_mode():
        assert ptxkernels.matmul(saved, saved, out=torch.empty(16, 16))[0, 0] == 16**3


@pytest.mark.captures
def test_serving_calls_replay_with_new_lengths_and_routing(torch, place):
    if place != "cuda":
        pytest.skip("a CUDA graph needs a GPU")
    torch.manual_seed(0)
    q, cache, x, w_in, w_out = (
        torch.randn(shape, dtype=torch.bfloat16, device=place)
        for shape in [(40, 8, 64), (128, 16, 2, 64), (40, 256), (4, 256, 256), (4, 128, 256)]
    )
    keys, w_int4 = cache.flatten(0, 1), ptxkernels.quantize(w_in, "int4")

    def draw():
        ends = torch.randint(0, 41, (4,)).sort()[0]
        cu, ids = torch.cat([ends[:1] * 0, ends]), torch.randint(-1, 5, (40, 2))
        return [each.int().cuda() for each in (cu, torch.randint(40, 513, (4,)), torch.randperm(128), ids)]

    def step(cu, lengths, pages, ids):
        return [
            ptxkernels.paged_attention(q, cache, cache, pages.view(4, 32), lengths, cu),
            ptxkernels.paged_attention(q[:4], cache, cache, pages.view(4, 32), lengths),
            ptxkernels.varlen_attention(q, keys, keys, cu, cu * 9, True),
            ptxkernels.grouped_matmul(x, w_in, cu[1:]),
            ptxkernels.moe(x, w_int4, w_out, ids, x[:, :2]),
        ]

    indices, graph = draw(), torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        captured = step(*indices)
    for _ in range(5):
        for old, new in zip(indices, draw(), strict=True):
            old.copy_(new)
        graph.replay()
        assert all(map(torch.equal, captured, step(*indices)))
