import collections
import functools
import gc
import inspect
import math
import os
import runpy
import sys
import threading
import weakref

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from stand_in_driver import EARLY_START

import ptxtile
import ptxtile.language as tl
from kernels import ordinary as sources
from ptxedsl import runtime
from ptxtile import LaunchError
from ptxtile.language.extra import cuda
from ptxtile.ranges import Formula, RangeAssumption, Ranges, failure_test
from ptxtile.tools.tensor_descriptor import TensorDescriptor

FACTOR = tl.constexpr(2)


def fresh(kernel, **options):
    """The same kernel with nothing compiled."""
    return ptxtile.jit(kernel.fn, **options)


@ptxtile.jit
def add(x, y, out, n, BLOCK: tl.constexpr = 128):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(out + at, tl.load(x + at, mask=at < n) + tl.load(y + at, mask=at < n), mask=at < n)


@ptxtile.jit
def put(out, value):
    tl.store(out, value)


@ptxtile.jit
def put_constant(out, VALUE: tl.constexpr):
    tl.store(out, VALUE)


@ptxtile.jit
def put_width(out, value):
    tl.store(out, value.dtype.primitive_bitwidth * (-1 if value.dtype.is_int_signed() else 1))


@ptxtile.jit
def one():
    return 1


@ptxtile.jit
def put_globals(out):
    tl.store(out, FACTOR * one())


def ramp(size=256):
    return runtime.to_device(np.arange(size, dtype=np.float32))


def stored(kernel, *arguments, dtype="float64"):
    """What three launches store: on a GPU the third goes through a generated launcher."""
    found = set()
    for _ in range(3):
        out = runtime.to_device(np.full(1, 77, dtype))
        kernel[(1,)](out, *arguments)
        found.add(out.to_host().tobytes())
    (only,) = found
    return np.frombuffer(only, dtype)[0]


@pytest.fixture
def general_launches(monkeypatch):
    """Grows by one for each launch that no generated launcher served."""
    seen, specialise = [], ptxtile.JITFunction._variant
    monkeypatch.setattr(ptxtile.JITFunction, "_variant", lambda *each: seen.append(1) or specialise(*each))
    return seen


@pytest.mark.parametrize(
    "grid", [(2,), [2, 1], (np.int64(2), 1, 1), lambda meta: (ptxtile.cdiv(meta["n"], meta["BLOCK"]),)]
)
def test_every_form_of_grid_runs(either_device, grid):
    for _ in range(3):
        out = ramp()
        add[grid](ramp(), y=ramp(), n=200, out=out)
        np.testing.assert_array_equal(out.to_host(), np.arange(256) * (1 + (np.arange(256) < 200)))


def test_a_launch_that_repeats_skips_the_general_path(gpu, general_launches):
    kernel, x, out = fresh(add), ramp(), ramp()
    for n in range(16, 256, 16):
        kernel[(2,)](x, x, out, n)
    assert len(general_launches) == 2
    np.testing.assert_array_equal(out.to_host()[:240], 2 * np.arange(240))


def test_launches_that_take_turns_skip_it_too(gpu, general_launches):
    kernel, x, out = fresh(add), ramp(), ramp()
    for _ in range(4):
        general_launches.clear()
        for options in [{}, {"num_warps": 2}, {"maxnreg": None}, {"BLOCK": 64, "num_stages": 1}]:
            assert kernel[(2,)](x, x, out, 64, **options).metadata.num_warps == options.get("num_warps", 4)
    assert not general_launches


def test_bad_launches_are_still_refused_once_a_launcher_exists(gpu):
    x, out = ramp(), ramp()
    for _ in range(3):
        add[(1,)](x, x, out, 0)
    for grid in [(0,), (1, 0)]:
        add[grid](x, x, out, 128)
    for grid, n in [((1, 65_536), 0), ((2**31,), 0), ((-1,), 0), ((1.5,), 0), ((), 0), ((1,), 2**64)]:
        with pytest.raises(LaunchError):
            add[grid](x, x, out, n)
    with pytest.raises(LaunchError, match="more by position"):
        add[(1,)](x, x, out, 0, 128, 5)
    np.testing.assert_array_equal(out.to_host(), np.arange(256))


