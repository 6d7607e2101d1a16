__kernel void vecAdd(__global const float* a, __global const float* b, __global float* c, const unsigned int n) {
    int id = get_global_id(0);
    if (id < n)
        c[id] = a[id] + b[id];
}

kernel void strided(global const float* a, constant float* b, global float* c, int n) {
    for (size_t i = get_global_id(0); i < n; i += get_global_size(0))
        c[i] = a[i] + b[i];
}
