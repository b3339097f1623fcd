// Everyday CUDA C++.
#include <cassert>
#include <cstdint>
#include <cstdio>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>

#define KERNEL extern "C" __global__ void
#define GLOBAL_ID (blockIdx.x * blockDim.x + threadIdx.x)

KERNEL saxpy(int n, float a, const float* __restrict__ x, float* y) {
  for (int i = GLOBAL_ID; i < n; i += blockDim.x * gridDim.x) y[i] = fmaf(a, x[i], y[i]);
}

KERNEL transpose(const float* in, float* out, int rows, int columns) {
  __shared__ float tile[16][17];
  int x = blockIdx.x * 16 + threadIdx.x, y = blockIdx.y * 16 + threadIdx.y;
  if (x < columns && y < rows) tile[threadIdx.y][threadIdx.x] = in[y * columns + x];
  __syncthreads();
  x = blockIdx.y * 16 + threadIdx.x, y = blockIdx.x * 16 + threadIdx.y;
  if (x < rows && y < columns) out[y * rows + x] = tile[threadIdx.x][threadIdx.y];
}

KERNEL collatz(const unsigned* start, int* steps, int n) {
  int i = GLOBAL_ID;
  if (i >= n) return;
  int count = 0;
  for (uint64_t x = start[i]; x != 1; ++count) x = x & 1 ? 3 * x + 1 : x / 2;
  steps[i] = count;
}

__device__ __noinline__ int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }

KERNEL recursion(int* out) { out[threadIdx.x] = fibonacci(threadIdx.x % 9); }

struct Shape {
  __device__ virtual float area() const = 0;
};
struct Square : Shape {
  float side;
  __device__ Square(float side) : side(side) {}
  __device__ float area() const override { return side * side; }
};
struct Triangle : Shape {
  float base, height;
  __device__ Triangle(float base, float height) : base(base), height(height) {}
  __device__ float area() const override { return base * height / 2; }
};

KERNEL virtual_calls(float* out) {
  Square square(threadIdx.x);
  Triangle triangle(threadIdx.x, 3);
  const Shape* shapes[] = {&square, &triangle};
  out[threadIdx.x] = shapes[threadIdx.x % 2]->area();
}

struct Padded {
  char tag;
  double value;
  short rest[3];
};

__device__ __noinline__ Padded doubled(Padded p) {
  p.value *= 2, p.tag += 1, p.rest[p.tag % 3] = 7;
  return p;
}

KERNEL structs(Padded seed, double* out) {
  seed.tag += threadIdx.x;
  Padded p = doubled(seed);
  out[threadIdx.x] = p.value + p.tag + p.rest[0] + 10 * p.rest[1] + 100 * p.rest[2];
}

KERNEL local_sort(int* data) {
  int own[8];
  for (int i = 0; i < 8; ++i) {
    int value = data[GLOBAL_ID * 8 + i], j = i;
    for (; j > 0 && own[j - 1] > value; --j) own[j] = own[j - 1];
    own[j] = value;
  }
  for (int i = 0; i < 8; ++i) data[GLOBAL_ID * 8 + i] = own[i];
}

__constant__ float weights[3] = {0.25f, 0.5f, 0.25f};
__device__ int launches = 40;
__device__ int* where_launches = &launches;

__device__ __noinline__ float read_anywhere(const float* p) { return *p; }

KERNEL spaces(const float* in, float* out) {
  extern __shared__ float staged[];
  float own[2] = {1000, 2000};
  int t = threadIdx.x;
  staged[t] = -in[t];
  __syncthreads();
  const float* choices[] = {in + t, staged + (t ^ 1), own + t / 4 % 2, weights + t % 3};
  out[t] = read_anywhere(choices[t % 4]);
  if (t == 0) out[blockDim.x] = ++*where_launches;
}

KERNEL maths(const double* x, double* wide, float* narrow, int n) {
  int i = GLOBAL_ID;
  double v = x[i];
  float f = v;
  double w[] = {sin(v), exp(v / 1e6), log(fabs(v)), pow(fabs(v), 0.3), atan2(v, 2.0), fmod(v, 3.0), cbrt(v), erf(v)};
  float s[] = {sinf(f), expf(f / 1e6f), logf(fabsf(f)), powf(fabsf(f), 0.3f), atan2f(f, 2), fmodf(f, 3), cbrtf(f), erff(f)};
  for (int j = 0; j < 8; ++j) wide[j * n + i] = w[j], narrow[j * n + i] = s[j];
}