@pytest.mark.parametrize(
    ("value", "width"),
    [
        (1, -32),
        (-(2**31), -32),
        (2**31, -64),
        (-(2**31) - 1, -64),
        (2**63, 64),
        (0, -32),
        (True, 1),
        (0.5, 32),
        (np.int64(3), -32),
    ],
)
def test_a_number_takes_the_first_type_that_holds_it(either_device, value, width):
    assert (stored(put_width, value), stored(put, value)) == (width, value)


@pytest.mark.parametrize("value", [0.1, 1e300, -0.0, np.float64(0.3)])
def test_a_float_keeps_its_bits_for_float64_and_rounds_for_float32(either_device, value):
    assert stored(put, value).tobytes() == np.float64(value).tobytes()
    with np.errstate(over="ignore"):
        assert stored(put, value, dtype="float32").tobytes() == np.float32(value).tobytes()


def test_an_annotation_fixes_the_type(either_device):
    @ptxtile.jit
    def mixed(out, small: tl.int8, half: tl.bfloat16, wide: "tl.int64", flag: bool):
        tl.store(out, small + half.to(tl.float32) + (wide << 40).to(tl.float64) + flag)

    assert stored(mixed, -3, 0.5, 1, True) == 2**40 - 1.5
    with pytest.raises(LaunchError, match=r"argument small .*128 is out of range"):
        stored(mixed, 128, 0.5, 1, True)


def test_constexprs_are_told_apart_by_type_and_bits(either_device):
    @ptxtile.jit
    def kind(out, VALUE: tl.constexpr):
        tl.store(out, isinstance(VALUE[0], float) + 2 * isinstance(VALUE[0], bool))

    assert [stored(kind, (value,)) for value in (1, 1.0, True)] == [0, 1, 2]
    assert [stored(kind, [value]) for value in (1, 1.0)] == [0, 1]
    assert [math.copysign(1, stored(put_constant, zero)) for zero in (0.0, -0.0, 0.0)] == [1, -1, 1]


def test_a_changed_global_or_helper_is_seen(either_device, monkeypatch):
    @ptxtile.jit
    def ten():
        return 10

    assert stored(put_globals) == 2
    monkeypatch.setitem(globals(), "FACTOR", tl.constexpr(3))
    assert stored(put_globals) == 3
    monkeypatch.setitem(globals(), "one", ten)
    assert stored(put_globals) == 30


def test_tuples_are_taken_apart(either_device, general_launches):
    Pair = collections.namedtuple("Pair", "array step")

    @ptxtile.jit
    def gather(out, pairs):
        tl.store(out, tl.load(pairs[0].array + pairs[0].step) + pairs[1])

    small = runtime.to_device(np.arange(9, dtype=np.int8))
    cases = [
        (ramp(), 5, 0.5),
        (ramp(), 1, 0.5),
        (small, 5, 0.5),
        (small, 5, 2**40),
        (small, 5, tl.constexpr(4)),
        (small, 5, tl.constexpr(6)),
    ]
    assert [stored(gather, (Pair(x, step), more)) for x, step, more in cases] == [
        5.5,
        1.5,
        5.5,
        5 + 2**40,
        9,
        11,
    ]
    assert either_device.gpu is None or len(general_launches) <= 2 * len(cases)


def test_a_descriptors_block_shape_is_read_at_each_launch(either_device):
    @ptxtile.jit
    def total(out, source):
        tl.store(out, tl.sum(source.load([0, 0])))

    source = TensorDescriptor.from_tensor(runtime.to_device(np.ones((8, 16), np.float32)), [2, 16])
    assert stored(total, source) == 32
    source.block_shape = [4, 32]
    assert stored(total, source) == 64


class View(runtime.DeviceArray):
    def __init__(self, whole, start, size):
        vars(self).update(vars(whole), whole=whole, shape=(size,), size=size, nbytes=4 * size)
        self.address += 4 * start


@ptxtile.jit
def shift(x, out, n, step, unused):
    at = tl.arange(0, 64)
    for part in range(2):
        tl.store(out + at + part, tl.load(x + at * step, mask=at < n), mask=at < n)


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture], deadline=None)
@given(
    st.sampled_from([0, 1, 2, 4, 512]),
    st.sampled_from([0, 1, 3, 16, -16]),
    st.sampled_from([1, 2]),
    st.integers(-3, 40),
)
def test_a_launcher_picks_the_code_that_the_general_path_would(gpu, monkeypatch, start, n, step, unused):
    monkeypatch.setitem(runtime.arrays.FRAMEWORKS, View, runtime.memory.OWN)
    whole = ramp(1024)
    arguments = View(whole, 0, 256), View(whole, start, 256), n, step, unused
    assert shift[(1,)](*arguments) is shift.warmup(*arguments, grid=(1,))


