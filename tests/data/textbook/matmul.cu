#include <cstdint>
constexpr int TILE = 16;
typedef float real;

__global__ void naive(const real* A, const real* B, real* C, int M, int N, int K) {
    unsigned row = blockIdx.y * blockDim.y + threadIdx.y;
    int col = blockIdx.x * blockDim.x + threadIdx.x;
    if (row < M && col < N) {
        float sum = 0.0;
        for (int k = 0; k < K; k++)
            sum = fmaf(A[row * K + k], B[k * N + col], sum);
        C[row * N + col] = sum;
    }
}

__global__ void __launch_bounds__(TILE* TILE) tiled(float* A, float* B, float* C, int n) {
    const int tx = threadIdx.x, ty = threadIdx.y;
    int row = blockIdx.y * TILE + ty, col = blockIdx.x * TILE + tx;
    float sum[1] = {0};
    for (int t = 0; t < (n + TILE - 1) / TILE; ++t) {
        __shared__ float As[TILE][TILE];
        __shared__ float Bs[TILE][TILE + 1];
        As[ty][tx] = (row < n && t * TILE + tx < n) ? A[row * n + t * TILE + tx] : 0.f;
        Bs[ty][tx] = (col < n && t * TILE + ty < n) ? B[(t * TILE + ty) * n + col] : 0.f;
        __syncthreads();
#pragma unroll
        for (int k = 0; k < TILE; ++k)
            sum[0] += As[ty][k] * Bs[k][tx];
        __syncthreads();
    }
    if (row < n && col < n)
        C[row * n + col] = sum[0];
}
