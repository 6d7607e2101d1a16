__global__ void add(const float* a, const float* b, float* c, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
#if SOLUTION
    for (; i < n; i += gridDim.x * blockDim.x)
#else
    if (i < n)
#endif
        c[i] = a[i] + b[i];
}