@settings(max_examples=80, suppress_health_check=[HealthCheck.function_scoped_fixture], deadline=None)
@given(
    st.sampled_from([0, 1, 4, 512]),
    st.sampled_from([1, 2, -1]),
    st.sampled_from([0, 3, 16]),
    st.sampled_from(["float32", "int32"]),
)
def test_a_launcher_for_numpy_arrays_does_what_the_general_path_would(gpu, start, stride, n, dtype):
    def launch(kernel):
        whole = np.arange(1024, dtype=dtype)
        x, out = whole[256:512][::stride], whole[start + 256 :][:128]
        return whole, (x, out, n, stride, 0), kernel[(1,)](x, out, n, stride, 0)

    (found, arguments, compiled), (expected, *_) = launch(shift), launch(fresh(shift))
    assert compiled is shift.warmup(*arguments, grid=(1,))
    np.testing.assert_array_equal(found, expected)


def test_a_launcher_for_numpy_arrays_still_refuses_and_follows_the_gpu(stand_in, general_launches):
    kernel, out = fresh(put), np.zeros(1, np.int32)
    for value, context in enumerate([1, 1, 1, 1, 2, 2, 2, 1]):
        stand_in.thread.context = context
        assert runtime.device() in kernel[(1,)](out, value + 2)._entries and out[0] == value + 2
    assert len(general_launches) == 3
    kernel[(0,)](out, 5)
    for grid, array, message in [
        ((1,), np.broadcast_to(out, 1), "read-only"),
        ((1,), out.astype(">i4"), "byte order"),
        ((1,), np.zeros(9, np.uint8)[1:5].view(np.int32), "element size"),
        ((-1,), out, "axis 0 of the grid"),
    ]:
        with pytest.raises(LaunchError, match=message) as refusal:
            kernel[grid](array, 5)
        assert (refusal.value.file, out[0]) == (__file__, 9)


@given(st.lists(st.integers(-(2**31), 2**31 - 1) | st.integers(0, 2**16), min_size=2, max_size=2))
def test_assumptions_tested_on_bit_lengths_get_the_exact_answer(inputs):
    whole = (-(2**31), 2**31 - 1)
    steps = [("input", (0,)), ("input", (1,)), ("below", (1,)), ("mul", (0, 2)), ("sub", (0, 2))]
    formulas = tuple(Formula(*step, whole) for step in steps)
    for assumptions in [(RangeAssumption(3, 0, 1),), (RangeAssumption(3, 0, 1), RangeAssumption(4, 0, 1))]:
        assert failure_test(ranges := Ranges(formulas, assumptions))(*inputs) == ranges.failures(
            zip(inputs, inputs, strict=True)
        )


@pytest.mark.parametrize("make", [ramp, functools.partial(np.arange, dtype=np.float32)], ids=["GPU", "host"])
def test_launchers_and_the_disk_cache_tell_a_grid_that_wraps_an_index(gpu, general_launches, make):
    @ptxtile.jit
    def cycle(table, out, step, n):
        lanes = tl.arange(0, 1024)
        tl.store(
            out + tl.program_id(0) * 1024 + lanes, tl.load(table + 64 + (tl.program_id(0) * step + lanes) % n)
        )

    table, out = make(256), make(3 * 1024)
    at = (np.arange(3)[:, None] * 2**30 + np.arange(1024)).astype(np.int32)
    for kernel in (cycle, fresh(cycle)):
        general_launches.clear()
        for programs in (2, 3) * 4:
            compiled = kernel[(programs,)](table, out, 2**30, 48)
            assert ("load moves 16 bytes" in compiled.explain()) == (programs == 2)
            np.testing.assert_array_equal(
                np.asarray(out).reshape(3, -1)[:programs], 64 + np.fmod(at[:programs], 48)
            )
        assert len(general_launches) == 4


