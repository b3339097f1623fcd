import os
import subprocess
import sys
import threading

import numpy as np
import pytest

import ptxedsl
from ptxedsl import runtime
from ptxedsl.runtime import DeviceError, LaunchError, arrays, pointer_tables


def axpy_module(**options):
    """y[i] += a * x[i], for as many i as there are threads."""
    k = ptxedsl.Kernel("axpy", **options)
    a, x, y = k.parameter("a", ptxedsl.f32), k.pointer("x"), k.pointer("y")
    special = ptxedsl.special
    i = k.mad.lo.u32(k.mov.u32(special.ctaid.x), k.mov.u32(special.ntid.x), k.mov.u32(special.tid.x))
    at = k.mad.wide.u32(i, 4, y)
    k.st.global_.f32(at, k.fma.rn.f32(a, k.ld.global_.f32(k.mad.wide.u32(i, 4, x)), k.ld.global_.f32(at)))
    return ptxedsl.Module.of(k)


def echo(declaration, size):
    """A kernel that writes out the bytes of its parameter."""
    copies = "".join(f"ld.param.u8 %r, [value+{at}]; st.global.u8 [%out+{at}], %r;" for at in range(size))
    module = ptxedsl.parse(f"""
        .version 8.0
        .target sm_80
        .address_size 64
        .visible .entry echo(.param .u8 first, .param {declaration}, .param .u64 out) {{
            .reg .b32 %r; .reg .b64 %out;
            ld.param.u64 %out, [out]; {copies} ret;
        }}""")

    def launch(value):
        out = np.zeros(size, np.uint8)
        module.load()["echo"][1, 1](0, value, out)
        return out.tobytes()

    return launch


@pytest.fixture
def axpy(either_device):
    return axpy_module().load()["axpy"]


def ramp(size=64):
    return np.arange(size, dtype=np.float32)


def test_host_arrays_are_changed_in_place(axpy):
    y = np.ones(64, np.float32)
    axpy[2, (32, 1)](2, ramp(), y)
    np.testing.assert_array_equal(y, 2 * ramp() + 1)


def test_views_of_one_buffer_stay_views(axpy):
    buffer = ramp(100)
    axpy[1, 32](1.0, buffer[1:90], buffer[41:80])
    expected = ramp(100)
    expected[41:73] += expected[1:33]
    np.testing.assert_array_equal(buffer, expected)


def test_device_arrays_keep_their_values_between_launches(axpy):
    x, y = runtime.to_device(ramp()), runtime.to_device(np.zeros(64, np.float32))
    for _ in range(3):
        axpy[1, 64](1.0, x, y)
    np.testing.assert_array_equal(y.to_host(), 3 * ramp())


def test_a_read_only_input_is_fine(axpy):
    x, y = np.frombuffer(ramp().tobytes(), np.float32), np.zeros(64, np.float32)
    axpy[1, 64](1.0, x, y)
    np.testing.assert_array_equal(y, ramp())


def test_writing_to_a_read_only_array_is_a_fault(axpy):
    with pytest.raises(ptxedsl.KernelFault, match="read-only"):
        axpy[1, 64](1.0, ramp(), np.frombuffer(ramp().tobytes(), np.float32))


def test_an_empty_grid_does_nothing(axpy):
    y = ramp()
    axpy[(4, 0), 32](1.0, ramp(), y)
    np.testing.assert_array_equal(y, ramp())


def test_threads_each_get_their_own_result(axpy):
    outputs = [runtime.to_device(np.zeros(64, np.float32)) for _ in range(8)]
    x = runtime.to_device(ramp())

    def work(number):
        for _ in range(10):
            axpy[1, 64](number, x, outputs[number])

    threads = [threading.Thread(target=work, args=(number,)) for number in range(8)]
    for step in (threading.Thread.start, threading.Thread.join):
        list(map(step, threads))
    for number, output in enumerate(outputs):
        np.testing.assert_array_equal(output.to_host(), 10 * number * ramp())


