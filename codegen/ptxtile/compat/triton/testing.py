"""`triton.testing`."""

from ptxtile.testing import Benchmark, assert_close, do_bench, do_bench_cudagraph, perf_report

__all__ = ["Benchmark", "assert_close", "do_bench", "do_bench_cudagraph", "perf_report"]
