// Each kernel comes twice: with its bug, and as the corrected twin. `x` holds 0, 1, 2, ... and `y` zeros.
#include <cuda_pipeline.h>

#define TWINS(name)                                                                   \
  template <bool BUG> __device__ __forceinline__ void name(int* x, int* y);          \
  extern "C" __global__ void name##_bug(int* x, int* y) { name<true>(x, y); }        \
  extern "C" __global__ void name##_fixed(int* x, int* y) { name<false>(x, y); }     \
  template <bool BUG> __device__ __forceinline__ void name(int* x, int* y)
#define T int(threadIdx.x)
#define ID int(blockIdx.x * blockDim.x + threadIdx.x)
#define ALL int(gridDim.x * blockDim.x)
#define SHARED(pointer) unsigned(__cvta_generic_to_shared(pointer))

__constant__ int table[64] = {1, 2, 3};

TWINS(global_overrun) { y[ID] = x[ID + BUG]; }
TWINS(global_underrun) { y[ID - BUG] = x[ID]; }
TWINS(constant_overrun) { y[ID] = table[T + BUG]; }

TWINS(shared_overrun) {
  __shared__ int first[64], second[64];
  first[T] = T, second[T] = -T;
  __syncthreads();
  y[ID] = first[T + BUG] + second[63 - T];
}

TWINS(local_overrun) {
  int own[5];
  for (int i = 0; i < 5; ++i) own[i] = x[i] * T;
  y[ID] = own[x[T] % (5 + BUG)];
}

TWINS(misaligned) { y[ID] = reinterpret_cast<int2*>(x + 2 - BUG)[T / 2].x * reinterpret_cast<int2*>(x + 2 - BUG)[T / 2].y; }

TWINS(unset_shared) {
  __shared__ int s[64];
  if (T < 64 - BUG) s[T] = T;
  __syncthreads();
  y[ID] = s[63 - T] + 1;
}

TWINS(unset_local_address) {
  int own[8];
  for (int i = 0; i < x[8] - BUG; ++i) own[i] = i;
  y[ID] = x[own[T % 8] & 7];
}

TWINS(unset_branch) {
  __shared__ int limit;
  if (T == 0 && x[1] != BUG) limit = x[3];
  __syncthreads();
  for (int i = 0; i < limit; ++i) atomicAdd(y, 1);
}

TWINS(read_after_write) {
  __shared__ int s[64];
  s[T] = x[ID];
  if (!BUG) __syncthreads();
  y[ID] = s[63 - T];
}

TWINS(write_after_read) {
  __shared__ int s[64];
  int sum = 0;
  for (int i = 0; i < x[3]; ++i) {
    s[T] = x[ID] + i;
    __syncthreads();
    sum += s[63 - T];
    if (!BUG) __syncthreads();
  }
  y[ID] = sum;
}

TWINS(within_a_warp) {
  __shared__ int s[64];
  s[T] = x[ID];
  if (!BUG) __syncwarp();
  y[ID] = s[T ^ 1];
}

TWINS(wrong_half_of_a_warp) {
  __shared__ int s[64];
  s[T] = x[ID];
  __syncwarp(T & 16 ? 0xFFFF0000 : 0xFFFF);
  y[ID] = s[T ^ (BUG ? 16 : 8)];
}

TWINS(different_values) { y[0] = BUG ? T : 7; }
TWINS(across_blocks) { y[BUG ? T : ID] = ID; }

TWINS(lost_update) {
  if (T == 0) BUG ? *y += 1 : atomicAdd(y, 1);
}

TWINS(narrow_scope) { BUG ? atomicAdd_block(y, 1) : atomicAdd(y, 1); }

TWINS(cleared_by_one_block) {
  int* sum = y + (BUG ? 0 : blockIdx.x);
  if (T == 0 && (!BUG || blockIdx.x == 0)) *sum = 100;
  __syncthreads();
  atomicAdd(sum, 1);
}

TWINS(total_read_too_soon) {
  __shared__ int sum;
  if (T == 0) sum = 0;
  __syncthreads();
  atomicAdd(&sum, x[ID] + 1);
  if (!BUG) __syncthreads();
  if (T == 63) y[blockIdx.x] = sum;
}

TWINS(spin_lock) {
  while (atomicCAS(y, 0, 1)) {}
  __threadfence();
  y[1] += x[ID];
  if (!BUG) __threadfence();
  atomicExch(y, 0);
}

TWINS(last_block) {
  __shared__ bool last;
  if (T == 0) {
    y[2 + blockIdx.x] = x[ID] + 1;
    BUG ? __threadfence_block() : __threadfence();
    last = atomicInc((unsigned*)y, gridDim.x) == gridDim.x - 1;
  }
  __syncthreads();
  if (last && T < gridDim.x) atomicAdd(y + 1, y[2 + T]);
  if (last && T == 0) *y = 0;
}

// Each block waits for the one after it, which may not have started yet.
TWINS(message) {
  if (T) return;
  volatile int* ready = y + 2 * blockIdx.x;
  int sum = 1;
  if (blockIdx.x + 1 < gridDim.x) {
    while (!ready[2]) {}
    if (!BUG) __threadfence();
    sum += y[2 * blockIdx.x + 3];
  }
  y[2 * blockIdx.x + 1] = sum;
  __threadfence();
  *ready = 1;
}

