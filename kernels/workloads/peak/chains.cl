// Each element goes through `steps` multiply-adds, of which every one needs the last one's result. A thread has CHAINS
// elements at once, so that the arithmetic units always have another to start while the first are under way.
// `one` is a parameter, so the compiler cannot shorten the chains.

#define UNROLLED 16

kernel void chains(global const real* start, global real* end, uint first, uint n, uint steps, real one) {
    first += get_group_id(0) * GROUP * CHAINS + get_local_id(0);
    real values[CHAINS];
#pragma unroll
    for (uint c = 0; c < CHAINS; ++c)
        values[c] = first + c * GROUP < n ? start[first + c * GROUP] : 0;

    for (uint round = 0; round < steps / UNROLLED; ++round)
#pragma unroll
        for (uint i = 0; i < UNROLLED * CHAINS; ++i)
            values[i % CHAINS] = values[i % CHAINS] * one + one;
    for (uint step = 0; step < steps % UNROLLED; ++step)
#pragma unroll
        for (uint c = 0; c < CHAINS; ++c)
            values[c] = values[c] * one + one;

#pragma unroll
    for (uint c = 0; c < CHAINS; ++c)
        if (first + c * GROUP < n)
            end[first + c * GROUP] = values[c];
}
