"""`ptxedsl run --emulate`, on programs that were written for a GPU."""

import os
import subprocess
import sys

import pytest

KERNELS = """
import triton
import triton.language as tl

@triton.jit
def double(x, y, n, BLOCK: tl.constexpr):
    i = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(y + i, 2 * tl.load(x + i), mask=i < n)

@triton.jit
def split_sum(parts, total):
    i = tl.arange(0, 128)
    tl.store(total + i, tl.load(parts + tl.program_id(0) * 128 + i))
"""
FAULTY = """
import multiprocessing
import numpy as np
from kernels import double, split_sum

def work():
    x, y = np.arange(101, dtype=np.float32), np.zeros(101, np.float32)
    double[(1,)](x, y, 101, 128)
    assert (y == 2 * x).all()

if __name__ == "__main__":
    work()
    child = multiprocessing.get_context("spawn").Process(target=work)
    child.start()
    child.join()
    split_sum[(2,)](np.arange(256, dtype=np.float32), np.zeros(128, np.float32))
    print("the end")
"""
FOR_A_GPU = """
import threading
import torch, triton
from kernels import double

assert torch.cuda.is_available() and torch.cuda.get_device_capability() >= (7, 5)
gpu = triton.runtime.driver.active.get_active_torch_device()

class Double(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        assert x.is_cuda and x.device == gpu
        y = torch.empty(x.shape, device="cuda")
        with torch.cuda.device(x.device):
            double[(1,)](x.contiguous(), y, 128, 128)
        return y

    @staticmethod
    def backward(ctx, gradient):
        return Double.forward(ctx, gradient)

host = torch.arange(128.0)
x = host.cuda()
assert not host.is_cuda and (host + 1).device.type == "cpu" and (x + 1).device.type == "cuda"
assert x.cuda() is x and x.to("cuda:0") is x and host.cpu() is host and host.to(x).is_cuda
assert len({host.data_ptr(), x.data_ptr(), (back := x.cpu()).data_ptr()}) == 3 and not back.is_cuda
assert torch.as_tensor(host, device="cuda").is_cuda and not host.is_cuda
Double.apply(x.requires_grad_()).sum().backward()
assert x.grad.is_cuda and x.grad.tolist() == [2] * 128

layer = torch.nn.Linear(128, 4).to("cuda")
with torch.autocast("cuda"):
    assert torch.is_autocast_enabled() and layer(x).dtype == torch.float16 and layer.weight.is_cuda
    assert torch.nn.functional.softmax(layer(x), 0).dtype == torch.float32
with torch.device("cuda"), torch.cuda.stream(torch.cuda.Stream()):
    assert torch.rand(2, generator=torch.Generator("cuda").manual_seed(1)).is_cuda
made = []
thread = threading.Thread(target=lambda: made.append(torch.ones(1, device="cuda")))
thread.start()
thread.join()
torch.cuda.synchronize()
assert made[0].is_cuda

if not torch.backends.cuda.is_built():
    for needs_gpu in torch.cuda.CUDAGraph, torch.cuda.memory_snapshot, lambda: x.to("cuda:1"):
        try:
            needs_gpu()
        except RuntimeError as error:
            print(error)
"""


@pytest.fixture
def emulate(tmp_path):
    def emulate(script, *options):
        (tmp_path / "kernels.py").write_text(KERNELS)
        (tmp_path / "script.py").write_text(script)
        command = [sys.executable, "-m", "ptxtools", "run", "--emulate", *options, "script.py"]
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)

    return emulate


def test_it_goes_on_after_faults_and_shows_each_once(emulate):
    done = emulate(FAULTY)
    assert (done.returncode, done.stdout) == (1, "the end\n"), done.stderr
    assert done.stderr.count("out of bounds") == done.stderr.count("race on") == 1
    assert "seen in 2 launches, first from" in done.stderr and "script.py:8, in tests/" in done.stderr
    assert "kernels.py:8\n" in done.stderr.partition("--skip bounds@")[2]
    assert done.stderr.endswith("checked 3 launches of 2 kernels, and found 2 faults\n")


def test_one_place_is_silenced_and_the_next_fault_can_stop_it(emulate):
    done = emulate(
        FAULTY.replace("child.start()\n    child.join()", ""), "--skip", "bounds@kernels.py:8", "--stop"
    )
    assert (done.returncode, done.stdout) == (1, "")
    assert "KernelFault: kernel split_sum: race" in done.stderr and "out of bounds" not in done.stderr


def test_checking_nothing_is_no_pass(emulate):
    done = emulate("")
    assert done.returncode == 1 and "no kernel was launched" in done.stderr


def test_torch_behaves_as_with_a_gpu(emulate):
    torch = pytest.importorskip("torch")
    done = emulate(FOR_A_GPU)
    assert done.returncode == 0, done.stderr
    assert "checked 2 launches of 1 kernel, and found no faults" in done.stderr
    if not torch.backends.cuda.is_built():
        graph, snapshot, second = done.stdout.splitlines()
        assert "torch.cuda.CUDAGraph needs a GPU" in graph and "memory_snapshot" in snapshot
        assert "there is no cuda:1" in second
