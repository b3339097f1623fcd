"""A pytest plugin that keeps a faulting kernel from failing every test after it.

A trap or a bad address ends a process's CUDA context for good. So a test that makes a kernel fault either
asks for the `emulated` fixture, or is marked `faults` and then gets a process of its own on a GPU.

So does a test that is marked `captures`, once JAX is loaded. A thread of JAX's calls the driver every few
seconds, in a way that invalidates any graph that is being captured in the global mode, which is torch's.
"""

import os
import subprocess
import sys
import traceback

import pytest

from ptxedsl import KernelFault
from ptxedsl.runtime import devices
from ptxedsl.runtime.backend import Device

_ALONE = "PTXEDSL_TEST_IS_ALONE"
_REMEDY = "use the `emulated` fixture, or mark the test with `pytest.mark.faults`"
_HAS_GPU = devices.driver_is_installed() and os.environ.get("PTXEDSL_DEVICE") != "emulator"


def pytest_configure(config):
    config.addinivalue_line("markers", "faults: makes a kernel fault, so on a GPU it has its own process")
    config.addinivalue_line("markers", "captures: captures a CUDA graph, so it shares no process with JAX")


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    is_marked = pyfuncitem.get_closest_marker
    needs_a_process = is_marked("faults") or (is_marked("captures") and "jax" in sys.modules)
    if not (_HAS_GPU and needs_a_process) or _ALONE in os.environ:
        return None
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", pyfuncitem.nodeid],
        cwd=pyfuncitem.config.rootpath,
        env=os.environ | {_ALONE: "1"},
        capture_output=True,
        text=True,
    )
    if done.returncode:
        pytest.fail(done.stdout + done.stderr, pytrace=False)
    return True


@pytest.fixture
def emulated(monkeypatch):
    """For tests of the emulator's checks, which a GPU does not have."""
    monkeypatch.setenv("PTXEDSL_DEVICE", "emulator")


@pytest.fixture(autouse=True)
def faults_are_contained(request):
    """Fails a test that ended the context, and with no GPU one that would have."""
    if request.node.get_closest_marker("faults"):
        yield
        return
    faults = []

    def record(fault, *arguments):
        Exception.__init__(fault, *arguments)
        callers = (frame.f_code for frame, _ in traceback.walk_stack(None))
        if "PTXEDSL_DEVICE" not in os.environ and Device.launch.__code__ in callers:
            faults.append(fault)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(KernelFault, "__init__", record)
        yield
    if _HAS_GPU and (status := _context_status()):
        request.session.shouldfail = f"{request.node.nodeid} ended the CUDA context"
        pytest.fail(f"this test ended the CUDA context ({status!r}): {_REMEDY}", pytrace=False)
    if faults and not _HAS_GPU:
        pytest.fail(f"on a GPU this fault would end the CUDA context: {_REMEDY}\n{faults[0]}", pytrace=False)


def _context_status():
    """The error that the current context is stuck with, or 0."""
    from cuda.bindings import driver

    status, context = driver.cuCtxGetCurrent()
    return driver.cuCtxSynchronize()[0] if not status and int(context) else 0
