"""JAX's layouts, managed memory, and the public fallback of each private name."""

import ctypes
import itertools
from types import SimpleNamespace

import numpy as np
import pytest

import ptxkernels
import ptxtile
import ptxtile.language as tl
from ptxedsl import runtime
from ptxedsl.runtime import LaunchError
from ptxedsl.runtime.frameworks import dlpack
from ptxedsl.runtime.frameworks import jax as jax_module
from ptxedsl.runtime.frameworks import numpy as numpy_module
from ptxedsl.runtime.frameworks import torch as torch_module


@ptxtile.jit
def copy(x, out):
    at = tl.arange(0, 256)
    tl.store(out + at, tl.load(x + at))


@pytest.fixture
def jax():
    jax = pytest.importorskip("jax")
    place = "cpu" if runtime.device().gpu is None else None
    with jax.default_device(jax.devices(place)[0]):
        yield jax


def stored_as(jax, values, order):
    from jax.experimental.layout import Format, Layout

    array = jax.numpy.asarray(values)
    return jax.device_put(array, Format(Layout(order), array.sharding))


@pytest.mark.parametrize("order", list(itertools.permutations(range(3))))
@pytest.mark.parametrize("says_its_layout", [True, False])
def test_a_jax_array_is_read_by_its_layout(jax, monkeypatch, order, says_its_layout):
    values = np.random.default_rng(0).random((2, 3, 8), np.float32)
    array = stored_as(jax, values, order)
    if not says_its_layout:
        monkeypatch.setattr(type(array), "format", None)
    stored = np.ascontiguousarray(values.transpose(order)).transpose(np.argsort(order))
    assert runtime.describe(array).strides == runtime.describe(stored).strides
    found = ptxkernels.softmax(array)
    monkeypatch.undo()
    np.testing.assert_allclose(found, np.exp(values) / np.exp(values).sum(-1, keepdims=True), rtol=1e-5)


def test_a_tiled_jax_array_is_refused(jax, monkeypatch):
    array = jax.numpy.zeros((8, 8))
    layout = SimpleNamespace(major_to_minor=(0, 1), tiling=((8, 128),))
    monkeypatch.setattr(type(array), "format", SimpleNamespace(layout=layout))
    with pytest.raises(LaunchError, match="tiled layout"):
        runtime.describe(array)


def test_without_jaxs_private_name_only_arrays_made_for_it_are_written(jax, monkeypatch):
    theirs = jax.numpy.zeros(4)
    ours = runtime.empty((4,), like=theirs)
    assert not jax_module.may_have_host_copy(theirs)
    monkeypatch.setattr(jax_module, "_HOST_COPY", "_renamed")
    assert jax_module.may_have_host_copy(theirs) and not jax_module.may_have_host_copy(ours)


@pytest.mark.parametrize("moved", [0, 8])
def test_numpys_data_pointer_is_found_wherever_it_lies(moved):
    view = np.zeros(8)[3:]
    assert numpy_module.address_reader(object.__basicsize__ + moved)(view) == view.ctypes.data


@pytest.fixture
def public_torch(monkeypatch):
    """A torch with none of the private names that are used as shortcuts."""
    torch = pytest.importorskip("torch")
    monkeypatch.setattr(torch_module, "_private", lambda path: None)
    torch_module.stream_reader.cache_clear()
    yield torch
    torch_module.stream_reader.cache_clear()


def test_torchs_public_names_are_enough_to_ask_it(public_torch, monkeypatch):
    monkeypatch.setattr(
        public_torch.cuda, "current_stream", lambda gpu: SimpleNamespace(cuda_stream=70 + gpu)
    )
    like = public_torch.ones(1)
    assert torch_module.stream_reader()(1) == 71 and torch_module.layout_guard([like]) is None
    made = runtime.TORCH.allocator((2, 3), (1, 2), "float16", 0)(like)
    assert (made.shape, made.stride(), made.dtype) == ((2, 3), (1, 2), public_torch.float16)


def test_torchs_public_names_are_enough_to_launch(real_gpu, public_torch):
    kernel, torch = ptxtile.jit(copy.fn), public_torch
    with torch.cuda.stream(torch.cuda.Stream()):
        for number in range(5):
            x = torch.zeros(256, device="cuda")
            torch.cuda._sleep(10_000_000)
            kernel[(1,)](x.add_(number), out := torch.empty_like(x))
            assert out.eq(number).all() and ptxkernels.softmax(out[:251]).sum().item() == pytest.approx(1)


def test_a_private_name_that_torch_lacks_is_none():
    pytest.importorskip("torch")
    assert torch_module._private("_dynamo.no_such.name") is None


def test_a_tensors_key_tells_of_its_tangent():
    torch = pytest.importorskip("torch")
    key, plain, forward_ad = runtime.key_reader(torch.Tensor), torch.ones(4), torch.autograd.forward_ad
    outside = key(plain)
    with forward_ad.dual_level():
        dual = forward_ad.make_dual(plain, plain)
        assert key(dual) != key(plain) == outside and runtime.TORCH.has_tangent(runtime.describe(dual))


class Managed:
    """Exports a DeviceArray of the stand-in as DLPack does managed memory, with device 0."""

    def __init__(self, array):
        self.array = array

    def __dlpack_device__(self):
        return dlpack.MANAGED, 0

    def __dlpack__(self, **options):
        memory = (ctypes.c_float * self.array.size).from_address(self.array.address)
        return np.ctypeslib.as_array(memory).__dlpack__(max_version=(1, 0))


def test_managed_memory_clashes_with_no_gpu(stand_in):
    x, out = runtime.to_device(np.ones(256, np.float32), 1), runtime.DeviceArray(256, "float32", 1)
    copy[(1,)](Managed(x), out)
    assert runtime.describe(Managed(x)).gpu == 1 and out.to_host().all()
    operands = [
        SimpleNamespace(name="", array=runtime.describe(each))
        for each in (Managed(x), runtime.DeviceArray(1, "int8", 0))
    ]
    assert runtime.devices.device_for(operands).gpu == 0


def test_managed_memory_is_used_in_place(real_gpu):
    cupy = pytest.importorskip("cupy")
    with cupy.cuda.using_allocator(cupy.cuda.malloc_managed):
        x = cupy.zeros(256, "float32")
    exported = SimpleNamespace(__dlpack__=x.__dlpack__, __dlpack_device__=x.__dlpack_device__)
    copy[(1,)](np.ones(256, np.float32), exported)
    assert runtime.describe(exported).gpu == x.device.id and x.tolist() == [1] * 256
