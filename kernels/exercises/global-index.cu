__global__ void add(const float* a, const float* b, float* c, int n) {
#if SOLUTION
    int i = blockIdx.x * blockDim.x + threadIdx.x;
#else
    int i = threadIdx.x;
#endif
    if (i < n)
        c[i] = a[i] + b[i];
}
