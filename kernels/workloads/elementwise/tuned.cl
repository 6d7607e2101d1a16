// Each thread moves 16 bytes at a time (a `wide` of WIDTH elements), and asks for several of them before it uses the
// first, so that more requests are in flight. Neighbouring threads still touch neighbouring memory.
kernel void combine(global const real* a, global const real* b, global real* c, uint n) {
    global const wide* wideA = (global const wide*)a;
    global const wide* wideB = (global const wide*)b;
    global wide* wideC = (global wide*)c;
    const uint vectors = n / WIDTH;
    const uint stride = get_local_size(0);
    const uint first = get_group_id(0) * stride * VECTORS_PER_THREAD + get_local_id(0);

    wide results[VECTORS_PER_THREAD];
#pragma unroll
    for (uint v = 0; v < VECTORS_PER_THREAD; ++v) {
        const uint i = first + v * stride;
        if (i < vectors)
            results[v] = wideA[i] OPERATOR wideB[i];
    }
#pragma unroll
    for (uint v = 0; v < VECTORS_PER_THREAD; ++v) {
        const uint i = first + v * stride;
        if (i < vectors)
            wideC[i] = results[v];
    }

    // The few elements after the last whole vector.
    const uint rest = vectors * WIDTH + get_global_id(0);
    if (rest < n)
        c[rest] = a[rest] OPERATOR b[rest];
}
