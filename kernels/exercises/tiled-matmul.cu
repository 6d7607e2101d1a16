#define TILE 16

__global__ void multiply(const float* a, const float* b, float* c, int n) {
    int row = blockIdx.y * blockDim.y + threadIdx.y;
    int column = blockIdx.x * blockDim.x + threadIdx.x;
    float sum = 0;
#if SOLUTION
    __shared__ float tileA[TILE][TILE], tileB[TILE][TILE];
    int x = threadIdx.x, y = threadIdx.y;
    for (int start = 0; start < n; start += TILE) {
        tileA[y][x] = row < n && start + x < n ? a[row * n + start + x] : 0;
        tileB[y][x] = start + y < n && column < n ? b[(start + y) * n + column] : 0;
        __syncthreads();
        for (int k = 0; k < TILE; ++k)
            sum += tileA[y][k] * tileB[k][x];
        __syncthreads();
    }
#else
    for (int k = 0; k < n && row < n && column < n; ++k)
        sum += a[row * n + k] * b[k * n + column];
#endif
    if (row < n && column < n)
        c[row * n + column] = sum;
}
