import enum
import math
import os
import sys
import threading
import time

import numpy as np
import pytest

import ptxtile
import ptxtile.language as tl
from ptxtile.launch import batches, progress, workers


def product(a, b, out, k, finish: tl.constexpr, BLOCK: tl.constexpr):
    rows, total = tl.arange(0, 16), tl.zeros((16, 16), tl.float32)
    for start in range(0, k, BLOCK):
        at = start + tl.arange(0, BLOCK)
        total += tl.dot(tl.load(a + rows[:, None] * k + at), tl.load(b + at[:, None] * 16 + rows))
    tl.store(out + rows[:, None] * 16 + rows, total * finish(2))


def operands():
    return np.ones((16, 64), np.float16), np.ones((64, 16), np.float16), np.zeros((16, 16), np.float32), 64


@pytest.fixture
def pool(monkeypatch):
    monkeypatch.setenv("PTXEDSL_COMPILE_WORKERS", "1")
    monkeypatch.setattr(workers, "_pool", pool := workers._Pool())
    monkeypatch.setattr(workers, "_IDLE_SECONDS", 0.2)
    return pool


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_a_worker_makes_the_same_code_and_errors_from_constexprs_that_cannot_be_pickled(
    pool, compiles, monkeypatch
):
    monkeypatch.setattr(workers, "_START_SECONDS", 0)
    monkeypatch.setenv("PTXEDSL_CACHE_BYTES", "0")
    kernel, square = ptxtile.jit(product), ptxtile.constexpr_function(lambda x: x * x)
    with batches.Batch():
        futures = [kernel.warmup(*operands(), square, block) for block in (16, 32, 64)]
        huge = kernel.warmup(*operands(), square, 16384)
        wait_until(lambda: all(future.done() for future in [*futures, huge]))
        made = [future.asm["ptx"] for future in futures]
        with pytest.raises(ptxtile.OutOfResources, match="test_compile_workers"):
            huge.result()
    arrays = operands()
    assert kernel[(1,)](*arrays, square, 32) is futures[1].result()
    assert not compiles and (arrays[2] == 256).all()
    again = ptxtile.jit(product)
    assert made == [again.warmup(*operands(), square, block).asm["ptx"] for block in (16, 32, 64)]
    wait_until(lambda: pool._workers == 0)


@ptxtile.jit
def fill(out, VALUE: tl.constexpr):
    tl.store(out + tl.arange(0, 32), VALUE)


def tuned_fill(*configs, **options):
    return ptxtile.autotune(list(configs), [], **options)(ptxtile.jit(fill.fn))


def test_a_few_small_configs_start_no_process(pool, compiles, monkeypatch):
    monkeypatch.setattr(workers, "_START_SECONDS", 60)
    monkeypatch.setattr(workers, "_start_worker", None)
    tuned_fill(*[ptxtile.Config({"VALUE": value}) for value in range(3)])[(1,)](np.zeros(32, np.int32))
    assert len(compiles) == 3 and pool._workers == 0 and not pool._waiting


@pytest.mark.parametrize("boot", ["raise SystemExit", "print('a greeting')", "import time; time.sleep(2)"])
def test_work_falls_to_the_program_if_a_worker_does_not_start(pool, compiles, monkeypatch, boot):
    monkeypatch.setattr(workers, "_START_SECONDS", 0)
    monkeypatch.setattr(workers, "_BOOT", boot)
    kernel, out = (
        tuned_fill(*[ptxtile.Config({"VALUE": value}) for value in (1, 2, 3)]),
        np.zeros(32, np.int32),
    )
    kernel[(1,)](out)
    assert len(compiles) == 3 and (out == kernel.best_config.kwargs["VALUE"]).all()


def test_no_object_of_a_users_is_sent_to_a_worker():
    assert workers._pickled(tl.float32.element, 1.5, np.float32(2))
    assert workers._pickled(product) is None and workers._pickled(enum.Enum("Mode", "A").A) is None


@pytest.mark.skipif(not hasattr(os, "fork"), reason="this needs fork")
@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_forked_child_has_a_pool_of_its_own(pool):
    with pool._changed:
        if not (child := os.fork()):
            os._exit(workers._pool is pool)
    assert os.waitpid(child, 0)[1] == 0


def test_configs_that_launch_the_same_code_are_timed_once(compiles):
    measured = []
    configs = [
        ptxtile.Config({"VALUE": value}, num_stages=stages) for value in (1, 2) for stages in (1, 2, 3)
    ]
    kernel = tuned_fill(*configs, do_bench=lambda run, quantiles: measured.append(run()) or 1 / len(measured))
    kernel[(1,)](np.zeros(32, np.int32))
    assert len(measured) == 2 and kernel.best_config == configs[3]
    assert all(math.isfinite(times[0]) for times in kernel.configs_timings.values())


def test_a_subclass_with_a_search_of_its_own_has_its_configs_compiled_together(compiles):
    kernel = tuned_fill(*[ptxtile.Config({"VALUE": value}) for value in (1, 2, 3)])
    first, out = kernel.prune_configs({})[0], np.zeros(32, np.int32)
    assert math.isfinite(kernel._bench(out, config=first, grid=(1,))[0])
    assert len(kernel.fn.device_caches[0][0]) == 3 and not out.any()


def test_a_config_with_too_many_warps_is_dropped():
    kernel = tuned_fill(ptxtile.Config({"VALUE": 1}, 64), ptxtile.Config({"VALUE": 2}))
    kernel[(1,)](out := np.zeros(32, np.int32))
    assert (out == 2).all()


def test_only_a_long_wait_shows_its_progress(compiles, monkeypatch, capsys):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    for quiet, is_shown in ((60, False), (0, True)):
        monkeypatch.setattr(progress, "_QUIET_SECONDS", quiet)
        configs = [ptxtile.Config({"VALUE": value}) for value in (1, 2)]
        tuned_fill(*configs, cache_results=False)[(1,)](np.zeros(32, np.int32))
        shown = capsys.readouterr().err
        assert ("timing the configs of fill: 1 of 2" in shown and shown.endswith("\r\033[K")) == is_shown


@pytest.mark.parametrize("mode", ["global", "thread_local"])
@pytest.mark.parametrize("begins", ["before the launch", "during the trials"])
@pytest.mark.captures
def test_tuning_spares_another_threads_graph_capture(real_gpu, compiles, monkeypatch, mode, begins):
    torch = pytest.importorskip("torch")
    counter, out = torch.zeros(1, device="cuda"), torch.zeros(32, dtype=torch.int32, device="cuda")
    graph, has_begun, may_end = torch.cuda.CUDAGraph(), threading.Event(), threading.Event()
    counter += 1

    def capture():
        with torch.cuda.graph(graph, stream=torch.cuda.Stream(), capture_error_mode=mode):
            counter.add_(1)
            has_begun.set()
            may_end.wait(60)

    def begin(*ignored, **also_ignored):
        if not has_begun.is_set():
            thread.start()
            has_begun.wait(60)

    thread = threading.Thread(target=capture)
    kernel = tuned_fill(ptxtile.Config({"VALUE": 7}), ptxtile.Config({"VALUE": 7}, 2), pre_hook=begin)
    if begins == "before the launch":
        begin()
    try:
        kernel[(1,)](out)
    finally:
        may_end.set()
        thread.join()
    graph.replay()
    assert counter.item() == 2 and (out == 7).all()
    assert bool(kernel.cache) == (begins == "during the trials")
