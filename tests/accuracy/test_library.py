"""Every function of ptxkernels, forward and backward, beside torch's."""

import pytest

import ptxkernels

torch = pytest.importorskip("torch")
F = torch.nn.functional

FLOATS = ["float16", "bfloat16", "float32", "float64"]
floats = pytest.mark.parametrize("dtype", [getattr(torch, name) for name in FLOATS], ids=FLOATS)


@pytest.fixture(autouse=True)
def float32_convolutions(monkeypatch):
    monkeypatch.setattr(torch.backends.cudnn, "allow_tf32", False)


def with_gradients(function, inputs, grad):
    inputs = [each.detach().requires_grad_(grad is not None) for each in inputs]
    result = function(*inputs)
    if grad is None:
        return [result]
    return [result.detach(), *torch.autograd.grad(result, inputs, grad.to(result.dtype))]


def compare(judge, case, ours, theirs, inputs, grad, roundings, exact=None):
    """`roundings` bounds the error of the result, and then those of the gradients."""
    eps = torch.finfo(inputs[0].dtype).eps
    found, peer = (with_gradients(function, inputs, grad) for function in (ours, theirs))
    wanted = with_gradients(exact or theirs, [each.double() for each in inputs], grad)
    for at, (mine, other, right) in enumerate(zip(found, peer, wanted, strict=True)):
        # In float64 torch is the reference, so only the bound applies.
        results = {"ours": mine} | ({"torch": other} if eps > 1e-10 else {})
        floor = eps / 2 if mine.itemsize == 2 else 4 * eps
        judge(
            f"{case}, {f'gradient {at}' if at else 'result'}", results, right, roundings[at > 0] * eps, floor
        )


def product_cases(dtype):
    huge, tiny = {"float16": (2, 1e-3), "float64": (1e150, 1e-140)}.get(str(dtype)[6:], (1e16, 1e-15))
    return [("normal", 1), ("positive", 1), ("spread", 1), ("positive", huge), ("positive", tiny)]


