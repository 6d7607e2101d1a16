#define BLOCK 256

__global__ void add(const float* values, float* sum, int n) {
    __shared__ float partial[BLOCK];
    int t = threadIdx.x;
    int i = blockIdx.x * BLOCK + t;
    partial[t] = i < n ? values[i] : 0;
    __syncthreads();

    for (int active = BLOCK / 2; active > 0; active /= 2) {
        float pair = t < active ? partial[2 * t] + partial[2 * t + 1] : 0;
#if SOLUTION
        __syncthreads();
#endif
        if (t < active)
            partial[t] = pair;
        __syncthreads();
    }
    if (t == 0)
        atomicAdd(sum, partial[0]);
}
