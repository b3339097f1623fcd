"""Other drivers and operating systems than the usual."""

import ctypes
import re
import subprocess
import sys

import numpy as np
import pytest

import ptxtile
import ptxtile.language as tl
from ptxedsl import runtime
from ptxedsl.runtime import DeviceError, LaunchError, driver_library

WITHOUT_POSIX = """
import os, numpy as np, hashlib, logging, random, threading
del os.register_at_fork, os.getuid, os.fork
import ptxkernels, ptxtile.launch.tuning
print(ptxkernels.softmax(np.zeros((1, 4), np.float32)).tolist())
"""


def test_nothing_needs_the_names_that_windows_lacks(emulated):
    done = subprocess.run([sys.executable, "-c", WITHOUT_POSIX], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("[[0.25, 0.25, 0.25, 0.25]]\n", "")


@pytest.mark.parametrize(("error", "is_missing"), [(FileNotFoundError, True), (OSError, False)])
def test_the_driver_of_windows_is_a_dll(monkeypatch, error, is_missing):
    def fail(name):
        raise error(name)

    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(ctypes, "CDLL", fail)
        if is_missing:
            assert driver_library.load() is None
        else:
            with pytest.raises(DeviceError, match=r"cannot be loaded: nvcuda\.dll"):
                driver_library.load()


@pytest.mark.skipif(sys.platform != "linux", reason="two libraries of Linux stand in for two builds")
def test_two_builds_of_a_driver_differ(monkeypatch):
    builds = []
    for name, symbol in [("libm.so.6", "cos"), ("libc.so.6", "puts"), ("libm.so.6", "sin")]:
        library = ctypes.CDLL(name)
        library.cuInit = getattr(library, symbol)
        monkeypatch.setattr(driver_library, "load", lambda library=library: library)
        builds.append(driver_library.build())
    assert builds[0] == builds[2] != builds[1]


def test_machine_code_is_keyed_by_the_drivers_build(real_gpu):
    assert re.search(r" [0-9a-f]{8}-\d{6,}$", runtime.device().machine)


def test_timing_needs_no_call_that_drivers_before_12_8_lack(gpu, monkeypatch):
    monkeypatch.setattr("cuda.bindings.driver.cuEventElapsedTime", lambda *events: pytest.fail("this is _v2"))
    assert ptxtile.testing.do_bench(runtime.synchronize, warmup=1, rep=1) > 0


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("status", [810, 911])  # MPS_CLIENT_TERMINATED, EXTERNAL_DEVICE
def test_arrays_go_quietly_once_the_gpu_is_lost(stand_in, monkeypatch, status):
    array = runtime.DeviceArray(1, "int8")
    for name in ("cuMemFree", "cuCtxSynchronize"):
        monkeypatch.setattr(f"cuda.bindings.driver.{name}", lambda *given: (status,))
    del array
    with pytest.raises(DeviceError, match="lost to this process"):
        runtime.synchronize()


@pytest.mark.parametrize(("status", "error"), [(1, LaunchError), (810, DeviceError)])
def test_only_a_bad_address_is_called_one(stand_in, monkeypatch, status, error):
    from ptxedsl.runtime import driver

    monkeypatch.setattr(driver.cuda, "cuPointerGetAttribute", lambda *given: (status, None))
    with pytest.raises(error):
        driver.gpu_holding(4096)


@ptxtile.jit
def newer_than_ptx_8(x, totals):
    at = tl.arange(0, 512)
    tl.atomic_add(totals + at, tl.load(x + at).to(tl.float8e4nv).to(tl.float32))


@pytest.mark.parametrize("target", ["sm_89", "sm_90a"])
@pytest.mark.parametrize(("newest", "needed"), [((8, 0), {"7.8", "8.0"}), ((8, 1), {"8.1"})])
def test_features_follow_the_drivers_ptx_version(emulated, monkeypatch, target, newest, needed):
    monkeypatch.setenv("PTXEDSL_TARGET", target)
    monkeypatch.setattr(runtime.device(), "newest_ptx", newest)
    totals = np.ones(512, np.float32)
    compiled = ptxtile.jit(newer_than_ptx_8.fn)[(1,)](np.full(512, 1.3, np.float32), totals)
    assert re.search(r"\.version (\S+)", compiled.asm["ptx"])[1] in needed and set(totals) == {2.25}


def test_the_cache_for_benchmarks_can_be_cleared(either_device):
    active = ptxtile.runtime.driver.active
    active.clear_cache(cache := runtime.to_device(np.ones(100, np.int32)))
    assert not cache.to_host().any()


def test_tritons_benchmark_cache_is_where_launches_run():
    active = ptxtile.runtime.driver.active
    active.set_current_device(active.get_current_device())
    active.clear_cache(cache := active.get_empty_cache_for_benchmark())
    assert runtime.describe(cache).gpu == runtime.device().gpu
