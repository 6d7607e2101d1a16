// An element's kind picks one of four loops. Lanes that did not pick a loop sit idle while the others run it, so a
// subgroup with all four kinds takes four times as long.

#define KINDS 4

// `one` is a parameter, so the compiler cannot shorten the loops.
real follow(uint kind, real value, uint work, real one) {
    if (kind == 0) {
        for (uint step = 0; step < work; ++step)
            value = value * one + one;
    } else if (kind == 1) {
        for (uint step = 0; step < work; ++step)
            value = value * one - one;
    } else if (kind == 2) {
        for (uint step = 0; step < work; ++step)
            value = value * one + 2;
    } else {
        for (uint step = 0; step < work; ++step)
            value = value * one - 2;
    }
    return value;
}

kernel void direct(global const uint* kinds, global const real* start, global real* end, uint first, uint n, uint work,
                   real one) {
    const uint i = first + get_global_id(0);
    if (i < n)
        end[i] = follow(kinds[i], start[i], work, one);
}

// The cure: a group sorts its elements by kind, by counting, and each thread then takes the element at its own place.
kernel void regrouped(global const uint* kinds, global const real* start, global real* end, uint first, uint n,
                      uint work, real one) {
    local uint counts[KINDS];
    local uint sorted[GROUP];
    const uint thread = get_local_id(0);
    const uint own = first + get_global_id(0);
    if (thread < KINDS)
        counts[thread] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);

    const uint kind = own < n ? kinds[own] : KINDS - 1;
    uint place = atomic_inc(&counts[kind]);
    barrier(CLK_LOCAL_MEM_FENCE); // the counts are complete
    for (uint earlier = 0; earlier < kind; ++earlier)
        place += counts[earlier];
    sorted[place] = own;
    barrier(CLK_LOCAL_MEM_FENCE);

    const uint i = sorted[thread];
    if (i < n)
        end[i] = follow(kinds[i], start[i], work, one);
}