KERNEL narrow_floats(const float2* in, float2* out) {
  float2 v = in[threadIdx.x];
  __half2 h = __float22half2_rn(v);
  __nv_bfloat162 b = __float22bfloat162_rn(v);
  out[3 * threadIdx.x] = __half22float2(__hmax2(__hfma2(h, h, h), __hneg2(h)));
  out[3 * threadIdx.x + 1] = __bfloat1622float2(__hmul2(b, __lowhigh2highlow(b)));
  out[3 * threadIdx.x + 2] = float2(__nv_fp8x2_e4m3(v));
}

KERNEL wide_integers(const uint64_t* in, uint64_t* out) {
  uint64_t a = in[2 * threadIdx.x], b = in[2 * threadIdx.x + 1];
  unsigned __int128 x = (unsigned __int128)a * b - ((unsigned __int128)b << 13) + a;
  out[3 * threadIdx.x] = x, out[3 * threadIdx.x + 1] = x >> 64, out[3 * threadIdx.x + 2] = x % 1000000007;
}

KERNEL histogram(const unsigned char* data, int n, unsigned* bins) {
  __shared__ unsigned own[256];
  for (int i = threadIdx.x; i < 256; i += blockDim.x) own[i] = 0;
  __syncthreads();
  for (int i = GLOBAL_ID; i < n; i += blockDim.x * gridDim.x) atomicAdd(&own[data[i]], 1);
  __syncthreads();
  for (int i = threadIdx.x; i < 256; i += blockDim.x) atomicAdd(&bins[i], own[i]);
}

KERNEL maximum_by_cas(const float* x, float* best) {
  int old = *(volatile int*)best, assumed;
  do {
    assumed = old;
    old = atomicCAS((int*)best, assumed, __float_as_int(fmaxf(x[GLOBAL_ID], __int_as_float(assumed))));
  } while (old != assumed);
}

KERNEL compact(const int* in, int n, int* out, int* count) {
  int i = GLOBAL_ID;
  if (i < n && in[i] % 3 == 0) {
    unsigned active = __activemask(), lane = threadIdx.x % 32, leader = __ffs(active) - 1;
    int first;
    if (lane == leader) first = atomicAdd(count, __popc(active));
    out[__shfl_sync(active, first, leader) + __popc(active & ((1u << lane) - 1))] = in[i];
  }
}

KERNEL bitonic(int* data) {
  __shared__ int s[128];
  unsigned t = threadIdx.x;
  s[t] = data[GLOBAL_ID];
  __syncthreads();
  for (unsigned k = 2; k <= 128; k *= 2)
    for (unsigned j = k / 2; j; j /= 2) {
      unsigned other = t ^ j;
      if (other > t && (s[t] > s[other]) == !(t & k)) {
        int held = s[t];
        s[t] = s[other], s[other] = held;
      }
      __syncthreads();
    }
  data[GLOBAL_ID] = s[t];
}

KERNEL shuffles_in_both_branches(int* out) {
  int t = threadIdx.x;
  if (t % 3) {
    out[t] = __shfl_xor_sync(~0u, t * 10, 1);
  } else {
    asm volatile("");
    out[t] = -__shfl_xor_sync(~0u, t + 1000, 1);
  }
  out[64 + t] = __syncthreads_count(t % 5 == 0) + 100 * __syncthreads_or(t == 63) + 1000 * __syncthreads_and(t);
}

KERNEL choose(const int* in, int* out) {
  int x = in[threadIdx.x];
  switch (x % 9) {
    case 0: x = __popc(x); break;
    case 1: x = __clz(x); break;
    case 2: x = __brev(x); break;
    case 3: x /= 7; break;
    case 4: x = __byte_perm(x, 0, 0x0123); break;
    case 5: x = __dp4a(x, 0x01010101, 0); break;
    case 6: x = __mulhi(x, x); break;
    case 7: x = __vabsdiffu4(x, 0); break;
    default: x = -x;
  }
  out[threadIdx.x] = x;
}

KERNEL heap(int* out) {
  int* own = new int[threadIdx.x + 1];
  for (int i = 0; i <= threadIdx.x; ++i) own[i] = i;
  out[threadIdx.x] = own[threadIdx.x / 2];
  delete[] own;
}

KERNEL greet(float x) {
  if (threadIdx.x < 2) printf("%s %d|%5.2f|%-4x|%c|%lld|%e|100%%\n", "thread", threadIdx.x - 1, x, 255, 'k', -1ll << 40, 1e-3);
}

KERNEL insist(const int* x) { assert(x[GLOBAL_ID] >= 0); }