TWINS(copy_not_awaited) {
  __shared__ int s[64];
  __pipeline_memcpy_async(s + T, x + ID, 4);
  __pipeline_commit();
  __pipeline_wait_prior(BUG);
  y[ID] = s[T];
}

TWINS(copy_without_barrier) {
  __shared__ int s[64];
  if (BUG) __syncthreads();
  __pipeline_memcpy_async(s + T, x + ID, 4);
  __pipeline_commit();
  __pipeline_wait_prior(0);
  if (!BUG) __syncthreads();
  y[ID] = s[63 - T];
}

TWINS(copy_over_live_data) {
  __shared__ int s[64];
  for (int i = 0; i < x[2]; ++i) {
    __pipeline_memcpy_async(s + T, x + T + i, 4);
    __pipeline_commit();
    __pipeline_wait_prior(0);
    __syncthreads();
    y[ID] += s[63 - T];
    if (!BUG) __syncthreads();
  }
}

TWINS(copy_source_changed) {
  __shared__ int s[64];
  __pipeline_memcpy_async(s + T, x + ID, 4);
  __pipeline_commit();
  if (BUG) x[ID] = -1;
  __pipeline_wait_prior(0);
  if (!BUG) x[ID] = -1;
  y[ID] = s[T];
}

// Warp 0 produces and warp 1 consumes, through two named barriers.
TWINS(named_barriers) {
  __shared__ int s[32];
  for (int i = 0; i < x[3]; ++i) {
    if (T < 32) {
      if (i && !BUG) asm volatile("bar.sync 2, 64;" ::: "memory");
      s[T] = x[ID] + i;
      asm volatile("bar.arrive 1, 64;" ::: "memory");
      if (BUG && i < x[2]) asm volatile("bar.sync 3, 64;" ::: "memory");
    } else {
      asm volatile("bar.sync 1, 64;" ::: "memory");
      if (BUG && i < x[2]) asm volatile("bar.arrive 3, 64;" ::: "memory");
      y[ID] += s[63 - T];
      if (!BUG && i < x[2]) asm volatile("bar.arrive 2, 64;" ::: "memory");
    }
  }
}

__device__ __forceinline__ void await(long long* barrier, int parity) {
  asm volatile("{ .reg .pred p; L: mbarrier.try_wait.parity.shared.b64 p, [%0], %1; @!p bra L; }" ::"r"(SHARED(barrier)),
               "r"(parity) : "memory");
}

__device__ __forceinline__ void arrive(long long* barrier) {
  asm volatile("mbarrier.arrive.shared.b64 _, [%0];" ::"r"(SHARED(barrier)) : "memory");
}

template <bool EARLY> __device__ __forceinline__ void ring(int* x, int* y, int count) {
  __shared__ int s[2][32];
  __shared__ long long full[2], empty[2];
  if (T < 4) asm volatile("mbarrier.init.shared.b64 [%0], %1;" ::"r"(SHARED(T < 2 ? full + T : empty + T - 2)), "r"(count));
  __syncthreads();
  for (int i = 0; i < x[7]; ++i) {
    if (T < 32) {
      await(empty + i % 2, (i / 2 + 1) % 2);
      s[i % 2][T] = x[ID] + i;
      arrive(full + i % 2);
    } else {
      await(full + i % 2, i / 2 % 2);
      if (EARLY) arrive(empty + i % 2);
      y[ID] += s[i % 2][63 - T];
      if (!EARLY) arrive(empty + i % 2);
    }
  }
}

TWINS(stage_freed_early) { ring<BUG>(x, y, 32); }
TWINS(wrong_arrival_count) { ring<false>(x, y, 32 + BUG); }

TWINS(barrier_skipped_by_a_warp) {
  if (!BUG || T < 32) __syncthreads();
  y[ID] = x[ID];
}

TWINS(barrier_skipped_by_lanes) {
  if (!BUG && T >= 16) return;
  if (T < 16) __syncthreads();
  y[ID] = x[ID];
}

TWINS(two_barriers_in_a_warp) {
  if (T & (BUG ? 1 : 32)) {
    asm volatile("bar.sync 0; // one" ::: "memory");
    y[ID] = 1;
  } else {
    asm volatile("bar.sync 0; // other" ::: "memory");
    atomicAdd(y + ID, 2);
  }
}

TWINS(absent_lane) {
  if (T % 32 < 20) {
    int above = __shfl_down_sync(0xFFFFF, x[ID], 4);
    if (BUG || T % 32 < 16) y[ID] = above;
  }
}

TWINS(outside_its_mask) {
  if (BUG || T % 32 < 16) y[ID] = __shfl_sync(0xFFFF, x[ID], 0);
}

TWINS(mismatched_barriers) { asm volatile("bar.sync %0, 64;" ::"r"(BUG ? 1 + T / 32 : 1)); }

TWINS(flag_never_set) {
  if (ID == ALL - 1) atomicExch(y + BUG, 1);
  while (!atomicAdd(y, 0)) {}
}

TWINS(trapped) {
  if (x[ID] == (BUG ? 70 : -1)) __trap();
}
