"""Whatever launches, changed settings, processes and damaged entries came before, a result is a fresh one."""

import functools
import os
import shutil
import tempfile
from pathlib import Path
from unittest import mock

import numpy as np
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

import ptxtile
import ptxtile.language as tl


class Defaults:
    scale = 1


class Settings(Defaults):
    pass


class Code(int):
    pass


OFFSET, TABLE = tl.constexpr(0), tl.constexpr([0, {"bias": 0}])


@ptxtile.constexpr_function
def from_environment():
    return int(os.environ.get("TILE_BIAS", "0"))


def adjust(x, out, n, gap, NUMBER: tl.constexpr):
    """Its code depends on alignment, signs, overlap, a constexpr and every setting."""
    at = tl.arange(0, 512)
    tl.store(out + gap + at, at, mask=at < n)
    signed = tl.clamp(1 / (NUMBER * tl.full((), 1.0, tl.float32)), -99, 99)
    bias = OFFSET + TABLE[0] + TABLE[1]["bias"] + from_environment() + signed
    values = tl.load(x + 511 - at)
    tl.debug_barrier()
    tl.store(out + at, values * Settings.scale + bias)


def product(a, b, c, M, shift):
    """Its code depends on which power of two divides M, and on whether an index stays above zero."""
    r, k = tl.arange(0, 64), tl.arange(0, 32)
    rows = tl.program_id(0) * 64 + r
    total = tl.zeros((64, 64), tl.float32)
    for start in range(0, 64, 32):
        left = tl.load(a + (rows % M)[:, None] * 64 + start + k[None, :])
        total += tl.dot(left, tl.load(b + (start + k[:, None]) * 64 + r[None, :]))
    tl.store(c + rows[:, None] * 64 + r[None, :], total + tl.load(b + 8 + (r + shift) // 4)[None, :])


def run_adjust(kernels, placing, n, constant):
    memory = np.arange(2048, dtype=np.float32)
    x, out, gap = {
        "apart": (memory[:512].copy(), memory[512:1024], 0),
        "misaligned": (memory.copy()[1:513], memory[513:1025], 0),
        "in place": (memory[:512], memory[:512], 0),
        "one allocation": (memory[512:1024], memory[:512], 512),
    }[placing]
    kernels[adjust][(1,)](x, out, n, gap, CONSTANTS[constant])
    return memory


def run_product(kernels, rows, shift):
    rng = np.random.default_rng(0)
    a, b = (rng.integers(-3, 4, shape).astype(np.float16) for shape in ((128, 64), (64, 64)))
    kernels[product][(2,)](a, b, out := np.zeros((128, 64), np.float32), rows, shift)
    return out


CONSTANTS = (0.0, -0.0, 1, Code(1), Code(2))
ADJUSTMENTS = st.lists(
    st.tuples(
        st.just(run_adjust),
        st.sampled_from(["apart", "misaligned", "in place", "one allocation"]),
        st.sampled_from([512, 1, 37, -16]),
        st.integers(0, len(CONSTANTS) - 1),
    ),
    min_size=1,
    max_size=3,
)
PRODUCTS = st.permutations([(run_product, rows, shift) for rows in (128, 80) for shift in (16, -16)])
CHANGES = {
    "global": lambda value: globals().update(OFFSET=tl.constexpr(value)),
    "list": lambda value: TABLE.value.__setitem__(0, value),
    "dict": lambda value: TABLE.value[1].update(bias=value),
    "base class": lambda value: setattr(Defaults, "scale", 1 + value),
    "subclass": lambda value: setattr(Settings, "scale", 2) if value else _inherit(),
    "environment": lambda value: os.environ.update(TILE_BIAS=str(value)),
    "target": lambda value: os.environ.update(PTXEDSL_TARGET="sm_80" if value else ""),
}


def _inherit():
    if "scale" in vars(Settings):
        del Settings.scale


def new_process():
    """All that a process has compiled is held by its kernels."""
    return {adjust: ptxtile.jit(adjust), product: ptxtile.jit(product, do_not_specialize=["shift"])}


@functools.cache
def fresh_result(call, state):
    with mock.patch.dict(os.environ, PTXEDSL_CACHE_BYTES="0", PTXEDSL_DEVICE="emulator"):
        return call[0](new_process(), *call[1:])


def machine_for(calls, changes):
    """`calls` draws a few launches, each a function and its arguments."""

    class Launches(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.folder = Path(tempfile.mkdtemp())
            self.patch = mock.patch.dict(
                os.environ, PTXEDSL_CACHE_DIR=str(self.folder), PTXEDSL_CACHE_BYTES=""
            )
            self.patch.start()
            self.processes, self.state = [new_process(), new_process()], dict.fromkeys(changes, 0)
            self.written = {}  # every entry that there has been, with its path
            self.last = None

        def teardown(self):
            for change in CHANGES.values():
                change(0)
            self.patch.stop()
            shutil.rmtree(self.folder)

        def entries(self):
            """In order of age, which unlike their names is the same in every run."""
            for path in sorted(self.folder.rglob("*.kernel"), key=lambda path: path.stat().st_mtime_ns):
                self.written.setdefault(path.read_bytes(), path)
            return list(self.written.items())

        def expected(self, call):
            return fresh_result(call, tuple(self.state.items()))

        @rule(
            process=st.integers(0, 1),
            some=calls,
            times=st.sampled_from([1, 3]),
        )
        def launch(self, process, some, times):
            for call in some:
                for _ in range(times):  # on a GPU, the third goes through a generated launcher
                    np.testing.assert_array_equal(
                        call[0](self.processes[process], *call[1:]), self.expected(call)
                    )
                self.last = process, [call]
                self.entries()

        @initialize(some=calls)
        def start(self, some):
            self.launch(0, some, times=1)

        @rule(name=st.sampled_from(changes))
        def change_a_setting_and_launch_again(self, name):
            self.state[name] ^= 1
            CHANGES[name](self.state[name])
            self.launch(*self.last, times=1)

        @rule(racing=calls)
        def race(self, racing):
            children = []
            for call, expected in [(call, self.expected(call)) for call in racing]:
                if not (child := os.fork()):
                    try:
                        os.environ["PTXEDSL_DEVICE"] = "emulator"
                        os._exit(not np.array_equal(call[0](new_process(), *call[1:]), expected))
                    finally:
                        os._exit(2)
                children.append(child)
            assert [os.waitpid(child, 0)[1] for child in children] == [0] * len(children)

        @rule(
            which=st.just(0) | st.integers(1, 7),  # the oldest says where the others are
            some=calls,
            how=st.sampled_from(["delete", "none", "truncate", "flip", "swap", "write late"]),
        )
        def damage_and_restart(self, which, some, how):
            """Whichever launch comes first writes the entry anew, so each gets its turn."""
            for first in range(len(some)):
                self.damage(which, how)
                self.processes[0] = new_process()
                self.launch(0, some[first:], times=1)

        def damage(self, which, how):
            entries = self.entries()
            (data, path), (other, _) = entries[which % len(entries)], entries[(which + 1) % len(entries)]
            if how == "delete":
                path.unlink(missing_ok=True)
            else:  # a slow process may rename its entry over a newer one
                damaged = {"truncate": data[:100], "flip": data.replace(b"add", b"sub"), "swap": other}
                path.write_bytes(damaged.get(how, data))

    return Launches


@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.parametrize(
    ("calls", "changes", "examples"),
    [(ADJUSTMENTS, list(CHANGES), 16), (PRODUCTS, ["target"], 6)],
    ids=["settings", "ranges"],
)
def test_every_result_is_that_of_a_fresh_compile(gpu, calls, changes, examples):
    run_state_machine_as_test(
        machine_for(calls, changes), settings=settings(max_examples=examples, stateful_step_count=8)
    )
