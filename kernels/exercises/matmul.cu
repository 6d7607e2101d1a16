__global__ void multiply(const float* a, const float* b, float* c, int n) {
    int row = blockIdx.y * blockDim.y + threadIdx.y;
    int column = blockIdx.x * blockDim.x + threadIdx.x;
    if (row >= n || column >= n)
        return;

    float sum = 0;
#if SOLUTION
    for (int k = 0; k < n; ++k)
        sum += a[row * n + k] * b[k * n + column];
#else
    // for (...)
#endif
    c[row * n + column] = sum;
}
