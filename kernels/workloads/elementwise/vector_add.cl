// The first kernel that everyone writes: one thread for each element.
// Threads start in whole groups, so the last few have no element and must do nothing.
kernel void vector_add(global const real* a, global const real* b, global real* c, uint n) {
    const uint i = get_global_id(0);
    if (i < n)
        c[i] = a[i] + b[i];
}
