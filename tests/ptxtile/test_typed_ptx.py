"""Builder code inside tile kernels, and a compiled kernel's module on the way out and back."""

import importlib.util
import inspect

import ml_dtypes
import numpy as np
import pytest

import ptxedsl
import ptxtile
import ptxtile.language as tl
from ptxedsl import DeviceFunction, KernelFault, b32, f32, runtime, u32
from ptxtile import CompilationError, LaunchError, compiler, ptx_function


@ptxtile.jit
def apply(x, out, F: tl.constexpr, N: tl.constexpr):
    at = tl.arange(0, N)
    tl.store(out + at, F(tl.load(x + at)))


def applied(function, x, dtype=None):
    out = np.zeros(len(x), dtype or x.dtype)
    apply[(1,)](x, out, function, len(x))
    return out


@pytest.mark.parametrize(
    ("dtype", "pack", "types"),
    [
        (np.float32, 1, ".f32"),
        (np.float64, 2, "(.f64, .f64)"),
        (np.float16, 1, ".f16"),
        (np.float16, 4, "(.f16x2, .f16x2)"),
        (ml_dtypes.bfloat16, 1, ".b16"),
        (ml_dtypes.bfloat16, 2, ".b32"),
        (np.int8, 1, ".s8"),
        (np.uint8, 2, ".b16"),
        (np.int8, 4, ".b32"),
        (np.int16, 1, ".s16"),
        (np.uint64, 1, ".u64"),
    ],
)
def test_elements_arrive_in_typed_registers_and_leave_in_them(dtype, pack, types):
    @ptx_function(pack=pack)
    def same(k, x):
        assert str(tuple(each.type for each in x) if isinstance(x, tuple) else x.type) == types
        return x

    @ptxtile.jit
    def typed(x):
        return same(x, dtype=x.dtype)

    x = np.arange(-20, 20).astype(dtype)
    assert np.array_equal(applied(typed, x), x)


@ptx_function
def collatz(k, n, enabled, limit):
    steps = k.mov.u32(0)
    with k.only_if(enabled), k.while_(lambda: k.setp.gt.s32(n, 1)):
        odd = k.setp.eq.b32(k.and_.b32(n, 1), 1)
        k.selp.s32(k.mad.lo.s32(n, 3, 1), k.shr.s32(n, 1), odd, out=n)
        k.add.u32(steps, 1, out=steps)
    return steps, k.setp.gt.u32(steps, limit)