@pytest.mark.parametrize("pin", ["pin", "pin_unchecked"])
def test_a_pinned_launch_follows_addresses_floats_and_alignment(either_device, monkeypatch, pin):
    @ptxtile.jit
    def scale(x, out, absent, by, n, BLOCK: tl.constexpr = 512):
        at = tl.arange(0, BLOCK)
        tl.store(out + at, by * tl.load(x + at, mask=at < n), mask=at < n)

    monkeypatch.setitem(runtime.arrays.FRAMEWORKS, View, runtime.memory.OWN)
    launch, whole = getattr(scale, pin)((1,), 512, num_warps=1), ramp(1024)
    for by, start in enumerate([0, 4, 8, 12, 16, 1, 20]):
        out = ramp(512)
        launch(View(whole, start, 512), out, None, float(by))
        np.testing.assert_array_equal(out.to_host(), by * np.arange(start, start + 512))
    if either_device.gpu is not None:
        monkeypatch.setattr(scale, "latest", None)  # an ordinary launch would now fail
        launch(whole, out, None, 0.5)
        assert out.to_host()[2] == 1


@pytest.mark.parametrize("pin", ["pin", "pin_unchecked"])
def test_a_pinned_launch_tells_none_from_an_array(either_device, pin):
    @ptxtile.jit
    def mark(out, optional):
        tl.store(out, 7.0 if optional is None else 8.0)

    for usual, rare in [(None, ramp()), (ramp(), None)]:
        launch, out = getattr(mark, pin)((1,)), ramp()
        for optional in [usual] * 4 + [rare, usual]:
            launch(out, optional)
            assert out.to_host()[0] == 7 + (optional is not None)


def test_an_argument_that_did_not_shape_the_code_compiles_nothing_new(either_device):
    out = ramp()
    assert len({shift[(1,)](out, out, 0, 2, unused) for unused in (0, 3, 16, -5, 6, 1)}) == 1


def test_do_not_specialize_compiles_once(either_device):
    kernel, x, out = fresh(add, do_not_specialize=["n"]), ramp(), ramp()
    assert len({kernel[(1,)](x, x, out, n) for n in (1, 16, 3, -2, 0)}) == 1


def test_a_view_that_spans_2_gib_gets_wide_offsets():
    small = np.zeros(4, np.float32)
    spread = np.lib.stride_tricks.as_strided(small, (2,), (2**31,))
    repeated = np.broadcast_to(small, (2**31, 4))
    assert [put.warmup(array, 2.0, grid=(1,)).arguments[0].large for array in (small, spread, repeated)] == [
        False,
        True,
        False,
    ]


def test_the_span_of_a_strided_tensor_is_what_describe_says():
    torch = pytest.importorskip("torch")
    view = torch.zeros(6, 8, 10, dtype=torch.bfloat16)[1:, ::3].permute(2, 0, 1)
    assert runtime.TORCH.reader.helpers["torch_span"](view) == runtime.describe(view).span


def test_threads_each_get_their_own_result(either_device):
    kernel, outputs, x = fresh(add), [ramp(128) for _ in range(8)], ramp(128)

    def work(number):
        for _ in range(10):
            kernel[(1,)](x, outputs[number], outputs[number], 16 * number)

    threads = [threading.Thread(target=work, args=(number,)) for number in range(8)]
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    for step in (threading.Thread.start, threading.Thread.join):
        list(map(step, threads))
    sys.setswitchinterval(interval)
    for number, output in enumerate(outputs):
        np.testing.assert_array_equal(
            output.to_host(), np.arange(128) * (1 + 10 * (np.arange(128) < 16 * number))
        )


@pytest.mark.parametrize("first", [0, 1])
def test_a_launcher_follows_its_arrays_to_another_gpu(stand_in, first):
    for gpu in (first, first, first, 1 - first, 1 - first, 1 - first, first):
        out = runtime.to_device(np.zeros(1, np.int32), gpu)
        put[(1,)](out, 5)
        assert (out.to_host()[0], runtime.device().gpu) == (5, 0)


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_launcher_after_fork_is_a_clear_error(gpu):
    out = ramp()
    for _ in range(3):
        put[(1,)](out, 2.0)
    if not (child := os.fork()):
        try:
            put[(1,)](out, 2.0)
        except runtime.DeviceError as error:
            os._exit(42 * ("after fork()" in str(error)))
        finally:
            os._exit(1)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 42


