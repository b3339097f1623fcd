// Each kernel is right if its last argument is 0.
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
namespace cg = cooperative_groups;
#define KERNEL(name) extern "C" __global__ void name(int* x, int* y, int wrong)
#define T threadIdx.x

KERNEL(volatile_shared) {
  __shared__ volatile int staged[256];
  staged[T] = 0;
  __syncthreads();
  staged[T] = x[T];
  if (!wrong) __syncthreads();
  y[T] = staged[255 - T];
}

KERNEL(volatile_increment) {
  if (wrong || !T) *(volatile int*)y += 1;
}

KERNEL(volatile_flag) {
  __shared__ volatile int flag, data;
  if (!T) flag = data = 0;
  __syncthreads();
  if (!T) {
    data = x[7];
    __threadfence_block();
    flag = 1;
  }
  if (T == 32) {
    if (!wrong) while (!flag) {}
    y[0] = data + flag;
  }
}

KERNEL(noncoherent_load) {
  y[T] = x[T];
  __syncthreads();
  y[256 + T] = __ldg((wrong ? y : x) + (T ^ 1));
}

KERNEL(local_arrays) {
  int a[8], b[8];
  for (int i = 0; i < 8; i++) a[i] = x[i], b[i] = x[i + 8];
  y[T] = a[x[T] % (8 + wrong)] + b[x[T] & 7] + (x[T] & 1 ? a : b)[x[T] >> 5];
}

KERNEL(unwritten_heap) {
  if (T) return;
  int* block = (int*)malloc(16);
  ((int**)y)[1] = block;
  block[0] = 1;
  y[0] = ((volatile int*)block)[wrong];
  free(block);
}

KERNEL(freed_heap) {
  if (T) return;
  volatile int* block = (int*)malloc(16);
  block[0] = 1;
  if (wrong) free((void*)block);
  y[0] = block[0];
}

KERNEL(compare_and_swap_loop) {
  int old = *y, seen;
  do {
    seen = old;
    old = atomicCAS(y, seen, max(seen, x[T]));
  } while (seen != old);
}

KERNEL(group_reduction) {
  y[T] = cg::reduce(cg::tiled_partition<128>(cg::this_thread_block()), x[T], cg::plus<int>());
}
