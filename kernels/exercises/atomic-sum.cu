__global__ void add(const unsigned* values, unsigned* sum, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
#if SOLUTION
        atomicAdd(sum, values[i]);
#else
        *sum += values[i];
#endif
}