def test_control_flow_several_results_and_a_loop_around_them():
    @ptxtile.jit
    def kernel(out, rounds):
        n = tl.arange(0, 300)
        total = tl.zeros((300,), tl.int32)
        for turn in range(rounds):
            steps, is_long = collatz(n + turn, n != 3, limit=20)
            total += steps.to(tl.int32) * 2 + is_long + n  # n is still what it was
        tl.store(out + n, total)

    def steps(n):
        return 0 if n <= 1 else 1 + steps(3 * n + 1 if n % 2 else n // 2)

    out = np.zeros(300, np.int32)
    kernel[(1,)](out, 2)
    counts = [[steps(n + turn) * (n != 3) for turn in (0, 1)] for n in range(300)]
    assert out.tolist() == [sum(2 * s + (s > 20) + n for s in pair) for n, pair in enumerate(counts)]


@pytest.mark.parametrize("size", [1, 5, 200])
def test_an_impure_function_runs_once_an_element_and_in_program_order(size):
    @ptx_function(is_pure=False)
    def bump(k, at, amount):
        k.red.global_.add.u32(at, amount)

    @ptxtile.jit
    def kernel(counters, out, N: tl.constexpr):
        at = tl.arange(0, N)
        tl.store(counters + N - 1 - at, 10)
        bump(counters + at, at + 1)
        bump(counters + at, 100)
        tl.store(out + at, tl.load(counters + N - 1 - at))

    counters, out = np.zeros(size, np.int32), np.zeros(size, np.int32)
    kernel[(1,)](counters, out, size)
    assert out[::-1].tolist() == counters.tolist() == list(range(111, 111 + size))


square = DeviceFunction("square", result=f32)
square.return_(square.mul.f32(value := square.parameter("x", f32), value))
square.finish()


def test_tables_local_arrays_and_callees_are_declared_once(ptxas):
    @ptx_function
    def lookup(k, x, shift):
        table, spare = k.constant("table", f32, [1.0, 2.0, 3.0, 4.0]), k.local("spare", b32)
        k.inline("st.local.b32 [$0], $1;", [spare, k.and_.b32(k.add.s32(x, shift), 3)])
        return k.invoke(square, k.ld.const.f32(k.mad.wide.u32(k.ld.local.u32(spare), 4, k.mov.u64(table))))

    @ptxtile.jit
    def both(x):
        return lookup(x, 0) + 100 * lookup(x, 1)

    x, out = np.arange(256, dtype=np.int32), np.zeros(256, np.float32)
    compiled = apply[(1,)](x, out, both, 256)
    assert np.array_equal(out, (x % 4 + 1) ** 2 + 100 * ((x + 1) % 4 + 1) ** 2)
    assert apply[(1,)](x, out, both, 256) is compiled
    assert ptxas.accepts(compiled.asm["ptx"])


def wrong_operand(k, x):
    return k.add.f32(x, k.mov.u64(1))


def undeclared_store(k, x):
    k.st.global_.f32(k.mov.u64(0), x)


def undeclared_load(k, x):
    return k.ld.global_.nc.f32(k.mov.u64(0))


def undeclared_clock(k, x):
    return k.mov.u32(ptxedsl.special.clock)


def python_branch(k, x):
    return x if x else None


def shared(k, x):
    return k.ld.shared.f32(k.shared("s", f32))


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (wrong_operand, "operand 3 .b. is a .u64 register"),
        (undeclared_store, "is_pure=False"),
        (undeclared_load, "is_pure=False"),
        (undeclared_clock, "is_pure=False"),
        (python_branch, "no value until the kernel runs"),
        (shared, "cannot use shared memory"),
    ],
)
def test_a_mistake_is_reported_on_its_own_line(function, message):
    with pytest.raises(CompilationError, match=rf"(?s){message}") as refusal:
        applied(ptx_function(function), np.ones(4, np.float32))
    assert refusal.value.line == inspect.getsourcelines(function)[1] + 1
    assert "called from" in str(refusal.value)


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (ptx_function(lambda k, x: k.mov.b32(x)), "Give it dtype="),
        (ptx_function(lambda k, x: x, dtype=tl.int32), r"need \[.s32\]"),
        (square, r"k.invoke\(square, ...\).*ptx_function"),
        (ptx_function(lambda k, x: 1.0), "must return registers"),
        (ptx_function(lambda k, x: k.parameter("p", u32)), "cannot have the parameter"),
        (ptx_function(lambda k, x: k.ret()), "cannot use `ret`"),
    ],
)
def test_results_and_parameters_are_checked(function, message):
    with pytest.raises(CompilationError, match=message):
        applied(function, np.ones(4, np.float32))


def test_the_emulator_names_the_line_of_a_faulting_instruction(emulated):
    @ptx_function(is_pure=False)
    def stray(k, x):
        return k.ld.global_.f32(k.mov.u64(8))

    with pytest.raises(KernelFault, match=r"k\.ld\.global_\.f32"):
        applied(stray, np.ones(4, np.float32))


SCALED = """
import ptxtile, ptxtile.language as tl
SETTINGS = {{"scale": 2.0}}
def helper(k, x):
    return k.{opcode}.f32(x, SETTINGS["scale"])
@ptxtile.ptx_function
def scaled(k, x):
    return helper(k, x)
@ptxtile.jit
def kernel(x):
    tl.store(x, scaled(tl.load(x)))
"""


