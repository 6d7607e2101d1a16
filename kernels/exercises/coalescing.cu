#define PER_THREAD 8

__global__ void add(const float* a, const float* b, float* c, int n) {
    int first = blockIdx.x * blockDim.x * PER_THREAD;
    for (int turn = 0; turn < PER_THREAD; ++turn) {
#if SOLUTION
        int i = first + turn * blockDim.x + threadIdx.x;
#else
        int i = first + threadIdx.x * PER_THREAD + turn;
#endif
        if (i < n)
            c[i] = a[i] + b[i];
    }
}