@pytest.mark.parametrize("num_ctas", [1, 2])
def test_plans_with_tensor_maps_and_a_resident_grid_launch_alike_each_time(either_device, num_ctas):
    rng = np.random.default_rng(0)
    for depth in (128, 192):
        a, b = (rng.integers(-2, 3, shape).astype(np.float16) for shape in ((320, depth), (depth, 128)))
        for _ in range(3):
            out = np.full((320, 128), np.nan, np.float16)
            sources.matmul(a, b, out, BM=64, BN=64, BK=64, num_ctas=num_ctas)
            np.testing.assert_array_equal(out, a.astype(np.float32) @ b)


def test_a_million_launches_leak_nothing(real_gpu):
    from ptxedsl.runtime.driver import call

    x, out = ramp(), ramp()

    def launch(count):
        for number in range(count):
            put[(1,)](out, float(number))
        add[(1,)](x, x, out, 3)
        runtime.synchronize()

    launch(100)
    blocks, free = sys.getallocatedblocks(), call("cuMemGetInfo")[0]
    launch(1_000_000)
    assert sys.getallocatedblocks() - blocks < 1000
    assert "PYTEST_XDIST_WORKER" in os.environ or free - call("cuMemGetInfo")[0] < 2**21


def test_a_compiled_kernel_launches_with_every_argument_by_position(either_device):
    x, out = ramp(), ramp()
    compiled = add.warmup(x, x, out, 256, BLOCK=256, num_warps=2, grid=(1,))
    np.testing.assert_array_equal(out.to_host(), np.arange(256))
    assert compiled[(1, 1, 1)](x, x, out, 256, 256) is compiled
    np.testing.assert_array_equal(out.to_host(), 2 * np.arange(256))
    assert (compiled.metadata.num_warps, compiled.n_regs > 0) == (2, True)


def test_a_warm_up_takes_dtypes_and_a_target(monkeypatch):
    def ptx(**options):
        return add.warmup(tl.float16, np.float16, np.dtype("float16"), 64, grid=(1,), **options).asm["ptx"]

    assert ".target sm_86" in ptx(target="sm_86")
    monkeypatch.setenv("PTXEDSL_TARGET", "sm_80")
    assert ".target sm_80" in ptx()


def test_a_changed_target_reaches_a_kernel_that_has_a_launcher(gpu, monkeypatch):
    out = ramp()
    for target in ("sm_80", "sm_75"):
        monkeypatch.setenv("PTXEDSL_TARGET", target)
        assert {put[(1,)](out, 2.0).metadata.target for _ in range(3)} == {target}


@pytest.mark.parametrize("target", ["sm_80", "sm_90a"])
def test_only_code_that_can_wait_for_the_last_kernel_starts_early(stand_in, target):
    @ptxtile.jit
    def waiting(out):
        cuda.gdc_wait()
        tl.store(out, 1.0)

    for _ in range(3):
        waits = "griddepcontrol" in waiting[(1,)](ramp(), launch_pdl=True, target=target).asm["ptx"]
        assert (EARLY_START in stand_in.attributes) == waits == (target == "sm_90a")


def test_parameters_may_have_the_names_of_options_and_builtins(either_device):
    @ptxtile.jit
    def awkward(out, target, type, grid, num_warps: tl.constexpr, *, getattr=1000):
        tl.store(out, target + type + grid + num_warps + getattr)

    assert stored(awkward, 100, 20, 10, 2) == 1132


def test_a_kernel_from_the_disk_cache_is_not_compiled_again(either_device, tmp_path, monkeypatch):
    monkeypatch.setenv("PTXEDSL_CACHE_DIR", str(tmp_path))
    monkeypatch.delenv("PTXEDSL_CACHE_BYTES", raising=False)
    x, out = ramp(), ramp()
    first = fresh(add).warmup(x, x, out, 250, grid=(1,))
    monkeypatch.setattr("ptxtile.compiler.compile_function", None)
    second = fresh(add)[(2,)](x, x, out, 250)
    assert (second.plan, second.explain(), second.asm["ptx"]) == (
        first.plan,
        first.explain(),
        first.asm["ptx"],
    )
    np.testing.assert_array_equal(out.to_host()[:250], 2 * np.arange(250))


