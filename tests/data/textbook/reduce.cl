inline void addFloat(volatile __global float* address, float value) {
    union { unsigned int u32; float f32; } next, expected, current;
    current.f32 = *address;
    do {
        expected.f32 = current.f32;
        next.f32 = expected.f32 + value;
        current.u32 = atomic_cmpxchg((volatile __global unsigned int*)address, expected.u32, next.u32);
    } while (current.u32 != expected.u32);
}

__kernel void tree(__global const float* values, __global float* sum, __local float* scratch, int n) {
    int lid = get_local_id(0);
    scratch[lid] = get_global_id(0) < n ? values[get_global_id(0)] : 0.0f;
    for (int offset = get_local_size(0) / 2; offset > 0; offset >>= 1) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (lid < offset)
            scratch[lid] += scratch[lid + offset];
    }
    if (lid == 0)
        addFloat(sum, scratch[0]);
}
