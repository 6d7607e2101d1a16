#define EACH 8 // elements for each thread

__global__ void add(const float* a, const float* b, float* c, int n) {
    int first = blockIdx.x * blockDim.x * EACH;
    for (int turn = 0; turn < EACH; ++turn) {
#if SOLUTION
        int i = first + turn * blockDim.x + threadIdx.x;
#else
        int i = first + threadIdx.x * EACH + turn;
#endif
        if (i < n)
            c[i] = a[i] + b[i];
    }
}
