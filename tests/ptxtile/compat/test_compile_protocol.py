"""`triton.compile` and its result, used as Inductor uses them, with no torch."""

import pickle
import runpy

import numpy as np
import pytest

import ptxtile
import ptxtile.language as tl
from ptxedsl import KernelFault, runtime
from ptxtile.compat import signatures, triton
from ptxtile.compat.triton.backends.compiler import GPUTarget
from ptxtile.compat.triton.compiler import ASTSource, CompiledKernel, make_backend
from ptxtile.tools.tensor_descriptor import TensorDescriptor

SIGNATURE = {"x": "*fp32", "out": "*fp32", "n": "i32", "BLOCK": "constexpr"}
ALIGNED = {(at,): [["tt.divisibility", 16]] for at in range(3)}
MODULE = """
import ptxtile, ptxtile.language as tl

@ptxtile.jit
def store_then_load(x, out, n, BLOCK: tl.constexpr):
    at = tl.arange(0, BLOCK)
    tl.store(out + at, at.to(tl.float32), at < n)
    tl.store(out + BLOCK + at, tl.load(x + BLOCK - 1 - at, at < n), at < n)
"""


@pytest.fixture
def kernel(tmp_path):
    (tmp_path / "generated.py").write_text(MODULE)
    return runpy.run_path(str(tmp_path / "generated.py"))["store_then_load"]


def compiled_from(kernel, **options):
    return triton.compile(ASTSource(kernel, SIGNATURE, {"BLOCK": 128}, ALIGNED), options=options)


def run(compiled, *arguments):
    compiled._init_handles()
    compiled.run(1, 1, 1, None, compiled.function, compiled.packed_metadata, None, None, None, *arguments)


def as_if_from_a_worker(compiled):
    compiled.src.fn.fn = None
    state = vars(compiled) | {"module": None, "function": None, "run": None, "metadata": None}
    restored = CompiledKernel.__new__(CompiledKernel)
    vars(restored).update(pickle.loads(pickle.dumps(state)))
    return restored


@pytest.mark.parametrize("travel", [lambda compiled: compiled, as_if_from_a_worker])
def test_the_first_code_serves_the_likely_launch_and_guards_send_others_on(kernel, travel, monkeypatch):
    compiled = travel(compiled_from(kernel, num_warps=4, waves_per_eu=2))
    with monkeypatch.context() as patch:
        patch.setattr("ptxtile.frontend.translate", None)
        for n in (128, 16, 128):
            x, out = runtime.to_device(np.arange(128, dtype="f")), runtime.to_device(np.zeros(256, "f"))
            run(compiled, x, out, n, "constexprs are ignored")
            assert out.to_host()[128:].tolist() == [*range(127, 127 - n, -1), *[0] * (128 - n)]
    both = np.zeros(256, "f")
    run(compiled, both, both, 128, 128)
    assert both[128:].tolist() == [*range(127, -1, -1)]
    out = np.zeros(257, "f")[1:]
    run(compiled, np.ones(128, "f"), out, 3, 128)
    assert out[128:].sum() == 3


def test_it_launches_with_or_without_the_constexprs_and_the_signature_types_the_pointers(kernel):
    compiled = compiled_from(kernel)
    for constexprs in ((), (128,)):
        out = np.zeros(256, "f")
        compiled[(1, 1, 1)](np.full(128, 2.5, "f").view("i"), out, 128, *constexprs)
        assert (out[128:] == 2.5).all()
    assert isinstance(kernel[(1,)](out, out, 1, 128), CompiledKernel)
    with pytest.raises(ptxtile.LaunchError, match="takes 4 arguments, or 3 without"):
        compiled[(1,)](out)
    with pytest.raises(ptxtile.LaunchError, match=r"argument x .* compiled as an array"):
        compiled[(1,)](4096, out, 16)