def test_the_cache_follows_the_source_and_what_it_reads(tmp_path, monkeypatch):
    compile_function, compiles = compiler.compile_function, []
    monkeypatch.setattr(compiler, "compile_function", lambda *a: compiles.append(1) or compile_function(*a))
    monkeypatch.setattr("sys.dont_write_bytecode", True)

    def imported(opcode):
        (tmp_path / "scaled.py").write_text(SCALED.format(opcode=opcode))
        spec = importlib.util.spec_from_file_location("scaled", tmp_path / "scaled.py")
        spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
        return module

    def result(module):
        module.kernel[(1,)](x := np.full(1, 3, np.float32))
        return x[0], len(compiles)

    assert result(imported("mul")) == (6, 1)
    module = imported("mul")
    assert result(module) == (6, 1)
    module.SETTINGS["scale"] = 5.0
    assert result(module) == (15, 2)
    assert result(imported("add")) == (5, 3)


@ptxtile.jit
def product(a, b, c, depth):
    rows, terms = tl.arange(0, 64), tl.arange(0, 32)
    total = tl.zeros((64, 64), tl.float32)
    for start in range(0, depth, 32):
        x = tl.load(a + rows[:, None] * depth + start + terms[None, :])
        total = tl.dot(x, tl.load(b + (start + terms[:, None]) * 64 + rows[None, :]), total)
    tl.store(c + rows[:, None] * 64 + rows[None, :], total + 0.5)


def subtracting(instruction):
    if instruction.opcode == "add" and f32 in instruction.types:
        return instruction.replace(mnemonic=instruction.mnemonic.replace("add", "sub"))
    return instruction


def test_an_edited_module_launches_with_its_tensor_maps(either_device):
    def arrays(depth):
        a, b = (np.random.default_rng(0).integers(-3, 4, s).astype("f2") for s in ((64, depth), (depth, 64)))
        return a, b, np.zeros((64, 64), "f4")

    compiled = product[(1,)](*arrays(128), 128)
    if runtime.device().target.name == "sm_90a":
        assert any("tensor" in each.modifiers for each in compiled.module.instructions())
    edited = compiled.with_module(ptxedsl.parse(str(compiled.module)).rewrite(subtracting))
    for kernel, depth, offset in ((edited, 128, -0.5), (edited, 256, -0.5), (compiled, 128, 0.5)):
        a, b, c = arrays(depth)
        on_device = [runtime.to_device(each) for each in (a, b, c)]
        for _ in range(3):  # the third goes through a generated launcher
            kernel[(1,)](*on_device, depth)
        assert np.array_equal(on_device[2].to_host(), a.astype(float) @ b + offset)
    assert edited.with_module(compiled.module).asm["ptx"] == compiled.asm["ptx"]
    with pytest.raises(LaunchError, match="compiled for other"):
        edited[(1,)](*arrays(33), 33)
    with pytest.raises(LaunchError, match="compiled for other"):
        edited[(1,)](a, b, c.astype("f8"), 128)
    with pytest.raises(LaunchError, match="must keep the kernel product"):
        compiled.with_module(ptxedsl.Module.of(ptxedsl.Kernel("product")))


def test_a_function_serves_as_a_combiner_and_in_a_matmul_loop():
    larger = ptx_function(lambda k, a, b: k.max.f32(a, b))
    doubled = ptx_function(lambda k, x: k.add.f16x2(x, x), pack=2)

    @ptxtile.jit
    def combine(a, b):
        return larger(a, b)

    @ptxtile.jit
    def kernel(a, b, out, depth):
        rows, terms = tl.arange(0, 64), tl.arange(0, 32)
        total = tl.zeros((64, 64), tl.float32)
        for start in range(0, depth, 32):
            x = doubled(tl.load(a + rows[:, None] * depth + start + terms[None, :]))
            total = tl.dot(x, tl.load(b + (start + terms[:, None]) * 64 + rows[None, :]), total)
        tl.store(out + rows, tl.reduce(larger(total, tl.zeros((), tl.float32)), 1, combine))

    a, b = (np.random.default_rng(0).integers(-3, 4, s).astype("f2") for s in ((64, 96), (96, 64)))
    kernel[(1,)](a, b, out := np.zeros(64, "f4"), 96)
    assert np.array_equal(out, (2 * a.astype(float) @ b).max(1, initial=0))
