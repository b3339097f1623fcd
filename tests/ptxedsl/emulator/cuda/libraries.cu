// CUB, cooperative groups, libcu++ and wmma.
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#include <mma.h>

#include <cub/block/block_histogram.cuh>
#include <cub/block/block_load.cuh>
#include <cub/block/block_merge_sort.cuh>
#include <cub/block/block_radix_sort.cuh>
#include <cub/block/block_reduce.cuh>
#include <cub/block/block_scan.cuh>
#include <cub/block/block_store.cuh>
#include <cub/warp/warp_reduce.cuh>
#include <cuda/atomic>
#include <cuda/barrier>
#include <cuda/pipeline>
#include <cuda/semaphore>

#define KERNEL extern "C" __global__ void
namespace cg = cooperative_groups;

KERNEL cub_sum(const int* in, int n, int* out) {
  using Reduce = cub::BlockReduce<int, 96>;
  using Raking = cub::BlockReduce<int, 96, cub::BLOCK_REDUCE_RAKING>;
  __shared__ Reduce::TempStorage storage;
  __shared__ Raking::TempStorage raking;
  int i = blockIdx.x * 96 + threadIdx.x, valid = min(96, n - (int)blockIdx.x * 96), value;
  if (i < n) value = in[i];
  int sum = Reduce(storage).Sum(value, valid), again = Raking(raking).Sum(value, valid);
  if (threadIdx.x == 0) atomicAdd(out, sum), atomicAdd(out + 1, again);
}

KERNEL cub_scan(int* data, int n) {
  using Load = cub::BlockLoad<int, 64, 4, cub::BLOCK_LOAD_WARP_TRANSPOSE>;
  using Store = cub::BlockStore<int, 64, 4, cub::BLOCK_STORE_TRANSPOSE>;
  using Scan = cub::BlockScan<int, 64>;
  __shared__ union {
    Load::TempStorage load;
    Store::TempStorage store;
    Scan::TempStorage scan;
  } storage;
  int items[4];
  Load(storage.load).Load(data, items, n, 0);
  __syncthreads();
  Scan(storage.scan).ExclusiveSum(items, items);
  __syncthreads();
  Store(storage.store).Store(data, items, n);
}

KERNEL cub_sorts(float* by_radix, float* by_merging) {
  using Radix = cub::BlockRadixSort<float, 64, 3>;
  using Merge = cub::BlockMergeSort<float, 64, 3>;
  __shared__ Radix::TempStorage radix;
  __shared__ Merge::TempStorage merge;
  float a[3], b[3];
  cub::LoadDirectBlocked(threadIdx.x, by_radix, a);
  cub::LoadDirectBlocked(threadIdx.x, by_merging, b);
  Radix(radix).Sort(a);
  Merge(merge).Sort(b, [](float x, float y) { return x < y; });
  cub::StoreDirectBlocked(threadIdx.x, by_radix, a);
  cub::StoreDirectBlocked(threadIdx.x, by_merging, b);
}

KERNEL cub_histogram(const unsigned char* in, unsigned* out) {
  using Histogram = cub::BlockHistogram<unsigned char, 64, 4, 64>;
  __shared__ Histogram::TempStorage storage;
  __shared__ unsigned bins[64];
  unsigned char items[4];
  cub::LoadDirectBlocked(threadIdx.x, in, items);
  Histogram(storage).Histogram(items, bins);
  __syncthreads();
  out[threadIdx.x] = bins[threadIdx.x];
}

KERNEL cub_odd_warps(const float* in, float* out) {
  using Reduce = cub::WarpReduce<float, 7>;
  __shared__ Reduce::TempStorage storage;
  if (threadIdx.x < 7) {
    float sum = Reduce(storage).Sum(in[threadIdx.x]);
    if (threadIdx.x == 0) *out = sum;
  }
}

