"""Every way to differentiate a call gives torch's numbers or an error, and never a silent zero."""

import pytest

import ptxkernels

torch = pytest.importorskip("torch")
F, forward_ad = torch.nn.functional, torch.autograd.forward_ad


def with_epilogue(name, activate):
    return (
        lambda a, b, bias: ptxkernels.matmul(a, b, bias=bias, activation=name),
        lambda a, b, bias: activate(a @ b + bias),
        [(2, 3, 4), (4, 5), (5,)],
    )


# Ours, torch's, and the shapes of the arguments.
CASES = {
    "matmul": (ptxkernels.matmul, torch.matmul, [(3, 4), (4, 5)]),
    "broadcast": (ptxkernels.matmul, torch.matmul, [(2, 1, 3, 4), (3, 4, 5)]),
    "vector": (ptxkernels.matmul, torch.matmul, [(2, 3, 4), (4,)]),
    "relu": with_epilogue("relu", F.relu),
    "silu": with_epilogue("silu", F.silu),
    "softmax": (ptxkernels.softmax, lambda x: x.softmax(-1), [(3, 8)]),
    "rms_norm": (ptxkernels.rms_norm, None, [(3, 8), (8,)]),
    "layer_norm": (ptxkernels.layer_norm, None, [(3, 8), (8,), (8,)]),
    "attention": (ptxkernels.attention, None, [(1, 1, 3, 8)] * 3),
    "conv2d": (ptxkernels.conv2d, None, [(1, 2, 3, 3), (2, 2, 1, 1)]),
    "scaled": (lambda a, b: ptxkernels.matmul(a, b, scale_a=2.0), None, [(3, 4), (4, 5)]),
    "out": (lambda a, b: ptxkernels.matmul(a, b, a.new_empty(3, 5)), None, [(3, 4), (4, 5)]),
    "softmax_backward": (ptxkernels.softmax_backward, None, [(3, 8)] * 2),
    "rms_norm_backward": (lambda *x: ptxkernels.rms_norm_backward(*x)[0], None, [(3, 8), (3, 8), (8,)]),
    "attention_backward": (lambda *x: ptxkernels.attention_backward(*x)[0], None, [(1, 1, 3, 8)] * 4),
}
EVERY_ORDER = ("matmul", "broadcast", "vector", "relu")


def duals(inputs, only=None):
    return [
        forward_ad.make_dual(x, x.detach().cos()) if only in (None, at) else x for at, x in enumerate(inputs)
    ]


def forward(function, inputs):
    """With a tangent on each input alone, and on all. torch.no_grad() does not stop this mode."""
    with forward_ad.dual_level(), torch.no_grad():
        places = [*range(len(inputs)), None]
        return [forward_ad.unpack_dual(function(*duals(inputs, only))).tangent for only in places]


def reverse_over_reverse(function, inputs):
    """A gradient penalty. The loss is linear in the result, so the gradient that reaches it is a constant."""
    loss = function(*[x.requires_grad_() for x in inputs]).sum()
    grads = torch.autograd.grad(loss, inputs, create_graph=True)
    return torch.autograd.grad(loss + sum(each.square().sum() for each in grads), inputs)


def forward_over_reverse(function, inputs):
    with forward_ad.dual_level():
        inputs = duals([x.requires_grad_() for x in inputs])
        grads = torch.autograd.grad(function(*inputs).square().sum(), inputs)
        return [forward_ad.unpack_dual(each).tangent for each in grads]


def reverse_over_forward(function, inputs):
    with forward_ad.dual_level():
        result, tangent = forward_ad.unpack_dual(function(*duals([x.requires_grad_() for x in inputs])))
        return torch.autograd.grad(result.sum() + tangent.square().sum(), inputs)


def draw(shapes, place):
    torch.manual_seed(0)
    return [torch.randn(shape, dtype=torch.float64).to(place) for shape in shapes]


@pytest.mark.parametrize("mode", [forward, reverse_over_reverse, forward_over_reverse, reverse_over_forward])
@pytest.mark.parametrize("name", CASES)
def test_a_derivative_is_right_or_refused(place, name, mode):
    ours, theirs, shapes = CASES[name]
    ours(*draw(shapes, place))  # its plan must not serve the calls below
    if name in EVERY_ORDER or (mode is forward and theirs):
        torch.testing.assert_close(mode(ours, draw(shapes, place)), mode(theirs, draw(shapes, place)))
    else:
        with pytest.raises(ValueError, match=r"has no (second derivative|forward-mode|backward pass)"):
            mode(ours, draw(shapes, place))


@pytest.mark.parametrize("name", ["silu", "softmax", "layer_norm", "attention"])
def test_create_graph_alone_is_not_refused(place, name):
    function, _, shapes = CASES[name]
    inputs = [x.requires_grad_() for x in draw(shapes, place)]
    plain, kept = (
        torch.autograd.grad(function(*inputs).square().sum(), inputs, create_graph=each)
        for each in (False, True)
    )
    torch.testing.assert_close(kept, plain)


TRANSFORMS = {
    "grad": lambda f, x: torch.func.grad(lambda x: f(x).sum())(x),
    "jvp": lambda f, x: torch.func.jvp(f, (x,), (x,)),
    "vmap": lambda f, x: torch.func.vmap(f)(x[None]),
    "jacrev": lambda f, x: torch.func.jacrev(f)(x),
    "hessian": lambda f, x: torch.func.hessian(f)(x),
    "functionalize": lambda f, x: torch.func.functionalize(f)(x),
    "batched gradients": lambda f, x: torch.autograd.functional.jacobian(f, x, vectorize=True),
}


@pytest.mark.parametrize("transform", TRANSFORMS)
@pytest.mark.parametrize("name", ["matmul", "softmax", "attention"])
def test_torch_func_is_refused(place, name, transform):
    function, _, shapes = CASES[name]
    first, *rest = draw(shapes, place)
    function(first, *rest)
    with pytest.raises(ValueError, match="memory"):
        TRANSFORMS[transform](lambda x: function(x, *rest), first)