def product_shape(name, on_gpu, itemsize=1):
    if on_gpu:
        return {"broad": (2048, 2048, 16384), "medium": (320, 384, 16384), "skinny": (8, 1024, 32768)}[name]
    m, n, k = {"broad": (128, 128, 1024), "medium": (32, 64, 2048), "skinny": (4, 16, 8192)}[name]
    return (m, n, k) if itemsize <= 2 else (min(m, 32), min(n, 32), k // 8)  # float64 is slow to emulate


shapes = pytest.mark.parametrize("shape", ["broad", "medium", "skinny"])


@floats
@shapes
def test_matmul(draw, judge, on_gpu, dtype, shape):
    m, n, k = product_shape(shape, on_gpu, dtype.itemsize)
    roundings = {2: 0.5, 4: 16, 8: 64}[dtype.itemsize]
    for kind, scale in product_cases(dtype):
        inputs = [draw(kind, (m, k), dtype, scale), draw(kind, (k, n), dtype, scale, 1)]
        grad = draw(kind, (m, n), dtype, 1, 2) if scale == 1 and (on_gpu or shape == "medium") else None
        compare(judge, f"{kind} × {scale}", ptxkernels.matmul, torch.matmul, inputs, grad, [roundings] * 2)
    judge.conclude()


@shapes
@pytest.mark.parametrize("name", ["float16", "bfloat16", "tf32"])
def test_matmul_into_float32(draw, judge, request, on_gpu, name, shape):
    """The result's rounding does not hide the tensor cores' here."""
    m, n, k = product_shape(shape, on_gpu)
    dtype, is_tf32 = getattr(torch, name, torch.float32), name == "tf32"
    torch.set_float32_matmul_precision("high" if is_tf32 else "highest")
    request.addfinalizer(lambda: torch.set_float32_matmul_precision("highest"))
    for kind in ("normal", "positive"):
        a, b = draw(kind, (m, k), dtype), draw(kind, (n, k), dtype, 1, 1).T
        precision = "tf32" if is_tf32 else "float32"
        results = {"ours": ptxkernels.matmul(a, b, out_dtype=torch.float32, precision=precision)}
        if on_gpu:
            results["torch"] = a @ b if is_tf32 else torch.mm(a, b, out_dtype=torch.float32)
        judge(kind, results, a.double() @ b.double(), 1e-3 if is_tf32 else 2e-4, 5e-5 if is_tf32 else 5e-7)
    judge.conclude()


@shapes
def test_matmul_of_8_bit_floats(draw, judge, on_gpu, shape):
    m, n, k = product_shape(shape, on_gpu)
    for kind, scale in [
        ("normal", 1),
        ("positive", 1),
        ("constant", 1),
        ("positive", 400),
        ("positive", 0.02),
    ]:
        a, b = (draw(kind, (rows, k), torch.float8_e4m3fn, scale, seed) for seed, rows in enumerate((m, n)))
        results = {"ours": ptxkernels.matmul(a, b.T, out_dtype=torch.float32)}
        if on_gpu and torch.cuda.get_device_capability() >= (8, 9):
            one = torch.ones((), device=a.device)
            results["torch"] = torch._scaled_mm(a, b.T, one, one, out_dtype=torch.float32)
        judge(f"{kind} × {scale}", results, a.double() @ b.double().T, 1e-3, 5e-7)
    judge.conclude()


@floats
@pytest.mark.parametrize("channels_last", [False, True], ids=["NCHW", "NHWC"])
def test_conv2d(draw, judge, on_gpu, dtype, channels_last):
    images, channels, side, filters = (64, 1024, 14, 256) if on_gpu else (1, 64 // dtype.itemsize, 5, 16)
    layout = torch.channels_last if channels_last else torch.contiguous_format
    roundings = {2: 0.5, 4: 16, 8: 64}[dtype.itemsize]
    for kind, scale in product_cases(dtype):
        x = draw(kind, (images, channels, side, side), dtype, scale).contiguous(memory_format=layout)
        weight = draw(kind, (filters, channels, 3, 3), dtype, scale, 1)
        compare(judge, f"{kind} × {scale}", ptxkernels.conv2d, F.conv2d, [x, weight], None, [roundings])
    judge.conclude()


def exact_norm(centred, eps):
    """Rows are first scaled by a power of two, so that no square overflows or vanishes."""

    def norm(x, weight, bias=0):
        unit = 2 ** x.detach().abs().amax(-1, keepdim=True).log2().floor().clamp(min=-400)
        x = x / unit
        for _ in range(2 * centred):  # the second time removes the rounding error of the first mean
            x = x - x.mean(-1, keepdim=True)
        return x * (x.square().mean(-1, keepdim=True) + eps / unit / unit).rsqrt() * weight + bias

    return norm


def extreme_scales(dtype):
    """Squares that overflow, sums that overflow, and squares that vanish."""
    return {"float16": (1e3, 1.5e4, 1e-3), "float64": (1e160, 1e305, 1e-100)}.get(
        str(dtype)[6:], (1e20, 1e36, 1e-25)
    )


@floats
@pytest.mark.parametrize("width", [1000, 40_003])
@pytest.mark.parametrize("name", ["rms_norm", "layer_norm"])
def test_norms(draw, judge, on_gpu, name, width, dtype):
    height, (large, huge, tiny) = 512 if on_gpu else 1 if width > 1000 else 4, extreme_scales(dtype)
    cases = [("normal", 1), ("positive", 1), ("offset", 100), ("normal", large), ("positive", huge)]
    for kind, scale, eps in [
        *((*case, 1e-5) for case in cases),
        ("normal", tiny, 1e-5),
        ("normal", tiny, 0.0),
    ]:
        vectors = [draw("offset", (width,), dtype, 1, seed) for seed in range(1, 2 + (name == "layer_norm"))]
        compare(
            judge,
            f"{kind} × {scale}, eps {eps}",
            lambda x, *vectors, eps=eps: getattr(ptxkernels, name)(x, *vectors, eps=eps),
            lambda x, *vectors, eps=eps: getattr(F, name)(x, (width,), *vectors, eps=eps),
            [draw(kind, (height, width), dtype, scale), *vectors],
            draw("positive", (height, width), dtype, 1, 3),
            [0.5 if dtype.itemsize == 2 else 64 if kind == "offset" else 8] * 2,
            exact_norm(name == "layer_norm", eps),
        )
    judge.conclude()


@floats
@pytest.mark.parametrize("width", [1000, 40_003])
def test_softmax(draw, judge, on_gpu, width, dtype):
    height, (large, _, tiny) = 512 if on_gpu else 1 if width > 1000 else 4, extreme_scales(dtype)
    largest = torch.finfo(dtype).max / 4
    cases = [("normal", 1), ("normal", 20), ("offset", 100), ("offset", -large), ("normal", tiny)]
    for kind, scale in [*cases, ("normal", largest)]:
        # A row with one winner has no gradient but rounding errors, and float16 cannot hold a long row's.
        has_gradient = abs(scale) <= 100 and (dtype != torch.float16 or width < 2000)
        grad = draw("normal", (height, width), dtype, 1, 1) if has_gradient else None
        inputs = [draw(kind, (height, width), dtype, scale)]
        roundings = (2, 4) if dtype.itemsize == 2 else (8, 32)
        compare(
            judge, f"{kind} × {scale}", ptxkernels.softmax, lambda x: x.softmax(-1), inputs, grad, roundings
        )
    judge.conclude()


@floats
@pytest.mark.parametrize("shape", ["square", "causal", "long", "decoding"])
def test_attention(draw, judge, on_gpu, shape, dtype):
    sizes = {"square": (2048, 2048), "causal": (2048, 2048), "long": (256, 32768), "decoding": (4, 32768)}
    if not on_gpu:
        sizes = {"square": (32, 70), "causal": (40, 40), "long": (17, 256), "decoding": (8, 520)}
    (length, keys), heads, size, causal = sizes[shape], *((4, 128) if on_gpu else (1, 16)), shape == "causal"
    huge = {"float16": 1.5e4, "float64": 1e100}.get(str(dtype)[6:], 1e15)
    # The kind and scale of q and k, and the scale of v. With a positive v as well, the gradient of q would
    # be all cancellation, here and in torch; so that case has nearly equal weights, and no gradient.
    cases = [
        ("normal", 1, 1),
        ("positive", 1, 1),
        ("normal", 4, 1),
        ("normal", 1e-3, 1e-2),
        ("normal", huge, 1),
    ]
    for kind, scale, value_scale in cases:
        q, k = (
            draw(kind, (1, heads, rows, size), dtype, scale, seed) for seed, rows in enumerate((length, keys))
        )
        v = draw("positive" if scale == 1e-3 else "normal", (1, heads, keys, size), dtype, value_scale, 2)
        has_gradient = scale in (1, 4)
        compare(
            judge,
            f"{kind} × {scale}",
            lambda *qkv: ptxkernels.attention(*qkv, causal),
            lambda *qkv: F.scaled_dot_product_attention(*qkv, is_causal=causal),
            [q, k, v],
            draw("normal", q.shape, dtype, 1, 3) if has_gradient else None,
            (1, 4) if dtype.itemsize == 2 else (128, 256),
        )
    judge.conclude()
