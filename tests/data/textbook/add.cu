// A whole program, as a course hands it out. Сложение векторов, ベクトルの加算.
#include <cuda_runtime.h>
#include <stdio.h>
#include <vector>

#define CHECK(call) do { if ((call) != cudaSuccess) fprintf(stderr, "%s failed\n", #call); } while (0)
#define LOG(...) printf(__VA_ARGS__)

using namespace std;
const int N = 1 << 20;
float *a, *b;

struct Timer { double start; };

__device__ float plus(float x, float y);

extern "C" __global__ void kernel(const float* __restrict__ a, const float* __restrict__ b, float* __restrict__ c, int n) {
    int global = blockIdx.x * blockDim.x + threadIdx.x;
    if (global < n)
        c[global] = plus(a[global], b[global]);
}

__global__ void strided(float a[], float b[], float c[], size_t n) {
    for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += static_cast<size_t>(blockDim.x) * gridDim.x)
        *(c + i) = __ldg(a + i) + b[i];
}

__host__ __device__ inline float plus(float x, float y) { return x + y; }

int main() {
    vector<float> host(1'000'000, 1.0f);
    CHECK(cudaMalloc((void**)&a, N * sizeof(float)));
    kernel<<<(N + 255) / 256, 256>>>(a, b, a, N);
    LOG("%c%c\n", '{', '"');
}