X = np.zeros(8, np.float32)


@pytest.mark.parametrize(
    ("arguments", "keywords", "message"),
    [
        ((X, X, X), {}, "missing the argument n"),
        ((X, X, X, 8), {"BLOK": 8}, "no parameter 'BLOK'.*did you mean BLOCK"),
        ((X, X, X, 8), {"not-an option": None}, "no parameter 'not-an option'"),
        ((X, X, X, 8), {"num_warps": 3}, "power of two"),
        ((X, X, X, 8), {"num_warps": 64}, "from 1 to 32"),
        ((X, X, X, 8), {"target": "sm_1"}, "unknown target"),
        ((X, X, X, 8), {"target": "sm_70"}, "sm_75 and later"),
        ((X, [1], X, 8), {}, "argument y of add: its type, list, .*pass a tuple"),
        ((X, X, X, "8"), {}, "argument n of add: its type, str, .*tl.constexpr"),
        ((X, X, X, 2**64), {}, "out of range"),
        ((X, X, X, 8, X), {}, "an array cannot be a constexpr"),
        ((X.astype(complex), X, X, 8), {}, "no type for arrays of complex128"),
        ((X.view(np.uint8)[1:5].view(np.float32), X, X, 1), {}, "not a multiple of the element size"),
        ((X, X, np.frombuffer(bytes(32), np.float32), 8), {}, "writes to out, and that array is read-only"),
    ],
)
def test_a_bad_launch_names_its_line_and_the_cause(arguments, keywords, message):
    with pytest.raises(LaunchError, match=message) as refusal:
        add[(1,)](*arguments, **keywords)
    assert (refusal.value.file, refusal.value.line) == (__file__, inspect.currentframe().f_lineno - 1)


def test_a_type_that_no_array_holds_is_not_taken_for_bytes():
    with pytest.raises(LaunchError, match="bitcast=True"):
        ptxtile.reinterpret(np.zeros(4, np.uint8), tl.float8e4b15)


def test_a_compiled_kernel_launches_with_the_options_of_the_call_that_returned_it(stand_in):
    kernel, out = fresh(put), ramp()
    for _ in range(3):
        returned = {stream: kernel[(1,)](out, 2.0, stream=stream) for stream in (111, None, 222)}
        for stream, compiled in returned.items():
            compiled[(1,)](out, 2.0)
            assert stand_in.launches[-1][1] == (stream or 0)


def test_no_name_or_text_changes_a_generated_launcher(gpu):
    @ptxtile.jit
    def awkward(out, serves, surplus, options, compiled, x, v0, k1, TEXT: tl.constexpr, *, _dispatched, é=1):
        tl.store(out, serves + surplus + options + compiled + x + v0 + k1 + len(TEXT) + _dispatched + é)

    for text in ["{0}'\n", '{1}"\\'] * 3:
        awkward[lambda meta: (meta["é"],)](out := ramp(), *[2] * 7, text, _dispatched=100)
        assert out.to_host()[0] == 120


def test_dropped_kernels_are_freed(either_device):
    def launch_and_drop(constants):
        for constant in constants:
            kernel = fresh(put_constant)
            stored(kernel, constant)
            compiled = kernel.warmup(np.float64, constant)
            watched = [compiled]
            if either_device.gpu is None:
                watched.append(compiled.entry(either_device).program)
            yield weakref.ref(kernel), *map(weakref.ref, watched)

    references = [each for some in launch_and_drop(range(7000, 7005)) for each in some]
    gc.collect()
    assert [each() for each in references] == [None] * len(references)


@pytest.mark.captures
def test_a_graph_outlives_its_kernel(real_gpu):
    torch = pytest.importorskip("torch")
    kernel, out = fresh(put_constant), torch.zeros(1, device="cuda")
    kernel[(1,)](out, 8765)
    with torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
        kernel[(1,)](out, 8765)
    del kernel
    gc.collect()
    fresh(put_constant)[(1,)](out, 4321)
    graph.replay()
    assert out.item() == 8765


def test_the_environment_is_read_through_a_mapping_of_any_kind(monkeypatch):
    monkeypatch.setattr(os, "environ", {"A": "1"})
    names = runpy.run_path(ptxtile.environment.__file__)
    assert names["variables"][names["key_of"]("A")] == "1"
