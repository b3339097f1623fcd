"""Kernels that several test files share. The benchmarks keep their own, and may change them freely."""
