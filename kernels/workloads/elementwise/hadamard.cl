// One thread for each element, as in vector add.
// A multiplication costs the same as an addition here: both wait for memory.
kernel void hadamard(global const real* a, global const real* b, global real* c, uint n) {
    const uint i = get_global_id(0);
    if (i < n)
        c[i] = a[i] * b[i];
}