KERNEL groups(const int* in, int* out) {
  auto block = cg::this_thread_block();
  int t = block.thread_rank(), x = in[t];
  auto eight = cg::tiled_partition<8>(block);
  out[t] = cg::inclusive_scan(eight, x);
  out[128 + t] = cg::reduce(cg::tiled_partition<64>(block), x, cg::plus<int>());
  out[256 + t] = cg::reduce(cg::labeled_partition(cg::tiled_partition<32>(block), t % 3), x, cg::greater<int>());
  __shared__ int passed[128];
  passed[t] = x;
  eight.sync();
  out[384 + t] = passed[t ^ 7];
}

KERNEL grid_steps(int* a, int* b, int steps) {
  auto grid = cg::this_grid();
  int i = grid.thread_rank(), n = grid.size();
  for (int step = 0; step < steps; ++step) {
    b[i] = a[(i + 37) % n] + a[i];
    grid.sync();
    int* held = a;
    a = b, b = held;
  }
}

KERNEL __cluster_dims__(2) cluster_swap(int* data) {
  __shared__ int own[32];
  auto cluster = cg::this_cluster();
  own[threadIdx.x] = data[blockIdx.x * 32 + threadIdx.x];
  cluster.sync();
  data[blockIdx.x * 32 + threadIdx.x] = cluster.map_shared_rank(own, cluster.block_rank() ^ 1)[threadIdx.x];
  cluster.sync();
}

KERNEL staged_sum(const int* in, int tiles, int* out) {
  __shared__ alignas(16) int stage[2][64];
  __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, 2> state;
  auto block = cg::this_thread_block();
  auto pipeline = cuda::make_pipeline(block, &state);
  int sum = 0;
  for (int used = 0, fetched = 0; used < tiles; ++used) {
    for (; fetched < tiles && fetched < used + 2; ++fetched) {
      pipeline.producer_acquire();
      cuda::memcpy_async(block, stage[fetched % 2], in + 64 * fetched, sizeof stage[0], pipeline);
      pipeline.producer_commit();
    }
    pipeline.consumer_wait();
    sum += stage[used % 2][63 - threadIdx.x];
    pipeline.consumer_release();
  }
  out[threadIdx.x] = sum;
}

KERNEL copied_in_bulk(const int* in, int* out) {
  __shared__ alignas(128) int first[64], second[64];
  __shared__ cuda::barrier<cuda::thread_scope_block> barrier;
  auto block = cg::this_thread_block();
  if (threadIdx.x == 0) init(&barrier, blockDim.x);
  block.sync();
  cuda::memcpy_async(block, first, in, cuda::aligned_size_t<16>(sizeof first), barrier);
  cg::memcpy_async(block, second, in + 64, sizeof second);
  barrier.arrive_and_wait();
  cg::wait(block);
  out[threadIdx.x] = first[63 - threadIdx.x] * second[threadIdx.x ^ 33];
}

__device__ cuda::binary_semaphore<cuda::thread_scope_device> turn(1);

KERNEL take_turns(int* total, int* tickets) {
  if (threadIdx.x % 16) return;
  turn.acquire();
  *total += threadIdx.x;
  turn.release();
  cuda::atomic_ref<int, cuda::thread_scope_device>(*tickets).fetch_add(1, cuda::memory_order_relaxed);
}

KERNEL tensor_cores(const half* a, const half* b, float* c, int n) {
  using namespace nvcuda::wmma;
  fragment<matrix_a, 16, 16, 16, half, row_major> left;
  fragment<matrix_b, 16, 16, 16, half, col_major> right;
  fragment<accumulator, 16, 16, 16, float> sum, old;
  int row = 16 * blockIdx.x, column = 16 * threadIdx.y;
  fill_fragment(sum, 0);
  for (int k = 0; k < n; k += 16) {
    load_matrix_sync(left, a + row * n + k, n);
    load_matrix_sync(right, b + column * n + k, n);
    mma_sync(sum, left, right, sum);
  }
  load_matrix_sync(old, c + row * n + column, n, mem_row_major);
  for (int i = 0; i < sum.num_elements; ++i) sum.x[i] += 2 * old.x[i];
  store_matrix_sync(c + row * n + column, sum, n, mem_row_major);
}