def test_no_other_launcher_can_get_the_code(kernel):
    compiled = compiled_from(kernel)
    compiled._init_handles()
    assert compiled.function is None and "cubin" not in compiled.asm and ".entry" in compiled.asm["ptx"]
    with pytest.raises(KeyError, match="AOTInductor"):
        compiled.asm["cubin"]


@pytest.mark.parametrize(("arch", "name"), [(80, "sm_80"), (90, "sm_90a"), (120, "sm_120")])
def test_a_target_needs_no_device(kernel, arch, name, monkeypatch):
    monkeypatch.delenv("PTXEDSL_TARGET", raising=False)
    monkeypatch.setattr("ptxedsl.runtime.devices.device", None)
    monkeypatch.setattr("ptxedsl.runtime.frameworks.torch.uses_gpu", lambda: False)
    compiled = triton.compile(ASTSource(kernel, SIGNATURE, {(3,): 64}), GPUTarget("cuda", arch, 32))
    assert f".target {name}\n" in compiled.asm["ptx"]


def test_bad_sources_are_refused(kernel):
    for source, message in [
        (lambda: "kernel.ttgir", "takes an ASTSource"),
        (lambda: ASTSource(kernel, {"y": "i32"}), "no parameter 'y'"),
        (lambda: ASTSource(kernel, SIGNATURE | {"n": "long"}), "'long' is no type"),
    ]:
        with pytest.raises(ptxtile.LaunchError, match=message):
            triton.compile(source())
    with pytest.raises(ptxtile.LaunchError, match="back end 'hip'"):
        triton.compile(ASTSource(kernel, SIGNATURE), GPUTarget("hip", 942, 64))


def test_inductors_options_check_indices_and_let_hashes_wrap(monkeypatch):
    monkeypatch.setenv("PTXEDSL_DEVICE", "emulator")

    @ptxtile.jit
    def hashed(out, n):
        tl.device_assert(n < 100, "index out of bounds")
        tl.store(out, n * 0x7FFF_FFFF)

    source = ASTSource(hashed, {"out": "*i32", "n": "i32"})
    launch, out = (
        triton.compile(source, options={"debug": True, "sanitize_overflow": False})[1],
        np.zeros(1, "i"),
    )
    launch(out, 2)
    assert out[0] == -2
    with pytest.raises(KernelFault, match="index out of bounds"):
        launch(out, 100)


@ptxtile.jit
def mixed(read, n, described, counted, chosen, unused):
    tl.atomic_add(counted, tl.load(read))
    if n > 10:
        tl.store(chosen + tl.load(read), 1)
    described.store([0, 0], tl.zeros((16, 16), tl.int32))


@ptxtile.jit
def through_a_table(table, other):
    tl.store(tl.load(table).to(tl.pointer_type(tl.int32)), 1)


def accesses(kernel, arguments, constants):
    signature = dict(zip(kernel.arg_names, map(signatures.mangle_type, arguments), strict=True))
    target, found = GPUTarget("cuda", 90, 32), []
    options = make_backend(target).parse_options({})
    ASTSource(kernel, signature, constants).make_ir(target, options, {}, {}, None).walk(found.append)
    return {
        name: {op.get_block().arguments.index(op.get_operand(0)) for op in found if op.get_name() == name}
        for name in ("tt.load", "tt.store")
    }


def test_the_ir_says_exactly_which_parameters_are_written():
    x = np.zeros((16, 16), "i")
    arguments = (x, 2, TensorDescriptor.from_tensor(x, [16, 16]), x, x, x)
    # In Triton's IR a descriptor is followed by its extents and strides, and a constant takes no place.
    assert accesses(mixed, arguments, {}) == {"tt.load": {0, 7}, "tt.store": {2, 7, 8}}
    assert accesses(mixed, arguments, {"n": 2})["tt.store"] == {1, 6, 7}
    assert accesses(through_a_table, (x.view("q"), x), {})["tt.store"] == {0, 1}
