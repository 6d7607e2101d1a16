#define BLOCK 256

__global__ void add(const float* values, float* sum, int n) {
    __shared__ float partial[BLOCK];
    int t = threadIdx.x;
    int i = blockIdx.x * BLOCK + t;
#if SOLUTION
    partial[t] = i < n ? values[i] : 0;
#else
    if (i >= n)
        return;
    partial[t] = values[i];
#endif
    __syncthreads();

    for (int active = BLOCK / 2; active > 0; active /= 2) {
        if (t < active)
            partial[t] += partial[t + active];
        __syncthreads();
    }
    if (t == 0)
        atomicAdd(sum, partial[0]);
}