def test_the_emulator_searches_for_no_array_unless_given_an_address(monkeypatch):
    monkeypatch.setattr(pointer_tables, "_allocation", lambda array: pytest.fail("searched"))
    monkeypatch.setattr(pointer_tables, "_HEAPS", (1 << 25,))  # as in a Python linked at a fixed address
    x, y = ramp(), np.zeros(64, np.float32)
    monkeypatch.setenv("PTXEDSL_DEVICE", "emulator")
    axpy_module().load()["axpy"][1, 64](2.0, x, y)
    np.testing.assert_array_equal(y, 2 * x)
    data = np.full(1 << 18, 1 << 25, np.int64)
    assert pointer_tables.addresses_in([arrays.describe(data)], []) == []


RECORD = np.array((1, 2.5), np.dtype([("count", "i4"), ("scale", "f8")], align=True))


@pytest.mark.parametrize(
    ("declaration", "value", "expected"),
    [
        (".s16 value", -2, b"\xfe\xff"),
        (".b16 value", -2, b"\xfe\xff"),
        (".u32 value", 2**32 - 1, b"\xff" * 4),
        (".u32 value", np.float32(1), np.float32(1).tobytes()),
        (".f64 value", 0.1, np.float64(0.1).tobytes()),
        (".align 8 .b8 value[16]", RECORD, RECORD.tobytes()),
        (".align 64 .b8 value[128]", bytes(range(128)), bytes(range(128))),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_parameters_arrive_as_their_bits(either_device, declaration, value, expected):
    assert echo(declaration, len(expected))(value) == expected


@pytest.mark.parametrize(
    ("declaration", "value", "message"),
    [
        (".u32 value", -1, "does not fit .u32"),
        (".s16 value", 2**15, "does not fit .s16"),
        (".f32 value", 1e40, "does not fit .f32"),
        (".u32 value", 1.5, "expected an integer"),
        (".u32 value", np.int64(1), "has 4 bytes, and this int64 has 8"),
        (".u32 value", np.zeros(3), "not ndarray"),
        (".u64 value", [1, 2], "expected an array or an integer"),
        (".align 4 .b8 value[8]", 3, "8 bytes or a NumPy record"),
    ],
)
def test_a_misfit_argument_is_named_with_the_line_of_the_launch(declaration, value, message):
    with pytest.raises(LaunchError, match=f"argument value of echo: .*{message}") as refusal:
        echo(declaration, 1)(value)
    assert refusal.value.file == __file__
    assert '["echo"][1, 1]' in str(refusal.value)


@pytest.mark.parametrize(
    ("shape", "options", "message"),
    [
        (((1, 65_536), 32), {}, "axis 1 of the grid is 65,536"),
        ((-1, 32), {}, "axis 0 of the grid is -1"),
        ((1.0, 32), {}, "1 to 3 integers"),
        (((), 32), {}, "1 to 3 integers"),
        (((1, 1, 1, 1), 32), {}, "1 to 3 integers"),
        ((1, (64, 32)), {}, "1 to 1024 threads, not 2048"),
        (1, {}, r"axpy\[grid, block\]"),
        ((1, 32), {"shared_bytes": 300_000}, "needs 300,000 bytes of shared memory"),
        ((1, 32), {"stream": "main"}, "stream must be"),
    ],
)
def test_a_launch_past_a_limit_is_refused(axpy, shape, options, message):
    with pytest.raises(LaunchError, match=message):
        axpy[shape](1.0, ramp(), ramp(), **options)


def test_a_wrong_count_of_arguments_or_threads_is_refused():
    kernels = axpy_module(threads=32).load()
    with pytest.raises(LaunchError, match=r"axpy\(a, x, y\) takes 3 arguments, not 2"):
        kernels["axpy"][1, 32](1.0, ramp())
    with pytest.raises(LaunchError, match="requires a block of"):
        kernels["axpy"][1, 64]
    with pytest.raises(KeyError, match="it has axpy"):
        kernels["saxpy"]


@pytest.mark.parametrize("remark", ["", "// setmaxnreg"], ids=["linked", "as a library"])
def test_a_jit_failure_shows_the_drivers_log_beside_the_line(gpu, remark):
    text = str(axpy_module()).replace("fma.rn.f32", "fma.rn.f33") + remark
    line = next(number for number, each in enumerate(text.splitlines(), 1) if "f33" in each)
    with pytest.raises(ptxedsl.PtxError, match=rf"(?s)line {line}.*{line} \| fma.rn.f33") as refusal:
        gpu.load(text).entry("axpy", [0, 8, 16], 24)
    assert refusal.value.line == line


def test_the_emulator_copies_gpu_arrays_and_copies_them_back(gpu, monkeypatch):
    y = runtime.to_device(ramp())
    with monkeypatch.context() as patch:
        patch.setenv("PTXEDSL_DEVICE", "emulator")
        axpy = axpy_module().load()["axpy"]
        axpy[1, 64](1.0, ramp(), y)
        with pytest.raises(ptxedsl.KernelFault, match="out of bounds"):
            axpy[1, 65](1.0, np.zeros(65, np.float32), y)
    np.testing.assert_array_equal(y.to_host(), 2 * ramp())


def test_a_launch_runs_where_its_arrays_are_and_leaves_the_context_alone(stand_in):
    axpy = axpy_module().load()["axpy"]
    x, y = (runtime.to_device(ramp(), gpu=1) for _ in range(2))
    axpy[1, 64](1.0, x, y)
    np.testing.assert_array_equal(y.to_host(), 2 * ramp())
    assert runtime.device().gpu == 0
    with pytest.raises(LaunchError, match="x is on GPU 0 and y on GPU 1"):
        axpy[1, 64](1.0, runtime.to_device(ramp(), gpu=0), y)


def test_a_fault_is_raised_and_frees_the_copies(stand_in):
    before = set(stand_in.memory)
    with pytest.raises(ptxedsl.KernelFault, match="CUDA_ERROR_ILLEGAL_ADDRESS"):
        axpy_module().load()["axpy"][64, 1024](1.0, ramp(), ramp())
    assert set(stand_in.memory) <= before


@pytest.mark.filterwarnings("ignore:.*fork")
def test_the_gpu_after_fork_is_a_clear_error(gpu):
    axpy, (reader, writer) = axpy_module().load()["axpy"], os.pipe()
    if not (child := os.fork()):
        try:
            axpy[1, 32](1.0, ramp(), ramp())
        except DeviceError as error:
            os.write(writer, str(error).encode())
        finally:
            os._exit(0)
    os.close(writer)
    with open(reader) as pipe:
        assert "cannot be used after fork()" in pipe.read()
    os.waitpid(child, 0)


def test_a_driver_that_fails_is_an_error_and_not_the_emulator(stand_in, monkeypatch):
    from ptxedsl.runtime import driver

    monkeypatch.delenv("PTXEDSL_DEVICE")
    monkeypatch.setattr(driver.cuda, "cuInit", lambda flags: (100,))
    driver._first_user.cache_clear()
    with pytest.raises(DeviceError, match=r"cuInit failed.*CUDA_ERROR_NO_DEVICE"):
        runtime.device()


@pytest.mark.parametrize(("name", "value"), [("PTXEDSL_DEVICE", "tpu"), ("PTXEDSL_TARGET", "sm_91")])
def test_a_wrong_setting_is_named(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(DeviceError, match=f"{name}.*{value}"):
        _ = runtime.device().target


def test_no_driver_is_said_once():
    if runtime.devices.driver_is_installed():
        pytest.skip("this machine has a driver")
    script = "from ptxedsl import runtime; runtime.device(); print(runtime.device().target)"
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PTXEDSL")}
    done = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, text=True)
    assert (done.stdout, done.stderr.count("emulator")) == ("sm_90a\n", 1)


@pytest.mark.parametrize(
    ("number", "driver", "target"),
    [
        (90, 12000, "sm_90a"),
        (86, 13000, "sm_86"),
        (100, 12080, "sm_100"),
        (103, 12060, "sm_90"),
        (130, 13000, "sm_121"),
    ],
)
def test_the_target_is_one_that_the_driver_takes(number, driver, target):
    pytest.importorskip("cuda.bindings")
    from ptxedsl.runtime.gpu import best_target

    assert best_target(number, driver).name == target
