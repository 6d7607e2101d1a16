#define TS 16

__kernel void naive(const int M, const int N, const int K, const __global float* A, const __global float* B, __global float* C) {
    const int col = get_global_id(0), row = get_global_id(1);
    if (row >= M || col >= N)
        return;
    float acc = 0.0f;
    for (int k = 0; k < K; k++)
        acc += A[row * K + k] * B[k * N + col];
    C[row * N + col] = acc;
}

__kernel __attribute__((reqd_work_group_size(TS, TS, 1))) void tiled(__global const float* A, __global const float* B, __global float* C, int n) {
    __local float Asub[TS][TS], Bsub[TS][TS];
    int x = get_local_id(0), y = get_local_id(1), col = get_global_id(0), row = get_global_id(1);
    float acc = 0;
    for (int t = 0; t < n; t += TS) {
        Asub[y][x] = row < n && t + x < n ? A[row * n + t + x] : 0;
        Bsub[y][x] = col < n && t + y < n ? B[(t + y) * n + col] : 0;
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int k = 0; k < TS; k++)
            acc = mad(Asub[y][k], Bsub[k][x], acc);
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    if (row < n && col < n)
        C[row * n + col] = acc;
}
