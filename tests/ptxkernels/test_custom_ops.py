"""The library under torch.compile and torch.autocast."""

import pytest

import ptxkernels as k
from ptxedsl import runtime

torch = pytest.importorskip("torch")


def tensors(*shapes, grad=True):
    torch.manual_seed(0)
    device = "cpu" if runtime.device().gpu is None else "cuda"
    return [torch.randn(shape, device=device, requires_grad=grad) for shape in shapes]


def layer(x, w, gain, bias):
    hidden = k.matmul(k.layer_norm(x, gain, bias), w, bias=bias, activation="gelu")
    heads = k.rms_norm(hidden, gain)[None]
    return k.softmax(k.attention(heads, heads[:, :1], heads[:, 1:], causal=True))


def compiled(function, **options):
    return torch.compile(function, fullgraph=True, backend="aot_eager", **options)


def test_a_compiled_layer_has_the_eager_results_and_gradients():
    *inputs, grad = tensors((2, 5, 16), (16, 16), 16, 16, (1, 2, 5, 16))
    results = compiled(layer, dynamic=True)(*inputs), layer(*inputs)
    got, expected = ((out, *torch.autograd.grad(out, inputs, grad)) for out in results)
    torch.testing.assert_close(got, expected, atol=0, rtol=0)


def test_the_calls_that_have_no_gradient_compile_with_their_eager_layouts():
    def calls(x, w, a, out):
        last = x.contiguous(memory_format=torch.channels_last)
        return (
            k.conv2d(last, w, stride=(2, 1), padding=1),
            k.conv2d(x[0], w, padding="same", dilation=2),
            k.matmul(a, a[0], scale_a=0.5),
            k.matmul(a, a, out),
            *k.layer_norm_backward(a, a, None, a[0])[::2],
        )

    def check(graph, examples):
        fakes = [each.meta["example_value"] for each in graph.graph.output_node().args[0]]
        layouts = [
            [(each.shape, each.stride(), each.dtype) for each in run] for run in (fakes, graph(*examples))
        ]
        assert layouts[0] == layouts[1]
        return graph

    inputs = tensors((1, 4, 5, 6), (3, 4, 3, 3), (8, 8), (8, 8), grad=False)
    got = torch.compile(calls, fullgraph=True, backend=check)(*inputs)
    torch.testing.assert_close(got, calls(*inputs[:3], torch.empty_like(inputs[3])), atol=0, rtol=0)
    assert got[3] is inputs[3]


def test_autocast_narrows_products_and_widens_rows():
    a, b = tensors((8, 8), (8, 8))
    plain = k.matmul(a, b)
    for dtype, wrap in ((torch.bfloat16, lambda function: function), (torch.float16, compiled)):
        with torch.autocast(a.device.type, dtype):
            product = wrap(k.matmul)(a, b)
            assert wrap(k.softmax)(product).dtype == k.matmul(a, b, out_dtype=a.dtype).dtype == torch.float32
        torch.testing.assert_close(product, k.matmul(a.to(dtype), b.to(dtype)), atol=0, rtol=0)
        (grad,) = torch.autograd.grad(product.sum(), a)
        torch.testing.assert_close(grad, b.sum(1).expand(8, 8), atol=0.05, rtol=0.02)
    assert torch.equal(k.matmul(a, b), plain)


def test_a_missing_derivative_is_refused_and_export_sees_the_operator():
    x, w = tensors((1, 2, 4, 4), (2, 2, 1, 1))
    with pytest.raises(Exception, match="conv2d has no backward pass"):
        torch.compile(lambda: k.conv2d(x, w), backend="aot_eager")()

    class Softmax(torch.nn.Module):
        def forward(self, x):
            return k.softmax(x)

    assert "ptxkernels.normalise" in str(torch.export.export(Softmax(), (x,), strict=False))


def test_the_serving_functions_compile_with_their_options(real_gpu):
    def trained(q, sinks, experts, bounds):
        out, logsumexp = k.varlen_attention(
            q, q, q, bounds, bounds, window=(2, None), sinks=sinks, return_lse=True
        )
        return k.grouped_matmul(out[:, 0], experts, bounds[1:]) * logsumexp[1, :, None]

    def served(q, weight, bounds):
        cache, table = q.view(2, 4, 2, 16), bounds[:2, None] * 0
        return k.matmul(k.paged_attention(q[:2], cache, cache, table, bounds[1:] // 2, v_scale=2.0), weight)

    inputs = tensors((8, 2, 16), 2, (2, 16, 16))
    bounds = torch.tensor([0, 3, 8], dtype=torch.int32, device=inputs[0].device)
    results = (function(*inputs, bounds) for function in (compiled(trained), trained))
    torch.testing.assert_close(
        *((out, *torch.autograd.grad(out.sum(), inputs)) for out in results), atol=1e-4, rtol=1e-4
    )
    q, weight = inputs[0].detach().half(), k.quantize(inputs[2].detach()[0].half(), "int8", None)
    assert torch.equal(compiled(served)(q, weight, bounds), served(q, weight, bounds))
