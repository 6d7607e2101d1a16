__device__ void fold(volatile float* partial, int tid, int s) { partial[tid] += partial[tid + s]; }

__global__ void tree(const float* in, float* out, unsigned int n) {
    extern __shared__ float sdata[];
    unsigned int tid = threadIdx.x, i = blockIdx.x * blockDim.x + threadIdx.x;
    sdata[tid] = (i < n) ? in[i] : 0;
    __syncthreads();
    for (unsigned int s = blockDim.x / 2; s; s >>= 1) {
        if (tid < s)
            fold(sdata, tid, s);
        __syncthreads();
    }
    if (!tid)
        atomicAdd(&out[0], *sdata);
}

__global__ void shuffled(const int* in, int* out, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    int sum = i < n ? in[i] : 0;
    for (int offset = warpSize / 2; offset > 0; offset /= 2)
        sum += __shfl_down_sync(0xffffffff, sum, offset);
    if (threadIdx.x % warpSize == 0)
        atomicAdd(out, sum);
}
