// CUDA C++ for the host compiler. The stand-in NVRTC puts this before each kernel.

#include "module_abi.h"

extern "C" standin::Module standinModule;

#define __device__
#define __global__
#define __host__
#define __launch_bounds__(...)
#define __align__(bytes) __attribute__((aligned(bytes)))
#define __shared__ static __attribute__((section("standin_shared"))) // blocks run one at a time
#define __syncthreads() standinModule.barrier(__COUNTER__)
#define threadIdx standinModule.thread
#define blockIdx standinModule.block
#define blockDim standinModule.blockSize
#define gridDim standinModule.gridSize

extern "C" char __start_standin_shared[] __attribute__((weak));
extern "C" char __stop_standin_shared[] __attribute__((weak));

#define MATH(name) \
    template <class... Rest> float name(float x, Rest... rest) { return __builtin_##name##f(x, rest...); } \
    template <class... Rest> double name(double x, Rest... rest) { return __builtin_##name(x, rest...); }
MATH(fma) MATH(sqrt) MATH(fabs) MATH(floor) MATH(ceil)
using size_t = unsigned long;
constexpr int warpSize = 32;
template <class T> T __ldg(const T* place) { return *place; }
inline float fmaf(float a, float b, float c) { return __builtin_fmaf(a, b, c); }
inline unsigned __umulhi(unsigned a, unsigned b) { return static_cast<unsigned long long>(a) * b >> 32; }
inline int __popc(unsigned x) { return __builtin_popcount(x); }
inline unsigned __float_as_uint(float x) { return __builtin_bit_cast(unsigned, x); }
inline float __uint_as_float(unsigned x) { return __builtin_bit_cast(float, x); }

// Threads change only at barriers, so these are atomic as they are.
#define ATOMIC(name, value) \
    template <class T, class U> T name(T* place, U operand) { const T old = *place, x = operand; *place = value; return old; }
ATOMIC(atomicAdd, old + x) ATOMIC(atomicMin, x < old ? x : old) ATOMIC(atomicMax, x > old ? x : old)
ATOMIC(atomicAnd, old & x) ATOMIC(atomicOr, old | x) ATOMIC(atomicXor, old ^ x) ATOMIC(atomicExch, x)
template <class T> T atomicCAS(T* place, T expected, T x) { const T old = *place; *place = old == expected ? x : old; return old; }

extern "C" int printf(const char* format, ...);

// Stricter than a GPU: every thread of the block must take part, not just every lane of the warp.
template <class T>
T __shfl_xor_sync(unsigned, T value, unsigned mask) {
    static T offered[1024];
    const unsigned thread = threadIdx.y * blockDim.x + threadIdx.x;
    offered[thread] = value;
    __syncthreads();
    value = offered[thread ^ (mask & 31)];
    __syncthreads();
    return value;
}

inline float lsTf32(float x) { // to the nearest, and ties away from zero
    return __builtin_bit_cast(float, (__builtin_bit_cast(unsigned, x) + 0x1000) & ~0x1fffu);
}

// mma.m16n8k8, with the elements laid over the lanes as the PTX manual has them. Every thread of the block must take part.
template <class Four, class Two> Four lsMma(Four a, Two b, Four c) {
    static float left[32][16][8], right[32][8][8];
    const unsigned warp = threadIdx.x / 32, group = threadIdx.x % 32 / 4, member = threadIdx.x % 4;
    left[warp][group][member] = a.x;
    left[warp][group + 8][member] = a.y;
    left[warp][group][member + 4] = a.z;
    left[warp][group + 8][member + 4] = a.w;
    right[warp][member][group] = b.x;
    right[warp][member + 4][group] = b.y;
    __syncthreads();
    for (unsigned k = 0; k < 8; ++k) {
        c.x += left[warp][group][k] * right[warp][k][2 * member];
        c.y += left[warp][group][k] * right[warp][k][2 * member + 1];
        c.z += left[warp][group + 8][k] * right[warp][k][2 * member];
        c.w += left[warp][group + 8][k] * right[warp][k][2 * member + 1];
    }
    __syncthreads();
    return c;
}

// The compiler's sanitisers call these for every memory access, so bounds and alignment are enforced exactly.
#define HOOK extern "C" __attribute__((no_sanitize("kernel-address", "undefined"))) void
#define ACCESS(bytes) \
    HOOK __asan_load##bytes##_noabort(void* at) { standinModule.access((unsigned long)at, bytes); } \
    HOOK __asan_store##bytes##_noabort(void* at) { standinModule.access((unsigned long)at, bytes); }
ACCESS(1) ACCESS(2) ACCESS(4) ACCESS(8) ACCESS(16)
HOOK __asan_loadN_noabort(void* at, long bytes) { standinModule.access((unsigned long)at, bytes); }
HOOK __asan_storeN_noabort(void* at, long bytes) { standinModule.access((unsigned long)at, bytes); }
HOOK __asan_handle_no_return() {}
HOOK __ubsan_handle_out_of_bounds(void*, void*) { standinModule.fault(standin::Fault::Address); }
HOOK __ubsan_handle_type_mismatch_v1(void*, void*) { standinModule.fault(standin::Fault::Alignment); }

namespace standin {

template <unsigned long... index>
struct Indices {};

template <class... Parameters, unsigned long... index>
void callWith(void (*kernel)(Parameters...), void** values, Indices<index...>) {
    kernel(*static_cast<Parameters*>(values[index])...);
}

template <class... Parameters>
void call(void (*kernel)(Parameters...), void** values) {
    callWith(kernel, values, Indices<__integer_pack(sizeof...(Parameters))...>());
}

} // namespace standin
