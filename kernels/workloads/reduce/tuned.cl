// Most of the adding needs no cooperation at all. Each thread first sums VECTORS_PER_THREAD vectors of 16 bytes, whose
// loads are all in flight together, so the tree's barriers are paid once for thousands of elements.

kernel void reduce(global const real* values, global real* sums, uint n, uint firstSum) {
    local real partial[GROUP];
    global const wide* vectors = (global const wide*)values;
    const uint thread = get_local_id(0);
    const uint first = get_group_id(0) * GROUP * VECTORS_PER_THREAD + thread;
    const uint whole = n / WIDTH;

    wide own = (wide)(0);
    if ((get_group_id(0) + 1) * GROUP * VECTORS_PER_THREAD <= whole) {
#pragma unroll
        for (uint v = 0; v < VECTORS_PER_THREAD; ++v)
            own += vectors[first + v * GROUP];
    } else { // the last group
        for (uint i = first; i < whole; i += GROUP)
            own += vectors[i];
        if (whole * WIDTH + thread < n)
            own.x += values[whole * WIDTH + thread];
    }
#if WIDTH == 4
    partial[thread] = (own.x + own.y) + (own.z + own.w);
#else
    partial[thread] = own.x + own.y;
#endif

    for (uint active = GROUP / 2; active > 0; active /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (thread < active)
            partial[thread] += partial[thread + active];
    }
    if (thread == 0)
        sums[firstSum + get_group_id(0)] = partial[0];
}
